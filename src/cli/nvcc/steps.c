/* Stands in for cicc, ptxas, nvlink and fatbinary, and runs the real tool for each mode. */
#define _GNU_SOURCE /* setenv */
#include "cli/nvcc/wrapper.h"
#include "rewrite/modes.h"

#include <ctype.h>
#include <errno.h>
#include <roundblas/handle.h>
#include <roundblas/rewrite.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *const step_names[] = {"cicc", "ptxas", "nvlink", "fatbinary", NULL};

typedef struct {
    mode_range modes;
    int argc;
    char **argv;
} step;

/* The index of an argument, or 0. */
static int find_argument(const step *s, const char *argument) {
    for (int i = 1; i < s->argc; i++)
        if (strcmp(s->argv[i], argument) == 0)
            return i;
    return 0;
}

/* The index of an option's value, or 0. */
static int find_value(const step *s, const char *option) {
    int i = find_argument(s, option);
    return i && i + 1 < s->argc ? i + 1 : 0;
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, extension) == 0;
}

static char *variant_path(rbl_round mode, const char *path) {
    return work_path(ptx_modes[mode].name, path);
}

/* Prints the rewriter's warnings, or with --report all its findings. -w silences the warnings, and a build that rounds
   to nearest needs none unless its PTX is bare. */
static void print_report(const step *s, rbl_rewrite result, const char *origin) {
    bool all = setting(REPORT_VARIABLE, NULL);
    bool warn = !find_argument(s, "-w") && (s->modes.last != RBL_NEAREST || rbl_rewrite_count(result, RBL_PTX_BARE));
    for (char *line = strtok(text("%s", rbl_rewrite_report(result)), "\n"); line; line = strtok(NULL, "\n"))
        if (all ? !after(line, "mode: ") : warn && after(line, "warning: "))
            fprintf(stderr, "%s: %s\n", origin, line);
}

/* Rewrites the PTX in `source` for each mode, as the variants of `path`. It also writes `path` itself, unless that is
   the source. With nvcc --threads two steps may do this at once, so each variant is renamed into place when it is
   complete. */
static void rewrite_file(const step *s, const char *source, const char *path, const char *origin) {
    contents ptx = read_file(source);
    if (strlen(ptx.bytes) != ptx.size)
        fail("%s: this is not PTX, since it holds a null byte", origin);
    for (rbl_round mode = s->modes.first; mode <= s->modes.last; mode++) {
        rbl_rewrite result;
        if (rbl_rewrite_ptx(&result, mode, ptx.bytes) != RBL_OK)
            fail("%s: %s", origin, rbl_last_error(NULL));
        if (source != path && rbl_rewrite_count(result, RBL_PTX_BARE) && !find_argument(s, "--device-syntax-only"))
            fail("%s: the compiler ignored <roundblas/prepare.cuh>, so math functions would go wrong", origin);
        char *variant = variant_path(mode, path), *unfinished = text("%s.%d", variant, (int)getpid());
        write_file(unfinished, rbl_rewrite_tuned_text(result), strlen(rbl_rewrite_tuned_text(result)));
        if (rename(unfinished, variant) != 0)
            fail("cannot write %s: %s", variant, strerror(errno));
        if (mode == s->modes.first && source != path)
            write_file(path, rbl_rewrite_text(result), strlen(rbl_rewrite_text(result)));
        if (mode == s->modes.last)
            print_report(s, result, origin);
        rbl_rewrite_destroy(result);
    }
}

/* Returns the file that a tool should read for a mode. PTX that the user gave to nvcc has not been through cicc, so it
   is rewritten now. A cubin has a variant only if an earlier step made one. */
static char *input_for(const step *s, rbl_round mode, char *path) {
    char *variant = variant_path(mode, path);
    if (has_extension(path, ".ptx") && access(variant, F_OK) != 0)
        rewrite_file(s, path, path, path);
    return access(variant, F_OK) == 0 ? variant : path;
}

/* cicc accepts only one level of optimisation, so this removes any that -G or -Ofc has set before it adds -O0. */
static char **without_optimisation(const step *s) {
    char **arguments = copy_arguments(0, s->argv, s->argc + 1), **next = arguments;
    for (int i = 0; i < s->argc; i++)
        if (!after(s->argv[i], "--Ofast-compile=") && !(after(s->argv[i], "-O") && strlen(s->argv[i]) == 3))
            *next++ = s->argv[i];
    *next = "-O0";
    return arguments;
}

/* In its Clang mode, cicc ignores our headers' definitions while CUDA's declarations of the same functions are marked
   as built in. This removes those marks from the preprocessed source. */
