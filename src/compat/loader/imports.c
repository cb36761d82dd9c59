/* Reads and rebinds a library's imports, which are the words where the loader stores the addresses of the functions
   that the library calls. They show which calls bypass roundblas, whatever those functions are named. */
#define _GNU_SOURCE /* dl_iterate_phdr, program_invocation_short_name */
#include "compat/loader/elf.h"
#include "compat/settings.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

/* NOLINTBEGIN(performance-no-int-to-ptr): the loader gives addresses as integers. */

dropin_dynamic_section dropin_dynamic_section_of(const struct dl_phdr_info *loaded) {
    dropin_dynamic_section section = {0};
    for (int i = 0; i < loaded->dlpi_phnum; i++)
        if (loaded->dlpi_phdr[i].p_type == PT_DYNAMIC)
            section.entries = (void *)(loaded->dlpi_addr + loaded->dlpi_phdr[i].p_vaddr);
    for (const ElfW(Dyn) *entry = section.entries; entry && entry->d_tag != DT_NULL; entry++) {
        /* The loader has added the library's base to each address, unless the section is read-only. */
        const uintptr_t value = entry->d_un.d_val;
        const void *address = (void *)(value < loaded->dlpi_addr ? value + loaded->dlpi_addr : value);
        if (entry->d_tag == DT_STRTAB)
            section.names = address;
        else if (entry->d_tag == DT_SYMTAB)
            section.symbols = address;
        else if (entry->d_tag == DT_RELA || entry->d_tag == DT_JMPREL)
            section.relocations[entry->d_tag == DT_JMPREL] = address;
        else if (entry->d_tag == DT_RELASZ || entry->d_tag == DT_PLTRELSZ)
            section.bytes[entry->d_tag == DT_PLTRELSZ] = value;
    }
    return section;
}

static bool stores_an_address(const ElfW(Rela) * relocation) {
    const unsigned type = ELF64_R_TYPE(relocation->r_info);
#if defined(__x86_64__)
    const bool is_address = type == R_X86_64_JUMP_SLOT || type == R_X86_64_GLOB_DAT || type == R_X86_64_64;
#else
    const bool is_address = type == R_AARCH64_JUMP_SLOT || type == R_AARCH64_GLOB_DAT || type == R_AARCH64_ABS64;
#endif
    return is_address && relocation->r_addend == 0 && relocation->r_offset % sizeof(void *) == 0;
}

typedef void import_visitor(const char *name, void **word, void *context);

static void visit_imports(const struct dl_phdr_info *loaded, import_visitor *visit, void *context) {
    const dropin_dynamic_section section = dropin_dynamic_section_of(loaded);
    for (int table = 0; table < 2 && section.symbols; table++)
        for (size_t i = 0; section.relocations[table] && i < section.bytes[table] / sizeof(ElfW(Rela)); i++) {
            const ElfW(Rela) *relocation = &section.relocations[table][i];
            if (stores_an_address(relocation))
                visit(section.names + section.symbols[ELF64_R_SYM(relocation->r_info)].st_name,
                      (void **)(loaded->dlpi_addr + relocation->r_offset), context);
        }
}

typedef struct {
    void *(*choose)(const char *name, void *context);
    void *context;
    uintptr_t page_size, read_only_start, read_only_end;
} rebinding;

static void rebind_import(const char *name, void **word, void *context) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    const rebinding *r = context;
    void *function = r->choose(name, r->context);
    if (!function || function == *word)
        return;
    const uintptr_t page = (uintptr_t)word & -r->page_size;
    const bool is_read_only = page >= r->read_only_start && page < r->read_only_end;
    pthread_mutex_lock(&lock);
    const bool can_write = !is_read_only || mprotect((void *)page, r->page_size, PROT_READ | PROT_WRITE) == 0;
    if (can_write)
        *word = function;
    if (can_write && is_read_only)
        mprotect((void *)page, r->page_size, PROT_READ);
    pthread_mutex_unlock(&lock);
    if (!can_write)
        rbl_private_stop("cannot bind LAPACK's calls of %s", name);
}

/* NOLINTEND(performance-no-int-to-ptr) */

void rbl_private_rebind(const void *function, void *choose(const char *name, void *context), void *context) {
    struct dl_phdr_info loaded;
    if (!dropin_find_loaded(function, &loaded))
        return;
    rebinding r = {.choose = choose, .context = context, .page_size = sysconf(_SC_PAGESIZE)};
    for (const ElfW(Phdr) *segment = loaded.dlpi_phdr; segment < loaded.dlpi_phdr + loaded.dlpi_phnum; segment++)
        if (segment->p_type == PT_GNU_RELRO) {
            r.read_only_start = (loaded.dlpi_addr + segment->p_vaddr) & -r.page_size;
            r.read_only_end = (loaded.dlpi_addr + segment->p_vaddr + segment->p_memsz) & -r.page_size;
        }
    visit_imports(&loaded, rebind_import, &r);
}

