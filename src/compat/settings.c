/* Reads the drop-ins' settings from the environment, and lets the program set the mode. */
#include "compat/settings.h"

#include <errno.h>
#include <limits.h>
#include <roundblas/dropin.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

dropin_state dropin_settings;

void rbl_private_stop(const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "roundblas: %s\n", message);
    exit(2);
}

static rbl_round read_mode(void) {
    const char *name = getenv(ROUND_VARIABLE);
    const rbl_round mode = dropin_mode_named(name);
    if (mode < 0)
        rbl_private_stop(ROUND_VARIABLE " must be nearest, zero, up, down, fenv or stochastic, not '%s'", name);
    return mode;
}

/* An unset variable is 0. */
static int64_t read_number(const char *variable, long greatest) {
    const char *text = getenv(variable);
    char *end;
    if (!text)
        return 0;
    errno = 0;
    const long number = strtol(text, &end, 10);
    if (end == text || *end || errno || number < 0 || number > greatest)
        rbl_private_stop("%s must be an integer from 0 to %ld, not '%s'", variable, greatest, text);
    return number;
}

static void read_type(void) {
    const char *name = getenv(TYPE_VARIABLE), *const *known = dropin_type_names;
    if (!name)
        return;
    while (*known && strcasecmp(*known, name) != 0)
        known++;
    if (!*known)
        rbl_private_stop(TYPE_VARIABLE " must be binary32, tf32, bfloat16, binary16, e5m2 or e4m3, not '%s'", name);
    dropin_settings.format = rbl_format_named(*known);
    dropin_settings.is_narrow = true;
}

void dropin_read_settings(void) {
    read_type();
    dropin_settings.mode = read_mode() | (read_number(ONCE_VARIABLE, 1) ? RBL_ONCE : 0);
    if (dropin_settings.mode == (RBL_DROPIN_STOCHASTIC | RBL_ONCE))
        rbl_private_stop(ONCE_VARIABLE " does not go with stochastic rounding");
    dropin_settings.seed = getenv(SEED_VARIABLE) ? read_number(SEED_VARIABLE, LONG_MAX) : dropin_fresh_seed();
    const int64_t order = read_number(GPU_VARIABLE, MOST_GPU_ORDER);
    dropin_settings.gpu_work = order * order * order;

    const char *only = getenv(ONLY_VARIABLE), *tally = getenv(TALLY_VARIABLE);
    const char *unknown = only ? dropin_select(only, dropin_settings.selected) : NULL;
    if (unknown)
        rbl_private_stop(ONLY_VARIABLE ": no routine is called '%.*s'", (int)strcspn(unknown, ","), unknown);
    dropin_settings.is_limited = only;
    if (tally)
        dropin_open_tally(tally);
    dropin_settings.records_sites = dropin_settings.tally && dropin_settings.tally->sites.depth > 0;
    dropin_settings.has_options = only || dropin_settings.records_sites || dropin_settings.is_narrow;
}

rbl_status rbl_dropin_set_rounding(rbl_round mode) {
    const rbl_round plain = mode & ~RBL_ONCE;
    if (mode != RBL_DROPIN_STOCHASTIC && plain != RBL_DROPIN_FENV && (plain < RBL_NEAREST || plain > RBL_DOWN))
        return RBL_INVALID_ARGUMENT;
    dropin_settings.mode = mode;
    return RBL_OK;
}

rbl_round rbl_dropin_get_rounding(void) {
    return dropin_settings.mode;
}

/* The setter for Fortran. A subroutine returns no status, so an invalid mode ends the process. */
RBL_API void roundblas_set_rounding_(const rbl_round *mode) {
    if (rbl_dropin_set_rounding(*mode) != RBL_OK)
        rbl_private_stop("roundblas_set_rounding: %d is not a rounding mode", *mode);
}

RBL_API rbl_round roundblas_get_rounding_(void) {
    return dropin_settings.mode;
}

/* f2c gives a second underscore to a name that has one. */
RBL_API void roundblas_set_rounding__(const rbl_round *mode) __attribute__((alias("roundblas_set_rounding_")));
RBL_API rbl_round roundblas_get_rounding__(void) __attribute__((alias("roundblas_get_rounding_")));
