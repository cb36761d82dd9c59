/* Shares the entries of a domain among the CPU's threads. */
#include "cpu/entrywise.h"

#include "runtime/threads.h"

enum {
    /* Shares are multiples of this, so threads seldom share a cache line and vectors stay aligned. */
    GRANULE = 64,
    SHARES_OF_A_BAND = 8 /* each thread takes several shares, since the columns of a band differ in length */
};

typedef struct {
    rbl_domain domain;
    rbl_column_formula *formula;
    const void *problem;
} launch;

/* `share` is a range of entries, numbered through whole columns and one member after another. */
static void run_share(const launch *job, rbl_range share) {
    const rbl_domain *domain = &job->domain;
    for (int64_t line = share.begin ? share.begin / domain->rows : 0; line * domain->rows < share.end; line++) {
        const int64_t top = line * domain->rows, member = domain->members > 1 ? line / domain->cols : 0,
                      j = line - member * domain->cols;
        const rbl_range stored = rbl_rows_in_domain(domain, j);
        const rbl_range rows = {rbl_max(stored.begin, share.begin - top), rbl_min(stored.end, share.end - top)};
        if (rows.begin < rows.end)
            job->formula(job->problem, member, j, rows);
    }
}

static void run_worker(const void *shared, rbl_worker worker) {
    const launch *job = shared;
    const rbl_domain *domain = &job->domain;
    const bool is_band = domain->below != RBL_NO_BAND || domain->above != RBL_NO_BAND;
    const int shares = worker.count * (is_band ? SHARES_OF_A_BAND : 1);
    const int64_t entries = domain->rows * domain->cols * domain->members;
    const int64_t granule =
        /* Threads are used for few entries only if each is costly. */
        entries < (int64_t)GRANULE * GRANULE * shares ? 1 : GRANULE;
    for (int share = 0, turn = 0; share < shares; share++)
        if (rbl_takes_turn(worker, &turn))
            run_share(job, rbl_share((rbl_worker){share, shares}, entries, granule));
}

void rbl_for_each_entry(const rbl_call *call, rbl_domain domain, int64_t least_entries, rbl_column_formula *formula,
                        const void *problem) {
    const int64_t entries = domain.rows * domain.cols * domain.members;
    const int threads = rbl_threads_for(call, entries, least_entries);
    const launch job = {domain, formula, problem};
    if (threads == 1) /* skips the divisions of sharing, which a short call would notice */
        run_share(&job, (rbl_range){0, entries});
    else
        rbl_parallel(call, threads, run_worker, &job);
}
