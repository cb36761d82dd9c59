/* Draws distributed matrices and products, scatters and gathers them, and judges results against MPFR. */
#include "harness.h"

#include <inttypes.h>
#include <stdio.h>

int rank, ranks;
uint64_t seed = 1;
rbl_handle h, cpu;
bool arrays_on_gpu;

enum { MOST_ARRAYS = 256, GAP_BYTE = 0xFF /* a NaN in every type */ };

static void *arrays[MOST_ARRAYS], *gpu_arrays[MOST_ARRAYS];
static int array_count, gpu_array_count;

void give_up(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: on rank %d of %d, with the seed at %" PRIu64 ": %s fails. The last error was '%s'\n", file,
            line, rank, ranks, seed, condition, rbl_last_error(h));
    MPI_Abort(MPI_COMM_WORLD, 1);
    exit(1);
}

void *new_array(size_t bytes) {
    CHECK(array_count < MOST_ARRAYS);
    void *array = arrays[array_count++] = calloc(bytes + 1, 1);
    CHECK(array);
    return array;
}

void *copy_of(const void *array, size_t bytes) {
    return memcpy(new_array(bytes), array, bytes);
}

void end_trial(void) {
    while (array_count > 0)
        free(arrays[--array_count]);
    while (gpu_array_count > 0)
        OK(rbl_free(h, gpu_arrays[--gpu_array_count]));
}

void *placed(const void *array, size_t bytes) {
    if (!arrays_on_gpu)
        return copy_of(array, bytes);
    CHECK(gpu_array_count < MOST_ARRAYS);
    void **copy = &gpu_arrays[gpu_array_count++];
    OK(rbl_malloc(h, copy, bytes));
    OK(rbl_set_vector(h, (int64_t)bytes, 1, array, 1, *copy, 1));
    return *copy;
}

void *fetched(const void *array, size_t bytes) {
    void *copy = new_array(bytes);
    OK(rbl_get_vector(arrays_on_gpu ? h : cpu, (int64_t)bytes, 1, array, 1, copy, 1));
    return copy;
}

bool have_same_bits(rbl_type type, const void *a, const void *b, int64_t count) {
    for (int64_t i = 0; i < count * parts_of(type); i++)
        if (!same_number(get_real(type, a, i), get_real(type, b, i)))
            return false;
    return true;
}

double draw_number(rbl_type type, data_kind kind, int group) {
    const int edge = is_binary32(type) ? 70 : 530, sign = draw(0, 1) ? 1 : -1;
    if (kind == EXACT_PARTS)
        return ldexp(draw(-4, 4), -(group % 3) * (is_binary32(type) ? 30 : 60));
    if (kind == EXTREME)
        return random_real(&seed, is_binary32(type), sign * edge - 30, sign * edge + 2);
    return kind == ZEROS ? sign * 0.0 : random_real(&seed, is_binary32(type), -8, 8);
}

grid open_grid(int rows, const char *order) {
    grid g;
    Cblacs_get(-1, 0, &g.context);
    Cblacs_gridinit(&g.context, order, rows, ranks / rows);
    Cblacs_gridinfo(g.context, &g.shape[0], &g.shape[1], &g.place[0], &g.place[1]);
    return g;
}

static bool owns(const matrix *x, int axis, int index) {
    return (index / x->descriptor[4 + axis] + x->descriptor[6 + axis]) % x->grid->shape[axis] == x->grid->place[axis];
}

matrix draw_matrix(const grid *g, rbl_type type, int rows, int cols, data_kind kind, int grouped_axis) {
    static const int blocks[] = {1, 2, 3, 5, 8, 64, 512};
    matrix x = {g, type, .descriptor = {1, g->context}};
    int owned[2] = {0, 0};
    for (int axis = 0; axis < 2; axis++) {
        x.first[axis] = draw(0, 1) ? 1 : draw(1, 7);
        x.size[axis] = x.descriptor[2 + axis] = x.first[axis] - 1 + (axis == 0 ? rows : cols) + draw(1, 3);
        x.descriptor[4 + axis] = blocks[draw(0, x.size[axis] > 100 ? 6 : 5)];
        x.descriptor[6 + axis] = draw(0, g->shape[axis] - 1);
        for (int i = 0; i < x.size[axis]; i++)
            owned[axis] += owns(&x, axis, i);
    }
    x.descriptor[8] = owned[0] + (owned[0] == 0) + (draw(0, 1) + rank) % 2;
    x.own_cols = owned[0] ? owned[1] : 0;
    x.whole = new_array(bytes_of(&x));
    for (int at = 0; at < x.size[0] * x.size[1] * parts_of(type); at++) {
        const int index[2] = {at / parts_of(type) % x.size[0], at / parts_of(type) / x.size[0]};
        const int group =
            grouped_axis < 0 ? 0 : index[grouped_axis] / x.descriptor[4 + grouped_axis] % g->shape[grouped_axis];
        set_real(type, x.whole, at, draw_number(type, kind, group));
    }
    return x;
}

