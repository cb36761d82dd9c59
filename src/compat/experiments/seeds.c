/* Gives each thread a stream of seeds, one for each call. So that a run can be repeated, a stream is identified by what
   stays the same from run to run: the MPI rank, the chain of forks, and the OpenMP thread number. Threads that agree in
   all three are told apart by the order of their first calls. */
#include "compat/experiments/experiments.h"

#include <omp.h>
#include <pthread.h>
#include <stdlib.h>

static uint64_t process_name;

static _Thread_local struct { uint64_t stream, calls, forks; } this_thread;

static void count_fork(void) {
    this_thread.forks++;
}

static void become_child(void) {
    process_name = dropin_mix(dropin_mix(process_name, this_thread.stream), this_thread.forks);
    this_thread.calls = 0;
}

void dropin_prepare_seeds(void) {
    static const char *const ranks[] = {"PMIX_RANK", "PMI_RANK", "OMPI_COMM_WORLD_RANK", "SLURM_PROCID"};
    for (size_t i = 0; i < sizeof ranks / sizeof *ranks; i++) {
        const char *rank = getenv(ranks[i]);
        process_name = dropin_mix(process_name, rank ? strtoull(rank, NULL, 10) : 0);
    }
    pthread_atfork(count_fork, NULL, become_child);
}

static uint64_t new_stream(void) {
    static dropin_streams own; /* outside roundblas run */
    dropin_streams *streams = dropin_settings.tally ? &dropin_settings.tally->streams : &own;
    const uint64_t name = dropin_mix(process_name, omp_get_thread_num());
    bool is_new;
    const int index = dropin_find_slot(streams->slots, MOST_STREAM_NAMES, name, &is_new);
    const uint64_t arrival = is_new ? 0 : ++streams->later_arrivals[index < 0 ? MOST_STREAM_NAMES : index];
    if (!is_new)
        streams->depend_on_order = true;
    return dropin_mix(name, arrival);
}

uint64_t dropin_next_seed(void) {
    if (this_thread.calls == 0)
        this_thread.stream = new_stream();
    return dropin_mix(dropin_mix(dropin_settings.seed, this_thread.stream), this_thread.calls++);
}
