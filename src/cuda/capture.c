/* The list of workspace pieces that CUDA graphs own. */
#include "cuda/capture.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct piece {
    void *data;
    size_t bytes;
    cudaMemPool_t pool;
    cudaStream_t stream;
    unsigned long long capture; /* CUDA's identifier of the capture */
    bool is_taken;
    atomic_bool is_orphan; /* every graph that owned it has been destroyed */
    struct piece *next;
} piece;

/* Graphs may outlive a handle, so the list belongs to the process. */
static piece *pieces;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_int orphans;

/* CUDA calls this on a thread of its own, where no CUDA function is allowed. */
static void note_orphan(void *orphan) {
    ((piece *)orphan)->is_orphan = true;
    orphans++;
}

static cudaError_t allocate_outside_capture(piece *made) {
    enum cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
    cudaThreadExchangeStreamCaptureMode(&mode);
    cudaStream_t stream;
    cudaError_t error = cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    if (error == cudaSuccess) {
        rbl_free_graph_memory(stream, made->pool);
        error = cudaMallocFromPoolAsync(&made->data, made->bytes, made->pool, stream);
        if (error == cudaSuccess)
            error = cudaStreamSynchronize(stream);
        cudaStreamDestroy(stream);
    }
    cudaThreadExchangeStreamCaptureMode(&mode);
    return error;
}

static cudaError_t give_to_graph(piece *made, cudaGraph_t graph) {
    cudaUserObject_t object;
    cudaError_t error = cudaUserObjectCreate(&object, made, note_orphan, 1, cudaUserObjectNoDestructorSync);
    if (error != cudaSuccess)
        note_orphan(made);
    else if ((error = cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove)) != cudaSuccess)
        cudaUserObjectRelease(object, 1);
    return error;
}

static void *take_idle(cudaStream_t stream, unsigned long long capture, size_t bytes) {
    pthread_mutex_lock(&lock);
    piece *best = NULL;
    for (piece *p = pieces; p; p = p->next)
        if (p->capture == capture && p->stream == stream && !p->is_taken && p->bytes >= bytes &&
            (!best || p->bytes < best->bytes))
            best = p;
    if (best)
        best->is_taken = true;
    pthread_mutex_unlock(&lock);
    return best ? best->data : NULL;
}

/* Rounds up to one of four sizes in each octave, so that a series of slowly growing calls makes few pieces. */
static size_t size_class(size_t bytes) {
    size_t step = 256;
    while (step < bytes / 8)
        step *= 2;
    return (bytes + step - 1) / step * step;
}

cudaError_t rbl_take_graph_memory(cudaStream_t stream, cudaMemPool_t pool, size_t bytes, void **pointer) {
    enum cudaStreamCaptureStatus status;
    unsigned long long capture;
    cudaGraph_t graph;
#if CUDART_VERSION >= 13000
    cudaError_t error = cudaStreamGetCaptureInfo(stream, &status, &capture, &graph, NULL, NULL, NULL);
#else
    cudaError_t error = cudaStreamGetCaptureInfo(stream, &status, &capture, &graph, NULL, NULL);
#endif
    if (error == cudaSuccess && status != cudaStreamCaptureStatusActive)
        error = cudaErrorStreamCaptureInvalidated;
    if (error != cudaSuccess || (*pointer = take_idle(stream, capture, bytes)))
        return error;
    piece *made = malloc(sizeof *made);
    if (!made)
        return cudaErrorMemoryAllocation;
    *made = (piece){NULL, size_class(bytes), pool, stream, capture, .is_taken = true};
    if ((error = allocate_outside_capture(made)) != cudaSuccess) {
        free(made);
        return error;
    }
    *pointer = made->data;
    pthread_mutex_lock(&lock);
    made->next = pieces;
    pieces = made;
    pthread_mutex_unlock(&lock);
    return give_to_graph(made, graph);
}

void rbl_return_graph_memory(const void *pointer) {
    pthread_mutex_lock(&lock);
    for (piece *p = pieces; p; p = p->next)
        if (p->data == pointer)
            p->is_taken = false;
    pthread_mutex_unlock(&lock);
}

void rbl_free_graph_memory(cudaStream_t stream, cudaMemPool_t pool) {
    if (orphans == 0)
        return;
    pthread_mutex_lock(&lock);
    for (piece **link = &pieces, *p; (p = *link);) {
        if (p->is_orphan && p->pool == pool) {
            cudaFreeAsync(p->data, stream);
            *link = p->next;
            free(p);
            orphans--;
        } else {
            link = &p->next;
        }
    }
    pthread_mutex_unlock(&lock);
}
