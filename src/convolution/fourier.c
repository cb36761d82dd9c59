/* Enclosures of the discrete Fourier transform. The midpoints are transformed in staggered arithmetic, which has about
   twice the digits of binary64, and the radii are added at the end. The lemmas are those of papers/convolution.md. */
#include "convolution/typed/convolution.h"

#include "convolution/count.h"
#include "interval/arguments.h"

/* The squares of indices must fit in 64 bits. */
static const int64_t longest_line = INT64_C(1) << 31;

/* A pass of radix r takes r products for each entry. If all passes together would take more than this, Bluestein's
   method is quicker. */
enum { MOST_PRODUCTS = 160 };

/* Planes are separated by this many doubles, so that they do not compete for the same cache sets. */
enum { PLANE_GAP = 40 };

/* The lines being transformed. Each pass reads `now` and writes `spare`, and then the two are swapped. */
typedef struct {
    int64_t m, length, k;
    rbl_planes now, spare;
} lines;

static rbl_planes new_planes(rbl_call *call, int64_t rows, int64_t cols, int count) {
    const int64_t pitch = rows * cols + PLANE_GAP;
    const rbl_setting setting = rbl_compute_as(call, RBL_TYPE_D, call->mode);
    const rbl_planes planes = {rbl_new_point(call, pitch, count, 1, true).ends.lo.storage.data, pitch};
    rbl_restore_setting(call, setting);
    return planes;
}

static lines new_lines(rbl_call *call, int64_t m, int64_t length, int64_t k) {
    lines x = {m, length, k, .now = new_planes(call, m * k, length, RBL_STAGGERED_PLANES)};
    x.spare = new_planes(call, m * k, length, RBL_STAGGERED_PLANES);
    return x;
}

static void run(rbl_call *call, rbl_fourier_problem problem, rbl_fourier_step step, rbl_domain domain) {
    problem.step = step;
    problem.domain = domain;
    if (call->status == RBL_OK)
        call->backend->fourier(call, &problem);
}

static rbl_domain one_column(int64_t entries, int64_t members) {
    return rbl_whole_domain(entries, 1, members);
}

/* The radix of the next pass: 4 if that divides `rest`, or else its least prime factor. If that factor exceeds
   MOST_PRODUCTS, the result is merely some number that does too. */
static int64_t next_radix(int64_t rest) {
    int64_t radix = rest % 4 == 0 ? 4 : 2;
    while (rest % radix != 0 && radix <= MOST_PRODUCTS)
        radix++;
    return radix;
}

static bool has_small_factors(int64_t n) {
    int64_t products = 0;
    for (int64_t rest = n; rest > 1 && products <= MOST_PRODUCTS; rest /= next_radix(rest))
        products += next_radix(rest);
    return products <= MOST_PRODUCTS;
}

/* Stockham's form of the Cooley-Tukey transform, which needs no permutation (C6). */
static void run_passes(rbl_call *call, lines *x, rbl_planes roots) {
    for (int64_t done = 1; done < x->length;) {
        const int64_t radix = next_radix(x->length / done);
        const rbl_fourier_problem pass = {.m = x->m,
                                          .length = x->length,
                                          .in = x->now,
                                          .out = x->spare,
                                          .table = roots,
                                          .radix = radix,
                                          .done = done,
                                          .rest = x->length / done / radix};
        run(call, pass, RBL_FOURIER_PASS, one_column(x->m * x->length / (radix == 4 ? 4 : 1), x->k));
        x->now = pass.out;
        x->spare = pass.in;
        done *= radix;
    }
}

/* Multiplies transformed lines by the transform of Bluestein's filter, and transforms them again (C7). */
static void apply_filter(rbl_call *call, lines *x, int64_t n, rbl_planes chirp, rbl_planes roots) {
    lines filter = new_lines(call, 1, x->length, 1);
    run(call, (rbl_fourier_problem){.m = 1, .n = n, .length = x->length, .out = filter.now, .table = chirp},
        RBL_FOURIER_FILTER, one_column(x->length, 1));
    run_passes(call, &filter, roots);
    run(call, (rbl_fourier_problem){.m = x->m, .in = x->now, .out = x->now, .table = filter.now}, RBL_FOURIER_MULTIPLY,
        one_column(x->m * x->length, x->k));
    run_passes(call, x, roots);
}

