/* Writes a study's rows as CSV and JSON, with every digit, and prints a short table of them. */
#include "cli/output.h"
#include "cli/study.h"
#include "io/number.h"

#include <csv.h>
#include <math.h>
#include <roundblas/handle.h>
#include <string.h>

/* The prefix "file:" also keeps a spreadsheet from taking a file's name for a formula. */
const char *study_data_text(const study_plan *plan) {
    static char text[4096];
    const char *const *files = plan->files;
    if (plan->data == DATA_FILES)
        snprintf(text, sizeof text, "file:%s%s%s%s%s", files[0], files[1] ? " " : "", files[1] ? files[1] : "",
                 files[2] ? " " : "", files[2] ? files[2] : "");
    else if (plan->data == DATA_CONSTANT)
        io_format_number(stpcpy(text, "constant:"), plan->constant, RBL_NEAREST);
    else
        return plan->data == DATA_CONDITIONED ? "conditioned" : study_data_names[plan->data];
    return text;
}

static json_t *number(double value) {
    return isnan(value) ? json_null() : isinf(value) ? json_string(value > 0 ? "inf" : "-inf") : json_real(value);
}

/* Sums in a format are kept in that format, unless the user has chosen another. */
static json_t *accumulator_json(const study_plan *plan, const study_row *row) {
    if (plan->accumulator.name)
        return json_string(plan->accumulator.name);
    return plan->has_orders && row->type >= STUDY_FORMAT ? json_string(study_type_name(plan, row->type)) : json_null();
}

static json_t *row_json(const study_plan *plan, const study_row *row) {
    const rbl_verdict *verdict = &row->verdict;
    const bool once = study_is_once(row->mode), claims_bound = row->claims_bound;
    char result[IO_NUMBER_SIZE];
    snprintf(result, sizeof result, "%a", row->result);
    const struct {
        const char *name;
        json_t *value;
    } columns[] = {
        {"routine", json_string(plan->routine)},
        {"type", json_string(study_type_name(plan, row->type))},
        {"data", cli_json_text(study_data_text(plan))},
        {"n", json_integer(row->size)},
        {"rows", json_integer(row->rows)},
        {"cols", json_integer(row->cols)},
        {"target_condition", number(row->target_condition)},
        {"alpha", number(row->alpha)},
        {"seed", json_integer(row->seed)},
        {"order", row->backend == STUDY_OPENBLAS ? json_null() : json_string(study_order_name(plan, row->order))},
        {"round", json_string(study_mode_names[row->mode - once * STUDY_ONCE])},
        {"once", json_boolean(once)},
        {"entries", json_integer(verdict->entries)},
        {"sampled", json_boolean(row->sampled)},
        {"result", isnan(row->result) ? json_null() : json_string(result)},
        {"min_ulps", number(verdict->min_ulps)},
        {"max_ulps", number(verdict->max_ulps)},
        {"mean_ulps", number(verdict->mean_ulps)},
        {"relative_error", number(verdict->relative_error)},
        {"backward_error", number(verdict->backward_error)},
        {"condition", number(verdict->condition)},
        {"missed_zeros", json_integer(verdict->missed_zeros)},
        {"false_bounds", claims_bound ? json_integer(verdict->not_bounds) : json_null()},
        {"width", number(row->width)},
        {"relative_width", number(row->relative_width)},
        {"a_priori_width", number(row->a_priori_width)},
        {"depth", json_integer(row->depth)},
        {"bound", number(row->bound)},
        {"sqrt_n_estimate", number(row->estimate)},
        {"version", json_string(rbl_version())},
        {"backend", json_string(study_backend_names[row->backend])},
        {"device", cli_json_text(row->device)},
        /* New columns go last, so that a script which counts them reads older and newer rows alike. */
        {"accumulator", accumulator_json(plan, row)},
        {"fused", json_boolean(!plan->unfused || row->order >= ORDER_TENSOR_CORE)},
        {"random_bits", row->mode == STUDY_STOCHASTIC ? json_integer(plan->random_bits) : json_null()},
        {"bias", number(verdict->bias)},
        {"probabilistic_bound", number(row->probabilistic_bound)},
        {"lambda", number(row->lambda)},
        {"max_abs_ulps", number(study_largest_ulps(verdict))},
        {"block", STUDY_BLOCKED_ORDERS >> row->order & 1 ? json_integer(plan->block) : json_null()},
    };
    json_t *object = json_object();
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        json_object_set_new(object, columns[i].name, columns[i].value);
    return object;
}

