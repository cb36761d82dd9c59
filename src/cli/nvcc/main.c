/* roundblas-nvcc: reads its own few options, and runs nvcc with its tools intercepted (wrapper.h). */
#define _GNU_SOURCE /* basename, nftw */
#include "cli/cli.h"
#include "cli/nvcc/wrapper.h"
#include "rewrite/modes.h"

#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RUNNING_VARIABLE "ROUNDBLAS_NVCC_RUNNING"

static const char help[] =
    "Usage: roundblas nvcc --round MODE [--strict] [--report] [--nvcc PATH] NVCC-ARGUMENTS...\n\n"
    "Runs nvcc so that the kernels' own arithmetic rounds in MODE. Host code is unchanged.\n\n"
    "  roundblas nvcc --round up -O2 program.cu -o program\n\n"
    "Options:\n"
    "  --round MODE  nearest, zero, up, down, or any: build all four, and let the program\n"
    "                pick one when it starts, from ROUNDBLAS_ROUND\n"
    "  --strict      do not optimise device code, so that no sign moves across a rounding\n"
    "  --report      also list what was changed; warnings list what could not be\n"
    "  --nvcc PATH   the nvcc to run (default: ROUNDBLAS_NVCC, or else nvcc from PATH)\n\n"
    "All other arguments go to nvcc as they are. Without --round this is plain nvcc.\n"
    "CMake needs a compiler whose command is one word, so give it roundblas-nvcc.\n";

typedef struct {
    const char *mode;
    bool strict, report, verbose;
    char **nvcc; /* the program and the user's arguments for it */
    int count;
} request;

mode_range parse_modes(const char *name) {
    if (strcmp(name, "any") == 0)
        return (mode_range){0, PTX_MODES - 1};
    for (rbl_round mode = 0; mode < PTX_MODES; mode++)
        if (strcmp(name, ptx_modes[mode].name) == 0)
            return (mode_range){mode, mode};
    fail("--round takes nearest, zero, up, down or any, not '%s'", name);
}

/* Takes "--name VALUE" or "--name=VALUE" from *argument on, or returns null. */
static char *take_value(char ***argument, const char *name) {
    char *rest = after(**argument, name);
    if (!rest || (*rest && *rest != '='))
        return NULL;
    if (!*rest && !(*argument)[1])
        fail("%s needs a value", name);
    return *rest ? rest + 1 : *++*argument;
}

/* Whether the option's value is meant for another program, as with -Xcompiler. Such a value is never one of our
   options. */
static bool hands_on_next(const char *option) {
    size_t length = strlen(option);
    if (strchr(option, '='))
        return false;
    return after(option, "-X") || strcmp(option, "-run-args") == 0 || strcmp(option, "--run-args") == 0 ||
           (after(option, "--") && length > 8 && strcmp(option + length - 8, "-options") == 0);
}

/* The options are parsed by hand, since a library would have to know all of nvcc's options to tell their values from
   ours. */
