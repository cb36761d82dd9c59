/* What the subcommands of the roundblas command share. */
#ifndef ROUNDBLAS_CLI_H
#define ROUNDBLAS_CLI_H

#include <stdbool.h>

/* Exit statuses. */
enum {
    CLI_DONE = 0,
    CLI_FAILED = 1,   /* not verified, or a promise was broken */
    CLI_BAD_INPUT = 2 /* also a request that this machine cannot serve */
};

/* Calls rbl_sNAME, rbl_dNAME, rbl_cNAME or rbl_zNAME. Arrays and scalars must pass as void pointers. */
#define CLI_TYPED(type, name, ...)                                                                                     \
    ((type) == RBL_TYPE_S   ? rbl_s##name(__VA_ARGS__)                                                                 \
     : (type) == RBL_TYPE_D ? rbl_d##name(__VA_ARGS__)                                                                 \
     : (type) == RBL_TYPE_C ? rbl_c##name(__VA_ARGS__)                                                                 \
                            : rbl_z##name(__VA_ARGS__))

/* Prints "roundblas: MESSAGE" on standard error, and returns CLI_BAD_INPUT. */
__attribute__((format(printf, 1, 2))) int cli_error(const char *format, ...);

/* Prints the same, and returns false. */
#define cli_fail(...) (cli_error(__VA_ARGS__), false)

/* Prints "roundblas: note: MESSAGE" on standard error. */
__attribute__((format(printf, 1, 2))) void cli_note(const char *format, ...);

/* The subcommands, each of which returns its exit status. argv[0] is the subcommand's name, the rest is as the user
   typed it, and argv[argc] is null. */
int cli_gemm(int argc, char **argv);
int cli_solve(int argc, char **argv);
int cli_eig(int argc, char **argv);
int cli_svd(int argc, char **argv);
int cli_study(int argc, char **argv);
int cli_check(int argc, char **argv);
int cli_info(int argc, char **argv);
int cli_bench(int argc, char **argv);
int cli_run(int argc, char **argv);
int cli_nvcc(int argc, char **argv);

#endif
