/* roundblas study: runs a sweep, writes each row as it is finished, and draws the figures. */
#include "cli/study.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "io/replace.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SERIES = 64 };

typedef struct {
    study_request request;
    FILE *csv;
    char partial[PATH_MAX + 16]; /* the file that takes the rows while older outputs must stay, or empty */
    study_row *rows;
    int64_t count;
    int panel_count;
    study_panel panels[MAX_SERIES];
    char error[STUDY_ERROR_SIZE]; /* why take_row failed, or empty */
} session;

static volatile sig_atomic_t interruption;

static void interrupt(int signal_number) {
    interruption = signal_number;
}

static bool keep_errors(session *s, const study_row *row) {
    study_panel wanted = {.rows = row->rows, .cols = row->cols, .parts = row->parts}, *panel = s->panels;
    study_label(wanted.label, &s->request.plan, row);
    while (panel < s->panels + s->panel_count && strcmp(panel->label, wanted.label) != 0)
        panel++;
    if (panel == s->panels + MAX_SERIES)
        return true; /* drawing will refuse so many */
    if (panel == s->panels + s->panel_count)
        s->panels[s->panel_count++] = wanted;
    if (panel->results > 0 && !s->request.histogram)
        return true;
    const size_t numbers = (size_t)(row->rows * row->cols * row->parts);
    double *ulps = realloc(panel->ulps, (size_t)(panel->results + 1) * numbers * sizeof *ulps);
    if (!ulps)
        return study_fail(s->error, "no memory to keep the errors");
    memcpy(ulps + (size_t)panel->results++ * numbers, row->verdict.ulps, numbers * sizeof *ulps);
    panel->ulps = ulps;
    return true;
}

static bool csv_is_printed(const study_request *request) {
    return request->csv && strcmp(request->csv, "-") == 0;
}

