/* How an entry of a large product by midpoints and radii chooses its method (papers/intervals.md, I20). The choice
   depends on the entry's row and column alone, so cutting the product into blocks never changes it. */
#ifndef RBL_ARITH_INTERVAL_LARGE_ENTRY_H
#define RBL_ARITH_INTERVAL_LARGE_ENTRY_H

#include "arith/interval/columns.h"
#include "arith/interval/line_survey.h"

/* Sums of terms whose moduli add up to less than this cannot overflow. */
#define SAFE_SIZE (RBL_BINARY64 ? 0x1p1020 : 0x1p124)

/* Everything that the entries in one column of the product share. */
typedef struct {
    const rbl_line_survey *survey;
    interval_column c;
    real *lower, *upper, *radius;
    const int32_t *byte_sums[2]; /* null for an absent plane */
    uint8_t *states;
} product_column;

RBL_INLINE product_column product_column_of(const rbl_large_product *p, int64_t member, int64_t j) {
    const rbl_product_side *left = &p->sides[0], *right = &p->sides[1];
    const int64_t line = member * right->lines + j, start = line * left->lines;
    product_column result = {&right->surveys[line],
                             interval_column_of(&p->c, member, j, 0),
                             (real *)p->sums.lo.storage.data + start * PARTS,
                             (real *)p->sums.hi.storage.data + start * PARTS,
                             (real *)p->radius.storage.data + start * PARTS,
                             {NULL, NULL},
                             p->states + start};
    for (int plane = 0; plane < 2; plane++) {
        const int64_t number = plane_of_size(p, 0, member, plane);
        if (number >= 0)
            result.byte_sums[plane] = p->byte_sums + (number * right->padded_lines + j) * left->padded_lines;
    }
    return result;
}

RBL_INLINE void move_to_next_column(const rbl_large_product *p, product_column *at) {
    const int64_t rows = p->sides[0].lines;
    at->survey++;
    at->c.lo.first += p->c.lo.column_step * PARTS;
    at->c.hi.first += p->c.hi.column_step * PARTS;
    at->lower += rows * PARTS;
    at->upper += rows * PARTS;
    at->radius += rows * PARTS;
    at->states += rows;
    for (int plane = 0; plane < 2; plane++)
        at->byte_sums[plane] += at->byte_sums[plane] ? p->sides[0].padded_lines : 0;
}

/* One entry of each product that is ready, and zeros for the products that are not. They are all loaded at once, so
   that a GPU overlaps the loads. */
typedef struct {
    int32_t byte_sums[2][PARTS];
    real lower[PARTS], upper[PARTS], radius[PARTS];
} entry_products;

RBL_INLINE entry_products products_at(const rbl_large_product *p, const product_column *at, int64_t i) {
    entry_products result;
    for (int part = 0; part < PARTS; part++) {
        for (int plane = 0; plane < 2; plane++)
            result.byte_sums[plane][part] = at->byte_sums[plane] ? at->byte_sums[plane][i * PARTS + part] : 0;
        result.lower[part] = p->ready & (RBL_LOWER_PRODUCT | RBL_END_PRODUCT) ? at->lower[i * PARTS + part] : 0;
        result.upper[part] = at->upper[i * PARTS + part];
        result.radius[part] = p->ready & RBL_RADIUS_PRODUCT ? at->radius[i * PARTS + part] : 0;
    }
    return result;
}

/* c = alpha sum + beta c, with the same operations as RBL_FORMULA_COMBINE. */
RBL_ROUNDED void write_entry(const rbl_large_product *p, const product_column *at, int64_t i, const interval *parts) {
    rectangle sum = make_rectangle(parts[0], parts[PARTS - 1]);
    const bool reads_c = p->beta[0] != 0 || p->beta[1] != 0;
    if (reads_c || p->alpha[0] != 1 || p->alpha[1] != 0) {
        const rectangle old = reads_c ? load_rectangle(at->c, i) : point_rectangle(0, 0);
        sum =
            rectangle_multiply_add(scalar_rectangle(p->alpha), sum, rectangle_multiply(scalar_rectangle(p->beta), old));
    }
    store_rectangle(at->c, i, sum);
    at->states[i] = RBL_ENTRY_IS_WRITTEN;
}

