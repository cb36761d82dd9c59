/* Chooses the reader by what a file holds, since names mislead and standard input has none. */
#include "io/reader.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool io_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path), wanted = strlen(extension);
    if (length > 3 && strcasecmp(path + length - 3, ".gz") == 0)
        length -= 3;
    return length >= wanted && strncasecmp(path + length - wanted, extension, wanted) == 0;
}

static bool starts_with(const io_reader *reader, const char *magic) {
    return strncmp(reader->buffer, magic, strlen(magic)) == 0;
}

/* Refuses, with advice, the text formats that the CSV reader would misread or refuse for the wrong reason. */
static bool refuse_other_texts(io_reader *reader) {
    static const struct {
        const char *pattern, *advice;
    } others[] = {
        {"^[^\n]*\n( +[0-9]+){4,5} *\n[RCPIQrcpiq][SUHZRsuhzr][AEae]( +[0-9]+){3,4} *\n *\\(",
         "a Harwell-Boeing or Rutherford-Boeing file; convert it to Matrix Market"},
        {"(^|\n) *1\\.0+e[-+][0-9]+ \\* *\n", "MATLAB's display of a matrix, with a common factor; save it with save"},
    };
    char head[1024];
    snprintf(head, sizeof head, "%.*s", (int)sizeof head - 1, reader->buffer + reader->start);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        regex_t pattern;
        if (regcomp(&pattern, others[i].pattern, REG_EXTENDED | REG_NOSUB) != 0)
            return io_reject(reader, "out of memory");
        const bool matches = regexec(&pattern, head, 0, NULL, 0) == 0;
        regfree(&pattern);
        if (matches)
            return io_reject(reader, "this is %s", others[i].advice);
    }
    return true;
}

static bool refuse_name(io_reader *reader) {
    return !reader->array || io_reject(reader, "the file has no named arrays; give it without the colon and the name");
}

static bool read_text(io_reader *reader, io_matrix *matrix) {
    if (!io_start_text(reader))
        return false;
    if (io_is_octave(reader))
        return io_read_octave(reader, matrix);
    if (!refuse_other_texts(reader) || !refuse_name(reader))
        return false;
    /* The CSV reader would take a coordinate file for a matrix of three columns, so the banner counts wherever it
       is. */
    bool has_banner = strcasestr(reader->buffer + reader->start, "%MatrixMarket") != NULL;
    if (has_banner || io_has_extension(reader->path, ".mtx") || io_has_extension(reader->path, ".mm"))
        return io_read_market(reader, matrix);
    return io_read_csv(reader, matrix);
}

static bool read_file(io_reader *reader, io_matrix *matrix) {
    static const struct {
        const char *magic, *advice;
    } others[] = {
        {"\xd0\xcf\x11\xe0", "an Excel workbook; save the sheet as CSV"},
        {"\x89HDF", "an HDF5 file; save the matrix as .npy or .mat"},
        {"Octave-1-", "Octave's own binary format; save the matrix with save -v7"},
    };
    if (reader->end == 0)
        return io_reject(reader, "the file is empty");
    if (starts_with(reader, "\x93NUMPY"))
        return refuse_name(reader) && io_read_npy(reader, matrix);
    if (starts_with(reader, "PK\3\4") || starts_with(reader, "PK\5\6"))
        return io_read_npz(reader, matrix);
    if (io_is_mat(reader))
        return io_read_mat(reader, matrix);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (starts_with(reader, others[i].magic))
            return io_reject(reader, "this is %s", others[i].advice);
    if (io_has_extension(reader->path, ".npy") || io_has_extension(reader->path, ".npz"))
        return io_reject(reader, "the file does not start as a .npy or .npz file does");
    return read_text(reader, matrix);
}

/* Fills `other` with the floating-point number next to each rounded one, on the side of the number as written. */
static bool make_neighbours(io_reader *reader, const io_matrix *nearest, io_matrix *other) {
    io_report report;
    if (!io_allocate(other, nearest->type, nearest->rows, nearest->cols, reader->options->memory_limit, &report))
        return io_reject(reader, "%s", report.error);
    const int spread = 2 / io_parts(nearest->type);
    for (int64_t place = 0, count = io_count(nearest); place < count; place++) {
        const signed char side = reader->sides[place * spread];
        const float toward = side < 0 ? -INFINITY : INFINITY;
        double value = io_get(nearest, place);
        if (side != 0)
            value = io_is_single(nearest->type) ? nextafterf((float)value, toward) : nextafter(value, toward);
        io_set(other, place, value);
    }
    return true;
}

static bool read_operand(const char *operand, const io_options *options, io_pattern *pattern, io_matrix *nearest,
                         io_matrix *other, io_report *report) {
    *nearest = (io_matrix){0};
    if (other)
        *other = (io_matrix){0};
    *report = (io_report){0};
    io_reader reader = {.name = operand,
                        .options = options,
                        .report = report,
                        .target = {options->precision == IO_BINARY32, RBL_NEAREST},
                        .pattern = pattern,
                        .keeps_sides = other != NULL};
    reader.array = io_split_operand(operand, reader.path);
    bool done =
        io_is_generator(operand) ? io_generate(&reader, nearest) : io_open(&reader) && read_file(&reader, nearest);
    reader.line = 0;
    done = done && (!other || report->rounded == 0 || make_neighbours(&reader, nearest, other));
    io_close(&reader);
    if (!done)
        io_free(nearest);
    return done;
}

void io_free_pattern(io_pattern *pattern) {
    free(pattern->row_ptr);
    free(pattern->col_ind);
    *pattern = (io_pattern){0};
}

bool io_read_sparse(const char *operand, const io_options *options, io_pattern *pattern, io_matrix *nearest,
                    io_matrix *other, io_report *report) {
    *pattern = (io_pattern){0};
    const bool done = read_operand(operand, options, pattern, nearest, other, report);
    if (!done)
        io_free_pattern(pattern);
    return done;
}

bool io_read_neighbours(const char *operand, const io_options *options, io_matrix *nearest, io_matrix *other,
                        io_report *report) {
    return read_operand(operand, options, NULL, nearest, other, report);
}

bool io_read(const char *operand, const io_options *options, io_matrix *matrix, io_report *report) {
    return io_read_neighbours(operand, options, matrix, NULL, report);
}
