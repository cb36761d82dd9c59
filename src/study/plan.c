/* Fills in a plan's defaults, and refuses a plan that could only fail later. */
#include "arith/formats/rounder.h"
#include "study/trial.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

const char *const study_mode_names[] = {"nearest", "zero",      "up",         "down", "nearest-once", "zero-once",
                                        "up-once", "down-once", "stochastic", "away", "odd",          NULL};
const char *const study_order_names[] = {"ours", "sequential", "pairwise", "blocked", "compensated", "fabsum", NULL};
const char *const study_backend_names[] = {"cpu", "cuda", "openblas", NULL};
const char *const study_data_names[] = {"uniform", "normal", "constant", "wide", NULL};

enum { MAX_SOLVE_SIZE = 2048 };

bool study_fail(char error[STUDY_ERROR_SIZE], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error, STUDY_ERROR_SIZE, format, arguments);
    va_end(arguments);
    return false;
}

static bool check_modes(const study_plan *plan, const study_routine *routine, int type, char *error) {
    static const char in_format[] = "cast, add, sub, mul, div, sqrt, fma, axpy, sum, dot, gemv and gemm";
    const unsigned lacking = plan->takes_all_modes ? 0 : plan->modes & ~study_offered_modes(routine, type);
    if (type >= STUDY_FORMAT && !routine->in_format)
        return study_fail(error, "formats such as %s are for %s, not %s", study_type_name(plan, type), in_format,
                          plan->routine);
    if (type < STUDY_FORMAT && (routine->is_cast || plan->accumulator.name || plan->unfused))
        return study_fail(error, "cast, accumulators, unfused products and tensor cores need a format as the type, "
                                 "such as binary16 or binary32");
    if (lacking & STUDY_FORMAT_MODES)
        return study_fail(error, "%s rounding is for %s, not %s",
                          study_mode_names[__builtin_ctz(lacking & STUDY_FORMAT_MODES)], in_format, routine->name);
    if (lacking)
        return study_fail(error, "%s cannot round once in type %s", plan->routine, study_type_name(plan, type));
    if (plan->orders != 1U << ORDER_OURS && !(plan->modes & ~STUDY_ONCE_MODES))
        return study_fail(error, "a result that is rounded once has no order of summation");
    if (plan->modes & STUDY_ONCE_MODES && !plan->takes_all_modes && !(plan->orders & 1U << ORDER_OURS))
        return study_fail(error, "only our own order can round once");
    return true;
}

static bool check_tensor_cores(const study_plan *plan, const study_routine *routine, int type, char *error) {
    const study_formats formats = study_formats_of(plan, type);
    for (int i = 0; plan->orders >> (ORDER_TENSOR_CORE + i); i++) {
        rbl_tensor_core model;
        if (routine->family == FAMILY_SUM || plan->alphas.count)
            return study_fail(error, "tensor cores are for dot, gemv and gemm, with no alpha");
        if (!study_find_model(&plan->tensor_cores[i], formats.data, formats.accumulator, &model, error))
            return false;
    }
    return true;
}

static bool has_orders(study_family family) {
    return family == FAMILY_SUM || family == FAMILY_DOT || family == FAMILY_GEMV || family == FAMILY_GEMM;
}

static bool check_choices(const study_plan *plan, const study_routine *routine, int type, char *error) {
    const study_family family = routine->family;

    const bool has_outer = family == FAMILY_GEMV || family == FAMILY_GEMM;
    if ((plan->orders != 1U << ORDER_OURS || plan->accumulator.name || plan->unfused) && !has_orders(family))
        return study_fail(error, "orders, accumulators and unfused products are for sum, dot, gemv and gemm, not %s",
                          plan->routine);
    if (plan->backends & 1U << STUDY_OPENBLAS &&
        (family != FAMILY_GEMM || !(plan->modes & STUDY_PLAIN_MODES) || type >= STUDY_FORMAT))
        return study_fail(error, "the openblas back end is for gemm, in the four plain modes and types");
    if (plan->data == DATA_CONDITIONED && !has_orders(family))
        return study_fail(error, "a chosen condition number is for sum, dot, gemv and gemm, not %s", plan->routine);
    if (plan->outer && !has_outer && family != FAMILY_RANK_K)
        return study_fail(error, "%s has no outer dimension to set", plan->routine);
    if (plan->alphas.count && !study_has_parameter(routine, "alpha"))
        return study_fail(error, "%s has no alpha", plan->routine);
    return check_modes(plan, routine, type, error) && check_tensor_cores(plan, routine, type, error);
}

