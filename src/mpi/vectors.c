/* sum, dot, nrm2 and the all-reduce. The lemmas are those of papers/mpi.md. */
#include "mpi/typed/mpi.h"

#include "arith/exact/sums.h"
#include "mpi/local.h"
#include "mpi/sums.h"
#include "runtime/threads.h"

#include <string.h>

enum {
    CHUNK = 1 << 17, /* the entries of a vector that are on the host at once */
    TERMS_FOR_A_THREAD = 1 << 12
};

typedef struct {
    const void *data;
    int64_t n, increment;
} share;

/* The address that the BLAS takes for `count` entries from `first` on: with a negative increment, that of the last. */
static void *address_of_chunk(const rbl_call *call, share x, int64_t first, int64_t count) {
    const int64_t offset = x.increment < 0 ? (first + count - x.n) * x.increment : first * x.increment;
    return (char *)x.data + offset * rbl_element_size(call->type);
}

static void read_chunk(rbl_call *call, share x, int64_t first, int64_t count, void *to) {
    if (call->status == RBL_OK)
        rbl_local_copy(call, count, address_of_chunk(call, x, first, count), x.increment, to, 1);
}

typedef enum { SUM, DOT, NORM } reduction_kind;

typedef struct {
    reduction_kind kind;
    rbl_op op; /* of x in a product */
    share x, y;
} reduction;

/* A chunk of the terms op(x[i]) y[i]. Without y they are x[i]. */
typedef struct {
    rbl_type type;
    bool conjugates;
    int64_t count;
    const void *x, *y;
    rbl_accumulator *sums;
} terms;

static void accumulate_terms(const void *job, rbl_worker worker) {
    const terms *t = job;
    const int parts = rbl_part_count(t->type);
    const rbl_range mine = rbl_share(worker, t->count, 1);
    rbl_accumulator sums[2] = {0};
    for (int64_t i = mine.begin; i < mine.end; i++) {
        double x[2], y[2];
        rbl_load_element(t->x, t->type, i, x);
        x[1] = t->conjugates ? -x[1] : x[1];
        if (t->y)
            rbl_load_element(t->y, t->type, i, y);
        for (int to = 0; to < parts; to++) {
            if (!t->y)
                rbl_accumulate(&sums[to], x[to], 1);
            for (int from = 0; t->y && from < parts; from++)
                rbl_accumulate(&sums[to], rbl_coefficient(x, to, from), y[from]);
        }
    }
    for (int part = 0; part < parts; part++)
        for (int d = 0; d < RBL_ACCUMULATOR_WORDS; d++)
            if (sums[part].word[d])
                __atomic_fetch_add(&t->sums[part].word[d], sums[part].word[d], __ATOMIC_RELAXED);
}

/* Adds this rank's terms to the accumulators without rounding. */
static void accumulate_share(rbl_call *call, const reduction *r, rbl_accumulator *sums) {
    const int64_t bytes = rbl_min(r->x.n, CHUNK) * rbl_element_size(call->type);
    void *x = rbl_temporary(call, bytes), *y = r->kind == DOT ? rbl_temporary(call, bytes) : NULL;
    for (int64_t first = 0; first < r->x.n; first += CHUNK) {
        terms chunk = {call->type, r->op == RBL_OP_C, rbl_min(CHUNK, r->x.n - first), x, y, sums};
        read_chunk(call, r->x, first, chunk.count, x);
        if (r->kind == DOT)
            read_chunk(call, r->y, first, chunk.count, y);
        if (call->status != RBL_OK)
            return;
        if (r->kind == NORM) /* the squares of all real and imaginary parts */
            chunk = (terms){rbl_real_type(call->type), false, chunk.count * rbl_part_count(call->type), x, x, sums};
        rbl_parallel(call, rbl_threads_for(call, chunk.count, TERMS_FOR_A_THREAD), accumulate_terms, &chunk);
        rbl_carry(&sums[0]);
        rbl_carry(&sums[1]);
    }
}

static void accumulate_scalar(const rbl_call *call, rbl_accumulator *sums, const rbl_scalar *scalar) {
    double parts[2];
    rbl_widen_scalar(scalar, call->type, parts);
    for (int part = 0; part < rbl_part_count(call->type); part++)
        rbl_accumulate(&sums[part], parts[part], 1);
}

