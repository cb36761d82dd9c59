/* Reads the text files that Octave's save writes. Each variable starts with its name and type, as comments. Only a full
   matrix or a scalar is read. A range or a sparse matrix is written as a list, which the CSV reader would mistake for a
   matrix. */
#include "io/table.h"

#include <stdlib.h>

/* The text after "# KEY: " at the start of a line, or null. */
static const char *value_of(line at, const char *key) {
    const size_t length = strlen(key);
    if (!at.text || (*at.text != '#' && *at.text != '%'))
        return NULL;
    const char *text = at.text + 1 + strspn(at.text + 1, " ");
    return strncmp(text, key, length) == 0 && text[length] == ':' ? text + length + 1 + strspn(text + length + 1, " ")
                                                                  : NULL;
}

static line next_variable(line at) {
    while (at.text && !(value_of(at, "name") && value_of(following(at), "type")))
        at = following(at);
    return at;
}

static line first_variable(const io_reader *reader) {
    return next_variable((line){reader->buffer + reader->start, 1});
}

bool io_is_octave(const io_reader *reader) {
    return first_variable(reader).text != NULL;
}

static const char *copy_value(char *copy, size_t size, line at, const char *key) {
    const char *value = value_of(at, key);
    int length = (int)strcspn(value, "\n");
    while (length > 0 && value[length - 1] == ' ')
        length--;
    snprintf(copy, size, "%.*s", length, value);
    return copy;
}

static bool skip_word(const char **text, const char *word) {
    const bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

static bool reject_type(io_reader *reader, line variable, const char *detail) {
    char type[IO_EXCERPT_SIZE];
    reader->line = variable.number + 1;
    return io_reject(reader, "Octave's type '%s'%s is not read from text; save the file with save -v7",
                     io_excerpt(type, value_of(following(variable), "type"), "\n"), detail);
}

static bool read_variable(io_reader *reader, line variable, io_matrix *matrix) {
    char copy[IO_EXCERPT_SIZE];
    line at = following(variable);
    const char *type = copy_value(copy, sizeof copy, at, "type");
    skip_word(&type, "global ");
    if (skip_word(&type, "float "))
        io_set_stored_bits(reader, 32);
    skip_word(&type, "complex ");
    long long rows = 1, cols = 1;
    at = following(at);
    if (strcmp(type, "matrix") == 0) {
        if (!value_of(at, "rows") || !value_of(following(at), "columns"))
            return reject_type(reader, variable, ", without rows and columns,");
        rows = strtoll(value_of(at, "rows"), NULL, 10);
        cols = strtoll(value_of(following(at), "columns"), NULL, 10);
    } else if (strcmp(type, "scalar") != 0) {
        return reject_type(reader, variable, "");
    }
    if (rows == 0 || cols == 0)
        return io_start_matrix(reader, matrix, false, rows, cols);

    const line end = next_variable(at);
    if (end.text)
        reader->buffer[end.text - reader->buffer] = '\0';
    reader->start = (size_t)(variable.text - reader->buffer);
    reader->line = variable.number - 1;
    const io_options *given = reader->options;
    io_options settled = *given;
    settled.decimal_mark = '.';
    settled.skip_rows = settled.skip_columns = (io_skip){true, 0};
    reader->options = &settled;
    const bool done = io_read_csv(reader, matrix);
    reader->options = given;
    reader->line = variable.number;
    return done && ((matrix->rows == rows && matrix->cols == cols) ||
                    io_reject(reader, "the variable should be %lld x %lld, but its numbers are %lld x %lld", rows, cols,
                              (long long)matrix->rows, (long long)matrix->cols));
}

bool io_read_octave(io_reader *reader, io_matrix *matrix) {
    if (!io_buffer_all(reader))
        return false;
    /* Octave ends every line. A file that was cut inside its last number would still have the right size. */
    const char *last_end = strrchr(reader->buffer + reader->start, '\n');
    if (!last_end || last_end[1 + strspn(last_end + 1, " \t")])
        return io_reject(reader, "the last line does not end, so the file may be truncated");
    line chosen = {0};
    for (line at = first_variable(reader); at.text; at = next_variable(following(at))) {
        char text[256];
        /* The members of these types would be mistaken for variables of their own. */
        copy_value(text, sizeof text, following(at), "type");
        if (strstr(text, "struct") || strstr(text, "cell") || strstr(text, "class") || strstr(text, "object") ||
            strstr(text, "function"))
            return reject_type(reader, at, "");
        if (io_offer_array(reader, copy_value(text, sizeof text, at, "name")))
            chosen = at;
    }
    return io_confirm_choice(reader) && chosen.text && read_variable(reader, chosen, matrix);
}