static bool check_file_count(const study_plan *plan, const study_routine *routine, char *error) {
    char names[STUDY_ERROR_SIZE] = "";
    int count = 0, used = 0;
    for (int i = 0; i < routine->parameter_count; i++)
        if (study_reads(routine, &routine->parameters[i]))
            used += snprintf(names + used, sizeof names - (size_t)used, count++ ? ", %s" : "%s",
                             routine->parameters[i].name);
    return plan->data != DATA_FILES || count == plan->file_count ||
           study_fail(error, "%s takes a file for each of: %s", plan->routine, names);
}

static void default_sizes(study_plan *plan, const study_routine *routine, const io_matrix *files) {
    static const double largest[] = {0, 1e5, 1e3, 200};
    study_values *sizes = &plan->sizes;
    if (plan->data == DATA_FILES) {
        const bool is_vector = routine->level == 1 || (routine->family == FAMILY_UPDATE);
        sizes->at[sizes->count++] = (double)(is_vector ? files->rows * files->cols : files->cols);
    } else if (plan->conditions.count > 1) {
        sizes->at[sizes->count++] = routine->level == 1 ? 1000 : 100;
    } else {
        for (int size = 10; size <= largest[routine->level]; size = sizes->count % 3 == 2 ? size / 2 * 5 : 2 * size)
            sizes->at[sizes->count++] = size;
    }
}

static bool check_size(const study_trial *trial, bool whole_files, char *error) {
    const study_plan *plan = trial->plan;
    const study_routine *routine = trial->routine;
    if (trial->size < (plan->data == DATA_CONDITIONED ? 4 : 1))
        return study_fail(error, "%s",
                          trial->size ? "a chosen condition number needs a size of at least 4"
                                      : "the first file is empty");
    if (routine->family == FAMILY_SOLVE && trial->size > MAX_SOLVE_SIZE)
        return study_fail(error, "exact solutions stop at size %d", MAX_SOLVE_SIZE);
    double numbers = 0, most_rows = 1, most_cols = 1;
    for (int i = 0, number = 0; i < routine->parameter_count; i++) {
        const char *name = routine->parameters[i].name;
        if (!study_reads(routine, &routine->parameters[i]))
            continue;
        int64_t rows, cols;
        study_shape(trial, name, &rows, &cols);
        const io_matrix *file = &trial->files[number];
        const bool fits = rows * cols > 0 &&
                          (*name >= 'a' ? rows <= file->rows * file->cols : rows <= file->rows && cols <= file->cols);
        const bool is_whole = rows * cols == file->rows * file->cols;
        if (plan->data == DATA_FILES && (!fits || (whole_files && !is_whole)))
            return study_fail(error,
                              "%s is %" PRId64 " x %" PRId64 ", but at size %" PRId64 " %s is %" PRId64 " x %" PRId64,
                              plan->files[number], file->rows, file->cols, trial->size, name, rows, cols);
        numbers += (double)rows * (double)cols;
        most_rows = number++ == 0 ? (double)rows : most_rows;
        most_cols = routine->family == FAMILY_RANK_K ? most_rows : (double)cols;
    }
    const double results =
        routine->family <= FAMILY_DOT
            ? 0
            : most_rows * most_cols * (__builtin_popcount(plan->modes) + 3) * __builtin_popcount(plan->orders);
    const double needed = (numbers + results * (plan->keeps_errors ? 5 : 1)) * (double)io_element_size(routine->type);
    return needed <= (double)io_machine_memory() ||
           study_fail(error, "size %" PRId64 " needs %.3g GB, and memory holds %.3g GB", trial->size, needed / 1e9,
                      (double)io_machine_memory() / 1e9);
}

