/* roundblas gemm: reads two matrices and multiplies them in one rounding mode or all four. */
#include "cli/gemm.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"

#include <limits.h>
#include <math.h>
#include <string.h>

typedef struct {
    io_options reading;
    int backend, as_json;
    long long threads;
} settings;

static bool parse_check(const char *value, long long *check) {
    *check = GEMM_CHECK_AUTO;
    if (value && (strcmp(value, "all") == 0 || strcmp(value, "none") == 0)) {
        *check = *value == 'a' ? GEMM_CHECK_ALL : GEMM_CHECK_NONE;
        return true;
    }
    return cli_integer("--check, if not all or none,", value, 1, LLONG_MAX, check);
}

static bool parse(int argc, char **argv, gemm_run *run, settings *chosen) {
    static const char usage[] = "A B [OPTION...]\n\n"
                                "Multiplies A by B in all four rounding modes, and reports each product's time\n"
                                "and its errors against the exact one, which MPFR computes. The products rounded\n"
                                "down and up are bounds: the exact product lies between them in every entry.\n\n"
                                "  roundblas gemm randn:256 randn:256\n"
                                "  roundblas gemm A.csv B.csv --lower L.csv --upper U.csv\n\n"
                                "Options:";
    static char *round, *backend, *threads, *check, *output, *lower, *upper;
    int once = 0, mode = -1;
    const struct poptOption table[] = {
        {"round", 0, POPT_ARG_STRING, &round, 0, "multiply in this mode only", "nearest|zero|up|down"},
        {"once", 0, POPT_ARG_NONE, &once, 0, "compute the product exactly, and round only the final result", NULL},
        CLI_BACKEND_OPTION(&backend),
        CLI_THREADS_OPTION(&threads),
        {"check", 0, POPT_ARG_STRING, &check, 0,
         "compare this many entries with the exact product; default: all, or a sample of a large product",
         "all|none|N"},
        {"output", 'o', POPT_ARG_STRING, &output, 0,
         "write the product as .mtx, .npy or .csv; it is rounded to nearest unless --round is given", "FILE"},
        {"lower", 0, POPT_ARG_STRING, &lower, 0, "write lower bounds on the exact product; needs --upper", "FILE"},
        {"upper", 0, POPT_ARG_STRING, &upper, 0, "write upper bounds; needs --lower", "FILE"},
        {"json", 0, POPT_ARG_NONE, &chosen->as_json, 0, "print JSON", NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, cli_operand_options, 0, "A and B are " CLI_FILE_OR_GENERATOR_HELP ":", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    const char *names[2];
    if (!cli_parse(argc, argv, table, usage, 2, names) || !cli_choose("--round", round, cli_mode_names, &mode) ||
        !cli_choose("--backend", backend, cli_backend_names, &chosen->backend) ||
        !cli_threads(threads, &chosen->threads) || !parse_check(check, &run->check) ||
        !cli_reading_options(&chosen->reading))
        return false;
    run->operands[0].name = names[0];
    run->operands[1].name = names[1];
    run->once = once;
    run->output = output;
    run->lower = lower;
    run->upper = upper;
    run->count = mode < 0 ? 4 : 1;
    for (int i = 0; i < run->count; i++)
        run->results[i].mode = mode < 0 ? i : mode;
    return true;
}

static bool check_outputs(const gemm_run *run) {
    const char *const paths[] = {run->output, run->lower, run->upper};
    if (!run->lower != !run->upper || (run->lower && run->count != 4))
        return cli_fail("an enclosure takes both --lower and --upper, and no --round");
    return cli_check_outputs(paths, 3);
}

/* An infinity or a NaN is not a real number, so a product with one has no enclosure. */
static bool can_enclose(const gemm_run *run) {
    for (int i = 0; run->lower && i < 2; i++) {
        const io_matrix *x = &run->operands[i].matrix;
        for (int64_t place = 0, count = io_count(x); place < count; place++)
            if (!isfinite(io_get(x, place))) {
                const long long entry = place / io_parts(x->type);
                return cli_fail("%s: the entry in row %lld, column %lld is not finite, so there is no enclosure",
                                run->operands[i].name, entry % x->rows + 1, entry / x->rows + 1);
            }
    }
    return true;
}

static bool succeeded(rbl_handle h, rbl_status status) {
    cli_progress_end();
    if (status != RBL_OK)
        cli_error("%s", rbl_last_error(h));
    return status == RBL_OK;
}

static bool allocate_results(gemm_run *run) {
    const io_matrix *a = &run->operands[0].matrix, *b = &run->operands[1].matrix;
    if (a->cols != b->rows)
        return cli_fail("%s is %lld x %lld and %s is %lld x %lld: the columns of A must match the rows of B",
                        run->operands[0].name, (long long)a->rows, (long long)a->cols, run->operands[1].name,
                        (long long)b->rows, (long long)b->cols);
    size_t memory = io_machine_memory();
    double each = (double)a->rows * (double)b->cols * (double)io_element_size(a->type);
    double needed = (double)(io_bytes(a) + io_bytes(b)) * (run->is_widened ? 4 : 1) +
                    (run->count + (run->is_widened ? 5 : 0)) * each;
    if (needed > (double)memory)
        return cli_fail("the operands and the %lld x %lld product%s need %.3g GB, and memory holds %.3g GB",
                        (long long)a->rows, (long long)b->cols, run->count > 1 ? " in four modes" : "", needed / 1e9,
                        (double)memory / 1e9);
    for (int i = 0; i < run->count; i++) {
        io_report report;
        if (!io_allocate(&run->results[i].matrix, a->type, a->rows, b->cols, 0, &report))
            return cli_fail("%s", report.error);
    }
    return true;
}

rbl_status gemm_multiply(rbl_handle h, rbl_round mode, const io_matrix *a, const io_matrix *b, io_matrix *c) {
    const void *one = cli_constant(a->type, 1), *zero = cli_constant(a->type, 0);
    const rbl_status status = CLI_TYPED(a->type, gemm, h, mode, RBL_OP_N, RBL_OP_N, a->rows, b->cols, a->cols, one,
                                        a->data, io_leading(a), b->data, io_leading(b), zero, c->data, io_leading(c));
    return status == RBL_OK ? rbl_synchronize(h) : status;
}

static rbl_status upload(rbl_handle h, const io_matrix *host, bool copy, io_matrix *device) {
    *device = (io_matrix){host->type, host->rows, host->cols, NULL};
    rbl_status status = rbl_malloc(h, &device->data, io_bytes(host));
    if (status != RBL_OK || !copy || !device->data)
        return status;
    return rbl_set_matrix(h, host->rows, host->cols, (int64_t)io_element_size(host->type), host->data, host->rows,
                          device->data, host->rows);
}

/* The time leaves out copies, the loading of GPU kernels and the first touch of host pages. */
static rbl_status compute(gemm_run *run, gemm_result *result, const io_matrix *a, const io_matrix *b, io_matrix *c) {
    rbl_handle h = run->handle;
    rbl_round mode = result->mode | (run->once ? RBL_ONCE : 0);
    rbl_status status = RBL_OK;
    if (run->device)
        status = gemm_multiply(h, mode, a, b, c);
    else
        memset(c->data, 0xff, io_bytes(c));
    double start = cli_seconds();
    status = status == RBL_OK ? gemm_multiply(h, mode, a, b, c) : status;
    result->seconds = cli_seconds() - start;
    if (status != RBL_OK || !run->device || !c->data)
        return status;
    return rbl_get_matrix(h, c->rows, c->cols, (int64_t)io_element_size(c->type), c->data, c->rows, result->matrix.data,
                          c->rows);
}

static bool compute_all(gemm_run *run) {
    const double slow_product = 2e9; /* multiply-adds, from which the progress is shown at once */
    rbl_handle h = run->handle;
    const io_matrix *host[3] = {&run->operands[0].matrix, &run->operands[1].matrix, &run->results[0].matrix};
    io_matrix device[3] = {0};
    rbl_status status = RBL_OK;
    cli_progress_start("multiplying");
    for (int i = 0; run->device && i < 3 && status == RBL_OK; i++)
        status = upload(h, host[i], i < 2, &device[i]);
    for (int i = 0; i < run->count && status == RBL_OK; i++) {
        gemm_result *result = &run->results[i];
        if ((double)io_count(host[0]) * (double)host[1]->cols > slow_product)
            cli_progress_show((double)i / run->count);
        status = run->device ? compute(run, result, &device[0], &device[1], &device[2])
                             : compute(run, result, host[0], host[1], &result->matrix);
    }
    bool done = succeeded(h, status);
    for (int i = 0; i < 3; i++)
        rbl_free(h, device[i].data);
    return done;
}

static io_matrix *result_in(gemm_run *run, rbl_round mode) {
    for (int i = 0; i < run->count; i++)
        if (run->results[i].mode == mode)
            return &run->results[i].matrix;
    return NULL;
}

static bool read_operands(gemm_run *run, io_options options) {
    cli_operand *a = &run->operands[0], *b = &run->operands[1];
    const bool claims_bound = result_in(run, RBL_UP) || result_in(run, RBL_DOWN);
    if (!cli_read_operands(run->operands, 2, options, claims_bound && cli_decimals_are_exact()))
        return false;
    run->finite_inputs = gemm_is_finite(&a->matrix) && gemm_is_finite(&b->matrix);
    run->is_widened = run->finite_inputs && (a->other.data || b->other.data);
    for (int i = 0; i < 2 && !run->is_widened; i++)
        cli_note_rounding(&run->operands[i]);
    return true;
}

static bool write_outputs(const gemm_run *run) {
    const gemm_result *first = &run->results[0];
    const cli_output outputs[] = {{run->output, &first->matrix, gemm_is_bound(first->mode) ? first->mode : RBL_NEAREST},
                                  {run->lower, &run->results[RBL_DOWN].matrix, RBL_DOWN},
                                  {run->upper, &run->results[RBL_UP].matrix, RBL_UP}};
    return cli_write_outputs(outputs, 3);
}

static int execute(gemm_run *run, const settings *chosen) {
    if (!check_outputs(run) || !succeeded(NULL, rbl_create(&run->handle, chosen->backend)) ||
        !succeeded(run->handle, rbl_set_threads(run->handle, (int)chosen->threads)))
        return CLI_BAD_INPUT;
    if (rbl_get_device_name(run->handle, &run->device) != RBL_OK)
        run->device = NULL;
    if (!read_operands(run, chosen->reading) || !can_enclose(run) || !allocate_results(run) || !compute_all(run) ||
        (run->is_widened &&
         !gemm_widen(run->handle, run->operands, result_in(run, RBL_DOWN), result_in(run, RBL_UP))) ||
        !gemm_judge(run, (int)chosen->threads, chosen->reading.seed))
        return CLI_BAD_INPUT;

    const char *broken = gemm_broken_promise(run);
    if (broken)
        run->output = run->lower = run->upper = NULL; /* a file could be mistaken for a valid bound */
    if (!write_outputs(run))
        return CLI_BAD_INPUT;
    (chosen->as_json ? gemm_print_json : gemm_print_text)(run);
    if (broken)
        cli_error("a promise is broken, and nothing was written: %s", broken);
    return broken ? CLI_FAILED : CLI_DONE;
}

int cli_gemm(int argc, char **argv) {
    gemm_run run = {0};
    settings chosen = {.backend = RBL_AUTO};
    int status = parse(argc, argv, &run, &chosen) ? execute(&run, &chosen) : CLI_BAD_INPUT;
    for (int i = 0; i < 2; i++)
        cli_free_operand(&run.operands[i]);
    for (int i = 0; i < run.count; i++)
        io_free(&run.results[i].matrix);
    rbl_destroy(run.handle);
    return status;
}
