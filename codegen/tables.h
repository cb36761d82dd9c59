/* What the generator knows: modes, CUDA units and routines. */
#ifndef CODEGEN_TABLES_H
#define CODEGEN_TABLES_H

#include <stdbool.h>

typedef struct {
    const char *tag;        /* of the folder, the symbols and CUDA's intrinsics */
    const char *ptx_suffix; /* PTX names up and down after plus and minus infinity */
    const char *phrase;
    bool gives_bounds;
} mode_row;

enum { MODE_COUNT = 4 };

enum {
    NO_MODE = 1,          /* only moves data, or has its own modes */
    SEEDED = 2,           /* takes a seed in place of the mode */
    OFFERS_ONCE = 4,      /* accepts RBL_ONCE */
    OFFERS_REAL_ONCE = 8, /* in s and d only */
    TAKES_SOLVER = 16,    /* takes an rbl_solver in place of the handle, and its n from there */
    HAS_SHORTCUT = 32     /* some calls skip the body: see src/blas/shortcuts.h */
};

/* A routine in all its types.

   `types` is their letters, such as "sdcz" or "dz", each of which goes before the name. Irregular names are written
   out instead: a word for each of s, d, c and z, with "-" where the type has none.

   `body` is the untyped function, then any arguments that go before the routine's own.

   `parameters` has a word for each that follows the handle and the mode:

       transa, uplo, n, lda       a bare name is an option, or else an int64_t
       in:alpha                   a pointer to one number, after its access: in, out or inout
       inout:C[m,n]               an array with its shape, followed by its leading dimension or increment if it has one
       in:A[m,k|k,m@transa]       the second shape applies if that option is not zero
       in:A[k+1,n], in:AP[packed] a length is a sum of sizes and numbers, or n (n + 1) / 2
       out:S[shorter]             or min(m, n)
       in:Alo,Ahi?[n,n]           several pointers alike, where "?" marks one that may be null
       out.real:result            a pointer to another type than the routine's; describe.c lists these targets
       in.list:A[m,n]             a list of pointers, one to each member of a batch */
typedef struct {
    const char *name, *types, *body, *parameters, *summary;
    int flags;
} routine_row;

/* How a group's entry points start and finish. Each calls PREFIX_begin and PREFIX_end, from `header`, around its
   body. */
typedef struct {
    const char *prefix, *header;
    const char *mode; /* the mode in which routines that take none compute */
} frame_row;

typedef struct {
    const char *name;
    const char *folder; /* in src/, of the untyped bodies and their typed entry points */
    const frame_row *frame;
    const char *summary;
    const routine_row *routines;
    const char *preamble; /* for the header, or null */
} group_row;

/* The lists end with a null entry. */
extern const mode_row modes[MODE_COUNT];
extern const char *const cuda_bodies[];
extern const group_row groups[];

/* libroundblas_mpi is optional, so the manifest and the bindings leave it out. A bare `comm` is an MPI_Comm there. */
extern const group_row mpi_group;

extern const routine_row level1_routines[], level2_routines[], level3_routines[], solve_routines[],
    entrywise_routines[], interval_routines[], functions_routines[], formats_routines[], stochastic_routines[],
    tensor_core_routines[], convolution_routines[], sparse_routines[], verify_routines[];
extern const char interval_preamble[], functions_preamble[], formats_preamble[], stochastic_preamble[],
    tensor_core_preamble[], convolution_preamble[], sparse_preamble[], verify_preamble[];

#endif