/* A bound on the difference between the dot product of two lines' sizes and that of their bytes (I18). */
RBL_ROUNDED double slack_of(const rbl_line_sizes *x, const rbl_line_sizes *y) {
    return rounded_add(rounded_fma(x->error_level, y->level, rounded_mul(x->error_spread, y->spread)),
                       rounded_fma(x->level, y->error_level, rounded_mul(x->spread, y->error_spread)));
}

/* The lesser of two bounds, of which the first may be a NaN. */
RBL_INLINE double lesser_bound(double a, double b) {
    return a < b ? a : b;
}

/* How far the upper product of the midpoints may be above the exact one (I19). `radius` is a bound on the entry's
   radius. The result is infinite or NaN if no bound is known. */
RBL_ROUNDED double midpoint_error(const rbl_large_product *p, const rbl_line_survey *row, const rbl_line_survey *col,
                                  double radius) {
    const double moduli = lesser_bound(rounded_mul(radius, lesser_bound(row->ratio, col->ratio)),
                                       rounded_mul(row->sizes[RBL_BULK].norm, col->sizes[RBL_BULK].norm));
    const double error = rounded_fma(error_factor((int32_t)p->k * PARTS), moduli, moduli == 0 ? 0 : LEAST_NORMAL_REAL);
    return moduli < SAFE_SIZE ? error : (double)INFINITY;
}

/* For each part of an entry, its radius and its midpoint_error. */
typedef struct {
    double radius[PARTS], error[PARTS];
    unsigned needs; /* the products that this plan needs, or 0 if it would give too wide an enclosure */
} enclosure_plan;

/* Fills in the plan's errors, and returns whether they are so small that one product of the midpoints is enough. */
RBL_ROUNDED bool plan_errors(const rbl_large_product *p, const rbl_line_survey *row, const rbl_line_survey *col,
                             enclosure_plan *plan) {
    bool is_wide = !p->is_rounded_once;
    for (int part = 0; part < PARTS; part++) {
        plan->error[part] = midpoint_error(p, row, col, plan->radius[part]);
        is_wide &=
            plan->error[part] <= rounded_mul(plan->radius[part], ALLOWED_ERROR) && plan->radius[part] < SAFE_SIZE;
    }
    return is_wide;
}

RBL_ROUNDED enclosure_plan plan_with_bytes(const rbl_large_product *p, const rbl_line_survey *row,
                                           const rbl_line_survey *col, const entry_products *x) {
    const double slack = rounded_add(slack_of(&row->sizes[RBL_BULK], &col->sizes[RBL_RADIUS]),
                                     slack_of(&row->sizes[RBL_RADIUS], &col->sizes[RBL_BULK]));
    enclosure_plan plan;
    for (int part = 0; part < PARTS; part++) {
        plan.radius[part] = slack;
        for (int plane = 0; plane < 2; plane++)
            plan.radius[part] = rounded_fma(rounded_mul(row->sizes[plane].unit, col->sizes[1 - plane].unit),
                                            (double)x->byte_sums[plane][part], plan.radius[part]);
    }
    const bool is_wide = plan_errors(p, row, col, &plan);
    plan.needs = is_wide ? RBL_UPPER_PRODUCT : RBL_UPPER_PRODUCT | RBL_LOWER_PRODUCT;
    if (plan.needs & ~p->ready)
        return plan;
    for (int part = 0; part < PARTS; part++) {
        /* The plain method, with four products, would give at least this width. */
        const double upper = x->upper[part];
        const double rounding = is_wide || p->is_rounded_once ? 0 : rounded_add(upper, (double)x->lower[part]);
        const double width = rounded_fma(2.0, rounded_fma(-2.0, slack, plan.radius[part]), rounding);
        const double growth = rounded_fma(4.0, slack, is_wide ? plan.error[part] : 0);
        const double reach = rounded_add(rounded_add(fabs(upper), rounding), plan.radius[part]);
        if (!(growth <= rounded_mul(width, ALLOWED_GROWTH) && reach < SAFE_SIZE))
            plan.needs = 0;
    }
    return plan;
}

