/* Copies blocks between the host and the GPU on a side stream, while kernels run on the handle's stream. */
#ifndef RBL_RUNTIME_TILES_LINK_H
#define RBL_RUNTIME_TILES_LINK_H

#include "runtime/dispatch.h"
#include "runtime/staging.h"

/* With no pinned buffer, copies are queued on the handle's stream instead. */
typedef struct {
    rbl_call *call;
    char *pinned;
    int64_t chunk_bytes;
    int64_t chunks_used;
} rbl_link;

/* The members on the GPU follow one another with no gap. An upload may still be under way on return, but a download
   is done. */
void rbl_upload(rbl_link *link, const rbl_region *device, const rbl_region *host);
void rbl_download(rbl_link *link, const rbl_region *host, const rbl_region *device);

/* Returns once kernels that are queued next would see every upload. */
void rbl_finish_uploads(rbl_link *link);

#endif
