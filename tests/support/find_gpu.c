/* Tells a script whether to run its GPU tests: the status is 0 with a GPU, 77 without one, and 1 with a broken one. */
#include "support/gpu.h"

#include <stdio.h>

int main(void) {
    rbl_handle h;
    const int outcome = open_for_test(&h, RBL_CUDA);
    if (outcome == FAILED)
        fprintf(stderr, "%s\n", rbl_last_error(NULL));
    rbl_destroy(h);
    return outcome;
}
