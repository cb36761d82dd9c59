/* Writes the folder kernels_XX/ of one rounding mode. */
#include "output.h"
#include "writers.h"

#include <string.h>

typedef struct {
    const char *name, *binary32, *binary64; /* the intrinsics, less their suffix */
    int operands;
} operation_row;

static const operation_row operations[] = {
    {"add", "__fadd", "__dadd", 2}, {"sub", "__fsub", "__dsub", 2}, {"mul", "__fmul", "__dmul", 2},
    {"fma", "__fmaf", "__fma", 3},  {"div", "__fdiv", "__ddiv", 2}, {"sqrt", "__fsqrt", "__dsqrt", 1},
};

static void write_operation(FILE *file, const operation_row *operation, const char *type, const char *intrinsic,
                            const mode_row *mode) {
    fprintf(file, "RBL_ROUNDED %s rounded_%s(", type, operation->name);
    for (int i = 0; i < operation->operands; i++)
        fprintf(file, "%s%s %c", i ? ", " : "", type, 'a' + i);
    fprintf(file, ") { return %s_%s(", intrinsic, mode->tag);
    for (int i = 0; i < operation->operands; i++)
        fprintf(file, "%s%c", i ? ", " : "", 'a' + i);
    fputs("); }\n", file);
}

static void write_arithmetic(FILE *file, const mode_row *mode) {
    fprintf(file, "/* Arithmetic that rounds %s. Kernels use no other. */\n#pragma once\n\n", mode->phrase);
    fprintf(file, "#define RBL_VARIANT %s\n#define RBL_MMA_SUFFIX \".%s\"\n", mode->tag, mode->ptx_suffix);
    fprintf(file, "#define RBL_GIVES_BOUNDS %d\n", mode->gives_bounds);
    fputs("#define RBL_ROUNDED static __device__ __forceinline__\n\n", file);
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        write_operation(file, &operations[i], "float", operations[i].binary32, mode);
        write_operation(file, &operations[i], "double", operations[i].binary64, mode);
    }
    fprintf(file, "RBL_ROUNDED float rounded_narrow(double a) { return __double2float_%s(a); }\n", mode->tag);
}

/* Writes the translation unit of a kernel body that is compiled by itself. */
static void write_unit(const char *root, const char *folder, const char *body) {
    FILE *file = open_output(root, folder, body, "cu", "write_variant.c");
    fprintf(file, "#include \"arithmetic.cuh\"\n\n#include \"cuda/%s.cuh\"\n", body);
    close_output(file);
}

void write_variant(const char *root, const mode_row *mode) {
    char folder[WORD_SIZE];
    snprintf(folder, sizeof folder, "kernels_%s", mode->tag);

    FILE *file = open_output(root, folder, "arithmetic", "cuh", "write_variant.c");
    write_arithmetic(file, mode);
    close_output(file);

    /* The bodies share one unit, since nvcc takes longer to read CUDA's headers than to compile most of them. */
    file = open_output(root, folder, "kernels", "cu", "tables.c");
    fputs("#include \"arithmetic.cuh\"\n\n", file);
    for (const char *const *body = cuda_bodies; *body; body++)
        fprintf(file, "#include \"cuda/%s.cuh\"\n", *body);
    close_output(file);

    /* Interval arithmetic finds lower bounds by rounding up too, so its kernels have this one variant. */
    static const char *const upward_bodies[] = {"interval", "large_product", "functions", "fourier",
                                                "sparse_intervals"};
    for (size_t i = 0; i < sizeof upward_bodies / sizeof *upward_bodies && strcmp(mode->tag, "ru") == 0; i++)
        write_unit(root, folder, upward_bodies[i]);
    write_unit(root, folder, "sparse");

    file = open_output(root, folder, "table", "c", "write_variant.c");
    fprintf(file, "#define RBL_VARIANT %s\n#include \"runtime/kernel_table.h\"\n", mode->tag);
    close_output(file);
}
