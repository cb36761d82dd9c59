/* Draws seeded sparse products, and calls them through the manifest. */
#include "sparse/trials.h"

#include "manifest/manifest.h"

#include <stdlib.h>

static size_t bytes_of(rbl_type type, int64_t count) {
    return (size_t)(count * parts_of(type)) * real_size(type);
}

static numbers new_numbers(rbl_type type, int64_t count, bool has_width) {
    void *lo = malloc(bytes_of(type, count) + 1);
    return (numbers){count, {lo, has_width ? malloc(bytes_of(type, count) + 1) : lo}};
}

void release(numbers *x) {
    if (x->end[1] != x->end[0])
        free(x->end[1]);
    free(x->end[0]);
}

/* Few distinct values make sums cancel, so that only a long accumulator can round them. */
static double draw_real(uint64_t *state, bool binary32, data_kind kind) {
    const int top = binary32 ? 127 : 1023;
    if (kind == CANCELLING) {
        /* Compilers differ in the order of a call's arguments, so each draw has a statement. */
        const int exponent = (int)random_between(state, -2, 2) * (binary32 ? 28 : 90);
        return ldexp((double)random_between(state, -1, 1), exponent);
    }
    if (kind == NOT_FINITE && one_in(state, 60))
        return (double[]){INFINITY, -INFINITY, NAN, 0}[random_between(state, 0, 3)];
    if (kind == EXTREME && one_in(state, 3))
        return one_in(state, 9) ? random_real(state, binary32, top - 9, top)
                                : random_real(state, binary32, -top - 60, -top / 2);
    return random_real(state, binary32, -4, 4);
}

static numbers draw_numbers(uint64_t *state, const trial *t, int64_t count, bool has_width) {
    const numbers x = new_numbers(t->type, count, has_width);
    for (int64_t at = 0; at < count * parts_of(t->type); at++) {
        const double one = draw_real(state, is_binary32(t->type), t->kind);
        const double other = has_width && one_in(state, 2) ? draw_real(state, is_binary32(t->type), t->kind) : one;
        set_real(t->type, x.end[0], at, one < other ? one : other);
        set_real(t->type, x.end[1], at, one < other ? other : one);
    }
    return x;
}

static numbers draw_scalar(uint64_t *state, rbl_type type, double usual) {
    const numbers x = new_numbers(type, 1, false);
    const bool is_usual = one_in(state, 2);
    for (int part = 0; part < parts_of(type); part++)
        set_real(type, x.end[0], part,
                 is_usual           ? usual * (part == 0)
                 : one_in(state, 4) ? (double)random_between(state, -1, 1)
                                    : random_real(state, is_binary32(type), -2, 2));
    return x;
}

/* Many row lengths lie at the boundaries of chains, segments and the GPU's tiles. Some rows are empty, singly or in
   long runs. */
static void draw_rows(uint64_t *state, trial *t, int64_t size) {
    static const int64_t edges[] = {32, 64, 256, 512, 768, 1792, 2048, 8192};
    const int64_t most_rows = random_between(state, 0, size), typical = (int64_t)1 << random_between(state, 1, 6);
    t->row_ptr = calloc((size_t)most_rows + 1, sizeof(int64_t));
    for (int64_t empty = 0; t->rows < most_rows && t->row_ptr[t->rows] < size; t->rows++, empty--) {
        int64_t length = random_between(state, 0, typical);
        if (one_in(state, 30))
            length = one_in(state, 8) ? random_between(state, 0, size / 2)
                                      : edges[random_between(state, 0, 7)] + random_between(state, -1, 1);
        if (one_in(state, 200))
            empty = random_between(state, 0, size / 8);
        t->row_ptr[t->rows + 1] = t->row_ptr[t->rows] + (empty > 0 || length > size ? 0 : length);
    }
}

trial draw_trial(rbl_type type, uint64_t seed, int64_t size, bool has_intervals) {
    uint64_t stream = seed * TYPE_COUNT + type, *state = &stream;
    trial t = {type, .kind = (data_kind)(seed % (has_intervals ? NOT_FINITE : DATA_KINDS))};
    t.op_a = one_in(state, 2) ? RBL_OP_N : (rbl_op)random_between(state, RBL_OP_T, RBL_OP_C);
    t.index_type = one_in(state, 2) ? RBL_INDEX_32 : RBL_INDEX_64;
    t.n = one_in(state, 2) ? 1 : one_in(state, 8) ? 19 : 2;
    size /= t.n;
    draw_rows(state, &t, size);
    const int64_t entries = t.row_ptr[t.rows], cols = random_between(state, entries > 0, one_in(state, 3) ? 4 : size);
    t.col_ind = calloc((size_t)entries + 1, sizeof(int64_t));
    for (int64_t entry = 0; entry < entries; entry++)
        t.col_ind[entry] = random_between(state, 0, cols - 1);
    t.m = t.op_a == RBL_OP_N ? t.rows : cols;
    t.k = t.op_a == RBL_OP_N ? cols : t.rows;
    if (t.n == 1) {
        t.ldb = one_in(state, 2) ? 1 : one_in(state, 2) ? 2 : -1;
        t.ldc = one_in(state, 2) ? 1 : one_in(state, 2) ? -2 : 3;
    } else {
        t.op_b = (rbl_op)random_between(state, RBL_OP_N, RBL_OP_C);
        t.ldb = (t.op_b == RBL_OP_N ? t.k : t.n) + 1;
        t.ldc = t.m + 2;
    }
    t.alpha = draw_scalar(state, type, 1);
    t.beta = draw_scalar(state, type, 0);
    t.a = draw_numbers(state, &t, entries, has_intervals && one_in(state, 2));
    const int64_t b_lines = t.n == 1 || t.op_b != RBL_OP_N ? t.k : t.n;
    t.b = draw_numbers(state, &t, llabs(t.ldb) * b_lines, has_intervals && one_in(state, 2));
    t.c = draw_numbers(state, &t, llabs(t.ldc) * (t.n == 1 ? t.m : t.n), has_intervals);
    return t;
}

