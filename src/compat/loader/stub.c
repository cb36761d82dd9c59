/* rbl_private_ask_router saves the registers that carry arguments, calls the stub's router, restores them, and jumps.
 */
#include "compat/loader/stub.h"

#include <stddef.h>

_Thread_local const dropin_stub *rbl_private_looked_up;

_Static_assert(offsetof(dropin_stub, route) == 8, "the code below finds the router at this offset");

// clang-format off
#if defined(__x86_64__)
EXPORTED_CODE("rbl_private_ask_router",
    ".cfi_startproc\n endbr64\n"
    "sub $184, %rsp\n .cfi_adjust_cfa_offset 184\n"
    "mov %rdi, 0(%rsp)\n mov %rsi, 8(%rsp)\n mov %rdx, 16(%rsp)\n mov %rcx, 24(%rsp)\n mov %r8, 32(%rsp)\n"
    "mov %r9, 40(%rsp)\n mov %rax, 176(%rsp)\n"
    ".irp i, 0, 1, 2, 3, 4, 5, 6, 7\n movups %xmm\\i, 48 + 16 * \\i(%rsp)\n .endr\n"
    "mov %r11, %rdi\n mov %rsp, %rsi\n mov 184(%rsp), %rdx\n call *8(%r11)\n mov %rax, %r11\n"
    ".irp i, 0, 1, 2, 3, 4, 5, 6, 7\n movups 48 + 16 * \\i(%rsp), %xmm\\i\n .endr\n"
    "mov 0(%rsp), %rdi\n mov 8(%rsp), %rsi\n mov 16(%rsp), %rdx\n mov 24(%rsp), %rcx\n mov 32(%rsp), %r8\n"
    "mov 40(%rsp), %r9\n mov 176(%rsp), %rax\n"
    "add $184, %rsp\n .cfi_adjust_cfa_offset -184\n"
    "jmp *%r11\n .cfi_endproc\n")
#else
EXPORTED_CODE("rbl_private_ask_router",
    ".cfi_startproc\n hint 34\n"
    "stp x29, x30, [sp, -224]!\n .cfi_adjust_cfa_offset 224\n .cfi_rel_offset 29, 0\n .cfi_rel_offset 30, 8\n"
    "mov x29, sp\n"
    "stp x0, x1, [sp, 16]\n stp x2, x3, [sp, 32]\n stp x4, x5, [sp, 48]\n stp x6, x7, [sp, 64]\n str x8, [sp, 80]\n"
    "stp q0, q1, [sp, 96]\n stp q2, q3, [sp, 128]\n stp q4, q5, [sp, 160]\n stp q6, q7, [sp, 192]\n"
    "mov x0, x16\n add x1, sp, 16\n mov x2, x30\n ldr x17, [x16, 8]\n blr x17\n mov x17, x0\n"
    "ldp q0, q1, [sp, 96]\n ldp q2, q3, [sp, 128]\n ldp q4, q5, [sp, 160]\n ldp q6, q7, [sp, 192]\n"
    "ldp x0, x1, [sp, 16]\n ldp x2, x3, [sp, 32]\n ldp x4, x5, [sp, 48]\n ldp x6, x7, [sp, 64]\n ldr x8, [sp, 80]\n"
    "ldp x29, x30, [sp], 224\n .cfi_adjust_cfa_offset -224\n .cfi_restore 29\n .cfi_restore 30\n"
    "br x17\n .cfi_endproc\n")
#endif
