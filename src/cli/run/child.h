/* The processes that roundblas run starts. */
#ifndef ROUNDBLAS_CLI_RUN_CHILD_H
#define ROUNDBLAS_CLI_RUN_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    int streams[3]; /* descriptors that replace standard input, output and error; 0 keeps ours */
    double limit;   /* the time limit in seconds, or 0 for none; it needs run_guard_children */
    pid_t helper;   /* another child of ours, which must survive if the program is killed */
} child_setup;

/* This takes the place of a wait status if the program passed its time limit, and was killed with all that it had
   started. */
enum { CHILD_HUNG = -1 };

/* Runs the program to its end, passing on the signals that are sent to us, and returns its wait status. */
int run_child(char **command, child_setup setup);

/* From now on, an interrupt kills every process that the program has started, and then ends this one. */
void run_guard_children(void);

/* Ends the guard. An interrupt that came while no child was running takes effect now. */
void run_end_guard(void);

/* Ends as the child did: returns its exit status, or dies of its signal. */
int run_finish(int wait_status);

#endif
