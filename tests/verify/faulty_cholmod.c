/* Stands in for CHOLMOD, and spoils what it returns. */
#include "verify/approximate/cholmod_layout.h"

#include <cholmod.h>
#include <dlfcn.h>
#include <stdlib.h>

#pragma GCC visibility push(default)

#define SAME_PLACE(ours, theirs, field) _Static_assert(offsetof(ours, field) == offsetof(theirs, field), #field)
SAME_PLACE(common_layout, cholmod_common, supernodal);
SAME_PLACE(common_layout, cholmod_common, quick_return_if_not_posdef);
SAME_PLACE(common_layout, cholmod_common, print);
SAME_PLACE(common_layout, cholmod_common, nmethods);
SAME_PLACE(factor_layout, cholmod_factor, nz);
SAME_PLACE(factor_layout, cholmod_factor, s);
_Static_assert(sizeof(common_layout) >= sizeof(cholmod_common) && sizeof(sparse_layout) == sizeof(cholmod_sparse) &&
                   sizeof(dense_layout) == sizeof(cholmod_dense) && INDICES_ARE_LONG == CHOLMOD_LONG,
               "CHOLMOD's layout");

double cholmod_noise;        /* every number of a factor or a solution moves by up to this much */
double cholmod_lift;         /* is added to the diagonal, so that a singular or indefinite matrix seems definite */
int cholmod_spoils_an_index; /* of each factor */

/* cholmod.h already declares each routine, so the stand-ins have other C names and take the real ones only as linker
   symbols. */
#define REAL(name) ((__typeof__(cholmod_l_##name) *)dlsym(dlopen(REAL_LIBRARY, RTLD_NOW), "cholmod_l_" #name))
#define FAULTY(type, name, ...)                                                                                        \
    type faulty_##name(__VA_ARGS__) __asm__("cholmod_l_" #name);                                                       \
    type faulty_##name(__VA_ARGS__)

static int64_t *spoiled, saved;

/* CHOLMOD itself would crash on a spoiled index. */
static void mend(void) {
    if (spoiled)
        *spoiled = saved;
    spoiled = NULL;
}

static void spoil(double *x, size_t count) {
    for (size_t k = 0; k < count; k++)
        x[k] += cholmod_noise * (2 * drand48() - 1);
}

static void spoil_index(const cholmod_factor *f) {
    int64_t *const lists[] = {f->Perm, f->s, f->super, f->pi, f->px};
    const size_t lengths[] = {f->n, f->ssize, f->nsuper + 1, f->nsuper + 1, f->nsuper + 1}, which = lrand48() % 5;
    spoiled = lists[which] + lrand48() % lengths[which];
    saved = *spoiled;
    *spoiled += lrand48() % 8 ? lrand48() % 5 - 2 : mrand48();
}

FAULTY(int, factorize_p, cholmod_sparse *a, double *addend, void *set, size_t size, cholmod_factor *f,
       cholmod_common *c) {
    mend();
    const int has_succeeded = REAL(factorize_p)(a, (double[]){addend[0] + cholmod_lift, 0}, set, size, f, c);
    spoil(f->x, f->is_super ? f->xsize : f->nzmax);
    if (cholmod_spoils_an_index && f->is_super)
        spoil_index(f);
    return has_succeeded;
}

FAULTY(cholmod_dense *, solve, int system, cholmod_factor *f, cholmod_dense *b, cholmod_common *c) {
    const int64_t wrong = spoiled ? *spoiled : 0;
    if (spoiled)
        *spoiled = saved;
    cholmod_dense *x = REAL(solve)(system, f, b, c);
    if (spoiled)
        *spoiled = wrong;
    spoil(x->x, x->nrow);
    return x;
}

FAULTY(int, free_factor, cholmod_factor **f, cholmod_common *c) {
    mend();
    return REAL(free_factor)(f, c);
}

FAULTY(cholmod_factor *, analyze_p, cholmod_sparse *a, void *order, void *set, size_t size, cholmod_common *c) {
    return REAL(analyze_p)(a, order, set, size, c);
}

FAULTY(cholmod_factor *, copy_factor, cholmod_factor *f, cholmod_common *c) {
    return REAL(copy_factor)(f, c);
}

FAULTY(int, change_factor, int xtype, int ll, int super, int packed, int monotonic, cholmod_factor *f,
       cholmod_common *c) {
    return REAL(change_factor)(xtype, ll, super, packed, monotonic, f, c);
}

FAULTY(int, free_dense, cholmod_dense **x, cholmod_common *c) {
    return REAL(free_dense)(x, c);
}

FAULTY(int, start, cholmod_common *c) {
    return REAL(start)(c);
}

FAULTY(int, finish, cholmod_common *c) {
    return REAL(finish)(c);
}
