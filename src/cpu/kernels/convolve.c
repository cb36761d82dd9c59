/* Convolution on the CPU. A tile of z takes its terms from one block of x at a time. The patch of y that these need is
   copied with zeros around it, so that the inner loop has no edge cases. */
#include "cpu/simd/lanewise.h"

#include "arith/order/convolution.h"
#include "cpu/entrywise.h"

enum {
    TILE_ROWS = 32,
    TILE_COLUMNS = 8,
    TILE_VECTORS = TILE_ROWS / VECTOR_ELEMENTS,
    PATCH_ROWS = TILE_ROWS + CHAIN_ROWS,
    PATCH_COLUMNS = TILE_COLUMNS + CHAIN_COLUMNS - 1,
    TERMS_FOR_A_THREAD = 1 << 21
};

typedef struct {
    vector at[TILE_COLUMNS][TILE_VECTORS];
} tile;

typedef struct {
    const rbl_convolve_problem *problem;
    plane_layouts in;
    rbl_range rows; /* the tile's rows in z */
    int64_t j;      /* the tile's first column in z */

    rbl_range terms; /* the block's rows in x */
    int columns;     /* how many of the block's columns exist */
    element x[CHAIN_COLUMNS][CHAIN_ROWS];
    /* Entry (0, 0) of this patch multiplies the block's last row and column, in the tile's first row and column. */
    _Alignas(VECTOR_BYTES) element y[PATCH_COLUMNS][PATCH_ROWS];
} block_operands;

/* to[r] = from[start + r] for each wanted r that lies in the plane. The other entries up to `length` become zero. */
RBL_INLINE void copy_column(element *to, int length, const element *from, plane_layout plane, int64_t start,
                            rbl_range wanted) {
    const int64_t begin = rbl_max(wanted.begin, -start), end = rbl_min(wanted.end, plane.size - start);
    const bool is_whole = begin == 0 && end == length;
    UNROLLED
    for (int r = 0; r < length; r += VECTOR_ELEMENTS)
        vector_store((real *)(to + r), is_whole ? vector_load((const real *)(from + start + r)) : (vector){0});
    for (int64_t r = begin; r < end && !is_whole; r += VECTOR_ELEMENTS)
        vector_store_upto((real *)(to + r), vector_load_upto((const real *)(from + start + r), (end - r) * PARTS),
                          (end - r) * PARTS);
}

static void copy_operands(block_operands *m, const element *x, const element *y, int64_t left) {
    const rbl_convolution_shape *s = &m->problem->shape;
    const int64_t height = rbl_length(m->terms), last = m->terms.end - 1;
    m->columns = (int)rbl_min(CHAIN_COLUMNS, rbl_pieces(m->in.x.size, m->in.x.pitch) - left);
    for (int b = 0; b < m->columns; b++) {
        copy_column(m->x[b], CHAIN_ROWS, x, m->in.x, m->terms.begin + m->in.x.pitch * (left + b),
                    (rbl_range){0, height});
        for (int a = 0; a < CHAIN_ROWS && m->problem->negates_x; a++)
            m->x[b][a] = turned(m->x[b][a], 2);
    }
    const int64_t top = s->first[0] + m->rows.begin - last; /* if folded, a column continues in its neighbours */
    const rbl_range wanted = m->in.is_folded ? (rbl_range){0, PATCH_ROWS}
                                             : (rbl_range){rbl_max(0, -top), rbl_min(PATCH_ROWS, s->y[0] - top)};
    for (int column = CHAIN_COLUMNS - m->columns; column < PATCH_COLUMNS; column++)
        copy_column(m->y[column], PATCH_ROWS, y, m->in.y,
                    place_in_y(s, m->in.y, m->rows.begin, m->j + column, last, left + CHAIN_COLUMNS - 1), wanted);
}

