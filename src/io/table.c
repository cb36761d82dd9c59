/* Finds where the matrix lies in a CSV file. The first line of numbers fixes the layout. A line above it is skipped as
   a heading only if it cannot be a row of the matrix with a mistake in it. */
#include "io/table.h"

typedef enum { WORDS, NUMBERS, LABELLED_NUMBERS } line_kind;

static line_kind classify(table *t, line at, char delimiter) {
    if (!io_cells_split(&t->cells, at.text, delimiter))
        return WORDS;
    const io_skip skip = t->reader->options->skip_columns;
    int64_t index, numbers = 0;
    bool labelled = false;
    FOR_EACH_CELL(t->cells, cell, index) {
        io_cell_value value;
        if (index < skip.count)
            continue;
        if (io_cell_parse(cell, t->reader->target, &value))
            numbers++;
        else if (index == 0 && !skip.is_given && *cell && !io_cell_resembles_number(cell))
            labelled = true;
        else if (*cell)
            return WORDS;
    }
    if (numbers == 0)
        return WORDS;
    return labelled ? LABELLED_NUMBERS : NUMBERS;
}

/* If some delimiter makes this line a row of numbers, records it as the first row and returns true. */
static bool try_first_row(table *t, line at, bool after_heading) {
    size_t length = strcspn(at.text, "\n");
    bool commas_delimit = t->decimal_mark != ',' || memchr(at.text, '"', length);
    char fallback = commas_delimit ? ',' : ';'; /* for a single column */
    for (const char *delimiter = ";\t|, "; *delimiter; delimiter++) {
        bool may_be_absent = *delimiter == fallback || *delimiter == ' ';
        if ((*delimiter == ',' && !commas_delimit) || (!may_be_absent && !memchr(at.text, *delimiter, length)))
            continue;
        line_kind kind = classify(t, at, *delimiter);
        int64_t width = t->cells.count;
        if (kind == WORDS)
            continue;
        if (kind == LABELLED_NUMBERS) { /* the next line tells a named row from a title such as "Table 1" */
            line next = next_content(at);
            if (next.text ? classify(t, next, *delimiter) != kind || t->cells.count != width : !after_heading)
                continue;
        }
        t->first = at;
        t->width = width;
        t->delimiter = *delimiter;
        t->named_rows = kind == LABELLED_NUMBERS;
        return true;
    }
    return false;
}

bool io_counts_columns(const table *t, int64_t first) {
    int64_t index;
    FOR_EACH_CELL(t->cells, cell, index) {
        if (index >= first && !is_integer(cell, index - first))
            return false;
    }
    return t->cells.count > first;
}

bool io_reject_cell(table *t, const char *cell, int64_t index, const char *advice) {
    char excerpt[IO_EXCERPT_SIZE];
    if (!*cell)
        return io_reject(t->reader, "column %lld is empty%s", (long long)index + 1, advice);
    const char *mark = strpbrk(cell, ".,' ");
    if (mark && strspn(mark + 1, "0123456789") == 3 && !cell[strspn(cell, "+-0123456789.,' ")])
        advice = "; save the file without thousands separators";
    if (strlen(cell) >= IO_MAX_NUMBER_LENGTH)
        advice = ", or is past the limit of 4000 characters";
    return io_reject(t->reader, "column %lld: '%s' is not a number%s", (long long)index + 1,
                     io_excerpt(excerpt, cell, ""), advice);
}

/* Whether the cell's last word is a number with a decimal mark, as in "about 1.5". */
static bool ends_in_decimal(const table *t, const char *cell) {
    const char *word = strrchr(cell, ' ');
    io_cell_value value;
    return word && io_cell_parse(word + 1, t->reader->target, &value) && value.decimal_mark;
}

