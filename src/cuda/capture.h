/* Workspace for calls that are being captured in a CUDA graph. A stream-ordered allocation would become a node of the
   graph, and CUDA refuses to clone such a graph, nest it or instantiate it twice. So this memory is allocated outside
   the capture, and belongs to the graph: it is freed once the graph and all its copies are destroyed. */
#ifndef RBL_CUDA_CAPTURE_H
#define RBL_CUDA_CAPTURE_H

#include <cuda_runtime_api.h>

/* Allocates memory for the captured stream's later work. Later calls on that stream reuse memory that was returned. */
cudaError_t rbl_take_graph_memory(cudaStream_t stream, cudaMemPool_t pool, size_t bytes, void **pointer);
void rbl_return_graph_memory(const void *pointer);

/* Frees the memory that destroyed graphs have left in the pool. The stream must not be under capture. */
void rbl_free_graph_memory(cudaStream_t stream, cudaMemPool_t pool);

#endif
