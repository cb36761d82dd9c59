/* The list of idle memory pools. */
#include "cuda/pools.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

static rbl_pool *idle;
static pthread_mutex_t idle_lock = PTHREAD_MUTEX_INITIALIZER;

static rbl_pool *take_idle(int device) {
    pthread_mutex_lock(&idle_lock);
    rbl_pool **link = &idle;
    while (*link && (*link)->device != device)
        link = &(*link)->next_idle;
    rbl_pool *pool = *link;
    if (pool)
        *link = pool->next_idle;
    pthread_mutex_unlock(&idle_lock);
    return pool;
}

static cudaError_t make_pool(int device, rbl_pool **pool) {
    const struct cudaMemPoolProps properties = {.allocType = cudaMemAllocationTypePinned,
                                                .location = {cudaMemLocationTypeDevice, device}};
    rbl_pool *made = malloc(sizeof *made);
    const cudaError_t error = made ? cudaMemPoolCreate(&made->memory, &properties) : cudaErrorMemoryAllocation;
    if (error != cudaSuccess) {
        free(made);
        return error;
    }
    made->device = device;
    *pool = made;
    return cudaSuccess;
}

static cudaError_t keep_at_most(const rbl_pool *pool, uint64_t bytes) {
    return cudaMemPoolSetAttribute(pool->memory, cudaMemPoolAttrReleaseThreshold, &bytes);
}

cudaError_t rbl_take_pool(int device, rbl_pool **pool) {
    *pool = take_idle(device);
    const cudaError_t error = *pool ? cudaSuccess : make_pool(device, pool);
    /* The pool keeps freed memory, since giving it back after each call would cost more than a small call does. */
    return *pool ? keep_at_most(*pool, UINT64_MAX) : error;
}

void rbl_return_pool(rbl_pool *pool) {
    if (!pool)
        return;
    keep_at_most(pool, 0); /* so that memory that queued work still holds is released when it is freed */
    cudaMemPoolTrimTo(pool->memory, 0);
    pthread_mutex_lock(&idle_lock);
    pool->next_idle = idle;
    idle = pool;
    pthread_mutex_unlock(&idle_lock);
}
