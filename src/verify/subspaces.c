/* Separates the clusters of a nearly diagonal matrix (lemma 3 of papers/eigenvalues.md). Each cluster has an invariant
   subspace whose basis is some columns of I + X, if there is a Y with Phi(Y) < Y, where Phi bounds the Riccati equation
   of X. This file looks for such a Y, and merges clusters until it finds one. A single cluster needs no Y. */
#include "verify/spectrum.h"

enum { MOST_ITERATIONS = 64, MOST_ROUNDS = 16 };

/* Y stays between these limits, so that it is positive and nothing overflows. The search gives up when Phi(Y) reaches
   the second. */
static const double least_y = 0x1p-500, greatest_y = 0x1p100;
static const double inflation = 1.03125; /* the next Y is Phi(Y) times this, to make the inequality strict */

typedef struct {
    matrix inside, outside;      /* masks: 1 for the entries inside (or outside) the clusters, and otherwise 0 */
    interval_matrix differences; /* d_j - d_i outside the clusters, and 1 inside */
    matrix g;                    /* G */
} partition;

static partition new_partition(rbl_call *call, const int64_t *clusters, matrix centres) {
    const int64_t n = centres.rows;
    const matrix inside = new_real_matrix(call, n, n), outside = new_like(call, inside), g = new_like(call, inside);
    const interval_matrix differences = {new_matrix(call, n, n), new_matrix(call, n, n)};
    const matrix labels = new_real_matrix(call, n, 1), one = filled(call, new_real_matrix(call, 1, 1), 1);
    double *numbers = rbl_host_temporary(call, n * sizeof *numbers);
    for (int64_t i = 0; numbers && i < n; i++)
        numbers[i] = (double)clusters[i];
    send(call, labels, numbers);
    subtract_intervals(call, (interval_matrix){.upper = outside}, point_interval(labels),
                       point_interval(transposed(labels)));
    bound_magnitude(call, outside, 1, outside, ABSENT);
    keep_smaller(call, outside, one);
    subtract_intervals(call, (interval_matrix){.upper = inside}, point_interval(one), point_interval(outside));

    add_entrywise_product(call, differences, point_interval(inside), 1, transposed(centres), outside);
    add_entrywise_product(call, differences, differences, -1, centres, outside);
    bound_mignitude(call, g, differences);
    divide_entries(call, (interval_matrix){.upper = g}, point_interval(outside), point_interval(g));
    return (partition){inside, outside, differences, g};
}

/* S >= P Y + Y Z, where Z is the clusters' blocks of P + P Y. Then phi >= G o (P + S). */
static void evaluate(rbl_call *call, matrix phi, matrix s, const partition *parts, matrix p, matrix y) {
    const interval_matrix upward = {.upper = phi};
    enclose_product(call, (interval_matrix){.upper = s}, p, y);
    bound_magnitude(call, phi, 1, s, p);
    add_entrywise_product(call, upward, point_interval(ABSENT), 1, phi, parts->inside);
    add_product_up(call, s, y, phi);
    bound_magnitude(call, phi, 1, s, p);
    add_entrywise_product(call, upward, point_interval(ABSENT), 1, phi, parts->g);
}

/* Returns whether it found a Y with Phi(Y) < Y. If not, `has_failed` marks the columns in which the inequality
   failed. */
static bool find_bound(rbl_call *call, matrix s, bool *has_failed, const int64_t *clusters, matrix p, matrix centres) {
    const rbl_mark mark = rbl_mark_arena(call);
    const partition parts = new_partition(call, clusters, centres);
    const matrix y = new_like(call, p), phi = new_like(call, p), row = new_real_matrix(call, 1, p.cols);
    add_entrywise_product(call, (interval_matrix){.upper = phi}, point_interval(ABSENT), 1, p, parts.g);
    bool is_proved = false, is_hopeless = false;
    for (int iteration = 1; !is_proved && !is_hopeless && call_is_ok(call); iteration++) {
        bound_magnitude(call, y, least_y, parts.outside, ABSENT);
        bound_magnitude(call, y, inflation, phi, y);
        bound_magnitude(call, phi, greatest_y, parts.outside, ABSENT);
        keep_smaller(call, y, phi); /* which also keeps Y zero inside the clusters */
        evaluate(call, phi, s, &parts, p, y);
        bound_column_maxima(call, row, phi, y);
        is_proved = largest(call, row) < 1;
        is_hopeless = !is_proved && (iteration == MOST_ITERATIONS || largest(call, phi) >= greatest_y);
        if (is_hopeless && iteration < MOST_ITERATIONS) /* the columns that grow slowly may yet pass */
            bound_magnitude(call, row, 0.5, row, ABSENT);
    }
    const double *ratios = is_proved ? NULL : fetch(call, row);
    for (int64_t j = 0; ratios && j < p.cols; j++)
        has_failed[j] = !(ratios[j] < 1);
    rbl_release_to(call, mark);
    return is_proved;
}

