/* Prints the result of a proof, as text or as JSON. Every bound is rounded outward. */
#include "cli/options.h"
#include "cli/output.h"
#include "cli/verify.h"
#include "io/number.h"

#include <math.h>
#include <stdio.h>

static const char *const route_keys[] = {"dense", "h-matrix", "cholesky", "inertia"};
static const char *const route_phrases[] = {"dense, since no sparse proof succeeded", "sparse, as an H-matrix",
                                            "sparse, by a shifted Cholesky factorization", "sparse, by inertia"};

static const char *format_end(char text[IO_NUMBER_SIZE], const verify_run *run, int side, double value) {
    const rbl_round direction = side ? RBL_UP : RBL_DOWN;
    if (run->digits)
        io_format_digits(text, value, (int)run->digits, direction);
    else
        io_format_number(text, value, direction);
    return text;
}

static const char *format_bound(char text[IO_NUMBER_SIZE], const verify_run *run, int side, int64_t place) {
    return format_end(text, run, side, io_get(&run->bounds[side], place));
}

static void print_figures(const verify_run *run) {
    for (int i = 0; i < VERIFY_MOST_FIGURES && run->figures[i].label; i++) {
        const verify_figure *figure = &run->figures[i];
        char lower[IO_NUMBER_SIZE], upper[IO_NUMBER_SIZE];
        format_end(lower, run, 0, figure->ends[0]);
        format_end(upper, run, 1, figure->ends[1]);
        const char *quote = isfinite(figure->ends[1]) ? "" : "\"";
        if (run->as_json)
            printf(",\n  \"%s\": [%s, %s%s%s]", figure->key, lower, quote, upper, quote);
        else
            printf("%s%s in [%s, %s]\n", i ? "" : "\n", figure->label, lower, upper);
    }
}

static void describe(const char *letter, const verify_operand *operand) {
    const io_matrix *m = &operand->lower;
    printf("%s: %s, %lld x %lld %s, ", letter, operand->name, (long long)operand->rows, (long long)operand->cols,
           io_is_complex(m->type) ? "complex" : "real");
    if (operand->inexact == 0)
        puts("exact in binary64");
    else
        printf("%s (%lld number%s %s)\n", cli_decimals_are_exact() ? "as written" : "as rounded to binary64",
               (long long)operand->inexact, operand->inexact == 1 ? "" : "s",
               cli_decimals_are_exact() ? "enclosed" : "changed");
}

/* Returns a hint if enclosing decimals seems to have cost digits, or else null. Point data gives more than 15 digits,
   and a well-conditioned problem loses less than one of them to the enclosures. */
static const char *hint(const verify_run *run) {
    const double enough_digits = 14;
    const bool is_enclosed = run->a.upper.data || run->b.upper.data;
    if (!is_enclosed || (run->report.verified && fmin(run->report.digits, run->report.entry_digits) >= enough_digits))
        return NULL;
    if (run->report.route != RBL_ROUTE_DENSE && run->report.verified)
        return "Enclosing the numbers as written costs digits, though fewer with --route dense; " CLI_DECIMAL_HINT;
    return "Enclosing the numbers as written costs digits; " CLI_DECIMAL_HINT;
}

/* Prints what is proved of an eigenvalue besides its bounds. */
static void print_kind(const verify_run *run, int64_t k) {
    const bool is_real = io_get(&run->bounds[0], 2 * k + 1) == 0 && io_get(&run->bounds[1], 2 * k + 1) == 0;
    fputs(is_real ? ", real and " : ", ", stdout);
    if (run->counts[k] == 1)
        fputs("simple", stdout);
    else
        printf("in a cluster of %lld", (long long)run->counts[k]);
}

static void print_entries(const verify_run *run) {
    const io_matrix *x = &run->bounds[0];
    const long long count = x->rows * x->cols, parts = io_parts(x->type);
    for (long long k = 0; k < count && k < run->shown; k++) {
        printf(x->cols == 1 ? "%s%s(%lld) in " : "%s%s(%lld,%lld) in ", k ? "" : "\n", run->command->letter,
               k % x->rows + 1, k / x->rows + 1);
        for (int part = 0; part < parts; part++) {
            char lower[IO_NUMBER_SIZE], upper[IO_NUMBER_SIZE];
            printf(part ? " + [%s, %s] i" : "[%s, %s]", format_bound(lower, run, 0, k * parts + part),
                   format_bound(upper, run, 1, k * parts + part));
        }
        if (run->counts)
            print_kind(run, k);
        putchar('\n');
    }
    if (count > run->shown && run->shown > 0)
        printf("and %lld more: see --show all, --json, or --lower and --upper\n", count - run->shown);
}

