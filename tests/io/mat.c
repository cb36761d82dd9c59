#include "io/files.h"

#include <matio.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

TestSuite(mat, .fini = remove_scratch);

static const io_options plain;

/* What MATLAB calls -v4, -v6, -v7 and -v7.3. */
enum { V4, V6, V7, V73, VERSIONS };

/* Saves and frees the variables, whose list ends with a null. */
static const char *save_mat(int version, matvar_t **variables) {
    static const enum mat_ft formats[] = {MAT_FT_MAT4, MAT_FT_MAT5, MAT_FT_MAT5, MAT_FT_MAT73};
    const char *path = scratch_path("a.mat");
    mat_t *file = Mat_CreateVer(path, NULL, formats[version]);
    cr_assert(file);
    for (; *variables; variables++) {
        cr_assert_eq(Mat_VarWrite(file, *variables, version >= V7 ? MAT_COMPRESSION_ZLIB : MAT_COMPRESSION_NONE), 0);
        Mat_VarFree(*variables);
    }
    Mat_Close(file);
    return path;
}
#define SAVE(version, ...) save_mat(version, (matvar_t *[]){__VA_ARGS__, NULL})

static matvar_t *variable(const char *name, enum matio_classes class, enum matio_types type, size_t rows, size_t cols,
                          void *data, int flags) {
    return Mat_VarCreate(name, class, type, 2, (size_t[]){rows, cols}, data, flags);
}

static double by_columns[] = {1, 4, 2, 5, 3, 6};
static const double by_rows[] = {1, 2, 3, 4, 5, 6};

static matvar_t *dense(const char *name) {
    return variable(name, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, 3, by_columns, 0);
}

/* It has entries at (2, 1) and (1, 3). */
static matvar_t *sparse(enum matio_types type, void *data, int flags) {
    mat_sparse_t entries = {2, (mat_uint32_t[]){1, 0}, 2, (mat_uint32_t[]){0, 1, 1, 2}, 4, 2, data};
    return variable("S", MAT_C_SPARSE, type, 2, 3, &entries, flags);
}

static mat_complex_split_t two_complex = {(double[]){1, 3}, (double[]){2, -4}};

Test(mat, dense_and_sparse_in_every_version) {
    for (int v = V4; v < VERSIONS; v++) {
        expect_matrix(SAVE(v, dense("A")), plain, RBL_TYPE_D, 2, 3, by_rows);
        expect_matrix(SAVE(v, variable("z", MAT_C_DOUBLE, MAT_T_DOUBLE, 1, 2, &two_complex, MAT_F_COMPLEX)), plain,
                      RBL_TYPE_Z, 1, 2, (double[]){1, 2, 3, -4});
        expect_matrix(SAVE(v, sparse(MAT_T_DOUBLE, (double[]){7, 8}, 0)), plain, RBL_TYPE_D, 2, 3,
                      (double[]){0, 0, 8, 7, 0, 0});
        expect_matrix(SAVE(v, sparse(MAT_T_DOUBLE, &two_complex, MAT_F_COMPLEX)), plain, RBL_TYPE_Z, 2, 3,
                      (double[]){0, 0, 0, 0, 3, -4, 1, 2, 0, 0, 0, 0});
        expect_matrix(SAVE(v, variable("e", MAT_C_DOUBLE, MAT_T_DOUBLE, 0, 3, NULL, 0)), plain, RBL_TYPE_D, 0, 3, NULL);
    }
}

Test(mat, every_class_of_number) {
    for (int v = V6; v < VERSIONS; v++) {
        expect_matrix(SAVE(v, variable("s", MAT_C_SINGLE, MAT_T_SINGLE, 1, 1, (float[]){0x1.99999ap-4F}, 0)), plain,
                      RBL_TYPE_S, 1, 1, (double[]){0x1.99999ap-4});
        expect_matrix(SAVE(v, variable("i", MAT_C_INT8, MAT_T_INT8, 1, 2, (int8_t[]){-128, 5}, 0)), plain, RBL_TYPE_D,
                      1, 2, (double[]){-128, 5});
        expect_matrix(SAVE(v, variable("b", MAT_C_UINT8, MAT_T_UINT8, 2, 1, (uint8_t[]){1, 0}, MAT_F_LOGICAL)), plain,
                      RBL_TYPE_D, 2, 1, (double[]){1, 0});
        expect_matrix(SAVE(v, sparse(MAT_T_UINT8, (uint8_t[]){1, 1}, MAT_F_LOGICAL)), plain, RBL_TYPE_D, 2, 3,
                      (double[]){0, 0, 1, 1, 0, 0});
        const char *path = SAVE(v, variable("n", MAT_C_INT64, MAT_T_INT64, 1, 1, (int64_t[]){-(1LL << 53) - 1}, 0));
        expect_matrix(path, plain, RBL_TYPE_D, 1, 1, (double[]){-0x1p53});
        expect_neighbours(path, plain, (double[]){-0x1.0000000000001p53});
    }
    /* MATLAB stores small whole numbers of class double as bytes. */
    expect_matrix(SAVE(V7, variable("d", MAT_C_DOUBLE, MAT_T_UINT8, 1, 2, (uint8_t[]){200, 1}, 0)), plain, RBL_TYPE_D,
                  1, 2, (double[]){200, 1});
}

