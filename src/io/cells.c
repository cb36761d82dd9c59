/* Splits a line of a CSV file into cells with libcsv, and parses the number in a cell. */
#include "io/cells.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";

void io_cells_start(io_cells *cells) {
    *cells = (io_cells){0};
    csv_init(&cells->parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_blk_size(&cells->parser, 1 << 16);
}

void io_cells_free(io_cells *cells) {
    csv_free(&cells->parser);
    free(cells->text);
}

/* Appends a cell to the list. The typographic minus and no-break space of word processors become ASCII. */
static void add_cell(void *bytes, size_t length, void *context) {
    io_cells *cells = context;
    bool by_blanks = csv_get_delim(&cells->parser) == ' ';
    const char *in = bytes;
    char *start = cells->text + cells->used, *out = start;
    for (size_t i = 0; i < length; i++) {
        char c = in[i];
        if (c == '\xe2' && length - i >= 3 && memcmp(in + i, "\xe2\x88\x92", 3) == 0) {
            c = '-';
            i += 2;
        } else if (c == '\xc2' && length - i >= 2 && in[i + 1] == '\xa0') {
            c = ' ';
            i++;
        }
        if (out > start || (c != ' ' && c != '\t'))
            *out++ = c;
    }
    while (out > start && (out[-1] == ' ' || out[-1] == '\t'))
        out--;
    if (by_blanks && length == 0)
        return;
    *out++ = '\0';
    cells->used = (size_t)(out - cells->text);
    cells->count++;
}

bool io_cells_split(io_cells *cells, const char *line, char delimiter) {
    size_t length = strcspn(line, "\n"), needed = length + 2 + IO_TEXT_PADDING;
    cells->used = 0;
    cells->count = 0;
    if (needed > cells->capacity) {
        free(cells->text);
        cells->text = calloc(2, needed);
        cells->capacity = cells->text ? 2 * needed : 0;
        cells->out_of_memory |= !cells->text;
        if (!cells->text)
            return false;
    }
    struct csv_parser *parser = &cells->parser;
    csv_set_delim(parser, (unsigned char)delimiter);
    bool valid = true;
    for (size_t done = 0; valid && done < length;) {
        size_t run = delimiter == ' ' ? strcspn(line + done, "\t\n") : length;
        valid = csv_parse(parser, line + done, run, add_cell, NULL, cells) == run;
        done += run;
        if (valid && done < length) /* libcsv has one delimiter, so a tab goes in as a space */
            valid = csv_parse(parser, " ", 1, add_cell, NULL, cells) == 1;
        done++;
    }
    if (valid && csv_fini(parser, add_cell, NULL, cells) == 0)
        return true;
    cells->out_of_memory |= csv_error(parser) == CSV_ENOMEM;
    csv_set_opts(parser, 0); /* csv_fini resets the parser after an error only if it is not strict */
    csv_fini(parser, NULL, NULL, NULL);
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    return false;
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " ");
}

/* Returns the end of the imaginary unit (i, j or im) that starts the text, or null if there is none. */
static const char *skip_unit(const char *text) {
    text += *text == '*';
    if (strncmp(text, "im", 2) == 0)
        return text + 2;
    return *text && strchr("ijIJ", *text) ? text + 1 : NULL;
}

/* Parses an imaginary part such as "+ 2i" or "-2j", or the "+-2j" that old versions of NumPy write. */
static const char *parse_imaginary(const char *text, io_target target, io_number *number) {
    text += text[0] == '+' && text[1] == '-';
    if (*text != '+' && *text != '-')
        return NULL;
    const char *magnitude = skip_spaces(text + 1);
    if (*magnitude == '+' || *magnitude == '-')
        return NULL;
    bool negative = *text == '-';
    text = io_parse_number(magnitude, target, number);
    if (!text)
        return NULL;
    *number = negative ? io_negated(*number) : *number;
    return skip_unit(text);
}

static bool parse_with_points(const char *text, io_target target, io_cell_value *value) {
    bool bracketed = *text == '(';
    *value = (io_cell_value){0};
    text = io_parse_number(bracketed ? skip_spaces(text + 1) : text, target, &value->real);
    if (!text || !*text)
        return text && !bracketed;
    /* Brackets alone do not make a number: accountants write -5 as (5). */
    value->is_complex = true;
    const char *after_unit = skip_unit(text);
    text = skip_spaces(text);
    if (after_unit) {
        *value = (io_cell_value){.imaginary = value->real, .is_complex = true};
        text = after_unit;
    } else if (bracketed && *text == ',') { /* Fortran, C++ and Octave write (re,im) */
        text = io_parse_number(skip_spaces(text + 1), target, &value->imaginary);
    } else {
        text = parse_imaginary(text, target, &value->imaginary);
    }
    return text && strcmp(skip_spaces(text), bracketed ? ")" : "") == 0;
}

bool io_cell_parse(const char *cell, io_target target, io_cell_value *value) {
    bool has_point = strchr(cell, '.') != NULL;
    if (parse_with_points(cell, target, value)) {
        value->decimal_mark = has_point ? '.' : '\0';
        return true;
    }
    size_t length = strlen(cell);
    if (has_point || length > IO_MAX_NUMBER_LENGTH)
        return false;
    char text[IO_MAX_NUMBER_LENGTH + 1 + IO_TEXT_PADDING];
    memcpy(text, cell, length + 1);
    memset(text + length + 1, 0, IO_TEXT_PADDING);
    for (char *comma = text; (comma = strchr(comma, ','));) {
        if (comma[1] < '0' || comma[1] > '9')
            return false;
        *comma = '.';
    }
    bool valid = parse_with_points(text, target, value);
    value->decimal_mark = ',';
    return valid;
}

bool io_cell_may_be_grouped(const char *cell) {
    cell += *cell == '-' || *cell == '+';
    size_t leading = strspn(cell, digits);
    return leading >= 1 && leading <= 3 && *cell != '0' && (cell[leading] == '.' || cell[leading] == ',') &&
           strspn(cell + leading + 1, digits) == 3 && !cell[leading + 4];
}

bool io_cell_resembles_number(const char *cell) {
    static const char *const missing[] = {"NA", "N/A", "null", "None", "-", "?", "true", "false"};
    for (size_t i = 0; i < sizeof missing / sizeof *missing; i++)
        if (strcasecmp(cell, missing[i]) == 0)
            return true;
    io_cell_value value;
    const bool has_wide_digit = strncmp(cell, "\xef\xbc", 2) == 0 && cell[2] >= '\x90' && cell[2] <= '\x99';
    return *cell == '#' || has_wide_digit || strspn(cell + strspn(cell, "+-.,('\"$<>~ "), digits) > 0 ||
           io_cell_parse(cell, (io_target){0}, &value);
}
