/* Stands in for NVIDIA's driver on a machine whose GPU cannot be opened. Addresses in the first pages are device
   memory, so a CPU kernel that touched one would crash. */
#include <stdint.h>

#pragma GCC visibility push(default)

int cuPointerGetAttributes(unsigned count, const int *attributes, void **values, uintptr_t pointer) {
    enum { MEMORY_TYPE = 2, DEVICE_MEMORY = 2 };
    for (unsigned i = 0; i < count; i++)
        *(int *)values[i] = attributes[i] == MEMORY_TYPE && pointer < 0x10000 ? DEVICE_MEMORY : 0;
    return 0;
}

#define REFUSE(name)                                                                                                   \
    int name(void) {                                                                                                   \
        return 1;                                                                                                      \
    }
REFUSE(cuCtxGetDevice)
REFUSE(cuCtxPushCurrent_v2)
REFUSE(cuCtxPopCurrent_v2)
REFUSE(cuDevicePrimaryCtxRetain)
REFUSE(cuDevicePrimaryCtxRelease_v2)
