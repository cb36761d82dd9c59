/* roundblas check: judges a product that another library computed. */
#include "cli/check.h"
#include "cli/cli.h"
#include "cli/formats.h"
#include "cli/gemm.h"
#include "cli/options.h"
#include "cli/output.h"
#include "io/number.h"
#include "io/replace.h"
#include "study/figures.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool parse(int argc, char **argv, check_run *c) {
    static const char usage[] = "gemm A B C [OPTION...]\n\n"
                                "Compares C, which another library computed as A times B, with the exact product,\n"
                                "and reports its errors. The status is 1 if an error is larger than any order of\n"
                                "summation could explain, or if C fails a test that an option asks for.\n\n"
                                "  roundblas check gemm A.npy B.npy C.npy\n"
                                "  roundblas check gemm A.npy B.npy C.npy --round up\n\n"
                                "Options:";
    static char *round, *sample, *threads, *format, *accumulator, *tensor_core;
    const struct poptOption table[] = {
        {"round", 0, POPT_ARG_STRING, &round, 0,
         "nearest|zero|up|down|away|odd: the mode that C was computed in; with up or down, C must be a bound", "MODE"},
        {"once", 0, POPT_ARG_NONE, &c->once, 0, "C must be the exact product, rounded once in that mode", NULL},
        {"format", 0, POPT_ARG_STRING, &format, 0,
         "the format of C, or with --tensor-core that of A and B: " CLI_FORMAT_HELP, "FORMAT"},
        {"tensor-core", 0, POPT_ARG_STRING, &tensor_core, 0,
         "C must have the very bits that this tensor core gives: " CLI_CARD_HELP, "MODEL"},
        {"accumulator", 0, POPT_ARG_STRING, &accumulator, 0,
         "the format of the tensor core's sums, and so of C; default: binary32", "FORMAT"},
        {"sample", 0, POPT_ARG_STRING, &sample, 0,
         "compare this many entries; default: all with --round, --once or --heatmap, "
         "and otherwise as many as take a few seconds",
         "N|all"},
        CLI_THREADS_OPTION(&threads),
        {"histogram", 0, POPT_ARG_STRING, &c->histogram, 0,
         "draw a histogram of the errors, as .svg, .pdf, .png or gnuplot source (.gp)", "FILE"},
        {"heatmap", 0, POPT_ARG_STRING, &c->heat_map, 0, "draw a map of each entry's error", "FILE"},
        CLI_TITLE_OPTION(&c->title),
        CLI_ONE_COLUMN_OPTION(&c->one_column),
        {"json", 0, POPT_ARG_NONE, &c->as_json, 0, "print JSON", NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, cli_operand_options, 0, "A, B and C are " CLI_FILE_HELP ":", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    const char *words[4];
    int routine;
    if (!cli_parse(argc, argv, table, usage, 4, words) ||
        !cli_choose("the routine", words[0], (const char *const[]){"gemm", NULL}, &routine) ||
        !cli_choose("--round", round, check_mode_names, &c->mode) ||
        !cli_format("--format", format, &c->formats.format) ||
        !cli_format("--accumulator", accumulator, &c->formats.accumulator) ||
        (tensor_core && !cli_tensor_core(tensor_core, &c->formats.tensor_core)) || !cli_threads(threads, &c->threads) ||
        !cli_reading_options(&c->reading))
        return false;
    if (accumulator && !tensor_core)
        return cli_fail("--accumulator needs --tensor-core; --format gives the format of C");
    c->mode += c->mode >= RBL_STOCHASTIC;
    for (int i = 0; i < 3; i++)
        c->operands[i].name = words[i + 1];
    const bool all = sample ? strcmp(sample, "all") == 0 : round || c->once || c->heat_map;
    c->sample = all ? GEMM_CHECK_ALL : GEMM_CHECK_AUTO;
    return all || cli_integer("--sample, if not all,", sample, 1, LLONG_MAX, &c->sample);
}

static bool fits_binary32(const cli_operand *operand) {
    const io_matrix *x = &operand->matrix;
    for (int64_t place = 0, count = io_count(x); place < count; place++)
        if (io_round_double(io_get(x, place), (io_target){true, RBL_NEAREST}).side != 0)
            return false;
    return operand->rounded == 0;
}

/* Ulps, correct rounding and the worst-case error all depend on the format, so C must be judged in the format that its
   file stores. */
static bool take_format_of_product(check_run *c) {
    cli_operand *product = &c->operands[2];
    if (product->stored_bits && product->rounded > 0)
        return cli_fail("%s holds binary64 numbers, which --type would change before they were judged", product->name);
    if (c->reading.precision != IO_AS_STORED)
        return true;
    for (int i = 0; i < 3 && product->stored_bits == 32; i++) {
        cli_operand *operand = &c->operands[i];
        if (!fits_binary32(operand))
            return cli_fail("%s is binary32, but %s has numbers that binary32 does not hold; pass --type s to round "
                            "them, or --type d to judge by the standard of binary64",
                            product->name, operand->name);
        if (!cli_convert_operand(operand, io_type(true, io_is_complex(operand->matrix.type))))
            return false;
    }
    return true;
}

static bool read_operands(check_run *c) {
    if (!cli_read_operands(c->operands, 3, c->reading, gemm_is_bound(c->mode) && cli_decimals_are_exact()) ||
        !take_format_of_product(c) ||
        !check_settle_formats(&c->formats, c->operands, c->reading.precision == IO_AS_STORED))
        return false;
    for (int i = 0; i < 3; i++)
        if (!c->operands[i].other.data || c->operands[i].overflowed > 0)
            cli_note_rounding(&c->operands[i]);
    return true;
}

/* Counts the numbers of C, as written, that fall short of the bound. */
static int64_t count_short_of(const cli_operand *product, const io_matrix *bound, rbl_round mode) {
    const io_matrix *other = product->other.data ? &product->other : &product->matrix;
    const double sign = mode == RBL_UP ? 1 : -1;
    int64_t count = 0;
    for (int64_t place = 0; place < io_count(bound); place++) {
        const double needed = sign * io_get(bound, place);
        count += !(sign * io_get(&product->matrix, place) >= needed && sign * io_get(other, place) >= needed);
    }
    return count;
}

/* The reference judges C against the operands as rounded. To be a bound for the operands as written, C must also reach
   the bound that roundblas gemm would give for those. */
static bool judge_as_written(check_run *c) {
    const cli_operand *a = &c->operands[0], *b = &c->operands[1], *product = &c->operands[2];
    if (!a->other.data && !b->other.data && !product->other.data)
        return true;
    if (!gemm_is_finite(&a->matrix) || !gemm_is_finite(&b->matrix))
        return cli_fail("A or B has an entry that is not finite in this type, so its product cannot be enclosed; %s",
                        CLI_DECIMAL_HINT);
    io_matrix bound;
    io_report report;
    if (!io_allocate(&bound, a->matrix.type, a->matrix.rows, b->matrix.cols, 0, &report))
        return cli_fail("%s", report.error);
    rbl_handle h = NULL;
    bool done = rbl_create(&h, RBL_CPU) == RBL_OK && rbl_set_threads(h, (int)c->threads) == RBL_OK &&
                gemm_multiply(h, c->mode | RBL_ONCE, &a->matrix, &b->matrix, &bound) == RBL_OK;
    if (!done)
        cli_error("%s", rbl_last_error(h));
    done = done && gemm_widen(h, c->operands, c->mode == RBL_DOWN ? &bound : NULL, c->mode == RBL_UP ? &bound : NULL);
    c->unproved = count_short_of(product, &bound, c->mode);
    io_free(&bound);
    rbl_destroy(h);
    return done;
}

static bool prepare(check_run *c, char *error) {
    const io_matrix *a = &c->operands[0].matrix, *b = &c->operands[1].matrix, *product = &c->operands[2].matrix;
    if (a->cols != b->rows || product->rows != a->rows || product->cols != b->cols)
        return study_fail(error, "A is %lld x %lld, B is %lld x %lld and C is %lld x %lld, so C cannot be A B",
                          (long long)a->rows, (long long)a->cols, (long long)b->rows, (long long)b->cols,
                          (long long)product->rows, (long long)product->cols);
    io_report report;
    if ((c->histogram || c->heat_map) &&
        !io_allocate(&c->errors, io_type(false, io_is_complex(a->type)), a->rows, b->cols, 0, &report))
        return study_fail(error, "%s", report.error);
    for (int64_t place = 0; place < io_count(&c->errors); place++)
        io_set(&c->errors, place, NAN);
    c->verdict = (rbl_verdict){sizeof c->verdict, c->mode < 0 ? RBL_NEAREST : c->mode,
                               product->data,     io_leading(product),
                               .zeros_apart = 1,  .ulps = c->errors.data};
    return true;
}

static int execute(check_run *c) {
    char error[STUDY_ERROR_SIZE];
    const char *const paths[] = {c->histogram, c->heat_map, c->operands[0].name, c->operands[1].name,
                                 c->operands[2].name};
    if (!study_check_outputs(paths, 2, 5, error) || (c->histogram && !study_check_figure(c->histogram, error)) ||
        (c->heat_map && !study_check_figure(c->heat_map, error)))
        return cli_error("%s", error);
    if (!read_operands(c))
        return CLI_BAD_INPUT;
    if (!prepare(c, error))
        return cli_error("%s", error);
    const rbl_float_format *format = c->formats.result.name ? &c->formats.result.format : NULL;
    if (!check_against_model(&c->formats, c->operands, (int)c->threads, &c->unlike_model) ||
        !gemm_compare(&c->operands[0].matrix, &c->operands[1].matrix, format, c->sample, (int)c->threads,
                      c->reading.seed, 1, &c->verdict) ||
        !judge_as_written(c))
        return CLI_BAD_INPUT;
    (c->as_json ? check_print_json : check_print_text)(c);
    const study_panel panel = {"", c->errors.rows, c->errors.cols, 1, io_parts(c->errors.type), c->errors.data};
    char name[PATH_MAX + 16];
    snprintf(name, sizeof name, "%s%s", c->operands[2].name, check_is_sampled(c) ? ", sampled" : "");
    const char *title = c->title ? c->title : name;
    const study_figure histogram = {c->histogram, title, c->one_column}, heat_map = {c->heat_map, title, c->one_column};
    if ((c->histogram && !study_draw_histograms(&histogram, &panel, 1, error)) ||
        (c->heat_map && !study_draw_heat_maps(&heat_map, &panel, 1, error)))
        return cli_error("%s", error);
    io_report report;
    if (!io_commit(&report))
        return cli_error("%s", report.error);
    return check_has_failed(c) ? CLI_FAILED : CLI_DONE;
}

int cli_check(int argc, char **argv) {
    check_run c = {.mode = -1};
    const int status = parse(argc, argv, &c) ? execute(&c) : CLI_BAD_INPUT;
    io_discard();
    for (int i = 0; i < 3; i++)
        cli_free_operand(&c.operands[i]);
    io_free(&c.errors);
    free(c.histogram);
    free(c.heat_map);
    free(c.title);
    return status;
}
