#include "runtime/tiles/gather.h"

#include "runtime/threads.h"

#include <string.h>

enum { BYTES_FOR_A_THREAD = 1 << 17, PAGE_BYTES = 4096 };

static void move_share(const void *shared, rbl_worker worker) {
    const rbl_gather *job = shared;
    const rbl_region *region = job->region;
    const int64_t size = region->element_size, width = region->rows * size;
    const rbl_range share = rbl_share(worker, job->bytes.end - job->bytes.begin, PAGE_BYTES);
    const int64_t start = job->bytes.begin + share.begin, line = start / job->pitch;
    int64_t member = line / region->cols, column = line % region->cols, skipped = start % job->pitch;
    for (int64_t at = share.begin; at < share.end; at += job->pitch - skipped, skipped = 0) {
        const int64_t bytes = rbl_min(width - skipped, share.end - at);
        if (bytes > 0) {
            char *place = (char *)rbl_member(&region->storage, member, size) + column * region->ld * size + skipped;
            char *packed = job->buffer + at;
            memcpy(job->scatters ? place : packed, job->scatters ? packed : place, bytes);
        }
        if (++column == region->cols) {
            column = 0;
            member++;
        }
    }
}

void rbl_run_gather(const rbl_call *call, const rbl_gather *gather) {
    const rbl_environment before = rbl_enter_mode(RBL_NEAREST);
    rbl_parallel(call, rbl_threads_for(call, gather->bytes.end - gather->bytes.begin, BYTES_FOR_A_THREAD), move_share,
                 gather);
    rbl_leave_mode(before);
}
