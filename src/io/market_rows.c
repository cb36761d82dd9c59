/* Sorts the entries of a coordinate file into compressed rows. market.c has already checked and logged them. */
#include "io/market.h"

#include <stdlib.h>
#include <string.h>

/* In this file a term's position is row * cols + col. At equal positions, a listed entry sorts before a mirror
   image. */
static int by_column(const void *a, const void *b) {
    const market_term *first = a, *second = b;
    if (first->position != second->position)
        return first->position > second->position ? 1 : -1;
    return first->is_mirror - second->is_mirror;
}

/* The two passes of a counting sort. If `terms` is null, this counts the terms of each row into row_ptr[row + 1].
   Otherwise row_ptr[row + 1] is the row's next free place, and each term is stored there. */
static void distribute_terms(const market *file, market_term *terms) {
    int64_t *next_place = file->reader->pattern->row_ptr + 1;
    market_term logged;
    for (const char *next = file->log; io_market_recall(file, &next, &logged);) {
        const int64_t index[2] = {logged.position % file->rows, logged.position / file->rows};
        for (int is_mirror = 0; is_mirror <= (file->symmetry != GENERAL && index[0] != index[1]); is_mirror++) {
            const int64_t row = index[is_mirror], place = next_place[row]++;
            if (terms)
                terms[place] = (market_term){row * file->cols + index[!is_mirror], logged.value, is_mirror};
        }
    }
}

/* Returns all terms, sorted by row and then by column, or null after a failure. */
static market_term *sorted_terms(market *file, int64_t *count) {
    const size_t limit = io_memory_limit(file->reader->options->memory_limit);
    const double most_terms = (double)file->entries * (file->symmetry == GENERAL ? 1 : 2);
    const double bytes = (double)file->log_size + (double)file->rows * sizeof(int64_t) +
                         most_terms * (sizeof(market_term) + sizeof(int64_t) + 2 * sizeof(double));
    if (bytes > (double)limit) {
        io_reject(file->reader, "a sparse matrix of %lld rows and %lld entries needs %.3g GB, and memory holds %.3g GB",
                  (long long)file->rows, (long long)file->entries, bytes / 1e9, (double)limit / 1e9);
        return NULL;
    }
    int64_t *row_ptr = file->reader->pattern->row_ptr = calloc((size_t)file->rows + 1, sizeof *row_ptr);
    market_term *terms = calloc((size_t)most_terms + 1, sizeof *terms);
    if (!row_ptr || !terms) {
        free(terms);
        io_reject(file->reader, "out of memory");
        return NULL;
    }
    distribute_terms(file, NULL);
    for (int64_t row = 0; row < file->rows; row++) {
        const int64_t length = row_ptr[row + 1];
        row_ptr[row + 1] = *count;
        *count += length;
    }
    distribute_terms(file, terms);
    for (int64_t row = 0; row < file->rows; row++)
        qsort(terms + row_ptr[row], (size_t)(row_ptr[row + 1] - row_ptr[row]), sizeof *terms, by_column);
    return terms;
}

/* Stores entry number `entry`, which is the sum of the terms. */
static bool store_entry(market *file, int64_t entry, market_term *terms, size_t count) {
    const int64_t row = terms->position / file->cols, col = terms->position % file->cols;
    const bool is_mirror = terms->is_mirror;
    if (terms[count - 1].is_mirror != is_mirror)
        return io_market_reject_mirror(file, row, col);
    const int parts = io_parts(file->matrix->type);
    for (int part = 0; part < parts; part++) {
        io_number number;
        if (!io_market_add_part(file, terms, count, is_mirror ? col : row, is_mirror ? row : col, &number))
            return false;
        io_place(file->reader, file->matrix, entry * parts + part,
                 is_mirror && mirror_is_negated(file, part) ? io_negated(number) : number);
    }
    file->reader->pattern->col_ind[entry] = col;
    file->reader->pattern->row_ptr[row + 1]++;
    file->repeats += is_mirror ? 0 : (int64_t)count - 1;
    return true;
}

static bool store_entries(market *file, market_term *terms, int64_t count) {
    io_pattern *pattern = file->reader->pattern;
    int64_t entries = 0;
    for (int64_t i = 0; i < count; i++)
        entries += i == 0 || terms[i].position != terms[i - 1].position;
    if (!io_start_matrix(file->reader, file->matrix, file->field == COMPLEX, entries, 1))
        return false;
    pattern->col_ind = calloc((size_t)entries + 1, sizeof *pattern->col_ind);
    if (!pattern->col_ind)
        return io_reject(file->reader, "out of memory");
    memset(pattern->row_ptr, 0, ((size_t)file->rows + 1) * sizeof *pattern->row_ptr);
    for (int64_t entry = 0, begin = 0, end = 0; entry < entries; entry++, begin = end) {
        while (end < count && terms[end].position == terms[begin].position)
            end++;
        if (!store_entry(file, entry, terms + begin, (size_t)(end - begin)))
            return false;
    }
    for (int64_t row = 0; row < file->rows; row++)
        pattern->row_ptr[row + 1] += pattern->row_ptr[row];
    return true;
}

bool io_market_compress_rows(market *file) {
    file->reader->line = 0;
    file->reader->pattern->rows = file->rows;
    file->reader->pattern->cols = file->cols;
    int64_t count = 0;
    market_term *terms = sorted_terms(file, &count);
    const bool done = terms && store_entries(file, terms, count);
    free(terms);
    return done;
}
