/* Writes scratch files, and checks what the readers make of them. */
#define _GNU_SOURCE
#include "io/files.h"

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char folder[64];

const char *scratch_folder(void) {
    if (!*folder) {
        snprintf(folder, sizeof folder, "/tmp/roundblas-test-XXXXXX");
        cr_assert(mkdtemp(folder));
    }
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void remove_scratch(void) {
    if (*folder)
        nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name) {
    static char paths[8][256];
    static int next;
    char *path = paths[next++ % 8];
    snprintf(path, sizeof *paths, "%s/%s", scratch_folder(), name);
    return path;
}

const char *save_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

const char *save_text(const char *name, const char *text) {
    return save_bytes(name, text, strlen(text));
}

const char *load_text(const char *path) {
    static char text[MOST_LOADED_TEXT];
    FILE *file = fopen(path, "rb");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return text;
}

io_matrix must_read(const char *operand, io_options options) {
    io_matrix matrix;
    io_report report;
    cr_assert(io_read(operand, &options, &matrix, &report), "%s, in:\n%.300s", report.error, load_text(operand));
    return matrix;
}

static void expect_numbers(const char *operand, const io_matrix *matrix, const double *numbers) {
    const int64_t parts = io_parts(matrix->type), rows = matrix->rows, cols = matrix->cols;
    for (int64_t i = 0; i < io_count(matrix); i++) {
        double found = io_get(matrix, (i / parts / cols + i / parts % cols * rows) * parts + i % parts);
        cr_expect(same_number(found, numbers[i]), "%a, not %a, from:\n%.300s", found, numbers[i], load_text(operand));
    }
}

void expect_matrix(const char *operand, io_options options, rbl_type type, int64_t rows, int64_t cols,
                   const double *numbers) {
    io_matrix matrix = must_read(operand, options);
    cr_assert(matrix.type == type && matrix.rows == rows && matrix.cols == cols, "type %d, %lld x %lld from:\n%.300s",
              matrix.type, (long long)matrix.rows, (long long)matrix.cols, load_text(operand));
    expect_numbers(operand, &matrix, numbers);
    io_free(&matrix);
}

void expect_neighbours(const char *operand, io_options options, const double *numbers) {
    io_matrix nearest, other;
    io_report report;
    cr_assert(io_read_neighbours(operand, &options, &nearest, &other, &report) && other.data, "%s", report.error);
    expect_numbers(operand, &other, numbers);
    io_free(&nearest);
    io_free(&other);
}

void expect_refusal(const char *operand, io_options options, const char *message) {
    io_matrix matrix;
    io_report report;
    cr_expect(!io_read(operand, &options, &matrix, &report) && !matrix.data, "accepted:\n%.300s", load_text(operand));
    cr_expect(strstr(report.error, operand) && strstr(report.error, message), "'%s' lacks '%s'", report.error, message);
    io_free(&matrix);
}
