/* A CSV file in memory: its lines, and where the matrix lies among their cells. */
#ifndef ROUNDBLAS_IO_TABLE_H
#define ROUNDBLAS_IO_TABLE_H

#include "io/cells.h"
#include "io/reader.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *text; /* null past the last line */
    int64_t number;
} line;

typedef struct {
    io_reader *reader;
    io_matrix *matrix;
    io_cells cells;

    line first; /* the first row of numbers */
    char delimiter;
    int64_t width;      /* how many cells that row has */
    int64_t begin, end; /* the cells that hold the matrix: margins of empty cells are allowed */
    int64_t labels;     /* how many cells at the left name the row */
    bool named_rows;    /* cell 0 of each row is text */
    bool counts_rows;   /* cell 0 of each row is its index from 0, as pandas writes it */

    char decimal_mark;
    int64_t mark_line;
    bool mark_is_certain;
    bool has_bare_integer;          /* some number has no mark */
    char doubtful[IO_EXCERPT_SIZE]; /* the cell that the mark was taken from */
} table;

#define FOR_EACH_CELL(cells, cell, index)                                                                              \
    for (const char *(cell) = ((index) = 0, (cells).text); (index) < (cells).count;                                    \
         (index)++, (cell) += strlen(cell) + 1)

static inline line following(line at) {
    const char *end = at.text ? strchr(at.text, '\n') : NULL;
    return (line){end ? end + 1 : NULL, at.number + 1};
}

/* Returns the first line from `at` on that is not blank, a row of empty cells or a comment. A spreadsheet's #N/A or
   #DIV/0! is not a comment. A lone "" is not blank either: it is a missing value in a table of one column. */
static inline line content_from(line at) {
    for (; at.text; at = following(at)) {
        const char *text = at.text + strspn(at.text, " \t");
        bool comment = *text == '%' || (*text == '#' && !(text[1] >= 'A' && text[1] <= 'Z') &&
                                        !strchr(",;\t", text[strspn(text, "#")]));
        if (strncmp(text, "\"\"\n", 3) == 0)
            break;
        if (!comment && !strchr("\n", text[strspn(text, " \t,;|\"\x1a")]))
            break;
    }
    return at;
}

static inline line next_content(line at) {
    return content_from(following(at));
}

static inline bool is_integer(const char *cell, int64_t value) {
    char text[24];
    snprintf(text, sizeof text, "%lld", (long long)value);
    return strcmp(cell, text) == 0;
}

/* Finds the first row of numbers at or below `top`, the delimiter, the margins and any row names. */
bool io_find_layout(table *t, line top);

/* Refuses a table whose first row or column may as well be names, unless an option has said which it is. */
bool io_refuse_numeric_names(table *t, line heading);

/* Whether the cells of the line that was last split read 0, 1, 2... from cell `first` on, which is how pandas names
   columns. */
bool io_counts_columns(const table *t, int64_t first);

/* Fails the read, saying why this cell is no number. */
bool io_reject_cell(table *t, const char *cell, int64_t index, const char *advice);

#endif
