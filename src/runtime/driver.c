#include "runtime/driver.h"

#include <dlfcn.h>
#include <pthread.h>

static rbl_driver driver;
static bool is_loaded, is_forked;

static void load(void) {
    void *library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        return;
    is_loaded = (driver.get_pointer_attributes = dlsym(library, "cuPointerGetAttributes")) &&
                (driver.get_context_device = dlsym(library, "cuCtxGetDevice")) &&
                (driver.push_context = dlsym(library, "cuCtxPushCurrent_v2")) &&
                (driver.pop_context = dlsym(library, "cuCtxPopCurrent_v2")) &&
                (driver.retain_primary_context = dlsym(library, "cuDevicePrimaryCtxRetain")) &&
                (driver.release_primary_context = dlsym(library, "cuDevicePrimaryCtxRelease_v2"));
}

const rbl_driver *rbl_load_driver(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded ? &driver : NULL;
}

static void note_fork(void) {
    is_forked = true;
}

static void register_fork_handler(void) {
    pthread_atfork(NULL, NULL, note_fork);
}

void rbl_watch_for_forks(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_fork_handler);
}

bool rbl_is_forked(void) {
    return is_forked;
}

rbl_location rbl_ask_driver(int device, const void *pointer) {
    enum { MEMORY_TYPE = 2, IS_MANAGED = 8, DEVICE_ORDINAL = 9 }; /* of CUpointer_attribute */
    enum { HOST_MEMORY = 1, DEVICE_MEMORY = 2 };                  /* of CUmemorytype */
    int attributes[] = {MEMORY_TYPE, IS_MANAGED, DEVICE_ORDINAL}, type = 0, is_managed = 0, owner = 0;
    void *values[] = {&type, &is_managed, &owner};
    /* The query fails if the program has not started CUDA, and then it has no device memory. */
    if (is_forked || driver.get_pointer_attributes(3, attributes, values, (uintptr_t)pointer) != 0)
        return RBL_ON_HOST;
    if (is_managed)
        return RBL_MANAGED;
    if (type == DEVICE_MEMORY)
        return owner == device ? RBL_ON_DEVICE : RBL_ON_OTHER_DEVICE;
    return type == HOST_MEMORY ? RBL_PINNED : RBL_ON_HOST;
}
