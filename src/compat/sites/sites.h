/* Finds the line of the user's program that a call comes from, and records it for roundblas run. */
#ifndef RBL_COMPAT_SITES_SITES_H
#define RBL_COMPAT_SITES_SITES_H

#include "compat/sites/table.h"

/* Loads what reading the stack needs. */
void dropin_prepare_stacks(void);

/* Enters this thread's call in the table. Returns false if its location is not to take the mode. */
bool dropin_record_call(dropin_number number, const dropin_arguments *arguments);

typedef struct {
    dropin_frame frames[MOST_DEPTH], entry, caller; /* as in table.h */
    int count;
    bool is_users; /* otherwise the frames are the nearest ones of an interpreter or an installed library */
} dropin_origin;

/* Reads up to `depth` frames of the user's code from this thread's stack. */
void dropin_find_origin(int depth, dropin_origin *origin);

/* Reads up to `depth` frames from Python's stack, and returns their number, which is 0 if this thread runs no
   Python. */
int dropin_python_frames(int depth, dropin_frame *frames);

/* The value of dropin_frame.file for a path, or 0 if the table is full. */
int dropin_file_number(const char *path, bool is_script);

/* Whether a file belongs to the system or to a package, and so holds no line of the user's. */
bool dropin_is_installed(const char *path);

#endif
