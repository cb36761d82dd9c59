/* roundblas-nvcc passes all of nvcc's arguments on unchanged. It only arranges that when nvcc runs one of its tools
   (cicc, ptxas, nvlink or fatbinary), it finds a link to this program instead. Such a call is a step, and runs the real
   tool once for each mode. The first mode's output goes where nvcc expects it, and the files of all modes are kept in a
   work folder. */
#ifndef ROUNDBLAS_NVCC_WRAPPER_H
#define ROUNDBLAS_NVCC_WRAPPER_H

#include <roundblas/types.h>
#include <stdbool.h>
#include <stdio.h>

/* The environment that tells a step what to do. */
#define MODE_VARIABLE "ROUNDBLAS_NVCC_MODE"
#define REPORT_VARIABLE "ROUNDBLAS_NVCC_REPORT" /* not empty for --report */
#define STRICT_VARIABLE "ROUNDBLAS_NVCC_STRICT" /* not empty for --strict */
#define FOLDER_VARIABLE "ROUNDBLAS_NVCC_FOLDER"
#define PATH_VARIABLE "ROUNDBLAS_NVCC_PATH" /* PATH without the links */

typedef struct {
    rbl_round first, last;
} mode_range;

static inline bool is_any(mode_range modes) {
    return modes.first != modes.last;
}

/* Reads a value of --round, or fails. */
mode_range parse_modes(const char *name);

/* steps.c. step_names lists the tools that we stand in for, and ends with a null. */
extern const char *const step_names[];
int run_step(const char *tool, int argc, char **argv);

/* any.c. Replaces the C that fatbinary wrote for the first mode with one file that holds all four modes. */
void join_fatbins(char *const sources[]);

/* Returns one of nvlink's arguments for a mode. An object or library from --round any is replaced by a copy in which
   nvlink finds that mode's code. */
char *choose_link_input(char *argument, char *const arguments[], rbl_round mode);

/* system.c. These programs are short-lived, so a failure ends them with status 2, and exit frees their memory. */
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);
__attribute__((format(printf, 1, 2))) char *text(const char *format, ...);

/* A null-terminated copy of the arguments, with room for `extra` more. */
char **copy_arguments(int argc, char *const argv[], int extra);

/* Returns an environment variable, or `otherwise` if it is unset or empty. */
const char *setting(const char *name, const char *otherwise);

/* What follows the prefix, or null if the string does not start with it. */
char *after(const char *string, const char *prefix);

bool is_file(const char *path);

/* The contents end with an extra null byte, and may be changed in memory. */
typedef struct {
    char *bytes;
    size_t size;
} contents;
contents read_file(const char *path);
FILE *create_file(const char *path);
void close_file(FILE *file, const char *path);
void write_file(const char *path, const char *bytes, size_t size);

/* Returns a path in the work folder for a version of a file. The tag tells versions apart. */
char *work_path(const char *tag, const char *path);

/* Runs a program with no shell, and returns its status as a shell would. Unless `log` is null, the output goes
   there, and the program gets no input: even a dry run of nvcc would use up a source on standard input. */
int run_program(char *const argv[], const char *log);

#endif
