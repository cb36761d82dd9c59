/* Writes the exported functions. Each only gathers its arguments into a dropin_arguments. The file that includes them
   defines the macros FORTRAN, CBLAS and CUBLAS, and the function that makes the call. */
#include "families.h"

#include <ctype.h>
#include <string.h>

typedef enum { FORTRAN, LEGACY, CBLAS, CUBLAS } interface;

static const char *const callers[] = {"call_fortran(", "call_legacy(", "call_cblas(layout, ", "call_cublas(handle, "};

static const char *real_type(const routine *r, const manifest_parameter *p) {
    return is_binary32(r, p) ? "float" : "double";
}

static bool returns_index(const routine *r) {
    return r->result && r->result->target == MANIFEST_INDEX;
}

static bool passes_by_value(const routine *r, interface style, const manifest_parameter *p) {
    return style == CBLAS && p->access == MANIFEST_READ && !p->axes && !is_complex(r, p);
}

/* Appends a parameter's declaration, and the statement that stores it. */
static void add_parameter(word_list *declarations, word_list *statements, const routine *r, interface style,
                          const manifest_parameter *p) {
    const char *name = p->name, *option = p->role == MANIFEST_OPTION ? option_kind(name) : NULL;
    const bool by_reference = style == FORTRAN || style == LEGACY;
    if (option) {
        append_word(declarations, by_reference ? "const char *%s" : "int %s", name);
        if (style == CUBLAS)
            append_word(statements, "arguments.%s = %s;", name, name);
        else
            append_word(statements, "arguments.%s = %s_of_%s(%s);", name, option, by_reference ? "letter" : "cblas",
                        name);
    } else if (p->role != MANIFEST_POINTER) {
        const char *type = p->role == MANIFEST_STRIDE ? "long long" : "blas_int";
        append_word(declarations, by_reference ? "const %s *%s" : "%s %s", type, name);
        append_word(statements, "arguments.%s = %s%s;", name, by_reference ? "*" : "", name);
    } else if (passes_by_value(r, style, p)) {
        append_word(declarations, "%s %s", real_type(r, p), name);
        append_word(statements, "arguments.%s = &%s;", name, name);
    } else {
        const bool is_address = style == LEGACY && is_array(p);
        append_word(declarations, is_address ? "void *const *%s" : "void *%s", name);
        append_word(statements, "arguments.%s = %s%s;", name, is_address ? "*" : "", name);
    }
}

/* Writes one entry point. `first` and `last` declare extra parameters, or are null. `ending` is the last statement,
   which finds any result in `value`. For cuBLAS it replaces the start of the call instead. */
static void write_entry(FILE *file, const routine *r, interface style, const char *opening, const char *first,
                        const char *last, const char *ending) {
    const parameter_list *parameters = style == CUBLAS ? &r->parameters : &r->classic;
    word_list declarations = {0}, statements = {0};
    if (first)
        append_word(&declarations, "%s", first);
    for (int i = 0; i < parameters->count; i++)
        add_parameter(&declarations, &statements, r, style, &parameters->at[i]);
    if (last)
        append_word(&declarations, "%s", last);
    fputs("RBL_API ", file);
    write_list(file, opening, &declarations, " {\n    dropin_arguments arguments;");
    for (int i = 0; i < statements.count; i++)
        fprintf(file, "    %s\n", statements.at[i]);
    if (style == CUBLAS) {
        fprintf(file, "    return %sROUTINE_%s, &arguments);\n}\n", ending ? ending : callers[style], r->name);
        return;
    }
    if (strcmp(r->family, "trmm") == 0)
        fputs("    arguments.C = arguments.B;\n    arguments.ldc = arguments.ldb;\n", file);
    if (r->result)
        fprintf(file, "    %s%s value = 0;\n    arguments.result = &value;\n",
                returns_index(r) ? "int64_t" : real_type(r, r->result), is_complex(r, r->result) ? " _Complex" : "");
    fprintf(file, "    %sROUTINE_%s, &arguments);\n",
            style == CBLAS && !r->row_major ? "call_cblas(COLUMN_MAJOR, " : callers[style], r->name);
    fprintf(file, ending ? "    %s\n}\n" : "}\n", ending);
}

