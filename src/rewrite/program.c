/* A program's PTX, kernel names and rewritten variants. Nothing here needs a GPU. */
#include "rewrite/program.h"

#include "rewrite/parser.h"
#include "runtime/error.h"

#include <roundblas/handle.h>
#include <stdlib.h>
#include <string.h>

/* This is part of the C++ ABI, whose header cannot be included from C. */
char *__cxa_demangle(const char *mangled, char *buffer, size_t *length, int *status);

rbl_status program_out_of_memory(rbl_handle h) {
    return rbl_private_fail(h, RBL_OUT_OF_MEMORY, "no memory for the program");
}

rbl_status program_resolve_mode(rbl_handle h, rbl_round *mode) {
    PROGRAM_REQUIRE(h, h);
    if (*mode == RBL_HANDLE_MODE)
        rbl_get_rounding(h, mode);
    rbl_round plain = *mode & ~RBL_ONCE;
    if (plain != *mode && ((plain >= 0 && plain < PTX_MODES) || plain == RBL_HANDLE_MODE))
        return rbl_private_fail(h, RBL_NOT_SUPPORTED, "mode has RBL_ONCE, but a kernel rounds every operation");
    if (*mode < 0 || *mode >= PTX_MODES)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "mode is %d, which is not a rounding mode", *mode);
    return RBL_OK;
}

/* Returns a kernel's C++ name without its return type and parameters, such as "scale<float>". Returns null if the name
   is not mangled. */
static char *demangle(const char *entry) {
    int status;
    char *name = strncmp(entry, "_Z", 2) == 0 ? __cxa_demangle(entry, NULL, NULL, &status) : NULL;
    if (!name)
        return NULL;
    char *end = name + strlen(name);
    int depth = 0;
    do {
        end--;
        depth += (*end == ')') - (*end == '(');
    } while (depth > 0 && end > name);
    *end = 0;
    if (strncmp(name, "void ", 5) == 0)
        memmove(name, name + 5, strlen(name + 5) + 1);
    return name;
}

typedef struct {
    rbl_program program;
    bool out_of_memory;
} kernel_lister;

static void list_kernel(void *context, ptx_token name, ptx_function_kind kind) {
    kernel_lister *lister = context;
    if (kind != PTX_KERNEL)
        return;
    rbl_kernel kernel = calloc(1, sizeof *kernel);
    if (!kernel || !(kernel->entry = strndup(name.text, name.length))) {
        free(kernel);
        lister->out_of_memory = true;
        return;
    }
    kernel->cxx_name = demangle(kernel->entry);
    kernel->program = lister->program;
    kernel->next = lister->program->kernels;
    lister->program->kernels = kernel;
}

rbl_status rbl_program_load(rbl_handle h, rbl_program *program, const char *ptx) {
    PROGRAM_REQUIRE(h, program);
    *program = NULL;
    PROGRAM_REQUIRE(h, h);
    PROGRAM_REQUIRE(h, ptx);
    kernel_lister lister = {.program = calloc(1, sizeof *lister.program)};
    if (!lister.program)
        return program_out_of_memory(h);
    pthread_mutex_init(&lister.program->lock, NULL);
    ptx_outcome outcome;
    rbl_status status = RBL_OK;
    if (!ptx_parse(ptx, &(ptx_visitor){.context = &lister, .function = list_kernel}, &outcome))
        status = rbl_private_fail(h, RBL_COMPILE_ERROR, "%s", outcome.error);
    else if (lister.out_of_memory || !(lister.program->ptx = strdup(ptx)))
        status = program_out_of_memory(h);
    if (status == RBL_OK)
        *program = lister.program;
    else
        rbl_program_destroy(lister.program);
    return status;
}

rbl_status rbl_program_rewrite(rbl_handle h, rbl_round mode, rbl_program program, rbl_rewrite *result) {
    PROGRAM_REQUIRE(h, result);
    *result = NULL;
    PROGRAM_REQUIRE(h, program);
    rbl_status status = program_resolve_mode(h, &mode);
    if (status != RBL_OK)
        return status;
    pthread_mutex_lock(&program->lock);
    rbl_rewrite *cached = &program->variants[mode].rewritten;
    if (!*cached)
        status = rbl_rewrite_ptx(cached, mode, program->ptx);
    *result = *cached;
    pthread_mutex_unlock(&program->lock);
    return status == RBL_OK ? RBL_OK : rbl_private_fail(h, status, "%s", rbl_last_error(NULL));
}

static bool is_named(const char *candidate, const char *name) {
    return candidate && strcmp(candidate, name) == 0;
}

rbl_status rbl_program_kernel(rbl_handle h, rbl_program program, const char *name, rbl_kernel *kernel) {
    PROGRAM_REQUIRE(h, kernel);
    *kernel = NULL;
    PROGRAM_REQUIRE(h, program);
    PROGRAM_REQUIRE(h, name);
    rbl_kernel match = NULL, overload = NULL;
    for (rbl_kernel k = program->kernels; k; k = k->next) {
        if (is_named(k->entry, name) || is_named(k->requested, name)) {
            *kernel = k;
            return RBL_OK;
        }
        if (is_named(k->cxx_name, name))
            *(match ? &overload : &match) = k;
    }
    if (!match)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "name is '%s', but the program has no such kernel", name);
    if (overload)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "name is '%s', which fits both %s and %s", name,
                                overload->entry, match->entry);
    *kernel = match;
    return RBL_OK;
}

rbl_status rbl_program_destroy(rbl_program program) {
    if (!program)
        return RBL_OK;
    for (int mode = 0; mode < PTX_MODES; mode++) {
        if (program->variants[mode].library)
            cudaLibraryUnload(program->variants[mode].library);
        rbl_rewrite_destroy(program->variants[mode].rewritten);
    }
    for (rbl_kernel kernel = program->kernels, next; kernel; kernel = next) {
        next = kernel->next;
        free(kernel->entry);
        free(kernel->cxx_name);
        free(kernel->requested);
        free(kernel);
    }
    pthread_mutex_destroy(&program->lock);
    free(program->ptx);
    free(program->log);
    free(program);
    return RBL_OK;
}
