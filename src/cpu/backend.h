/* Choosing the CPU's table, and the kernels that all its tables share. */
#ifndef RBL_CPU_BACKEND_H
#define RBL_CPU_BACKEND_H

#include "runtime/backend.h"
#include "runtime/problems/sparse.h"

/* The table of this CPU's fastest instruction set, or of the named one. Null if that is unknown or the CPU lacks it. */
const rbl_backend_table *rbl_find_cpu_table(const char *isa);

void rbl_cpu_check_sparse(rbl_call *call, const rbl_sparse *a, int *fault);
void rbl_cpu_transpose_sparse(rbl_call *call, const rbl_sparse *a, const rbl_sparse *t);

#endif
