/* The parameters of real cards. docs/tensor-cores.md names their sources, and says how each was checked. */
#include "arith/formats/rounder.h"
#include "runtime/error.h"

#include <roundblas/tensor_core.h>
#include <string.h>

static const struct {
    const char *name;
    int block; /* for 16-bit inputs; it is half as long for tf32 */
    int alignment_bits;
    int floor, binary16_floor; /* for a binary32 and for a binary16 accumulator */
    bool has_only_binary16;
} cards[] = {
    {"volta", 4, 23, -131, -19, true}, /* no product of binary16 numbers comes near the first floor */
    {"ampere", 8, 24, -132, -20, false},  {"ada", 8, 24, -132, -20, false},
    {"hopper", 16, 25, -133, -21, false}, {"blackwell", 16, 25, -133, -21, false},
};

static bool is_named(const rbl_float_format *format, const char *name) {
    return rbl_same_format(*format, rbl_format_named(name));
}

rbl_status rbl_tensor_core_of(const char *card, const rbl_float_format *input, const rbl_float_format *accumulator,
                              rbl_tensor_core *model) {
    const char *missing = !card ? "card" : !input ? "input" : !accumulator ? "accumulator" : "model";
    if (!card || !input || !accumulator || !model)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "rbl_tensor_core_of: %s is null", missing);
    size_t at = 0;
    while (at < sizeof cards / sizeof *cards && strcmp(cards[at].name, card) != 0)
        at++;
    if (at == sizeof cards / sizeof *cards)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT,
                                "the card must be volta (for a V100), ampere (A100), ada (L40S), hopper (H100, H200) "
                                "or blackwell (B200), not '%.40s'",
                                card);
    const bool is_binary16 = is_named(input, "binary16"), is_tf32 = is_named(input, "tf32");
    if (!is_binary16 && (cards[at].has_only_binary16 || !(is_tf32 || is_named(input, "bfloat16"))))
        return rbl_private_fail(NULL, RBL_NOT_SUPPORTED, "the model of %s multiplies only binary16%s", card,
                                cards[at].has_only_binary16 ? "" : ", bfloat16 and tf32");
    const bool is_narrow = is_binary16 && is_named(accumulator, "binary16");
    if (!is_narrow && !is_named(accumulator, "binary32"))
        return rbl_private_fail(NULL, RBL_NOT_SUPPORTED,
                                "a card accumulates in binary32, or in binary16 if it multiplies binary16");
    *model = (rbl_tensor_core){*input,
                               *accumulator,
                               is_tf32 ? cards[at].block / 2 : cards[at].block,
                               cards[at].alignment_bits,
                               is_narrow ? cards[at].binary16_floor : cards[at].floor,
                               is_narrow ? RBL_NEAREST : RBL_TOWARD_ZERO};
    return RBL_OK;
}
