/* Reads the Matrix Market exchange format (Boisvert, Pozo and Remington, NISTIR 5935). */
#include "io/market.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static inline bool ends_word(char c) {
    return c == '\n' || c == ' ' || c == '\t';
}

/* The next line that is neither blank nor a comment. */
static inline const char *next_content(io_reader *reader) {
    for (const char *line; (line = io_begin_line(reader)); io_end_line(reader, line)) {
        line = skip_blanks(line);
        if (*line != '\n' && *line != '%')
            return line;
    }
    return NULL;
}

static bool reject_word(io_reader *reader, const char *text, const char *expected) {
    char excerpt[IO_EXCERPT_SIZE];
    if (*text == '\n')
        return io_reject(reader, "expected %s, but the line ends", expected);
    return io_reject(reader, "expected %s, found '%s'", expected, io_excerpt(excerpt, text, " \t\n"));
}

static inline bool expect_end(io_reader *reader, const char *text) {
    text = skip_blanks(text);
    if (*text != '\n' && *text != '%')
        return reject_word(reader, text, "the end of the line");
    io_end_line(reader, text);
    return true;
}

static bool read_keyword(io_reader *reader, const char **text, const char *const *words, const char *expected,
                         int *choice) {
    const char *word = skip_blanks(*text);
    size_t length = strcspn(word, " \t\n");
    *text = word + length;
    for (*choice = 0; words[*choice]; ++*choice)
        if (strlen(words[*choice]) == length && strncasecmp(word, words[*choice], length) == 0)
            return true;
    return reject_word(reader, word, expected);
}

static bool read_banner(market *file) {
    static const char *const objects[] = {"matrix", NULL}, *const formats[] = {"array", "coordinate", NULL};
    static const char *const fields[] = {"real", "double", "complex", "integer", "unsigned-integer", "pattern", NULL};
    static const char *const symmetries[] = {"general", "symmetric", "skew-symmetric", "hermitian", NULL};
    io_reader *reader = file->reader;
    const char *text;
    for (;; io_end_line(reader, text)) {
        const char *line = io_begin_line(reader);
        text = line ? skip_blanks(line) : "?";
        if (*text != '\n' && *text != '%')
            return io_reject(reader, "expected a banner such as '%%%%MatrixMarket matrix coordinate real general'");
        text += strspn(text, "%");
        if (strncasecmp(text, "MatrixMarket", 12) == 0)
            break;
    }
    text += 12;
    int object;
    if (!read_keyword(reader, &text, objects, "'matrix'", &object) ||
        !read_keyword(reader, &text, formats, "'coordinate' or 'array'", &file->format) ||
        !read_keyword(reader, &text, fields, "'real', 'complex', 'integer' or 'pattern'", &file->field) ||
        !read_keyword(reader, &text, symmetries, "'general', 'symmetric', 'skew-symmetric' or 'hermitian'",
                      &file->symmetry))
        return false;
    if (file->format == ARRAY && file->field == PATTERN)
        return io_reject(reader, "an array cannot be a pattern");
    return expect_end(reader, text);
}

/* A count that is too large for any matrix saturates instead of overflowing, and the caller then refuses it. */
static inline bool read_count(io_reader *reader, const char **text, const char *expected, int64_t *count) {
    const char *start = skip_blanks(*text), *p = start;
    int64_t value = 0;
    for (; *p >= '0' && *p <= '9'; p++)
        value = value < INT64_MAX / 10 ? value * 10 + (*p - '0') : value;
    *text = p;
    *count = value;
    return (p > start && ends_word(*p)) || reject_word(reader, start, expected);
}

