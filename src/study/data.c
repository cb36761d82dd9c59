/* Makes a trial's operands. They depend only on the plan and the seed, and have the same bits on every machine. */
#include "arith/formats/exact.h"
#include "arith/formats/random.h"
#include "study/trial.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static double in_type(rbl_type type, double x) {
    return io_is_single(type) ? (float)x : x;
}

static void dimensions(const study_trial *trial, int64_t *m, int64_t *n, int64_t *k) {
    const study_family family = trial->routine->family;
    const int64_t outer = trial->plan->outer ? trial->plan->outer : trial->size;
    const bool from_files = trial->plan->data == DATA_FILES && !trial->plan->outer;
    *m = *n = *k = trial->size;
    if (family == FAMILY_GEMV || family == FAMILY_GEMM || family == FAMILY_RANK_K)
        *m = from_files ? trial->files[0].rows : outer;
    if (family == FAMILY_GEMM || family == FAMILY_RANK_K)
        *n = from_files && family == FAMILY_GEMM ? trial->files[1].cols : *m;
    if (from_files && trial->routine->level == 3 && (family == FAMILY_SQUARE || family == FAMILY_SOLVE))
        *n = trial->files[1].cols;
}

void study_shape(const study_trial *trial, const char *name, int64_t *rows, int64_t *cols) {
    int64_t m, n, k;
    dimensions(trial, &m, &n, &k);
    const bool like_a = *name == 'A' || (*name == 'B' && trial->routine->family == FAMILY_RANK_K &&
                                         !study_has_parameter(trial->routine, "transb"));
    const bool is_vector = *name >= 'a';
    *rows = like_a ? m : k;
    *cols = is_vector ? 1 : like_a ? k : n;
}

/* If the type is a format, rounds the data to nearest in it, and returns false on overflow. The input of a cast is left
   alone, since its rounding is what the study measures. */
static bool round_to_type(const study_plan *plan, const study_routine *routine, int type, io_matrix *x,
                          int64_t *changed) {
    if (type < STUDY_FORMAT || routine->is_cast)
        return true;
    const rbl_rounder nearest = rbl_rounder_of(study_formats_of(plan, type).data, RBL_NEAREST, false, 0);
    for (int64_t place = 0; place < io_count(x); place++) {
        const double given = io_get(x, place), rounded = exact_fma(&nearest, given, 1, -0.0, 0);
        if (!isnan(given) && given != rounded && !isfinite(rounded))
            return false;
        *changed += islessgreater(given, rounded);
        io_set(x, place, rounded);
    }
    return true;
}

bool study_read_files(const study_plan *plan, const study_routine *routine, int own_type,
                      const study_observer *observer, io_matrix *files, char *error) {
    const rbl_type type = routine->type;
    for (int i = 0; i < plan->file_count; i++) {
        io_report report;
        io_options options = plan->reading[i];
        options.precision = io_is_single(type) ? IO_BINARY32 : IO_BINARY64;
        options.generate_complex = io_is_complex(type);
        options.stream = (uint64_t)i;
        if (!io_read(plan->files[i], &options, &files[i], &report))
            return study_fail(error, "%s", report.error);
        if (io_is_complex(files[i].type) && !io_is_complex(type))
            return study_fail(error, "%s is complex; use type c or z", plan->files[i]);
        io_report conversion;
        int64_t changed = 0;
        if (!io_convert(&files[i], type, 0, &conversion))
            return study_fail(error, "%s", conversion.error);
        if (!round_to_type(plan, routine, own_type, &files[i], &changed))
            return study_fail(error, "%s overflows in type %s", plan->files[i], study_type_name(plan, own_type));
        report.rounded = rbl_max(report.rounded, changed);
        if (observer)
            observer->note(observer->context, plan->files[i], &report);
    }
    return true;
}

static void copy_entry(io_matrix *to, int64_t at, const io_matrix *from, int64_t source) {
    const size_t size = io_element_size(to->type);
    memcpy((char *)to->data + (size_t)at * size, (const char *)from->data + (size_t)source * size, size);
}

