/* libFuzzer's entry. Any text is refused with a message, or gives numbers and intervals that agree with one another,
   with the C library's correctly rounded strtod, and with their own printed forms. */
#undef NDEBUG
#include <assert.h>
#include <fenv.h>
#include <math.h>
#include <roundblas/handle.h>
#include <roundblas/text.h>
#include <stdlib.h>
#include <string.h>

static void check_against_strtod(const char *text, int c_mode, double ours) {
    char *end;
    fesetround(c_mode);
    const double theirs = strtod(text, &end);
    fesetround(FE_TONEAREST);
    assert(*end || (isnan(ours) ? isnan(theirs) : ours == theirs && signbit(ours) == signbit(theirs)));
}

static void check_number(const char *text) {
    double down, nearest, up, lower, upper;
    if (rbl_dfrom_text(RBL_NEAREST, text, NULL, &nearest) != RBL_OK) {
        assert(isnan(nearest) && strstr(rbl_last_error(NULL), "rbl_dfrom_text: "));
        return;
    }
    assert(rbl_dfrom_text(RBL_DOWN, text, NULL, &down) == RBL_OK && rbl_dfrom_text(RBL_UP, text, NULL, &up) == RBL_OK);
    check_against_strtod(text, FE_TONEAREST, nearest);
    check_against_strtod(text, FE_DOWNWARD, down);
    check_against_strtod(text, FE_UPWARD, up);
    assert(isnan(nearest) || (nextafter(down, up) == up && (nearest == down || nearest == up)));
    if (rbl_dfrom_text_interval(text, NULL, &lower, &upper) == RBL_OK)
        assert(lower == down && upper == up);
}

/* Printing rounds outward, so what is read back holds the interval. */
static void check_printing(rbl_notation notation, int digits, double lower, double upper) {
    char text[RBL_TEXT_SIZE];
    double outer_lower, outer_upper;
    assert(rbl_dto_text_interval(notation, digits, lower, upper, text, sizeof text) == RBL_OK);
    assert(rbl_dfrom_text_interval(text, NULL, &outer_lower, &outer_upper) == RBL_OK);
    assert(outer_lower <= lower && upper <= outer_upper);
    assert(notation == RBL_DECIMAL || digits > 0 || (outer_lower == lower && upper == outer_upper));
}

static void check_interval(const char *text, int digits) {
    const char *end;
    double lower, upper;
    float coarse_lower, coarse_upper;
    if (rbl_dfrom_text_interval(text, &end, &lower, &upper) != RBL_OK) {
        assert(isnan(lower) && isnan(upper) && end == text);
        return;
    }
    assert(lower <= upper && end > text && end <= text + strlen(text));
    /* The least enclosure in binary32 is that of the least enclosure in binary64. */
    assert(rbl_sfrom_text_interval(text, &end, &coarse_lower, &coarse_upper) == RBL_OK);
    assert(coarse_lower <= lower && nextafterf(coarse_lower, INFINITY) > lower);
    assert(coarse_upper >= upper && nextafterf(coarse_upper, -INFINITY) < upper);
    check_printing(RBL_DECIMAL, digits, lower, upper);
    check_printing(RBL_HEXADECIMAL, digits, lower, upper);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    check_number(text);
    check_interval(text, (int)(size % 21));
    free(text);
    return 0;
}
