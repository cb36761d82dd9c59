#include "text/literal.h"

#include "text/read.h"

typedef struct {
    bool negative;
    double nonfinite; /* infinity or NaN without its sign, or 0 if the number is finite */
    rbl_ratio size;
} exact_number;

static const char too_long[] = "a fraction or an uncertain form may have at most 4300 digits in each part";
_Static_assert(RBL_MOST_EXACT_DIGITS == 4300, "the message names the limit");

const char *rbl_after_spaces(const char *text) {
    return text + strspn(text, " \t\n\v\f\r");
}

/* Moves past the word if it comes next. */
static bool take(const char **text, const char *word) {
    const char *end = rbl_scan_word(*text, word);
    if (end)
        *text = end;
    return end != NULL;
}

static bool take_after_spaces(const char **text, const char *word) {
    *text = rbl_after_spaces(*text);
    return take(text, word);
}

/* Moves past any sign, and returns true if it was a minus. */
static bool take_sign(const char **text) {
    return !take(text, "+") && take(text, "-");
}

/* Returns the end of the decimal integer at the start of the text, or null if there is none. */
static const char *scan_integer(const char *text, rbl_numeral *x) {
    *x = (rbl_numeral){text, text + strspn(text, "0123456789"), 10, 0};
    return x->end > text ? x->end : NULL;
}

static void set_infinite(exact_number *x, bool negative) {
    x->negative = negative;
    x->nonfinite = INFINITY;
}

static double rounded(const exact_number *x, bool binary32, rbl_round mode) {
    if (x->nonfinite != 0)
        return x->negative ? -x->nonfinite : x->nonfinite;
    return rbl_round_word(x->negative, rbl_leading_word_of(&x->size), binary32, mode).value;
}

/* Makes a fraction of x, whose numerator started at `start` and ends at the slash. */
static const char *read_denominator(const char **text, const char *start, rbl_ratio *x) {
    rbl_numeral numeral;
    const char *slash = *text, *end = scan_integer(start, &numeral) == slash ? scan_integer(slash + 1, &numeral) : NULL;
    if (!end || *end == '.' || rbl_scan_exponent(end, &numeral) != end)
        return "a fraction is an integer over a positive integer";
    rbl_ratio denominator;
    rbl_ratio_of(&numeral, &denominator);
    if (x->is_cut || denominator.is_cut)
        return too_long;
    if (denominator.numerator.length == 0)
        return "the denominator is zero";
    rbl_natural_copy(&x->denominator, &denominator.numerator);
    *text = end;
    return NULL;
}

static const char *read_exactly(const char **text, exact_number *x) {
    *text = rbl_after_spaces(*text);
    x->negative = take_sign(text);
    x->nonfinite = 0;
    rbl_numeral numeral;
    const char *start = *text, *end = rbl_scan_numeral(start, &numeral);
    if (end) {
        rbl_ratio_of(&numeral, &x->size);
        *text = end;
        return *end == '/' ? read_denominator(text, start, &x->size) : NULL;
    }
    end = rbl_scan_nonfinite(start, &x->nonfinite);
    *text = end ? end : start;
    return end ? NULL : "expected a number";
}

const char *rbl_read_number(const char **text, bool binary32, rbl_round mode, double *x) {
    exact_number number;
    const char *fault = read_exactly(text, &number);
    if (!fault)
        *x = rounded(&number, binary32, mode);
    return fault;
}

/* Reads one number, and makes it both ends. */
static const char *read_point(const char **text, exact_number ends[2]) {
    const char *fault = read_exactly(text, &ends[0]);
    if (fault)
        return fault;
    ends[1] = ends[0];
    return **text == '?' ? "an uncertain form is a decimal, then ? and the radius, then any exponent" : NULL;
}

/* Reads what follows the opening bracket of [l, u], [x] or [entire]. An end that is left out is infinite. */
static const char *read_inf_sup(const char **text, exact_number ends[2]) {
    if (take_after_spaces(text, "empty") || **text == ']')
        return "roundblas has no empty interval";
    if (take(text, "nai"))
        return "NaI is not an interval";
    set_infinite(&ends[0], true);
    set_infinite(&ends[1], false);
    if (!take(text, "entire")) {
        const char *fault = **text == ',' ? NULL : read_point(text, ends);
        if (!fault && take_after_spaces(text, ",")) {
            set_infinite(&ends[1], false);
            fault = *rbl_after_spaces(*text) == ']' ? NULL : read_exactly(text, &ends[1]);
        }
        if (fault)
            return fault;
    }
    return take_after_spaces(text, "]") ? NULL : "an interval in brackets is [lower, upper] or [point]";
}

