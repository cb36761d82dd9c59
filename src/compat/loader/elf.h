/* The loader's own description of a library, which libraries.c and imports.c share. */
#ifndef RBL_COMPAT_LOADER_ELF_H
#define RBL_COMPAT_LOADER_ELF_H

#include "compat/loader/libraries.h"

#include <link.h>

/* Finds the library whose code holds the address. */
bool dropin_find_loaded(const void *address, struct dl_phdr_info *found);

dropin_library dropin_describe_library(const struct dl_phdr_info *loaded);

typedef struct {
    const ElfW(Dyn) * entries; /* null if the library has no such section */
    const char *names;
    const ElfW(Sym) * symbols;
    const ElfW(Rela) * relocations[2]; /* of data, and of calls */
    size_t bytes[2];
} dropin_dynamic_section;

dropin_dynamic_section dropin_dynamic_section_of(const struct dl_phdr_info *loaded);

#endif
