/* Once-rounded convolution on the CPU. The vector units take a run of one column of z, with a chain for each entry. */
#include "arith/exact/convolution.h"
#include "cpu/entrywise.h"
#include "cpu/once/lanes.h"
#include "runtime/variant.h"

enum { TERMS_FOR_A_THREAD = 65536 };

/* Lane l is the entry l rows below `top`. */
RBL_INLINE void sum_lanes(const rbl_exact_convolution *p, rbl_type type, rbl_convolved_part top, int count,
                          lanes *restrict sums) {
    const rbl_convolution_shape *s = &p->shape;
    const bool binary32 = rbl_real_size(type) == 4;
    const int parts = rbl_part_count(type);
    const void *y = p->y;
    const rbl_range rows = rbl_terms_along(s, 0, top.i, top.i + count), cols = rbl_terms_along(s, 1, top.j, top.j + 1),
                    planes = rbl_terms_along(s, 2, top.k, top.k + 1);
    for (int64_t c = planes.begin; c < planes.end; c++)
        for (int64_t b = cols.begin; b < cols.end; b++) {
            const rbl_column_starts starts = rbl_starts_of(s, top.i, top.j, top.k, b, c);
            for (int64_t a = rows.begin; a < rows.end; a++) {
                const int64_t y_row = s->first[0] + top.i - a; /* of lane 0 */
                const int begin = (int)rbl_max(0, -y_row), end = (int)rbl_min(count, s->y[0] - y_row);
                for (int from = 0; from < parts; from++) {
                    const double x = rbl_convolved_coefficient(p, type, starts.x + a, top.part, from);
#pragma GCC ivdep
                    for (int lane = begin; lane < end; lane++) {
                        rbl_chain chain = chain_in(sums, lane);
                        rbl_chain_add(&chain, binary32, x,
                                      rbl_load_real(y, binary32, (starts.y - a + lane) * parts + from));
                        set_chain(sums, lane, chain);
                    }
                }
            }
        }
}

static void write_run(const rbl_exact_convolution *p, rbl_convolved_part z, int count) {
    lanes sums;
    for (int lane = 0; lane < count; lane++)
        set_chain(&sums, lane, (rbl_chain){0});
    if (p->type == RBL_TYPE_S)
        sum_lanes(p, RBL_TYPE_S, z, count, &sums);
    else if (p->type == RBL_TYPE_D)
        sum_lanes(p, RBL_TYPE_D, z, count, &sums);
    else if (p->type == RBL_TYPE_C)
        sum_lanes(p, RBL_TYPE_C, z, count, &sums);
    else
        sum_lanes(p, RBL_TYPE_Z, z, count, &sums);
    for (int lane = 0; lane < count; lane++, z.i++) {
        rbl_chain chain = chain_in(&sums, lane);
        if (rbl_write_convolved_part(p, p->type, z, &chain, NULL))
            continue;
        rbl_accumulator exact = {0};
        rbl_add_convolved_terms(p, p->type, z, 0, 1, &chain, &exact);
        rbl_write_convolved_part(p, p->type, z, &chain, &exact);
    }
}

static void write_rows(const void *problem, int64_t k, int64_t j, rbl_range rows) {
    const rbl_exact_convolution *p = problem;
    for (int64_t i = rows.begin; i < rows.end; i += MOST_LANES)
        for (int part = 0; part < rbl_part_count(p->type); part++)
            write_run(p, (rbl_convolved_part){i, j, k, part}, (int)rbl_min(MOST_LANES, rows.end - i));
}

void RBL_UNTYPED_KERNEL(once_convolution)(rbl_call *call, const rbl_exact_convolution *p) {
    rbl_for_each_entry(call, rbl_domain_of_result(&p->shape),
                       rbl_pieces(TERMS_FOR_A_THREAD, rbl_entry_count(p->shape.x)), write_rows, p);
}
