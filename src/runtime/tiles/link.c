#include "runtime/tiles/link.h"

#include "runtime/tiles/gather.h"

/* Runs of at least this size are copied straight from a caller's pinned memory. For shorter ones it is quicker to let
   threads gather them into the pinned buffer. */
enum { LEAST_DIRECT_BYTES = 32 << 10 };

static const rbl_side_stream *side_of(const rbl_link *link) {
    return &link->call->backend->side;
}

static bool is_direct(const rbl_link *link, const rbl_region *host) {
    const rbl_gpu *gpu = &link->call->handle->gpu;
    return !host->storage.is_list && host->rows * host->element_size >= LEAST_DIRECT_BYTES &&
           gpu->locate(gpu->device, rbl_member(&host->storage, 0, host->element_size)) == RBL_PINNED;
}

/* The copy of one block. Its bytes pass through the pinned buffer one chunk at a time, in their layout on the GPU. */
typedef struct {
    rbl_region host, device;
    int64_t bytes, chunks;
} transfer;

static transfer transfer_of(const rbl_link *link, const rbl_region *host, const rbl_region *device) {
    transfer p = {*host, *device, device->ld * device->cols * device->members * device->element_size, 0};
    p.chunks = rbl_pieces(p.bytes, link->chunk_bytes);
    rbl_join_runs(&p.host, &p.device);
    return p;
}

static int marker_of(const rbl_link *link, int64_t chunk) {
    return (int)((link->chunks_used + chunk) % RBL_CHUNKS);
}

static rbl_gather gather_of(const rbl_link *link, const transfer *p, int64_t chunk, bool scatters) {
    return (rbl_gather){&p->host,
                        p->device.ld * p->device.element_size,
                        {chunk * link->chunk_bytes, rbl_min(p->bytes, (chunk + 1) * link->chunk_bytes)},
                        link->pinned + marker_of(link, chunk) * link->chunk_bytes,
                        scatters};
}

static void queue_chunk(const rbl_link *link, const transfer *p, int64_t chunk, bool downloads) {
    const rbl_gather part = gather_of(link, p, chunk, downloads);
    const size_t bytes = part.bytes.end - part.bytes.begin;
    char *on_gpu = (char *)p->device.storage.data + part.bytes.begin;
    const rbl_copy copy = {downloads ? part.buffer : on_gpu, downloads ? on_gpu : part.buffer, bytes, bytes, bytes, 1};
    side_of(link)->copy(link->call, &copy);
    side_of(link)->mark(link->call, marker_of(link, chunk), true);
}

/* Waits until the GPU has finished with the chunk's part of the pinned buffer, and then fills or empties that part. */
static void gather_chunk(const rbl_link *link, const transfer *p, int64_t chunk, bool scatters) {
    const rbl_gather part = gather_of(link, p, chunk, scatters);
    side_of(link)->await(link->call, marker_of(link, chunk));
    if (link->call->status == RBL_OK)
        rbl_run_gather(link->call, &part);
}

static void drain(const rbl_link *link) {
    side_of(link)->mark(link->call, marker_of(link, 0), true);
    side_of(link)->await(link->call, marker_of(link, 0));
}

void rbl_upload(rbl_link *link, const rbl_region *device, const rbl_region *host) {
    if (!link->pinned) {
        rbl_copy_region(link->call, device, host, rbl_copy_memory);
        return;
    }
    const transfer p = transfer_of(link, host, device);
    if (is_direct(link, &p.host)) {
        rbl_copy_region(link->call, device, host, side_of(link)->copy);
        return;
    }
    for (int64_t chunk = 0; chunk < p.chunks && link->call->status == RBL_OK; chunk++) {
        gather_chunk(link, &p, chunk, false);
        queue_chunk(link, &p, chunk, false);
    }
    link->chunks_used += p.chunks;
}

void rbl_download(rbl_link *link, const rbl_region *host, const rbl_region *device) {
    if (!link->pinned) {
        rbl_copy_region(link->call, host, device, rbl_copy_memory);
        link->call->backend->synchronize(link->call);
        return;
    }
    const transfer p = transfer_of(link, host, device);
    if (is_direct(link, &p.host)) {
        rbl_copy_region(link->call, host, device, side_of(link)->copy);
        drain(link);
        return;
    }
    for (int64_t chunk = 0, queued = 0; chunk < p.chunks && link->call->status == RBL_OK; chunk++) {
        while (queued < rbl_min(p.chunks, chunk + RBL_CHUNKS))
            queue_chunk(link, &p, queued++, true);
        gather_chunk(link, &p, chunk, true);
    }
}

void rbl_finish_uploads(rbl_link *link) {
    if (link->pinned)
        drain(link);
}
