/* Opening the GPU, and reading small results back from it. */
#ifndef RBL_CUDA_BACKEND_H
#define RBL_CUDA_BACKEND_H

#include "runtime/backend.h"

/* Takes the current CUDA device, or leaves the table null and says why in the description. Returns RBL_NO_DEVICE if
   there is no card to open, and RBL_DEVICE_ERROR if a card did not open. */
rbl_status rbl_open_gpu(rbl_gpu *gpu);

enum { RBL_REPORT_SIZE = 16384 };

/* Pinned host memory in which a kernel can leave up to RBL_REPORT_SIZE bytes for a call that waits for them. */
typedef struct {
    uint32_t words[RBL_REPORT_SIZE / sizeof(uint32_t)];
    uint32_t is_complete;
} rbl_gpu_report;

RBL_EXTERN rbl_gpu_report *rbl_gpu_report_of(const rbl_call *call);

/* Copies at most RBL_REPORT_SIZE bytes from the GPU into the report, waits for them, and returns their address. `bytes`
   must be a multiple of 4. */
RBL_EXTERN const void *rbl_gpu_read_back(rbl_call *call, const void *from, size_t bytes);

#endif