static const char *opening_of(const char *type, const char *macro, const routine *r, const char *suffix) {
    return formatted("%s %s(%s%s)", type, macro, r->name, suffix);
}

static const char store_value[] = "memcpy(result, &value, sizeof value);";

static void write_fortran(FILE *file, const routine *r, interface style) {
    const manifest_parameter *p = r->result;
    if (!p) {
        write_entry(file, r, style, opening_of("void", "FORTRAN", r, ""), NULL, NULL, NULL);
    } else if (is_complex(r, p)) {
        const char *type = is_binary32(r, p) ? "float _Complex" : "double _Complex";
        fputs("#if DROPIN_F2C\n", file);
        write_entry(file, r, style, opening_of("void", "FORTRAN", r, ""), "void *result", NULL, store_value);
        fputs("#else\n", file);
        write_entry(file, r, style, opening_of(type, "FORTRAN", r, ""), NULL, NULL, "return value;");
        fputs("#endif\n", file);
    } else {
        const char *type = returns_index(r) ? "int64_t" : is_binary32(r, p) ? "real_result" : "double";
        write_entry(file, r, style, opening_of(type, "FORTRAN", r, ""), NULL, NULL, "return value;");
    }
    if (p && style == FORTRAN)
        write_entry(file, r, style, opening_of("void", "FORTRAN", r, "sub"), NULL,
                    returns_index(r) ? "blas_int *result" : "void *result",
                    returns_index(r) ? "*result = (blas_int)value;" : store_value);
}

static void write_cblas(FILE *file, const routine *r) {
    if (!r->result)
        write_entry(file, r, CBLAS, opening_of("void", "CBLAS", r, ""), r->row_major ? "int layout" : NULL, NULL, NULL);
    else if (returns_index(r))
        write_entry(file, r, CBLAS, opening_of("size_t", "CBLAS", r, ""), NULL, NULL, "return value ? value - 1 : 0;");
    else if (is_complex(r, r->result))
        write_entry(file, r, CBLAS, opening_of("void", "CBLAS", r, "_sub"), NULL, "void *result", store_value);
    else
        write_entry(file, r, CBLAS, opening_of(real_type(r, r->result), "CBLAS", r, ""), NULL, NULL, "return value;");
}

/* dgemm_strided_batched is DgemmStridedBatched. */
static void write_cublas(FILE *file, const routine *r) {
    char name[WORD_SIZE] = "", opening[3 * WORD_SIZE], *end = name;
    for (const char *letter = r->name; *letter; letter++)
        if (*letter != '_')
            *end++ = (char)(letter == r->name || letter[-1] == '_' ? toupper(*letter) : *letter);
    snprintf(opening, sizeof opening, "int CUBLAS(%s%s)", name, r->cublas);
    const char *special_caller = strcmp(r->family, "nrm2") == 0 ? "call_norm(handle, " : NULL;
    const bool has_sizes = r->parameters.at[0].role != MANIFEST_POINTER;
    fputs(has_sizes ? "" : "#if DROPIN_INT_BITS == 32\n", file);
    write_entry(file, r, CUBLAS, opening, "void *handle", NULL,
                returns_index(r) ? "call_search(handle, " : special_caller);
    fputs(has_sizes ? "" : "#endif\n", file);
}

void write_entries(const char *root) {
    FILE *blas = open_output(root, "generated", "blas_entries", "h", "routines_*.c");
    FILE *legacy = open_output(root, "generated", "legacy_entries", "h", "routines_*.c");
    FILE *cublas = open_output(root, "generated", "cublas_entries", "h", "routines_*.c");
    for (const routine *r = list_routines(); r->name; r++) {
        if (r->in_blas) {
            write_fortran(blas, r, FORTRAN);
            write_cblas(blas, r);
        }
        if (r->cublas && *r->cublas)
            write_fortran(legacy, r, LEGACY);
        if (r->cublas)
            write_cublas(cublas, r);
    }
    close_output(blas);
    close_output(legacy);
    close_output(cublas);
}