void release_trial(trial *t) {
    free(t->row_ptr);
    free(t->col_ind);
    for (numbers *const *x = (numbers *[]){&t->alpha, &t->beta, &t->a, &t->b, &t->c, NULL}; *x; x++)
        release(*x);
}

static int64_t place_in_vector(int64_t length, int64_t increment, int64_t i) {
    return (increment < 0 ? i - (length - 1) : i) * increment;
}

int64_t place_in_b(const trial *t, int64_t i, int64_t j) {
    return t->n == 1 ? place_in_vector(t->k, t->ldb, i) : t->op_b == RBL_OP_N ? i + j * t->ldb : j + i * t->ldb;
}

int64_t place_in_c(const trial *t, int64_t i, int64_t j) {
    return t->n == 1 ? place_in_vector(t->m, t->ldc, i) : i + j * t->ldc;
}

static void *indices_as(rbl_index_type index_type, const int64_t *indices, int64_t count) {
    void *copy = malloc((size_t)count * sizeof *indices + 1);
    for (int64_t i = 0; i < count; i++)
        if (index_type == RBL_INDEX_32)
            ((int32_t *)copy)[i] = (int32_t)indices[i];
        else
            ((int64_t *)copy)[i] = indices[i];
    return copy;
}

static manifest_argument *add_ends(manifest_argument *next, const numbers *x, bool has_intervals) {
    next++->pointer = x->end[0];
    if (has_intervals)
        next++->pointer = x->end[1] == x->end[0] ? NULL : x->end[1];
    return next;
}

/* `how` is the mode or the method. */
static numbers multiply(rbl_handle h, bool has_intervals, int how, const trial *t, rbl_status *status) {
    static const char *const names[2][2] = {{"csrmm", "csrmv"}, {"csrmm_interval", "csrmv_interval"}};
    const numbers c = new_numbers(t->type, t->c.count, has_intervals);
    for (int end = 0; end <= has_intervals; end++)
        memcpy(c.end[end], t->c.end[end], bytes_of(t->type, c.count));
    void *row_ptr = indices_as(t->index_type, t->row_ptr, t->rows + 1);
    void *col_ind = indices_as(t->index_type, t->col_ind, t->a.count);
    manifest_argument arguments[MANIFEST_MOST_PARAMETERS], *next = arguments;
    if (has_intervals)
        next++->option = how;
    next++->option = (int)t->op_a;
    if (t->n == 1) {
        next++->integer = t->rows;
        next++->integer = t->op_a == RBL_OP_N ? t->k : t->m;
    } else {
        next++->option = (int)t->op_b;
        next++->integer = t->m;
        next++->integer = t->n;
        next++->integer = t->k;
    }
    next++->integer = t->a.count;
    next++->pointer = t->alpha.end[0];
    next = add_ends(next, &t->a, has_intervals);
    next++->option = (int)t->index_type;
    next++->pointer = row_ptr;
    next++->pointer = col_ind;
    next = add_ends(next, &t->b, has_intervals);
    next++->integer = t->ldb;
    next++->pointer = t->beta.end[0];
    add_ends(next, &c, has_intervals)->integer = t->ldc;
    const rbl_status found =
        manifest_find(names[has_intervals][t->n == 1])->entries[t->type].call(h, (uint64_t)how, arguments);
    if (status)
        *status = found;
    else
        ASSERT_OK(h, found);
    free(row_ptr);
    free(col_ind);
    return c;
}

numbers multiply_points(rbl_handle h, rbl_round mode, const trial *t, rbl_status *status) {
    return multiply(h, false, mode, t, status);
}

numbers multiply_intervals(rbl_handle h, rbl_method method, const trial *t, rbl_status *status) {
    return multiply(h, true, (int)method, t, status);
}

bool have_equal_bits(rbl_type type, const numbers *x, const numbers *y) {
    for (int end = 0; end < 2; end++)
        for (int64_t at = 0; at < x->count * parts_of(type); at++)
            if (!same_number(get_real(type, x->end[end], at), get_real(type, y->end[end], at)))
                return false;
    return true;
}
