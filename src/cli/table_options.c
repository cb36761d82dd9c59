/* Reads the options that say how to read a CSV file. */
#include "cli/table_options.h"
#include "cli/cli.h"
#include "cli/options.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static struct { char *decimal_mark, *skip_rows, *skip_columns; } given;

struct poptOption cli_table_options[] = {
    {"decimal-mark", 0, POPT_ARG_STRING, &given.decimal_mark, 0,
     "the decimal mark of CSV files; needed only if a file is ambiguous", "point|comma"},
    {"skip-rows", 0, POPT_ARG_STRING, &given.skip_rows, 0,
     "ignore N lines at the top of CSV files; a list gives one count for each operand; "
     "0 says that the first line is not a heading",
     "N[,N...]"},
    {"skip-columns", 0, POPT_ARG_STRING, &given.skip_columns, 0, "ignore N columns at the left of CSV files, likewise",
     "N[,N...]"},
    POPT_TABLEEND};

static bool read_skip(const char *option, const char *list, int operand, int count, io_skip *skip) {
    *skip = (io_skip){list != NULL, 0};
    int length = 0;
    for (const char *next = list; next; length++) {
        char word[32];
        long long number;
        const size_t size = strcspn(next, ",");
        snprintf(word, sizeof word, "%.*s", (int)size, next);
        if (!cli_integer(option, word, 0, INT_MAX, &number))
            return false;
        if (length == 0 || length == operand)
            skip->count = number;
        next = next[size] ? next + size + 1 : NULL;
    }
    return length <= 1 || length == count ||
           cli_fail("%s has %d counts for %d operand%s", option, length, count, count == 1 ? "" : "s");
}

bool cli_table_options_for(int operand, int count, io_options *options) {
    static const char *const marks[] = {"point", "comma", NULL};
    int mark = -1;
    if (!cli_choose("--decimal-mark", given.decimal_mark, marks, &mark))
        return false;
    options->decimal_mark = "\0.,"[mark + 1];
    return read_skip("--skip-rows", given.skip_rows, operand, count, &options->skip_rows) &&
           read_skip("--skip-columns", given.skip_columns, operand, count, &options->skip_columns);
}
