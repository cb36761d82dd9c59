/* Reads the operands of a proof, as points or as intervals that hold the numbers as written. */
#include "cli/cli.h"
#include "cli/verify.h"

/* By default, a sparse matrix up to these orders is made dense, since the dense proof's bounds are sharp in every
   entry. Up to the first order it takes under a second. If decimals became intervals it also gains some digits, which
   are worth the seconds that it takes up to the second order. */
enum { LARGEST_DENSE_BY_DEFAULT = 1000, LARGEST_DENSE_FOR_INTERVALS = 4000 };

/* Takes over the operand's two matrices, and sorts each pair of neighbours into a lower and an upper end. */
static verify_operand order_ends(const cli_operand *read) {
    verify_operand operand = {read->name, read->matrix, read->other, read->rounded, .pattern = read->pattern};
    operand.rows = read->pattern.row_ptr ? read->pattern.rows : read->matrix.rows;
    operand.cols = read->pattern.row_ptr ? read->pattern.cols : read->matrix.cols;
    for (int64_t place = 0, count = io_count(&operand.upper); place < count; place++) {
        const double nearest = io_get(&read->matrix, place), other = io_get(&read->other, place);
        if (other < nearest) {
            io_set(&operand.lower, place, other);
            io_set(&operand.upper, place, nearest);
        }
    }
    return operand;
}

static bool choose_route(const verify_run *run, cli_operand *a) {
    const bool can_be_sparse = a->pattern.row_ptr && a->pattern.rows == a->pattern.cols;
    if (run->route == VERIFY_SPARSE)
        return can_be_sparse ||
               cli_fail("--route sparse needs a square Matrix Market coordinate file, which %s is not", a->name);
    const bool has_intervals = a->rounded > 0 && cli_decimals_are_exact();
    const int64_t largest_dense = has_intervals ? LARGEST_DENSE_FOR_INTERVALS : LARGEST_DENSE_BY_DEFAULT;
    return (can_be_sparse && a->pattern.rows > largest_dense) || cli_expand_operand(a);
}

bool verify_read_operands(verify_run *run, io_options options) {
    const bool may_be_sparse = run->command->takes_sparse && run->route != VERIFY_DENSE;
    cli_operand read[] = {{.name = run->a.name, .may_be_sparse = may_be_sparse}, {.name = run->b.name}};
    const int count = run->b.name ? 2 : 1;
    bool done = cli_read_operands(read, count, options, cli_decimals_are_exact()) && choose_route(run, &read[0]);
    for (int i = 0; done && i < count; i++) {
        if (!cli_decimals_are_exact())
            cli_note_rounding(&read[i]);
        done = cli_convert_operand(&read[i], io_type(false, io_is_complex(read[i].matrix.type)));
    }
    run->a = order_ends(&read[0]);
    run->b = order_ends(&read[1]);
    return done;
}
