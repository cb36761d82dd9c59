/* Reads NumPy's .npy format, versions 1 to 3, as numpy.lib.format describes it. */
#include "io/binary.h"
#include "io/reader.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_HEADER_LENGTH = 1 << 16, BATCH = 4096 };

typedef struct {
    io_encoding number; /* a complex entry is two floating-point numbers */
    int parts;
    bool by_columns;
    int64_t rows, cols;
} layout;

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

/* The header is a Python dictionary with three known keys. */
static const char *find_value(const char *header, const char *key) {
    const char *text = strstr(header, key);
    if (!text || !text[strlen(key)])
        return "";
    text = skip_spaces(text + strlen(key) + 1);
    return *text == ':' ? skip_spaces(text + 1) : "";
}

static bool parse_dtype(io_reader *reader, const char *text, layout *array) {
    static const char *const known[] = {"f2", "f4", "f8", "c8", "c16", "i1", "i2",
                                        "i4", "i8", "u1", "u2", "u4",  "u8", "b1"};
    if (*text != '\'' && *text != '"')
        return io_reject(reader, "%s",
                         *text == '[' ? "the array holds records, not numbers" : "the header lacks 'descr'");
    const char *name = ++text;
    array->number.big_endian = *name == '>' || (*name != '<' && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
    name += *name && strchr("<>|=", *name);
    size_t length = strcspn(name, "'\"");
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strlen(known[i]) != length || strncmp(name, known[i], length) != 0)
            continue;
        array->parts = *name == 'c' ? 2 : 1;
        array->number.kind = (char)(*name == 'c' ? 'f' : *name);
        array->number.size = (int)strtol(known[i] + 1, NULL, 10) / array->parts;
        return true;
    }
    char excerpt[IO_EXCERPT_SIZE];
    return io_reject(reader, "dtype '%s' is not read; save the array as float64, complex128 or a narrower type",
                     io_excerpt(excerpt, text, "'\""));
}

static bool parse_shape(io_reader *reader, const char *text, layout *array) {
    if (*text != '(')
        return io_reject(reader, "the header lacks 'shape'");
    int64_t sizes[2] = {1, 1};
    text = skip_spaces(text + 1);
    for (int axis = 0; *text != ')'; axis++) {
        if (*text < '0' || *text > '9')
            return io_reject(reader, "the header's shape is malformed");
        if (axis == 2)
            return io_reject(reader, "the array has more than two dimensions");
        char *end;
        sizes[axis] = strtoll(text, &end, 10);
        text = skip_spaces(end + (*end == 'L')); /* Python 2 marked long integers */
        text = skip_spaces(text + (*text == ','));
    }
    array->rows = sizes[0];
    array->cols = sizes[1];
    return true;
}

static bool read_header(io_reader *reader, layout *array) {
    const char *bytes = io_next_bytes(reader, 8);
    if (bytes && memcmp(bytes, "\x93NUMPY", 6) != 0)
        return io_reject(reader, "the array does not start as a .npy file does");
    if (bytes && (bytes[6] < 1 || bytes[6] > 3))
        return io_reject(reader, ".npy version %d is unknown", (unsigned char)bytes[6]);
    int width = bytes && bytes[6] == 1 ? 2 : 4;
    bytes = bytes ? io_next_bytes(reader, (size_t)width) : NULL;
    size_t length = bytes ? io_load(bytes, width, false) : 0;
    if (length > MAX_HEADER_LENGTH)
        return io_reject(reader, "the header is longer than the limit of %d bytes", MAX_HEADER_LENGTH);
    if (!bytes || !(bytes = io_next_bytes(reader, length)))
        return io_reject(reader, "the file ends inside its header");
    char header[MAX_HEADER_LENGTH + 1];
    memcpy(header, bytes, length);
    header[length] = '\0';

    const char *order = find_value(header, "fortran_order");
    array->by_columns = strncmp(order, "True", 4) == 0;
    if (!array->by_columns && strncmp(order, "False", 5) != 0)
        return io_reject(reader, "the header lacks 'fortran_order'");
    return parse_dtype(reader, find_value(header, "descr"), array) &&
           parse_shape(reader, find_value(header, "shape"), array);
}

static bool read_data(io_reader *reader, const layout *array, io_matrix *matrix) {
    int64_t total = array->rows * array->cols, row = 0, col = 0;
    size_t element_size = io_element_size(matrix->type);
    bool verbatim = array->number.kind == 'f' && (size_t)array->number.size * (size_t)array->parts == element_size &&
                    array->number.big_endian == (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
    for (int64_t done = 0; done < total;) {
        int64_t count = total - done < BATCH ? total - done : BATCH;
        size_t stored_size = (size_t)array->number.size * (size_t)array->parts;
        const char *bytes = io_next_bytes(reader, (size_t)count * stored_size);
        if (!bytes)
            return io_reject(reader, "the file ends after %lld of its %lld entries",
                             (long long)done + (long long)((reader->end - reader->start) / stored_size),
                             (long long)total);
        for (; count > 0; count--, done++, bytes += stored_size) {
            int64_t entry = array->by_columns ? done : row + col * array->rows;
            if (verbatim)
                memcpy((char *)matrix->data + (size_t)entry * element_size, bytes, element_size);
            for (int part = 0; !verbatim && part < array->parts; part++) {
                const io_number number = io_decode(array->number, bytes + part * array->number.size, reader->target);
                io_store(reader, matrix, entry * array->parts + part, number);
            }
            if (++col == array->cols) {
                col = 0;
                row++;
            }
        }
    }
    if (io_next_bytes(reader, 1))
        return io_reject(reader, "more data follows the %lld entries that the header gives", (long long)total);
    return !reader->failed;
}

bool io_read_npy(io_reader *reader, io_matrix *matrix) {
    layout array = {.number.size = 1, .parts = 1};
    if (!read_header(reader, &array))
        return false;
    if (array.number.kind == 'f')
        io_set_stored_bits(reader, 8 * array.number.size);
    return io_start_matrix(reader, matrix, array.parts == 2, array.rows, array.cols) &&
           read_data(reader, &array, matrix);
}
