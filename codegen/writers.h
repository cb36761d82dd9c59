/* The writers, one for each kind of generated file. */
#ifndef CODEGEN_WRITERS_H
#define CODEGEN_WRITERS_H

#include "tables.h"

/* kernels_XX/: the mode's arithmetic, and the units that compile every kernel with it. */
void write_variant(const char *root, const mode_row *mode);

/* The group's public prototypes, those of its untyped bodies, and the typed functions that pass each call on. */
void write_group(const char *root, const group_row *group);

/* The scalar twins of the entrywise routines, and their header. */
void write_scalars(const char *root);

/* src/manifest/typed/: the description of each routine, and the functions that call it from an array of arguments. */
void write_manifest(const char *root);

/* julia/src/typed/: a Julia function for each routine, with a method for each of its types. */
void write_julia(const char *root);

#endif
