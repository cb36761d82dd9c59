/* Writes the table of routines: their numbers, and for each a function that unpacks dropin_arguments into a call of the
   library. */
#include "families.h"

#include <string.h>

static void write_invoker(FILE *file, const routine *r) {
    fprintf(file, "static rbl_status invoke_%s(rbl_handle h, rbl_round mode, const dropin_arguments *a) {\n", r->name);
    fprintf(file, r->has_mode ? "    return rbl_%s(h, mode" : "    (void)mode;\n    return rbl_%s(h", r->name);
    for (int i = 0; i < r->parameters.count; i++) {
        const manifest_parameter *p = &r->parameters.at[i];
        /* In level 1 a negative length means an empty vector, and is not an error. */
        const bool is_length = !r->row_major && p->role == MANIFEST_SIZE && i == 0;
        fprintf(file, is_length ? ", a->%s < 0 ? 0 : a->n" : ", a->%s", p->name);
    }
    fputs(");\n}\n", file);
}

static int sizes_of(const routine *r) {
    static const char *const names[] = {"m", "n", "k", "batch_count"};
    int sizes = 0;
    for (int i = 0; i < 4; i++)
        sizes |= takes(r, names[i]) << i;
    return sizes;
}

void write_table(const char *root) {
    FILE *numbers = open_output(root, "generated", "numbers", "h", "routines_*.c");
    FILE *table = open_output(root, "generated", "table", "c", "routines_*.c");
    const routine *routines = list_routines();
    fputs("#include \"compat/routines.h\"\n\n", table);
    for (const routine *r = routines; r->name; r++) {
        write_invoker(table, r);
        if (r == routines || strcmp(r->untyped_name, r[-1].untyped_name) != 0)
            write_describer(table, r);
    }
    fputs("\nconst dropin_routine rbl_private_routines[ROUTINE_COUNT] = {\n", table);
    for (const routine *r = routines; r->name; r++) {
        fprintf(numbers, "ROUTINE_%s,\n", r->name);
        fprintf(table, "    {invoke_%s, %s, \"%s\", \"%s\", %s, %s, %d, %s, \" ", r->name, describer_of(r), r->name,
                r->family, type_constant(r->type), r->has_mode ? "true" : "false", sizes_of(r),
                r->row_major ? r->row_major : "0");
        for (int i = 0; i < r->classic.count; i++)
            fprintf(table, "%s ", r->classic.at[i].name);
        fputs("\"},\n", table);
    }
    fputs("};\n", table);
    close_output(numbers);
    close_output(table);
}