static request read_request(int argc, char **argv) {
    request r = {.nvcc = copy_arguments(0, argv, argc), .count = 1};
    r.nvcc[0] = text("%s", setting("ROUNDBLAS_NVCC", "nvcc"));
    for (char **argument = argv + 1; *argument; argument++) {
        char *value;
        if ((value = take_value(&argument, "--round")))
            r.mode = value;
        else if ((value = take_value(&argument, "--nvcc")))
            r.nvcc[0] = value;
        else if (strcmp(*argument, "--strict") == 0)
            r.strict = true;
        else if (strcmp(*argument, "--report") == 0)
            r.report = true;
        else {
            r.verbose |= strcmp(*argument, "-v") == 0 || strcmp(*argument, "--verbose") == 0;
            r.nvcc[r.count++] = *argument;
            if (hands_on_next(*argument) && argument[1])
                r.nvcc[r.count++] = *++argument;
        }
    }
    return r;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_work_folder(void) {
    nftw(setting(FOLDER_VARIABLE, ""), remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static char *make_work_folder(const char *self) {
    char *pattern = text("%s/roundblas-XXXXXX", setting("TMPDIR", "/tmp"));
    char *folder = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (!folder)
        fail("cannot make %s: %s", pattern, strerror(errno));
    setenv(FOLDER_VARIABLE, folder, 1);
    atexit(remove_work_folder);
    if (strchr(folder, ':')) /* nvcc would find the real tools, and the mode would be lost */
        fail("%s cannot go on PATH, since it holds a ':'; set TMPDIR to another folder", folder);
    for (const char *const *name = step_names; *name; name++)
        if (symlink(self, text("%s/%s", folder, *name)) != 0)
            fail("cannot make a link in %s: %s", folder, strerror(errno));
    return folder;
}

/* The header must outlive this run, since -MD lists it as a dependency. */
static char *find_header(const char *self) {
    static const char *const places[] = {"forced" /* in the build tree */, INSTALLED_HEADERS};
    int folder_length = (int)(basename(self) - self);
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        char *header = realpath(text("%.*s%s/roundblas/prepare.cuh", folder_length, self, places[i]), NULL);
        if (header)
            return header;
    }
    fail("cannot find %.*s%s/roundblas/prepare.cuh", folder_length, self, INSTALLED_HEADERS);
}

/* Finds the program on PATH now, since the PATH that we adopt from nvcc's profile may lead to another nvcc. */
static char *find_program(char *name) {
    if (strchr(name, '/'))
        return name;
    for (char *folder = strtok(text("%s", setting("PATH", "")), ":"); folder; folder = strtok(NULL, ":")) {
        char *path = text("%s/%s", folder, name);
        if (is_file(path) && access(path, X_OK) == 0)
            return path;
    }
    fail("cannot find %s on PATH; name it with --nvcc", name);
}

/* Our options go first, so that the header comes before any that the user forces in. */
static int run_nvcc_with(const request *r, int count, char *const options[], const char *log) {
    char **arguments = copy_arguments(1, r->nvcc, count + r->count);
    memcpy(arguments + 1, options, (size_t)count * sizeof *arguments);
    memcpy(arguments + 1 + count, r->nvcc + 1, (size_t)(r->count - 1) * sizeof *arguments);
    return run_program(arguments, log);
}

/* Returns the settings and commands that nvcc would use. A failure is left for the real run to report, unless the user
   interrupted this one. */
static char *dry_run(const request *r) {
    char *log = work_path("dry", "run");
    int status = run_nvcc_with(r, 1, (char *[]){"--dryrun"}, log);
    if (status == 128 + SIGINT || status == 128 + SIGTERM || status == 128 + SIGHUP)
        exit(status);
    return read_file(log).bytes;
}

/* Whether the plan makes device code but puts none of it into a host object. */
static bool lacks_host_code(const char *plan) {
    return (strstr(plan, "--orig_src_file_name") || strstr(plan, "#$ ptxas ") || strstr(plan, "#$ nvlink ")) &&
           !strstr(plan, "--embedded-fatbin=");
}

/* nvcc's profile puts the real tools first on PATH. So the real run goes without the profile, and takes its settings
   from the environment. The plan lists them as "#$ NAME=VALUE". With -v they are printed in that form, which CMake
   expects. */
static void adopt_profile(const request *r, char *plan) {
    for (char *line = strtok(plan, "\n"); line; line = strtok(NULL, "\n")) {
        char *name = after(line, "#$ ");
        size_t length = name ? strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") : 0;
        if (!length || name[length] != '=')
            continue;
        if (r->verbose)
            fprintf(stderr, "%s\n", line);
        name[length] = 0;
        setenv(name, name + length + 1, 1);
    }
}

static int run_nvcc(request r) {
    mode_range modes = parse_modes(r.mode);
    char *self = realpath("/proc/self/exe", NULL);
    if (!self)
        fail("cannot find this program's own file: %s", strerror(errno));
    char *header = find_header(self), *folder = make_work_folder(self), *plan = dry_run(&r);
    if (is_any(modes) && lacks_host_code(plan))
        fail("--round any needs host code to pick the mode; with -ptx, -cubin or -fatbin, name one mode");
    adopt_profile(&r, plan);
    const char *path = setting("PATH", "/usr/bin:/bin"), *cicc_folder = getenv("CICC_PATH");
    setenv(PATH_VARIABLE, cicc_folder ? text("%s:%s", cicc_folder, path) : path, 1);
    setenv("PATH", text("%s:%s", folder, path), 1);
    setenv("CICC_PATH", folder, 1);
    setenv(MODE_VARIABLE, r.mode, 1);
    setenv(REPORT_VARIABLE, r.report ? "1" : "", 1);
    setenv(STRICT_VARIABLE, r.strict ? "1" : "", 1);

    char *options[] = {"--dont-use-profile", text("-ldir=%s", setting("NVVMIR_LIBRARY_DIR", ".")),
                       text("-include=\"%s\"", header)};
    unsetenv("NVVMIR_LIBRARY_DIR");
    return run_nvcc_with(&r, sizeof options / sizeof *options, options, NULL);
}

int main(int argc, char **argv) {
    for (const char *const *name = step_names; *name; name++)
        if (strcmp(basename(argv[0]), *name) == 0 && getenv(MODE_VARIABLE))
            return run_step(*name, argc, argv);
    if (argc == 1 || (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0))) {
        fputs(help, argc == 1 ? stderr : stdout);
        return argc == 1 ? CLI_BAD_INPUT : CLI_DONE;
    }
    if (getenv(RUNNING_VARIABLE))
        fail("nvcc leads back to this program; name the real one with --nvcc or ROUNDBLAS_NVCC");
    setenv(RUNNING_VARIABLE, "1", 1);
    request r = read_request(argc, argv);
    r.nvcc[0] = find_program(r.nvcc[0]);
    if (!r.mode && (r.strict || r.report))
        fail("--strict and --report need --round");
    return r.mode ? run_nvcc(r) : run_program(r.nvcc, NULL);
}
