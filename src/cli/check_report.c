/* Prints the findings of roundblas check, as text or as JSON. */
#include "cli/check.h"
#include "cli/options.h"
#include "cli/output.h"
#include "io/number.h"

const char *const check_mode_names[] = {"nearest", "zero", "up", "down", "away", "odd", NULL};

static const char *name_of(rbl_round mode) {
    return check_mode_names[mode - (mode > RBL_STOCHASTIC)];
}

bool check_is_sampled(const check_run *c) {
    return c->verdict.entries < c->operands[2].matrix.rows * c->operands[2].matrix.cols;
}

bool check_has_failed(const check_run *c) {
    const rbl_verdict *v = &c->verdict;
    return v->not_bounds > 0 || c->unproved > 0 ||
           (c->formats.tensor_core.name ? c->unlike_model > 0 : v->beyond_limit > 0 || v->unordered > 0) ||
           (c->once && v->correctly_rounded < v->numbers);
}

static void print_figure(const char *before, double value, rbl_round direction) {
    char text[IO_NUMBER_SIZE];
    io_format_digits(text, value, 3, direction);
    printf("%s%s", before, text);
}

void check_print_text(const check_run *c) {
    const rbl_verdict *v = &c->verdict;
    const io_matrix *product = &c->operands[2].matrix;
    const long long numbers = v->numbers;
    const char *format = c->formats.result.name, *model = c->formats.tensor_core.name;
    printf("%sgemm%s%s, judged in %s %lld entries%s\n\n", format ? "" : cli_type_names[product->type],
           format ? " in " : "", format ? format : "", check_is_sampled(c) ? "a sample of" : "all",
           (long long)v->entries, check_is_sampled(c) ? " (--sample all takes every one)" : "");
    print_figure("Error in ulps:      ", v->min_ulps, RBL_DOWN);
    print_figure(" to ", v->max_ulps, RBL_UP);
    printf(", mean size %.3g", v->mean_ulps);
    if (v->min_ulps != 0 || v->max_ulps != 0)
        printf(", worst in row %lld, column %lld", (long long)v->worst_row + 1, (long long)v->worst_col + 1);
    print_figure("\nRelative error:     ", v->relative_error, RBL_UP);
    print_figure("\nBackward error:     ", v->backward_error, RBL_UP);
    print_figure("\nCondition number:   ", v->condition, RBL_UP);
    printf("\nBias:               %.3g", v->bias);
    printf("\nCorrectly rounded:  %lld of %lld numbers (%s)\n", (long long)v->correctly_rounded, numbers,
           name_of(v->mode));
    if (v->missed_zeros)
        printf("Exact zeros computed as nonzero, and left out of the first two lines: %lld\n",
               (long long)v->missed_zeros);
    if (v->unordered)
        printf("NaN on one side only: %lld\n", (long long)v->unordered);
    if (model && c->unlike_model)
        printf("\nC is NOT what the model of %s gives: %lld of %lld entries differ\n", model,
               (long long)c->unlike_model, (long long)io_count(product));
    else if (model)
        printf("\nC is what the model of %s gives, in every entry\n", model);
    else if (v->beyond_limit)
        printf("\nC is NOT a product in this type: %lld of %lld numbers are past the worst case of any order of "
               "summation\n",
               (long long)v->beyond_limit, numbers);
    if (v->beyond_limit && !format && !c->operands[2].stored_bits && !io_is_single(product->type))
        puts("Text must have every digit, and needs --type s if it was saved from binary32 numbers");
    const bool is_rounded = c->operands[0].rounded + c->operands[1].rounded + c->operands[2].rounded > 0;
    const char *side = c->mode == RBL_UP ? "an upper" : "a lower";
    if (gemm_is_bound(c->mode) && v->not_bounds)
        printf("\nC is NOT %s bound: %lld of %lld numbers are on the wrong side%s\n", side, (long long)v->not_bounds,
               numbers, is_rounded ? ", once the files are rounded to this type" : "");
    else if (c->unproved)
        printf("\nC is NOT proved to be %s bound for the files as written: %lld numbers are too close to tell\n%s\n",
               side, (long long)c->unproved, CLI_DECIMAL_HINT);
    else if (gemm_is_bound(c->mode))
        printf("\nC is %s bound%s\n", side, check_is_sampled(c) ? " in the sample" : "");
    if (c->once)
        printf("\nC is %sthe exact product rounded once%s\n", v->correctly_rounded < numbers ? "NOT " : "",
               check_is_sampled(c) ? " in the sample" : "");
}

void check_print_json(const check_run *c) {
    const rbl_verdict *v = &c->verdict;
    json_t *document = json_pack(
        "{ss ss ss? sb sb so so so sI sI}", "version", rbl_version(), "type",
        cli_type_names[c->operands[2].matrix.type], "round", c->mode < 0 ? NULL : name_of(c->mode), "once", c->once,
        "sampled", check_is_sampled(c), "relative_error", cli_json_number(v->relative_error, RBL_UP), "backward_error",
        cli_json_number(v->backward_error, RBL_UP), "condition", cli_json_number(v->condition, RBL_UP), "worst_row",
        (json_int_t)v->worst_row + 1, "worst_col", (json_int_t)v->worst_col + 1);
    json_object_update_new(document, gemm_verdict_json(v));
    json_object_set_new(document, "is_bound",
                        gemm_is_bound(c->mode) ? json_boolean(v->not_bounds == 0 && c->unproved == 0) : json_null());
    json_object_set_new(document, "unproved", json_integer(c->unproved));
    json_object_update_new(document,
                           json_pack("{so ss? ss? so}", "bias", cli_json_number(v->bias, RBL_NEAREST), "format",
                                     c->formats.result.name, "tensor_core", c->formats.tensor_core.name, "unlike_model",
                                     c->formats.tensor_core.name ? json_integer(c->unlike_model) : json_null()));
    json_object_set_new(document, "passed", json_boolean(!check_has_failed(c)));
    cli_print_json(document);
}
