#include "runtime/kernel_table.h"
