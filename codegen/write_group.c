/* Writes a group's public header, the prototypes of its untyped bodies, and its typed entry points. */
#include "describe.h"
#include "writers.h"

#include <string.h>

static const char *pointed_type(const manifest_parameter *pointer, rbl_type type) {
    static const char *const numbers[] = {"float", "double", "void", "void"};
    static const char *const others[] = {[MANIFEST_INDEX] = "int64_t",
                                         [MANIFEST_INDICES] = "void",
                                         [MANIFEST_FLAG] = "int",
                                         [MANIFEST_REPORT] = "rbl_verify_report",
                                         [MANIFEST_SOLVER] = "rbl_solver",
                                         [MANIFEST_ARITHMETIC] = "rbl_arithmetic",
                                         [MANIFEST_MODEL] = "rbl_tensor_core"};
    return manifest_points_to_numbers(pointer) ? numbers[manifest_type_of(pointer, type)] : others[pointer->target];
}

static void append_declaration(word_list *declarations, const manifest_parameter *parameter, rbl_type type) {
    if (parameter->role == MANIFEST_OPTION)
        append_word(declarations, "rbl_%s %s", option_kind(parameter->name), parameter->name);
    else if (strcmp(parameter->name, "comm") == 0)
        append_word(declarations, "MPI_Comm comm");
    else if (parameter->role != MANIFEST_POINTER)
        append_word(declarations, "int64_t %s", parameter->name);
    else
        append_word(declarations, "%s%s *%s%s", parameter->access == MANIFEST_READ ? "const " : "",
                    pointed_type(parameter, type), parameter->is_list ? "const *" : "", parameter->name);
}

static void write_signature(FILE *file, const char *prefix, const manifest_routine *routine, rbl_type type,
                            const char *suffix, const char *closing) {
    word_list declarations = {0};
    append_word(&declarations, routine->takes_solver ? "rbl_solver solver" : "rbl_handle h");
    if (routine->rounding != MANIFEST_NO_MODE)
        append_word(&declarations, routine->rounding == MANIFEST_SEED ? "uint64_t seed" : "rbl_round mode");
    for (int i = 0; i < routine->parameter_count; i++)
        append_declaration(&declarations, &routine->parameters[i], type);
    write_list(file, formatted("%srbl_status rbl_%s%s", prefix, routine->entries[type].name, suffix), &declarations,
               closing);
}

/* Writes the entry point of a routine with a shortcut. The full call stays in a function of its own, since the shortcut
   would otherwise pay for setting up its stack frame. */
static void write_shortcut(FILE *file, const word_list *body, const manifest_routine *routine, rbl_type type) {
    word_list tested = {0}, passed = {0}, whole = {0};
    append_word(&tested, "h, mode, %s", type_constant(type));
    append_word(&passed, "%s", tested.at[0]);
    append_word(&whole, "h, mode");
    for (int i = 1; i < body->count; i++)
        append_word(&passed, "%s", body->at[i]);
    for (int i = 0; i < routine->parameter_count; i++) {
        append_word(&tested, "%s", routine->parameters[i].name);
        append_word(&passed, "%s", routine->parameters[i].name);
        append_word(&whole, "%s", routine->parameters[i].name);
    }
    fputc('\n', file);
    write_signature(file, "", routine, type, "", " {");
    write_list(file, formatted("    if (%s_has_shortcut", body->at[0]), &tested, ")");
    write_list(file, formatted("        return %s_shortcut", body->at[0]), &passed, ";");
    write_list(file, formatted("    return rbl_%s_in_full", routine->entries[type].name), &whole, ";\n}");
}

static void write_entry_point(FILE *file, const group_row *group, const routine_row *row,
                              const manifest_routine *routine, rbl_type type) {
    const word_list body = split_words(row->body, " ");
    word_list arguments = {0};
    append_word(&arguments, "&call");
    for (int i = 1; i < body.count; i++)
        append_word(&arguments, "%s", body.at[i]);
    if (routine->takes_solver)
        append_word(&arguments, "solver");
    if (routine->rounding == MANIFEST_SEED)
        append_word(&arguments, "seed");
    for (int i = 0; i < routine->parameter_count; i++)
        append_word(&arguments, "%s", routine->parameters[i].name);

    const manifest_entry *entry = &routine->entries[type];
    fputc('\n', file);
    if (row->flags & HAS_SHORTCUT)
        write_signature(file, "static __attribute__((noinline)) ", routine, type, "_in_full", " {");
    else
        write_signature(file, "", routine, type, "", " {");
    fprintf(file, "    rbl_call call;\n    if (%s_begin(&call, %s, \"rbl_%s\", %s, %s, %s))\n", group->frame->prefix,
            routine->takes_solver ? "rbl_handle_of_solver(solver)" : "h", entry->name, type_constant(type),
            routine->rounding == MANIFEST_MODE ? "mode" : group->frame->mode, entry->offers_once ? "true" : "false");
    write_list(file, formatted("        %s", body.at[0]), &arguments, ";");
    fprintf(file, "    return %s_end(&call);\n}\n", group->frame->prefix);
    if (row->flags & HAS_SHORTCUT)
        write_shortcut(file, &body, routine, type);
}