/* The terms that set a condition number must stay some way above underflow. */
static bool check_range(const study_plan *plan, int type, char *error) {
    const rbl_float_format format = study_formats_of(plan, type).data;
    const double hardest = format.min_exponent < -126 ? 1e290
                           : format.min_exponent == -126
                               ? 1e30
                               : fmax(2, ldexp(1, format.precision - 1 - format.min_exponent));
    for (int i = 0; i < plan->conditions.count; i++)
        if (!(plan->conditions.at[i] >= 2 && plan->conditions.at[i] <= hardest))
            return study_fail(error, "a condition number must be from 2 to %g in type %s", hardest,
                              study_type_name(plan, type));
    const double largest = rbl_rounder_of(format, RBL_NEAREST, false, 0).largest;
    bool fits = plan->data != DATA_CONSTANT || fabs(plan->constant) <= largest;
    for (int i = 0; i < plan->alphas.count; i++)
        fits &= fabs(plan->alphas.at[i]) <= largest;
    return fits || study_fail(error, "alpha or the constant overflows in type %s", study_type_name(plan, type));
}

/* Chooses the narrowest type that holds the files and that the routine has. Generated data is binary64. */
static bool infer_type(study_plan *plan, char *error) {
    bool single = plan->file_count > 0, is_complex = false;
    for (int i = 0; i < plan->file_count; i++) {
        io_matrix file;
        io_report report;
        if (!io_read(plan->files[i], &plan->reading[i], &file, &report))
            return study_fail(error, "%s", report.error);
        single = single && io_is_single(file.type);
        is_complex = is_complex || io_is_complex(file.type);
        io_free(&file);
    }
    study_routine routine;
    is_complex = is_complex || !study_find_routine(&routine, plan->routine, io_type(single, false), error);
    plan->types = 1U << io_type(single, is_complex);
    return true;
}

bool study_complete_plan(study_plan *plan, const study_observer *observer, char error[STUDY_ERROR_SIZE]) {
    study_routine routine = {0};
    if (!plan->types && !infer_type(plan, error))
        return false;
    const bool whole_files = !plan->sizes.count && !plan->outer;
    bool valid = true;
    if (plan->orders >> ORDER_TENSOR_CORE && !plan->accumulator.name)
        plan->accumulator = (study_format){"binary32", rbl_format_named("binary32")};
    for (int type = 0; type < STUDY_TYPES && valid; type++) {
        if (!(plan->types >> type & 1))
            continue;
        io_matrix files[STUDY_MAX_FILES] = {0};
        valid = study_find_routine(&routine, plan->routine, study_storage(type), error) &&
                check_choices(plan, &routine, type, error) && check_range(plan, type, error) &&
                check_file_count(plan, &routine, error) &&
                study_read_files(plan, &routine, type, observer, files, error);
        if (valid && !plan->sizes.count)
            default_sizes(plan, &routine, files);
        for (int i = 0; i < plan->sizes.count && valid; i++)
            valid = check_size(&(study_trial){plan, &routine, files, .size = (int64_t)plan->sizes.at[i]}, whole_files,
                               error);
        for (int i = 0; i < STUDY_MAX_FILES; i++)
            io_free(&files[i]);
    }
    plan->has_orders = has_orders(routine.family);
    if (!plan->random_bits)
        plan->random_bits = RBL_MOST_RANDOM_BITS;
    if (!plan->alphas.count) /* with alpha = 1, scal would have nothing to round */
        plan->alphas.at[plan->alphas.count++] = !study_has_parameter(&routine, "alpha") ? NAN
                                                : routine.family >= FAMILY_UPDATE       ? 0.1
                                                                                        : 1;
    if (!plan->conditions.count)
        plan->conditions.at[plan->conditions.count++] = NAN;
    if (!plan->seeds)
        plan->seeds =
            (plan->data == DATA_CONSTANT || plan->data == DATA_FILES) && !(plan->modes >> STUDY_STOCHASTIC & 1) ? 1 : 5;
    return valid;
}
