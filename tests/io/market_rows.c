/* Tests that the sparse reader of Matrix Market files finds the same entries as the dense one. */
#include "io/files.h"
#include "support/public_matrices.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#define BANNER "%%MatrixMarket matrix coordinate "

TestSuite(market_rows, .fini = remove_scratch);

/* Clears each stored entry in the dense matrix, which must then be zero. */
static void expect_entries(const io_pattern *pattern, const io_matrix *values, io_matrix *dense) {
    cr_assert(pattern->rows == dense->rows && pattern->cols == dense->cols && values->type == dense->type);
    cr_assert(pattern->row_ptr[0] == 0 && pattern->row_ptr[pattern->rows] == values->rows && values->cols == 1);
    const int parts = io_parts(dense->type);
    int64_t wrong = 0;
    for (int64_t row = 0; row < pattern->rows; row++)
        for (int64_t entry = pattern->row_ptr[row]; entry < pattern->row_ptr[row + 1]; entry++) {
            wrong += entry > pattern->row_ptr[row] && pattern->col_ind[entry] <= pattern->col_ind[entry - 1];
            for (int part = 0; part < parts; part++) {
                const int64_t place = (row + pattern->col_ind[entry] * dense->rows) * parts + part;
                wrong += !same_number(io_get(values, entry * parts + part), io_get(dense, place));
                io_set(dense, place, 0);
            }
        }
    for (int64_t place = 0; place < io_count(dense); place++)
        wrong += io_get(dense, place) != 0;
    cr_expect_eq(wrong, 0);
}

static void expect_as_when_dense(const char *path, io_precision precision) {
    const io_options options = {.precision = precision};
    io_pattern pattern;
    io_matrix values[2], dense[2];
    io_report found, expected;
    cr_assert(io_read_sparse(path, &options, &pattern, &values[0], &values[1], &found), "%s", found.error);
    cr_assert(io_read_neighbours(path, &options, &dense[0], &dense[1], &expected));
    cr_expect(found.rounded == expected.rounded && found.overflowed == expected.overflowed, "%s", path);
    cr_expect_str_eq(found.note, expected.note);
    for (int side = 0; side < 2; side++) {
        cr_assert_eq(!values[side].data, !dense[side].data);
        if (dense[side].data && pattern.row_ptr)
            expect_entries(&pattern, &values[side], &dense[side]);
        else if (dense[side].data)
            cr_expect_arr_eq(values[side].data, dense[side].data, io_bytes(&dense[side]));
        io_free(&values[side]);
        io_free(&dense[side]);
    }
    io_free_pattern(&pattern);
}

Test(market_rows, every_field_and_symmetry_with_repeats) {
    static const char *const texts[] = {
        BANNER "real general\n3 4 5\n3 4 0.1\n1 2 1\n3 1 0\n1 2 0x1p-60\n3 2 1e400\n",
        BANNER "real general\n2 2 0\n",
        BANNER "real general\n0 0 0\n",
        BANNER "real general\n2 2 5\n1 2 0.3\n2 1 inf\n1 2 -1D-1\n2 1 1\n1 2 -.2 % x\n",
        BANNER "real skew-symmetric\n3 3 4\n2 1 0.1\n1 3 0.7\n2 1 0.2\n3 3 0\n",
        BANNER "integer symmetric\n2 2 3\n2 2 2\n1 2 9007199254740993\n2 2 5\n",
        BANNER "complex hermitian\n3 3 4\n2 1 0.1 0.2\n1 1 3 0\n2 1 0.9 1.7\n2 3 1 0.3\n",
        BANNER "pattern symmetric\n3 3 3\n3 1\n2 2\n3 1\n",
        "%%MatrixMarket matrix array real general\n2 1\n0.1\n2\n",
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        for (io_precision precision = IO_BINARY32; precision <= IO_BINARY64; precision++)
            expect_as_when_dense(save_text("a.mtx", texts[i]), precision);
}

Test(market_rows, a_matrix_too_large_to_be_dense) {
    const char *path = save_text("a.mtx", BANNER "real symmetric\n2000000 2000000 1\n2000000 1 0.5\n");
    io_pattern pattern;
    io_matrix values;
    io_report report;
    cr_assert(io_read_sparse(path, &(io_options){0}, &pattern, &values, NULL, &report), "%s", report.error);
    cr_expect(values.rows == 2 && pattern.row_ptr[1999999] == 1 && pattern.col_ind[0] == 1999999);
    io_free_pattern(&pattern);
    io_free(&values);
}

Test(market_rows, faults_are_named) {
    static const char *const cases[][2] = {
        {BANNER "real symmetric\n2 2 2\n2 1 1\n1 2 1\n", "entry (1, 2) and its mirror image"},
        {BANNER "real general\n2 2 1\n1 3 1\n", ":3: entry (1, 3) is outside"},
        {BANNER "real general\n2 2 2\n1 2 1\n1 2 1e-99999\n", "(1, 2) is repeated, with an exponent past"},
        {BANNER "real general\n2 2 999999999999999\n1 1 1\n", ":3: the file ends after 1 of its"},
        {BANNER "real general\n3000000000 1 0\n", ":2: a dimension is past the limit"},
        {BANNER "real general\n2000000000 1 0\n", "a sparse matrix of 2000000000 rows and 0 entries needs 16 GB"},
        {BANNER "real skew-symmetric\n2 2 1\n1 1 1\n", ":3: the diagonal of a skew-symmetric"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        io_pattern pattern;
        io_matrix values;
        io_report report;
        cr_expect_not(io_read_sparse(save_text("a.mtx", cases[i][0]), &(io_options){.memory_limit = 1 << 30}, &pattern,
                                     &values, NULL, &report));
        cr_expect(strstr(report.error, cases[i][1]) && !pattern.row_ptr && !values.data, "%s", report.error);
    }
}

Test(market_rows, public_matrices) {
    glob_t found;
    skip_without_public_matrices();
    cr_assert_eq(glob(PUBLIC_MATRICES "/*.mtx", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        io_pattern pattern;
        io_matrix values;
        io_report report;
        cr_assert(io_read_sparse(found.gl_pathv[i], &(io_options){0}, &pattern, &values, NULL, &report), "%s",
                  report.error);
        if (pattern.rows < 1500) /* the larger ones take gigabytes when dense */
            expect_as_when_dense(found.gl_pathv[i], IO_AS_STORED);
        io_free_pattern(&pattern);
        io_free(&values);
    }
    globfree(&found);
}
