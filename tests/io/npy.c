/* Tests the reader of NumPy's .npy and .npz files. */
#define _GNU_SOURCE
#include "io/files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

TestSuite(npy, .fini = remove_scratch);

static const io_options plain;

static const char *save_npy(int version, const char *descr, const char *order, const char *shape, const char *data,
                            size_t size) {
    char bytes[512] = "\x93NUMPY";
    size_t start = version == 1 ? 10 : 12;
    int length =
        snprintf(bytes + start, 200, "{'descr': %s, 'fortran_order': %s, 'shape': %s, }\n", descr, order, shape);
    bytes[6] = (char)version;
    bytes[8] = (char)length;
    memcpy(bytes + start + length, data, size);
    return save_bytes("a.npy", bytes, start + (size_t)length + size);
}

Test(npy, versions_orders_and_shapes) {
    const char *data = "\1\2\3\4\5\6";
    const double rising[] = {1, 2, 3, 4, 5, 6};
    for (int version = 1; version <= 3; version++)
        expect_matrix(save_npy(version, "'|u1'", "False", "(2, 3)", data, 6), plain, RBL_TYPE_D, 2, 3, rising);
    expect_matrix(save_npy(1, "'|u1'", "True", "(2L, 3L)", data, 6), plain, RBL_TYPE_D, 2, 3,
                  (double[]){1, 3, 5, 2, 4, 6});
    expect_matrix(save_npy(1, "'|u1'", "False", "(6,)", data, 6), plain, RBL_TYPE_D, 6, 1, rising);
    expect_matrix(save_npy(1, "'|u1'", "False", "()", data, 1), plain, RBL_TYPE_D, 1, 1, rising);
    expect_matrix(save_npy(1, "'<f8'", "False", "(0, 3)", data, 0), plain, RBL_TYPE_D, 0, 3, rising);
}

