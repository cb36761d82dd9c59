/* Reads a program's output, and finds the numbers in it. */
#ifndef ROUNDBLAS_CLI_RUN_NUMBERS_H
#define ROUNDBLAS_CLI_RUN_NUMBERS_H

#include "cli/run/resources.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    char **lines; /* without their newlines */
    long count;
} run_output;

typedef struct {
    long double value;
    const char *start, *end; /* null if the line has no more numbers */
    int digits;              /* significant ones, as printed */
    bool is_integer;
} printed_number;

run_output read_output(FILE *file);
void free_output(run_output output);

/* The first number in the line at or after `from`. */
printed_number next_number(const char *line, const char *from);
long count_numbers(const char *line);

/* A hash of the line's form: its words, and where its numbers stand. Spaces do not count, since they pad numbers. */
uint64_t form_of(const char *line);

/* For each line of `a`, the index of its partner in `b`, or -1. The caller frees the list. */
long *align_outputs(run_output a, run_output b);

#endif
