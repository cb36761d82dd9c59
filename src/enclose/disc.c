/* Arithmetic on complex discs with double-word centres. */
#include "enclose/disc.h"

#include "arith/directed.h"
#include "arith/exact/ball.h"
#include "enclose/entrywise.h"
#include "enclose/norm.h"

enum { FARTHEST_EXPONENT = 1000 /* keeps the power of two in normalize_disc a normal number */ };

/* The radius of an error-free sum is itself summed to nearest, so it may be slightly too small. Twice that radius is a
   bound (papers/exact.md, lemma 2). */
static disc disc_of_parts(rbl_ball re, rbl_ball im, double radius) {
    re = rbl_shortened(re);
    im = rbl_shortened(im);
    const double lost = mul_up(2, add_up(re.radius, im.radius));
    return (disc){{re.term[0], im.term[0]}, {re.term[1], im.term[1]}, add_up(radius, lost)};
}

/* At least |x[0] + i x[1]|. If the squares overflow or underflow, |re| + |im| is the closer bound. */
static double modulus_up(const double *x) {
    const double sum = add_up(fabs(x[0]), fabs(x[1])), root = sqrt_up(add_up(mul_up(x[0], x[0]), mul_up(x[1], x[1])));
    return root < sum ? root : sum;
}

static double centre_magnitude(disc x) {
    return add_up(modulus_up(x.high), modulus_up(x.low));
}

double disc_magnitude(disc x) {
    return add_up(centre_magnitude(x), x.radius);
}

disc disc_sum(disc x, disc y) {
    rbl_ball parts[2];
    for (int part = 0; part < 2; part++) {
        parts[part] = (rbl_ball){{x.high[part], x.low[part], 0}, 0};
        rbl_merge_balls(&parts[part], &(rbl_ball){{y.high[part], y.low[part], 0}, 0});
    }
    return disc_of_parts(parts[0], parts[1], add_up(x.radius, y.radius));
}

disc disc_product(disc x, disc y) {
    rbl_ball re = {0}, im = {0};
    for (int words = 0; words < 4; words++) {
        const double *a = words & 1 ? x.low : x.high, *b = words & 2 ? y.low : y.high;
        rbl_ball_add_product(&re, a[0], b[0]);
        rbl_ball_add_product(&re, -a[1], b[1]);
        rbl_ball_add_product(&im, a[0], b[1]);
        rbl_ball_add_product(&im, a[1], b[0]);
    }
    return disc_of_parts(re, im, add_up(mul_up(centre_magnitude(x), y.radius), mul_up(x.radius, disc_magnitude(y))));
}

int normalize_disc(disc *x) {
    const double size = disc_magnitude(*x);
    const int exponent =
        size > 0 && isfinite(size) ? (int)rbl_max(-FARTHEST_EXPONENT, rbl_min(ilogb(size), FARTHEST_EXPONENT)) : 0;
    *x = disc_product(*x, disc_around(rbl_power_of_two(-exponent), 0, 0));
    return exponent;
}

disc sum_of_entries(rbl_call *call, interval_matrix x) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix sums = new_interval_like(call, transposed(block_of(x.lower, 0, 0, 1, x.lower.cols)));
    const interval_matrix total = new_interval_like(call, block_of(x.lower, 0, 0, 1, 1));
    const ball_matrix ball = new_ball_like(call, total.lower);
    sum_columns(call, sums, x);
    sum_columns(call, total, sums);
    to_ball(call, ball, total);
    const double *mid = fetch(call, ball.mid), *radius = fetch(call, ball.radius);
    const disc sum =
        mid && radius ? disc_around(mid[0], ball.mid.view.is_real ? 0 : mid[1], *radius) : disc_around(0, 0, INFINITY);
    rbl_release_to(call, mark);
    return sum;
}

void send_disc(rbl_call *call, interval_matrix z, disc x) {
    double lower[2], upper[2];
    for (int part = 0; part < 2; part++) {
        lower[part] = sub_down(x.high[part], add_up(x.radius, -x.low[part]));
        upper[part] = add_up(x.high[part], add_up(x.radius, x.low[part]));
    }
    fill(call, z.lower, lower[0], lower[1]);
    fill(call, z.upper, upper[0], upper[1]);
}
