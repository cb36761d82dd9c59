/* Writes Matrix Market, .npy and CSV files. */
#include "io/cells.h"
#include "io/reader.h"
#include "io/replace.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct {
    gzFile file;
    const io_matrix *matrix;
    const io_options *options;
    bool by_tabs;
} writer;

static bool put_number(const writer *w, int64_t place, bool with_sign, const char *suffix) {
    char text[IO_NUMBER_SIZE];
    io_format_number(text, io_get(w->matrix, place), w->options->rounding);
    if (with_sign && text[0] != '-')
        gzputc(w->file, '+');
    /* In a TSV file, 1.125 could be read with a thousands separator, so it is written as 1.1250. */
    return gzputs(w->file, text) >= 0 && (!w->by_tabs || !io_cell_may_be_grouped(text) || gzputc(w->file, '0') >= 0) &&
           gzputs(w->file, suffix) >= 0;
}

static void show_progress(const writer *w, int64_t done, int64_t total) {
    if (w->options->progress && done % 4096 == 0)
        w->options->progress((double)done / (double)total);
}

static bool write_market(const writer *w) {
    bool is_complex = io_is_complex(w->matrix->type);
    bool good = gzprintf(w->file, "%%%%MatrixMarket matrix array %s general\n%lld %lld\n",
                         is_complex ? "complex" : "real", (long long)w->matrix->rows, (long long)w->matrix->cols) > 0;
    for (int64_t place = 0, count = io_count(w->matrix); good && place < count; place++) {
        good = put_number(w, place, false, is_complex && place % 2 == 0 ? " " : "\n");
        show_progress(w, place, count);
    }
    return good;
}

/* Whether our reader might take the first row for the column names 0, 1, 2... that pandas writes. */
static bool first_row_counts(const io_matrix *matrix) {
    bool counts = !io_is_complex(matrix->type) && matrix->rows > 1 && !signbit(io_get(matrix, 0));
    for (int64_t col = 0; counts && col < matrix->cols; col++)
        counts = io_get(matrix, col * matrix->rows) == (double)col;
    /* A lone 0 passes for a name only if no integer follows it. */
    return counts &&
           (matrix->cols > 1 || io_get(matrix, 1) != rint(io_get(matrix, 1)) || fabs(io_get(matrix, 1)) >= 1e15);
}

/* Whether our reader might take the first column for the row names 0, 1... of pandas, or 1, 2, 3... of R. */
static bool first_column_counts(const io_matrix *matrix) {
    const double first = io_get(matrix, 0);
    bool counts = !io_is_complex(matrix->type) && matrix->cols > 1 && !signbit(first) &&
                  (first == 0 ? matrix->rows > 1 : first == 1 && matrix->rows > 2);
    for (int64_t row = 1; counts && row < matrix->rows; row++)
        counts = io_get(matrix, row) == first + (double)row;
    return counts;
}

static bool write_delimited(const writer *w, const char *delimiter) {
    /* A decimal point in the first cell shows that it is a number and not a name. */
    const bool needs_point = first_row_counts(w->matrix) || first_column_counts(w->matrix);
    int64_t rows = w->matrix->rows, cols = w->matrix->cols;
    bool good = true;
    for (int64_t done = 0; good && done < rows * cols; done++) {
        int64_t col = done % cols, entry = done / cols + col * rows;
        if (io_is_complex(w->matrix->type))
            good = put_number(w, 2 * entry, false, "") && put_number(w, 2 * entry + 1, true, "j");
        else
            good = put_number(w, entry, false, done == 0 && needs_point ? ".0" : "");
        good = good && gzputs(w->file, col + 1 < cols ? delimiter : "\n") > 0;
        show_progress(w, done, rows * cols);
    }
    return good;
}

static bool write_csv(const writer *w) {
    return write_delimited(w, ",");
}
static bool write_tsv(const writer *w) {
    return write_delimited(w, "\t");
}

static bool write_npy(const writer *w) {
    enum { PREFIX = 10, LENGTH = 128 }; /* the data starts at a multiple of 64 bytes */
    const io_matrix *matrix = w->matrix;
    size_t size = io_element_size(matrix->type), count = (size_t)(matrix->rows * matrix->cols);
    char header[LENGTH] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, LENGTH - PREFIX, 0};
    int used =
        PREFIX + snprintf(header + PREFIX, LENGTH - PREFIX,
                          "{'descr': '%c%c%zu', 'fortran_order': True, 'shape': (%lld, %lld), }",
                          __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? '>' : '<', io_is_complex(matrix->type) ? 'c' : 'f',
                          size, (long long)matrix->rows, (long long)matrix->cols);
    memset(header + used, ' ', (size_t)(LENGTH - used));
    header[LENGTH - 1] = '\n';
    return gzwrite(w->file, header, LENGTH) == LENGTH && gzfwrite(matrix->data, size, count, w->file) == count;
}

static const struct format {
    const char *extension;
    bool (*write)(const writer *w);
    bool has_header;
} formats[] = {
    {".mtx", write_market, true}, {".npy", write_npy, true}, {".csv", write_csv, false}, {".tsv", write_tsv, false}};

static const struct format *find_format(const char *path) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (io_has_extension(path, formats[i].extension))
            return &formats[i];
    return NULL;
}

bool io_check_output(const char *path, io_report *report) {
    if (!find_format(path))
        return io_fail(report, "%.500s: the name must end in .mtx, .npy, .csv or .tsv, with or without .gz", path);
    return io_check_destination(path, report);
}

static bool write_contents(int descriptor, const char *path, const io_options *options, const io_matrix *matrix) {
    bool compress = strcasecmp(path + strlen(path) - 3, ".gz") == 0;
    writer w = {gzdopen(dup(descriptor), compress ? "wb" : "wbT"), matrix, options, io_has_extension(path, ".tsv")};
    if (!w.file)
        return false;
    gzbuffer(w.file, 1 << 18);
    bool written = find_format(path)->write(&w);
    return gzclose(w.file) == Z_OK && written;
}

bool io_write(const char *path, const io_options *options, const io_matrix *matrix, io_report *report) {
    if (!io_check_output(path, report))
        return false;
    if (io_count(matrix) == 0 && !find_format(path)->has_header)
        return io_fail(report, "%.500s: a table cannot hold an empty matrix; use .mtx or .npy", path);
    const int descriptor = io_stage(path, report);
    return descriptor >= 0 && (write_contents(descriptor, path, options, matrix) ||
                               io_fail(report, "%.500s: cannot write: %s", path, strerror(errno)));
}
