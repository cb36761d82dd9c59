/* Allocates, frees and converts matrices. */
#include "io/reader.h"
#include "runtime/machine_memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

bool io_fail(io_report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->error, sizeof report->error, format, arguments);
    va_end(arguments);
    return false;
}

size_t io_machine_memory(void) {
    return rbl_machine_memory();
}

bool io_allocate(io_matrix *matrix, rbl_type type, int64_t rows, int64_t cols, size_t memory_limit, io_report *report) {
    *matrix = (io_matrix){type, 0, 0, NULL};
    if (rows < 0 || cols < 0 || rows > IO_MAX_DIMENSION || cols > IO_MAX_DIMENSION)
        return io_fail(report, "a dimension is past the limit of %d", IO_MAX_DIMENSION);
    double bytes = (double)rows * (double)cols * (double)io_element_size(type);
    double limit = (double)io_memory_limit(memory_limit);
    if (bytes > limit)
        return io_fail(report, "a dense %lld x %lld matrix needs %.3g GB, and memory holds %.3g GB", (long long)rows,
                       (long long)cols, bytes / 1e9, limit / 1e9);
    char *data = calloc((size_t)(rows * cols) + 1, io_element_size(type));
    if (!data)
        return io_fail(report, "out of memory for a dense %lld x %lld matrix (%.3g GB)", (long long)rows,
                       (long long)cols, bytes / 1e9);
#ifdef MADV_HUGEPAGE
    /* Page faults would take a third of the time of reading a large file, unless the pages are huge. */
    const size_t huge = (size_t)1 << 21;
    if (bytes > 2.0 * (double)huge)
        madvise(data + (huge - (uintptr_t)data % huge), ((size_t)bytes - huge) / huge * huge, MADV_HUGEPAGE);
#endif
    *matrix = (io_matrix){type, rows, cols, data};
    return true;
}

void io_free(io_matrix *matrix) {
    free(matrix->data);
    *matrix = (io_matrix){matrix->type, 0, 0, NULL};
}

bool io_convert(io_matrix *matrix, rbl_type type, size_t memory_limit, io_report *report) {
    if (type == matrix->type)
        return true;
    io_matrix wide;
    io_allocate(&wide, type, matrix->rows, matrix->cols, memory_limit, report);
    if (!wide.data)
        return false;
    int spread = io_parts(type) / io_parts(matrix->type);
    for (int64_t place = 0, count = io_count(matrix); place < count; place++)
        io_set(&wide, place * spread, io_get(matrix, place));
    io_free(matrix);
    *matrix = wide;
    return true;
}