/* Fills one operand. From a file, a matrix takes the leading block and a vector the first entries in column order. */
static bool draw(const study_trial *trial, const char *name, int number, io_matrix *operand, char *error) {
    static const char *const generators[] = {
        [DATA_UNIFORM] = "uniform", [DATA_NORMAL] = "randn", [DATA_WIDE] = "wide", [DATA_CONDITIONED] = "randn"};
    const study_plan *plan = trial->plan;
    const rbl_type type = trial->routine->type;
    int64_t rows, cols;
    study_shape(trial, name, &rows, &cols);
    io_report report;
    if (plan->data != DATA_CONSTANT && plan->data != DATA_FILES) {
        const io_options options = {io_is_single(type) ? IO_BINARY32 : IO_BINARY64, .seed = (uint64_t)trial->seed,
                                    .stream = (uint64_t)number, .generate_complex = io_is_complex(type)};
        char generator[64];
        snprintf(generator, sizeof generator, "%s:%" PRId64 "x%" PRId64, generators[plan->data], rows, cols);
        return io_read(generator, &options, operand, &report) || study_fail(error, "%s", report.error);
    }
    if (!io_allocate(operand, type, rows, cols, 0, &report))
        return study_fail(error, "%s", report.error);
    for (int64_t place = 0; plan->data == DATA_CONSTANT && place < io_count(operand); place++)
        io_set(operand, place, in_type(type, plan->constant));
    for (int64_t at = 0; plan->data == DATA_FILES && at < rows * cols; at++)
        copy_entry(operand, at, &trial->files[number], at % rows + at / rows * trial->files[number].rows);
    return true;
}

/* An operand seen as lines of `size` terms each. */
typedef struct {
    io_matrix *matrix;
    int64_t lines, line_stride, term_stride;
} term_lines;

static int64_t place_of(const term_lines *x, int64_t line, int64_t term) {
    return (line * x->line_stride + term * x->term_stride) * io_parts(x->matrix->type);
}

static void swap_terms(const term_lines *x, int64_t first, int64_t second) {
    for (int64_t line = 0; line < x->lines; line++)
        for (int part = 0; part < io_parts(x->matrix->type); part++) {
            const int64_t p = place_of(x, line, first) + part, q = place_of(x, line, second) + part;
            const double kept = io_get(x->matrix, p);
            io_set(x->matrix, p, io_get(x->matrix, q));
            io_set(x->matrix, q, kept);
        }
}

/* Makes terms `pairs` to 2 pairs - 1 copies of the first ones, times a sign. */
static void repeat_terms(const term_lines *x, int64_t pairs, double sign) {
    for (int64_t line = 0; line < x->lines; line++)
        for (int64_t term = 0; term < pairs; term++)
            for (int part = 0; part < io_parts(x->matrix->type); part++)
                io_set(x->matrix, place_of(x, line, pairs + term) + part,
                       sign * io_get(x->matrix, place_of(x, line, term) + part));
}

/* Gives the sums the trial's condition number. All terms but two or three cancel in pairs, so the exact sum is that of
   those few. They are scaled to give the condition number, and differ so much in size that their sum is seldom a
   floating-point number. Then all terms are shuffled. For the routine sum, `left` has no lines. */
static void set_condition(const study_trial *trial, const term_lines *left, const term_lines *right) {
    const rbl_type type = right->matrix->type;
    const int parts = io_parts(type);
    const int64_t pairs = trial->size / 2 - 1;
    repeat_terms(left, pairs, 1);
    repeat_terms(right, pairs, -1);
    for (int64_t line = 0; line < right->lines; line++) {
        double magnitude = 0;
        for (int64_t term = 0; term < pairs; term++)
            for (int part = 0; part < parts; part++) {
                const double a = left->lines ? io_get(left->matrix, place_of(left, 0, term) + part) : part == 0;
                magnitude += 2 * fabs(a * io_get(right->matrix, place_of(right, line, term) + part));
            }
        double size = magnitude / (trial->condition - 1);
        for (int64_t term = 2 * pairs; term < trial->size; term++, size *= 0x1.6a09e667f3bcdp-13)
            for (int part = 0; part < parts; part++)
                io_set(right->matrix, place_of(right, line, term) + part, in_type(type, size));
    }
    for (int64_t line = 0; line < left->lines; line++)
        for (int64_t term = 2 * pairs; term < trial->size; term++)
            for (int part = 0; part < parts; part++)
                io_set(left->matrix, place_of(left, line, term) + part, part == 0);
    for (int64_t term = trial->size - 1; term > 0; term--) {
        const uint64_t bits = philox((uint64_t)trial->seed, (uint64_t)term, UINT64_MAX).words[0];
        const int64_t other = (int64_t)(bits % (uint64_t)(term + 1));
        swap_terms(left, term, other);
        swap_terms(right, term, other);
    }
}