static bool has_contents(const char *path) {
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

/* Rows are written as they come, so that they can be watched and survive an interrupt. But until the study is complete,
   they must not replace an older study's rows or stand beside its figures. If there are such files, the rows go to
   FILE.partial first. */
static FILE *open_csv(session *s) {
    const study_request *request = &s->request;
    if (csv_is_printed(request))
        return stdout;
    struct stat status;
    char resolved[PATH_MAX];
    const bool is_stream =
        stat(request->csv, &status) == 0 &&
        (!S_ISREG(status.st_mode) || !realpath(request->csv, resolved) || io_is_same_file(request->csv, "/dev/stdout"));
    if (is_stream || !(has_contents(request->csv) || has_contents(request->plot) || has_contents(request->histogram) ||
                       has_contents(request->heat_map)))
        return fopen(request->csv, "we");
    snprintf(s->partial, sizeof s->partial, "%s.partial", request->csv);
    return fopen(s->partial, "w+e");
}

static bool stage_partial_csv(const session *s, io_report *report) {
    const int staged = io_stage(s->request.csv, report);
    const bool copied = staged >= 0 && io_copy(staged, fileno(s->csv));
    if (staged >= 0 && !copied)
        snprintf(report->error, sizeof report->error, "%.500s: cannot write: %s", s->request.csv, strerror(errno));
    return copied;
}

static bool commit_outputs(session *s, char *error) {
    io_report report;
    if ((*s->partial && !stage_partial_csv(s, &report)) || !io_commit(&report))
        return study_fail(error, "%s", report.error);
    if (*s->partial)
        unlink(s->partial);
    *s->partial = '\0';
    return true;
}

/* The file is opened with the first row, so a study that cannot start leaves nothing behind. */
static bool write_row(session *s, const study_row *row) {
    const study_request *request = &s->request;
    if (request->csv && !s->csv)
        s->csv = open_csv(s);
    if (s->csv)
        study_write_csv(s->csv, &request->plan, row, s->count == 0);
    if (request->csv && (!s->csv || fflush(s->csv) != 0))
        return study_fail(s->error, "%s: cannot write: %s", request->csv, strerror(errno));
    if (request->as_json) {
        study_write_json(stdout, &request->plan, row, s->count == 0);
        fflush(stdout);
    }
    return true;
}

static bool take_row(void *context, const study_row *row) {
    session *s = context;
    if ((s->count & (s->count - 1)) == 0) {
        study_row *rows = realloc(s->rows, (size_t)(2 * s->count + 1) * sizeof *rows);
        if (!rows)
            return study_fail(s->error, "no memory to keep the rows");
        s->rows = rows;
    }
    if (!write_row(s, row))
        return false;
    s->rows[s->count++] = *row;
    return !row->verdict.ulps || keep_errors(s, row);
}

static bool go_on(void *context, double fraction_done) {
    (void)context;
    cli_progress(fraction_done);
    return !interruption;
}

static void note_reading(void *context, const char *file, const io_report *report) {
    (void)context;
    if (*report->note)
        cli_note("%s: %s", file, report->note);
    if (report->rounded > 0)
        cli_note("%s: rounding to the type changed %lld of its numbers; the study is of the rounded ones", file,
                 (long long)report->rounded);
}

static bool check_paths(const study_request *request, char *error) {
    const char *const *files = request->plan.files;
    const char *const paths[] = {request->plot, request->histogram, request->heat_map, request->csv,
                                 files[0],      files[1],           files[2]};
    struct stat input;
    for (int i = 0; i < request->plan.file_count; i++) {
        char file[PATH_MAX];
        io_split_operand(files[i], file);
        if (strcmp(file, "-") == 0 || (stat(file, &input) == 0 && S_ISFIFO(input.st_mode)))
            return study_fail(error, "%s: a study reads its files more than once, so they cannot be pipes", files[i]);
    }
    io_report report;
    if (!csv_is_printed(request) && has_contents(request->csv) && !io_check_destination(request->csv, &report))
        return study_fail(error, "%s", report.error);
    if (!study_check_outputs(paths, 4, 7, error))
        return false;
    for (int i = 0; i < 3; i++)
        if (paths[i] && !study_check_figure(paths[i], error))
            return false;
    return !(request->as_json && csv_is_printed(request)) ||
           study_fail(error, "--json and --csv - both need standard output");
}

static void describe(char *text, size_t size, const study_plan *plan) {
    char length[48] = "", blocks[48] = "";
    if (plan->orders & STUDY_BLOCKED_ORDERS)
        snprintf(blocks, sizeof blocks, ", blocks of %lld", (long long)plan->block);
    if (plan->conditions.count > 1 && plan->sizes.count == 1)
        snprintf(length, sizeof length, ", n = %.0f", plan->sizes.at[0]);
    else if (plan->data == DATA_CONDITIONED && plan->conditions.count == 1)
        snprintf(length, sizeof length, ", condition %g", plan->conditions.at[0]);
    const bool has_one_type = !(plan->types & (plan->types - 1));
    /* A reader would otherwise take the sums for the textbook's loop, whose errors are far larger. */
    const bool is_our_order = plan->has_orders && plan->orders == 1U << ORDER_OURS && plan->modes & ~STUDY_ONCE_MODES &&
                              !(plan->backends >> STUDY_OPENBLAS & 1);
    const study_order order = __builtin_ctz(plan->orders);
    const bool names_order = plan->orders == 1U << order && study_is_textbook(order);
    snprintf(text, size, "%s%s%s%s%s%s%s%s, %s%s%s%s", names_order ? study_order_names[order] : "",
             names_order ? " " : "", plan->routine, has_one_type ? ", " : "",
             has_one_type ? study_type_title(plan, __builtin_ctz(plan->types)) : "",
             plan->accumulator.name ? " summed in " : "", plan->accumulator.name ? plan->accumulator.name : "",
             plan->unfused ? ", unfused" : "", study_data_text(plan),
             plan->data == DATA_FILES || plan->data == DATA_CONSTANT ? "" : " data", length,
             is_our_order ? ", roundblas's order" : blocks);
}

static bool draw(const session *s, const char *description, char *error) {
    const study_request *request = &s->request;
    bool sampled = false;
    for (const study_row *row = s->rows; row < s->rows + s->count; row++)
        sampled |= row->sampled;
    char whole[600], last_point[700];
    snprintf(whole, sizeof whole, "%s%s", description, sampled ? ", large results sampled" : "");
    snprintf(last_point, sizeof last_point, strstr(description, ", n = ") ? "%s" : "%s, n = %lld", whole,
             (long long)s->rows[s->count - 1].size);
    const char *title = request->title ? request->title : whole,
               *panel_title = request->title ? request->title : last_point;
    const study_figure plot = {request->plot, title, request->one_column},
                       histogram = {request->histogram, panel_title, request->one_column},
                       heat_map = {request->heat_map, panel_title, request->one_column};
    return (!plot.path || study_draw_curves(&plot, request->chart, &request->plan, s->rows, s->count, error)) &&
           (!histogram.path || study_draw_histograms(&histogram, s->panels, s->panel_count, error)) &&
           (!heat_map.path || study_draw_heat_maps(&heat_map, s->panels, s->panel_count, error));
}

static int conclude(const session *s) {
    int64_t broken = 0, infinite = 0, beyond = 0;
    for (const study_row *row = s->rows; row < s->rows + s->count; row++) {
        broken += row->breaks_promise;
        if (isinf(row->verdict.backward_error))
            infinite++;
        else
            beyond += row->verdict.backward_error > row->bound;
    }
    if (infinite)
        cli_note("%lld run%s overflowed or gave a NaN, which counts as an infinite error", (long long)infinite,
                 infinite == 1 ? "" : "s");
    if (beyond)
        cli_note("%lld run%s exceeded the worst-case bound, which assumes that nothing overflows or underflows",
                 (long long)beyond, beyond == 1 ? "" : "s");
    if (broken)
        cli_error("a promise is broken in %lld runs", (long long)broken);
    return broken ? CLI_FAILED : CLI_DONE;
}

static int execute(session *s) {
    study_request *request = &s->request;
    const study_observer observer = {s, take_row, go_on, note_reading};
    char error[STUDY_ERROR_SIZE], description[500];
    if (!check_paths(request, error) || !study_complete_plan(&request->plan, &observer, error))
        return cli_error("%s", error);
    /* The first signal lets the trial finish, and a second ends the program at once. */
    const struct sigaction action = {.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    cli_progress_start("studying");
    const bool done = study_run(&request->plan, &observer, error);
    cli_progress_end();
    if (request->as_json && s->count > 0)
        puts("\n]");
    if (!done || *s->error)
        return cli_error("%s", done ? s->error : error);
    describe(description, sizeof description, &request->plan);
    if (!request->as_json && !csv_is_printed(request))
        study_print_table(&request->plan, description, s->rows, s->count);
    if (interruption) {
        cli_note("interrupted; the %lld finished rows are kept, and nothing was drawn", (long long)s->count);
        return 128 + interruption;
    }
    const int status = conclude(s);
    return s->count == 0 || (draw(s, description, error) && commit_outputs(s, error)) ? status : cli_error("%s", error);
}

int cli_study(int argc, char **argv) {
    static session s;
    int status = study_parse(argc, argv, &s.request) ? execute(&s) : CLI_BAD_INPUT;
    io_discard();
    if (*s.partial && s.count > 0)
        cli_note("the older outputs are unchanged, and the new rows are in %s", s.partial);
    if (s.csv && s.csv != stdout && fclose(s.csv) != 0 && status == CLI_DONE)
        status = cli_error("%s: cannot write: %s", s.request.csv, strerror(errno));
    for (int i = 0; i < s.panel_count; i++)
        free(s.panels[i].ulps);
    free(s.rows);
    return status;
}
