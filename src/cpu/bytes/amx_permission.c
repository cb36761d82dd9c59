/* Linux lets a process use AMX only after it has asked, since the tile registers add 8 KB to a signal frame. Linux
   refuses if a thread has an alternate signal stack that is too small for that. Once it has agreed, sigaltstack refuses
   such stacks for the rest of the process's life. So the library asks only when a product is large enough to gain
   much. */
#include "cpu/bytes/product.h"

#include <cpuid.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The first three are from Linux 5.16, whose headers a build may lack. */
enum { GET_SUPPORTED_STATE = 0x1021, REQUEST_STATE = 0x1023, TILE_DATA = 18, CPUID_AMX_INT8 = 1 << 25 };

enum { LEAST_WORK_TO_ASK = 1 << 28 };

static bool is_permitted;

bool rbl_has_amx(void) {
    uint64_t supported = 0;
    unsigned eax, ebx, ecx, edx;
    return syscall(SYS_arch_prctl, GET_SUPPORTED_STATE, &supported) == 0 && (supported >> TILE_DATA & 1) &&
           __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (edx & CPUID_AMX_INT8);
}

static void ask(void) {
    __atomic_store_n(&is_permitted, syscall(SYS_arch_prctl, REQUEST_STATE, TILE_DATA) == 0, __ATOMIC_RELEASE);
}

bool rbl_may_use_amx(double work) {
    static pthread_once_t asked = PTHREAD_ONCE_INIT;
    if (work >= LEAST_WORK_TO_ASK)
        pthread_once(&asked, ask);
    return __atomic_load_n(&is_permitted, __ATOMIC_ACQUIRE);
}