/* Refuses a line above the numbers that may be a row with a mistake in it. */
static bool check_heading(table *t, line at) {
    t->reader->line = at.number;
    char advice[80];
    snprintf(advice, sizeof advice, "; if this line is a heading, pass --skip-rows %lld", (long long)at.number);
    if (!io_cells_split(&t->cells, at.text, t->delimiter))
        return !io_cell_resembles_number(at.text) || io_reject(t->reader, "a quote is misplaced%s", advice);
    int64_t index, culprit_index = 0, numbers = 0, resembling = 0, filled = 0;
    const char *culprit = NULL;
    if (t->cells.count == 1 && !*t->cells.text && t->width == 1)
        return io_reject_cell(t, "", 0, advice);
    FOR_EACH_CELL(t->cells, cell, index) {
        io_cell_value value;
        bool is_number = io_cell_parse(cell, t->reader->target, &value);
        numbers += is_number;
        filled += *cell != '\0';
        resembling += *cell && (io_cell_resembles_number(cell) || ends_in_decimal(t, cell));
        const bool blames_row_name = culprit && culprit_index == 0 && !io_cell_resembles_number(culprit) &&
                                     (t->labels > 0 || numbers > 0 || resembling > 0);
        if (!is_number && *cell && (!culprit || blames_row_name)) {
            culprit = cell;
            culprit_index = index;
        }
    }
    bool only_numerals = strchr("\n", at.text[strspn(at.text, "0123456789+-.,;|eE \t\"")]) && resembling > 0;
    bool suspect = only_numerals || (numbers > 0 && culprit_index > 0) || 2 * numbers > filled ||
                   (filled >= t->end - t->begin && resembling > 0);
    if (!suspect)
        return true;
    return culprit ? io_reject_cell(t, culprit, culprit_index, advice)
                   : io_reject(t->reader, "the line is unlike the rows below it%s", advice);
}

/* R and pandas put row names in the first column, under an empty heading or under none. */
static bool heading_implies_labels(table *t, line heading) {
    if (t->width < 2 || !io_cells_split(&t->cells, heading.text, t->delimiter))
        return false;
    const char *row = t->first.text;
    if (t->cells.count == t->width - 1)
        return *row == '"' && row[strcspn(row, "\n") - 1] != '"' && *heading.text == '"';
    int64_t index;
    FOR_EACH_CELL(t->cells, cell, index) {
        if ((index == 0) != (*cell == '\0'))
            return false;
    }
    return t->cells.count == t->width;
}

/* A column that has a name and no numbers is missing data, and not a margin. */
static bool check_right_margin(table *t, line heading) {
    if (!heading.text || !io_cells_split(&t->cells, heading.text, t->delimiter) || t->cells.count != t->width)
        return true;
    t->reader->line = t->first.number;
    int64_t index;
    FOR_EACH_CELL(t->cells, cell, index) {
        if (index >= t->end && *cell)
            return io_reject_cell(t, "", index, "");
    }
    return true;
}

static void find_margins(table *t) {
    io_cells_split(&t->cells, t->first.text, t->delimiter);
    int64_t index;
    t->begin = t->end = 0;
    FOR_EACH_CELL(t->cells, cell, index) {
        if (index < t->reader->options->skip_columns.count)
            continue;
        if (*cell && t->end == 0)
            t->begin = index;
        if (*cell)
            t->end = index + 1;
    }
}

bool io_find_layout(table *t, line top) {
    line heading = {0}, at = top;
    for (; at.text && !try_first_row(t, at, heading.text); at = next_content(at))
        heading = at;
    if (!at.text) { /* no row of numbers: blame the first line that comes close to one */
        for (at = top; at.text; at = next_content(at)) {
            size_t length = strcspn(at.text, ";\t|,\n");
            t->delimiter = (char)(strchr("\n", at.text[length]) ? ' ' : at.text[length]);
            if (!check_heading(t, at))
                return false;
        }
        t->reader->line = top.text ? top.number : 0;
        return io_reject(t->reader, "the file has no row of numbers");
    }

    io_cells_split(&t->cells, t->first.text, t->delimiter);
    line second = next_content(t->first);
    const io_skip skip = t->reader->options->skip_columns;
    if (!*t->cells.text && io_counts_columns(t, 1) && second.text && second.text[0] == '0' &&
        second.text[1] == t->delimiter) {
        t->first = second;
        t->counts_rows = !skip.is_given;
    }
    find_margins(t);
    t->labels = skip.is_given ? skip.count
                              : t->named_rows || t->counts_rows ||
                                    (heading.text && t->begin == 0 && heading_implies_labels(t, heading));
    if (t->labels > 0) {
        t->begin = t->labels;
        t->end = t->end > t->labels ? t->end : t->labels + 1;
    }
    for (line above = top; above.text != at.text; above = next_content(above))
        if (!check_heading(t, above))
            return false;
    heading = t->first.text == at.text ? heading : at;
    if (!check_right_margin(t, heading) || !io_refuse_numeric_names(t, heading))
        return false;
    if (t->first.text != top.text)
        io_add_note(t->reader, "the numbers start at line %lld", (long long)t->first.number);
    if (t->labels > 0 && !skip.is_given)
        io_add_note(t->reader, "column 1 was taken for row names");
    else if (t->begin > t->labels)
        io_add_note(t->reader, "the columns before column %lld are empty and were left out", (long long)t->begin + 1);
    if (t->end < t->width)
        io_add_note(t->reader, "the columns after column %lld are empty and were left out", (long long)t->end);
    return true;
}
