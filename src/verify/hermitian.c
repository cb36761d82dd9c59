/* Scales a Hermitian interval matrix that is stored as one triangle, and turns it into a ball with both triangles. */
#include "verify/hermitian.h"

hermitian_family with_unit_diagonal(rbl_call *call, interval_matrix entries, rbl_fill uplo) {
    const exponents d = halved(call, row_exponents(call, BOTH_ENDS(diagonal_of, entries)));
    return (hermitian_family){entries, uplo, d, flipped(d)};
}

hermitian_family with_unit_size(rbl_call *call, interval_matrix entries, rbl_fill uplo) {
    return (hermitian_family){entries, uplo, overall_exponent(call, entries), NO_EXPONENTS};
}

ball_matrix hermitian_ball(rbl_call *call, hermitian_family a, diagonal_choice diagonal) {
    if (!is_present(a.entries.lower))
        return (ball_matrix){ABSENT, ABSENT};
    const ball_matrix ball = divide_to_ball(call, new_like(call, a.entries.lower), a.entries, a.first, a.second);
    if (diagonal != WHOLE_DIAGONAL && is_present(a.entries.upper)) {
        const matrix end = diagonal_of(diagonal == LOWEST_DIAGONAL ? a.entries.lower : a.entries.upper);
        const ball_matrix chosen =
            divide_to_ball(call, diagonal_of(ball.mid), (interval_matrix){end, end}, a.first, flipped(a.second));
        copy_matrix(call, diagonal_of(ball.radius), chosen.radius);
    }
    mirror_triangle(call, ball.mid, a.uplo);
    mirror_triangle(call, ball.radius, a.uplo);
    return ball;
}
