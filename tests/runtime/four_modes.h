/* Four handles, each with its own default mode, used at once from four threads. */
#ifndef TESTS_RUNTIME_FOUR_MODES_H
#define TESTS_RUNTIME_FOUR_MODES_H

#include "probe.h"

#include <pthread.h>

typedef struct {
    rbl_handle h;
    probe *host, *own;
    pthread_barrier_t *start;
    rbl_round mode;
    int right;
} runner;

enum { ROUNDS = 20 };

static void *run_rounds(void *argument) {
    runner *r = argument;
    pthread_barrier_wait(r->start);
    for (int round = 0; round < ROUNDS; round++) {
        const bool ran = rbl_set_vector(r->h, ENTRIES, sizeof(double), r->host->b, 1, r->own->c, 1) == RBL_OK &&
                         multiply_probe(r->h, RBL_HANDLE_MODE, r->own) == RBL_OK &&
                         rbl_get_vector(r->h, ENTRIES, sizeof(double), r->own->c, 1, r->host->c, 1) == RBL_OK;
        r->right += ran && shows_mode(r->host, r->mode);
    }
    return NULL;
}

/* Runs the four threads, checks their results, and destroys the handles. */
static void check_four_modes(const rbl_handle handles[4]) {
    runner runners[4];
    pthread_t threads[4];
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, 4);
    for (int i = 0; i < 4; i++) {
        probe *host = make_probe();
        runners[i] = (runner){handles[i], host, upload(handles[i], host, sizeof *host), &start, i, 0};
        ASSERT_OK(handles[i], rbl_set_rounding(handles[i], i));
        cr_assert_eq(pthread_create(&threads[i], NULL, run_rounds, &runners[i]), 0);
    }
    for (int i = 0; i < 4; i++) {
        pthread_join(threads[i], NULL);
        cr_expect_eq(runners[i].right, ROUNDS, "mode %d: %s", i, rbl_last_error(handles[i]));
        free(runners[i].host);
        rbl_free(handles[i], runners[i].own);
        rbl_destroy(handles[i]);
    }
    pthread_barrier_destroy(&start);
}

#endif