static char *unmark_builtins(const char *path) {
    static const char mark[] = "__attribute__((device_builtin))";
    contents source = read_file(path);
    const char *start = strstr(source.bytes, "namespace __roundblas {");
    const char *end = start ? strstr(start, "(void)__roundblas_nothing_inlined(") : NULL;
    const char *header = end ? text("%.*s", (int)(end - start), start) : "";
    for (char *found = source.bytes; (found = strstr(found, mark)); found++) {
        /* The name stands before the first parenthesis that is not an attribute's. */
        char *name_end = strchr(found, '(');
        while (name_end && (name_end[1] == '(' || name_end[-1] == '('))
            name_end = strchr(name_end + 1, '(');
        char *name = name_end;
        while (name && (isalnum((unsigned char)name[-1]) || name[-1] == '_'))
            name--;
        if (name != name_end && strstr(header, text("(void)&%.*s;", (int)(name_end - name), name)))
            memset(found, ' ', strlen(mark));
    }
    char *copy = work_path("unmarked", path);
    write_file(copy, source.bytes, source.size);
    return copy;
}

static int run_cicc(const step *s) {
    if (find_argument(s, "-olto") || find_argument(s, "-lto") || find_argument(s, "--emit-optix-ir"))
        fail("link-time optimisation (-dlto, code=lto_NN) and OptiX IR bypass PTX, so they cannot take a mode");
    int output = find_value(s, "-o"), source = find_value(s, "--orig_src_file_name"), arch = find_value(s, "-arch");
    if (!output || !source || !arch)
        fail("this nvcc calls cicc in an unknown way");
    if (find_argument(s, "--clang"))
        s->argv[output - 2] = unmark_builtins(s->argv[output - 2]); /* the source stands before -o */
    char *path = s->argv[output];
    s->argv[output] = work_path("original", path);
    int status = run_program(setting(STRICT_VARIABLE, NULL) ? without_optimisation(s) : s->argv, NULL);
    if (status == 0)
        rewrite_file(s, s->argv[output], path, text("%s (%s)", s->argv[source], s->argv[arch]));
    return status;
}

/* ptxas and nvlink each write one cubin, named by -o. */
static int run_cubin_tool(const step *s, bool links) {
    int output = find_value(s, "-o"), status = 0;
    for (rbl_round mode = s->modes.first; status == 0 && mode <= s->modes.last; mode++) {
        char **arguments = copy_arguments(s->argc, s->argv, 0);
        for (int i = 1; i < s->argc; i++) {
            if (i == output) {
                arguments[i] = mode == s->modes.first ? arguments[i] : variant_path(mode, arguments[i]);
                continue;
            }
            arguments[i] = input_for(s, mode, arguments[i]);
            if (links && is_any(s->modes))
                arguments[i] = choose_link_input(arguments[i], s->argv, mode);
        }
        status = run_program(arguments, NULL);
    }
    return status;
}

/* fatbinary's inputs look like --image3=kind=ptx,sm=90,file=PATH. With --embedded-fatbin it writes C for the host. */
static int run_fatbinary(const step *s) {
    char *sources[PTX_MODES] = {0};
    for (rbl_round mode = s->modes.first; mode <= s->modes.last; mode++) {
        char **arguments = copy_arguments(s->argc, s->argv, 0);
        for (int i = 1; i < s->argc; i++) {
            char *argument = arguments[i], *file = after(argument, "--image") ? strstr(argument, ",file=") : NULL;
            if (file) {
                file += strlen(",file=");
                arguments[i] = text("%.*s%s", (int)(file - argument), argument, input_for(s, mode, file));
            } else if (after(argument, "--embedded-fatbin=")) {
                char *embedded = after(argument, "--embedded-fatbin=");
                sources[mode] = mode == s->modes.first ? embedded : variant_path(mode, embedded);
                arguments[i] = text("--embedded-fatbin=%s", sources[mode]);
            } else if (after(argument, "--create=") && mode != s->modes.first) {
                arguments[i] = text("--create=%s", variant_path(mode, after(argument, "--create=")));
            }
        }
        int status = run_program(arguments, NULL);
        if (status != 0)
            return status;
    }
    if (is_any(s->modes) && sources[0])
        join_fatbins(sources);
    return 0;
}

int run_step(const char *tool, int argc, char **argv) {
    step s = {parse_modes(getenv(MODE_VARIABLE)), argc, argv};
    argv[0] = (char *)tool;
    setenv("PATH", setting(PATH_VARIABLE, ""), 1);
    if (strcmp(tool, "cicc") == 0)
        return run_cicc(&s);
    if (strcmp(tool, "fatbinary") == 0)
        return run_fatbinary(&s);
    return run_cubin_tool(&s, strcmp(tool, "nvlink") == 0);
}
