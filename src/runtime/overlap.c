#include "runtime/overlap.h"

#include <stdlib.h>

/* Sizes and distances here count bytes. Binding has kept each of them below 2^60. */
static int64_t pitch_of(const rbl_array *x) {
    return (x->cols > 1 ? x->ld : x->rows) * x->element_size;
}

static int64_t floor_quotient(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/* Item i occupies `length` bytes from i * step on. Returns the range of items that meet the bytes from `begin` to
   `end`. */
static rbl_range items_within(int64_t begin, int64_t end, int64_t step, int64_t length) {
    return (rbl_range){floor_quotient(begin - length, step) + 1, floor_quotient(end - 1, step) + 1};
}

static rbl_range columns_within(const rbl_array *x, int64_t begin, int64_t end) {
    const rbl_range cols = items_within(begin, end, pitch_of(x), x->rows * x->element_size);
    return (rbl_range){rbl_max(cols.begin, 0), rbl_min(cols.end, x->cols)};
}

/* The bytes of a column that the call uses, from the start of the member. */
static rbl_range used_bytes(const rbl_array *x, int64_t j) {
    const int64_t first = rbl_max(0, j - x->above), end = rbl_min(x->rows, j + x->below + 1);
    return (rbl_range){j * pitch_of(x) + first * x->element_size, j * pitch_of(x) + end * x->element_size};
}

static bool is_rectangle(const rbl_array *x) {
    return x->below == RBL_NO_BAND && x->above == RBL_NO_BAND;
}

/* Whether a member of a shares an entry with a member of b that starts `distance` bytes later. */
static bool members_overlap(const rbl_array *a, const rbl_array *b, int64_t distance) {
    if (distance >= a->member_bytes || distance <= -b->member_bytes)
        return false;
    if (pitch_of(a) < pitch_of(b))
        return members_overlap(b, a, -distance);
    rbl_range cols = columns_within(a, distance, distance + b->member_bytes);
    /* After the first column, the relative positions of the two arrays' columns repeat. */
    if (is_rectangle(a) && is_rectangle(b)) {
        const int64_t period = pitch_of(b) / common_divisor(pitch_of(a), pitch_of(b));
        cols.end = rbl_min(cols.end, cols.begin + 1 + period);
    }
    for (int64_t j = cols.begin; j < cols.end; j++) {
        const rbl_range own = used_bytes(a, j), near = columns_within(b, own.begin - distance, own.end - distance);
        for (int64_t l = near.begin; l < near.end; l++) {
            const rbl_range other = used_bytes(b, l);
            if (rbl_max(own.begin, other.begin + distance) < rbl_min(own.end, other.end + distance))
                return true;
        }
    }
    return false;
}

static int64_t member_start(const rbl_array *x, int64_t member) {
    return x->is_list ? (intptr_t)((const void *const *)x->data)[member]
                      : (intptr_t)x->data + member * x->member_stride * x->element_size;
}

/* The addresses from the first byte of all members to their last. */
static rbl_range span_of(const rbl_array *x) {
    int64_t least = member_start(x, 0), greatest = least;
    for (int64_t member = x->is_list ? 1 : x->members - 1; member < x->members; member++) {
        least = rbl_min(least, member_start(x, member));
        greatest = rbl_max(greatest, member_start(x, member));
    }
    return (rbl_range){least, greatest + x->member_bytes};
}

/* In two batches with one stride, only the difference of two members' numbers matters. */
static bool strided_batches_overlap(const rbl_array *a, const rbl_array *b) {
    const int64_t step = llabs(a->member_stride) * a->element_size, distance = span_of(b).begin - span_of(a).begin;
    const rbl_range near = items_within(-distance, a->member_bytes - distance, step, b->member_bytes);
    for (int64_t shift = rbl_max(near.begin, a == b ? 1 : 1 - a->members); shift < rbl_min(near.end, b->members);
         shift++)
        if (members_overlap(a, b, distance + shift * step))
            return true;
    return false;
}

typedef struct {
    rbl_range bytes;
    bool is_output;
} run;

static int compare_runs(const void *left, const void *right) {
    const int64_t a = ((const run *)left)->bytes.begin, b = ((const run *)right)->bytes.begin;
    return (a > b) - (a < b);
}

static run *list_runs(run *next, const rbl_array *x, bool by_columns, bool is_output) {
    for (int64_t member = 0; member < x->members; member++)
        for (int64_t j = 0, start = member_start(x, member); j < (by_columns ? x->cols : 1); j++) {
            const rbl_range bytes = by_columns ? used_bytes(x, j) : (rbl_range){0, x->member_bytes};
            *next++ = (run){{start + bytes.begin, start + bytes.end}, is_output};
        }
    return next;
}

/* Sorts all members, or all their columns, by address, and looks for one of the output that meets one of `other`. */
static bool sorted_runs_overlap(rbl_call *call, const rbl_array *output, const rbl_array *other, bool by_columns) {
    run *runs = calloc(output->members, (by_columns ? output->cols + other->cols : 2) * sizeof *runs);
    if (!runs) {
        rbl_fail(call, RBL_OUT_OF_MEMORY, "cannot allocate a list of the members of %s", output->name);
        return false;
    }
    run *end = list_runs(runs, output, by_columns, true);
    if (other != output)
        end = list_runs(end, other, by_columns, false);
    qsort(runs, end - runs, sizeof *runs, compare_runs);
    int64_t reached[2] = {0, 0}; /* the highest end so far, of `other` and of the output */
    bool overlap = false;
    for (const run *next = runs; next < end && !overlap; next++) {
        overlap = next->bytes.begin < reached[other == output || !next->is_output];
        reached[next->is_output] = rbl_max(reached[next->is_output], next->bytes.end);
    }
    free(runs);
    return overlap;
}

/* Detects the usual layout, which needs no sorting: member i of each batch lies wholly after member i - 1 of both. */
static bool members_take_turns(const rbl_array *a, const rbl_array *b) {
    int64_t reached = 0;
    for (int64_t member = 0; member < a->members; member++) {
        const int64_t a_start = member_start(a, member), b_start = member_start(b, member);
        const int64_t a_end = a_start + a->member_bytes, b_end = b_start + b->member_bytes;
        if (rbl_min(a_start, b_start) < reached || (a != b && a_start < b_end && b_start < a_end))
            return false;
        reached = rbl_max(a_end, b_end);
    }
    return true;
}

static bool batches_overlap(rbl_call *call, const rbl_array *output, const rbl_array *other) {
    const rbl_range own = span_of(output), others = span_of(other);
    if (own.end <= others.begin || others.end <= own.begin)
        return false;
    if (!output->is_list && other->member_stride == 0) {
        for (int64_t member = 0; member < output->members; member++)
            if (members_overlap(output, other, others.begin - member_start(output, member)))
                return true;
        return false;
    }
    if (!output->is_list && llabs(output->member_stride) == llabs(other->member_stride))
        return strided_batches_overlap(output, other);
    return !members_take_turns(output, other) && sorted_runs_overlap(call, output, other, false) &&
           sorted_runs_overlap(call, output, other, true);
}

static bool works_in_place(const rbl_array *output, const rbl_array *other) {
    const rbl_in_place rule = other->in_place;
    if (rule == RBL_NEVER_IN_PLACE || output->data != other->data)
        return false;
    return rule == RBL_IN_PLACE_WITH_ANY_LD ||
           (output->cols == other->cols && (output->cols == 1 || (pitch_of(output) == pitch_of(other) &&
                                                                  output->runs_backwards == other->runs_backwards)));
}

static void check_pair(rbl_call *call, const rbl_array *output, const rbl_array *other) {
    if (output->members > 1 ? !batches_overlap(call, output, other)
                            : !members_overlap(output, other, member_start(other, 0) - member_start(output, 0)))
        return;
    if (output == other)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "two members of %s overlap", output->name);
    else if (other->in_place == RBL_NEVER_IN_PLACE)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s overlaps %s, and they must be apart", output->name, other->name);
    else if (!works_in_place(output, other))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s overlaps %s, but with its entries in other places", output->name,
                 other->name);
}

