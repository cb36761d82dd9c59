/* Bounds the residual R = P (M - s I) P^T - F J F^T by the multifrontal method (lemma S2). Each supernode has a front,
   which is a dense matrix on the supernode's rows. The front sums the supernode's columns of M, its term of F J F^T,
   and the leftovers of its children. The front's first columns are then final columns of R. The rest is its own
   leftover, and waits on a stack for its parent. So R is never stored whole.

   Everything rounds up. Side 0 of a front bounds R from above, and side 1 bounds -R. Only lower triangles are used. */
#include "arith/rounded.h"
#include "verify/long_work.h"
#include "verify/sparse/inertia.h"

#include <string.h>

enum {
    SIDES = 2,
    PANEL = 256,         /* columns of a supernode in one product, so that few zeros above the diagonal take part */
    LEAST_PRODUCT = 1024 /* multiplications, below which plain loops beat a call of gemm */
};

typedef struct {
    int64_t first, width, height;
    const int64_t *rows;
    const double *values;
} supernode;

static supernode supernode_at(const supernodal_factor *f, int64_t k) {
    return (supernode){f->first_columns[k], f->first_columns[k + 1] - f->first_columns[k],
                       f->row_starts[k + 1] - f->row_starts[k], f->rows + f->row_starts[k],
                       f->values + f->value_starts[k]};
}

const int64_t *positions_in(rbl_call *call, const int64_t *order, int64_t n) {
    int64_t *positions = new_zeros(call, n, sizeof *positions);
    for (int64_t i = 0; i < n && positions; i++) {
        if (order[i] < 0 || order[i] >= n)
            return NULL;
        positions[order[i]] = i;
    }
    for (int64_t i = 0; i < n && positions; i++)
        if (order[positions[i]] != i)
            return NULL;
    return positions;
}

static bool rises_to(const int64_t *list, int64_t count, int64_t limit) {
    for (int64_t k = 0; k < count; k++)
        if (list[k] >= list[k + 1])
            return false;
    return list[0] >= 0 && list[count] <= limit;
}

/* Checks what lemma S2 assumes of the factor. Each column belongs to exactly one supernode. The rows of a supernode are
   in rising order, and start with its own columns. */
static bool is_well_formed(const supernodal_factor *f, int64_t n) {
    const int64_t count = f->supernodes;
    if (f->n != n || count < 1 || count > n || f->first_columns[0] != 0 || f->first_columns[count] != n ||
        !rises_to(f->first_columns, count, n) || !rises_to(f->row_starts, count, f->row_count) ||
        !rises_to(f->value_starts, count, f->value_count))
        return false;
    for (int64_t k = 0; k < count; k++) {
        const supernode s = supernode_at(f, k);
        if (s.height < s.width || !rises_to(s.rows, s.height - 1, n - 1) || s.rows[0] != s.first ||
            s.rows[s.width - 1] != s.first + s.width - 1 ||
            s.width * s.height > f->value_starts[k + 1] - f->value_starts[k])
            return false;
    }
    return true;
}

typedef struct {
    const rbl_sparse *m;
    double shift;
    const supernodal_factor *f;
    const int64_t *positions;
    int64_t *waiting, waiting_count; /* the supernodes whose leftovers are on the stack */
    double *stack;
    int64_t stack_top;
    double *front[SIDES], *signed_panel;
    int64_t *slots, *child_slots; /* the front's index of each row of R, and of each row of a child */
    double *row_sums;             /* of |R| */
} sweep;

static int64_t leftover_size(supernode s) {
    return SIDES * ((s.height - s.width) * (s.height - s.width + 1) / 2);
}

/* Takes the next child of s off the stack, if it has one. */
static bool pop_child(sweep *w, supernode s, supernode *child) {
    if (w->waiting_count == 0)
        return false;
    *child = supernode_at(w->f, w->waiting[w->waiting_count - 1]);
    if (child->rows[child->width] >= s.first + s.width)
        return false;
    w->waiting_count--;
    w->stack_top -= leftover_size(*child);
    return true;
}

static void push(sweep *w, int64_t k, supernode s) {
    if (s.height > s.width)
        w->waiting[w->waiting_count++] = k;
    w->stack_top += leftover_size(s);
}

