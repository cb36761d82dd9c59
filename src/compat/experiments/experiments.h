/* Calls that need more than one of the four modes: they round once, at random, or in a narrower format. */
#ifndef RBL_COMPAT_EXPERIMENTS_H
#define RBL_COMPAT_EXPERIMENTS_H

#include "compat/settings.h"

#include <fenv.h>

typedef struct {
    rbl_handle h;
    dropin_number number;
    const dropin_arguments *arguments;
    rbl_round mode;         /* RBL_DROPIN_STOCHASTIC, or one of the four with or without RBL_ONCE */
    uint64_t seed;          /* the call's own */
    dropin_outcome outcome; /* becomes RAN_PERTURBED or RAN_WITHOUT_ONCE where that applies */
} dropin_experiment;

/* Runs any call in its mode, and in the format of --type if there is one. */
rbl_status dropin_run_experiment(dropin_experiment *call);

/* These run a call in its own type. With stochastic rounding, a batch of gemv must first be split into its members. */
rbl_status dropin_run_in_mode(dropin_experiment *call);
rbl_status dropin_run_stochastic(dropin_experiment *call);

/* These take a call that dropin_describe has accepted. */
rbl_status dropin_perturb(const dropin_experiment *call, const dropin_shape *shape);
rbl_status dropin_run_narrow(dropin_experiment *call, const dropin_shape *shape);

/* The seed of this thread's next call. */
uint64_t dropin_next_seed(void);
void dropin_prepare_seeds(void);

/* Fills in the shapes of a call's operands. Returns false if the routine has no describer, or if the library will
   refuse the call or has nothing to do, in which case its arrays must not be read. */
bool dropin_describe(dropin_number number, const dropin_arguments *arguments, dropin_shape *shape);

/* A copy holds an operand's entries without gaps. This counts its real numbers, of which a complex entry has two. */
int64_t dropin_count_reals(const dropin_operand *operand);

static inline void *dropin_pointer_to(const dropin_arguments *arguments, const dropin_operand *operand) {
    return *(void *const *)((const char *)arguments + operand->pointer);
}

/* The handle in whose memory an operand's copies lie: the call's for an array, and the CPU's for a scalar. */
rbl_handle dropin_owner_of(const dropin_experiment *call, const dropin_operand *operand);

/* Both allocate a copy, which must be freed even if they fail. dropin_new_copy does not fill it. */
rbl_status dropin_new_copy(const dropin_experiment *call, const dropin_operand *operand, void **copy);
rbl_status dropin_copy_in(const dropin_experiment *call, const dropin_operand *operand, void **copy);
void dropin_free_copy(const dropin_experiment *call, const dropin_operand *operand, void *copy);

rbl_status dropin_copy_out(const dropin_experiment *call, const dropin_operand *operand, const void *copy);

/* Makes the arguments name the copy in place of the operand. */
void dropin_use_copy(dropin_arguments *arguments, const dropin_operand *operand, void *copy);

/* Work on copies has its scalars on the host, and must not meet the caller's traps or rounding mode. dropin_enter_host
   saves the caller's state and sets that up, and dropin_leave_host restores it. */
typedef struct {
    rbl_pointer_mode pointer_mode;
    fenv_t environment;
} dropin_callers_state;

void dropin_enter_host(rbl_handle h, dropin_callers_state *saved);
void dropin_leave_host(rbl_handle h, const dropin_callers_state *saved);

#endif
