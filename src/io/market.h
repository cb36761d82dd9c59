/* A Matrix Market file that is being read. */
#ifndef ROUNDBLAS_IO_MARKET_H
#define ROUNDBLAS_IO_MARKET_H

#include "io/reader.h"

enum { ARRAY, COORDINATE };
enum { REAL, DOUBLE, COMPLEX, INTEGER, UNSIGNED_INTEGER, PATTERN };
enum { GENERAL, SYMMETRIC, SKEW, HERMITIAN };

typedef struct {
    io_reader *reader;
    io_matrix *matrix;
    int format, field, symmetry;
    int64_t rows, cols, entries;
    bool stays_sparse; /* if so, nothing is stored until all entries are in the log */

    /* The rest is for coordinate files. `seen` and `repeated` have one bit for each position of the matrix. `repeated`
       is null until a position repeats, and both are null if the matrix stays sparse. */
    uint64_t *seen, *repeated;
    int64_t repeats;
    char *log; /* each entry's position as an int64_t, and then the rest of its line */
    size_t log_size, log_capacity;
} market;

/* An entry in the log, or its mirror image. */
typedef struct {
    int64_t position;
    const char *value;
    bool is_mirror;
} market_term;

static inline const char *skip_blanks(const char *text) {
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

static inline bool has_bit(const uint64_t *bits, int64_t index) {
    return bits[index / 64] >> index % 64 & 1;
}

static inline bool mirror_is_negated(const market *file, int part) {
    return file->symmetry == SKEW || (file->symmetry == HERMITIAN && part == 1);
}

static inline void place_with_mirror(market *file, int64_t row, int64_t col, int part, io_number number) {
    const int64_t rows = file->matrix->rows, parts = io_parts(file->matrix->type);
    io_place(file->reader, file->matrix, (row + col * rows) * parts + part, number);
    if (file->symmetry != GENERAL && row != col)
        io_place(file->reader, file->matrix, (col + row * rows) * parts + part,
                 mirror_is_negated(file, part) ? io_negated(number) : number);
}

/* Keeps the text of an entry's value, since a later line may give the same position. */
bool io_market_remember(market *file, int64_t position, const char *value);

/* Reads the log's entry at *next and moves on, or returns false at its end. */
bool io_market_recall(const market *file, const char **next, market_term *term);

/* Adds the next part (real, then imaginary) of the terms of entry (row, col) exactly, and rounds the sum once. Each
   term then points to its following part. */
bool io_market_add_part(market *file, market_term *terms, size_t count, int64_t row, int64_t col, io_number *total);

/* Refuses a symmetric file that lists both (row, col) and (col, row), since it may mean either that value or the sum of
   the two. */
bool io_market_reject_mirror(market *file, int64_t row, int64_t col);

/* Makes the reader's pattern and its values from the log. */
bool io_market_compress_rows(market *file);

/* Gives each repeated position the exact sum of its entries, rounded once. */
bool io_market_add_repeats(market *file);

#endif
