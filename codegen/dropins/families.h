/* The routines that the drop-ins offer, and the declarations that the generator's writers share. */
#ifndef CODEGEN_DROPINS_FAMILIES_H
#define CODEGEN_DROPINS_FAMILIES_H

#include "describe.h"

typedef struct {
    int count;
    manifest_parameter at[MANIFEST_MOST_PARAMETERS];
} parameter_list;

/* One routine of one type. */
typedef struct {
    const char *name, *untyped_name;
    const char *family;    /* its name in ROUNDBLAS_ONLY */
    const char *row_major; /* the steps of routines.h that make a row-major call; null in level 1 */
    const char *cublas;    /* the suffix of its name in cuBLAS, such as "_v2"; null if cuBLAS lacks it */
    bool in_blas, has_mode;
    rbl_type type;
    parameter_list parameters;        /* of the library's routine */
    parameter_list classic;           /* of the Fortran BLAS's, which returns a result and whose trmm has no C */
    const manifest_parameter *result; /* or null */
} routine;

/* The list ends with a null name. */
const routine *list_routines(void);

/* Whether the parameter is an array that legacy cuBLAS keeps on the GPU. The five numbers of a modified rotation are on
   the host. */
bool is_array(const manifest_parameter *p);
bool is_complex(const routine *r, const manifest_parameter *p);
bool is_binary32(const routine *r, const manifest_parameter *p);

/* Whether the library's routine has a parameter of this name. */
bool takes(const routine *r, const char *name);

/* Returns the name of the routine's dropin_routine.describe function, which serves all types, or "NULL" if it has
   none. */
const char *describer_of(const routine *r);
void write_describer(FILE *file, const routine *r);

void write_table(const char *root);
void write_entries(const char *root);
void write_module(const char *root);

#endif
