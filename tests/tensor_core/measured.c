/* The models against dot products that F. A. Khattak and M. Mikaitis measured on real cards (arXiv:2512.07004).
   ROUNDBLAS_TEST_TENSOR_CORES names the folder model_validation of
   github.com/north-numerical-computing/MATLAB-tensor-core, or a copy of its files' first lines. */
#include "support/handles.h"
#include "tensor_core/cases.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TERMS = 16 };

/* Reads a line of binary32 bit patterns, and returns how many it had. */
static int read_line(FILE *file, int base, float *numbers, int most) {
    char line[512], *next = fgets(line, sizeof line, file), *end;
    int count = 0;
    for (; next && count < most; next = end) {
        const uint32_t bits = (uint32_t)strtoul(next, &end, base);
        if (end == next)
            break;
        memcpy(&numbers[count++], &bits, sizeof bits);
    }
    return count;
}

/* `card` and `format` each hold the name in the measurements' files, and then our name. A partial copy may lack the
   results in binary16. */
static void compare(rbl_handle h, const char *folder, const char *const card[2], const char *const format[2],
                    bool in_binary16) {
    FILE *files[4];
    char path[PATH_MAX];
    for (int i = 3; i >= 0; i--) {
        snprintf(path, sizeof path, "%s/%s/%s/%c_%s_%s.txt", folder, card[0], format[0], 'a' + i, card[0],
                 i < 2 || (i == 3 && in_binary16) ? format[0] : "fp32");
        files[i] = fopen(path, "r");
        if (!files[i] && i == 3 && in_binary16)
            return;
        cr_assert_not_null(files[i], "cannot open %s", path);
    }
    float a[MOST_TERMS], b[MOST_TERMS], c, d;
    product p = {model_of(card[1], format[1], in_binary16 ? "binary16" : "binary32"), 1, 1, 0, a, b, &c};
    int lines = 0;
    for (; (p.k = read_line(files[0], 16, a, MOST_TERMS)) > 0; lines++) {
        cr_assert(read_line(files[1], 16, b, MOST_TERMS) == p.k && read_line(files[2], 2, &c, 1) &&
                  read_line(files[3], 2, &d, 1));
        ASSERT_OK(h, rbl_scast_format(h, &(rbl_arithmetic){.format = p.model.accumulator}, 1, &c, 1, &c, 1));
        float *result = run_model(h, &p.model, &p);
        count_differences(&p, result, &d, path);
        free(result);
    }
    cr_expect_geq(lines, 200, "%s", path);
    for (int i = 0; i < 4; i++)
        fclose(files[i]);
}

static void compare_all(rbl_backend backend) {
    static const char *const cards[][2] = {
        {"V100", "volta"}, {"A100", "ampere"}, {"Ada", "ada"}, {"H100", "hopper"}, {"B200", "blackwell"}};
    static const char *const formats[][2] = {{"fp16", "binary16"}, {"bf16", "bfloat16"}, {"tf32", "tf32"}};
    const char *folder = getenv("ROUNDBLAS_TEST_TENSOR_CORES");
    if (!folder || !*folder)
        cr_skip_test("ROUNDBLAS_TEST_TENSOR_CORES names no folder of measurements");
    rbl_handle h = make_handle(backend);
    for (int card = 0; card < 5; card++) {
        for (int format = 0; format < (card == 0 ? 1 : 3); format++)
            compare(h, folder, cards[card], formats[format], false);
        compare(h, folder, cards[card], formats[0], true);
    }
    rbl_destroy(h);
}

Test(measured, on_the_cpu) {
    compare_all(RBL_CPU);
}

Test(measured, on_the_gpu) {
    compare_all(RBL_CUDA);
}