/* Declares an argument that a row passes to its body before the routine's own. */
static const char *leading_declaration(const char *constant) {
    static const char *const kinds[][2] = {{"RBL_OP_", "rbl_op op"},
                                           {"RBL_MAP_", "rbl_map_op op"},
                                           {"RBL_FORMULA_", "rbl_formula formula"},
                                           {"RBL_FUNCTION_", "rbl_function function"},
                                           {"RBL_OPERATION_", "rbl_operation operation"},
                                           {"_SCALAR", "rbl_scalar_kind kind"},
                                           {"RBL_SYMMETRIC", "rbl_structure structure"},
                                           {"RBL_HERMITIAN", "rbl_structure structure"}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strstr(constant, kinds[i][0]))
            return kinds[i][1];
    give_up("is an argument of no known type", constant);
}

static bool is_first_with_its_body(const group_row *group, const routine_row *row) {
    for (const routine_row *earlier = group->routines; earlier < row; earlier++)
        if (strcmp(split_words(earlier->body, " ").at[0], split_words(row->body, " ").at[0]) == 0)
            return false;
    return true;
}

static void write_body_prototype(FILE *file, const routine_row *row, const manifest_routine *routine) {
    const word_list body = split_words(row->body, " ");
    word_list declarations = {0};
    append_word(&declarations, "rbl_call *call");
    for (int i = 1; i < body.count; i++)
        append_word(&declarations, "%s", leading_declaration(body.at[i]));
    if (routine->takes_solver)
        append_word(&declarations, "rbl_solver solver");
    if (routine->rounding == MANIFEST_SEED)
        append_word(&declarations, "uint64_t seed");
    for (int i = 0; i < routine->parameter_count; i++) {
        const manifest_parameter *parameter = &routine->parameters[i];
        const bool is_const = parameter->access == MANIFEST_READ || parameter->is_list;
        if (parameter->role == MANIFEST_POINTER && manifest_points_to_numbers(parameter))
            append_word(&declarations, "%svoid *%s", is_const ? "const " : "", parameter->name);
        else
            append_declaration(&declarations, parameter, RBL_TYPE_D);
    }
    write_list(file, formatted("void %s", body.at[0]), &declarations, ";");
}

static void write_bodies_header(const char *root, const group_row *group, const char *source) {
    FILE *file = open_output(root, formatted("src/%s/typed", group->folder), group->name, "h", source);
    const char *guard = formatted("RBL_%s_TYPED_%s_H", in_capitals(group->folder), in_capitals(group->name));
    fprintf(file, "/* The untyped bodies, which are written by hand in src/%s. */\n", group->folder);
    fprintf(file, "#ifndef %s\n#define %s\n\n#include \"%s\"\n\n", guard, guard, group->frame->header);
    fprintf(file, "#include <roundblas/%s.h>\n\n", group->name);
    for (const routine_row *row = group->routines; row->name; row++) {
        const manifest_routine routine = describe(group, row);
        if (is_first_with_its_body(group, row))
            write_body_prototype(file, row, &routine);
    }
    fputs("\n#endif\n", file);
    close_output(file);
}

static bool has_shortcuts(const group_row *group) {
    for (const routine_row *row = group->routines; row->name; row++)
        if (row->flags & HAS_SHORTCUT)
            return true;
    return false;
}

void write_group(const char *root, const group_row *group) {
    const char *source = formatted("routines_%s.c", group->name);
    const char *guard = formatted("ROUNDBLAS_%s_H", in_capitals(group->name));

    FILE *header = open_output(root, "include/roundblas", group->name, "h", source);
    FILE *entries = open_output(root, formatted("src/%s/typed", group->folder), group->name, "c", source);
    fprintf(header, "/* %s */\n#ifndef %s\n#define %s\n\n#include <roundblas/types.h>\n", group->summary, guard, guard);
    fprintf(entries, "#include \"%s/typed/%s.h\"\n", group->folder, group->name);
    if (has_shortcuts(group))
        fprintf(entries, "#include \"%s/shortcuts.h\"\n", group->folder);
    write_bodies_header(root, group, source);
    if (group->preamble)
        fprintf(header, "\n%s", group->preamble);
    for (const routine_row *row = group->routines; row->name; row++) {
        const manifest_routine routine = describe(group, row);
        const char *once = row->flags & OFFERS_ONCE        ? " Takes RBL_ONCE."
                           : row->flags & OFFERS_REAL_ONCE ? " The real types take RBL_ONCE."
                                                           : "";
        write_comment(header, "\n/*", "  ", formatted("%s.%s", row->summary, once));
        for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
            if (routine.entries[type].name) {
                write_signature(header, "RBL_API ", &routine, type, "", ";");
                write_entry_point(entries, group, row, &routine, type);
            }
    }
    fputs("\n#endif\n", header);
    close_output(header);
    close_output(entries);
}
