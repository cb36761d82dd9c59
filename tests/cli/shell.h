/* Runs the command as a user does: from a shell, in a scratch folder, with roundblas on the path. */
#ifndef ROUNDBLAS_TESTS_CLI_SHELL_H
#define ROUNDBLAS_TESTS_CLI_SHELL_H

#include "io/files.h"

#include <jansson.h>

/* The result of a script. The next call of shell overwrites it. */
typedef struct {
    int status;
    char out[MOST_LOADED_TEXT], err[1 << 12];
} outcome;

/* In the script, $REPOSITORY is the folder that the tests run in, and $TESTS the one that holds them. */
__attribute__((format(printf, 1, 2))) const outcome *shell(const char *format, ...);

void expect_text(const char *text, const char *part);

/* The script must succeed and print one document, which lasts until the test ends. */
json_t *shell_json(const char *script);

/* Follows a path such as "results.2.digest", which must exist. */
json_t *at(json_t *document, const char *path);

#endif
