/* Parses the name or the parameters of a format or a tensor core. */
#include "cli/formats.h"
#include "cli/cli.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Reads three integers, separated by colons, and returns what follows them, or null. */
static const char *read_integers(const char *text, int32_t *const numbers[3]) {
    if (!isdigit((unsigned char)*text))
        return NULL;
    for (int i = 0; i < 3; i++) {
        char *end;
        const long number = strtol(text, &end, 10);
        if (end == text || number < INT32_MIN || number > INT32_MAX || (i < 2 && *end != ':'))
            return NULL;
        *numbers[i] = (int32_t)number;
        text = end + (i < 2);
    }
    return text;
}

static bool take_suffix(const char **text, const char *suffix) {
    const bool found = *text && strncmp(*text, suffix, strlen(suffix)) == 0;
    if (found)
        *text += strlen(suffix);
    return found;
}

bool cli_format(const char *option, const char *text, study_format *format) {
    if (!text)
        return true;
    *format = (study_format){text, rbl_format_named(text)};
    rbl_float_format *own = &format->format;
    if (own->precision > 0)
        return true;
    const char *rest = read_integers(text, (int32_t *[]){&own->precision, &own->min_exponent, &own->max_exponent});
    own->flags = take_suffix(&rest, ":no-subnormals") ? RBL_NO_SUBNORMALS : 0;
    own->flags |= take_suffix(&rest, ":no-infinities") ? RBL_NO_INFINITIES : 0;
    own->flags |= take_suffix(&rest, ":top-is-nan") ? RBL_TOP_IS_NAN : 0;
    if (!rest || *rest)
        return cli_fail("%s: '%s' is no format; the formats are " CLI_FORMAT_HELP, option, text);
    char error[STUDY_ERROR_SIZE];
    return study_check_format(*own, error) || cli_fail("%s %s: %s", option, text, error);
}

bool cli_tensor_core(const char *text, study_tensor_core *core) {
    *core = (study_tensor_core){.name = text};
    if (!strchr(text, ':'))
        return true; /* a card's name, which the library checks later */
    rbl_tensor_core *own = &core->own;
    const char *rest = read_integers(text, (int32_t *[]){&own->block, &own->alignment_bits, &own->floor});
    own->mode = rest && strcmp(rest, ":nearest") == 0 ? RBL_NEAREST : RBL_TOWARD_ZERO;
    return (rest && (own->mode == RBL_NEAREST || strcmp(rest, ":zero") == 0)) ||
           cli_fail("--tensor-core must be " CLI_CARD_HELP " with the mode zero or nearest, not '%s'", text);
}
