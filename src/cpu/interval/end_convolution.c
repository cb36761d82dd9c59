/* The convolution of two interval arrays by their end points, on the CPU. */
#include "arith/element.h"

#include "arith/interval/end_convolution.h"
#include "cpu/entrywise.h"

enum { TERMS_FOR_A_THREAD = 16384 };

static void sum_rows(const void *problem, int64_t k, int64_t j, rbl_range rows) {
    for (int64_t i = rows.begin; i < rows.end; i++)
        convolve_entry_by_ends(problem, i, j, k);
}

void RBL_KERNEL(convolve_ends)(rbl_call *call, const rbl_end_convolution *p) {
    rbl_for_each_entry(call, rbl_domain_of_result(&p->shape),
                       rbl_pieces(TERMS_FOR_A_THREAD, rbl_entry_count(p->shape.x)), sum_rows, p);
}
