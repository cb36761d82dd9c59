/* Tests the dense reader of Matrix Market files. */
#include "io/files.h"
#include "support/public_matrices.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#define BANNER "%%MatrixMarket matrix "

TestSuite(market, .fini = remove_scratch);

static const io_options plain;

Test(market, every_field_and_symmetry) {
    static const struct {
        const char *text;
        rbl_type type;
        int order;
        double numbers[9];
    } cases[] = {
        {BANNER "coordinate real skew-symmetric\n2 2 1\n2 1 5\n", RBL_TYPE_D, 2, {0, -5, 5, 0}},
        {BANNER "coordinate integer symmetric\n2 2 2\n1 1 2\n1 2 5\n", RBL_TYPE_D, 2, {2, 5, 5, 0}},
        {BANNER "coordinate complex hermitian\n2 2 2\n1 1 2 0\n2 1 3 4\n", RBL_TYPE_Z, 2, {2, 0, 3, -4, 3, 4, 0, 0}},
        {BANNER "coordinate complex symmetric\n2 2 2\n1 1 2 0\n2 1 3 4\n", RBL_TYPE_Z, 2, {2, 0, 3, 4, 3, 4, 0, 0}},
        {BANNER "coordinate pattern general\n2 2 2\n1 2\n2 2\n", RBL_TYPE_D, 2, {0, 1, 0, 1}},
        {BANNER "coordinate real general\n2 2 0\n", RBL_TYPE_D, 2, {0}},
        {BANNER "array real general\n2 2\n1\n2\n3\n-0", RBL_TYPE_D, 2, {1, 3, 2, -0.0}},
        {BANNER "array real symmetric\n3 3\n1\n2\n3\n4\n5\n6\n", RBL_TYPE_D, 3, {1, 2, 3, 2, 4, 5, 3, 5, 6}},
        {BANNER "array integer skew-symmetric\n3 3\n1\n2\n3\n", RBL_TYPE_D, 3, {0, -1, -2, 1, 0, -3, 2, 3, 0}},
        {BANNER "array complex skew-symmetric\n2 2\n1 2\n", RBL_TYPE_Z, 2, {0, 0, -1, -2, 1, 2, 0, 0}},
        {BANNER "array complex hermitian\n2 2\n1 0\n2 3\n4 0\n", RBL_TYPE_Z, 2, {1, 0, 2, -3, 2, 3, 4, 0}},
        {BANNER "array real general\n0 0\n", RBL_TYPE_D, 0, {0}},
        {"\xef\xbb\xbf\r\n%%matrixmarket MATRIX Array Double General \r\n% note\r\n\r\n 1\t1 \r\n\r\n 1.5D0 % "
         "x\r\n\r\n",
         RBL_TYPE_D,
         1,
         {1.5}},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_matrix(save_text("any-name", cases[i].text), plain, cases[i].type, cases[i].order, cases[i].order,
                      cases[i].numbers);
}

Test(market, a_mirrored_enclosure_swaps_its_ends) {
    const char *path = save_text("a.mtx", BANNER "coordinate real skew-symmetric\n2 2 1\n2 1 0.1\n");
    const double below = 0x1.9999999999999p-4, above = 0x1.999999999999ap-4;
    expect_matrix(path, plain, RBL_TYPE_D, 2, 2, (double[]){0, -above, above, 0});
    expect_neighbours(path, plain, (double[]){0, -below, below, 0});
}

Test(market, repeats_are_added_exactly) {
    static const struct {
        const char *text;
        rbl_type type;
        double numbers[8];
    } cases[] = {
        {"real general\n2 2 3\n1 1 0.5\n1 1 0.25\n2 2 1\n", RBL_TYPE_D, {0.75, 0, 0, 1}},
        {"real general\n2 2 5\n1 2 0.3\n2 1 1e400\n1 2 -1D-1\n2 1 -0.1e401\n1 2 -.2 % x\n", RBL_TYPE_D, {0}},
        {"real general\n2 2 5\n1 1 0x1.8p70\n1 1 1\n1 1 -0X18p66\n2 2 inf\n2 2 1\n", RBL_TYPE_D, {1, 0, 0, INFINITY}},
        {"real symmetric\n2 2 4\n2 1 1\n1 1 3\n2 1 4\n1 1 3\n", RBL_TYPE_D, {6, 5, 5, 0}},
        {"integer skew-symmetric\n2 2 2\n1 2 1\n1 2 +4\n", RBL_TYPE_D, {0, 5, -5, 0}},
        {"complex hermitian\n2 2 2\n2 1 0.1 0.2\n2 1 0.9 1.8\n", RBL_TYPE_Z, {0, 0, 1, -2, 1, 2, 0, 0}},
        {"pattern general\n2 2 2\n2 1\n2 1\n", RBL_TYPE_D, {0, 0, 2, 0}},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "%scoordinate %s", BANNER, cases[i].text);
        const char *path = save_text("a.mtx", text);
        expect_matrix(path, plain, cases[i].type, 2, 2, cases[i].numbers);
        io_matrix matrix;
        io_report report;
        cr_expect(io_read(path, &plain, &matrix, &report) && report.rounded == 0 && report.overflowed == 0, "%s", text);
        io_free(&matrix);
    }
}