Test(npy, every_kind_of_number) {
    static const struct {
        const char *descr, *data;
        size_t size;
        rbl_type type;
        double numbers[2];
    } cases[] = {
        {"'|b1'", "\1", 1, RBL_TYPE_D, {1}},
        {"'|i1'", "\x80", 1, RBL_TYPE_D, {-128}},
        {"'<i2'", "\xfe\xff", 2, RBL_TYPE_D, {-2}},
        {"'>u4'", "\xff\0\0\1", 4, RBL_TYPE_D, {4278190081}},
        {"'>i8'", "\x80\0\0\0\0\0\0\0", 8, RBL_TYPE_D, {-0x1p63}},
        {"'<u8'", "\xff\xff\xff\xff\xff\xff\xff\xff", 8, RBL_TYPE_D, {0x1p64}},
        {"'<f2'", "\1\x80", 2, RBL_TYPE_S, {-0x1p-24}},
        {"'>f2'", "\x7b\xff", 2, RBL_TYPE_S, {65504}},
        {"'<f4'", "\0\0\xc0\x3f", 4, RBL_TYPE_S, {1.5}},
        {"'>f8'", "\0\0\0\0\0\0\0\1", 8, RBL_TYPE_D, {0x1p-1074}},
        {"'>c8'", "\x3f\xc0\0\0\xff\x80\0\0", 8, RBL_TYPE_C, {1.5, -INFINITY}},
        {"'<c16'", "\0\0\0\0\0\0\0\x80\0\0\0\0\0\0\0\x40", 16, RBL_TYPE_Z, {-0.0, 2}},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_matrix(save_npy(1, cases[i].descr, "False", "(1, 1)", cases[i].data, cases[i].size), plain,
                      cases[i].type, 1, 1, cases[i].numbers);
}

Test(npy, conversions_are_rounded_once_and_counted) {
    const char *path = save_npy(1, "'>i8'", "False", "(2,)", "\x10\0\0\x10\0\0\0\1\0\0\0\0\0\0\0\7", 16);
    expect_matrix(path, (io_options){.precision = IO_BINARY32}, RBL_TYPE_S, 2, 1, (double[]){0x1.000002p60, 7});
    expect_neighbours(path, plain, (double[]){0x1.0000010000001p60, 7});
    io_matrix matrix;
    io_report report;
    cr_assert(io_read(path, &plain, &matrix, &report));
    cr_expect_eq(report.rounded, 1);
    io_free(&matrix);
    path = save_npy(1, "'>f8'", "False", "()", "\xbf\xf0\0\0\0\0\0\1", 8);
    expect_neighbours(path, (io_options){.precision = IO_BINARY32}, (double[]){-0x1.000002p0});
}

Test(npy, faults_are_named) {
    static const char *const cases[][4] = {
        {"'|u1'", "False", "(5,)", "the file ends after 4 of its 5 entries"},
        {"'|u1'", "False", "(3,)", "more data follows"},
        {"'|u1'", "False", "(1, 2, 2)", "more than two dimensions"},
        {"'|u1'", "False", "(-4,)", "shape is malformed"},
        {"'|u1'", "False", "(2000000000, 2000000000)", "memory holds"},
        {"'|u1'", "False", "(99999999999999999999, 0)", "past the limit"},
        {"'|u1'", "None", "(4,)", "lacks 'fortran_order'"},
        {"'|O'", "False", "(4,)", "dtype '|O' is not read"},
        {"'<f16'", "False", "(4,)", "dtype '<f16' is not read"},
        {"[('x', '<f8')]", "False", "(4,)", "records"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_refusal(save_npy(1, cases[i][0], cases[i][1], cases[i][2], "abcd", 4), plain, cases[i][3]);
    expect_refusal(save_npy(4, "'|u1'", "False", "()", "a", 1), plain, "version 4");
    expect_refusal(save_text("a.npy", "\x93NUMPY\1"), plain, "ends inside its header");
    expect_refusal(save_text("a.npy", "1,2\n"), plain, "does not start as a .npy or .npz file does");
}

/* Adds the file that save_npy last wrote to a.npz. */
static const char *add_to_npz(const char *member, zip_int32_t method) {
    const char *path = scratch_path("a.npz");
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    const zip_int64_t index = zip_file_add(archive, member, zip_source_file(archive, scratch_path("a.npy"), 0, -1), 0);
    cr_assert(index >= 0 && zip_set_file_compression(archive, (zip_uint64_t)index, method, 0) == 0);
    cr_assert_eq(zip_close(archive), 0);
    return path;
}

Test(npy, a_name_picks_an_array_of_an_archive) {
    save_npy(1, "'|u1'", "False", "(2, 2)", "\1\2\3\4", 4);
    expect_matrix(add_to_npz("A.npy", ZIP_CM_DEFLATE), plain, RBL_TYPE_D, 2, 2, (double[]){1, 2, 3, 4});
    save_npy(1, "'<f4'", "False", "(1,)", "\0\0\xc0\x3f", 4);
    add_to_npz("b:1.npy", ZIP_CM_STORE);
    save_npy(1, "'|u1'", "False", "(1, 2, 2)", "\1\2\3\4", 4);
    expect_refusal(add_to_npz("cube.npy", ZIP_CM_STORE), plain, "holds 3 arrays: A, b:1, cube; choose one as");
    expect_matrix(scratch_path("a.npz:A"), plain, RBL_TYPE_D, 2, 2, (double[]){1, 2, 3, 4});
    expect_matrix(scratch_path("a.npz:b:1"), plain, RBL_TYPE_S, 1, 1, (double[]){1.5});
    expect_refusal(scratch_path("a.npz:cube"), plain, "more than two dimensions");
    expect_refusal(scratch_path("a.npz:a"), plain, "no such array; the file holds A, b:1, cube");
    expect_refusal(scratch_path("a.npy:A"), plain, "no named arrays");
    expect_matrix(save_text("a.npz:A", "7\n"), plain, RBL_TYPE_D, 1, 1, (double[]){7});
}

Test(npy, faults_of_archives_are_named) {
    save_npy(1, "'|u1'", "False", "(4,)", "wxyz", 4);
    const char *path = add_to_npz("A.npy", ZIP_CM_STORE);
    char bytes[512];
    FILE *file = fopen(path, "rb");
    cr_assert(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    for (size_t length = 4; length < size; length++)
        expect_refusal(save_bytes("a.npz", bytes, length), plain, "truncated or damaged");
    *(char *)memmem(bytes, size, "wxyz", 4) = 'v';
    expect_refusal(save_bytes("a.npz", bytes, size), plain, "the archive is damaged: CRC error");
    unlink(scratch_path("a.npz"));
    expect_refusal(add_to_npz("xl/workbook.xml", ZIP_CM_STORE), plain, "such as .xlsx");
    add_to_npz("format.npy", ZIP_CM_STORE);
    add_to_npz("shape.npy", ZIP_CM_STORE);
    expect_refusal(add_to_npz("data.npy", ZIP_CM_STORE), plain, "sparse matrix of SciPy");
}