Test(mat, a_name_picks_a_variable_or_a_field) {
    for (int v = V6; v < VERSIONS; v++) {
        matvar_t *record =
            Mat_VarCreate("s", MAT_C_STRUCT, MAT_T_STRUCT, 2, (size_t[]){1, 1}, (matvar_t *[]){dense("M"), NULL}, 0);
        const char *path = SAVE(
            v, dense("A"), Mat_VarCreate("cube", MAT_C_DOUBLE, MAT_T_DOUBLE, 3, (size_t[]){1, 2, 3}, by_columns, 0),
            record, variable("word", MAT_C_CHAR, MAT_T_UINT8, 1, 2, "hi", 0));
        expect_refusal(path, plain, "holds 4 arrays: A, cube, s.M, word; choose one as");
        expect_matrix(scratch_path("a.mat:A"), plain, RBL_TYPE_D, 2, 3, by_rows);
        expect_matrix(scratch_path("a.mat:s.M"), plain, RBL_TYPE_D, 2, 3, by_rows);
        expect_refusal(scratch_path("a.mat:cube"), plain, "more than two dimensions");
        expect_refusal(scratch_path("a.mat:word"), plain, "is text, not a matrix");
        expect_refusal(scratch_path("a.mat:B"), plain, "no such array; the file holds A, cube");
    }
    expect_refusal(save_mat(V7, (matvar_t *[]){NULL}), plain, "holds no array");
}

static size_t load_bytes(const char *path, char *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    cr_assert(file);
    const size_t size = fread(bytes, 1, capacity, file);
    fclose(file);
    cr_assert_lt(size, capacity);
    return size;
}

Test(mat, no_truncated_file_is_read) {
    for (int i = 0; i < 2 * VERSIONS; i++) {
        const char *path = SAVE(i / 2, i % 2 ? dense("A") : sparse(MAT_T_DOUBLE, &two_complex, MAT_F_COMPLEX));
        struct stat status;
        cr_assert_eq(stat(path, &status), 0);
        for (off_t size = status.st_size - 1; size > 16; size -= i / 2 == V73 ? 199 : 1) {
            cr_assert_eq(truncate(path, size), 0);
            expect_refusal(path, plain, size == 128 && i / 2 != V4 ? "" : "truncated");
        }
    }
}

Test(mat, checksums_and_gzip) {
    char bytes[512];
    const size_t size = load_bytes(SAVE(V7, dense("A")), bytes, sizeof bytes);
    gzFile zipped = gzopen(scratch_path("a.gz"), "wb");
    cr_assert(gzwrite(zipped, bytes, (unsigned)size) > 0 && gzclose(zipped) == Z_OK);
    expect_matrix(scratch_path("a.gz:A"), plain, RBL_TYPE_D, 2, 3, by_rows);
    bytes[size - 1] ^= 1;
    expect_refusal(save_bytes("a.mat", bytes, size), plain, "damaged");
}

/* matio would read the first of these past its data, and would allocate gigabytes for the others. */
Test(mat, a_size_that_the_bytes_do_not_have_is_refused) {
    enum { COLUMNS_AT = 164, DIMENSIONS_LENGTH_AT = 156, V4_NAME_LENGTH_AT = 16 };
    const struct {
        int version, place;
        uint32_t value;
    } faults[] = {{V6, COLUMNS_AT, 4},
                  {V6, COLUMNS_AT, 2},
                  {V6, DIMENSIONS_LENGTH_AT, 1U << 30},
                  {V4, V4_NAME_LENGTH_AT, 1U << 30}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        char bytes[512];
        const size_t size = load_bytes(SAVE(faults[i].version, dense("A"), dense("B")), bytes, sizeof bytes);
        memcpy(bytes + faults[i].place, &faults[i].value, sizeof faults[i].value);
        save_bytes("a.mat", bytes, size);
        expect_refusal(scratch_path("a.mat:A"), plain, "the MAT-file is ");
    }
}
