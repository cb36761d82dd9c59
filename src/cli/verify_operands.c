/* The operands of a proof: intervals that hold the numbers as written, or points. */
#include "cli/verify.h"

/* Takes over the operand's matrices. */
static verify_operand order_ends(const cli_operand *read) {
    verify_operand operand = {read->name, read->matrix, read->other, read->rounded};
    for (int64_t place = 0, count = io_count(&operand.upper); place < count; place++) {
        const double nearest = io_get(&read->matrix, place), other = io_get(&read->other, place);
        if (other < nearest) {
            io_set(&operand.lower, place, other);
            io_set(&operand.upper, place, nearest);
        }
    }
    return operand;
}

bool verify_read_operands(verify_run *run, io_options options) {
    cli_operand read[] = {{.name = run->a.name}, {.name = run->b.name}};
    const int count = run->b.name ? 2 : 1;
    bool done = cli_read_operands(read, count, options, cli_decimals_are_exact());
    for (int i = 0; done && i < count; i++) {
        if (!cli_decimals_are_exact())
            cli_note_rounding(&read[i]);
        done = cli_convert_operand(&read[i], io_type(false, io_is_complex(read[i].matrix.type)));
    }
    run->a = order_ends(&read[0]);
    run->b = order_ends(&read[1]);
    return done;
}