/* The next two functions only choose the clusters, so their arithmetic needs no bounds. */

/* Merges the clusters of i and j if even their 2 by 2 submatrix alone would fail the test. */
static void merge_close_pairs(rbl_call *call, int64_t *clusters, matrix sizes, const double complex *d) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = sizes.rows;
    const double *p = fetch(call, sizes), farthest = 4 * largest(call, sizes) + sqrt(least_y);
    for (int64_t j = 0; p && j < n; j++)
        for (int64_t i = 0; i < j; i++)
            if (fabs(creal(d[i] - d[j])) <= farthest && clusters[i] != clusters[j] &&
                cabs(d[i] - d[j]) <=
                    p[i + i * n] + p[j + j * n] + 2 * sqrt(p[i + j * n] * p[j + i * n]) + sqrt(least_y))
                merge_clusters(clusters, n, i, j);
    rbl_release_to(call, mark);
}

/* Each cluster that failed is merged with the nearest other one, unless another failed cluster has just been merged
   with it. */
static void merge_failed_clusters(int64_t *clusters, bool *has_failed, const double complex *d, int64_t n) {
    for (int64_t j = 0; j < n; j++) {
        if (!has_failed[j])
            continue;
        int64_t nearest = j;
        double least = INFINITY;
        for (int64_t member = 0; member < n; member++)
            for (int64_t i = 0; i < n && clusters[member] == clusters[j]; i++)
                if (clusters[i] != clusters[j] && cabs(d[i] - d[member]) <= least) {
                    least = cabs(d[i] - d[member]);
                    nearest = i;
                }
        merge_clusters(clusters, n, j, nearest);
        for (int64_t i = 0; i < n; i++)
            has_failed[i] &= clusters[i] != clusters[j];
    }
}

static bool is_one_cluster(const int64_t *clusters, int64_t n) {
    for (int64_t i = 1; i < n; i++)
        if (clusters[i] != clusters[0])
            return false;
    return true;
}

void separate_clusters(rbl_call *call, matrix s, int64_t *clusters, ball_matrix f, matrix centres) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = centres.rows;
    const matrix p = new_like(call, s);
    bool *has_failed = rbl_host_temporary(call, n * sizeof *has_failed);
    const double complex *d = (const double complex *)fetch(call, centres);
    bound_magnitude(call, p, 1, f.mid, f.radius);
    merge_close_pairs(call, clusters, p, d);
    for (int round = 0; call_is_ok(call); round++) {
        for (int64_t i = 0; i < n && round == MOST_ROUNDS; i++)
            clusters[i] = 0;
        if (is_one_cluster(clusters, n)) {
            fill(call, s, 0, 0);
            break;
        }
        if (find_bound(call, s, has_failed, clusters, p, centres) || !call_is_ok(call))
            break;
        merge_failed_clusters(clusters, has_failed, d, n);
    }
    rbl_release_to(call, mark);
}

/* Lemma 3: outside the clusters, X is within G o S of F_ij / (d_j - d_i). */
void enclose_corrections(rbl_call *call, ball_matrix x, matrix s, const int64_t *clusters, ball_matrix f,
                         matrix centres) {
    const rbl_mark mark = rbl_mark_arena(call);
    const partition parts = new_partition(call, clusters, centres);
    const matrix slack = parts.inside; /* reuses that memory */
    add_entrywise_product(call, (interval_matrix){.upper = x.mid}, point_interval(ABSENT), 1, f.mid, parts.outside);
    divide_entries(call, parts.differences, point_interval(x.mid), parts.differences);
    to_ball(call, x, parts.differences);
    bound_magnitude(call, slack, 1, f.radius, s);
    add_entrywise_product(call, (interval_matrix){.upper = x.radius}, point_interval(x.radius), 1, slack, parts.g);
    rbl_release_to(call, mark);
}