static bool read_size(market *file) {
    io_reader *reader = file->reader;
    const char *text = next_content(reader);
    int64_t rows, cols;
    if (!text)
        return io_reject(reader, "the file ends before the line of sizes");
    if (!read_count(reader, &text, "the number of rows", &rows) ||
        !read_count(reader, &text, "the number of columns", &cols) ||
        (file->format == COORDINATE && !read_count(reader, &text, "the number of entries", &file->entries)) ||
        !expect_end(reader, text))
        return false;
    if (file->symmetry != GENERAL && rows != cols)
        return io_reject(reader, "a matrix with a symmetry must be square");
    file->rows = rows;
    file->cols = cols;
    file->stays_sparse = file->format == COORDINATE && reader->pattern;
    if (file->stays_sparse)
        return (rows <= IO_MAX_DIMENSION && cols <= IO_MAX_DIMENSION) ||
               io_reject(reader, "a dimension is past the limit of %d", IO_MAX_DIMENSION);
    if (!io_start_matrix(reader, file->matrix, file->field == COMPLEX, rows, cols))
        return false;
    if (file->format == ARRAY) {
        int64_t diagonal = file->symmetry == SKEW ? 0 : rows;
        file->entries = file->symmetry == GENERAL ? rows * cols : rows * (rows - 1) / 2 + diagonal;
        return true;
    }
    file->seen = calloc((size_t)(rows * cols / 64 + 1), sizeof *file->seen);
    return file->seen || io_reject(reader, "out of memory");
}

static inline bool read_position(market *file, const char **text, int64_t *row, int64_t *col) {
    io_reader *reader = file->reader;
    int64_t i, j, rows = file->rows, cols = file->cols;
    if (!read_count(reader, text, "a row index", &i) || !read_count(reader, text, "a column index", &j))
        return false;
    if (i < 1 || i > rows || j < 1 || j > cols)
        return io_reject(reader, "entry (%lld, %lld) is outside the %lld x %lld matrix; indices start at 1",
                         (long long)i, (long long)j, (long long)rows, (long long)cols);
    *row = i - 1;
    *col = j - 1;
    if (file->seen && file->symmetry != GENERAL && i != j && has_bit(file->seen, *col + *row * rows))
        return io_market_reject_mirror(file, *row, *col);
    return io_market_remember(file, *row + *col * rows, *text);
}

static inline bool read_value(market *file, const char *text, int64_t row, int64_t col) {
    io_reader *reader = file->reader;
    int parts = file->field == COMPLEX ? 2 : 1;
    for (int part = 0; part < parts; part++) {
        io_number number = {1, 0};
        const char *start = skip_blanks(text);
        if (file->field != PATTERN) {
            text = io_parse_number(start, reader->target, &number);
            if (!text || !ends_word(*text))
                return reject_word(reader, start, part ? "an imaginary part" : "a number");
            if ((file->field == INTEGER || file->field == UNSIGNED_INTEGER) && number.value != floor(number.value))
                return reject_word(reader, start, "an integer");
        }
        io_tally(reader, number, 1);
        if (!file->stays_sparse)
            place_with_mirror(file, row, col, part, number);
        if (row == col && mirror_is_negated(file, part) && (number.value != 0 || number.side != 0))
            return io_reject(reader, "the diagonal of a %s",
                             file->symmetry == SKEW ? "skew-symmetric matrix must be zero"
                                                    : "Hermitian matrix must be real");
    }
    return expect_end(reader, text);
}

static bool read_entries(market *file) {
    io_reader *reader = file->reader;
    int64_t row = file->symmetry == SKEW, col = 0;
    for (int64_t done = 0; done < file->entries; done++) {
        const char *text = next_content(reader);
        if (!text)
            return io_reject(reader, "the file ends after %lld of its %lld entries", (long long)done,
                             (long long)file->entries);
        if ((file->format == COORDINATE && !read_position(file, &text, &row, &col)) ||
            !read_value(file, text, row, col))
            return false;
        if (++row == file->rows) { /* an array lists its lower triangle, or all, by columns */
            col++;
            row = file->symmetry == GENERAL ? 0 : col + (file->symmetry == SKEW);
        }
    }
    if (next_content(reader))
        return io_reject(reader, "there are more than the %lld entries that the header gives",
                         (long long)file->entries);
    return !reader->failed;
}

bool io_read_market(io_reader *reader, io_matrix *matrix) {
    market file = {.reader = reader, .matrix = matrix};
    const bool done = read_banner(&file) && read_size(&file) && read_entries(&file) &&
                      (file.stays_sparse ? io_market_compress_rows(&file) : io_market_add_repeats(&file));
    if (done && file.repeats > 0)
        io_add_note(reader, "%lld repeated %s added exactly", (long long)file.repeats,
                    file.repeats == 1 ? "entry was" : "entries were");
    free(file.repeated);
    free(file.log);
    free(file.seen);
    return done;
}
