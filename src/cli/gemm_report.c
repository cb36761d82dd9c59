/* Prints the findings of roundblas gemm, as a table or as JSON. Widths and errors are rounded outward. */
#include "cli/gemm.h"
#include "cli/options.h"
#include "cli/output.h"
#include "io/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { DIGEST_SIZE = 17, SHOWN_DIGITS = 3 };

/* FNV-1a over the numbers as little-endian binary64, by columns, with every NaN made the same. */
static const char *digest(char text[DIGEST_SIZE], const io_matrix *matrix) {
    uint64_t hash = 0xcbf29ce484222325;
    for (int64_t place = 0, count = io_count(matrix); place < count; place++) {
        double value = io_get(matrix, place);
        uint64_t bits = 0x7ff8000000000000;
        if (!isnan(value))
            memcpy(&bits, &value, sizeof bits);
        for (int shift = 0; shift < 64; shift += 8)
            hash = (hash ^ (bits >> shift & 0xff)) * 0x100000001b3;
    }
    snprintf(text, DIGEST_SIZE, "%016" PRIx64, hash);
    return text;
}

static double gigaflops(const gemm_run *run, const gemm_result *result) {
    const io_matrix *a = &run->operands[0].matrix;
    double operations = 2.0 * (double)io_count(a) * io_parts(a->type) * (double)result->matrix.cols;
    return result->seconds > 0 ? operations / result->seconds / 1e9 : 0;
}

static const char *shown(char text[IO_NUMBER_SIZE], double value, rbl_round direction) {
    io_format_digits(text, value, SHOWN_DIGITS, direction);
    return text;
}

static void print_heading(const gemm_run *run) {
    const io_matrix *a = &run->operands[0].matrix, *b = &run->operands[1].matrix;
    printf("%sgemm%s, %lld x %lld times %lld x %lld, on ", cli_type_names[a->type], run->once ? " rounded once" : "",
           (long long)a->rows, (long long)a->cols, (long long)b->rows, (long long)b->cols);
    const char *isa = "";
    int threads = 0;
    rbl_get_isa(run->handle, &isa);
    rbl_get_threads(run->handle, &threads);
    if (run->device)
        printf("the GPU (%s)\n\n", run->device);
    else
        printf("the CPU (%s, %d thread%s)\n\n", isa, threads, threads == 1 ? "" : "s");
}

static void print_modes(const gemm_run *run) {
    bool checked = run->check != GEMM_CHECK_NONE;
    printf("%-8s%11s%10s  %-16s%s\n", "round", "time (ms)", "GFLOP/s", "digest",
           checked ? "  error in ulps: least   greatest  mean size" : "");
    for (int i = 0; i < run->count; i++) {
        const gemm_result *result = &run->results[i];
        const rbl_verdict *verdict = &run->verdicts[i];
        char hash[DIGEST_SIZE], least[IO_NUMBER_SIZE], greatest[IO_NUMBER_SIZE];
        printf("%-8s%11.3f%10.1f  %s", cli_mode_names[result->mode], 1e3 * result->seconds, gigaflops(run, result),
               digest(hash, &result->matrix));
        if (checked)
            printf("%22s%11s%11.3g", shown(least, verdict->min_ulps, RBL_DOWN),
                   shown(greatest, verdict->max_ulps, RBL_UP), verdict->mean_ulps);
        putchar('\n');
    }
    putchar('\n');
}

static void print_check(const gemm_run *run) {
    static const char *const claims[] = {[RBL_NEAREST] = "within the error limit",
                                         [RBL_TOWARD_ZERO] = "within the error limit",
                                         [RBL_UP] = "exact <= up",
                                         [RBL_DOWN] = "down <= exact"};
    const io_matrix *c = &run->results[0].matrix;
    long long entries = c->rows * c->cols, checked = run->verdicts[0].entries;
    const char *claim = run->count == 4 ? "down <= exact <= up" : claims[run->results[0].mode];
    if (!run->finite_inputs)
        claim = "errors measured";
    printf("MPFR: %s in ", gemm_broken_promise(run) ? "A PROMISE IS BROKEN" : claim);
    if (checked == entries)
        printf("all %lld entries\n", entries);
    else
        printf("a sample of %lld of the %lld entries (--check all takes every one)\n", checked, entries);
    long long missed = 0;
    for (int i = 0; i < run->count; i++)
        missed = run->verdicts[i].missed_zeros > missed ? run->verdicts[i].missed_zeros : missed;
    if (missed > 0)
        printf("The ulps leave out exact zeros that were computed as nonzero: at most %lld in a mode\n", missed);
}

