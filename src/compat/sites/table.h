/* The part of the tally that says where calls come from. It lasts through all runs of a comparison, and holds no
   address that the loader could move: a frame is a file and a position in it. */
#ifndef RBL_COMPAT_SITES_TABLE_H
#define RBL_COMPAT_SITES_TABLE_H

#include "compat/routines.h"

#include <stdatomic.h>

enum { MOST_DEPTH = 8, MOST_FILES = 1024, MOST_LOCATIONS = 8192, MOST_USES = 32768, PATH_SIZE = 4096 };

typedef struct {
    bool is_script;
    char path[PATH_SIZE];
} dropin_file;

typedef struct {
    int file;          /* its index plus 1, or 0 for no frame */
    uint64_t position; /* a script's line, or else a return address as the file's own symbols count it */
} dropin_frame;

/* A place in the user's code that leads to calls. roundblas run joins those of one source line into a site. */
typedef struct {
    dropin_frame frames[MOST_DEPTH]; /* the innermost first */
    uint64_t size_class;             /* tells apart the calls of an interpreter whose lines we cannot see */
    _Atomic bool is_chosen;
} dropin_location;

/* The calls of one routine from one location, by one path through LAPACK. */
typedef struct {
    int location;
    dropin_number routine;
    dropin_frame entry, caller; /* the outermost and the innermost frame in LAPACK, if the calls come through it */
    _Atomic uint64_t count;
    _Atomic uint64_t greatest[SIZE_COUNT], least_inverted[SIZE_COUNT]; /* bitwise not, so that both grow from 0 */
} dropin_use;

/* Each entry of a table has a slot in a hash table of the same length. */
typedef struct {
    _Atomic uint64_t key;    /* 0 while it is free */
    _Atomic bool is_written; /* set once the entry is filled in */
} dropin_slot;

typedef struct {
    int depth;         /* the frames that make a location; 0 if none are recorded */
    bool takes_chosen; /* only the chosen locations take the mode */
    _Atomic bool is_full;
    dropin_slot file_slots[MOST_FILES], location_slots[MOST_LOCATIONS], use_slots[MOST_USES];
    dropin_location locations[MOST_LOCATIONS];
    dropin_use uses[MOST_USES];
    dropin_file files[MOST_FILES];
} dropin_site_table;

/* Adds a value to a hash, with the finaliser of SplitMix64. */
static inline uint64_t dropin_mix(uint64_t hash, uint64_t value) {
    hash += (value + 1) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
    return hash ^ hash >> 31;
}

#endif
