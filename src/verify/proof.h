/* One verified call in progress: its back end, memory and first failure. After a failure every operation on it does
   nothing, new matrices are absent and fetched numbers are infinite, so that only loops need to ask. */
#ifndef RBL_VERIFY_PROOF_H
#define RBL_VERIFY_PROOF_H

#include "runtime/error.h"
#include "verify/step.h"

#include <fenv.h>
#include <roundblas.h>

enum { MOST_HELD = 48 };

typedef struct {
    rbl_block blocks[MOST_HELD];
    size_t bytes;
} holdings;

typedef struct {
    rbl_call call; /* what the back-end table works on */
    rbl_handle h;
    int parts; /* of the problem's entries */
    int stages;
    holdings held;
    matrix flags; /* two numbers on the back end, for a step's answers */

    fenv_t callers_environment;
    rbl_pointer_mode callers_pointer_mode;
    size_t callers_limit;
} proof;

/* An absent hi makes a point. */
typedef struct {
    matrix lo, hi;
} interval;

/* Between these the thread is in the default floating-point environment. Ending frees all that is still held. */
void proof_begin(proof *p, rbl_handle h, const char *routine, int parts);
rbl_status proof_end(proof *p);

/* Whether an argument is in GPU memory. */
bool is_on_gpu(proof *p, const char *name, const void *pointer);

/* Chooses the back end, before any matrix is made. */
void proof_place(proof *p, bool on_gpu);

static inline bool going(const proof *p) {
    return p->call.status == RBL_OK;
}

#define fail(p, ...) rbl_private_fail_call(&(p)->call, __VA_ARGS__)

/* Takes the status of a call to the BLAS, which has already left its message. */
static inline void note_status(proof *p, rbl_status status) {
    if (going(p))
        p->call.status = status;
}

/* On the back end, with unset entries. */
matrix new_matrix(proof *p, int64_t rows, int64_t cols, int parts);
matrix new_filled(proof *p, int64_t rows, int64_t cols, int parts, double value);
void release(proof *p, matrix *m);

/* Passes a matrix from the proof's holdings to others, which outlast it. */
void hand_over(proof *p, matrix m, holdings *to);
void release_holdings(proof *p, holdings *held);

static inline matrix new_like(proof *p, matrix m) {
    return new_matrix(p, m.rows, m.cols, m.parts);
}

static inline matrix block_of(matrix m, int64_t row, int64_t col, int64_t rows, int64_t cols) {
    return (matrix){m.data ? m.data + m.parts * (row + col * m.ld) : NULL, rows, cols, m.ld, m.parts};
}

static inline matrix columns_of(matrix m, int64_t first, int64_t count) {
    return block_of(m, 0, first, m.rows, count);
}

/* As one row. */
static inline matrix diagonal_of(matrix m) {
    return (matrix){m.data, 1, m.rows, m.ld + 1, m.parts};
}

/* Turns one row without gaps into one column, or back. */
static inline matrix turned(matrix m) {
    return (matrix){m.data, m.cols, m.rows, m.cols, m.parts};
}

void run_step(proof *p, const step *s);
#define RUN(p, KIND, ...) run_step(p, &(step){.kind = STEP_##KIND, __VA_ARGS__})

/* Copies between any two memories, and waits. */
void transfer(proof *p, matrix to, matrix from);

/* Flag 0 or 1, set to zero, as a step's output; and its value afterwards. */
matrix cleared_flag(proof *p, int number);
double read_flag(proof *p, int number);

#endif
