/* What the generator knows: modes, types, CUDA units and routines. */
#ifndef CODEGEN_TABLES_H
#define CODEGEN_TABLES_H

#include <stdbool.h>

typedef struct {
    const char *tag;        /* of the folder, the symbols and CUDA's intrinsics */
    const char *ptx_suffix; /* PTX names up and down after plus and minus infinity */
    const char *phrase;
    bool gives_bounds;
} mode_row;

typedef struct {
    const char *constant;
    const char *element; /* what the public prototypes point to */
    const char *real;
    const char *narrow; /* the same in binary32 */
} type_row;

enum { MODE_COUNT = 4, TYPE_COUNT = 4 };

enum {
    NO_MODE = 1,         /* only moves data, or has its own modes */
    OFFERS_ONCE = 2,     /* accepts RBL_ONCE */
    OFFERS_REAL_ONCE = 4 /* in s and d only */
};

/* `names` has a word for each of s, d, c and z, with "-" where the type has none.
   `body` is the untyped function, then any arguments that go before the routine's own.
   `parameters` has a word for each: a pointer is KIND:name (see parameters.c), and a bare name is an
   option such as transa or uplo, or else an int64_t. */
typedef struct {
    const char *names, *body, *parameters, *summary;
    int flags;
} routine_row;

/* The types are numbered s, d, c, z. */
static inline bool offers_once(const routine_row *routine, int type) {
    return routine->flags & (type < 2 ? OFFERS_ONCE | OFFERS_REAL_ONCE : OFFERS_ONCE);
}

typedef struct {
    const char *name;
    const char *folder; /* in src/, of the untyped bodies and their typed entry points */
    const char *summary;
    const routine_row *routines;
    const char *preamble; /* for the header, or null */
} group_row;

/* The lists end with a null entry. */
extern const mode_row modes[MODE_COUNT];
extern const type_row types[TYPE_COUNT];
extern const char *const cuda_bodies[];
extern const group_row groups[];
extern const routine_row level1_routines[], level2_routines[], level3_routines[], solve_routines[],
    entrywise_routines[], interval_routines[];
extern const char interval_preamble[];

#endif
