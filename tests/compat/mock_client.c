/* Prints a dot product that depends on the mode. With an argument, it also prints what a function that passes through
   returned. */
#include "mock_cublas.h"

#include <stdio.h>

int main(int argc, char **argv) {
    (void)argv;
    const double v[] = {3, 0x1p-40};
    double dot;
    void *handle;
    if (cublasCreate_v2(&handle) || cublasDdot_v2(handle, 2, v, 1, v, 1, &dot))
        return 1;
    printf("dot %.17g ", dot);
    if (argc > 1)
        printf("passed %d", cublasDsyrkx(handle, 1, 0, 0, 0, NULL, NULL, 0, NULL, 0, NULL, NULL, 23));
    puts("");
    return cublasDestroy_v2(handle);
}