/* Returns -1 if the front lacks the row. */
static int64_t slot_of(const sweep *w, supernode s, int64_t row) {
    const int64_t slot = w->slots[row];
    return slot < s.height && s.rows[slot] == row ? slot : -1;
}

static bool start_front(const sweep *w, supernode s) {
    const double *lo = w->m->lo, *hi = w->m->hi;
    for (int64_t j = 0; j < s.height; j++) {
        w->slots[s.rows[j]] = j;
        for (int side = 0; side < SIDES; side++)
            memset(w->front[side] + j * s.height + j, 0, (s.height - j) * sizeof(double));
    }
    for (int64_t j = 0; j < s.width; j++) {
        double *above = w->front[0] + j * s.height, *below = w->front[1] + j * s.height;
        above[j] = -w->shift;
        below[j] = w->shift;
        const rbl_range entries = rbl_entries_of_row(w->m, w->f->order[s.first + j]);
        for (int64_t k = entries.begin; k < entries.end; k++) {
            const int64_t row = w->positions[rbl_column_of_entry(w->m, k)];
            if (row < s.first + j)
                continue;
            const int64_t i = slot_of(w, s, row);
            if (i < 0)
                return false;
            above[i] = rounded_add(above[i], hi[k]);
            below[i] = rounded_sub(below[i], lo[k]);
        }
    }
    return true;
}

static bool add_child(const sweep *w, supernode s, supernode child) {
    const int64_t size = child.height - child.width;
    int64_t *slots = w->child_slots;
    for (int64_t i = 0; i < size; i++) {
        slots[i] = slot_of(w, s, child.rows[child.width + i]);
        if (slots[i] < 0)
            return false;
    }
    const double *leftover = w->stack + w->stack_top;
    for (int side = 0; side < SIDES; side++)
        for (int64_t j = 0; j < size; j++) {
            double *column = w->front[side] + slots[j] * s.height;
            for (int64_t i = j; i < size; i++)
                column[slots[i]] = rounded_add(column[slots[i]], *leftover++);
        }
    return true;
}

static bool is_negative(const sweep *w, int64_t column) {
    return w->f->is_negative && w->f->is_negative[column];
}

static void subtract_small_product(const sweep *w, supernode s) {
    for (int64_t k = 0; k < s.width; k++) {
        const double *column = s.values + k * s.height;
        for (int64_t j = k; j < s.height; j++) {
            const double factor = is_negative(w, s.first + k) ? -column[j] : column[j], opposite = -factor;
            double *above = w->front[0] + j * s.height, *below = w->front[1] + j * s.height;
            for (int64_t i = j; i < s.height; i++) {
                above[i] = rounded_add(above[i], rounded_mul(column[i], opposite));
                below[i] = rounded_add(below[i], rounded_mul(column[i], factor));
            }
        }
    }
}

/* The rows and columns from `first` on, of a matrix with the supernode's height. */
static matrix corner_of(const double *values, supernode s, int64_t first, int64_t cols) {
    return block_of(column_at(values, s.height), first, first, s.height - first, cols);
}

static void subtract_product(rbl_call *call, const sweep *w, supernode s) {
    for (int64_t first = 0; first < s.width; first += PANEL) {
        const matrix panel = corner_of(s.values, s, first, rbl_min(PANEL, s.width - first));
        matrix signed_panel = panel;
        if (w->f->is_negative) {
            signed_panel = columns_of(column_at(w->signed_panel, panel.rows), 0, panel.cols);
            for (int64_t j = 0; j < panel.cols; j++) {
                const double *column = numbers_of(panel) + j * s.height,
                             sign = is_negative(w, s.first + first + j) ? -1 : 1;
                for (int64_t i = 0; i < panel.rows; i++)
                    w->signed_panel[i + j * panel.rows] = sign * column[i];
            }
        }
        for (int side = 0; side < SIDES; side++)
            add_lower_product_up(call, corner_of(w->front[side], s, first, panel.rows), side ? 1 : -1, panel,
                                 transposed(signed_panel));
    }
}

/* Adds the final columns of |R| to the row sums, and copies the leftover to the stack. The two sides of an entry have a
   sum that is not negative, unless one of them is NaN. So that test turns a NaN into an infinite bound. */
