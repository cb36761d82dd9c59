/* The options and the steps that roundblas solve, eig and svd have in common. */
#include "cli/verify.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "io/replace.h"
#include "study/figures.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BY_DEFAULT = 20 };

typedef struct {
    io_options reading;
    int backend;
    long long threads;
} settings;

static bool parse(int argc, char **argv, verify_run *run, settings *chosen) {
    static char *lower, *upper, *digits, *show, *backend, *threads, *plot, *route;
    static const char *const routes[] = {"auto", "sparse", "dense", NULL};
    struct poptOption plotting[] = {
        {"plot", 0, POPT_ARG_STRING, &plot, 0, "draw the bounds in the complex plane, as .svg, .pdf or .png", "FILE"},
        POPT_TABLEEND};
    struct poptOption routing[] = {
        {"route", 0, POPT_ARG_STRING, &route, 0,
         "prove with a sparse or a dense A; default: sparse for a large Matrix Market coordinate file",
         "auto|sparse|dense"},
        POPT_TABLEEND};
    const struct poptOption table[] = {
        {"lower", 0, POPT_ARG_STRING, &lower, 0, "write the lower bounds as .mtx, .npy or .csv", "FILE"},
        {"upper", 0, POPT_ARG_STRING, &upper, 0, "write the upper bounds", "FILE"},
        {"digits", 0, POPT_ARG_STRING, &digits, 0,
         "print N significant digits, rounded outward; default: enough to read back exactly", "N"},
        {"show", 0, POPT_ARG_STRING, &show, 0, "print this many entries; default: 20", "all|N"},
        CLI_BACKEND_OPTION(&backend),
        CLI_THREADS_OPTION(&threads),
        {"json", 0, POPT_ARG_NONE, &run->as_json, 0, "print JSON, with every entry", NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, run->command->offers_plot ? plotting : plotting + 1, 0, NULL, NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, run->command->takes_sparse ? routing : routing + 1, 0, NULL, NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, cli_operand_options, 0, "Operands are " CLI_FILE_OR_GENERATOR_HELP ":", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    const char *names[2] = {NULL, NULL};
    if (!cli_parse_some(argc, argv, table, run->command->usage, 1, run->command->most_operands, names))
        return false;
    const bool shows_all = show && strcmp(show, "all") == 0;
    run->shown = shows_all ? LLONG_MAX : SHOWN_BY_DEFAULT;
    run->a.name = names[0];
    run->b.name = names[1];
    run->paths[0] = lower;
    run->paths[1] = upper;
    run->paths[2] = plot;
    if (!cli_integer("--digits", digits, 1, 17, &run->digits) ||
        !cli_integer("--show, if not all,", shows_all ? NULL : show, 0, LLONG_MAX, &run->shown) ||
        !cli_choose("--route", route, routes, &run->route) ||
        !cli_choose("--backend", backend, cli_backend_names, &chosen->backend) ||
        !cli_threads(threads, &chosen->threads) || !cli_reading_options(&chosen->reading))
        return false;
    if (threads) /* this takes effect, since LAPACK is not loaded yet */
        setenv("OPENBLAS_NUM_THREADS", threads, true);
    return chosen->reading.precision != IO_BINARY32 || cli_fail("--type must be d or z for a verified result");
}

/* The operands are on the host, so RBL_AUTO would never choose the GPU. */
static bool open_backend(verify_run *run, const settings *chosen) {
    if (chosen->backend != RBL_CPU && rbl_create(&run->handle, RBL_CUDA) == RBL_OK)
        rbl_get_device_name(run->handle, &run->device);
    else if (chosen->backend == RBL_CUDA || rbl_create(&run->handle, RBL_CPU) != RBL_OK)
        return cli_fail("%s", rbl_last_error(NULL));
    rbl_set_threads(run->handle, (int)chosen->threads);
    return true;
}

bool verify_allocate_bounds(verify_run *run, rbl_type type, int64_t rows, int64_t cols) {
    io_report report;
    for (int side = 0; side < 2; side++)
        if (!io_allocate(&run->bounds[side], type, rows, cols, 0, &report))
            return cli_fail("%s", report.error);
    return true;
}

/* The system would kill the process before any allocation failed, so a problem that cannot fit is refused first. */
static bool fits_memory(const verify_run *run) {
    const int least_copies = 5; /* of A, that a dense proof holds at once */
    const double needed = least_copies * (double)io_bytes(&run->a.lower), memory = (double)io_machine_memory();
    return run->device || needed <= memory ||
           cli_fail("verifying %s needs at least %.3g GB, and memory holds %.3g GB", run->a.name, needed / 1e9,
                    memory / 1e9);
}

static bool check_plot(const verify_run *run) {
    const char *const paths[] = {run->paths[2], run->paths[0], run->paths[1], run->a.name, run->b.name};
    char error[STUDY_ERROR_SIZE];
    return !paths[0] || (study_check_outputs(paths, 1, 5, error) && study_check_figure(paths[0], error)) ||
           cli_fail("%s", error);
}

/* The figure is only staged here, so that it is committed together with the bounds. */
static bool stage_plot(const verify_run *run) {
    const io_matrix *lower = &run->bounds[0];
    const study_enclosures list = {lower->data, run->bounds[1].data, run->counts, lower->rows, io_parts(lower->type)};
    char title[512], error[STUDY_ERROR_SIZE];
    snprintf(title, sizeof title, "Proved enclosures of the eigenvalues of %s%s%s", run->a.name,
             run->b.name ? " and " : "", run->b.name ? run->b.name : "");
    if (study_draw_enclosures(run->paths[2], title, &list, error))
        return true;
    io_discard();
    return cli_fail("%s; no file was changed", error);
}

static bool write_bounds(const verify_run *run) {
    if (run->paths[2] && !stage_plot(run))
        return false;
    const cli_output outputs[] = {{run->paths[0], &run->bounds[0], RBL_DOWN}, {run->paths[1], &run->bounds[1], RBL_UP}};
    return cli_write_outputs(outputs, 2);
}

static int execute(verify_run *run, const settings *chosen) {
    if (!cli_check_outputs(run->paths, 2) || !check_plot(run) || !open_backend(run, chosen) ||
        !verify_read_operands(run, chosen->reading))
        return CLI_BAD_INPUT;
    const verify_operand *a = &run->a;
    if (a->rows != a->cols && !run->command->takes_rectangles)
        return cli_error("%s is %lld x %lld, but A must be square", run->a.name, (long long)a->rows,
                         (long long)a->cols);
    if (!fits_memory(run) || !run->command->compute(run))
        return CLI_BAD_INPUT;
    if (run->status != RBL_OK && run->status != RBL_NOT_VERIFIED)
        return cli_error("%s", run->report.reason);
    if (run->status == RBL_OK && !write_bounds(run))
        return CLI_BAD_INPUT;
    (run->as_json ? verify_print_json : verify_print_text)(run);
    if (run->status != RBL_OK && (run->paths[0] || run->paths[1] || run->paths[2]))
        cli_note("no bounds were written");
    return run->status == RBL_OK ? CLI_DONE : CLI_FAILED;
}

int verify_main(const verify_command *command, int argc, char **argv) {
    verify_run run = {.command = command, .claim = command->claim, .report = {.size = sizeof run.report}};
    settings chosen = {.backend = RBL_AUTO};
    const int status = parse(argc, argv, &run, &chosen) ? execute(&run, &chosen) : CLI_BAD_INPUT;
    io_matrix *const matrices[] = {&run.a.lower, &run.a.upper, &run.b.lower, &run.b.upper, run.bounds, run.bounds + 1};
    for (size_t i = 0; i < sizeof matrices / sizeof matrices[0]; i++)
        io_free(matrices[i]);
    io_free_pattern(&run.a.pattern);
    free(run.counts);
    rbl_destroy(run.handle);
    return status;
}
