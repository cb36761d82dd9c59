/* Tests the reader of Octave's text files. */
#include "io/files.h"

#define START "# Created by Octave 7.3.0\n"
#define MATRIX_A "# name: A\n# type: matrix\n# rows: 2\n# columns: 2\n 0 1\n 1.125 3\n\n\n"
#define COMPLEX_B "# name: b\n# type: global complex matrix\n# rows: 2\n# columns: 1\n (1,2)\n (3,-4)\n\n\n"
#define RANGE_R "# name: r\n# type: double_range\n# base, limit, increment\n0 1 0.5\n\n\n"

TestSuite(octave, .fini = remove_scratch);

static const io_options plain;

Test(octave, full_matrices_and_scalars_are_read) {
    expect_matrix(save_text("a.mat", START MATRIX_A), plain, RBL_TYPE_D, 2, 2, (double[]){0, 1, 1.125, 3});
    expect_matrix(save_text("a.txt", "# name: x\n# type: float scalar\n0.100000001\n"), plain, RBL_TYPE_S, 1, 1,
                  (double[]){0x1.99999ap-4});
    expect_matrix(save_text("a.txt", "# name: e\n# type: matrix\n# rows: 0\n# columns: 3\n"), plain, RBL_TYPE_D, 0, 3,
                  NULL);
    expect_refusal(save_text("a.txt", START MATRIX_A RANGE_R COMPLEX_B), plain, "holds 3 arrays: A, r, b");
    expect_matrix(scratch_path("a.txt:A"), plain, RBL_TYPE_D, 2, 2, (double[]){0, 1, 1.125, 3});
    expect_matrix(scratch_path("a.txt:b"), plain, RBL_TYPE_Z, 2, 1, (double[]){1, 2, 3, -4});
}

Test(octave, a_file_that_is_cut_inside_a_line_is_refused) {
    expect_refusal(save_text("a.txt", "# name: x\n# type: scalar\n12"), plain, "may be truncated");
    expect_refusal(save_text("a.txt", "# name: A\n# type: matrix\n# rows: 2\n# columns: "), plain, "may be truncated");
}

Test(octave, no_other_type_passes_for_a_table) {
    static const char *const cases[][2] = {
        {START RANGE_R, ":3: Octave's type 'double_range' is not read from text; save the file with save -v7"},
        {"# name: S\n# type: sparse matrix\n# nnz: 3\n# rows: 3\n# columns: 3\n3 1 7.5\n1 2 5\n2 3 6\n",
         "'sparse matrix'"},
        {"# name: I\n# type: diagonal matrix\n# rows: 2\n# columns: 2\n1\n1\n", "'diagonal matrix'"},
        {"# name: P\n# type: permutation matrix\n# size: 2\n# orient: c\n2\n1\n", "'permutation matrix'"},
        {"# name: N\n# type: int32 matrix\n# ndims: 2\n 2 1\n  1\n  2\n", "'int32 matrix'"},
        {"# name: T\n# type: matrix\n# ndims: 3\n 1 1 2\n 1\n 2\n", "'matrix', without rows and columns"},
        {"# name: s\n# type: scalar struct\n# ndims: 2\n 1 1\n# length: 1\n" MATRIX_A, "'scalar struct'"},
        {"# name: A\n# type: matrix\n# rows: 2\n# columns: 2\n 1 2\n", "should be 2 x 2, but its numbers are 1 x 2"},
        {START "# name: A\n# type: matrix\n# rows: 2\n# columns: 2\n 1 2\n 3 NA\n", ":7: column 2: 'NA'"},
        {"Octave-1-L\1", "Octave's own binary format"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_refusal(save_text("a.txt", cases[i][0]), plain, cases[i][1]);
}
