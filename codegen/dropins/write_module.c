/* Writes the Fortran module, which is module.f90.in with an explicit interface to each routine in place of its
   marker. */
#include "families.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

typedef enum { NATIVE, CLASSIC, LEGACY } interface;

enum { NAMES_IN_A_LINE = 12 };

static const char *fortran_type(const manifest_parameter *p, rbl_type type, interface style) {
    static const char *const numbers[] = {"real(c_float)", "real(c_double)", "complex(c_float_complex)",
                                          "complex(c_double_complex)"};
    if (p->role == MANIFEST_OPTION)
        return style == NATIVE ? "integer(c_int)" : "character";
    if (p->role != MANIFEST_POINTER || p->target == MANIFEST_INDEX)
        return style == NATIVE ? "integer(c_int64_t)" : "integer";
    if (p->target == MANIFEST_INDICES)
        return "type(*)";
    if (p->target == MANIFEST_ARITHMETIC)
        return "type(rbl_arithmetic)";
    if (p->target == MANIFEST_MODEL)
        return "type(rbl_tensor_core)";
    if (p->target == MANIFEST_FLAG)
        return "integer(c_int)";
    return manifest_points_to_numbers(p) && !p->is_list ? numbers[manifest_type_of(p, type)] : "type(c_ptr)";
}

static void declare(FILE *file, const manifest_parameter *p, rbl_type type, interface style) {
    const char *declared = fortran_type(p, type, style);
    if (p->role != MANIFEST_POINTER || p->target == MANIFEST_REPORT)
        fprintf(file, "      %s, %s :: %s\n", declared, style == NATIVE ? "value" : "intent(in)", p->name);
    else if (style == LEGACY && is_array(p))
        fprintf(file, "      integer(c_intptr_t), intent(in) :: %s\n", p->name);
    else
        fprintf(file, "      %s, intent(%s)%s :: %s%s\n", declared,
                manifest_is_written(p) && !p->is_list ? "inout" : "in", p->may_be_null ? ", optional" : "", p->name,
                p->axes ? "(*)" : "");
}

static void write_names(FILE *file, const manifest_parameter *parameters, int count) {
    for (int i = 0; i < count; i++)
        fprintf(file, "%s%s", i == 0 ? "" : i % NAMES_IN_A_LINE ? ", " : ", &\n        ", parameters[i].name);
}

static void write_native(FILE *file, const manifest_routine *routine, rbl_type type) {
    const char *name = routine->entries[type].name, *handle = routine->takes_solver ? "solver" : "h";
    const bool seeded = routine->rounding == MANIFEST_SEED;
    const char *rounding = routine->rounding == MANIFEST_NO_MODE ? "" : seeded ? "seed, " : "mode, ";
    fprintf(file, "    function rbl_%s(%s, %s", name, handle, rounding);
    write_names(file, routine->parameters, routine->parameter_count);
    fprintf(file, ") &\n        bind(c)\n      import\n      integer(c_int) :: rbl_%s\n", name);
    fprintf(file, "      type(c_ptr), value :: %s\n", handle);
    if (*rounding)
        fprintf(file, "      integer(%s), value :: %s\n", seeded ? "c_int64_t" : "c_int", seeded ? "seed" : "mode");
    for (int i = 0; i < routine->parameter_count; i++)
        declare(file, &routine->parameters[i], type, NATIVE);
    fputs("    end function\n", file);
}

static void write_drop_in(FILE *file, const routine *r, interface style) {
    const char *kind = r->result ? "function" : "subroutine", *prefix = style == LEGACY ? "cublas_" : "";
    fprintf(file, "    %s %s%s(", kind, prefix, r->name);
    write_names(file, r->classic.at, r->classic.count);
    fputs(")\n      import\n", file);
    if (r->result)
        fprintf(file, "      %s :: %s%s\n", fortran_type(r->result, r->type, style), prefix, r->name);
    for (int i = 0; i < r->classic.count; i++)
        declare(file, &r->classic.at[i], r->type, style);
    fprintf(file, "    end %s\n", kind);
}

static void write_interfaces(FILE *file) {
    for (const group_row *group = groups; group->name; group++)
        for (const routine_row *row = group->routines; row->name; row++) {
            const manifest_routine described = describe(group, row);
            for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
                if (described.entries[type].name)
                    write_native(file, &described, type);
        }
    for (const routine *r = list_routines(); r->name; r++) {
        if (r->in_blas)
            write_drop_in(file, r, CLASSIC);
        if (r->cublas && *r->cublas)
            write_drop_in(file, r, LEGACY);
    }
}

void write_module(const char *root) {
    char path[PATH_MAX], line[256];
    snprintf(path, sizeof path, "%s/generated/roundblas.f90", root);
    FILE *frame = fopen(MODULE_FRAME, "r"), *file = fopen(path, "w");
    if (!frame || !file)
        give_up(strerror(errno), frame ? path : MODULE_FRAME);
    while (fgets(line, sizeof line, frame))
        if (strstr(line, "@ROUTINES@"))
            write_interfaces(file);
        else
            fputs(line, file);
    fclose(frame);
    close_output(file);
}
