/* The options that say how to read a CSV file, for every subcommand that reads one. */
#ifndef ROUNDBLAS_CLI_TABLE_OPTIONS_H
#define ROUNDBLAS_CLI_TABLE_OPTIONS_H

#include "io/io.h"

#include <popt.h>

/* For POPT_ARG_INCLUDE_TABLE. */
extern struct poptOption cli_table_options[];

/* Checks these options, and sets what they say about one of `count` operands. */
bool cli_table_options_for(int operand, int count, io_options *options);

#endif