static void finish_front(const sweep *w, supernode s) {
    for (int64_t j = 0; j < s.width; j++) {
        const double *above = w->front[0] + j * s.height, *below = w->front[1] + j * s.height;
        double column_sum = 0;
        for (int64_t i = j; i < s.height; i++) {
            const double size = rounded_add(above[i], below[i]) >= 0 ? greater_of(above[i], below[i]) : INFINITY;
            column_sum = rounded_add(column_sum, size);
            if (i > j)
                w->row_sums[s.rows[i]] = rounded_add(w->row_sums[s.rows[i]], size);
        }
        w->row_sums[s.first + j] = rounded_add(w->row_sums[s.first + j], column_sum);
    }
    double *leftover = w->stack + w->stack_top;
    for (int side = 0; side < SIDES; side++)
        for (int64_t j = s.width; j < s.height; leftover += s.height - j++)
            memcpy(leftover, w->front[side] + j * s.height + j, (s.height - j) * sizeof *leftover);
}

static double work_of(supernode s) {
    return (double)s.height * (double)s.height * (double)s.width;
}

/* Allocates the fronts and the stack, whose sizes it finds by a pass over the supernodes without any arithmetic.
   Returns the total work, for the reports of progress. */
static double allocate(rbl_call *call, sweep *w) {
    int64_t tallest = 0, deepest = 0;
    double work = 0;
    w->waiting = rbl_temporary(call, w->f->supernodes * sizeof *w->waiting);
    for (int64_t k = 0; k < w->f->supernodes && w->waiting; k++) {
        const supernode s = supernode_at(w->f, k);
        for (supernode child; pop_child(w, s, &child);)
            continue;
        push(w, k, s);
        tallest = rbl_max(tallest, s.height);
        deepest = rbl_max(deepest, w->stack_top);
        work += work_of(s);
    }
    w->waiting_count = w->stack_top = 0;
    const double words = SIDES * (double)tallest * (double)tallest + (double)deepest + (double)w->f->value_count;
    if (!require_memory(call, "the sparse factorization with its residual", words * sizeof(double)))
        return 0;
    for (int side = 0; side < SIDES; side++)
        w->front[side] = rbl_temporary(call, tallest * tallest * sizeof(double));
    w->signed_panel = rbl_temporary(call, tallest * PANEL * sizeof *w->signed_panel);
    w->stack = rbl_temporary(call, deepest * sizeof *w->stack);
    w->child_slots = rbl_temporary(call, tallest * sizeof *w->child_slots);
    w->slots = new_zeros(call, w->f->n, sizeof *w->slots);
    w->row_sums = new_zeros(call, w->f->n, sizeof *w->row_sums);
    return work;
}

/* Returns whether every term found its place in a front. */
static bool sum_rows(rbl_call *call, sweep *w, double work) {
    double done = 0, next_report = 0;
    for (int64_t k = 0; k < w->f->supernodes && call_is_ok(call); k++) {
        if (done >= next_report) {
            report_progress(call, "checking the factors", done / work);
            next_report = done + work / 100;
        }
        const supernode s = supernode_at(w->f, k);
        if (!start_front(w, s))
            return false;
        for (supernode child; pop_child(w, s, &child);)
            if (!add_child(w, s, child))
                return false;
        if (work_of(s) < LEAST_PRODUCT)
            subtract_small_product(w, s);
        else
            subtract_product(call, w, s);
        finish_front(w, s);
        push(w, k, s);
        done += work_of(s);
    }
    return w->waiting_count == 0;
}

double bound_factor_residual(rbl_call *call, const rbl_sparse *m, double shift, const supernodal_factor *f) {
    const rbl_mark mark = rbl_mark_arena(call);
    sweep w = {m, shift, f, .positions = is_well_formed(f, m->rows) ? positions_in(call, f->order, f->n) : NULL};
    bool is_complete = false;
    if (w.positions) {
        const double work = allocate(call, &w);
        const rbl_setting setting = rbl_compute_as(call, RBL_TYPE_D, RBL_UP);
        is_complete = w.row_sums && w.slots && sum_rows(call, &w, work);
        rbl_restore_setting(call, setting);
    }
    const double bound = is_complete ? largest(call, column_at(w.row_sums, f->n)) : INFINITY;
    rbl_release_to(call, mark);
    return bound;
}
