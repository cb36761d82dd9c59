/* A stub is an exported function that jumps to another, which a router chooses when it is called. The arguments and the
   return address stay as they are, so a stub needs no prototype, and the function returns straight to the caller. */
#ifndef RBL_COMPAT_LOADER_STUB_H
#define RBL_COMPAT_LOADER_STUB_H

#include <roundblas/types.h>

typedef struct dropin_stub dropin_stub;

/* Returns the function to jump to. `arguments` are the call's first six integers and pointers. */
typedef void *dropin_router(dropin_stub *stub, void *const *arguments, const void *caller);

struct dropin_stub {
    union {
        void *first_target;   /* Clang 14 cannot initialise a static atomic pointer */
        void *_Atomic target; /* rbl_private_ask_router, until a router stores a choice for all later calls */
    };
    dropin_router *route;
    const char *name;
    void *_Atomic function; /* for the router to remember what it found */
};

RBL_API void rbl_private_ask_router(void);

/* If this thread's latest cuBLAS call came through a stub from our dlsym, this is that stub. Its `function` is the real
   cuBLAS's. */
RBL_API extern _Thread_local const dropin_stub *rbl_private_looked_up;

/* The code of a stub, given the address of its dropin_stub. It uses only registers that carry no argument. */
#if defined(__x86_64__)
#define STUB_CODE(address) "endbr64\n lea " address "(%rip), %r11\n jmp *(%r11)\n"
#elif defined(__aarch64__)
#define STUB_CODE(address)                                                                                             \
    "hint 34\n adrp x16, " address "\n add x16, x16, :lo12:" address "\n ldr x17, [x16]\n br x17\n"
#else
#error "The drop-ins support x86-64 and aarch64"
#endif

#define EXPORTED_CODE(name, code)                                                                                      \
    __asm__(".pushsection .text\n .balign 16\n .globl " name "\n .type " name ", %function\n" name ":\n" code          \
            ".size " name ", . - " name "\n .popsection");

#define STUB(symbol, router)                                                                                           \
    __attribute__((used)) static dropin_stub stub_##symbol = {                                                         \
        .first_target = (void *)rbl_private_ask_router, .route = (router), .name = #symbol};                           \
    EXPORTED_CODE(#symbol, STUB_CODE("stub_" #symbol))

#endif
