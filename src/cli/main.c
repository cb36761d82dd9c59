/* The roundblas command: finds the subcommand and hands it the arguments untouched. */
#include "cli/cli.h"

#include <errno.h>
#include <roundblas.h>
#include <stdio.h>
#include <string.h>

static const struct subcommand {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} subcommands[] = {
    {"gemm", cli_gemm, "multiply two matrices in each rounding mode, and check the bounds"},
    {"solve", cli_solve, "prove bounds on the solution of a linear system or least-squares problem"},
    {"eig", cli_eig, "prove bounds on the eigenvalues of a matrix, or of a Hermitian pencil"},
    {"svd", cli_svd, "prove bounds on the singular values, the 2-norm and the condition number"},
    {"study", cli_study, "measure a routine's rounding errors over sizes or condition numbers"},
    {"check", cli_check, "measure the errors of a product that another library computed"},
    {"run", cli_run, "run a program with its BLAS calls in a rounding mode, or find lost digits"},
    {"bench", cli_bench, "measure speed against cuBLAS and OpenBLAS"},
    {"info", cli_info, "show the version and the back ends that this machine can use"},
    {"nvcc", cli_nvcc, "compile your CUDA kernels in a rounding mode"},
    {NULL, NULL, NULL},
};

static void print_help(FILE *stream) {
    fputs("Usage: roundblas COMMAND [ARGUMENTS]\n"
          "       roundblas --help | --version\n\n"
          "Linear algebra in four rounding modes, with the same bits on GPU and CPU.\n\n"
          "Commands:\n",
          stream);
    for (const struct subcommand *command = subcommands; command->name; command++)
        fprintf(stream, "  %-8s%s\n", command->name, command->summary);
    fputs("\n'roundblas COMMAND --help' explains a command, with examples.\n"
          "The exit status is 0 on success, 1 if a proof or a check fails, and 2 for bad input.\n",
          stream);
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return CLI_BAD_INPUT;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return CLI_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        printf("roundblas %d.%d.%d\n", RBL_VERSION_MAJOR, RBL_VERSION_MINOR, RBL_VERSION_PATCH);
        return CLI_DONE;
    }
    for (const struct subcommand *command = subcommands; command->name; command++)
        if (strcmp(name, command->name) == 0)
            return command->run(argc - 1, argv + 1);
    return cli_error("unknown command '%s'; 'roundblas --help' lists the commands", name);
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_error("cannot write to standard output: %s", strerror(errno));
    return status;
}
