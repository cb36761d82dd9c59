/* Reads the stack outward: past our own frames, through LAPACK and installed libraries, to the user's code. */
#define _GNU_SOURCE /* dl_iterate_phdr */
#include "compat/loader/elf.h"
#include "compat/sites/sites.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

static int (*read_stack)(void **addresses, int most) = backtrace;

/* libunwind has a backtrace that remembers each function's frame, which makes it many times faster than the C
   library's. It is opened privately, since it would otherwise take over the program's C++ exceptions. */
void dropin_prepare_stacks(void) {
    void *library = dlopen("libunwind.so.8", RTLD_LAZY | RTLD_LOCAL);
    void *function = library ? rbl_private_real_dlsym()(library, "unw_backtrace") : NULL;
    if (function)
        read_stack = (int (*)(void **, int))function;
    dlerror();
}

bool dropin_is_installed(const char *path) {
    static const char *const patterns[] = {"/lib/*",
                                           "/lib64/*",
                                           "/usr/lib*",
                                           "/usr/bin/*",
                                           "*/lib*/python3.[0-9]*/*",
                                           "*/site-packages/*",
                                           "*/dist-packages/*",
                                           NULL};
    return dropin_matches(path, patterns);
}

typedef enum { CODE_OURS, CODE_LAPACK, CODE_INSTALLED, CODE_INTERPRETER, CODE_USERS } code_kind;

/* A program or library that has been seen on a stack. */
typedef struct {
    uintptr_t start, size, base;
    code_kind kind;
    int file;
} module;

static code_kind kind_of(const dropin_library *library, const char *path) {
    static const char *const interpreters[] = {"libR.so*", "liboctinterp*", "libjulia*", "libjvm*", NULL};
    if (library->kind != LIBRARY_OTHER)
        return library->kind == LIBRARY_OURS ? CODE_OURS : CODE_LAPACK;
    if (dropin_matches(library->name, interpreters))
        return CODE_INTERPRETER;
    return dropin_is_installed(path) || fnmatch("liboctave*", library->name, 0) == 0 ? CODE_INSTALLED : CODE_USERS;
}

/* Code that belongs to no file is taken to come from an interpreter's just-in-time compiler. */
static module describe_module(const void *address) {
    struct dl_phdr_info loaded;
    if (!dropin_find_loaded(address, &loaded))
        return (module){.base = (uintptr_t)address, .kind = CODE_INTERPRETER};
    const dropin_library library = dropin_describe_library(&loaded);
    char *path = realpath(*library.path ? library.path : "/proc/self/exe", NULL);
    const char *known = path ? path : library.path;
    const module found = {library.start, library.end - library.start, loaded.dlpi_addr, kind_of(&library, known),
                          dropin_file_number(known, false)};
    free(path);
    return found;
}

static module module_at(const void *address) {
    enum { MOST_MODULES = 256 };
    static module modules[MOST_MODULES];
    static _Atomic bool is_written[MOST_MODULES];
    static _Atomic unsigned count;
    for (unsigned i = 0, end = count; i < end && i < MOST_MODULES; i++)
        if (is_written[i] && (uintptr_t)address - modules[i].start < modules[i].size)
            return modules[i];
    const module found = describe_module(address);
    const unsigned place = found.size && count < MOST_MODULES ? count++ : MOST_MODULES;
    if (place < MOST_MODULES) {
        modules[place] = found;
        is_written[place] = true;
    }
    return found;
}

/* Finds the origin in the innermost frames of the stack, and returns false if more frames could change it. With a depth
   of 0 it finds only the frames in LAPACK. */
static bool read_origin(void *const *stack, int length, int depth, dropin_origin *origin) {
    origin->entry = origin->caller = (dropin_frame){0};
    origin->count = 0;
    origin->is_users = false;
    for (int i = 0; i < length; i++) {
        const module code = module_at(stack[i]);
        const dropin_frame frame = {code.file, (uintptr_t)stack[i] - code.base};
        if (code.kind == CODE_LAPACK && origin->count == 0) {
            origin->entry = frame;
            origin->caller = origin->caller.file ? origin->caller : frame;
        }
        if (code.kind == CODE_OURS || code.kind == CODE_LAPACK)
            continue;
        if (code.kind == CODE_USERS && !origin->is_users) {
            origin->is_users = true;
            origin->count = 0;
        }
        if (origin->count < depth && (code.kind == CODE_USERS || !origin->is_users))
            origin->frames[origin->count++] = frame;
        if (origin->count == depth && (origin->is_users || code.kind == CODE_INTERPRETER || depth == 0))
            return true;
    }
    return false;
}

void dropin_find_origin(int depth, dropin_origin *origin) {
    enum { USUAL_FRAMES = 16, MOST_FRAMES = 256 };
    dropin_frame script[MOST_DEPTH];
    const int lines = dropin_python_frames(depth, script);
    void *stack[MOST_FRAMES];
    for (int most = USUAL_FRAMES; most <= MOST_FRAMES; most *= 4) {
        const int length = read_stack(stack, most);
        if (read_origin(stack, length, lines ? 0 : depth, origin) || length < most)
            break;
    }
    if (lines) {
        memcpy(origin->frames, script, lines * sizeof *script);
        origin->count = lines;
        origin->is_users = true;
    }
}
