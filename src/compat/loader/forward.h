/* The routers of libroundblas_forward's stubs. */
#ifndef RBL_COMPAT_LOADER_FORWARD_H
#define RBL_COMPAT_LOADER_FORWARD_H

#include "compat/loader/stub.h"
#include "compat/routines.h"

dropin_router dropin_route_lapack, dropin_route_extension, dropin_route_product, dropin_route_between_ranks;

static inline _Noreturn void dropin_stop_for_lack_of(const char *name) {
    rbl_private_stop("%s was called, but no loaded library has it", name);
}

#endif
