/* The state of libroundblas_dropin. All but the mode is fixed when it is loaded. */
#ifndef RBL_COMPAT_SETTINGS_H
#define RBL_COMPAT_SETTINGS_H

#include "compat/tally.h"

typedef struct {
    _Atomic rbl_round mode;
    bool is_limited, selected[ROUTINE_COUNT];
    bool records_sites, is_narrow;
    bool has_options;        /* any of is_limited, records_sites and is_narrow */
    rbl_float_format format; /* used if is_narrow */
    uint64_t seed;
    int64_t gpu_work;    /* the multiply-adds from which a level-3 call goes to the GPU; 0 for never */
    dropin_tally *tally; /* null outside roundblas run */
} dropin_state;

extern dropin_state dropin_settings;

void dropin_read_settings(void);

/* Sets the library up, unless that is done. Another library's constructor can call us before ours has run. */
void dropin_start(void);

/* Rescales a call of syr, spr, her or hpr (balance.c). Returns null if the call is to stay as it is. Otherwise it fills
   in `balanced`, and returns memory to free after the call. */
void *dropin_balance(rbl_handle h, rbl_type type, const dropin_arguments *given, dropin_arguments *balanced);

void dropin_open_tally(const char *path);

/* Returns the index of a key's slot in a hash table that processes share, or -1 if the table is too full. Exactly one
   caller is told that the key is new. */
int dropin_find_slot(dropin_slot *slots, int count, uint64_t key, bool *is_new);

/* Reports the loaded libraries' calls that bypass roundblas, if this process is under roundblas run. */
void dropin_look_for_escapes(void);

#endif
