/* Makes, finds and destroys the twins of cuBLAS handles. */
#include "compat/cublas/twin.h"
#include "compat/loader/libraries.h"
#include "compat/loader/stub.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static twin *twins;

/* The link that holds the handle's twin, or the null one at the end. */
static twin **link_of(void *handle) {
    twin **link = &twins;
    while (*link && (*link)->cublas != handle)
        link = &(*link)->next;
    return link;
}

static twin *known_twin(void *handle) {
    pthread_mutex_lock(&list_lock);
    twin *t = *link_of(handle);
    pthread_mutex_unlock(&list_lock);
    return t;
}

static void *required(void *function, const char *name) {
    if (!function)
        rbl_private_stop("%s was called, but no loaded cuBLAS has it", name);
    return function;
}

void *real_function(void *handle, const char *name, const void *caller) {
    const dropin_stub *looked_up = rbl_private_looked_up;
    rbl_private_looked_up = NULL;
    const twin *t = known_twin(handle);
    if (t)
        return required(rbl_private_function_beside(t->library, name), name);
    if (looked_up && strcmp(looked_up->name, name) == 0)
        return looked_up->function;
    return required(rbl_private_own_function(name, caller), name);
}

static twin *make_twin(void *handle, const void *library) {
    twin *t = calloc(1, sizeof *t);
    if (!t)
        return NULL;
    rbl_status status = rbl_create(&t->ours, RBL_CUDA);
    if (status == RBL_OK)
        status = rbl_malloc(t->ours, (void **)&t->indices, TWIN_INDICES * sizeof *t->indices);
    if (cublas_status(t->ours, status) != CUBLAS_SUCCESS) {
        rbl_destroy(t->ours);
        free(t);
        return NULL;
    }
    t->cublas = handle;
    t->library = library;
    t->get_stream = required(rbl_private_function_beside(library, "cublasGetStream_v2"), "cublasGetStream_v2");
    t->get_pointer_mode =
        required(rbl_private_function_beside(library, "cublasGetPointerMode_v2"), "cublasGetPointerMode_v2");
    pthread_mutex_init(&t->lock, NULL);
    return t;
}

static void free_twin(twin *t) {
    rbl_set_stream(t->ours, NULL); /* the program may have destroyed its stream */
    rbl_free(t->ours, t->indices);
    rbl_destroy(t->ours);
    pthread_mutex_destroy(&t->lock);
    free(t);
}

/* The twin is made outside list_lock. Making it calls the dynamic loader, and a library's constructor may call us while
   it holds the loader's lock, so the two could deadlock. */
static twin *add_twin(void *handle, const void *library) {
    twin *made = make_twin(handle, library);
    pthread_mutex_lock(&list_lock);
    twin **link = link_of(handle), *t = *link ? *link : (*link = made);
    pthread_mutex_unlock(&list_lock);
    if (made && made != t)
        free_twin(made);
    return t;
}

/* A handle that was not made through our cublasCreate gets its twin at its first use. */
static twin *twin_of(void *handle) {
    twin *t = known_twin(handle);
    return t || !handle ? t : add_twin(handle, real_function(NULL, "cublasGetStream_v2", NULL));
}

twin *take_twin(void *handle) {
    twin *t = twin_of(handle);
    void *stream;
    int pointer_mode;
    if (!t || t->get_stream(handle, &stream) || t->get_pointer_mode(handle, &pointer_mode))
        return NULL;
    pthread_mutex_lock(&t->lock);
    t->scalars_on_gpu = pointer_mode == RBL_POINTER_MODE_DEVICE;
    rbl_set_stream(t->ours, stream);
    rbl_set_pointer_mode(t->ours, pointer_mode);
    return t;
}

int release_twin(twin *t, rbl_status status) {
    const int result = cublas_status(t->ours, status);
    pthread_mutex_unlock(&t->lock);
    return result;
}

int call_cublas(void *handle, dropin_number number, const dropin_arguments *arguments) {
    twin *t = take_twin(handle);
    return t ? release_twin(t, rbl_private_run_on(t->ours, number, arguments)) : CUBLAS_NOT_INITIALIZED;
}

RBL_API int cublasDestroy_v2(void *handle) {
    int (*destroy)(void *) = REAL(cublasDestroy_v2);
    pthread_mutex_lock(&list_lock);
    twin **link = link_of(handle), *t = *link;
    if (t)
        *link = t->next;
    pthread_mutex_unlock(&list_lock);
    if (t)
        free_twin(t);
    return destroy(handle);
}

/* The twin is made now, when the handle's device is current and no graph is being captured. */
static int create_in(int create(void **), void **handle) {
    const int status = create(handle);
    if (status != CUBLAS_SUCCESS || add_twin(*handle, (void *)create))
        return status;
    int (*destroy)(void *) =
        required(rbl_private_function_beside((void *)create, "cublasDestroy_v2"), "cublasDestroy_v2");
    destroy(*handle);
    *handle = NULL;
    return CUBLAS_NOT_INITIALIZED;
}

RBL_API int cublasCreate_v2(void **handle) {
    return create_in(real_function(NULL, __func__, __builtin_return_address(0)), handle);
}

/* The version of each cuBLAS symbol is the library's file name. So the version shows which release the caller was
   linked to, even after a tail call, where the return address does not. Handles of releases that are not listed below
   get their twins at first use. */
static int create_in_release(const char *file, void **handle, const void *caller) {
    void *library = dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
    void *create = library ? rbl_private_real_dlsym()(library, "cublasCreate_v2") : NULL;
    return create_in(create ? create : real_function(NULL, "cublasCreate_v2", caller), handle);
}

#define CREATE_IN_RELEASE(release)                                                                                     \
    RBL_API int rbl_private_create_##release(void **handle) {                                                          \
        return create_in_release("libcublas.so." #release, handle, __builtin_return_address(0));                       \
    }                                                                                                                  \
    __asm__(".symver rbl_private_create_" #release ", cublasCreate_v2@libcublas.so." #release);

CREATE_IN_RELEASE(11)
CREATE_IN_RELEASE(12)
CREATE_IN_RELEASE(13)
