/* Tests the rewriter on small pieces of PTX that are written for the purpose. */
#define _GNU_SOURCE /* asprintf */
#include <criterion/criterion.h>
#include <roundblas/handle.h>
#include <roundblas/rewrite.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define HEAD ".version 8.0\n.target sm_90\n"
#define KERNEL(body) HEAD ".entry k() {\n" body "\n}"
#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char *const modifiers[] = {".rn", ".rz", ".rp", ".rm"};

static rbl_rewrite rewrite(rbl_round mode, const char *ptx) {
    rbl_rewrite result;
    cr_assert_eq(rbl_rewrite_ptx(&result, mode, ptx), RBL_OK, "%s\n%s", ptx, rbl_last_error(NULL));
    return result;
}

/* Checks the kernel's new body, and that the report has one finding of the given kind and no others. A kind of -1 means
   no findings. */
static void check_body(rbl_round mode, const char *before, const char *after, int finding) {
    char *ptx, *expected;
    cr_assert(asprintf(&ptx, KERNEL("%s"), before) > 0 && asprintf(&expected, KERNEL("%s"), after) > 0);
    rbl_rewrite result = rewrite(mode, ptx);
    cr_expect(strncmp(rbl_rewrite_text(result), expected, strlen(expected)) == 0, "%s", rbl_rewrite_text(result));
    for (int kind = 0; kind < RBL_PTX_BARE; kind++)
        cr_expect_eq(rbl_rewrite_count(result, kind), kind == finding, "%s\n%s", before, rbl_rewrite_report(result));
    rbl_rewrite_destroy(result);
    free(ptx);
    free(expected);
}

Test(rewrite, sets_the_mode) {
    /* The text before the modifier, the original modifier, and the text after it. */
    static const char *const cases[][3] = {
        {"add", "", ".f64 a, b, c;"},
        {"sub", ".rn", ".f32 a, b, 0f3F800000;"},
        {"mul", "", ".sat.f32 a, b, -1.5e-3;"},
        {"@!%p1 fma", ".rn", ".f64 a, b, c, d;"},
        {"mad", ".rn", ".f32 a, b, c, d;"},
        {"div", ".rn", ".f64 a, b, c;"},
        {"rcp", ".rn", ".f32 a, b;"},
        {"label: sqrt", ".rn", ".f64 a, b;"},
        {"add", "", ".f32x2 a, b, c;"},
        {"fma", ".rn", ".f32.bf16 a, b, c, d;"},
        {"cvt", ".rn", ".f32.f64 a, b;"},
        {"cvt", ".rn", ".f32.u32 a, b;"},
        {"cvt", ".rn", ".f64.s64 a, b;"},
        {"add /* .rz */\n ", "", ".f64\ta,\r\nb, c ;"},
        {"add.f64", ".rn", " a, b, c;"},
        {".loc 1 2 3, function_name $L__s+4, inlined_at 1 5 6\nadd", "", ".f64 a, b, c;"},
        {"mma.sync.aligned.m16n8k4.row.col", "", ".f64.f64.f64.f64 {a, b, c, d}, {e, f}, {g}, {a, b, c, d};"},
        {"wmma.mma.sync.aligned.row.col.m8n8k4", ".rn", ".f64.f64.f64.f64 {a, b}, {c}, {d}, {a, b};"},
        {"// begin inline asm\nadd", "", ".f64 a, b, c;\n// end inline asm"},
    };
    for (rbl_round mode = 0; mode < 4; mode++)
        for (size_t i = 0; i < COUNT(cases); i++) {
            char before[200], after[200];
            snprintf(before, sizeof before, "%s%s%s", cases[i][0], cases[i][1], cases[i][2]);
            snprintf(after, sizeof after, "%s%s%s", cases[i][0], modifiers[mode], cases[i][2]);
            check_body(mode, before, after, RBL_PTX_CHANGED);
        }
}

