/* Writes, for each routine that rounds, a function that lists the operands of a call with their shapes. */
#include "families.h"

#include <ctype.h>
#include <string.h>

static bool has_describer(const routine *r) {
    return r->has_mode && !takes(r, "batch_count") && !(r->result && r->result->target == MANIFEST_INDEX);
}

const char *describer_of(const routine *r) {
    return has_describer(r) ? formatted("describe_%s", r->untyped_name) : "NULL";
}

/* Translates a length from the manifest, such as "kl+ku+1", into C. */
static const char *in_c(const char *length) {
    if (strcmp(length, "packed") == 0)
        return "a->n < 0 ? -1 : a->n * (a->n + 1) / 2";
    const word_list terms = split_words(length, "+");
    const char *sum = "";
    for (int i = 0; i < terms.count; i++)
        sum = formatted("%s%s%s%s", sum, i ? " + " : "", isdigit(*terms.at[i]) ? "" : "a->", terms.at[i]);
    return sum;
}

static const char *length_of(const manifest_parameter *p, int axis) {
    if (axis >= p->axes)
        return "1";
    if (!p->shape_option)
        return in_c(p->shapes[0][axis]);
    return formatted("a->%s ? %s : %s", p->shape_option, in_c(p->shapes[1][axis]), in_c(p->shapes[0][axis]));
}

static const char *terms_of(const routine *r) {
    if (takes(r, "kl"))
        return "a->kl + a->ku + 1";
    if (takes(r, "k"))
        return takes(r, "incx") ? "a->k + 1" : "a->k";
    if (takes(r, "side") && takes(r, "uplo"))
        return "a->side ? a->n : a->m";
    if (takes(r, "trans") && takes(r, "m"))
        return "a->trans ? a->m : a->n";
    const bool multiplies_vector = takes(r, "uplo") && (takes(r, "beta") || takes(r, "diag"));
    return r->result || multiplies_vector ? "a->n" : "1";
}

static void write_operand(FILE *file, const routine *r, const manifest_parameter *p) {
    const bool is_written = manifest_is_written(p);
    const char *type = p->target == MANIFEST_ELEMENT ? "type" : p->target == MANIFEST_REAL ? "type % 2" : "RBL_TYPE_D";
    const bool is_band = takes(r, "kl") && p->axes == 2; /* its columns from m + ku on are empty, and may be missing */
    const char *cols = is_band ? "a->n - a->ku > a->m ? a->m + a->ku : a->n" : length_of(p, 1);
    fprintf(file, "        {offsetof(dropin_arguments, %s), %s, %s, %d, %s, %s, %d, %d, %d},\n", p->name,
            p->step ? formatted("offsetof(dropin_arguments, %s)", p->step) : "0", type, p->axes, length_of(p, 0), cols,
            !is_array(p), is_written, is_written && p->axes == 2 && takes(r, "uplo") && !takes(r, "side"));
}

void write_describer(FILE *file, const routine *r) {
    if (!has_describer(r))
        return;
    const manifest_parameter *first = r->parameters.at, *end = first + r->parameters.count;
    int count = 0;
    fprintf(file, "static bool %s(rbl_type type, const dropin_arguments *a, dropin_shape *shape) {\n", describer_of(r));
    fprintf(file, "    (void)a;\n    *shape = (dropin_shape){.terms = %s, .operands = {\n", terms_of(r));
    for (const manifest_parameter *p = first; p < end; p++)
        if (p->role == MANIFEST_POINTER) {
            write_operand(file, r, p);
            count++;
        }
    fprintf(file, "    }, .count = %d};\n    return true", count);
    for (const manifest_parameter *p = first; p < end; p++)
        if (p->role == MANIFEST_OPTION)
            fprintf(file, " && (unsigned)a->%s <= %d", p->name, strcmp(option_kind(p->name), "op") == 0 ? 2 : 1);
    fputs(";\n}\n", file);
}