size_t bytes_of(const matrix *x) {
    return size_of(x->type) * x->size[0] * x->size[1];
}

void *submatrix(const matrix *x, const void *whole) {
    return (char *)whole + (x->first[0] - 1 + (size_t)(x->first[1] - 1) * x->size[0]) * size_of(x->type);
}

static size_t own_bytes(const matrix *x) {
    return size_of(x->type) * x->descriptor[8] * x->own_cols;
}

/* Copies this rank's entries to or from the whole matrix. Gathering overwrites them with the gap byte, so that the
   caller can check the rest. */
static void move_entries(const matrix *x, char *whole, char *own, bool scatters) {
    const size_t size = size_of(x->type);
    for (int j = 0, own_j = 0; j < x->size[1]; own_j += owns(x, 1, j++))
        for (int i = 0, own_i = 0; i < x->size[0] && owns(x, 1, j); own_i += owns(x, 0, i++)) {
            char *there = whole + (i + (size_t)j * x->size[0]) * size;
            char *here = own + (own_i + (size_t)own_j * x->descriptor[8]) * size;
            if (owns(x, 0, i) && scatters) {
                memcpy(here, there, size);
            } else if (owns(x, 0, i)) {
                memcpy(there, here, size);
                memset(here, GAP_BYTE, size);
            }
        }
}

void *scattered(const matrix *x, const void *whole) {
    if (!whole || x->own_cols == 0)
        return NULL;
    char *own = memset(new_array(own_bytes(x)), GAP_BYTE, own_bytes(x));
    move_entries(x, (char *)whole, own, true);
    return placed(own, own_bytes(x));
}

void *gathered(const matrix *x, const void *own) {
    unsigned char *whole = new_array(bytes_of(x)), *rest = fetched(own, own_bytes(x));
    move_entries(x, (char *)whole, (char *)rest, false);
    for (size_t i = 0; i < own_bytes(x); i++)
        CHECK(rest[i] == GAP_BYTE);
    MPI_Allreduce(MPI_IN_PLACE, whole, (int)bytes_of(x), MPI_BYTE, MPI_BOR, MPI_COMM_WORLD);
    return whole;
}

static void *draw_scalar(rbl_type type, data_kind kind, int sign) {
    void *scalar = new_array(size_of(type));
    const bool is_unit = kind == EXACT_PARTS && draw(0, 1);
    set_real(type, scalar, 0, sign * (is_unit ? 1 : fabs(draw_number(type, RANDOM, 0))));
    if (parts_of(type) == 2 && !is_unit)
        set_real(type, scalar, 1, sign * draw_number(type, RANDOM, 0));
    return scalar;
}

product draw_product(const grid *g, rbl_type type, rbl_op transa, rbl_op transb, int k, data_kind kind, int sign) {
    product p = {type, transa, transb, .k = k};
    p.m = draw(1, k > 100 ? 9 : 23);
    p.n = draw(1, k > 100 ? 9 : 23);
    p.alpha = draw_scalar(type, kind, sign);
    p.beta = draw_scalar(type, kind, draw(-1, 1));
    p.a = draw_matrix(g, type, transa ? k : p.m, transa ? p.m : k, kind, transa ? 0 : 1);
    p.b = draw_matrix(g, type, transb ? p.n : k, transb ? k : p.n, kind, -1);
    p.c = draw_matrix(g, type, p.m, p.n, kind, -1);
    return p;
}

rbl_verdict judge_product(const product *p, rbl_round mode, const void *a, const void *b, const void *c,
                          const void *result) {
    rbl_reference exact;
    rbl_verdict verdict = {sizeof verdict, mode, submatrix(&p->c, result), .ld = p->c.size[0]};
    OK(rbl_reference_gemm(&exact, p->type, p->transa, p->transb, p->m, p->n, p->k, p->alpha, submatrix(&p->a, a),
                          p->a.size[0], submatrix(&p->b, b), p->b.size[0], p->beta, submatrix(&p->c, c), p->c.size[0]));
    OK(rbl_reference_judge(exact, 1, &verdict));
    rbl_reference_destroy(exact);
    CHECK(verdict.entries == (int64_t)p->m * p->n);
    return verdict;
}
