/* Command-line parsing, and the names that options and reports share. */
#ifndef ROUNDBLAS_CLI_OPTIONS_H
#define ROUNDBLAS_CLI_OPTIONS_H

#include <popt.h>
#include <stdbool.h>

/* Each list is indexed by the public constants, and ends with a null. */
extern const char *const cli_mode_names[], *const cli_type_names[], *const cli_backend_names[];

/* Parses a subcommand's options, and points `operands` at the other arguments, of which there must be exactly `count`.
   The table ends with POPT_AUTOHELP. The first line of `usage` is the synopsis, and --help prints the rest below it.
   Like the functions below, this prints the reason when it returns false. */
bool cli_parse(int argc, char **argv, const struct poptOption *table, const char *usage, int count,
               const char **operands);

/* The same for `least` to `most` operands. Those that are left out are null. */
bool cli_parse_some(int argc, char **argv, const struct poptOption *table, const char *usage, int least, int most,
                    const char **operands);

/* Finds an option's value among the names. A null value leaves the choice as it is. */
bool cli_choose(const char *option, const char *value, const char *const *names, int *choice);

/* Reads a decimal integer in a range. A null value leaves the number as it is. */
bool cli_integer(const char *option, const char *value, long long least, long long greatest, long long *number);

/* Reads the value of --threads. A null value leaves the number as it is. */
bool cli_threads(const char *value, long long *threads);

/* Rows that the tables of several subcommands have. The argument is the address that gets the value. */
#define CLI_THREADS_OPTION(to)                                                                                         \
    { "threads", 0, POPT_ARG_STRING, to, 0, "use N CPU threads; default: all cores", "N" }
#define CLI_BACKEND_OPTION(to)                                                                                         \
    { "backend", 0, POPT_ARG_STRING, to, 0, "where to compute; default: the GPU if it is usable", "cpu|cuda" }
#define CLI_TITLE_OPTION(to)                                                                                           \
    { "title", 0, POPT_ARG_STRING, to, 0, "give the figures this title", "TEXT" }
#define CLI_ONE_COLUMN_OPTION(to)                                                                                      \
    { "one-column", 0, POPT_ARG_NONE, to, 0, "make the figures 3.4 inches wide, for a journal's column", NULL }

#endif
