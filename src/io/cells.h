/* One line of a CSV file: its cells, and the number in each. */
#ifndef ROUNDBLAS_IO_CELLS_H
#define ROUNDBLAS_IO_CELLS_H

#include "io/number.h"

#include <csv.h>

/* A line's cells, trimmed and unquoted, one after another with a null after each. */
typedef struct {
    struct csv_parser parser;
    char *text;
    size_t used, capacity;
    int64_t count;
    bool out_of_memory;
} io_cells;

void io_cells_start(io_cells *cells);
void io_cells_free(io_cells *cells);

/* Splits the line, which ends at \n or a null. A space as the delimiter stands for any run of blanks. Returns false if
   a quote is misplaced or memory runs out. */
bool io_cells_split(io_cells *cells, const char *line, char delimiter);

typedef struct {
    io_number real, imaginary;
    bool is_complex;
    char decimal_mark; /* '.', ',' or 0 for none */
} io_cell_value;

/* Reads a whole cell as a real or complex number, with either decimal mark. */
bool io_cell_parse(const char *cell, io_target target, io_cell_value *value);

/* Whether the cell is like 1,234 or 1.234, where the mark might separate thousands. */
bool io_cell_may_be_grouped(const char *cell);

/* Whether the cell is more likely to be a mistyped or missing number than a heading. */
bool io_cell_resembles_number(const char *cell);

#endif
