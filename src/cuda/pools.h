/* The memory pools that handles take their workspace from. They are emptied and used again, but never destroyed:
   NVIDIA's driver 580 can crash if one thread destroys a pool while another synchronizes the device. */
#ifndef RBL_CUDA_POOLS_H
#define RBL_CUDA_POOLS_H

#include <cuda_runtime_api.h>

typedef struct rbl_pool {
    cudaMemPool_t memory;
    int device;
    struct rbl_pool *next_idle;
} rbl_pool;

/* Takes a pool that keeps the memory that is freed to it. Even after an error, `*pool` is null or must be returned. */
cudaError_t rbl_take_pool(int device, rbl_pool **pool);
void rbl_return_pool(rbl_pool *pool);

#endif
