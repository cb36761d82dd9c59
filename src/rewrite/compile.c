/* Compiles CUDA source to a program, through NVRTC. */
#include "rewrite/program.h"
#include "runtime/error.h"

#include <nvrtc.h>
#include <roundblas/handle.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The library carries the device headers, so that it needs no files at run time. */
#define EMBED(name)                                                                                                    \
    extern const char rbl_##name##_header[] __attribute__((visibility("hidden")));                                     \
    __asm__(".pushsection .rodata\nrbl_" #name "_header:\n.incbin \"" HEADER_FOLDER "/" #name ".cuh\"\n"               \
            ".byte 0\n.popsection")
EMBED(prepare);
EMBED(prepare_libraries);
EMBED(rounded);

/* Each thread keeps the log of its latest failure whole, since rbl_last_error has room only for its start. */
static pthread_key_t failure_log;
static bool has_failure_log;

__attribute__((constructor)) static void make_failure_log(void) {
    has_failure_log = pthread_key_create(&failure_log, free) == 0;
}

static void keep_failure_log(char *log) {
    char *earlier = has_failure_log ? pthread_getspecific(failure_log) : NULL;
    free(has_failure_log && pthread_setspecific(failure_log, log) == 0 ? earlier : log);
}

const char *rbl_program_log(rbl_program program) {
    const char *log = program ? program->log : has_failure_log ? pthread_getspecific(failure_log) : NULL;
    return log ? log : "";
}

static const char kernel_option[] = "--kernel=";

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The newest architecture that both NVRTC and the current device know, or 0 without a GPU. */
static int device_architecture(rbl_handle h) {
    enum { MOST_ARCHITECTURES = 256 };
    const char *name;
    int device, major, minor, count, known[MOST_ARCHITECTURES], best = 0;
    if (rbl_get_device_name(h, &name) != RBL_OK || cudaGetDevice(&device) ||
        cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device) ||
        cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device) ||
        nvrtcGetNumSupportedArchs(&count) || count > MOST_ARCHITECTURES || nvrtcGetSupportedArchs(known))
        return 0;
    for (int i = 0; i < count; i++)
        if (known[i] > best && known[i] <= 10 * major + minor)
            best = known[i];
    return best;
}

static bool has_option(const char *const *options, const char *short_name, const char *long_name) {
    for (; *options; options++)
        if (starts_with(*options, short_name) || starts_with(*options, long_name))
            return true;
    return false;
}

static nvrtcResult run_nvrtc(rbl_handle h, nvrtcProgram unit, const char *const *options) {
    size_t given = 0;
    while (options[given])
        given++;
    const char **passed = malloc((given + 3) * sizeof *passed);
    if (!passed)
        return NVRTC_ERROR_OUT_OF_MEMORY;
    int count = 0;
    passed[count++] = "--pre-include=roundblas/prepare.cuh";
    if (!has_option(options, "-default-device", "--device-as-default-execution-space"))
        passed[count++] = "-default-device"; /* or NVRTC takes a generic lambda for host code */
    /* NVRTC refuses a second level of optimisation, and -G alone sets the one that --strict needs. */
    bool optimises = !has_option(options, "-G", "--device-debug") || has_option(options, "-dopt", "--dopt");
    nvrtcResult result = NVRTC_SUCCESS;
    for (const char *const *option = options; *option && !result; option++) {
        if (starts_with(*option, kernel_option))
            result = nvrtcAddNameExpression(unit, *option + strlen(kernel_option));
        else if (strcmp(*option, "--strict") != 0)
            passed[count++] = *option;
        else if (optimises)
            passed[count++] = "-Xnvvm=-opt=0";
    }
    char architecture_option[32];
    int architecture = has_option(options, "-arch", "--gpu-architecture") ? 0 : device_architecture(h);
    if (architecture) {
        snprintf(architecture_option, sizeof architecture_option, "-arch=compute_%d", architecture);
        passed[count++] = architecture_option;
    }
    if (!result)
        result = nvrtcCompileProgram(unit, count, passed);
    free((void *)passed);
    return result;
}

/* Returns the log or the PTX, for which NVRTC needs one call for the size and one for the text. Returns null if memory
   is short. */
static char *fetch(nvrtcProgram unit, nvrtcResult (*get_size)(nvrtcProgram, size_t *),
                   nvrtcResult (*get)(nvrtcProgram, char *)) {
    size_t size = 0;
    get_size(unit, &size);
    char *text = calloc(size + 1, 1);
    if (text && size)
        get(unit, text);
    return text;
}

static rbl_status record_requested_names(rbl_handle h, rbl_program program, nvrtcProgram unit,
                                         const char *const *options) {
    for (; *options; options++) {
        if (!starts_with(*options, kernel_option))
            continue;
        const char *name = *options + strlen(kernel_option), *entry;
        rbl_kernel kernel;
        if (nvrtcGetLoweredName(unit, name, &entry) || rbl_program_kernel(h, program, entry, &kernel) != RBL_OK)
            return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "options has %s, which is not a kernel", *options);
        if (!kernel->requested && !(kernel->requested = strdup(name)))
            return program_out_of_memory(h);
    }
    return RBL_OK;
}

static rbl_status compile(rbl_handle h, rbl_program *program, nvrtcProgram unit, const char *const *options) {
    nvrtcResult result = run_nvrtc(h, unit, options);
    char *log = fetch(unit, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
    char *ptx = fetch(unit, nvrtcGetPTXSize, nvrtcGetPTX);
    rbl_status status;
    if (!log || !ptx || result == NVRTC_ERROR_OUT_OF_MEMORY)
        status = program_out_of_memory(h);
    else if (result != NVRTC_SUCCESS)
        status = rbl_private_fail(h, RBL_COMPILE_ERROR, "%s", *log ? log : nvrtcGetErrorString(result));
    else if (!*ptx)
        status = rbl_private_fail(h, RBL_NOT_SUPPORTED, "options ask for output that is not PTX, as -dlto does");
    else if ((status = rbl_program_load(h, program, ptx)) == RBL_OK)
        status = record_requested_names(h, *program, unit, options);
    free(ptx);
    if (status == RBL_OK && *program) {
        (*program)->log = log;
        return RBL_OK;
    }
    keep_failure_log(log);
    rbl_program_destroy(*program);
    *program = NULL;
    return status;
}

rbl_status rbl_program_compile(rbl_handle h, rbl_program *program, const char *source, const char *name,
                               const char *const *options) {
    PROGRAM_REQUIRE(h, program);
    *program = NULL;
    PROGRAM_REQUIRE(h, h);
    PROGRAM_REQUIRE(h, source);
    const char *const headers[] = {rbl_prepare_header, rbl_prepare_libraries_header, rbl_rounded_header};
    const char *const header_names[] = {"roundblas/prepare.cuh", "prepare_libraries.cuh", "roundblas/rounded.cuh"};
    nvrtcProgram unit;
    nvrtcResult result =
        nvrtcCreateProgram(&unit, source, name, sizeof headers / sizeof *headers, headers, header_names);
    if (result != NVRTC_SUCCESS)
        return rbl_private_fail(h, RBL_COMPILE_ERROR, "%s", nvrtcGetErrorString(result));
    rbl_status status = compile(h, program, unit, options ? options : (const char *const[]){NULL});
    nvrtcDestroyProgram(&unit);
    return status;
}