/* Adds this rank's own result in the mode, or the square of its norm (P2). */
static void accumulate_rounded_share(rbl_call *call, rbl_round mode, const reduction *r, rbl_accumulator *sums) {
    rbl_scalar own = {.host.d = {0, 0}};
    if (r->kind == SUM)
        rbl_local_sum(call, mode, r->x.n, r->x.data, r->x.increment, &own.host);
    else if (r->kind == DOT)
        rbl_local_dot(call, mode, r->op, r->x.n, r->x.data, r->x.increment, r->y.data, r->y.increment, &own.host);
    else
        rbl_local_nrm2(call, mode, call->type, r->x.n, r->x.data, r->x.increment, &own.host);
    const double norm = rbl_load_real(&own.host, rbl_real_size(call->type) == 4, 0);
    if (r->kind == NORM)
        rbl_accumulate(sums, norm, norm);
    else
        accumulate_scalar(call, sums, &own);
}

/* Adds a lower bound of a dot product to `lower`, and an upper bound to `upper`. It computes the dot product to
   nearest, and then the error of that guess, rounded once down and once up. The guess plus its error gives bounds with
   about twice the type's precision (papers/mpi.md, P3). */
static void enclose_dot(rbl_call *call, rbl_op op, share x, share y, rbl_accumulator *lower, rbl_accumulator *upper) {
    rbl_scalar guess = {.host.d = {0, 0}}, minus_guess = guess, below = guess, above = guess;
    double parts[2];
    rbl_local_dot(call, RBL_NEAREST, op, x.n, x.data, x.increment, y.data, y.increment, &guess.host);
    rbl_widen_scalar(&guess, call->type, parts);
    for (int part = 0; part < 2; part++)
        rbl_store_real(&minus_guess.host, rbl_real_size(call->type) == 4, part, -parts[part]);
    rbl_local_dot_plus(call, RBL_DOWN, op, x.n, &minus_guess, x.data, x.increment, y.data, y.increment, &below.host);
    rbl_local_dot_plus(call, RBL_UP, op, x.n, &minus_guess, x.data, x.increment, y.data, y.increment, &above.host);
    accumulate_scalar(call, lower, &guess);
    accumulate_scalar(call, lower, &below);
    accumulate_scalar(call, upper, &guess);
    accumulate_scalar(call, upper, &above);
}

/* A sum or a squared norm is a real dot product for each of the real and the imaginary parts. */
static void accumulate_enclosure(rbl_call *call, const reduction *r, rbl_accumulator *lower, rbl_accumulator *upper) {
    if (r->x.n == 0)
        return;
    if (r->kind == DOT) {
        enclose_dot(call, r->op, r->x, r->y, lower, upper);
        return;
    }
    const int parts = rbl_part_count(call->type);
    const rbl_scalar one = rbl_constant(call->type, 1);
    const rbl_setting setting = rbl_compute_as(call, rbl_real_type(call->type), call->mode);
    for (int part = 0; part < parts; part++) {
        const share x = {(const char *)r->x.data + part * rbl_real_size(call->type), r->x.n,
                         r->x.n > 1 ? r->x.increment * parts : 1};
        if (r->kind == NORM)
            enclose_dot(call, RBL_OP_T, x, x, lower, upper);
        else
            enclose_dot(call, RBL_OP_T, x, (share){&one.host, x.n, 0}, lower + part, upper + part);
    }
    rbl_restore_setting(call, setting);
}

/* The two parts of a result, from the accumulators of all ranks. An empty sum is +0 in every mode. */
static void round_sums(const rbl_team *team, const reduction *r, bool is_empty, rbl_accumulator *sums, double *parts) {
    const rbl_rounding rounding = {team->mode & ~RBL_ONCE, rbl_real_size(team->call->type) == 4};
    const double zero = is_empty ? 0 : rbl_zero_sum(rounding.mode);
    parts[0] =
        r->kind == NORM ? rbl_rounded_root(team->call, team->mode, sums) : rbl_round_accumulator(sums, rounding, zero);
    parts[1] = r->kind == NORM ? 0 : rbl_round_accumulator(&sums[1], rounding, zero);
}

static bool decides(const double *lower, const double *upper) {
    for (int part = 0; part < 2; part++)
        if (!rbl_is_finite(lower[part]) || lower[part] != upper[part] || signbit(lower[part]) != signbit(upper[part]))
            return false;
    return true;
}

