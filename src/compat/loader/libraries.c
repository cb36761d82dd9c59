/* Finds and classifies the libraries that are loaded into the process. */
#define _GNU_SOURCE /* dl_iterate_phdr, dlvsym, strcasestr */
#include "compat/loader/elf.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <stdatomic.h>
#include <string.h>

#if defined(__x86_64__)
#define FIRST_GLIBC "GLIBC_2.2.5"
#else
#define FIRST_GLIBC "GLIBC_2.17"
#endif

/* A sanitizer calls dlsym before any constructor has run, so this may rely on none. */
dropin_dlsym *rbl_private_real_dlsym(void) {
    static dropin_dlsym *_Atomic real;
    if (!real)
        real = (dropin_dlsym *)dlvsym(RTLD_DEFAULT, "dlsym", FIRST_GLIBC);
    return real;
}

bool dropin_matches(const char *name, const char *const *patterns) {
    while (*patterns && fnmatch(*patterns, name, 0) != 0)
        patterns++;
    return *patterns;
}

/* Our libblas.so.3 has the same name as any other, so we recognize it by its dependency on libroundblas_dropin. */
static bool needs_dropin(const struct dl_phdr_info *loaded) {
    const dropin_dynamic_section section = dropin_dynamic_section_of(loaded);
    for (const ElfW(Dyn) *entry = section.entries; entry && entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == DT_NEEDED && strstr(section.names + entry->d_un.d_val, "libroundblas_dropin"))
            return true;
    return false;
}

dropin_library dropin_describe_library(const struct dl_phdr_info *loaded) {
    static const char *const algebra[] = {
        "libblas[.6-]*", "libcblas[.6-]*", "liblapack[.6-]*", "libRblas*",     "libRlapack*",
        "lib*openblas*", "libblis*",       "libmkl_*",        "libflexiblas*", "lib*atlas.*",
        "libflame*",     "libarmpl*",      "libnvpl_*",       "libcusolver*",  NULL};
    static const char *const cublas[] = {"libcublas[.-]*", "libcublasLt[.-]*", NULL};
    static const char *const ilp64[] = {"*blas64*", "*lapack64*", "*blis64*", "*_ilp64*", "*_run64*", NULL};
    dropin_library library = {.path = loaded->dlpi_name, .name = basename(loaded->dlpi_name)};
    if (strncmp(library.name, "libroundblas", strlen("libroundblas")) == 0)
        library.kind = LIBRARY_OURS;
    else if (dropin_matches(library.name, algebra))
        library.kind = strstr(library.name, "libblas") && needs_dropin(loaded) ? LIBRARY_OURS : LIBRARY_ALGEBRA;
    else if (dropin_matches(library.name, cublas))
        library.kind = LIBRARY_CUBLAS;
    library.is_ilp64 = library.kind != LIBRARY_OTHER && dropin_matches(library.name, ilp64);
    for (const ElfW(Phdr) *segment = loaded->dlpi_phdr; segment < loaded->dlpi_phdr + loaded->dlpi_phnum; segment++)
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_X)) {
            library.start = library.end ? library.start : loaded->dlpi_addr + segment->p_vaddr;
            library.end = loaded->dlpi_addr + segment->p_vaddr + segment->p_memsz;
        }
    return library;
}

typedef struct {
    uintptr_t address;
    struct dl_phdr_info *found;
} address_search;

static int match_address(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    const address_search *search = context;
    for (const ElfW(Phdr) *segment = loaded->dlpi_phdr; segment < loaded->dlpi_phdr + loaded->dlpi_phnum; segment++)
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_X) &&
            search->address - (loaded->dlpi_addr + segment->p_vaddr) < segment->p_memsz) {
            *search->found = *loaded;
            return true;
        }
    return false;
}

/* dladdr would do, but it reads a library's whole symbol table each time. */
bool dropin_find_loaded(const void *address, struct dl_phdr_info *found) {
    return dl_iterate_phdr(match_address, &(address_search){(uintptr_t)address, found});
}

dropin_library rbl_private_library_at(const void *address) {
    struct dl_phdr_info loaded;
    return dropin_find_loaded(address, &loaded) ? dropin_describe_library(&loaded)
                                                : (dropin_library){.path = "", .name = ""};
}

static void *function_in(const char *path, const char *name) {
    void *library = *path ? dlopen(path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (!library)
        return NULL;
    void *function = rbl_private_real_dlsym()(library, name);
    dlclose(library);
    return function;
}

void *rbl_private_function_beside(const void *address, const char *name) {
    struct dl_phdr_info loaded;
    return dropin_find_loaded(address, &loaded) ? function_in(loaded.dlpi_name, name) : NULL;
}

typedef struct {
    int to_skip;
    const char *path;
} place_search;

static int match_place(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    place_search *search = context;
    search->path = loaded->dlpi_name;
    return search->to_skip-- == 0;
}

static bool is_foreign(const void *function) {
    return function && rbl_private_library_at(function).kind != LIBRARY_OURS;
}

/* Python loads each module with libraries that only this module sees, so the caller's own libraries are searched first.
   The others follow in the order of loading. Each takes a separate dl_iterate_phdr, since dlopen must not run inside
   that. */
void *rbl_private_own_function(const char *name, const void *caller) {
    void *function = rbl_private_function_beside(caller, name);
    for (int place = 0; !is_foreign(function); place++) {
        place_search search = {place, NULL};
        if (!dl_iterate_phdr(match_place, &search))
            return NULL;
        function = function_in(search.path, name);
    }
    return function;
}

bool rbl_private_is_harmless(const char *name) {
    static const char *const parts[] = {
        "thread", "_get_",   "_set_",  "version", "property", "xerbla",   "lsame",   "lamch", "ila",        "ieeeck",
        "ipar",   "isnan",   "second", "secnd",   "init",     "finalize", "alloc",   "free",  "max",        "min",
        "create", "destroy", "stream", "info",    "verbose",  "dfti",     "backend", "vsl",   "buffersize", "shutdown"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (strcasestr(name, parts[i]))
            return true;
    return false;
}
