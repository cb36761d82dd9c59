/* Some tests read public matrices, which are not in the repository, and are skipped without them. Most are Matrix
   Market files of the SuiteSparse Matrix Collection (sparse.tamu.edu), under the names that they have there. */
#ifndef TESTS_SUPPORT_PUBLIC_MATRICES_H
#define TESTS_SUPPORT_PUBLIC_MATRICES_H

#include <criterion/criterion.h>
#include <stdbool.h>
#include <unistd.h>

/* The folder is relative to the repository's root, where the tests run. */
#define PUBLIC_MATRICES "../shared/matrices"

static inline bool has_public_matrices(void) {
    return access(PUBLIC_MATRICES, R_OK) == 0;
}

static inline void skip_without_public_matrices(void) {
    if (!has_public_matrices())
        cr_skip_test(PUBLIC_MATRICES " is absent");
}

#endif
