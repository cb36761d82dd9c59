/* The environment variables that adjust a test. */
#ifndef TESTS_SUPPORT_SETTINGS_H
#define TESTS_SUPPORT_SETTINGS_H

#include <criterion/criterion.h>
#include <stdint.h>
#include <stdlib.h>

/* The integer in an environment variable, or `otherwise` if that is unset or empty. */
static inline int64_t setting(const char *variable, int64_t otherwise) {
    const char *text = getenv(variable);
    if (!text || !*text)
        return otherwise;
    char *end;
    const int64_t value = strtoll(text, &end, 10);
    cr_assert(*end == '\0', "%s is not an integer", variable);
    return value;
}

#endif
