#include "runtime/threads.h"

#include <ctype.h>
#include <omp.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

/* The sizes of the latest and the largest team that this thread has led. */
static _Thread_local int latest_team = 1, largest_team = 1;

static void stop_pool(void) {
    omp_pause_resource_all(omp_pause_soft);
    latest_team = largest_team = 1;
}

/* A forked child would wait forever for the pool's threads, which it does not inherit. */
static void register_fork_handler(void) {
    pthread_atfork(stop_pool, NULL, NULL);
}

static void stop_pool_before_forks(void) {
    static pthread_once_t registered = PTHREAD_ONCE_INIT;
    pthread_once(&registered, register_fork_handler);
}

int rbl_default_threads(void) {
    return omp_get_max_threads();
}

/* The bytes that OMP_STACKSIZE asks for, or 0. OpenMP has no function that returns this. */
static size_t stack_bytes(void) {
    char *unit = getenv("OMP_STACKSIZE");
    const size_t size = unit ? strtoull(unit, &unit, 10) : 0;
    while (size && isspace(*unit))
        unit++;
    const int letter = size ? toupper(*unit) : 0;
    return size << (letter == 'B' ? 0 : letter == 'M' ? 20 : letter == 'G' ? 30 : 10);
}

static void *pass_gate(void *gate) {
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

/* How many more threads, up to `wanted`, can be alive at one time. */
static int count_startable(int wanted) {
    pthread_t started[RBL_MOST_THREADS];
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (stack_bytes())
        pthread_attr_setstacksize(&attributes, stack_bytes());
    int count = 0;
    pthread_mutex_lock(&gate);
    while (count < wanted && pthread_create(&started[count], &attributes, pass_gate, &gate) == 0)
        count++;
    pthread_mutex_unlock(&gate);
    for (int i = 0; i < count; i++)
        pthread_join(started[i], NULL);
    pthread_attr_destroy(&attributes);
    return count;
}

bool rbl_memory_is_limited(void) {
    struct rlimit space, data;
    return getrlimit(RLIMIT_AS, &space) != 0 || getrlimit(RLIMIT_DATA, &data) != 0 || space.rlim_cur != RLIM_INFINITY ||
           data.rlim_cur != RLIM_INFINITY;
}

/* OpenMP ends the process if it cannot start a thread. So before a team grows, a trial counts how many threads can be
   started. The trial starts one extra, to leave room for OpenMP's own memory. Under a memory limit the trial is also
   repeated when a team grows back, since the stacks that it freed may have been put to other use. */
static int affordable_team(int wanted) {
    if (wanted > largest_team || (wanted > latest_team && rbl_memory_is_limited()))
        wanted = latest_team + (int)rbl_max(count_startable(wanted - latest_team + 1) - 1, 0);
    largest_team = (int)rbl_max(largest_team, wanted);
    return latest_team = wanted;
}

void rbl_parallel(const rbl_call *call, int threads, rbl_task *task, const void *job) {
    threads = threads > 1 ? affordable_team(threads) : 1;
    if (threads == 1) {
        task(job, (rbl_worker){0, 1});
        return;
    }
    stop_pool_before_forks();
    /* New threads inherit this thread's floating-point state, and the caller's own OpenMP code shares the pool. So the
       threads are started in the caller's state. */
    rbl_leave_mode(call->callers_environment);
#pragma omp parallel num_threads(threads)
    {
        const rbl_environment saved = rbl_enter_mode(call->mode);
        task(job, (rbl_worker){omp_get_thread_num(), omp_get_num_threads()});
        rbl_leave_mode(saved);
    }
    rbl_enter_mode(call->mode);
}

void rbl_barrier(rbl_worker worker) {
    if (worker.count > 1) {
#pragma omp barrier
    }
}
