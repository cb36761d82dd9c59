/* Turns the interposer's GPU handles into CPU ones. */
#define _GNU_SOURCE /* RTLD_NEXT */
#include <dlfcn.h>
#include <roundblas.h>

rbl_status rbl_create(rbl_handle *h, rbl_backend backend) {
    (void)backend;
    return ((__typeof__(&rbl_create))dlsym(RTLD_NEXT, __func__))(h, RBL_CPU);
}
