/* Reads a row of the tables into its description in the manifest. Every writer works from that. */
#ifndef CODEGEN_DESCRIBE_H
#define CODEGEN_DESCRIBE_H

#include "manifest/manifest.h"
#include "output.h"
#include "tables.h"

/* Leaves each entry's `call` null. If the row does not follow the syntax in tables.h, the generator exits with an
   error. */
manifest_routine describe(const group_row *group, const routine_row *row);

/* The name of an option's enum without its "rbl_", such as "op" for transa, or null if the name is no option's. */
const char *option_kind(const char *name);

/* The name of a target in a row, such as "real". */
extern const char *const target_names[];

/* Such as "RBL_TYPE_D". */
const char *type_constant(rbl_type type);

#endif