static void write_cell(FILE *file, const json_t *value) {
    char text[IO_NUMBER_SIZE];
    const char *string = json_string_value(value);
    if (string && strpbrk(string, ",;\"\t\r\n"))
        csv_fwrite(file, string, strlen(string));
    else if (string)
        fputs(string, file);
    else if (json_is_real(value))
        fwrite(text, 1, (size_t)io_format_number(text, json_real_value(value), RBL_NEAREST), file);
    else if (!json_is_null(value))
        json_dumpf(value, file, JSON_ENCODE_ANY);
}

void study_write_csv(FILE *file, const study_plan *plan, const study_row *row, bool is_first) {
    json_t *object = row_json(plan, row);
    for (int line = !is_first; line < 2; line++)
        for (void *column = json_object_iter(object); column;) {
            if (line == 0)
                fputs(json_object_iter_key(column), file);
            else
                write_cell(file, json_object_iter_value(column));
            column = json_object_iter_next(object, column);
            fputc(column ? ',' : '\n', file);
        }
    json_decref(object);
}

void study_write_json(FILE *file, const study_plan *plan, const study_row *row, bool is_first) {
    json_t *object = row_json(plan, row);
    fputs(is_first ? "[\n" : ",\n", file);
    json_dumpf(object, file, 0);
    json_decref(object);
}

static bool same_series(const study_row *a, const study_row *b) {
    return a->type == b->type && a->backend == b->backend && a->order == b->order && a->mode == b->mode &&
           !islessgreater(a->alpha, b->alpha);
}

static void print_figure(double value) {
    char text[IO_NUMBER_SIZE] = "-";
    if (!isnan(value))
        io_format_digits(text, value == 0 ? 0 : value, 3, RBL_UP);
    printf("%11s", text);
}

/* Prints the series that rows[first] belongs to: its largest errors over the seeds, at the last point that it
   reached. */
static void print_series(const study_plan *plan, const study_row *rows, int64_t first, int64_t count, int label_width) {
    double worst[4] = {0};
    const study_row *last = &rows[first];
    for (const study_row *row = last; row < rows + count; row++) {
        if (!same_series(row, last))
            continue;
        const double values[] = {study_largest_ulps(&row->verdict), row->verdict.relative_error,
                                 row->verdict.backward_error, row->relative_width};
        for (int i = 0; i < 4; i++)
            worst[i] = row->seed == plan->first_seed ? values[i] : fmax(worst[i], values[i]);
        last = row;
    }
    char label[STUDY_LABEL_SIZE];
    study_label(label, plan, last);
    printf("%-*s%10lld", label_width + (strstr(label, "α") != NULL), label, (long long)last->size);
    const double figures[] = {worst[0], worst[1], worst[2], last->bound, worst[3]};
    for (int i = 0; i < 5; i++)
        print_figure(figures[i]);
    putchar('\n');
}

void study_print_table(const study_plan *plan, const char *title, const study_row *rows, int64_t count) {
    int label_width = 8;
    int64_t sampled = 0, missed = 0;
    for (const study_row *row = rows; row < rows + count; row++) {
        char label[STUDY_LABEL_SIZE];
        study_label(label, plan, row);
        label_width = (int)strlen(label) > label_width ? (int)strlen(label) : label_width;
        sampled += row->sampled;
        missed += row->verdict.missed_zeros > 0;
    }
    printf("%s\n%lld run%s. The largest errors at the last %s, over %lld seed%s:\n\n", title, (long long)count,
           count == 1 ? "" : "s", plan->conditions.count > 1 ? "condition number" : "size", (long long)plan->seeds,
           plan->seeds == 1 ? "" : "s");
    printf("%-*s%10s%11s%11s%11s%11s%11s\n", label_width, "", "n", "ulps", "relative", "backward", "its bound",
           "rel. width");
    for (int64_t i = 0; i < count; i++)
        if (rows[i].seed == plan->first_seed && rows[i].size == rows->size &&
            !islessgreater(rows[i].target_condition, rows->target_condition))
            print_series(plan, rows, i, count, label_width);
    if (sampled)
        printf("\n%lld runs were judged on a sample of entries; --sample all takes every one\n", (long long)sampled);
    if (missed)
        printf("\nIn %lld runs, ulps and relative errors leave out exact zeros that were computed as nonzero\n",
               (long long)missed);
}
