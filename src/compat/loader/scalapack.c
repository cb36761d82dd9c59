/* Chooses where the calls of ScaLAPACK's parallel BLAS go. p?gemm goes to ours if the program uses the ScaLAPACK that
   we were built with. Every other routine runs unchanged and counts as an escape, since its sums between ranks round to
   nearest. */
#include "compat/loader/forward.h"
#include "compat/loader/libraries.h"
#include "compat/routines.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *own_function(dropin_stub *stub, const void *caller) {
    void *own = stub->function;
    if (own)
        return own;
    own = rbl_private_own_function(stub->name, caller);
    if (!own)
        dropin_stop_for_lack_of(stub->name);
    stub->function = own;
    return own;
}

static void note_escape(const dropin_stub *stub, const char *remark) {
    char text[48];
    snprintf(text, sizeof text, "%.*s%s", (int)strcspn(stub->name, "_"), stub->name, remark);
    rbl_private_count_escape(ESCAPE_BETWEEN_RANKS, text);
}

void *dropin_route_between_ranks(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)arguments;
    note_escape(stub, "");
    return own_function(stub, caller);
}

/* Another ScaLAPACK has grids of its own, and may have another MPI or wider integers. OUR_SCALAPACK is the path of ours
   without its version, or empty in a build without MPI. */
static bool is_in_our_scalapack(const void *function) {
    char path[PATH_MAX];
    return *OUR_SCALAPACK && realpath(rbl_private_library_at(function).path, path) &&
           strstr(path, OUR_SCALAPACK) == path;
}

static void *our_function(const char *name) {
    const dropin_library self = rbl_private_library_at((void *)our_function);
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%.*slibroundblas_scalapack.so", (int)(self.name - self.path), self.path);
    void *library = dlopen(text, RTLD_NOW);
    if (!library) /* other ranks may have loaded it, and would wait for this one */
        rbl_private_stop("%s", dlerror());
    snprintf(text, sizeof text, "rbl_private_%s", name);
    return rbl_private_real_dlsym()(library, text);
}

static void *_Atomic *our_product_for(const dropin_stub *stub) {
    static const char letters[] = "sdcz";
    static void *_Atomic products[sizeof letters];
    return &products[strchr(letters, stub->name[1]) - letters];
}

/* Calls from inside ScaLAPACK keep its own p?gemm. Those routines give no bounds anyway, and may depend on its
   details. */
static void *route_by_caller(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)arguments;
    void *own = stub->function;
    if (rbl_private_library_at(caller).start != rbl_private_library_at(own).start)
        return *our_product_for(stub);
    note_escape(stub, " for its own routines");
    return own;
}

void *dropin_route_product(dropin_stub *stub, void *const *arguments, const void *caller) {
    const bool is_served = is_in_our_scalapack(own_function(stub, caller));
    if (is_served)
        *our_product_for(stub) = our_function(stub->name);
    stub->route = is_served ? route_by_caller : dropin_route_between_ranks;
    return stub->route(stub, arguments, caller);
}
