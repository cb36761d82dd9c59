/* Stochastic rounding on the CPU. The type is a run-time value, since integer work outweighs everything else. */
#include "arith/order/stochastic.h"
#include "cpu/backend.h"
#include "cpu/entrywise.h"

enum { TERMS_FOR_A_THREAD = 8192 };

static void compute_rows(const void *pass, int64_t node, int64_t j, rbl_range rows) {
    for (int64_t i = rows.begin; i < rows.end; i++)
        stochastic_node(pass, node, i, j);
}

void rbl_cpu_stochastic(rbl_call *call, const stochastic_pass *pass) {
    const int64_t terms_of_a_node = (pass->inputs ? pass->input_nodes : pass->problem.k) / pass->output_nodes + 1;
    rbl_for_each_entry(call, stochastic_domain(pass), rbl_pieces(TERMS_FOR_A_THREAD, terms_of_a_node), compute_rows,
                       pass);
}
