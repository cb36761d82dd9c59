/* Tests what all subcommands share: help, errors, progress, and the libraries that the command needs. */
#define _GNU_SOURCE
#include "cli/shell.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TestSuite(command, .fini = remove_scratch);

Test(command, help_and_version) {
    const outcome *run = shell("roundblas --version && roundblas --help && roundblas gemm --help");
    cr_expect_eq(run->status, 0);
    cr_expect_eq(strncmp(run->out, "roundblas 0.", 12), 0);
    expect_text(run->out, "  bench ");
    expect_text(run->out, "Usage: roundblas gemm A B");
}

Test(command, bad_input_is_status_2_and_names_the_cause) {
    static const char *const cases[][2] = {
        {"", "Usage:"},
        {"multiply", "unknown command 'multiply'"},
        {"info more", "unexpected argument 'more'"},
        {"info >/dev/full", "cannot write to standard output"},
        {"gemm ones:2", "an operand is missing"},
        {"gemm ones:2 ones:2 --fast", "--fast: unknown option"},
        {"gemm ones:2 ones:2 --round", "--round: missing argument"},
        {"gemm ones:2 ones:2 --round outward", "--round must be nearest, zero, up or down, not 'outward'"},
        {"gemm ones:2 ones:2 --threads 0", "--threads must be an integer from 1 to 1024"},
        {"gemm ones:2 ones:2 --check some", "--check"},
        {"gemm ones:2x3 ones:2", "ones:2x3 is 2 x 3 and ones:2 is 2 x 2"},
        {"gemm ones:2 absent.mtx", "absent.mtx: cannot open"},
        {"gemm ones:2 short.mtx -o kept.csv", "short.mtx:3: the file ends after 1 of its 4 entries"},
        {"gemm huge.mtx ones:2", "huge.mtx:2: a dense"},
        {"gemm ones:3000000x1 ones:1x3000000", "memory holds"},
        {"gemm complex.csv ones:1 --type d", "complex.csv is complex, but --type d is real"},
        {"gemm absent.mtx ones:2 -o c.xls", "c.xls: the name must end in"},
        {"bench --routine gemm,fft", "not 'fft'"},
        {"bench --size 0", "--size must be like"},
        {"bench --trans X", "--trans must be"},
        {"bench --backend cpu --routine herk --type d", "nothing was measured"},
    };
    save_text("short.mtx", "%%MatrixMarket matrix array real general\n2 2\n1\n");
    save_text("huge.mtx", "%%MatrixMarket matrix coordinate real general\n1000000000 1000000000 0\n");
    save_text("complex.csv", "1+2i\n");
    save_text("kept.csv", "old");
    for (size_t i = 0; i < COUNT(cases); i++) {
        const outcome *run = shell("roundblas %s", cases[i][0]);
        cr_expect_eq(run->status, 2, "%s", cases[i][0]);
        expect_text(run->err, cases[i][1]);
    }
    cr_expect_str_eq(load_text(scratch_path("kept.csv")), "old");
}

Test(command, info_says_why_there_is_no_gpu) {
    json_t *info = shell_json("CUDA_VISIBLE_DEVICES= ROUNDBLAS_ISA=generic ROUNDBLAS_THREADS=3 roundblas info --json");
    cr_expect_str_eq(json_string_value(at(info, "cpu.isa")), "generic");
    cr_expect_eq(json_integer_value(at(info, "cpu.threads")), 3);
    cr_expect(json_is_false(at(info, "cuda.usable")));
    const char *reason = json_string_value(at(info, "cuda.reason"));
    cr_assert_gt(strlen(reason), 10);
    expect_text(shell("CUDA_VISIBLE_DEVICES= roundblas info")->out, reason);
    const outcome *run = shell("CUDA_VISIBLE_DEVICES= roundblas gemm ones:1 ones:1 --backend cuda");
    cr_expect_eq(run->status, 2);
    expect_text(run->err, reason);
}

Test(command, it_starts_without_its_peers) {
    const outcome *run = shell("ldd \"$TESTS/../roundblas\"");
    expect_text(run->out, "libroundblas");
    cr_expect(!strstr(run->out, "libopenblas") && !strstr(run->out, "libcublas") && !strstr(run->out, "libcuda"));
}

Test(command, the_blas_alone_needs_no_cuda_mpfr_or_lapack) {
    expect_text(shell("ldd \"$TESTS/../libroundblas.so\"")->out, "libc.so");
    cr_expect_str_empty(
        shell("ldd \"$TESTS/../libroundblas.so\" | grep -E 'libcu|libnv|mpfr|gmp|lapack|openblas'")->out);
}

Test(command, progress_shows_only_on_a_terminal) {
    const char *slow = "(sleep 1.5; echo 1) | roundblas gemm - - --backend cpu";
    cr_expect_str_empty(shell("%s", slow)->err);
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0)
        cr_skip_test("no pseudo-terminal");
    cr_assert_eq(shell("%s 2>%s", slow, ptsname(terminal))->status, 0);
    char shown[256] = "";
    cr_assert_gt(read(terminal, shown, sizeof shown - 1), 0);
    expect_text(shown, "\rreading: ");
}