/* The host cannot read a list of pointers that is on the device. */
static bool can_be_checked(const rbl_call *call, const rbl_array *x) {
    return x->member_bytes > 0 && (!x->is_list || x->on_host || !call->on_gpu);
}

/* Every thread of a kernel reads a device scalar, so an output must not change it meanwhile. */
static void check_device_scalars(rbl_call *call, const rbl_array *output) {
    for (const rbl_named_pointer *scalar = call->device_scalars;
         scalar < call->device_scalars + call->device_scalar_count && !output->is_scalar && !output->is_list;
         scalar++) {
        const int64_t size = rbl_real_size(call->type);
        check_pair(call, output,
                   &(rbl_array){scalar->name, scalar->pointer, 1, 1, 1, size, .members = 1, .member_bytes = size,
                                .below = RBL_NO_BAND, .above = RBL_NO_BAND});
    }
}

/* Settles the usual case in a few instructions, which matters in a short call. */
static bool are_plainly_apart(const rbl_array *output, const rbl_array *other) {
    return output->members == 1 && !output->is_list &&
           !rbl_runs_meet(output->data, output->member_bytes, other->data, other->member_bytes);
}

void rbl_check_overlaps(rbl_call *call) {
    const rbl_array *const end = call->arrays + call->array_count;
    for (const rbl_array *output = end; call->status == RBL_OK && output-- > call->arrays;) {
        if (!(output->access & RBL_WRITE) || !can_be_checked(call, output))
            continue;
        for (const rbl_array *other = call->arrays; other < end; other++) {
            /* A scalar result is written after all arrays were read. Two outputs are compared once. */
            const bool is_due = other == output ? output->members > 1
                                                : other->is_scalar == output->is_scalar &&
                                                      (other < output || !(other->access & RBL_WRITE));
            if (is_due && !are_plainly_apart(output, other) && other->in_place != RBL_ANY_OVERLAP &&
                can_be_checked(call, other))
                check_pair(call, output, other);
        }
        if (call->device_scalar_count)
            check_device_scalars(call, output);
    }
}
