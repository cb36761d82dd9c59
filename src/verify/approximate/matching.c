/* The Hungarian method, with shortest augmenting paths. */
#include "verify/approximate/matching.h"

#include "enclose/entrywise.h"

#include <math.h>

enum { UNMATCHED = -1 };

pattern pattern_of(rbl_call *call, interval_matrix a) {
    const int64_t n = a.lower.rows;
    pattern p = {n, rbl_host_temporary(call, (n + 1) * sizeof *p.starts),
                 rbl_host_temporary(call, n * n * sizeof *p.entries)};
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix ends = new_real_matrix(call, n, n);
    measure_widths(call, ABSENT, ends, a);
    const double *sizes = call->on_gpu ? fetch(call, ends) : data_of(ends);
    int64_t count = 0;
    for (int64_t j = 0; j < n && call_is_ok(call); j++) {
        p.starts[j] = count;
        for (int32_t i = 0; i < n; i++)
            if (sizes[i + j * n] > 0)
                p.entries[count++] = (pattern_entry){i, (int32_t)floor(STEPS_PER_BIT * log2(sizes[i + j * n]))};
        p.starts[j + 1] = count;
    }
    rbl_release_to(call, mark);
    return call_is_ok(call) ? p : (pattern){0};
}

typedef struct {
    int64_t column;       /* the column that this row is matched with */
    int64_t reached_from; /* the column before it on the shortest path so far */
    double distance;      /* of that path, or infinity */
} row_state;

/* The slack of an entry is the level of its row plus that of its column, less its logarithm. No slack is negative, and
   that of a matched entry is zero. */
typedef struct {
    pattern p;
    int64_t *row_of;
    double *row_levels, *column_levels;
    row_state *rows;
    int64_t *reached; /* rows; the distances of the first `settled` are final */
    int64_t settled, reached_count;
} search;

static void reach_from(search *s, int64_t j, double distance) {
    for (const pattern_entry *e = s->p.entries + s->p.starts[j]; e < s->p.entries + s->p.starts[j + 1]; e++) {
        row_state *row = &s->rows[e->row];
        const double further = distance + s->row_levels[e->row] + s->column_levels[j] - e->logarithm;
        if (further >= row->distance)
            continue;
        if (isinf(row->distance))
            s->reached[s->reached_count++] = e->row;
        row->distance = further;
        row->reached_from = j;
    }
}

/* Among equally near rows this prefers an unmatched one, since that ends the search. */
static int64_t settle_nearest_row(search *s) {
    int64_t *const next = &s->reached[s->settled++], *best = next;
    for (int64_t *other = next + 1; other < s->reached + s->reached_count; other++) {
        const row_state *x = &s->rows[*other], *y = &s->rows[*best];
        if (x->distance < y->distance || (x->distance == y->distance && x->column < y->column))
            best = other;
    }
    const int64_t row = *best;
    *best = *next;
    return *next = row;
}

/* Matches the column `first`. Dijkstra's method finds the path of least slack from it to an unmatched row, and each row
   on that path is then matched with the column before it. */
static bool match_column(search *s, int64_t first) {
    int64_t i = UNMATCHED;
    double length = 0;
    s->settled = s->reached_count = 0;
    for (int64_t j = first; j != UNMATCHED; j = s->rows[i].column) {
        reach_from(s, j, length);
        if (s->settled == s->reached_count)
            return false;
        i = settle_nearest_row(s);
        length = s->rows[i].distance;
    }
    s->column_levels[first] -= length;
    for (int64_t k = 0; k < s->settled - 1; k++) {
        const row_state *row = &s->rows[s->reached[k]];
        s->row_levels[s->reached[k]] += length - row->distance;
        s->column_levels[row->column] -= length - row->distance;
    }
    for (int64_t k = 0; k < s->reached_count; k++)
        s->rows[s->reached[k]].distance = INFINITY;
    while (i != UNMATCHED) {
        const int64_t j = s->rows[i].reached_from, displaced = s->row_of[j];
        s->rows[i].column = j;
        s->row_of[j] = i;
        i = displaced;
    }
    return true;
}

bool match_entries(rbl_call *call, int64_t *row_of, double *levels, pattern p) {
    const rbl_mark mark = rbl_mark_arena(call);
    search s = {p,
                row_of,
                levels,
                rbl_host_temporary(call, p.n * sizeof *s.column_levels),
                rbl_host_temporary(call, p.n * sizeof *s.rows),
                .reached = rbl_host_temporary(call, p.n * sizeof *s.reached)};
    bool is_matched = call_is_ok(call);
    for (int64_t j = 0; j < p.n && is_matched; j++) {
        row_of[j] = UNMATCHED;
        s.rows[j] = (row_state){UNMATCHED, UNMATCHED, INFINITY};
        s.column_levels[j] = -INFINITY;
        for (int64_t k = p.starts[j]; k < p.starts[j + 1]; k++)
            s.column_levels[j] = fmax(s.column_levels[j], p.entries[k].logarithm - levels[p.entries[k].row]);
    }
    for (int64_t j = 0; j < p.n && is_matched; j++)
        is_matched = match_column(&s, j);
    rbl_release_to(call, mark);
    return is_matched;
}