/* The sums of the radii of each line of the problem's x (C8). */
static rbl_planes sum_radii(rbl_call *call, rbl_fourier_problem p, int64_t k) {
    const int64_t pieces = rbl_pieces(p.n, RBL_RADII_IN_A_PIECE);
    p.out = new_planes(call, p.m * k, pieces, RBL_RADIUS_PLANES);
    run(call, p, RBL_FOURIER_PIECE_RADII, rbl_whole_domain(p.m, pieces, k));
    p.in = p.out;
    p.out = new_planes(call, p.m, k, RBL_RADIUS_PLANES);
    run(call, p, RBL_FOURIER_LINE_RADII, rbl_whole_domain(p.m, RBL_RADIUS_PLANES, k));
    return p.out;
}

/* The caller has set the problem's type, sizes, operands and direction. Only the last step writes y, so y may be x. */
static void transform(rbl_call *call, rbl_fourier_problem p, int64_t k, bool is_point) {
    const bool is_direct = has_small_factors(p.n);
    p.length = is_direct ? p.n : 1;
    while (!is_direct && p.length < 2 * p.n - 1)
        p.length *= 2;
    lines x = new_lines(call, p.m, p.length, k);
    const rbl_planes roots = p.out = new_planes(call, p.length, 1, RBL_STAGGERED_PLANES);
    run(call, p, RBL_FOURIER_ROOTS, one_column(p.length, 1));
    if (!is_direct) {
        p.table = p.out = new_planes(call, p.n, 1, RBL_STAGGERED_PLANES);
        run(call, p, RBL_FOURIER_CHIRP, one_column(p.n, 1));
    }
    if (!is_point)
        p.radii = sum_radii(call, p, k);

    p.out = x.now;
    run(call, p, RBL_FOURIER_LOAD, one_column(p.m * p.length, k));
    run_passes(call, &x, roots);
    if (!is_direct)
        apply_filter(call, &x, p.n, p.table, roots);
    p.in = x.now;
    run(call, p, RBL_FOURIER_STORE, one_column(p.m * p.n, k));
}

static void check_and_transform(rbl_call *call, bool is_inverse, int64_t m, int64_t n, int64_t k,
                                rbl_interval_argument x, rbl_interval_argument y) {
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_size(call, "k", k);
    if (n > longest_line)
        rbl_fail(call, RBL_NOT_SUPPORTED, "n = %" PRId64 " is more than 2^31", n);
    const int64_t count = rbl_checked_entry_count((const int64_t[]){m, n, k});
    rbl_bind_interval_vector(call, &x, count);
    rbl_bind_interval_vector(call, &y, count);
    for (int end = 0; end < 2 && x.arrays[end]; end++)
        x.arrays[end]->in_place = RBL_IN_PLACE;
    if (!rbl_place(call) || count == 0)
        return;
    rbl_check_entries(call, &x, NULL, NULL);
    const rbl_fourier_problem problem = {.type = call->type,
                                         .m = m,
                                         .n = n,
                                         .x = rbl_interval_operand_of(&x, RBL_OP_N).ends,
                                         .y = rbl_interval_operand_of(&y, RBL_OP_N).ends,
                                         .is_inverse = is_inverse};
    transform(call, problem, k, !x.arrays[1]);
    rbl_wait(call);
}

void rbl_interval_fft(rbl_call *call, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi, void *ylo,
                      void *yhi) {
    check_and_transform(call, false, m, n, k, RBL_ARGUMENT(x, 1, RBL_READ), RBL_ARGUMENT(y, 1, RBL_WRITE));
}

void rbl_interval_ifft(rbl_call *call, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi, void *ylo,
                       void *yhi) {
    check_and_transform(call, true, m, n, k, RBL_ARGUMENT(x, 1, RBL_READ), RBL_ARGUMENT(y, 1, RBL_WRITE));
}
