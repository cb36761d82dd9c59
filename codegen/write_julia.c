/* The Julia form of each routine. The macro in julia/src/routines.jl turns it into a call of the C library. */
#include "describe.h"
#include "writers.h"

#include <string.h>

/* The Julia type that a pointer points to, in terms of the routine's type T, or null if it points to a struct. */
static const char *target_type(const manifest_parameter *pointer) {
    switch (pointer->target) {
    case MANIFEST_ELEMENT:
        return "T";
    case MANIFEST_REAL:
        return "real(T)";
    case MANIFEST_COMPLEX:
        return "complex(T)";
    case MANIFEST_NARROW:
        return "narrow(T)";
    case MANIFEST_DOUBLE:
        return "Float64";
    case MANIFEST_INDEX:
        return "Int64";
    case MANIFEST_FLAG:
        return "Cint";
    default:
        return NULL;
    }
}

static const char *parameter_type(const manifest_parameter *parameter) {
    if (parameter->role == MANIFEST_OPTION)
        return formatted("Option{:%s}", option_kind(parameter->name));
    if (parameter->role != MANIFEST_POINTER)
        return "Int64";
    if (parameter->target == MANIFEST_INDICES)
        return "Indices";
    const char *target = target_type(parameter);
    if (!target)
        return "Struct";
    if (parameter->is_list)
        return formatted("Ptr{Ptr{%s}}", target);
    return formatted("%s{%s}", parameter->axes == 0 && parameter->access == MANIFEST_READ ? "Scalar" : "Ptr", target);
}

static const char *length_of(const char *length) {
    return strcmp(length, "packed") == 0 ? "packed(n)" : strcmp(length, "shorter") == 0 ? "min(m, n)" : length;
}

static const char *span_of_shape(const manifest_parameter *array, int shape) {
    const char *const *lengths = array->shapes[shape];
    if (array->axes == 2)
        return formatted("span(%s, %s, %s)", length_of(lengths[0]), length_of(lengths[1]), array->step);
    return array->step ? formatted("span(%s, %s)", length_of(lengths[0]), array->step) : length_of(lengths[0]);
}

/* A batch's stride follows the leading dimension or the increment of its array. */
static const char *stride_of(const manifest_routine *routine, const manifest_parameter *array) {
    for (const manifest_parameter *p = array; array->step && p + 1 < routine->parameters + routine->parameter_count;
         p++)
        if (strcmp(p->name, array->step) == 0 && p[1].role == MANIFEST_STRIDE)
            return p[1].name;
    return NULL;
}

/* How many entries the call may touch, from the first to the last. */
static const char *span_of(const manifest_routine *routine, const manifest_parameter *array) {
    if (array->is_list)
        return "batch_count";
    if (array->axes == 0)
        return "1";
    const char *span = span_of_shape(array, 0), *stride = stride_of(routine, array);
    if (array->shape_option)
        span = formatted("%s == 0 ? %s : %s", array->shape_option, span, span_of_shape(array, 1));
    return stride ? formatted("batch_span(%s, %s, batch_count)", span, stride) : span;
}

static void write_routine(FILE *file, const char *library, const manifest_routine *routine) {
    const manifest_parameter *const end = routine->parameters + routine->parameter_count;
    word_list symbols = {0}, parameters = {0};
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        append_word(&symbols, "%s", routine->entries[type].name ? routine->entries[type].name : "nothing");
    if (routine->rounding != MANIFEST_NO_MODE)
        append_word(&parameters, routine->rounding == MANIFEST_SEED ? "seed::UInt64" : "mode::Option{:round}");
    for (const manifest_parameter *p = routine->parameters; p < end; p++)
        append_word(&parameters, "%s::%s", p->name, parameter_type(p));

    fprintf(file, "\nraw\"%s.\"\n", routine->summary);
    write_list(file, formatted("@routine %s ", library), &symbols, " (");
    write_list(file, formatted("function %s", routine->name), &parameters, "");
    for (const manifest_parameter *p = routine->parameters; p < end; p++)
        if (p->target == MANIFEST_INDICES)
            fprintf(file, "    check_indices(:%s, %s, %s, index_type)\n", p->name, p->name, span_of(routine, p));
        else if (p->role == MANIFEST_POINTER && target_type(p) && (p->axes > 0 || manifest_is_written(p)))
            fprintf(file, "    check_room(:%s, %s, %s)\n", p->name, p->name, span_of(routine, p));
    fputs("end)\n", file);
}

/* Julia leaves such routines out, since a solver keeps the handle that made it, and the package holds a handle for only
   one call. */
static bool uses_solver(const manifest_routine *routine) {
    for (int i = 0; i < routine->parameter_count; i++)
        if (routine->parameters[i].target == MANIFEST_SOLVER)
            return true;
    return routine->takes_solver;
}

void write_julia(const char *root) {
    FILE *file = open_output(root, "julia/src/typed", "routines", "jl", "routines_*.c");
    for (const group_row *group = groups; group->name; group++)
        for (const routine_row *row = group->routines; row->name; row++) {
            const manifest_routine routine = describe(group, row);
            if (!uses_solver(&routine))
                write_routine(file, strcmp(group->folder, "verify") == 0 ? "VERIFY_LIBRARY" : "LIBRARY", &routine);
        }
    close_output(file);
}
