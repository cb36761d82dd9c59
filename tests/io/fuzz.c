/* libFuzzer's entry. Any bytes give an error or a matrix, and each neighbour is at most one step from the nearest
 * number. */
#include "io/io.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool condition) {
    if (!condition)
        abort();
}

static void check_neighbours(const io_matrix *nearest, const io_matrix *other) {
    require(other->type == nearest->type && other->rows == nearest->rows && other->cols == nearest->cols);
    for (int64_t place = 0; place < io_count(nearest); place++) {
        double x = io_get(nearest, place), y = io_get(other, place);
        double next = io_is_single(nearest->type) ? nextafterf((float)x, (float)y) : nextafter(x, y);
        require(isnan(x) ? isnan(y) : next == y);
    }
}

static void check_pattern(const io_pattern *pattern, int64_t entries) {
    require(pattern->row_ptr[0] == 0 && pattern->row_ptr[pattern->rows] == entries);
    for (int64_t row = 0; row < pattern->rows; row++) {
        int64_t previous = -1;
        for (int64_t entry = pattern->row_ptr[row]; entry < pattern->row_ptr[row + 1]; entry++) {
            require(previous < pattern->col_ind[entry] && pattern->col_ind[entry] < pattern->cols);
            previous = pattern->col_ind[entry];
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    /* The reader is chosen by the content, except that a MAT-file of level 4 is known by its name. */
    FILE *file = fopen("input.mat", "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    const char *path = size % 11 ? "input.mat" : "input.mat:A";
    io_options options = {.precision = size % 3, .decimal_mark = size % 7 ? '\0' : ',', .memory_limit = 1 << 16};
    io_matrix matrix, other;
    io_report report;
    io_pattern pattern = {0};
    if (size % 2 ? io_read_sparse(path, &options, &pattern, &matrix, &other, &report)
                 : io_read_neighbours(path, &options, &matrix, &other, &report)) {
        if (pattern.row_ptr)
            check_pattern(&pattern, matrix.rows);
        io_free_pattern(&pattern);
        require(report.rounded >= 0 && (report.rounded > 0) == (other.data != NULL));
        if (other.data)
            check_neighbours(&matrix, &other);
        io_free(&other);
        io_free(&matrix);
    } else {
        require(strstr(report.error, "input.mat") == report.error && !matrix.data);
    }
    return 0;
}