/* Moves a finite number down or up by so many units of its numerator. */
static void move_by(exact_number *x, bool down, const rbl_natural *units) {
    rbl_natural *size = &x->size.numerator;
    if (x->negative == down) {
        rbl_natural_add(size, units);
    } else if (rbl_natural_compare(size, units) >= 0) {
        rbl_natural_subtract(size, 1, units);
    } else {
        rbl_natural rest;
        rbl_natural_copy(&rest, units);
        rbl_natural_subtract(&rest, 1, size);
        rbl_natural_copy(size, &rest);
        x->negative = down;
    }
    x->negative &= size->length > 0;
}

static bool is_uncertain_form(const char *text) {
    rbl_numeral middle;
    take_sign(&text);
    const char *end = rbl_scan_digits(text, 10, &middle);
    return end && *end == '?';
}

/* m?r is m, give or take r units in its last place. No r means half a unit, and a second ? an infinite radius. Then u
   or d keeps only the part above or below m, and an exponent scales the whole: 3.56?1ue2 is [356, 357]. */
static const char *read_uncertain_form(const char **text, exact_number ends[2]) {
    rbl_numeral middle, units;
    ends[0].negative = take_sign(text);
    ends[0].nonfinite = 0;
    *text = rbl_scan_digits(*text, 10, &middle) + 1;
    const bool has_units = scan_integer(*text, &units) != NULL;
    *text = units.end;
    const bool is_unbounded = !has_units && take(text, "?");
    const bool only_up = take(text, "u"), only_down = !only_up && take(text, "d");
    *text = rbl_scan_exponent(*text, &middle);

    rbl_ratio radius, *size = &ends[0].size;
    rbl_ratio_of(&units, &radius);
    rbl_ratio_of(&middle, size);
    if (radius.is_cut || size->is_cut)
        return too_long;
    /* Count in half units. */
    rbl_natural_scale(&radius.numerator, 2, !has_units);
    rbl_natural_scale(&size->numerator, 2, 0);
    size->twos--;
    ends[1] = ends[0];
    for (int side = 0; side < 2; side++) {
        const bool down = side == 0;
        if (down ? only_up : only_down)
            continue;
        if (is_unbounded)
            set_infinite(&ends[side], down);
        else
            move_by(&ends[side], down, &radius.numerator);
    }
    return NULL;
}

/* An IEEE 1788 decoration describes the computation that gave the interval. It does not change the members, so it is
   only checked. */
static const char *skip_decoration(const char **text, bool is_bounded) {
    if (!take(text, "_"))
        return NULL;
    if (take(text, "com"))
        return is_bounded ? NULL : "an unbounded interval cannot have the decoration com";
    const bool is_known = take(text, "dac") || take(text, "def") || take(text, "trv");
    return is_known ? NULL : "a decoration is com, dac, def or trv";
}

/* The written ends are compared, since reversed ones such as [0.10000000000000000001, 0.1] can round into order. */
static bool are_reversed(const exact_number *lower, const exact_number *upper) {
    if (lower->negative != upper->negative)
        return upper->negative && (lower->size.numerator.length > 0 || upper->size.numerator.length > 0);
    if (lower->negative)
        return rbl_surely_exceeds(&upper->size, &lower->size);
    return rbl_surely_exceeds(&lower->size, &upper->size);
}

const char *rbl_read_interval(const char **text, bool binary32, double *lower, double *upper) {
    exact_number ends[2];
    const char *fault = take_after_spaces(text, "[") ? read_inf_sup(text, ends)
                        : is_uncertain_form(*text)   ? read_uncertain_form(text, ends)
                                                     : read_point(text, ends);
    if (fault)
        return fault;
    *lower = rounded(&ends[0], binary32, RBL_DOWN);
    *upper = rounded(&ends[1], binary32, RBL_UP);
    const bool is_bounded = ends[0].nonfinite == 0 && ends[1].nonfinite == 0;
    if (isnan(*lower) || isnan(*upper))
        return "an interval cannot have a NaN";
    if (*lower == INFINITY || *upper == -INFINITY)
        return "infinity is not a member of any interval";
    if (*lower > *upper || (is_bounded && are_reversed(&ends[0], &ends[1])))
        return "the lower end is above the upper end";
    return skip_decoration(text, is_bounded);
}
