/* Refuses CSV files whose first row or column may be names. pandas and R can name rows and columns with bare integers.
   Such a table could also be a plain matrix, so the user must say which it is. */
#include "io/table.h"

static bool is_count(const char *cell) {
    return *cell && !cell[strspn(cell, "0123456789")];
}

/* Where integers occur in the rows, from a given row to the last. */
typedef struct {
    int64_t rows;
    bool start_with_counts;      /* cell 0 is always an unsigned integer */
    bool count_from[2];          /* it is the row's index, from 0 or from 1 */
    bool counts_elsewhere;       /* some other cell is an integer */
    bool counts_in_first_column; /* some cell in the first column of the matrix is an integer */
} survey;

static survey survey_rows(table *t, line at) {
    survey s = {.start_with_counts = true, .count_from = {true, true}};
    for (; at.text && io_cells_split(&t->cells, at.text, t->delimiter); at = next_content(at), s.rows++) {
        int64_t index;
        FOR_EACH_CELL(t->cells, cell, index) {
            const bool is_whole = is_count(cell + (*cell == '-'));
            s.counts_in_first_column |= index == t->begin && is_whole;
            s.counts_elsewhere |= index > 0 && is_whole;
            if (index > 0)
                continue;
            s.start_with_counts &= is_count(cell);
            for (int first = 0; first < 2; first++)
                s.count_from[first] &= is_integer(cell, s.rows + first);
        }
    }
    return s;
}

static bool has_quote(line at) {
    return at.text[strcspn(at.text, "\"\n")] == '"';
}

static int64_t filled_cells(table *t, line at) {
    int64_t index, filled = 0;
    if (!at.text || !io_cells_split(&t->cells, at.text, t->delimiter))
        return 0;
    FOR_EACH_CELL(t->cells, cell, index) {
        filled += *cell != '\0';
    }
    return filled;
}

static bool first_row_may_be_names(table *t) {
    const line second = next_content(t->first);
    if (!second.text || !io_cells_split(&t->cells, t->first.text, t->delimiter))
        return false;
    if (t->labels > 0 && !*t->cells.text && *second.text != t->delimiter)
        return true; /* the corner above row names is empty */
    /* R quotes names, and not numbers. A spreadsheet quotes a decimal comma, so only integers count here. */
    int64_t index, quotes = 0, counts = 0;
    FOR_EACH_CELL(t->cells, cell, index) {
        counts += is_count(cell);
    }
    for (const char *p = t->first.text; *p && *p != '\n'; p++)
        quotes += *p == '"';
    if (counts == t->width && quotes == 2 * t->width && !has_quote(second))
        return true;
    /* Many vectors start with 0. So in a single column, 0 may be a name only if no integer occurs below it. */
    return io_counts_columns(t, t->begin) && (t->end - t->begin > 1 || !survey_rows(t, second).counts_in_first_column);
}

static bool first_column_may_be_names(table *t, line heading) {
    if (t->width < 2 || t->begin > 0 || !io_cells_split(&t->cells, t->first.text, t->delimiter) ||
        !is_count(t->cells.text))
        return false;
    const char *row = t->first.text;
    if (*row == '"' && !has_quote((line){strchr(row + 1, '"') + 1, 0}))
        return true;
    const bool may_count = is_integer(t->cells.text, 0) || is_integer(t->cells.text, 1);
    const int64_t names = filled_cells(t, heading);
    if (heading.text ? names != t->width - 1 : !may_count)
        return false;
    const survey s = survey_rows(t, t->first);
    /* R gives the column of row names no heading. But a single word above two columns is more often a title. */
    if (heading.text)
        return s.count_from[0] || s.count_from[1] || (s.start_with_counts && names > 1);
    return ((s.rows > 1 && s.count_from[0]) || (s.rows > 2 && s.count_from[1])) && !s.counts_elsewhere;
}

bool io_refuse_numeric_names(table *t, line heading) {
    const io_options *options = t->reader->options;
    t->reader->line = t->first.number;
    if (!options->skip_rows.is_given && filled_cells(t, heading) < t->end - t->begin && first_row_may_be_names(t))
        return io_reject(t->reader,
                         "the line may be column names, as pandas or R writes them, or the first row of the matrix; "
                         "pass --skip-rows %lld if it is names, or --skip-rows 0 if it is numbers",
                         (long long)t->first.number);
    if (!options->skip_columns.is_given && first_column_may_be_names(t, heading))
        return io_reject(t->reader,
                         "column 1 may be row names, as R or pandas writes them, or the first column of the matrix; "
                         "pass --skip-columns 1 if it is names, or --skip-columns 0 if it is numbers");
    return true;
}
