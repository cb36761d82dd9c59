/* Reads the PTX that the library ships in each variant's objects, and checks that every instruction rounds in that
   variant's mode. */
#define _GNU_SOURCE
#include "variant_objects.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

typedef enum { EXACT, IN_MODE, FOREIGN } verdict;

static bool has_part(const char *instruction, const char *part) {
    const size_t length = strlen(part);
    for (const char *at = instruction; (at = strstr(at, part)); at++)
        if (at[length] == '.' || at[length] == '\0')
            return true;
    return false;
}

static bool has_opcode(const char *instruction, const char *opcode) {
    return strncmp(instruction, opcode, strlen(opcode)) == 0 && instruction[strlen(opcode)] == '.';
}

/* An instruction that is not known to be exact must name the mode, so a new kind of instruction fails until it is
   listed here. */
static verdict judge(const char *instruction, const char *suffix) {
    static const char *const never[] = {".ftz", ".approx", ".full", ".f16", ".f16x2", ".bf16", ".bf16x2", ".tf32"};
    static const char *const exact[] = {"ld",   "st",   "mov",   "neg", "abs", "copysign",
                                        "setp", "selp", "testp", "min", "max"};
    /* The last two carry exponents and indices, which are small integers. */
    static const char *const exact_conversions[] = {"cvt.f64.f32", "cvt.rn.f64.s32", "cvt.rzi.s32.f64"};
    for (size_t i = 0; i < sizeof never / sizeof *never; i++)
        if (has_part(instruction, never[i]))
            return FOREIGN;
    if (instruction[0] == '.' || !(has_part(instruction, ".f32") || has_part(instruction, ".f64")))
        return EXACT;
    for (size_t i = 0; i < sizeof exact / sizeof *exact; i++)
        if (has_opcode(instruction, exact[i]))
            return EXACT;
    for (size_t i = 0; i < sizeof exact_conversions / sizeof *exact_conversions; i++)
        if (strcmp(instruction, exact_conversions[i]) == 0)
            return EXACT;
    return has_part(instruction, suffix) ? IN_MODE : FOREIGN;
}

static void check_object(const char *path, const char *suffix) {
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file, "cannot open %s", path);
    char *text = NULL;
    size_t capacity = 0;
    int rounded = 0;
    while (getdelim(&text, &capacity, '\0', file) > 0) {
        char *ptx = strstr(text, ".address_size"), *rest = NULL;
        for (char *word = ptx ? strtok_r(ptx, " \t\n;{}(),", &rest) : NULL; word;
             word = strtok_r(NULL, " \t\n;{}(),", &rest)) {
            const verdict found = judge(word, suffix);
            cr_assert_neq(found, FOREIGN, "%s has %s, but must round with %s", path, word, suffix);
            rounded += found == IN_MODE;
        }
    }
    free(text);
    fclose(file);
    cr_assert_gt(rounded, 0, "found no arithmetic in the PTX of %s", path);
}

static void check_variant(const char *const *objects, const char *suffix) {
    cr_assert_not_null(objects[0]);
    for (; *objects; objects++)
        check_object(*objects, suffix);
}

Test(ptx, to_nearest) {
    check_variant(objects_rn, ".rn");
}

Test(ptx, toward_zero) {
    check_variant(objects_rz, ".rz");
}

/* These include the kernels of intervals and of the verified routines. */
Test(ptx, up) {
    int interval_units = 0;
    for (const char *const *object = objects_ru; *object; object++)
        interval_units += strstr(*object, "interval.cu") != NULL;
    cr_assert_eq(interval_units, 4);
    check_variant(objects_ru, ".rp");
}

Test(ptx, down) {
    check_variant(objects_rd, ".rm");
}

Test(ptx, the_judge_knows_what_does_not_belong) {
    static const char *const foreign[] = {"add.f64",
                                          "fma.rn.f32",
                                          "mul.rp.ftz.f32",
                                          "div.full.f32",
                                          "sqrt.approx.f32",
                                          "cvt.rn.f32.f64",
                                          "atom.global.add.f64",
                                          "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64",
                                          "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32"};
    for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++)
        cr_expect_eq(judge(foreign[i], ".rp"), FOREIGN, "%s", foreign[i]);
    cr_expect_eq(judge("fma.rp.f64", ".rp"), IN_MODE);
    cr_expect_eq(judge("ld.global.v2.f64", ".rp"), EXACT);
}
