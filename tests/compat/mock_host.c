/* mock_host PREFIX LIBRARY...: opens all the libraries, and then calls each through dlsym, as JAX calls cuBLAS. The
   prefix of the functions' names is "cublas" or "module". */
#include "mock_cublas.h"

#include <dlfcn.h>
#include <stdio.h>

static void *find(void *library, const char *prefix, const char *rest) {
    char name[64];
    snprintf(name, sizeof name, "%s%s", prefix, rest);
    return dlsym(library, name);
}

#define CALL(name) ((__typeof__(&cublas##name))find(library, argv[1], #name))

int main(int argc, char **argv) {
    for (int i = 2; i < argc; i++)
        if (!dlopen(argv[i], RTLD_NOW))
            return 1;
    for (int i = 2; i < argc; i++) {
        const double v[] = {3, 0x1p-40};
        void *library = dlopen(argv[i], RTLD_NOW), *handle;
        double dot;
        if (CALL(Create_v2)(&handle) || dlerror() || CALL(Ddot_v2)(handle, 2, v, 1, v, 1, &dot))
            return 2;
        printf("dot %.17g passed %d\n", dot, CALL(Dsyrkx)(handle, 1, 0, 0, 0, NULL, NULL, 0, NULL, 0, NULL, NULL, 23));
        if (CALL(Destroy_v2)(handle) || find(library, argv[1], "Dgemm_v2") || !dlerror())
            return 3;
    }
    return 0;
}
