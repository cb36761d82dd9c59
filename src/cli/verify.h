/* What roundblas solve, eig and svd share. */
#ifndef ROUNDBLAS_CLI_VERIFY_H
#define ROUNDBLAS_CLI_VERIFY_H

#include "cli/operands.h"

#include <roundblas.h>
#include <roundblas/verify.h>

typedef struct {
    const char *name;
    io_matrix lower, upper; /* upper has no data for a point */
    int64_t inexact;        /* numbers as written that are not binary64 values */
    io_pattern pattern;     /* if it has row pointers, lower and upper are the values of its entries */
    int64_t rows, cols;
} verify_operand;

typedef enum { VERIFY_ANY_ROUTE, VERIFY_SPARSE, VERIFY_DENSE } verify_route;

/* The bounds of one real number that follows from the result. */
typedef struct {
    const char *label, *key; /* in text and in JSON; null if there is none */
    double ends[2];
} verify_figure;

enum { VERIFY_MOST_FIGURES = 2 };

typedef struct verify_run verify_run;

typedef struct {
    const char *usage;
    int most_operands;
    bool takes_rectangles; /* A need not be square */
    bool takes_sparse;     /* a square A may stay sparse */
    const char *letter;    /* the name of the result in the report, such as "x" */
    bool is_list;          /* the result is a list, and not a matrix of one column */
    bool offers_plot;      /* --plot can draw that list in the complex plane */
    /* Allocates the result and calls the library. If the operands do not fit, it prints the reason and returns
       false. */
    bool (*compute)(verify_run *run);
    const char *claim; /* what success proves, besides the bounds */
} verify_command;

struct verify_run {
    const verify_command *command;
    const char *claim; /* the command's, unless its operands call for another */
    int as_json;
    int route;               /* the verify_route that was asked for */
    long long digits, shown; /* digits = 0 prints enough to read back exactly */
    const char *paths[3];    /* of the lower bounds, the upper bounds and the plot, or null */

    rbl_handle handle;
    const char *device; /* null on the CPU */
    verify_operand a, b;
    io_matrix bounds[2];
    int64_t *counts; /* how many eigenvalues each rectangle holds, or null; verify_main frees it */
    verify_figure figures[VERIFY_MOST_FIGURES];
    rbl_status status;
    rbl_verify_report report;
};

int verify_main(const verify_command *command, int argc, char **argv);

/* Reads A, and B if it has a name, as one binary64 type. */
bool verify_read_operands(verify_run *run, io_options options);

bool verify_allocate_bounds(verify_run *run, rbl_type type, int64_t rows, int64_t cols);

void verify_print_text(const verify_run *run);
void verify_print_json(const verify_run *run);

#endif
