/* Draws seeded convolutions and transforms, and calls them through the manifest. */
#include "convolution/trials.h"

#include "manifest/manifest.h"
#include "support/random.h"

#include <stdlib.h>

array new_array(rbl_type type, const int64_t *lengths, bool has_upper) {
    const int64_t count = lengths[0] * lengths[1] * lengths[2];
    const size_t size = real_size(type) * parts_of(type);
    return (array){
        type, {lengths[0], lengths[1], lengths[2]}, count, calloc(count, size), has_upper ? calloc(count, size) : NULL};
}

static double draw_number(uint64_t *state, rbl_type type, data_kind kind) {
    const int range = kind != SPREAD ? 3 : is_binary32(type) ? 80 : 560;
    return kind == INTEGERS ? (double)random_between(state, -2, 2)
                            : random_real(state, is_binary32(type), -range, range);
}

array draw_array(uint64_t *state, rbl_type type, const int64_t *lengths, data_kind kind, bool is_point) {
    array x = new_array(type, lengths, !is_point);
    const int64_t reals = x.count * parts_of(type);
    const bool is_wide = one_in(state, 2);
    for (int64_t at = 0; at < reals; at++) {
        const double a = draw_number(state, type, kind),
                     b = is_wide ? draw_number(state, type, kind) : a * (1 + 0x1p-20);
        set_real(type, x.lo, at, is_point ? a : fmin(a, b));
        if (!is_point)
            set_real(type, x.hi, at, fmax(a, b));
    }
    if (kind == SPECIAL && one_in(state, 2))
        set_real(type, x.lo, random_between(state, 0, reals - 1), -INFINITY);
    if (kind == SPECIAL && one_in(state, 2))
        set_real(type, is_point ? x.lo : x.hi, random_between(state, 0, reals - 1), is_point ? NAN : INFINITY);
    return x;
}

void release(array *x) {
    free(x->lo);
    free(x->hi);
}

double end_at(const array *x, int end, int64_t at, int part) {
    return get_real(x->type, end && x->hi ? x->hi : x->lo, at * parts_of(x->type) + part);
}

bool have_equal_bits(const array *x, const array *y) {
    for (int64_t at = 0; at < x->count; at++)
        for (int which = 0; which < 2 * parts_of(x->type); which++)
            if (!same_number(end_at(x, which % 2, at, which / 2), end_at(y, which % 2, at, which / 2)))
                return false;
    return true;
}

/* Any of the axes may be the long one, and any may have a single entry. */
static void draw_lengths(uint64_t *state, int used_axes, int64_t size, int64_t *lengths) {
    const int start = (int)random_between(state, 0, AXES - 1);
    for (int i = 0; i < AXES; i++) {
        const int axis = (start + i) % AXES;
        const int64_t most = (used_axes & (used_axes - 1)) && size > 70 ? 70 : size;
        lengths[axis] = used_axes >> axis & 1 ? random_between(state, 1, most) : 1;
        size /= lengths[axis];
    }
}

trial draw_trial(rbl_type type, uint64_t seed, int64_t size, bool for_intervals) {
    uint64_t state = seed * TYPE_COUNT + type;
    trial t = {seed, .kind = seed % DATA_KINDS};
    const int used_axes = (int)random_between(&state, 1, 7);
    for (array *x = &t.x; x; x = x == &t.x ? &t.y : NULL) {
        int64_t lengths[AXES];
        draw_lengths(&state, used_axes, size, lengths);
        const bool is_point = !for_intervals || (t.kind != SPECIAL && one_in(&state, 3));
        *x = draw_array(&state, type, lengths, t.kind, is_point);
    }
    for (int axis = 0; axis < AXES; axis++) {
        const int64_t full = t.x.lengths[axis] + t.y.lengths[axis] - 1;
        const bool is_whole = one_in(&state, 2);
        t.first[axis] = is_whole ? 0 : random_between(&state, 0, full - 1);
        t.wanted[axis] = is_whole ? full : random_between(&state, 1, full - t.first[axis]);
    }
    return t;
}

void release_trial(trial *t) {
    release(&t->x);
    release(&t->y);
}

int64_t partner_of(const trial *t, int64_t in_x, int64_t in_z) {
    int64_t in_y = 0, step = 1;
    for (int axis = 0; axis < AXES; axis++) {
        const int64_t index = t->first[axis] + in_z % t->wanted[axis] - in_x % t->x.lengths[axis];
        if (index < 0 || index >= t->y.lengths[axis])
            return -1;
        in_y += index * step;
        step *= t->y.lengths[axis];
        in_x /= t->x.lengths[axis];
        in_z /= t->wanted[axis];
    }
    return in_y;
}

typedef struct {
    manifest_argument at[MANIFEST_MOST_PARAMETERS];
    int count;
} argument_list;

static void pass_sizes(argument_list *list, const int64_t *sizes) {
    for (int axis = 0; axis < AXES; axis++)
        list->at[list->count++].integer = sizes[axis];
}

static void pass_ends(argument_list *list, const array *x, bool both) {
    list->at[list->count++].pointer = x->lo;
    if (both)
        list->at[list->count++].pointer = x->hi;
}

static array convolve(rbl_handle h, bool of_intervals, int option, const trial *t) {
    const array z = new_array(t->x.type, t->wanted, of_intervals);
    argument_list list = {{{option}}, of_intervals};
    pass_sizes(&list, t->x.lengths);
    pass_ends(&list, &t->x, of_intervals);
    pass_sizes(&list, t->y.lengths);
    pass_ends(&list, &t->y, of_intervals);
    pass_sizes(&list, t->first);
    pass_sizes(&list, t->wanted);
    pass_ends(&list, &z, of_intervals);
    ASSERT_OK(h, manifest_find(of_intervals ? "conv3_interval" : "conv3")->entries[z.type].call(h, option, list.at));
    return z;
}

array convolve_points(rbl_handle h, rbl_round mode, const trial *t) {
    return convolve(h, false, mode, t);
}

array convolve_intervals(rbl_handle h, rbl_method method, const trial *t) {
    return convolve(h, true, method, t);
}

array transform(rbl_handle h, bool inverse, const array *x) {
    const array y = new_array(x->type, x->lengths, true);
    argument_list list = {0};
    pass_sizes(&list, x->lengths);
    pass_ends(&list, x, true);
    pass_ends(&list, &y, true);
    ASSERT_OK(h, manifest_find(inverse ? "ifft_interval" : "fft_interval")->entries[y.type].call(h, 0, list.at));
    return y;
}
