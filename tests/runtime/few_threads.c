/* A call goes on with fewer threads when there is no memory for their stacks. */
#include "support/handles.h"

#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { N = 600, SPARE_BYTES = 60 << 20 };

Test(threads, too_many_for_the_memory) {
    static double A[N * N], C[N * N];
    const double one = 1, zero = 0;
    for (int i = 0; i < N * N; i++)
        A[i] = 1;
    rbl_handle h = make_handle(RBL_CPU);
    char pages[32];
    FILE *usage = fopen("/proc/self/statm", "r");
    cr_assert(usage && fgets(pages, sizeof pages, usage) && !fclose(usage));
    const rlim_t limit = strtol(pages, NULL, 10) * getpagesize() + SPARE_BYTES;
    cr_assert(!setrlimit(RLIMIT_AS, &(struct rlimit){limit, RLIM_INFINITY}));
    for (int round = 0; round < 4; round++) { /* the team shrinks and grows again */
        ASSERT_OK(h, rbl_set_threads(h, round % 2 ? 2 : 32));
        C[N * N - 1] = 0;
        ASSERT_OK(h, rbl_dgemm(h, RBL_UP, RBL_OP_N, RBL_OP_N, N, N, N, &one, A, N, A, N, &zero, C, N));
        cr_assert_eq(C[N * N - 1], N);
    }
    rbl_destroy(h);
}
