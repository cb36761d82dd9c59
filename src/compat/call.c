/* Gives a call its handle and its mode, and counts it. */
#include "compat/experiments/experiments.h"
#include "compat/sites/sites.h"

#include <fenv.h>
#include <pthread.h>
#include <roundblas/dropin.h>
#include <stdlib.h>

static _Thread_local struct {
    rbl_handle handles[3]; /* by back end */
    bool lacks_gpu;
} this_thread;

static pthread_key_t thread_end;

static void destroy_handles(void *unused) {
    (void)unused;
    for (int backend = 0; backend < 3; backend++) {
        rbl_destroy(this_thread.handles[backend]);
        this_thread.handles[backend] = NULL;
    }
}

static void set_up(void) {
    dropin_read_settings();
    dropin_prepare_seeds();
    if (dropin_settings.records_sites)
        dropin_prepare_stacks();
    if (pthread_key_create(&thread_end, destroy_handles) != 0)
        rbl_private_stop("cannot create a thread key");
}

__attribute__((constructor)) void dropin_start(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_up);
}

rbl_handle rbl_private_thread_handle(rbl_backend backend) {
    dropin_start();
    rbl_handle *h = &this_thread.handles[backend];
    if (!*h && rbl_create(h, backend) == RBL_OK) {
        pthread_setspecific(thread_end, h);
        static atomic_flag has_looked = ATOMIC_FLAG_INIT;
        if (!atomic_flag_test_and_set(&has_looked))
            dropin_look_for_escapes();
    }
    return *h;
}

static rbl_round thread_mode(void) {
#if defined(__x86_64__)
    /* fegetround asks the x87 unit, but some interval packages set only the register that doubles obey. */
    static const rbl_round modes[] = {RBL_NEAREST, RBL_DOWN, RBL_UP, RBL_TOWARD_ZERO};
    return modes[__builtin_ia32_stmxcsr() >> 13 & 3];
#else
    const int mode = fegetround();
    return mode == FE_UPWARD       ? RBL_UP
           : mode == FE_DOWNWARD   ? RBL_DOWN
           : mode == FE_TOWARDZERO ? RBL_TOWARD_ZERO
                                   : RBL_NEAREST;
#endif
}

static inline rbl_round current_mode(void) {
    const rbl_round mode = atomic_load_explicit(&dropin_settings.mode, memory_order_relaxed);
    return mode & RBL_DROPIN_FENV ? thread_mode() | (mode & RBL_ONCE) : mode;
}

rbl_round rbl_private_current_mode(void) {
    dropin_start();
    const rbl_round mode = current_mode();
    const bool has_chosen_sites = dropin_settings.records_sites && dropin_settings.tally->sites.takes_chosen;
    return dropin_settings.is_limited || has_chosen_sites || mode == RBL_DROPIN_STOCHASTIC ? RBL_NEAREST : mode;
}

static inline rbl_status count_call(rbl_status status, dropin_path path, dropin_number number, dropin_outcome outcome) {
    dropin_tally *tally = dropin_settings.tally;
    if (!tally || status != RBL_OK)
        return status;
    if (outcome != RAN_OUTSIDE_ONLY && dropin_settings.mode != tally->mode)
        outcome = RAN_AS_PROGRAM_SET;
    if (!tally->was_called[number][path][outcome])
        tally->was_called[number][path][outcome] = true;
    if (tally->counts_calls)
        atomic_fetch_add_explicit(&tally->calls[number][path][outcome], 1, memory_order_relaxed);
    return status;
}

static __attribute__((noinline)) rbl_status run_with_options(rbl_handle h, dropin_path path, dropin_number number,
                                                             const dropin_arguments *arguments) {
    bool is_outside = dropin_settings.is_limited && !dropin_settings.selected[number];
    if (dropin_settings.records_sites)
        is_outside |= !dropin_record_call(number, arguments);
    dropin_experiment call = {h, number, arguments, current_mode(), 0, is_outside ? RAN_OUTSIDE_ONLY : RAN_AS_ASKED};
    /* A call that is left out draws its seed too, so that the others get the same ones whichever are left out. */
    if (call.mode == RBL_DROPIN_STOCHASTIC)
        call.seed = dropin_next_seed();
    const rbl_status status =
        is_outside ? rbl_private_routines[number].invoke(h, RBL_NEAREST, arguments) : dropin_run_experiment(&call);
    return count_call(status, path, number, call.outcome);
}