static bool is_for_rounded_operands(const gemm_run *run) {
    return !run->is_widened && run->operands[0].rounded + run->operands[1].rounded > 0;
}

#define WIDENING_HINT "Enclosing the numbers as written widens the bounds; " CLI_DECIMAL_HINT

static void print_enclosed(const gemm_run *run) {
    const long long count = run->operands[0].rounded + run->operands[1].rounded;
    printf("Bounds are for A and B as written, with %lld number%s enclosed. %s for A and B as rounded to binary%d\n",
           count, count == 1 ? "" : "s", run->count == 4 ? "Nearest, zero and the errors are" : "The errors are",
           io_is_single(run->operands[0].matrix.type) ? 32 : 64);
    puts(WIDENING_HINT);
}

void gemm_print_text(const gemm_run *run) {
    print_heading(run);
    print_modes(run);
    if (run->count == 4) {
        char width[IO_NUMBER_SIZE], relative[IO_NUMBER_SIZE];
        printf("Width: up - down is at most %s, or %s of the largest entry; it is 0 in %lld of %lld numbers\n",
               shown(width, run->width, RBL_UP), shown(relative, run->relative_width, RBL_UP),
               (long long)run->zero_widths, (long long)io_count(&run->results[0].matrix));
    }
    if (run->check != GEMM_CHECK_NONE)
        print_check(run);
    if (run->is_widened)
        print_enclosed(run);
    if (run->output)
        printf("Wrote %s (--round %s)\n", run->output, cli_mode_names[run->results[0].mode]);
    if (run->lower)
        printf("Wrote an enclosure: %s <= A B <= %s%s\n", run->lower, run->upper,
               is_for_rounded_operands(run) ? ", for A and B as rounded" : "");
}

static json_t *path_json(const char *path) {
    return path ? cli_json_text(path) : json_null();
}

static json_t *operand_json(const cli_operand *operand) {
    return json_pack("{so sI sI sI}", "name", cli_json_text(operand->name), "rows", (json_int_t)operand->matrix.rows,
                     "cols", (json_int_t)operand->matrix.cols, "rounded", (json_int_t)operand->rounded);
}

json_t *gemm_verdict_json(const rbl_verdict *verdict) {
    return json_pack("{sI so so so sI sI sI sI sI sI}", "entries", (json_int_t)verdict->entries, "min_ulps",
                     cli_json_number(verdict->min_ulps, RBL_DOWN), "max_ulps",
                     cli_json_number(verdict->max_ulps, RBL_UP), "mean_ulps",
                     cli_json_number(verdict->mean_ulps, RBL_NEAREST), "missed_zeros",
                     (json_int_t)verdict->missed_zeros, "below", (json_int_t)verdict->below, "above",
                     (json_int_t)verdict->above, "correctly_rounded", (json_int_t)verdict->correctly_rounded,
                     "not_bounds", (json_int_t)verdict->not_bounds, "beyond_limit", (json_int_t)verdict->beyond_limit);
}

void gemm_print_json(const gemm_run *run) {
    json_t *results = json_array(), *width = json_null();
    for (int i = 0; i < run->count; i++) {
        const gemm_result *result = &run->results[i];
        char hash[DIGEST_SIZE];
        json_array_append_new(
            results, json_pack("{ss sf sf ss so}", "round", cli_mode_names[result->mode], "seconds", result->seconds,
                               "gflops", gigaflops(run, result), "digest", digest(hash, &result->matrix), "check",
                               run->check == GEMM_CHECK_NONE ? json_null() : gemm_verdict_json(&run->verdicts[i])));
    }
    if (run->count == 4)
        width = json_pack("{so so sI}", "max", cli_json_number(run->width, RBL_UP), "relative",
                          cli_json_number(run->relative_width, RBL_UP), "zero", (json_int_t)run->zero_widths);
    const char *device = run->device;
    if (!device)
        rbl_get_isa(run->handle, &device);
    cli_print_json(json_pack("{ss ss sb ss so so so sb so so so so so ss ss? ss?}", "version", rbl_version(), "type",
                             cli_type_names[run->operands[0].matrix.type], "once", run->once, "backend",
                             run->device ? "cuda" : "cpu", "device", cli_json_text(device), "a",
                             operand_json(&run->operands[0]), "b", operand_json(&run->operands[1]), "finite_inputs",
                             run->finite_inputs, "results", results, "width", width, "output", path_json(run->output),
                             "lower", path_json(run->lower), "upper", path_json(run->upper), "decimal",
                             cli_decimals_are_exact() ? "exact" : "nearest", "hint",
                             run->is_widened ? WIDENING_HINT : NULL, "broken_promise", gemm_broken_promise(run)));
}
