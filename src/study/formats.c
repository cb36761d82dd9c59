/* Names and checks the types, formats and tensor cores of a plan. */
#include "arith/formats/rounder.h"
#include "study/trial.h"

const char *study_type_name(const study_plan *plan, int type) {
    return type < STUDY_FORMAT ? (const char *[]){"s", "d", "c", "z"}[type] : plan->formats[type - STUDY_FORMAT].name;
}

const char *study_type_title(const study_plan *plan, int type) {
    static const char *const titles[] = {"binary32", "binary64", "complex binary32", "complex binary64"};
    return type < STUDY_FORMAT ? titles[type] : study_type_name(plan, type);
}

const char *study_order_name(const study_plan *plan, study_order order) {
    return order < ORDER_TENSOR_CORE ? study_order_names[order] : plan->tensor_cores[order - ORDER_TENSOR_CORE].name;
}

/* If the plan has tensor cores, every row has its data in the type's format, and computes and leaves its result in the
   accumulator's. */
study_formats study_formats_of(const study_plan *plan, int type) {
    const rbl_float_format own =
        type >= STUDY_FORMAT ? plan->formats[type - STUDY_FORMAT].format : rbl_format_of_type(study_storage(type));
    const rbl_float_format accumulator = plan->accumulator.name ? plan->accumulator.format : own;
    const rbl_float_format result = plan->orders >> ORDER_TENSOR_CORE ? accumulator : own;
    return (study_formats){own, accumulator, result, .is_narrow = type >= STUDY_FORMAT,
                           .has_accumulator = !rbl_same_format(accumulator, result)};
}

rbl_arithmetic study_arithmetic(const study_trial *trial, int mode, rbl_generator *generator) {
    const study_plan *plan = trial->plan;
    return (rbl_arithmetic){.format = trial->formats.result,
                            .accumulator = trial->formats.accumulator,
                            .mode = study_rounding(mode),
                            .flags = plan->unfused ? RBL_UNFUSED : 0,
                            .random_bits = plan->random_bits,
                            .generator = generator};
}

/* The library checks a format or a model even in a call with nothing to compute. */
static bool is_accepted(const rbl_arithmetic *arithmetic, const rbl_tensor_core *model, char *error) {
    rbl_handle h = NULL;
    rbl_status status = rbl_create(&h, RBL_CPU);
    if (!status)
        status = model ? rbl_dgemm_tensor_core(h, model, RBL_OP_N, RBL_OP_N, 0, 0, 0, NULL, 1, NULL, 1, NULL, 1)
                       : rbl_dcast_format(h, arithmetic, 0, NULL, 1, NULL, 1);
    if (status)
        study_fail(error, "%s", study_cause(h));
    rbl_destroy(h);
    return !status;
}

bool study_check_format(rbl_float_format format, char error[STUDY_ERROR_SIZE]) {
    return is_accepted(&(rbl_arithmetic){.format = format}, NULL, error);
}

bool study_find_model(const study_tensor_core *core, rbl_float_format input, rbl_float_format accumulator,
                      rbl_tensor_core *model, char error[STUDY_ERROR_SIZE]) {
    if (!strchr(core->name, ':'))
        return !rbl_tensor_core_of(core->name, &input, &accumulator, model) ||
               study_fail(error, "%s", rbl_last_error(NULL));
    *model = core->own;
    model->input = input;
    model->accumulator = accumulator;
    return is_accepted(NULL, model, error);
}

const char *study_cause(rbl_handle h) {
    const char *message = rbl_last_error(h), *colon = strstr(message, ": ");
    return colon && strncmp(message, "rbl_", 4) == 0 ? colon + 2 : message;
}