/* Most programs only set one of the four modes, so their calls skip run_with_options. */
static inline rbl_status run(rbl_handle h, dropin_path path, dropin_number number, const dropin_arguments *arguments) {
    const rbl_round mode = current_mode();
    if (dropin_settings.has_options || mode > RBL_DOWN)
        return run_with_options(h, path, number, arguments);
    return count_call(rbl_private_routines[number].invoke(h, mode, arguments), path, number, RAN_AS_ASKED);
}

rbl_status rbl_private_run_on(rbl_handle h, dropin_number number, const dropin_arguments *arguments) {
    dropin_start();
    return run(h, THROUGH_CUBLAS, number, arguments);
}

int dropin_position(dropin_number number, const char *name) {
    const size_t length = strcspn(name, " ");
    int position = 1;
    for (const char *at = rbl_private_routines[number].parameters + 1; *at; at = strchr(at, ' ') + 1, position++)
        if (strncmp(at, name, length) == 0 && at[length] == ' ')
            return position;
    return 0;
}

/* Only level 3 does enough with its arrays to pay for copying them. */
static bool is_large(dropin_number number, const dropin_arguments *a) {
    if (number < ROUTINE_sgemm)
        return false;
    const int steps = rbl_private_routines[number].row_major;
    const int64_t m = steps & SWAP_M_N ? a->m : a->n;
    const int64_t k = !(steps & FLIP_SIDE) ? a->k : a->side == RBL_SIDE_LEFT ? a->m : a->n;
    int64_t work;
    return __builtin_mul_overflow(m, a->n, &work) || __builtin_mul_overflow(work, k, &work) ||
           work >= dropin_settings.gpu_work;
}

/* Returns false if the call is left to the CPU, which gives the same bits. That is so if it is small, or if the GPU
   cannot start it. */
static bool ran_on_gpu(dropin_number number, const dropin_arguments *arguments) {
    if (!is_large(number, arguments) || this_thread.lacks_gpu)
        return false;
    rbl_handle h = rbl_private_thread_handle(RBL_CUDA);
    this_thread.lacks_gpu = !h;
    const rbl_status status = h ? run(h, THROUGH_BLAS_TO_GPU, number, arguments) : RBL_NO_DEVICE;
    if (status == RBL_DEVICE_ERROR)
        rbl_private_stop("%s", rbl_last_error(h));
    return status == RBL_OK;
}

static int invalid_position(rbl_handle h, rbl_status status, dropin_number number) {
    /* The message is "routine: argument ...". trmm's C is the caller's B. */
    const char *message = rbl_last_error(h), *colon = strchr(message, ':');
    int position = 0;
    if (status == RBL_INVALID_ARGUMENT && colon) {
        position = dropin_position(number, colon + 2);
        if (!position && strncmp(colon + 2, "ldc ", 4) == 0)
            position = dropin_position(number, "ldb");
    }
    if (!position)
        rbl_private_stop("%s", message);
    return position;
}

/* NumPy divides a negative stride as an unsigned number, and passes the huge quotient to copy as an increment. Other
   libraries step backward then, since their addresses wrap around. */
static void unwrap(void **x, int64_t *increment, int64_t n, int64_t size) {
    const int64_t bytes = (int64_t)((uint64_t)*increment * size);
    if (*x && *increment > 0 && bytes < 0) {
        *x = (char *)*x + (int64_t)((uint64_t)(n - 1) * bytes);
        *increment = bytes / size;
    }
}

static rbl_status copy_unwrapped(rbl_handle h, dropin_number number, dropin_arguments a) {
    const int64_t size = dropin_entry_size(rbl_private_routines[number].type);
    unwrap(&a.x, &a.incx, a.n, size);
    unwrap(&a.y, &a.incy, a.n, size);
    return run(h, THROUGH_BLAS, number, &a);
}

int rbl_private_run(dropin_number number, const dropin_arguments *arguments) {
    if (dropin_settings.gpu_work && ran_on_gpu(number, arguments))
        return 0;
    rbl_handle h = this_thread.handles[RBL_CPU];
    if (!h)
        h = dropin_required_handle(RBL_CPU);
    dropin_arguments balanced;
    const bool squares_x = number >= ROUTINE_ssyr && number <= ROUTINE_zhpr;
    void *copy = squares_x ? dropin_balance(h, rbl_private_routines[number].type, arguments, &balanced) : NULL;
    rbl_status status = run(h, THROUGH_BLAS, number, copy ? &balanced : arguments);
    if (copy)
        free(copy);
    if (status == RBL_INVALID_ARGUMENT && number >= ROUTINE_scopy && number <= ROUTINE_zcopy)
        status = copy_unwrapped(h, number, *arguments);
    return status == RBL_OK ? 0 : invalid_position(h, status, number);
}
