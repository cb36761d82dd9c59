/* Parses a subcommand's options with popt, and checks their values. */
#include "cli/options.h"
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const cli_mode_names[] = {"nearest", "zero", "up", "down", NULL};
const char *const cli_type_names[] = {"s", "d", "c", "z", NULL};
const char *const cli_backend_names[] = {"auto", "cpu", "cuda", NULL};

bool cli_parse(int argc, char **argv, const struct poptOption *table, const char *usage, int count,
               const char **operands) {
    return cli_parse_some(argc, argv, table, usage, count, count, operands);
}

bool cli_parse_some(int argc, char **argv, const struct poptOption *table, const char *usage, int least, int most,
                    const char **operands) {
    static poptContext context; /* it owns the operands, so it lasts as long as the program */
    static char name[64];
    snprintf(name, sizeof name, "roundblas %s", argv[0]);
    argv[0] = name;
    context = poptGetContext(NULL, argc, (const char **)argv, table, POPT_CONTEXT_NO_EXEC);
    poptSetOtherOptionHelp(context, usage);
    const int synopsis_length = (int)strcspn(usage, "\n");
    int code = poptGetNextOpt(context);
    if (code < -1)
        return cli_fail("%s: %s; see '%s --help'", poptBadOption(context, 0), poptStrerror(code), name);
    for (int i = 0; i < most; i++) {
        operands[i] = poptGetArg(context);
        if (!operands[i] && i < least)
            return cli_fail("an operand is missing; usage: %s %.*s", name, synopsis_length, usage);
    }
    if (poptPeekArg(context))
        cli_error("unexpected argument '%s'; usage: %s %.*s", poptPeekArg(context), name, synopsis_length, usage);
    return !poptPeekArg(context);
}

bool cli_choose(const char *option, const char *value, const char *const *names, int *choice) {
    if (!value)
        return true;
    char list[2048] = "";
    for (int i = 0; names[i]; i++) {
        if (strcasecmp(value, names[i]) == 0) {
            *choice = i;
            return true;
        }
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i == 0 ? "" : names[i + 1] ? ", " : " or ", names[i]);
    }
    return cli_fail("%s must be %s, not '%s'", option, list, value);
}

bool cli_integer(const char *option, const char *value, long long least, long long greatest, long long *number) {
    if (!value)
        return true;
    char *end;
    errno = 0;
    *number = strtoll(value, &end, 10);
    if (end > value && !*end && errno == 0 && *number >= least && *number <= greatest)
        return true;
    return cli_fail("%s must be an integer from %lld to %lld, not '%s'", option, least, greatest, value);
}

bool cli_threads(const char *value, long long *threads) {
    enum { MOST_THREADS = 1024 };
    return cli_integer("--threads", value, 1, MOST_THREADS, threads);
}
