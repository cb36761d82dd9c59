/* The CPU's kernels for a format that go through the entrywise launcher, and the table of them all. */
#include "cpu/formats/lanes.h"

#include "arith/formats/chains.h"
#include "cpu/entrywise.h"
#include "cpu/formats/tiles.h"

enum { OPERATIONS_FOR_A_THREAD = 1 << 15 };

RBL_INLINE int lanes_from(int64_t i, rbl_range rows) {
    return (int)rbl_min(LANE_COUNT, rows.end - i);
}

static void check_rows(const void *problem, int64_t member, int64_t j, rbl_range rows) {
    const rbl_format_check p = *(const rbl_format_check *)problem; /* a local copy, so that stores cannot alias it */
    for (int64_t i = rows.begin; i < rows.end; i += LANE_COUNT)
        check_entries(&p, member, i, j, load_to_check(&p, member, i, j, lanes_from(i, rows)));
}

static void check(rbl_call *call, const rbl_format_check *p) {
    rbl_for_each_entry(call, p->domain, OPERATIONS_FOR_A_THREAD, check_rows, p);
}

static void map_rows(const void *problem, int64_t member, int64_t j, rbl_range rows) {
    (void)member, (void)j;
    const rbl_format_map p = *(const rbl_format_map *)problem;
    for (int64_t i = rows.begin; i < rows.end; i += LANE_COUNT)
        if (p.operation == RBL_OPERATION_AXPY)
            axpy_entries(&p, i, lanes_from(i, rows));
        else
            map_entries(&p, i, lanes_from(i, rows), load_operands(&p, i, lanes_from(i, rows)));
}

static void map(rbl_call *call, const rbl_format_map *p) {
    rbl_for_each_entry(call, rbl_whole_domain(p->n, 1, 1), OPERATIONS_FOR_A_THREAD, map_rows, p);
}

static void chain_rows(const void *problem, int64_t member, int64_t chunk, rbl_range rows) {
    const rbl_format_product p = *(const rbl_format_product *)problem;
    for (int64_t i = rows.begin; i < rows.end; i += LANE_COUNT)
        chain_entries(&p, member, i, chunk, lanes_from(i, rows));
}

static void chains(rbl_call *call, const rbl_format_product *p) {
    const int64_t chain_terms = p->order.chunk_terms / p->order.lanes;
    rbl_for_each_entry(call, domain_of_chains(p), OPERATIONS_FOR_A_THREAD / chain_terms, chain_rows, p);
}

static void join_rows(const void *problem, int64_t member, int64_t j, rbl_range rows) {
    (void)member, (void)j;
    for (int64_t i = rows.begin; i < rows.end; i += LANE_COUNT)
        join_entries(problem, i, lanes_from(i, rows));
}

static void join(rbl_call *call, const rbl_format_join *p) {
    rbl_for_each_entry(call, rbl_whole_domain(p->length, 1, 1), rbl_pieces(OPERATIONS_FOR_A_THREAD, p->runs), join_rows,
                       p);
}

static void finish_rows(const void *problem, int64_t member, int64_t j, rbl_range rows) {
    for (int64_t i = rows.begin; i < rows.end; i += LANE_COUNT)
        finish_entries(problem, member, i, j, lanes_from(i, rows));
}

static void finish(rbl_call *call, const rbl_format_product *p) {
    rbl_for_each_entry(call, rbl_whole_domain(p->m, p->n, p->members), OPERATIONS_FOR_A_THREAD, finish_rows, p);
}

const rbl_format_kernels RBL_UNTYPED_KERNEL(formats) = {check, map,   chains, RBL_UNTYPED_KERNEL(format_tiles),
                                                        join,  finish};
