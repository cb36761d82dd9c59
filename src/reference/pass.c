/* Computes the selected entries of a reference, on all threads. */
#include "reference.h"
#include "solve.h"

#include <math.h>
#include <omp.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { TILE = 64, LINE_BUDGET = 1 << 20 /* the most entries that a thread packs, unless one line is longer */ };

/* A row of the left factor or a column of the right one, as doubles, with the places of its nonzero entries. */
typedef struct {
    double *values;
    int64_t *nonzero, count;
    bool finite;
} line;

typedef struct {
    const reference_state *reference;
    call_formula formula;
    pass_visitor *visit;
    void *context;
    int64_t depth;         /* the inner dimension if the factors are packed into lines, or else 0 */
    const solver *systems; /* null unless the formula is a solve */
    int64_t total, selected, tile_rows, row_tiles, tasks;
    bool sampled;
    _Atomic int64_t done;
    _Atomic bool out_of_memory;
} pass;

typedef struct {
    pass *job;
    int thread;
    int64_t system;
    line rows[TILE], column;
    exact_sum sums[2];
    exact_number exact[2];
} worker;

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static void pack(line *packed, const matrix_view *view, int64_t row, int64_t depth) {
    packed->count = 0;
    packed->finite = true;
    for (int64_t l = 0; l < depth; l++) {
        double x[2];
        view_entry(view, row, l, x);
        packed->values[l * view->parts] = x[0];
        if (view->parts == 2)
            packed->values[2 * l + 1] = x[1];
        packed->finite &= isfinite(x[0]) && isfinite(x[1]);
        packed->nonzero[packed->count] = l;
        packed->count += x[0] != 0 || x[1] != 0;
    }
}

static void multiply(exact_sum *sums, int parts, int64_t depth, const line *a, const line *b) {
    const line *sparser = a->count < b->count ? a : b;
    const bool skip_zeros = a->finite && b->finite; /* zero times infinity is NaN */
    const int64_t count = skip_zeros ? sparser->count : depth;
    for (int64_t i = 0; i < count; i++) {
        const int64_t l = skip_zeros ? sparser->nonzero[i] : i;
        if (parts == 1) {
            if (!skip_zeros || (a->values[l] != 0 && b->values[l] != 0))
                exact_sum_add(sums, a->values[l], b->values[l]);
            continue;
        }
        const double *x = a->values + 2 * l, *y = b->values + 2 * l;
        if (!skip_zeros || ((x[0] != 0 || x[1] != 0) && (y[0] != 0 || y[1] != 0)))
            exact_sum_add_complex(sums, x, y);
    }
}

static void visit_entry(worker *self, int64_t row, int64_t col) {
    const matrix_view *output = &self->job->formula.output;
    if (row == col && output->structure == OUTSIDE_CONJUGATED)
        exact_clear(&self->exact[1]);
    for (int part = 0; part < output->parts; part++)
        self->job->visit(self->job->context, self->thread, row, col, part, &self->exact[part]);
}

static void visit_unknown(void *context, int64_t unknown) {
    worker *self = context;
    const bool right = self->job->formula.from_right;
    visit_entry(self, right ? self->system : unknown, right ? unknown : self->system);
}

static void compute_entry(worker *self, const line *left, int64_t row, int64_t col) {
    const call_formula *formula = &self->job->formula;
    const int parts = formula->output.parts;
    for (int part = 0; part < 2; part++) {
        exact_sum_clear(&self->sums[part]);
        exact_clear(&self->exact[part]);
    }
    if (self->job->depth > 0) {
        multiply(self->sums, parts, self->job->depth, left, &self->column);
        exact_add_sum(self->exact, parts, formula->terms->scalar, self->sums, self->job->depth);
        if (formula->term_count == 2)
            add_scaled_term(formula, &formula->terms[1], row, col, self->exact);
    } else {
        formula_answer(formula, row, col, self->exact);
    }
    visit_entry(self, row, col);
}