/* Computes the block's chains for vector v of each of the tile's columns, and adds them to the sums. */
RBL_INLINE void add_chains(const block_operands *m, int columns, int v, tile *restrict sums) {
    const int64_t i = m->rows.begin + (int64_t)v * VECTOR_ELEMENTS;
    const rbl_range met = m->in.is_folded ? m->terms : rbl_terms_along(&m->problem->shape, 0, i, i + VECTOR_ELEMENTS);
    vector chains[TILE_COLUMNS] = {0};
    for (int64_t a = rbl_max(m->terms.begin, met.begin); a < rbl_min(m->terms.end, met.end); a++) {
        const int64_t row = (int64_t)v * VECTOR_ELEMENTS + m->terms.end - 1 - a;
        UNROLLED
        for (int b = 0; b < CHAIN_COLUMNS; b++) {
            if (b >= columns)
                break;
            const element x = m->x[b][a - m->terms.begin];
            const vector re = vector_broadcast(real_part(x)), im = vector_broadcast(imaginary_part(x));
            UNROLLED
            for (int t = 0; t < TILE_COLUMNS; t++) {
                const vector y = vector_load((const real *)&m->y[t + CHAIN_COLUMNS - 1 - b][row]);
                chains[t] = vector_fma(re, y, chains[t]);
                if (RBL_COMPLEX)
                    chains[t] = vector_fma(im, vector_times_i(y), chains[t]);
            }
        }
    }
    UNROLLED
    for (int t = 0; t < TILE_COLUMNS; t++)
        sums->at[t][v] += chains[t];
}

static void add_block(const block_operands *m, tile *restrict sums) {
    for (int v = 0; v < rbl_pieces(rbl_length(m->rows), VECTOR_ELEMENTS); v++)
        if (m->columns == CHAIN_COLUMNS)
            add_chains(m, CHAIN_COLUMNS, v, sums);
        else
            add_chains(m, m->columns, v, sums);
}

/* The problem is passed by value, so that stores cannot alias it. */
static __attribute__((noinline)) void store_tile(rbl_convolve_problem p, plane_layout z, rbl_range rows, int64_t j,
                                                 int64_t k, const tile *sums) {
    for (int t = 0; t < TILE_COLUMNS; t++) {
        element column[TILE_ROWS];
        memcpy(column, sums->at[t], sizeof column);
        for (int64_t i = rows.begin; i < rows.end; i++)
            convolution_store(&p, z, i, j + t, k, column[i - rows.begin]);
    }
}

static void sum_tile(block_operands *m, int64_t k) {
    const rbl_convolve_problem *p = m->problem;
    const term_box box = box_of(&p->shape, m->in.is_folded, m->rows, m->j, TILE_COLUMNS, k);
    tile total = {0};
    for (int64_t c = box.planes.begin; c < box.planes.end; c++) {
        const element *x = plane_of(p->x, m->in.x, c), *y = plane_of(p->y, m->in.y, p->shape.first[2] + k - c);
        tile sums = {0};
        for (int64_t left = box.cols.begin; left < box.cols.end; left += CHAIN_COLUMNS)
            for (int64_t top = box.rows.begin; top < box.rows.end; top = m->terms.end) {
                m->terms = rows_of_block(&box, top);
                copy_operands(m, x, y, left);
                add_block(m, &sums);
            }
        for (int t = 0; t < TILE_COLUMNS; t++)
            for (int v = 0; v < TILE_VECTORS; v++)
                total.at[t][v] += sums.at[t][v];
    }
    store_tile(*p, m->in.z, m->rows, m->j, k, &total);
}

/* The domain's rows and columns count tiles, and its members are the planes of z. */
static void sum_tiles(const void *problem, int64_t k, int64_t tile_column, rbl_range tile_rows) {
    block_operands m;
    m.problem = problem;
    m.in = layouts_of(&m.problem->shape);
    m.j = tile_column * TILE_COLUMNS;
    for (int64_t i = tile_rows.begin * TILE_ROWS; i < tile_rows.end * TILE_ROWS; i += TILE_ROWS) {
        m.rows = rbl_piece_at(i, TILE_ROWS, m.in.z.pitch);
        sum_tile(&m, k);
    }
}

void RBL_KERNEL(convolve)(rbl_call *call, const rbl_convolve_problem *problem) {
    const plane_layout z = layouts_of(&problem->shape).z;
    const rbl_domain tiles = rbl_whole_domain(
        rbl_pieces(z.pitch, TILE_ROWS), rbl_pieces(rbl_pieces(z.size, z.pitch), TILE_COLUMNS), problem->shape.z[2]);
    const int64_t least_tiles =
        rbl_pieces(TERMS_FOR_A_THREAD / (TILE_ROWS * TILE_COLUMNS), rbl_entry_count(problem->shape.x));
    rbl_for_each_entry(call, tiles, least_tiles, sum_tiles, problem);
}
