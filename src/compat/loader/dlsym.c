/* Preloading replaces only the functions that a program is linked to. JAX, Julia and ctypes open a library and ask
   dlsym for its functions instead, so this dlsym answers with ours. */
#define _GNU_SOURCE /* RTLD_NEXT */
#include "compat/loader/libraries.h"
#include "compat/loader/stub.h"
#include "compat/tally.h"

#include <dlfcn.h>
#include <stdlib.h>

/* Each stub of the pool stands for one function that the program has looked up. */
#define POOL_SIZE 8192
#define STUB_BYTES 32
#define TEXT(number) TEXT_NOW(number)
#define TEXT_NOW(number) #number

_Static_assert(sizeof(dropin_stub) == STUB_BYTES, "the pool's code and its dropin_stubs have the same spacing");

__attribute__((used)) static dropin_stub pool[POOL_SIZE];
__attribute__((visibility("hidden"))) extern char pool_code[POOL_SIZE][STUB_BYTES];
static void *our_functions[POOL_SIZE];

// clang-format off
__asm__(".pushsection .text\n .balign " TEXT(STUB_BYTES) "\n pool_code:\n .set .Loffset, 0\n"
        ".rept " TEXT(POOL_SIZE) "\n"
        STUB_CODE("pool + .Loffset")
        ".balign " TEXT(STUB_BYTES) "\n .set .Loffset, .Loffset + " TEXT(STUB_BYTES) "\n"
        ".endr\n .popsection");
// clang-format on

static void *count_escape(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)arguments, (void)caller;
    rbl_private_count_escape(ESCAPE_UNSERVED, stub->name);
    return stub->function;
}

/* Our cuBLAS functions cannot tell from the return address which cuBLAS the program opened, so this router records it
   for them. */
static void *record_cublas(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)arguments, (void)caller;
    rbl_private_looked_up = stub;
    return our_functions[stub - pool];
}

static void *stub_for(const char *name, void *theirs, void *ours) {
    static _Atomic size_t used;
    for (size_t i = 0; i < used && i < POOL_SIZE; i++)
        if (pool[i].target && pool[i].function == theirs && strcmp(pool[i].name, name) == 0)
            return pool_code[i];
    const size_t i = used++;
    if (i >= POOL_SIZE || !(pool[i].name = strdup(name))) {
        rbl_private_count_escape(ESCAPE_LINKED, name);
        return theirs;
    }
    pool[i].route = ours ? record_cublas : count_escape;
    pool[i].function = theirs;
    our_functions[i] = ours;
    pool[i].target = (void *)rbl_private_ask_router;
    return pool_code[i];
}

/* Whether our function can stand in for the library's. MKL returns complex numbers in its own way. And unless the name
   has 64_ in it, the library's integers must be as wide as those of our BLAS. */
static bool takes_our_arguments(const dropin_library *library, const char *name) {
    const dropin_library our_blas = rbl_private_library_at(rbl_private_real_dlsym()(RTLD_NEXT, "dgemm_"));
    return !strstr(library->name, "mkl") && (strstr(name, "64_") || library->is_ilp64 == our_blas.is_ilp64);
}

static void *look_up(void *handle, const char *name) {
    dropin_dlsym *real = rbl_private_real_dlsym();
    void *theirs = real(handle, name), *ours = real(RTLD_NEXT, name);
    const dropin_library library = rbl_private_library_at(theirs);
    if (rbl_private_library_at(ours).kind != LIBRARY_OURS)
        ours = NULL;
    void *answer = theirs;
    if (dropin_is_scalapack(&library) && ours)
        answer = ours;
    else if (library.kind == LIBRARY_CUBLAS && ours)
        answer = stub_for(name, theirs, ours);
    else if (library.kind == LIBRARY_ALGEBRA && !rbl_private_is_harmless(name))
        answer = ours && takes_our_arguments(&library, name) ? ours : stub_for(name, theirs, NULL);
    dlerror(); /* clears any error of our searches, since the program's own has succeeded */
    return answer;
}

/* The real dlsym reads its return address to resolve RTLD_NEXT, so it must be reached by a jump. */
static void *route_dlsym(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)stub;
    dropin_dlsym *real = rbl_private_real_dlsym();
    if (arguments[0] == RTLD_DEFAULT || arguments[0] == RTLD_NEXT)
        return (void *)real;
    const dropin_library library = rbl_private_library_at(real(arguments[0], arguments[1]));
    const bool may_be_replaced =
        library.kind == LIBRARY_ALGEBRA || library.kind == LIBRARY_CUBLAS || dropin_is_scalapack(&library);
    return (void *)(may_be_replaced && rbl_private_library_at(caller).kind == LIBRARY_OTHER ? look_up : real);
}

STUB(dlsym, route_dlsym)
