#include "runtime/backend.h"
#include "runtime/threads.h"
#include "verify/entry.h"

enum { ENTRIES_FOR_A_THREAD = 1 << 17 };

#define AS_LOOPS(NAME, name)                                                                                           \
    case STEP_##NAME:                                                                                                  \
        for (int64_t j = cols.begin; j < cols.end; j++)                                                                \
            for (int64_t i = 0; i < rows; i++)                                                                         \
                name##_entry(&s, (place){i, j, parts});                                                                \
        break;

/* The step is a copy, which no store to a matrix can change. */
ENTRY void run_columns(const step s, int64_t rows, rbl_range cols, int parts) {
    switch (s.kind) { EACH_STEP(AS_LOOPS) }
}

static void copy_columns(const matrix *to, const matrix *from, rbl_range cols) {
    for (place top = {0, cols.begin, from->parts}; top.j < cols.end; top.j++)
        memcpy(entry_of(to, top), entry_of(from, top), from->rows * from->parts * sizeof(double));
}

static void run_share(const void *job, rbl_worker worker) {
    const step *s = job;
    const matrix *domain = step_domain(s);
    const rbl_range cols = rbl_share(worker, domain->cols, 1);
    if (s->kind == STEP_COPY)
        copy_columns(&s->out[0], domain, cols);
    else if (domain->parts == 1)
        run_columns(*s, domain->rows, cols, 1);
    else
        run_columns(*s, domain->rows, cols, 2);
}

static void run_upward(rbl_call *call, const matrix *domain, rbl_task *task, const void *job) {
    call->mode = RBL_UP;
    call->callers_environment = rbl_enter_mode(RBL_UP);
    rbl_parallel(call, rbl_threads_for(call, domain->rows * domain->cols, ENTRIES_FOR_A_THREAD), task, job);
    rbl_leave_mode(call->callers_environment);
}

void step_on_cpu(rbl_call *call, const step *s) {
    run_upward(call, step_domain(s), run_share, s);
}

typedef struct {
    double factor;
    matrix a;
    const double *x;
    double *y;
} magnitude_product;

static void add_share_of_rows(const void *job, rbl_worker worker) {
    const magnitude_product m = *(const magnitude_product *)job;
    const rbl_range rows = rbl_share(worker, m.a.rows, 8);
    for (int64_t j = 0; j < m.a.cols; j++) {
        const double x = mul_up(m.factor, m.x[j]), *column = entry_of(&m.a, (place){0, j, m.a.parts});
        if (m.a.parts == 1)
            for (int64_t i = rows.begin; i < rows.end; i++)
                m.y[i] = add_up(m.y[i], mul_up(fabs(column[i]), x));
        else
            for (int64_t i = rows.begin; i < rows.end; i++)
                m.y[i] = add_up(m.y[i], mul_up(modulus_up(column[2 * i], column[2 * i + 1]), x));
    }
}

void add_magnitude_product_on_cpu(rbl_call *call, double factor, matrix a, const double *x, double *y) {
    run_upward(call, &a, add_share_of_rows, &(magnitude_product){factor, a, x, y});
}