/* The condition number of a random triangle grows exponentially, and its solutions soon overflow, so the diagonal is
   made dominant. */
static void strengthen_diagonal(io_matrix *a) {
    for (int64_t i = 0; i < a->rows; i++) {
        const int64_t place = i * (a->rows + 1) * io_parts(a->type);
        io_set(a, place, in_type(a->type, (double)a->rows + fabs(io_get(a, place))));
    }
}

/* Moves a full matrix into band storage, or its lower triangle into packed storage. */
static bool compress(io_matrix *a, const rbl_description *call, bool packed, bool has_upper, char *error) {
    const int64_t n = a->rows, below = packed ? n : call->kl, above = has_upper ? call->ku : 0;
    io_matrix stored;
    io_report report;
    if (!io_allocate(&stored, a->type, packed ? n : below + above + 1, n, 0, &report))
        return study_fail(error, "%s", report.error);
    for (int64_t j = 0, next = 0; j < n; j++)
        for (int64_t i = rbl_max(0, j - above); i < rbl_min(n, j + below + 1); i++)
            copy_entry(&stored, packed ? next++ : above + i - j + j * stored.rows, a, i + j * n);
    io_free(a);
    *a = stored;
    return true;
}

static void describe_operand(rbl_description *call, const char *name, const io_matrix *operand) {
    static const char letters[] = "ABCxyz";
    const void **const arrays[] = {&call->A, &call->B, &call->C, &call->x, &call->y, &call->z};
    *arrays[strchr(letters, *name) - letters] = operand->data;
    if (*name == 'A' || *name == 'B')
        *(*name == 'A' ? &call->lda : &call->ldb) = operand->rows;
}

bool study_make_trial(study_trial *trial, char *error) {
    const study_routine *routine = trial->routine;
    rbl_description *call = &trial->call;
    *call = (rbl_description){
        sizeof *call, routine->name, .alpha = &trial->scalars[0], .beta = &trial->scalars[1], .incx = 1,
        .incy = 1,    .incz = 1};
    dimensions(trial, &call->m, &call->n, &call->k);
    call->ldc = call->m;
    if (routine->banded)
        call->k = call->kl = call->ku = rbl_min(trial->plan->band, trial->size - 1);
    for (int i = 0; i < 2; i++) /* beta is 0, but 1 in geam */
        io_set(&(io_matrix){routine->type, 1, 1, &trial->scalars[i]}, 0,
               i == 0 ? in_type(routine->type, trial->alpha) : routine->family == FAMILY_MAP);

    io_matrix *inputs[STUDY_MAX_FILES] = {0};
    int count = 0;
    for (int i = 0; i < routine->parameter_count; i++) {
        const char *name = routine->parameters[i].name;
        io_matrix *operand = &trial->operands[i];
        if (!study_reads(routine, &routine->parameters[i]))
            continue;
        if (!draw(trial, name, count, operand, error))
            return false;
        inputs[count++] = operand;
        if (*name == 'A' && routine->family == FAMILY_SOLVE && trial->plan->data != DATA_FILES)
            strengthen_diagonal(operand);
        if (*name == 'A' && (routine->banded || name[1] == 'P') &&
            !compress(operand, call, name[1] == 'P', study_has_parameter(routine, "ku"), error))
            return false;
        describe_operand(call, name, operand);
    }
    if (trial->plan->data == DATA_CONDITIONED && count > 0) {
        io_matrix *right = inputs[count - 1];
        const int64_t lines = routine->level > 1 ? call->m : count - 1;
        set_condition(trial, &(term_lines){inputs[0], lines, 1, lines},
                      &(term_lines){right, right->cols, right->rows, 1});
    }
    io_matrix alpha = {routine->type, 1, 1, &trial->scalars[0]};
    int64_t changed = 0;
    for (int i = 0; i <= count; i++)
        if (!round_to_type(trial->plan, routine, trial->type, i < count ? inputs[i] : &alpha, &changed))
            return study_fail(error, "the data overflows in type %s", study_type_name(trial->plan, trial->type));
    trial->alpha = io_get(&alpha, 0);
    return true;
}

void study_free_trial(study_trial *trial) {
    for (int i = 0; i < MANIFEST_MOST_PARAMETERS; i++)
        io_free(&trial->operands[i]);
}