static void check_reduction(rbl_call *call, const reduction *r, const void *result) {
    rbl_check_size(call, "n", r->x.n);
    if (call->status != RBL_OK)
        return;
    rbl_bind_vector(call, "x", r->x.data, r->x.n, r->x.increment, RBL_READ);
    if (r->kind == DOT)
        rbl_bind_vector(call, "y", r->y.data, r->y.n, r->y.increment, RBL_READ);
    rbl_check_scalar_pointer(call, "result", result);
    rbl_place_rank(call, NULL, NULL, NULL);
}

static void reduce(rbl_call *call, reduction r, void *result, MPI_Comm comm) {
    rbl_team team;
    if (!rbl_join_team(&team, call, comm))
        return;
    check_reduction(call, &r, result);
    rbl_accumulator sums[4] = {0}, *upper = sums + 2;
    if (call->status == RBL_OK && call->once)
        accumulate_enclosure(call, &r, sums, upper);
    else if (call->status == RBL_OK)
        accumulate_rounded_share(call, team.mode, &r, sums);
    if (!rbl_agree_on(&team, 0, NULL))
        return;

    int64_t longest = r.x.n;
    double parts[2], upper_parts[2];
    /* Only when rounding down does an empty sum (+0) differ from a sum that cancels (-0). */
    if ((team.mode & ~RBL_ONCE) == RBL_DOWN)
        rbl_take_largest(&team, 1, &longest);
    rbl_merge_accumulators(&team, call->once ? 4 : 2, sums);
    round_sums(&team, &r, longest == 0, sums, parts);
    if (call->once)
        round_sums(&team, &r, longest == 0, upper, upper_parts);
    /* All ranks take this branch together, since they have the same accumulators. */
    if (call->once && !decides(parts, upper_parts)) {
        memset(sums, 0, sizeof sums);
        accumulate_share(call, &r, sums);
        if (!rbl_agree(&team))
            return;
        rbl_merge_accumulators(&team, 2, sums);
        round_sums(&team, &r, longest == 0, sums, parts);
    }
    rbl_deliver_scalar(call, result, r.kind == NORM ? rbl_real_type(call->type) : call->type, parts);
    rbl_agree(&team);
}

void rbl_mpi_sum(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result, MPI_Comm comm) {
    reduce(call, (reduction){SUM, .x = {x, n, incx}}, result, comm);
}

void rbl_mpi_dot(rbl_call *call, rbl_op op, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                 void *result, MPI_Comm comm) {
    reduce(call, (reduction){DOT, op, {x, n, incx}, {y, n, incy}}, result, comm);
}

void rbl_mpi_nrm2(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result, MPI_Comm comm) {
    reduce(call, (reduction){NORM, .x = {x, n, incx}}, result, comm);
}

void rbl_mpi_allreduce(rbl_call *call, int64_t n, const void *x, int64_t incx, void *y, int64_t incy, MPI_Comm comm) {
    rbl_team team;
    if (!rbl_join_team(&team, call, comm))
        return;
    const int parts = rbl_part_count(call->type);
    rbl_check_size(call, "n", n);
    rbl_check_increment(call, "incy", incy);
    rbl_entrywise_sum sum = {0};
    if (call->status == RBL_OK) {
        rbl_bind_vector(call, "x", x, n, incx, RBL_READ)->in_place = RBL_IN_PLACE;
        rbl_bind_vector(call, "y", y, n, incy, RBL_WRITE);
        rbl_place_rank(call, NULL, NULL, NULL);
        sum = rbl_new_entrywise_sum(call, rbl_min(n, CHUNK) * parts, team.size);
    }
    if (!rbl_agree_on(&team, 1, &(rbl_global_argument){"n", n}))
        return;
    for (int64_t first = 0; first < n; first += CHUNK) {
        const int64_t count = rbl_min(CHUNK, n - first);
        read_chunk(call, (share){x, n, incx}, first, count, sum.numbers);
        rbl_add_entrywise(&team, &sum, count * parts);
        if (!rbl_agree(&team))
            return;
        rbl_local_copy(call, count, sum.numbers, 1, address_of_chunk(call, (share){y, n, incy}, first, count), incy);
        rbl_local_wait(call);
    }
    rbl_agree(&team);
}
