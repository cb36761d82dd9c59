/* Tests the writers of matrix files, and that a failed write leaves the old files whole. */
#include "io/files.h"
#include "io/replace.h"

#include <float.h>
#include <glob.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(writers, .fini = remove_scratch);

static const io_options plain;

static bool save(const char *path, const io_options *options, const io_matrix *matrix, io_report *report) {
    const bool done = io_write(path, options, matrix, report) && io_commit(report);
    io_discard();
    return done;
}

Test(writers, no_bit_is_lost) {
    static const char *const names[] = {"a.mtx", "a.npy", "a.csv", "a.tsv", "a.MTX.gz", "a.npy.gz", "a.csv.gz"};
    for (int i = 0; i < 16; i++) {
        rbl_type type = i / 4;
        bool single = io_is_single(type);
        io_options options = {.precision = single ? IO_BINARY32 : IO_BINARY64, .generate_complex = io_is_complex(type)};
        io_matrix matrix = must_read("wide:13x7", options);
        const double special[] = {
            -0.0, -0.0, INFINITY, -INFINITY, NAN, NAN, single ? FLT_MAX : DBL_MAX, single ? -0x1p-149 : -0x1p-1074};
        for (size_t place = 0; place < COUNT(special); place++)
            io_set(&matrix, (int64_t)place, special[place]);
        for (size_t j = 0; j < COUNT(names); j++) {
            io_report report;
            const char *path = scratch_path(names[j]);
            cr_assert(save(path, &(io_options){.rounding = i % 4}, &matrix, &report), "%s", report.error);
            io_matrix back = must_read(path, j % 2 ? options : plain); /* binary32 survives as binary64 too */
            cr_assert(back.rows == 13 && back.cols == 7 && io_count(&back) == io_count(&matrix));
            for (int64_t place = 0; place < io_count(&back); place++)
                if (!same_number(io_get(&back, place), io_get(&matrix, place)))
                    cr_assert_fail("%s, type %d, number %lld", names[j], type, (long long)place);
            io_free(&back);
        }
        io_free(&matrix);
    }
}

Test(writers, the_text_is_plain) {
    double numbers[] = {1, -2, 0x1.999999999999ap-4, 0};
    io_report report;
    const char *path = scratch_path("a.csv");
    cr_assert(save(path, &plain, &(io_matrix){RBL_TYPE_Z, 1, 2, numbers}, &report));
    cr_expect_str_eq(load_text(path), "1-2j,0.1+0j\n");
    cr_assert(save(path, &(io_options){.rounding = RBL_UP}, &(io_matrix){RBL_TYPE_D, 2, 2, numbers}, &report));
    cr_expect_str_eq(load_text(path), "1,0.100000000000000006\n-2,0\n");
}

Test(writers, a_first_column_that_counts_reads_back) {
    for (int i = 0; i < 4; i++) {
        const int first = i % 2;
        double numbers[] = {first, first + 1, first + 2, 0.5, 0.25, 0.125};
        io_report report;
        const char *path = scratch_path(i < 2 ? "a.csv" : "a.tsv");
        cr_assert(save(path, &plain, &(io_matrix){RBL_TYPE_D, 3, 2, numbers}, &report));
        io_matrix back = must_read(path, plain);
        cr_assert(back.rows == 3 && back.cols == 2);
        cr_expect_arr_eq(back.data, numbers, sizeof numbers);
        io_free(&back);
    }
}

Test(writers, a_failure_keeps_the_old_file) {
    const char *path = save_text("a.mtx", "old");
    io_matrix matrix = must_read("randn:100", plain);
    struct rlimit saved;
    getrlimit(RLIMIT_FSIZE, &saved);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, saved.rlim_max});
    io_report report;
    bool written = save(path, &plain, &matrix, &report);
    setrlimit(RLIMIT_FSIZE, &saved);
    cr_expect(!written && strstr(report.error, "a.mtx: cannot write: File too large"), "%s", report.error);
    cr_expect_str_eq(load_text(path), "old");
    glob_t leftovers;
    cr_expect_eq(glob(scratch_path(".roundblas*"), 0, NULL, &leftovers), GLOB_NOMATCH);
    io_free(&matrix);
}

Test(writers, no_table_is_ambiguous) {
    double numbers[] = {0, 1.125, 1, 0}, by_rows[] = {0, 1, 1.125, 0};
    io_report report;
    for (int i = 0; i < 4; i++) {
        const char *path = scratch_path(i % 2 ? "a.tsv" : "a.csv");
        const int cols = 1 + i / 2;
        cr_assert(save(path, &plain, &(io_matrix){RBL_TYPE_D, 2, cols, numbers}, &report));
        expect_matrix(path, plain, RBL_TYPE_D, 2, cols, cols == 1 ? numbers : by_rows);
    }
    cr_assert(save(scratch_path("a.tsv"), &plain, &(io_matrix){RBL_TYPE_D, 1, 2, numbers}, &report));
    expect_matrix(scratch_path("a.tsv"), plain, RBL_TYPE_D, 1, 2, numbers);
}

Test(writers, a_commit_that_fails_halfway_is_undone) {
    const char *paths[] = {save_text("l.csv", "old l"), scratch_path("new.csv"), save_text("u.csv", "old u")};
    io_report report;
    for (size_t i = 0; i < COUNT(paths); i++)
        cr_assert(io_write(paths[i], &plain, &(io_matrix){RBL_TYPE_D, 1, 1, (double[]){(double)i}}, &report));
    glob_t staged;
    cr_assert(glob(scratch_path(".roundblas*"), 0, NULL, &staged) == 0 && staged.gl_pathc == 3);
    for (size_t i = 0; i < staged.gl_pathc; i++)
        if (strcmp(load_text(staged.gl_pathv[i]), "2\n") == 0)
            unlink(staged.gl_pathv[i]);
    globfree(&staged);
    cr_expect(!io_commit(&report) && strstr(report.error, "u.csv: cannot write"));
    cr_expect_str_eq(load_text(paths[0]), "old l");
    cr_expect_neq(access(paths[1], F_OK), 0);
    cr_expect_str_eq(load_text(paths[2]), "old u");
    cr_expect_eq(glob(scratch_path(".roundblas*"), 0, NULL, &staged), GLOB_NOMATCH);
}

Test(writers, links_and_permissions_survive) {
    const char *path = save_text("a.csv", "old"), *link = scratch_path("link.csv");
    cr_assert(chmod(path, 0640) == 0 && symlink(path, link) == 0);
    io_report report;
    cr_assert(save(link, &plain, &(io_matrix){RBL_TYPE_D, 1, 1, (double[]){7}}, &report));
    cr_expect_str_eq(load_text(path), "7\n");
    struct stat status;
    cr_expect(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
}

Test(writers, bad_destinations_are_refused) {
    io_report report;
    cr_expect(!io_check_output(scratch_path("a.xlsx"), &report) && strstr(report.error, "must end in"));
    cr_expect(!io_check_output(scratch_path("absent/a.csv"), &report) && strstr(report.error, "No such file"));
    cr_assert_eq(mkdir(scratch_path("folder.csv"), 0700), 0);
    cr_expect(!io_check_output(scratch_path("folder.csv"), &report) && strstr(report.error, "not a regular file"));
    cr_expect(!save(scratch_path("a.csv"), &plain, &(io_matrix){RBL_TYPE_D, 0, 3, NULL}, &report) &&
              strstr(report.error, "empty matrix"));
}
