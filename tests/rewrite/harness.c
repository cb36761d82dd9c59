/* Opens the handle, and compiles the programs, for the tests of <roundblas/program.h>. */
#include "harness.h"

#include "support/handles.h"

rbl_handle h;
static rbl_program latest;

void open_cpu(void) {
    OK(rbl_create(&h, RBL_CPU));
}

void open_gpu(void) {
    h = make_handle(RBL_CUDA);
}

void close_handle(void) {
    rbl_program_destroy(latest);
    rbl_destroy(h);
}

rbl_program compile(const char *source, const char *const *options) {
    rbl_program_destroy(latest);
    OK(rbl_program_compile(h, &latest, source, "test.cu", options));
    return latest;
}

rbl_kernel find_kernel(rbl_program program, const char *name) {
    rbl_kernel kernel;
    OK(rbl_program_kernel(h, program, name, &kernel));
    return kernel;
}