/* SplitMix64's output function. */
static uint64_t scramble(uint64_t x) {
    x = (x ^ (x >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94d049bb133111eb);
    return x ^ (x >> 31);
}

/* Stratified sampling: the items are cut into equal runs in storage order, and this draws the item of one run. */
static int64_t sampled_item(const pass *job, int64_t items, int64_t run) {
    const int64_t first = (int64_t)((__int128_t)items * run / job->tasks),
                  end = (int64_t)((__int128_t)items * (run + 1) / job->tasks);
    return first + (int64_t)(scramble(scramble(job->reference->seed) + (uint64_t)run + 1) % (uint64_t)(end - first));
}

static int64_t entries_before(const matrix_view *output, int64_t col) {
    if (view_is_dense(output))
        return col * output->rows;
    return output->below == 0 ? col * (col + 1) / 2 : col * (2 * output->rows - col + 1) / 2;
}

static void locate(const matrix_view *output, int64_t entry, int64_t *row, int64_t *col) {
    *col = 0;
    for (int64_t end = output->cols; end - *col > 1;) {
        const int64_t middle = (*col + end) / 2;
        *(entries_before(output, middle) <= entry ? col : &end) = middle;
    }
    *row = entry - entries_before(output, *col) + (output->above == 0 ? *col : 0);
}

/* Computes one task, which is a tile or a sampled entry, and returns how many entries it had. */
static int64_t run_tile(worker *self, int64_t task) {
    const pass *job = self->job;
    const matrix_view *output = &job->formula.output, columns = transpose_of(job->formula.terms->right);
    int64_t top = task % job->row_tiles * job->tile_rows, first_col = task / job->row_tiles * TILE, entries = 0;
    int64_t rows = smaller(job->tile_rows, output->rows - top), cols = smaller(TILE, output->cols - first_col);
    if (job->sampled) {
        locate(output, sampled_item(job, job->total, task), &top, &first_col);
        rows = cols = 1;
    }
    for (int64_t i = 0; i < rows; i++)
        pack(&self->rows[i], &job->formula.terms->left, top + i, job->depth);
    for (int64_t col = first_col; col < first_col + cols; col++) {
        pack(&self->column, &columns, col, job->depth);
        for (int64_t i = 0; i < rows; i++)
            if (view_stores(output, top + i, col)) {
                compute_entry(self, &self->rows[i], top + i, col);
                entries++;
            }
    }
    return entries;
}

static int64_t run_system(worker *self, int64_t task) {
    pass *job = self->job;
    self->system = sampled_item(job, job->total / job->systems->order, task);
    if (!solve_system(job->systems, self->system, self->exact, visit_unknown, self))
        job->out_of_memory = true;
    return job->systems->order;
}

static void run_worker(pass *job, double *values, int64_t *places) {
    const reference_state *reference = job->reference;
    saved_environment saved;
    enter_environment(&saved);
    worker self = {job, .thread = omp_get_thread_num()};
    for (int64_t i = 0; i <= job->tile_rows; i++) {
        const int64_t start = (self.thread * (job->tile_rows + 1) + i) * job->depth;
        *(i < job->tile_rows ? &self.rows[i] : &self.column) =
            (line){.values = values + start * job->formula.output.parts, .nonzero = places + start};
    }
    for (int part = 0; part < 2; part++) {
        exact_init(&self.exact[part], job->formula.output.binary32);
        self.exact[part].format = reference->format;
        self.exact[part].precision = reference->precision;
    }
#pragma omp for schedule(dynamic)
    for (int64_t task = 0; task < job->tasks; task++) {
        const int64_t entries = job->systems ? run_system(&self, task) : run_tile(&self, task);
        const int64_t done = atomic_fetch_add(&job->done, entries) + entries;
        if (self.thread == 0 && reference->progress && done < job->selected)
            reference->progress(reference->progress_context, done, job->selected);
    }
    for (int part = 0; part < 2; part++)
        exact_free(&self.exact[part]);
    leave_environment(&saved);
}

int pass_threads(const reference_state *reference) {
    if (!mpfr_buildopt_tls_p()) /* then all threads would share MPFR's flags and range */
        return 1;
    return reference->threads ? reference->threads : omp_get_max_threads();
}

static int64_t packed_depth(const call_formula *formula) {
    const formula_term *first = formula->terms;
    const bool one_product = formula->kind == ANSWER_TERMS && formula->term_count > 0 && first->kind == TERM_PRODUCT &&
                             (formula->term_count == 1 || first[1].kind == TERM_SCALED);
    const bool reused = formula->output.rows > 1 || formula->output.cols > 1;
    return one_product && reused && view_is_dense(&first->left) && view_is_dense(&first->right)
               ? view_cols(&first->left)
               : 0;
}

static rbl_status run_tasks(pass *job) {
    const int threads = (int)smaller(job->formula.threads, job->tasks);
    const size_t lines = (size_t)threads * (size_t)(job->tile_rows + 1);
    double *values = calloc((size_t)job->depth + 1, lines * (size_t)job->formula.output.parts * sizeof *values);
    int64_t *places = calloc((size_t)job->depth + 1, lines * sizeof *places);
    job->out_of_memory = !values || !places;
    if (values && places) {
#pragma omp parallel num_threads(threads)
        run_worker(job, values, places);
    }
    free(values);
    free(places);
    return job->out_of_memory ? reference_fail(RBL_OUT_OF_MEMORY, "no memory to copy rows and columns of the factors")
                              : RBL_OK;
}

/* A solve is sampled by whole systems, since each unknown depends on the earlier ones. */
static rbl_status run_systems(pass *job) {
    solver systems;
    rbl_status status = solver_init(&systems, &job->formula, job->formula.threads);
    job->systems = &systems;
    job->tasks = (job->selected + systems.order - 1) / systems.order;
    job->selected = job->tasks * systems.order;
    if (!status)
        status = run_tasks(job);
    job->systems = NULL;
    solver_free(&systems);
    return status;
}

static void release_threads(void) {
    omp_pause_resource_all(omp_pause_soft);
}

/* OpenMP's pool does not survive a fork, and the child's first pass would wait for it forever. */
static void release_threads_before_forks(void) {
    pthread_atfork(release_threads, NULL, NULL);
}

rbl_status run_pass(const reference_state *reference, pass_visitor *visit, void *context) {
    static pthread_once_t forks_are_handled = PTHREAD_ONCE_INIT;
    pthread_once(&forks_are_handled, release_threads_before_forks);
    const matrix_view *output = &reference->formula.output;
    pass job = {reference, reference->formula, visit, context, .depth = packed_depth(&reference->formula)};
    job.formula.threads = pass_threads(reference);
    job.total = entries_before(output, output->cols);
    job.sampled = reference->sample > 0 && reference->sample < job.total;
    job.selected = job.sampled ? reference->sample : job.total;
    job.tile_rows = smaller(smaller(TILE, LINE_BUDGET / (job.depth + 1)), output->rows / job.formula.threads);
    if (job.sampled || job.tile_rows < 1)
        job.tile_rows = 1;
    job.row_tiles = (output->rows + job.tile_rows - 1) / job.tile_rows;
    job.tasks = job.sampled ? job.selected : job.row_tiles * ((output->cols + TILE - 1) / TILE);

    const bool solves = job.formula.kind == ANSWER_SOLUTION && job.formula.term_count > 0;
    const rbl_status status = job.tasks == 0 ? RBL_OK : solves ? run_systems(&job) : run_tasks(&job);
    if (!status && reference->progress)
        reference->progress(reference->progress_context, job.selected, job.selected);
    return status;
}