RBL_ROUNDED enclosure_plan plan_with_radius_product(const rbl_large_product *p, const rbl_line_survey *row,
                                                    const rbl_line_survey *col, const entry_products *x,
                                                    bool may_be_wide) {
    enclosure_plan plan = {{0}, {0}, RBL_RADIUS_PRODUCT | RBL_UPPER_PRODUCT | (may_be_wide ? 0U : RBL_LOWER_PRODUCT)};
    if (plan.needs & ~p->ready)
        return plan;
    for (int part = 0; part < PARTS; part++)
        plan.radius[part] = x->radius[part];
    if (!is_finite_radius(x->radius[0], x->radius[PARTS - 1]))
        plan.needs = RBL_END_PRODUCT;
    else if (!may_be_wide || !plan_errors(p, row, col, &plan))
        plan.needs |= RBL_LOWER_PRODUCT;
    return plan;
}

RBL_ROUNDED interval planned_part(const rbl_large_product *p, const enclosure_plan *plan, const entry_products *x,
                                  int part) {
    const real upper = x->upper[part], radius = real_from_wide(plan->radius[part]);
    if (!(plan->needs & RBL_LOWER_PRODUCT)) {
        const real below = real_from_wide(rounded_add(plan->radius[part], plan->error[part]));
        return interval_add(point_interval(upper), make_interval(minus(below), radius));
    }
    const real lower = x->lower[part];
    return interval_widened(make_interval(p->is_rounded_once ? lower : minus(lower), upper), radius);
}

/* Writes the entry if the products that it needs are ready, and otherwise returns those products. The product by end
   points must come last, since it overwrites the products of the midpoints. */
RBL_ROUNDED unsigned finish_entry(const rbl_large_product *p, const rbl_line_survey *row, const product_column *at,
                                  int64_t i) {
    const int state = p->is_first_round ? (int)RBL_ENTRY_WAITS : at->states[i];
    if (state == RBL_ENTRY_IS_WRITTEN)
        return 0;
    if (state == RBL_ENTRY_WAITS_FOR_ENDS && !(p->ready & RBL_END_PRODUCT))
        return RBL_END_PRODUCT;
    const rbl_line_survey column_survey = *at->survey, *col = &column_survey;
    const entry_products products = products_at(p, at, i), *x = &products;
    interval parts[PARTS];
    if (state == RBL_ENTRY_WAITS_FOR_ENDS) {
        for (int part = 0; part < PARTS; part++)
            parts[part] = make_interval(x->lower[part], x->upper[part]);
    } else {
        const bool has_bytes = row->traits & col->traits & RBL_LINE_SUITS_BYTES;
        enclosure_plan plan = {{0}, {0}, 0};
        if (has_bytes)
            plan = plan_with_bytes(p, row, col, x);
        if (!plan.needs)
            plan = plan_with_radius_product(p, row, col, x,
                                            has_bytes || ((row->traits | col->traits) & RBL_LINE_IS_WIDE_THROUGHOUT));
        if (plan.needs & ~p->ready) {
            at->states[i] = plan.needs == RBL_END_PRODUCT ? RBL_ENTRY_WAITS_FOR_ENDS : RBL_ENTRY_WAITS;
            return plan.needs;
        }
        for (int part = 0; part < PARTS; part++)
            parts[part] = planned_part(p, &plan, x, part);
    }
    write_entry(p, at, i, parts);
    return 0;
}

#endif
