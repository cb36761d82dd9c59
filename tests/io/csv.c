/* Tests the reader of CSV files and other text tables. */
#include "io/files.h"

#include <math.h>
#include <string.h>

TestSuite(csv, .fini = remove_scratch);

static const io_options plain;

Test(csv, every_way_of_saving_gives_one_matrix) {
    static const char *const texts[] = {
        "1.5,-2,3\n4,5.25,600\n",
        "1.5, -2, 3\r\n4, 5.25, 600",
        "\357\273\2771.5,-2,3\r4,5.25,600\r",
        "1,5;-2;3\n4;5,25;600\n",
        "sep=;\n1.5;-2;3\n4;5.25;600\n",
        "1,5\t-2\t3\n4\t5,25\t600\n",
        "1.5|-2|3\n4|5.25|600\n",
        "   1.5   -2 \t 3\n   4 5.25   600  \n",
        "1,5 -2 3\n4 5,25 600\n",
        "\"1,5\",\"-2\",\"3\"\n\"4\",\"5,25\",\"600\"\n",
        "Table 1\n\nx,y,z\n1.5,-2,3\n\n,,\n4,5.25,600\n\n\n",
        "Stiffness, 2024,,\n\"first\ncolumn\",x2,x3\n1.5,-2,3\n4,5.25,600\n",
        "# name: A\n% rows: 2\n1.5D+00 -0.2d1 0x1.8p1\n4. 525E-2 +6e2\n",
        "1.5,-2,3,\n4,5.25,600,\n",
        ",1.5,-2,3\n,4,5.25,600\n",
        "1.5,\342\210\2222,\302\2403\n4,5.25,600\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1.5,-2,3\n\"2\",4,5.25,600\n",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 1.5 -2 3\n\"2\" 4 5.25 600\n",
        ",0,1,2\n0,1.5,-2,3\n1,4,5.25,600\n",
        "name,x,y,z\nleft,1.5,-2,3\nright,4,5.25,600\n",
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        expect_matrix(save_text("a.csv", texts[i]), plain, RBL_TYPE_D, 2, 3, (double[]){1.5, -2, 3, 4, 5.25, 600});
    const char utf16[] = "\xff\xfe"
                         "1\0\t\0"
                         "2\0\r\0\n\0";
    expect_matrix(save_bytes("a.txt", utf16, sizeof utf16 - 1), plain, RBL_TYPE_D, 1, 2, (double[]){1, 2});
    expect_matrix(save_text("a.csv", "Inf\n-inf\nNaN\n-0\n"), plain, RBL_TYPE_D, 4, 1,
                  (double[]){INFINITY, -INFINITY, NAN, -0.0});
}

Test(csv, complex_numbers) {
    static const char *const texts[] = {"3,1+2i\n0.5-4i,2i\n", " (3+0j)  (1+2j)\n (5e-1+-4j)  (0+2j)\n",
                                        "3,1 + 2im\n0.5 - 4im,2im\n", "(3,0) (1,2)\n(0.5,-4) (0,2)\n",
                                        "3;1+2i\n0,5-4i;2i\n"};
    for (size_t i = 0; i < COUNT(texts); i++)
        expect_matrix(save_text("a.csv", texts[i]), plain, RBL_TYPE_Z, 2, 2, (double[]){3, 0, 1, 2, 0.5, -4, 0, 2});
    expect_matrix(save_text("a.csv", "1.0-100i,0x1p0-0x1p1j"), plain, RBL_TYPE_Z, 1, 2, (double[]){1, -100, 1, -2});
    expect_neighbours(save_text("a.csv", "0.3,0.1 - 0.1i"), plain,
                      (double[]){0x1.3333333333334p-2, 0, 0x1.9999999999999p-4, -0x1.9999999999999p-4});
}

Test(csv, faults_are_named_with_their_position) {
    static const char *const cases[][2] = {
        {"1,2,3\n4,,6\n", ":2: column 2 is empty"},
        {"1\t\t3\n4\t5\t6\n", ":1: column 2 is empty"},
        {"1,2,\n4,5,6\n", ":1: column 3 is empty"},
        {",2,3\n4,5,6\n", ":1: column 1 is empty"},
        {",0,1\n0,5,6\n7,8,9\n", ":1: column 1 is empty"},
        {"1,2,3\n\n4,5\n", ":3: the row has 2 cells, but line 1 has 3"},
        {"1,2\n4,5,6\n", ":2: the row has 3 cells, but line 1 has 2"},
        {"1,2,x\n4,5,6\n", ":1: column 3: 'x' is not a number; if this line is a heading, pass --skip-rows 1"},
        {"x,2,3\n4,5,6\n", ":1: column 1: 'x' is not a number"},
        {"1,x\n4,5,6\n", ":1: column 2: 'x' is not a number"},
        {"1.2.3\n4\n", ":1: column 1: '1.2.3' is not a number"},
        {"NA\n4\n", ":1: column 1: 'NA' is not a number"},
        {"NA,NA\n4,5\n", ":1: column 1: 'NA' is not a number"},
        {"1,2\n#N/A,5\n", ":2: column 1: '#N/A' is not a number"},
        {"1,2\n###,5\n", ":2: column 1: '###' is not a number"},
        {"a,1\nb,2\n3,4\n", ":3: column 1 holds a number"},
        {"1,2\n(5),3\n", ":2: column 1: '(5)' is not a number"},
        {"1,2\n\"3,4\n", ":2: a quote is misplaced"},
        {"1,2\n3,4\nTotal,6\n", ":3: column 1: 'Total' is not a number"},
        {"1;2\n1.234,5;3\n", "without thousands separators"},
        {"1,5;2\n1.234;3\n", ":2: column 1: '1.234' has a '.', but the decimal mark is ','"},
        {"1\t2\n1,234\t3\n", ":2: the ',' in '1,234' may mark decimals or thousands"},
        {"1.234;2\n", ":1: the '.' in '1.234' may mark decimals or thousands"},
        {"1,5\n2,05\n", ":2: column 2: the comma before '05' may be part of a number"},
        {"1\n2,5\n", "pass --decimal-mark comma"},
        {"a,b\n", "the file has no row of numbers"},
        {"\n\n", "the file has no row of numbers"},
        {"PK\3\4", "a zip archive"},
        {"1\t2\n3\t4.000\n", ":2: the '.' in '4.000' may mark decimals or thousands"},
        {"a,1\nb,2\nTotal,3\n", ":3: the row may be a total"},
        {"1.5\n\"\"\n2\n", ":2: column 1 is empty"},
        {"\"\"\n2\n", ":1: column 1 is empty"},
        {"about 1.5\n2\n", ":1: column 1: 'about 1.5' is not a number"},
        {"\357\274\221\n2\n", ":1: column 1: '\?\?\?' is not a number"},
        {"a,n/a,2\nb,1,2\nc,3,4\n", ":1: column 2: 'n/a' is not a number"},
        {"x,y,z\n1,2,\n3,4,\n", ":2: column 3 is empty"},
        {"TRUE,1\nFALSE,2\n", "'TRUE' is not a number"},
        {"A =\n\n   1.0e+03 *\n\n    1.5    2.5\n", "MATLAB's display of a matrix"},
        {"A title     KEY\n     3     1     1     1     0\nRUA     2     2     2     0\n(3I5)  (2I5)  (2E16.8)\n"
         "    1    2    3\n    1    2\n  1.0E+00  2.0E+00\n",
         "Harwell-Boeing"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_refusal(save_text("a.csv", cases[i][0]), plain, cases[i][1]);
}

Test(csv, options_settle_ambiguities) {
    io_options comma = {.decimal_mark = ','}, point = {.decimal_mark = '.'};
    expect_matrix(save_text("a.csv", "1,5\n2\n1,125\n"), comma, RBL_TYPE_D, 3, 1, (double[]){1.5, 2, 1.125});
    expect_matrix(save_text("a.csv", "1.125\t2.000\n"), plain, RBL_TYPE_D, 1, 2, (double[]){1.125, 2});
    expect_matrix(save_text("a.csv", "1.125;2\n"), point, RBL_TYPE_D, 1, 2, (double[]){1.125, 2});
    expect_matrix(save_text("a.csv", "0,1\n5,6\n"), (io_options){.skip_rows = {true, 1}}, RBL_TYPE_D, 1, 2,
                  (double[]){5, 6});
    expect_refusal(save_text("a.csv", "1,234;2\n"), point, "but the decimal mark is '.'");
}

Test(csv, names_that_are_numbers_need_an_option) {
    static const struct {
        const char *text;
        int rows, columns; /* of names */
    } cases[] = {
        {"0,1\n2.5,1.0\n1.0,3.5\n", 1, 0},   {"\"7\",\"9\"\n2.5,1\n1,3.5\n", 1, 0},
        {"0,2.5,1.0\n1,1.0,3.5\n", 0, 1},    {"V1 V2\n1 2.5 1\n2 1 3.5\n", 0, 1},
        {"V1,V2\n7,2.5,1\n3,1,3.5\n", 0, 1}, {"\"4\" 2.5 1\n\"2\" 1 3.5\n", 0, 1},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *path = save_text("a.csv", cases[i].text);
        const int rows = cases[i].rows, columns = cases[i].columns;
        expect_refusal(path, plain,
                       rows ? "pass --skip-rows 1 if it is names, or --skip-rows 0 if it is numbers"
                            : "pass --skip-columns 1 if it is names, or --skip-columns 0 if it is numbers");
        expect_matrix(path, (io_options){.skip_rows = {rows, rows}, .skip_columns = {columns, columns}}, RBL_TYPE_D, 2,
                      2, (double[]){2.5, 1, 1, 3.5});
        io_matrix whole = must_read(path, (io_options){.skip_rows = {rows, 0}, .skip_columns = {columns, 0}});
        cr_expect(whole.rows == 2 + rows && whole.cols == 2 + columns, "%s", cases[i].text);
        io_free(&whole);
    }
    expect_refusal(save_text("a.csv", "1 2.5\n2 0.5\n3 1.5\n"), plain, "--skip-columns 1");
    expect_refusal(save_text("a.csv", "0\n2.5\n1.0\n"), plain, "--skip-rows 1");
    expect_refusal(save_text("a.csv", "id,0,1\na,2.5,1.0\nb,1.0,3.5\n"), plain, "--skip-rows 1");
    expect_refusal(save_text("a.csv", "Title\n\n0,1\n2.5,1.0\n"), plain, "--skip-rows 3");
    expect_refusal(save_text("a.csv", ",2019,2020\n5,2.5,1.0\n"), (io_options){.skip_columns = {true, 1}},
                   "--skip-rows 1");
    expect_matrix(save_text("a.csv", "x,y\n0,1\n1,0\n"), plain, RBL_TYPE_D, 2, 2, (double[]){0, 1, 1, 0});
    expect_matrix(save_text("a.csv", "Title\n1,2\n3,4\n"), plain, RBL_TYPE_D, 2, 2, (double[]){1, 2, 3, 4});
    expect_matrix(save_text("a.csv", "0\n1\n"), plain, RBL_TYPE_D, 2, 1, (double[]){0, 1});
}

Test(csv, what_was_passed_over_or_changed_is_reported) {
    io_matrix matrix;
    io_report report;
    const char *path = save_text("a.csv", "name,x,y\na,0.1,16777217\nb,1e39,0.5\n");
    cr_assert(io_read(path, &(io_options){.precision = IO_BINARY32}, &matrix, &report));
    cr_expect_str_eq(report.note, "the numbers start at line 2; column 1 was taken for row names");
    cr_expect(report.rounded == 3 && report.overflowed == 1);
    io_free(&matrix);
}
