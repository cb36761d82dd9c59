/* Each entrywise routine on vectors has a scalar twin. Real numbers pass by value, and complex ones by pointer. */
#include "describe.h"
#include "writers.h"

#include <string.h>

static const char preamble[] =
    "/* Single operations in a rounding mode, on the CPU. They give the same bits as the entrywise routines, need\n"
    "   no handle, and may be called from any thread. The mode is RBL_NEAREST, RBL_TOWARD_ZERO, RBL_UP or RBL_DOWN.\n"
    "   After a failure, such as a bad mode or a null pointer, the result is NaN and rbl_last_error(NULL) says why.\n"
    "   Complex numbers are passed by pointer, and the result may be one of the inputs. */\n"
    "#ifndef ROUNDBLAS_SCALAR_H\n#define ROUNDBLAS_SCALAR_H\n\n#include <roundblas/types.h>\n";

static void write_twin(FILE *header, FILE *entries, const manifest_routine *routine, const char *op, rbl_type type) {
    static const char *const reals[] = {"float", "double", NULL, NULL};
    word_list declarations = {0}, arguments = {0};
    rbl_type result_type = type;
    append_word(&declarations, "rbl_round mode");
    for (const manifest_parameter *p = routine->parameters; p < routine->parameters + routine->parameter_count; p++) {
        if (p->access == MANIFEST_WRITE) {
            result_type = manifest_type_of(p, type);
        } else if (p->access == MANIFEST_READ) {
            append_word(&declarations, "%s%s", reals[type] ? formatted("%s ", reals[type]) : "const void *", p->name);
            append_word(&arguments, "%s%s", reals[type] ? "&" : "", p->name);
        }
    }
    const char *real = reals[result_type];
    if (!real)
        append_word(&declarations, "void *result");
    const char *start = formatted("%s rbl_%s_scalar", real ? real : "rbl_status", routine->entries[type].name);
    write_list(header, formatted("RBL_API %s", start), &declarations, ";");

    fputc('\n', entries);
    write_list(entries, start, &declarations, " {");
    fprintf(entries, "    const rbl_scalar_operation operation = {__func__, mode, %s, %s, %s, %d, {", op,
            type_constant(type), type_constant(result_type), arguments.count);
    for (int i = 0; i < arguments.count; i++)
        fprintf(entries, "%s%s", i ? ", " : "", arguments.at[i]);
    if (real)
        fprintf(entries, "}};\n    %s result;\n    rbl_evaluate(&operation, &result);\n    return result;\n}\n", real);
    else
        fputs("}};\n    return rbl_evaluate(&operation, result);\n}\n", entries);
}

void write_scalars(const char *root) {
    const group_row *group = groups;
    while (group->routines != entrywise_routines)
        group++;
    FILE *header = open_output(root, "include/roundblas", "scalar", "h", "routines_entrywise.c");
    FILE *entries = open_output(root, "src/blas/typed", "scalar", "c", "routines_entrywise.c");
    fputs(preamble, header);
    fputs("#include \"blas/scalar.h\"\n\n#include <roundblas/scalar.h>\n", entries);
    for (const routine_row *row = group->routines; row->name; row++) {
        const char *op = strstr(row->body, "RBL_MAP_");
        if (!op)
            continue;
        const manifest_routine routine = describe(group, row);
        write_comment(header, "\n/*", "  ", formatted("The result is %s.", row->summary + strlen("z = ")));
        for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
            if (routine.entries[type].name)
                write_twin(header, entries, &routine, op, type);
    }
    fputs("\n#endif\n", header);
    close_output(header);
    close_output(entries);
}
