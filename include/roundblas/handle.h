/* Handles, their settings, and errors. */
#ifndef ROUNDBLAS_HANDLE_H
#define ROUNDBLAS_HANDLE_H

#include <roundblas/types.h>

/* The library's version, as "major.minor.patch". */
RBL_API const char *rbl_version(void);

/* The name of a status, such as "RBL_OK". */
RBL_API const char *rbl_status_name(rbl_status status);

/* A message that names the argument and the cause of the handle's latest failure. After a failure of a function that
   takes no handle, such as rbl_create or rbl_dto_text, pass null to get this thread's message. The text stays until the
   next failure; a success does not clear it. */
RBL_API const char *rbl_last_error(rbl_handle h);

/* Makes a handle, after testing that the machine obeys rounding modes. The handle's GPU is the CUDA device that is
   current at this call. RBL_AUTO succeeds even without a GPU. On failure *h is null, and rbl_last_error(NULL) says
   why. */
RBL_API rbl_status rbl_create(rbl_handle *h, rbl_backend backend);

/* Frees a handle. Work that is still queued on its stream finishes. A null handle is ignored. */
RBL_API rbl_status rbl_destroy(rbl_handle h);

/* The back end that the handle was made with. */
RBL_API rbl_status rbl_get_backend(rbl_handle h, rbl_backend *backend);

/* The mode that a call uses when it is passed RBL_HANDLE_MODE. It may include RBL_ONCE, and starts as RBL_NEAREST. */
RBL_API rbl_status rbl_set_rounding(rbl_handle h, rbl_round mode);
RBL_API rbl_status rbl_get_rounding(rbl_handle h, rbl_round *mode);

/* The cudaStream_t that GPU work is queued on. It starts as null, CUDA's default stream. It may be changed while work
   is still queued, since each call has its own workspace. */
RBL_API rbl_status rbl_set_stream(rbl_handle h, void *stream);
RBL_API rbl_status rbl_get_stream(rbl_handle h, void **stream);

/* Whether scalars such as alpha, and scalar results such as that of a dot product, are in host or GPU memory. It starts
   as RBL_POINTER_MODE_HOST. A handle without a GPU uses host memory in either mode. */
RBL_API rbl_status rbl_set_pointer_mode(rbl_handle h, rbl_pointer_mode mode);
RBL_API rbl_status rbl_get_pointer_mode(rbl_handle h, rbl_pointer_mode *mode);

/* The most CPU threads that a call uses, up to 1024. 0 restores the default, which is the environment variable
   ROUNDBLAS_THREADS if that is set, and otherwise OpenMP's thread count. */
RBL_API rbl_status rbl_set_threads(rbl_handle h, int threads);
RBL_API rbl_status rbl_get_threads(rbl_handle h, int *threads);

/* The most extra memory that a call may take, in bytes, copies of host arrays included. 0, the default,
   sets no limit. A call that cannot fit returns RBL_OUT_OF_MEMORY. The limit never changes a result. */
RBL_API rbl_status rbl_set_workspace_limit(rbl_handle h, size_t bytes);
RBL_API rbl_status rbl_get_workspace_limit(rbl_handle h, size_t *bytes);

/* Gives the handle GPU memory, aligned to 256 bytes, to use as workspace in calls that are being captured in a CUDA
   graph. The memory must outlive those graphs. Passing null or changing the stream withdraws it. If there is none (the
   default) or too little, the library allocates the workspace, and frees it after the graph is destroyed. */
RBL_API rbl_status rbl_set_workspace(rbl_handle h, void *memory, size_t bytes);

/* Sets a function that the verified sparse routines call to report their progress, on the caller's thread. Null, the
   default, turns this off. The function receives the name of the current step and the fraction of that step that is
   done, or 0 if the step cannot measure this. It must return normally, and must not use the handle. */
typedef void rbl_step_progress(void *context, const char *step, double fraction);
RBL_API rbl_status rbl_set_progress(rbl_handle h, rbl_step_progress *progress, void *context);

/* The instruction set of the CPU kernels in use: "generic", "avx2", "avx512", "vnni", "amx" or "neon". By default it is
   the best that the CPU has. The environment variable ROUNDBLAS_ISA overrides that choice. */
RBL_API rbl_status rbl_get_isa(rbl_handle h, const char **isa);

/* The name of the handle's GPU. Without one this returns RBL_NO_DEVICE, and rbl_last_error says why. */
RBL_API rbl_status rbl_get_device_name(rbl_handle h, const char **name);

/* Whether binary64 products run on the GPU's tensor cores. By default they do on sm_90 and later, provided that the
   tensor cores gave the same bits as ordinary instructions in a test by rbl_create. The results are the same either
   way. */
RBL_API rbl_status rbl_set_tensor_cores(rbl_handle h, int in_use);
RBL_API rbl_status rbl_get_tensor_cores(rbl_handle h, int *in_use);

#endif