Test(rewrite, keeps_and_counts_the_rest) {
    static const struct {
        const char *body;
        int finding;
    } cases[] = {
        {"add.s64 a, b, c; mad.lo.u32 a, b, c, d; div.u32 a, b, c; neg.f64 a, b; max.f32 a, b, c;", -1},
        {"cvt.rni.f64.f64 a, b; cvt.rzi.s32.f32 a, b; cvt.f64.f32 a, b; cvt.rn.f64.s32 a, b; cvt.f32.f16 a, b;", -1},
        {"// add.f64 a, b, c;\n/* mul.rn.f32 a, b, c; */ .pragma \"add.f64 a, b, c;\"; add: bra add;", -1},
        {"atom.add.u32 a, [b], 1; wmma.load.a.sync.aligned.row.m8n8k4.f64 {a}, [b]; call (a), vprintf, (b, c);", -1},
        {"mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {a, b}, {c}, {d}, {a, b};", -1},
        {"add.rm.f64 a, b, c;", RBL_PTX_EXPLICIT},
        {"// begin inline asm\r\nadd.rn.f64 a, b, c;\r\n// end inline asm", RBL_PTX_EXPLICIT},
        {"sin.approx.f32 a, b;", RBL_PTX_APPROXIMATE},
        {"div.full.f32 a, b, c;", RBL_PTX_APPROXIMATE},
        {"sqrt.approx.f32 a, b;", RBL_PTX_APPROXIMATE},
        {"atom.shared::cta.add.f64 a, [b], c;", RBL_PTX_ATOMIC},
        {"red.global.add.noftz.f16x2 [b+4], c;", RBL_PTX_ATOMIC},
        {"fma.rn.bf16x2 a, b, c, d;", RBL_PTX_LOW_PRECISION},
        {"cvt.rn.f16.f32 a, b;", RBL_PTX_LOW_PRECISION},
        {"cvt.rna.tf32.f32 a, b;", RBL_PTX_LOW_PRECISION},
        {"mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {a}, {b}, {c}, {d};", RBL_PTX_LOW_PRECISION},
        {"setp.lt.ftz.f32 p|q, a, b;", RBL_PTX_FLUSH_TO_ZERO},
        {"call.uni (a), elsewhere, (b);", RBL_PTX_OUTSIDE_CALL},
        {"shape: .callprototype ()_ (.param .b32 _); call %rd1, (b), shape;", RBL_PTX_OUTSIDE_CALL},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        check_body(RBL_UP, cases[i].body, cases[i].body, cases[i].finding);
}

Test(rewrite, reports_a_module) {
    rbl_rewrite result = rewrite(RBL_DOWN, HEAD ".extern .func far();\n"
                                                ".func near();\n"
                                                ".func __roundblas_exp() { add.f64 a, b, c; ex2.approx.f32 a, b; }\n"
                                                ".func __internal_accurate_pow() { fma.rn.f64 a, b, c, d; }\n"
                                                ".entry k() { call near; call far; call far; mul.ftz.f32 a, b, c; }\n"
                                                ".func near() { add.rz.f32 a, b, c; }\n"
                                                "// roundblas: prepared");
    cr_expect_str_eq(rbl_rewrite_report(result),
                     "mode: down\n"
                     "instructions given the mode: 1\n"
                     "instructions kept for their explicit mode: 1\n"
                     "instructions kept in CUDA's libraries: 2\n"
                     "warning: instructions that flush subnormals to zero: 1 (mul.ftz.f32 at PTX line 7 in k)\n"
                     "warning: calls outside this module or through a pointer, whose mode is unknown: 2 "
                     "(far at PTX line 7 in k)\n");
    cr_expect(strstr(rbl_rewrite_text(result), "{ add.f64 a, b, c; ex2"));
    cr_expect_eq(rbl_rewrite_count(result, RBL_PTX_BARE), 0);
    rbl_rewrite_destroy(result);
}

Test(rewrite, knows_a_library_function_by_the_front_of_its_name) {
    static const struct {
        const char *name;
        bool is_library;
    } cases[] = {
        {"_ZN12_INTERNAL_ab4hlogB14roundblas_keptE6__half", true},
        {"_Z19_curand_normal_icdfB14roundblas_keptj", true},
        {"_Z14__nv_fp128_expg", true},
        {"_ZN10__nv_fp128cvdEv", true},
        {"_ZL10remainderq10__nv_fp128S_", true},
        {"_Z1kIXadL_ZN12_INTERNAL_ab4hlogB14roundblas_keptE6__halfEEEvPS1_", false},
        {"_Z1kIXadL_Z14__nv_fp128_expgEEEvPg", false},
        {"_Z14curand_uniformP4Mine", false},
        {"_Z99999999999999999999999x", false},
        {"_ZN", false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char ptx[200];
        snprintf(ptx, sizeof ptx, HEAD ".func %s() { add.f32 a, b, c; }", cases[i].name);
        rbl_rewrite result = rewrite(RBL_UP, ptx);
        cr_expect_eq(rbl_rewrite_count(result, RBL_PTX_CHANGED), !cases[i].is_library, "%s", cases[i].name);
        rbl_rewrite_destroy(result);
    }
}

Test(rewrite, warns_of_bare_ptx) {
    rbl_rewrite result = rewrite(RBL_UP, KERNEL("ret;"));
    cr_expect_eq(rbl_rewrite_count(result, RBL_PTX_BARE), 1);
    cr_expect(strstr(rbl_rewrite_report(result), "warning: bare PTX"));
    rbl_rewrite_destroy(result);
}

Test(rewrite, tunes_directed_division_on_its_line) {
    rbl_rewrite result = rewrite(RBL_UP, KERNEL("div.rn.f64 a, b, c;\n@p div.rn.f64 a, b, c;"));
    const char *line = rbl_rewrite_tuned_text(result) + strlen(HEAD ".entry k() {\n"), *next = strchr(line, '\n');
    cr_expect(strstr(line, "rcp.approx") && strstr(line, "div.rp.f64") < next, "%s", line);
    cr_expect(strstr(next, "\n@p div.rp.f64 a, b, c;\n}") == next, "%s", line);
    rbl_rewrite_destroy(result);
}

Test(rewrite, refuses_with_the_line) {
    static const char *const cases[][2] = {
        {"", "line 1: expected '.version', but the text ends"},
        {"__global__ void k() {}", "line 1: expected '.version', but found '__global__'"},
        {".version 99.0\n.target sm_90", "line 1: PTX version 99.0 is unknown"},
        {".version 8.0\n.entry k() {}", "line 2: expected '.target'"},
        {HEAD ".novel 1;", "line 3: expected a known directive, but found '.novel'"},
        {HEAD "add.f64 a, b, c;", "line 3: expected a known directive"},
        {HEAD "#define X", "line 3: preprocessor lines"},
        {HEAD "/* add\n\n", "line 3: a comment does not end"},
        {HEAD ".file 1 \"a\n\"", "line 3: a string does not end"},
        {HEAD ".entry k() {\nadd.f64 a, b, c;\n", "line 4: expected '}', but the text ends"},
        {KERNEL("add.f64 a, b, c;\nfrob.f64 a, b;"), "line 5: 'frob.f64' is an unknown instruction"},
        {KERNEL("add.rq.f64 a, b, c;"), "line 4: 'add.rq.f64' has an unknown modifier"},
        {KERNEL("add.f128 a, b, c;"), "line 4: 'add.f128' has an unknown modifier"},
        {KERNEL("add.rn a, b, c;"), "line 4: 'add.rn' has no type"},
        {KERNEL("add.rn.rz.f64 a, b, c;"), "has two rounding modifiers"},
        {KERNEL("div.f64 a, b, c;"), "lacks its rounding modifier"},
        {KERNEL("cvt.rn.f32 a, b;"), "needs two known types"},
        {KERNEL("add.f64 a, b;"), "has the wrong number of operands"},
        {KERNEL("add.f64 a, , b;"), "line 4: expected an operand"},
        {KERNEL("mov.f64 a, b\nadd.f64 a, b, c;"), "line 5: expected ';', but found 'add'"},
        {KERNEL("ret\nadd.f64 a, b, c;"), "line 5: expected ';'"},
        {KERNEL(".reg .f64 a<3>\nadd.f64 a, b, c;"), "line 5: expected ';', but found 'add'"},
        {KERNEL("ld.f64 a, [b;"), "line 4: expected ']', but found ';'"},
        {KERNEL("mov.f64 a, \xc3\xa9;"), "line 4: a character is not part of PTX"},
        {KERNEL("// begin inline asm\nadd.rn.f64 a, b, c;"), "line 6: '// begin inline asm' has no"},
        {HEAD "// roundblas: rewritten to round down", "line 3: already rewritten to round down"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        rbl_rewrite result = (rbl_rewrite)&result;
        cr_expect_eq(rbl_rewrite_ptx(&result, RBL_UP, cases[i][0]), RBL_COMPILE_ERROR, "%s", cases[i][0]);
        cr_expect_null(result);
        cr_expect(strstr(rbl_last_error(NULL), cases[i][1]), "%s\n%s", cases[i][0], rbl_last_error(NULL));
    }
}

Test(rewrite, refuses_bad_arguments) {
    rbl_rewrite result;
    static const rbl_round modes[] = {-1, 4, RBL_HANDLE_MODE, RBL_UP | RBL_ONCE};
    for (size_t i = 0; i < COUNT(modes); i++)
        cr_expect_eq(rbl_rewrite_ptx(&result, modes[i], HEAD), RBL_INVALID_ARGUMENT);
    cr_expect_eq(rbl_rewrite_ptx(&result, RBL_UP, NULL), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(NULL), "ptx is null");
    cr_expect_eq(rbl_rewrite_ptx(NULL, RBL_UP, HEAD), RBL_INVALID_ARGUMENT);
}
