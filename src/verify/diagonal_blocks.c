/* Groups the indices of a matrix by their labels, and reorders the matrix so that each group is a diagonal block. */
#include "verify/diagonal_blocks.h"

#include <string.h>

int64_t *order_by_label(rbl_call *call, const int64_t *labels, int64_t n) {
    int64_t *order = rbl_host_temporary(call, (2 * n + 1) * sizeof *order);
    if (!order)
        return NULL;
    int64_t *starts = memset(order + n, 0, (n + 1) * sizeof *order);
    for (int64_t i = 0; i < n; i++)
        starts[labels[i] + 1]++;
    for (int64_t label = 0; label < n; label++)
        starts[label + 1] += starts[label];
    for (int64_t i = 0; i < n; i++)
        order[starts[labels[i]]++] = i;
    return order;
}

int64_t run_length(const int64_t *labels, const int64_t *order, int64_t first, int64_t n) {
    int64_t end = first + 1;
    while (end < n && labels[order[end]] == labels[order[first]])
        end++;
    return end - first;
}

matrix reordered(rbl_call *call, matrix x, const int64_t *order) {
    if (!is_present(x))
        return ABSENT;
    const matrix z = new_like(call, x);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix half = new_like(call, x);
    pick_columns(call, half, x, order);
    pick_columns(call, transposed(z), transposed(half), order);
    rbl_release_to(call, mark);
    return z;
}

matrix square_of(matrix x, int64_t first, int64_t k) {
    return is_present(x) ? block_of(x, first, first, k, k) : ABSENT;
}

void enclose_diagonal(rbl_call *call, rectangle *values, matrix_set a, matrix shifts) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix ends = {new_matrix(call, a.ends.lower.rows, 1), new_matrix(call, a.ends.lower.rows, 1)};
    add_ball(call, ends, BOTH_ENDS(diagonal_of, a.ends), (ball_matrix){ABSENT, diagonal_of(a.radius)});
    add_intervals(call, ends, ends, point_interval(shifts));
    fetch_rectangles(call, values, ends);
    rbl_release_to(call, mark);
}