enum { MOST_ALGEBRA_LIBRARIES = 64 };

typedef struct {
    dropin_library algebra[MOST_ALGEBRA_LIBRARIES];
    int count;
    uintptr_t skipped; /* the start of a library whose functions do not count */
    bool has_escape;
} survey;

static int list_algebra(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    survey *s = context;
    const dropin_library library = dropin_describe_library(loaded);
    if (library.kind == LIBRARY_ALGEBRA && library.start != s->skipped && s->count < MOST_ALGEBRA_LIBRARIES)
        s->algebra[s->count++] = library;
    return 0;
}

static bool escapes(const survey *s, const char *name, const void *function) {
    for (const dropin_library *library = s->algebra; library < s->algebra + s->count; library++)
        if ((uintptr_t)function >= library->start && (uintptr_t)function < library->end)
            return !rbl_private_is_harmless(name);
    return false;
}

static void find_escape(const char *name, void **word, void *context) {
    survey *s = context;
    s->has_escape |= escapes(s, name, *word);
}

/* A LAPACK has kernels of its own if it defines dgemm itself, as OpenBLAS does, or imports arithmetic from another
   BLAS, as Debian's build of OpenBLAS does. */
bool rbl_private_calls_our_blas(const void *function) {
    struct dl_phdr_info loaded;
    if (!dropin_find_loaded(function, &loaded))
        return false;
    const dropin_library library = dropin_describe_library(&loaded);
    static const char *const products[] = {"dgemm_", "dgemm_64_", "scipy_dgemm_", "scipy_dgemm_64_"};
    for (size_t i = 0; i < sizeof products / sizeof *products; i++)
        if (rbl_private_library_at(rbl_private_function_beside(function, products[i])).start == library.start)
            return false;
    survey s = {.skipped = library.start};
    dl_iterate_phdr(list_algebra, &s);
    visit_imports(&loaded, find_escape, &s);
    return !s.has_escape;
}

static void note_escape(const char *name, void **word, void *context) {
    if (escapes(context, name, *word))
        rbl_private_count_escape(ESCAPE_LINKED, name);
}

/* A file has ScaLAPACK linked into it if it imports both gemm and MPI_Rsend. ScaLAPACK's BLACS uses MPI_Rsend, and
   little else does. */
typedef struct {
    bool multiplies, sends_ready;
} scalapack_signs;

static void note_sign(const char *name, void **word, void *context) {
    (void)word;
    scalapack_signs *signs = context;
    signs->multiplies |= *name && strcmp(name + 1, "gemm_") == 0;
    signs->sends_ready |= strcmp(name, "MPI_Rsend") == 0;
}

static void look_for_scalapack_inside(const struct dl_phdr_info *loaded, const dropin_library *library) {
    scalapack_signs signs = {false, false};
    if (library->kind == LIBRARY_OTHER && !dropin_is_scalapack(library))
        visit_imports(loaded, note_sign, &signs);
    if (signs.multiplies && signs.sends_ready)
        rbl_private_count_escape(ESCAPE_OWN_SCALAPACK, *library->name ? library->name : program_invocation_short_name);
}

static int inspect_library(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    static const char *const compilers[][2] = {
        {"libjax_common", "JAX"}, {"xla_extension", "JAX"}, {"libtensorflow", "TensorFlow"}};
    const survey *s = context;
    const dropin_library library = dropin_describe_library(loaded);
    for (size_t i = 0; i < sizeof compilers / sizeof *compilers; i++)
        if (strstr(library.name, compilers[i][0]) == library.name)
            rbl_private_count_escape(ESCAPE_OWN_KERNELS, compilers[i][1]);
    /* Where its names end in 64_, as in NumPy's wheel, the integers cannot be mistaken. */
    if (library.kind == LIBRARY_ALGEBRA && (strstr(library.name, "blas64.so") || strstr(library.name, "_ilp64.")))
        dropin_settings.tally->mixes_integers = true;
    if (library.kind == LIBRARY_OTHER && s->count)
        visit_imports(loaded, note_escape, context);
    look_for_scalapack_inside(loaded, &library);
    return 0;
}

/* This also runs at the first call, since a process may end without running its destructors. */
__attribute__((destructor)) void dropin_look_for_escapes(void) {
    if (!dropin_settings.tally)
        return;
    survey s = {0};
    dl_iterate_phdr(list_algebra, &s);
    dl_iterate_phdr(inspect_library, &s);
}
