/* Writes the manifest's data, and for each routine a function that calls it from an array of arguments. */
#include "describe.h"
#include "writers.h"

static const char *quoted(const char *text) {
    return text ? formatted("\"%s\"", text) : "NULL";
}

static const char *shape_text(const char *const lengths[2]) {
    return lengths[1] ? formatted("{\"%s\", \"%s\"}", lengths[0], lengths[1]) : formatted("{\"%s\"}", lengths[0]);
}

static void write_parameter(FILE *file, const manifest_parameter *p) {
    static const char *const roles[] = {"OPTION", "SIZE", "LEADING_DIMENSION", "INCREMENT", "STRIDE", "POINTER"};
    static const char *const accesses[] = {"BY_VALUE", "READ", "WRITE", "UPDATE"};
    fprintf(file, "    {\"%s\", .role = MANIFEST_%s", p->name, roles[p->role]);
    if (p->role == MANIFEST_POINTER)
        fprintf(file, ", MANIFEST_%s, MANIFEST_%s", accesses[p->access], in_capitals(target_names[p->target]));
    if (p->axes)
        fprintf(file, ", %d, {%s%s}, %s, %s", p->axes, shape_text(p->shapes[0]),
                p->shape_option ? formatted(", %s", shape_text(p->shapes[1])) : "", quoted(p->shape_option),
                quoted(p->step));
    fprintf(file, "%s%s},\n", p->may_be_null ? ", .may_be_null = true" : "", p->is_list ? ", .is_list = true" : "");
}

static void write_caller(FILE *file, const manifest_routine *routine, const char *name) {
    word_list arguments = {0};
    append_word(&arguments, "handle");
    if (routine->rounding != MANIFEST_NO_MODE)
        append_word(&arguments, routine->rounding == MANIFEST_MODE ? "(rbl_round)rounding" : "rounding");
    for (int i = 0; i < routine->parameter_count; i++) {
        const manifest_role role = routine->parameters[i].role;
        append_word(&arguments, "a[%d].%s", i,
                    role == MANIFEST_POINTER  ? "pointer"
                    : role == MANIFEST_OPTION ? "option"
                                              : "integer");
    }
    fprintf(file, "static rbl_status call_%s(void *handle, uint64_t rounding, const manifest_argument *a) {\n", name);
    if (routine->rounding == MANIFEST_NO_MODE)
        fputs("    (void)rounding;\n", file);
    write_list(file, formatted("    return rbl_%s", name), &arguments, ";\n}");
}

static void write_routine(FILE *file, const manifest_routine *routine) {
    static const char *const roundings[] = {"NO_MODE", "MODE", "SEED"};
    fprintf(file, "\nstatic const manifest_parameter parameters_of_%s[] = {\n", routine->name);
    for (int i = 0; i < routine->parameter_count; i++)
        write_parameter(file, &routine->parameters[i]);
    fputs("};\n", file);
    for (int type = 0; type < MANIFEST_TYPES; type++)
        if (routine->entries[type].name)
            write_caller(file, routine, routine->entries[type].name);
    fprintf(file, "static const manifest_routine routine_%s = {\n    \"%s\", \"%s\", \"%s\",\n", routine->name,
            routine->name, routine->group, routine->summary);
    fprintf(file, "    MANIFEST_%s, %s, %d, parameters_of_%s,\n    {", roundings[routine->rounding],
            routine->takes_solver ? "true" : "false", routine->parameter_count, routine->name);
    for (int type = 0; type < MANIFEST_TYPES; type++) {
        const manifest_entry *entry = &routine->entries[type];
        if (entry->name)
            fprintf(file, "{\"%s\", %s, call_%s}", entry->name, entry->offers_once ? "true" : "false", entry->name);
        else
            fputs("{0}", file);
        fputs(type + 1 < MANIFEST_TYPES ? ", " : "}};\n", file);
    }
}

void write_manifest(const char *root) {
    FILE *file = open_output(root, "src/manifest/typed", "routines", "c", "routines_*.c");
    fputs("#include \"manifest/manifest.h\"\n\n", file);
    for (const group_row *group = groups; group->name; group++)
        fprintf(file, "#include <roundblas/%s.h>\n", group->name);
    for (const group_row *group = groups; group->name; group++)
        for (const routine_row *row = group->routines; row->name; row++) {
            const manifest_routine routine = describe(group, row);
            write_routine(file, &routine);
        }
    fputs("\nconst manifest_routine *const manifest_routines[] = {\n", file);
    for (const group_row *group = groups; group->name; group++)
        for (const routine_row *row = group->routines; row->name; row++)
            fprintf(file, "    &routine_%s,\n", row->name);
    fputs("    NULL,\n};\n", file);
    close_output(file);
}
