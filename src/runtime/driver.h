/* The few functions of NVIDIA's driver for which CUDA's runtime has no substitute. The driver is loaded when a handle
   first asks for a GPU. No CUDA header is used, so that even a build without CUDA can recognise device memory. */
#ifndef RBL_RUNTIME_DRIVER_H
#define RBL_RUNTIME_DRIVER_H

#include "runtime/handle.h"

/* Each returns 0 on success. A context is a CUcontext. */
typedef struct {
    int (*get_pointer_attributes)(unsigned count, int *attributes, void **values, uintptr_t pointer);
    int (*get_context_device)(int *device);
    int (*push_context)(void *context);
    int (*pop_context)(void **context);
    int (*retain_primary_context)(void **context, int device);
    int (*release_primary_context)(int device);
} rbl_driver;

/* Null on a machine without the driver. Loading it does not start CUDA. */
const rbl_driver *rbl_load_driver(void);

/* CUDA's state does not survive a fork, so a child must not touch it if its parent had opened a GPU. */
void rbl_watch_for_forks(void);
bool rbl_is_forked(void);

/* Finds where a pointer's memory is, as seen from the given device. The driver must be loaded. */
rbl_location rbl_ask_driver(int device, const void *pointer);

#endif
