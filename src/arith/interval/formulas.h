/* One entry of each operation of rbl_interval_map. */
#ifndef RBL_ARITH_INTERVAL_FORMULAS_H
#define RBL_ARITH_INTERVAL_FORMULAS_H

#include "arith/interval/columns.h"

/* These get a loop each, since a product's speed depends on them. */
#define PRODUCT_STEPS(X)                                                                                               \
    X(RBL_INTERVAL_CHECK)                                                                                              \
    X(RBL_INTERVAL_MIDDLE)                                                                                             \
    X(RBL_INTERVAL_MIDDLE_SIZE)                                                                                        \
    X(RBL_INTERVAL_RADIUS) X(RBL_INTERVAL_SIZE) X(RBL_INTERVAL_WIDEN) X(RBL_INTERVAL_COMBINE)

typedef struct {
    end_columns x, y, z;
} map_columns;

RBL_INLINE map_columns map_columns_of(const rbl_interval_map *map, int64_t member, int64_t j) {
    const map_columns result = {columns_of(&map->x, member, j, 0), columns_of(&map->y, member, j, 0),
                                columns_of(&map->z, member, j, 0)};
    return result;
}

RBL_INLINE rbl_finding fault_of(span x, rbl_demand demand) {
    if (!(x.lo <= x.hi))
        return x.lo > x.hi ? RBL_FOUND_REVERSED : RBL_FOUND_NAN;
    if (demand != RBL_ANY_INTERVAL && x.lo < 0)
        return RBL_FOUND_NEGATIVE;
    if (demand != RBL_A_RADIUS && (x.lo == UNBOUNDED || x.hi == -UNBOUNDED))
        return RBL_FOUND_INFINITE;
    return RBL_FOUND_NOTHING;
}

RBL_INLINE rbl_finding check_entry(box x, rbl_demand demand) {
    if (demand == RBL_A_WEIGHT && x.re.lo == 0)
        return RBL_FOUND_ZERO;
    const rbl_finding fault = fault_of(x.re, demand);
    return fault || !RBL_COMPLEX ? fault : fault_of(x.im, demand);
}

RBL_ROUNDED real size_for(rbl_interval_op op, span x) {
    if (op == RBL_INTERVAL_RADIUS)
        return radius_of(x);
    return magnitude(op == RBL_INTERVAL_SIZE ? x : point_span(midpoint(x)));
}

/* x and y are entry i of the inputs. */
RBL_ROUNDED rbl_finding product_step(rbl_interval_op op, const rbl_interval_map *map, const map_columns *at, int64_t i,
                                     box x, box y) {
    if (op == RBL_INTERVAL_CHECK)
        return check_entry(x, map->demand);
    if (op == RBL_INTERVAL_MIDDLE) {
        store_box(at->z, i, point_box(midpoint(x.re), midpoint(x.im)));
    } else if (op == RBL_INTERVAL_COMBINE) {
        const box old = box_multiply(point_box((real)map->b[0], (real)map->b[1]), y);
        store_box(at->z, i, box_multiply_add(point_box((real)map->a[0], (real)map->a[1]), x, old));
    } else if (op == RBL_INTERVAL_WIDEN) {
        if (!is_finite_radius(y.re.lo, y.im.lo))
            return RBL_FOUND_ENTRY;
        store_box(at->z, i,
                  make_box(span_widened(make_span(minus(x.re.lo), x.re.hi), y.re.lo),
                           span_widened(make_span(minus(x.im.lo), x.im.hi), y.im.lo)));
    } else {
        const real re = size_for(op, x.re), im = size_for(op, x.im);
        store_end(at->z.lo, i, re, im);
        store_end(at->z.hi, i, im, re);
    }
    return RBL_FOUND_NOTHING;
}

/* The operations that treat the parts apart. */
RBL_ROUNDED span part_result(const rbl_interval_map *map, span x, span y) {
    switch (map->op) {
    case RBL_INTERVAL_ADD:
        return span_add(x, y);
    case RBL_INTERVAL_SUBTRACT:
        return span_add(x, span_negative(y));
    case RBL_INTERVAL_HULL:
        return make_span(smaller(x.lo, y.lo), larger(x.hi, y.hi));
    case RBL_INTERVAL_INTERSECT:
    case RBL_INTERVAL_DISJOINT:
        return make_span(larger(x.lo, y.lo), smaller(x.hi, y.hi));
    case RBL_INTERVAL_INFLATE:
        return span_widened(x, plus_corner((real)map->a[0], radius_of(x), (real)map->b[0]));
    case RBL_INTERVAL_TO_MIDRAD:
        return make_span(midpoint(x), radius_of(x));
    case RBL_INTERVAL_FROM_MIDRAD:
        return span_widened(x, y.lo);
    default:
        return x;
    }
}

RBL_ROUNDED box entry_result(const rbl_interval_map *map, const map_columns *at, box x, box y) {
    switch (map->op) {
    case RBL_INTERVAL_MULTIPLY:
        return box_multiply(x, y);
    case RBL_INTERVAL_DIVIDE:
        return box_divide(x, y);
    case RBL_INTERVAL_ROOT:
        return box_root(x);
    case RBL_INTERVAL_MAGNITUDE:
        return point_box(box_magnitude(x), 0);
    case RBL_INTERVAL_WEIGH: {
        const span ratio =
            span_divide(point_span(at->y.hi.first ? y.re.hi : 1), point_span(at->y.lo.first ? y.re.lo : 1));
        return make_box(span_multiply(x.re, ratio), span_multiply(x.im, ratio));
    }
    default:
        return make_box(part_result(map, x.re, y.re), part_result(map, x.im, y.im));
    }
}

RBL_INLINE bool is_found(rbl_interval_op op, span x, span y, span z) {
    if (op == RBL_INTERVAL_SUBSET)
        return !(y.lo <= x.lo && x.hi <= y.hi);
    if (op == RBL_INTERVAL_INTERIOR)
        return !(y.lo < x.lo && x.hi < y.hi);
    return (op == RBL_INTERVAL_INTERSECT || op == RBL_INTERVAL_DISJOINT) && z.lo > z.hi;
}

RBL_ROUNDED void gather_entry(const rbl_interval_map *map, const map_columns *at, int64_t i) {
    if (has_finite_radius(at->y.lo, i))
        return;
    box sum = point_box(0, 0);
    for (int64_t layer = 0; layer < map->layers; layer++)
        sum = box_add(sum, load_box(at->x, i + layer * map->layer_step)); /* x has row step 1 */
    store_box(at->z, i, sum);
}

RBL_ROUNDED rbl_finding other_step(const rbl_interval_map *map, const map_columns *at, int64_t i) {
    if (map->op == RBL_INTERVAL_GATHER) {
        gather_entry(map, at, i);
        return RBL_FOUND_NOTHING;
    }
    const box x = load_box(at->x, i), y = load_box(at->y, i), z = entry_result(map, at, x, y);
    store_box(at->z, i, z);
    const bool found = is_found(map->op, x.re, y.re, z.re) || (RBL_COMPLEX && is_found(map->op, x.im, y.im, z.im));
    return found ? RBL_FOUND_ENTRY : RBL_FOUND_NOTHING;
}

#endif
