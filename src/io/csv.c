/* Reads tables of numbers as spreadsheets, MATLAB, R, pandas and Fortran save them. */
#include "io/table.h"

#include <strings.h>

/* All cells must use the same decimal mark. This also records whether any cell has shown that the mark is not a
   thousands separator. */
static bool check_mark(table *t, const char *cell, int64_t index, char mark) {
    char excerpt[IO_EXCERPT_SIZE];
    if (!mark && index > 0 && t->delimiter == ',' && !t->decimal_mark && cell[0] == '0' && cell[1] &&
        !cell[strspn(cell, "0123456789")])
        return io_reject(
            t->reader, "column %lld: the comma before '%s' may be part of a number; pass --decimal-mark comma or point",
            (long long)index + 1, io_excerpt(excerpt, cell, ""));
    t->has_bare_integer |= !mark;
    if (!mark)
        return true;
    if (!t->decimal_mark) {
        t->decimal_mark = mark;
        t->mark_line = t->reader->line;
        t->mark_is_certain = mark == ',' ? t->delimiter == ';' : strchr(", ", t->delimiter) != NULL;
        io_excerpt(t->doubtful, cell, "");
    }
    if (mark != t->decimal_mark)
        return io_reject(t->reader, "column %lld: '%s' has a '%c', but the decimal mark is '%c'%s",
                         (long long)index + 1, io_excerpt(excerpt, cell, ""), mark, t->decimal_mark,
                         t->mark_line ? " earlier in the file; save it without thousands separators" : "");
    t->mark_is_certain = t->mark_is_certain || !io_cell_may_be_grouped(cell);
    return true;
}

static bool read_cell(table *t, const char *cell, int64_t index, int64_t row) {
    io_reader *reader = t->reader;
    io_matrix *matrix = t->matrix;
    io_cell_value value;
    if (!io_cell_parse(cell, reader->target, &value))
        return io_reject_cell(t, cell, index, "");
    if (!check_mark(t, cell, index, value.decimal_mark))
        return false;
    if (value.is_complex && !io_is_complex(matrix->type)) {
        io_report report;
        if (!io_convert(matrix, io_type(reader->target.single, true), reader->options->memory_limit, &report))
            return io_reject(reader, "%s", report.error);
    }
    int64_t place = (row + (index - t->begin) * matrix->rows) * io_parts(matrix->type);
    io_store(reader, matrix, place, value.real);
    if (value.is_complex)
        io_store(reader, matrix, place + 1, value.imaginary);
    return true;
}

static bool reject_ragged(table *t) {
    return io_reject(t->reader, "the row has %lld cell%s, but line %lld has %lld%s", (long long)t->cells.count,
                     t->cells.count == 1 ? "" : "s", (long long)t->first.number, (long long)t->width,
                     t->delimiter == ',' && t->cells.count + t->width == 3 && !t->decimal_mark
                         ? "; for one column with decimal commas, pass --decimal-mark comma"
                         : "");
}

static bool names_a_total(const char *cell) {
    return strcasecmp(cell, "total") == 0 || strcasecmp(cell, "totals") == 0 || strcasecmp(cell, "grand total") == 0 ||
           strcasecmp(cell, "sum") == 0;
}

static bool read_row(table *t, line at, int64_t row) {
    t->reader->line = at.number;
    if (!io_cells_split(&t->cells, at.text, t->delimiter))
        return io_reject(t->reader, "%s", t->cells.out_of_memory ? "out of memory" : "a quote is misplaced");
    if (t->cells.count < t->end)
        return reject_ragged(t);
    if (t->named_rows && names_a_total(t->cells.text))
        return io_reject(t->reader, "the row may be a total; delete it, or pass --skip-columns 1 to keep it as a row");
    int64_t index;
    FOR_EACH_CELL(t->cells, cell, index) {
        if (index >= t->begin && index < t->end) {
            if (!read_cell(t, cell, index, row))
                return false;
        } else if (index == 0 && t->named_rows && io_cell_parse(cell, t->reader->target, &(io_cell_value){0})) {
            return io_reject(t->reader, "column 1 holds a number, but in line %lld it holds text",
                             (long long)t->first.number);
        } else if (index < t->labels ? t->counts_rows && !is_integer(cell, row) : *cell != '\0') {
            if (index >= t->width)
                return reject_ragged(t);
            t->reader->line = t->first.number - t->counts_rows;
            return io_reject_cell(t, "", index, "");
        }
    }
    return true;
}

static bool read_table(table *t) {
    io_reader *reader = t->reader;
    line top = {reader->buffer + reader->start, reader->line + 1};
    while (top.text && top.number <= reader->options->skip_rows.count)
        top = following(top);
    if (!io_find_layout(t, content_from(top)))
        return false;
    int64_t rows = 0, row = 0;
    for (line at = t->first; at.text; at = next_content(at))
        rows++;
    reader->line = t->first.number;
    if (t->cells.out_of_memory)
        return io_reject(reader, "out of memory");
    if (!io_start_matrix(reader, t->matrix, false, rows, t->end - t->begin))
        return false;
    for (line at = t->first; at.text; at = next_content(at), row++) {
        if (!read_row(t, at, row))
            return false;
        if (reader->options->progress)
            reader->options->progress((double)row / (double)rows);
    }
    reader->line = t->mark_line;
    /* A tab as the delimiter says nothing about the mark. If every cell has a point and three decimals, the file was
       printed in a fixed format. If some cells are bare integers, the point may separate thousands. */
    const bool is_fixed_format = t->decimal_mark == '.' && t->delimiter != ';' && !t->has_bare_integer;
    if (t->mark_line && !t->mark_is_certain && !is_fixed_format)
        return io_reject(reader,
                         "the '%c' in '%s' may mark decimals or thousands; pass --decimal-mark %s, or save the file "
                         "without thousands separators",
                         t->decimal_mark, t->doubtful, t->decimal_mark == ',' ? "comma" : "point");
    return true;
}

bool io_read_csv(io_reader *reader, io_matrix *matrix) {
    table t = {.reader = reader, .matrix = matrix, .decimal_mark = reader->options->decimal_mark};
    io_cells_start(&t.cells);
    bool done = io_buffer_all(reader) && read_table(&t);
    io_cells_free(&t.cells);
    return done;
}