void verify_print_text(const verify_run *run) {
    const rbl_verify_report *report = &run->report;
    describe("A", &run->a);
    if (run->b.name)
        describe("B", &run->b);
    if (report->verified)
        printf("Verified: %s.\nProved digits: %.1f against the largest entry, %.1f in the worst entry.\n", run->claim,
               floor(10 * report->digits) / 10, floor(10 * report->entry_digits) / 10);
    else
        printf("Not verified: %s.\n", report->reason);
    if (report->verified && run->a.pattern.row_ptr)
        printf("Route: %s.\n", route_phrases[report->route]);
    if (hint(run))
        printf("%s.\n", hint(run));
    printf("%d stage%s, %.3g s on %s.\n", report->stages, report->stages == 1 ? "" : "s", report->seconds,
           run->device ? run->device : "the CPU");
    if (report->verified)
        print_entries(run);
    print_figures(run);
}

static json_t *operand_json(const verify_operand *operand) {
    if (!operand->name)
        return json_null();
    return json_pack("{so sI sI sI}", "name", cli_json_text(operand->name), "rows", (json_int_t)operand->rows, "cols",
                     (json_int_t)operand->cols, "inexact", (json_int_t)operand->inexact);
}

/* The bounds are printed by hand, since a JSON library would round them to nearest. A complex entry is a pair. */
static void print_json_bounds(const verify_run *run, int side) {
    const io_matrix *x = &run->bounds[side];
    const int parts = io_parts(x->type);
    printf(",\n  \"%s\": [", side ? "upper" : "lower");
    for (int64_t i = 0; i < x->rows; i++) {
        printf("%s\n    %s", i ? "," : "", run->command->is_list ? "" : "[");
        for (int64_t k = 0; k < x->cols * parts; k++) {
            const int64_t part = k % parts, place = (i + k / parts * x->rows) * parts + part;
            const char *quote = isfinite(io_get(x, place)) ? "" : "\"";
            char text[IO_NUMBER_SIZE];
            printf("%s%s%s%s%s%s", k ? ", " : "", parts == 2 && part == 0 ? "[" : "", quote,
                   format_bound(text, run, side, place), quote, part == 1 ? "]" : "");
        }
        fputs(run->command->is_list ? "" : "]", stdout);
    }
    fputs("\n  ]", stdout);
}

void verify_print_json(const verify_run *run) {
    const rbl_verify_report *report = &run->report;
    json_t *document = json_pack(
        "{sb ss? ss? ss? ss ss ss so so so so si ss sf}", "verified", report->verified, "claim",
        report->verified ? run->claim : NULL, "reason", report->verified ? NULL : report->reason, "hint", hint(run),
        "decimal", cli_decimals_are_exact() ? "exact" : "nearest", "type", cli_type_names[run->a.lower.type], "backend",
        cli_backend_names[run->device ? RBL_CUDA : RBL_CPU], "A", operand_json(&run->a), "B", operand_json(&run->b),
        "digits", cli_json_number(report->digits, RBL_DOWN), "entry_digits",
        cli_json_number(report->entry_digits, RBL_DOWN), "stages", report->stages, "route", route_keys[report->route],
        "seconds", report->seconds);
    fputs("{\n  ", stdout);
    json_dumpf(document, stdout, JSON_EMBED | JSON_REAL_PRECISION(6));
    json_decref(document);
    for (int side = 0; side < 2 && report->verified; side++)
        print_json_bounds(run, side);
    if (report->verified && run->counts) {
        fputs(",\n  \"counts\": [", stdout);
        for (int64_t i = 0; i < run->bounds[0].rows; i++)
            printf("%s%lld", i ? ", " : "", (long long)run->counts[i]);
        putchar(']');
    }
    print_figures(run);
    puts("\n}");
}