Test(market, the_sum_of_repeats_is_rounded_once_or_enclosed) {
    const char *path = save_text("a.mtx", BANNER "coordinate real skew-symmetric\n2 2 2\n2 1 1\n2 1 0x1p-60\n");
    expect_matrix(path, plain, RBL_TYPE_D, 2, 2, (double[]){0, -1, 1, 0});
    expect_neighbours(path, plain, (double[]){0, -0x1.0000000000001p0, 0x1.0000000000001p0, 0});
    /* Added in binary64, the first sum would be a tie, and would round to 1. */
    path = save_text("a.mtx",
                     BANNER "coordinate real general\n1 2 5\n1 1 1\n1 1 0x1p-24\n1 1 1e-300\n1 2 3e38\n1 2 3e38\n");
    const io_options single = {.precision = IO_BINARY32};
    expect_matrix(path, single, RBL_TYPE_S, 1, 2, (double[]){0x1.000002p0, INFINITY});
    expect_neighbours(path, single, (double[]){1, FLT_MAX});
}

Test(market, faults_are_named_with_their_line) {
    static const char *const cases[][2] = {
        {"", ": the file is empty"},
        {"2 2 1\n1 1 1\n", ":1: expected a banner"},
        {BANNER "coordinate real\n", ":1: expected 'general'"},
        {BANNER "array pattern general\n", ":1: an array cannot be a pattern"},
        {BANNER "array real general\n% only\n", ":2: the file ends before the line of sizes"},
        {BANNER "array real general\n-1 2\n", ":2: expected the number of rows, found '-1'"},
        {BANNER "array real general\n99999999999999999999999 1\n", ":2: a dimension is past the limit"},
        {BANNER "array real general\n2000000000 2000000000\n", ":2: a dense 2000000000 x 2000000000 matrix needs"},
        {BANNER "array real symmetric\n2 3\n", ":2: a matrix with a symmetry must be square"},
        {BANNER "array real general\n2 1\n1\n", ":3: the file ends after 1 of its 2 entries"},
        {BANNER "array real general\n1 1\n1\n2\n", ":4: there are more than the 1 entries"},
        {BANNER "array real general\n1 1\n1.5e\n", ":3: expected a number, found '1.5e'"},
        {BANNER "array real general\n1 1\n1 2\n", ":3: expected the end of the line, found '2'"},
        {BANNER "array real general\n1 1\n\033[2J\n", ":3: expected a number, found '?[2J'"},
        {BANNER "array integer general\n1 1\n1.5\n", ":3: expected an integer"},
        {BANNER "array complex general\n2 1\n1\n2 3\n", ":3: expected an imaginary part, but the line ends"},
        {BANNER "array complex hermitian\n1 1\n1 1e-999\n", ":3: the diagonal of a Hermitian matrix must be real"},
        {BANNER "coordinate real general\n2 2 5\n", ":2: the file ends after 0 of its 5"},
        {BANNER "coordinate real general\n2 2 1\n0 1 1\n", ":3: entry (0, 1) is outside"},
        {BANNER "coordinate real general\n2 2 1\n1 3 1\n", ":3: entry (1, 3) is outside"},
        {BANNER "coordinate real general\n2 2 2\n1 2 1\n1 2 1e-99999\n", "(1, 2) is repeated, with an exponent past"},
        {BANNER "coordinate real symmetric\n2 2 2\n2 1 1\n1 2 1\n", ":4: entry (1, 2) and its mirror image"},
        {BANNER "coordinate real skew-symmetric\n2 2 1\n1 1 1\n", ":3: the diagonal of a skew-symmetric"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_refusal(save_text("a.mtx", cases[i][0]), plain, cases[i][1]);
    expect_refusal(scratch_path("absent.mtx"), plain, "cannot open");
    expect_refusal(scratch_folder(), plain, "cannot read");
    expect_refusal(save_bytes("a.mtx", "%\n%\n\0", 5), plain, ":3: found a null byte");
}

/* Lines of 7 bytes put every part of a line, \r and \n too, at the end of some buffer. */
Test(market, long_gzip_files_with_crlf) {
    enum { ROWS = 90000 };
    const char *path = scratch_path("a.mtx.gz");
    gzFile file = gzopen(path, "wb1");
    gzprintf(file, "%sarray integer general\r\n%d 1\r\n", BANNER, ROWS);
    static double numbers[ROWS];
    for (int i = 0; i < ROWS; i++) {
        numbers[i] = 10000 + i;
        gzprintf(file, "%d\r\n", 10000 + i);
    }
    gzclose(file);
    expect_matrix(path, plain, RBL_TYPE_D, ROWS, 1, numbers);

    file = gzopen(path, "ab");
    gzputs(file, "1\r\n");
    gzclose(file);
    expect_refusal(path, plain, ":90003: there are more");
    cr_assert_eq(truncate(path, 50000), 0);
    expect_refusal(path, plain, "the gzip data is truncated");
}

/* The counts of inexact numbers come from the README.md in the folder of public matrices. */
Test(market, public_matrices) {
    static const struct {
        const char *name;
        int order, inexact;
    } files[] = {{"west0067", 67, 214},     {"west0479", 479, 1262},
                 {"nnc1374", 1374, 5148},   {"bcsstk01", 48, 164},
                 {"494_bus", 494, 1039},    {"young1c", 841, 1791},
                 {"mhd1280b", 1280, 17470}, {"bcspwr01", 39, 0},
                 {"gent113", 113, 0},       {"random_real_general_array_100", 100, 7500}};
    skip_without_public_matrices();
    for (size_t i = 0; i < COUNT(files); i++) {
        char path[128];
        snprintf(path, sizeof path, PUBLIC_MATRICES "/%s.mtx", files[i].name);
        io_matrix matrix;
        io_report report;
        cr_assert(io_read(path, &plain, &matrix, &report), "%s", report.error);
        cr_expect(matrix.rows == files[i].order && matrix.cols == files[i].order, "%s", path);
        cr_expect_eq(report.rounded, files[i].inexact, "%s: %lld", path, (long long)report.rounded);
        io_free(&matrix);
    }
}
