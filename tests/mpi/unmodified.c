/* mpi_unmodified up|down [WAY]: an ordinary ScaLAPACK program for `roundblas run`. It counts the entries of its
   products that are not bounds in the given direction. */
#include "harness.h"

#include <dlfcn.h>
#include <fenv.h>
#include <stdio.h>

typedef void pblas_gemm(const char *, const char *, const int *, const int *, const int *, const void *, const void *,
                        const int *, const int *, const int *, const void *, const int *, const int *, const int *,
                        const void *, void *, const int *, const int *, const int *);
pblas_gemm psgemm_, pdgemm_, pcgemm_, pzgemm_;
void pdgemv_(const char *, const int *, const int *, const void *, const void *, const int *, const int *, const int *,
             const void *, const int *, const int *, const int *, const int *, const void *, void *, const int *,
             const int *, const int *, const int *);

#define AT(x) &(x).first[0], &(x).first[1]

static void multiply(const product *p, const char *way, void *c) {
    const void *a = scattered(&p->a, p->a.whole), *b = scattered(&p->b, p->b.whole);
    const int *d = p->a.descriptor, one = 1;
    const int long_form[] = {2, d[1], d[2], d[3], d[4], d[5], d[4], d[5], d[6], d[7], d[8]};
    pblas_gemm *gemm = (pblas_gemm *[]){psgemm_, pdgemm_, pcgemm_, pzgemm_}[p->type];
    if (strcmp(way, "dlsym") == 0 && p->type == RBL_TYPE_D)
        gemm = (pblas_gemm *)dlsym(dlopen(SCALAPACK, RTLD_NOW), "pdgemm_");
    if (strcmp(way, "pdgemv") == 0 && p->type == RBL_TYPE_D && !p->transa && !p->transb)
        pdgemv_("N", &p->m, &p->k, p->alpha, a, AT(p->a), d, b, AT(p->b), p->b.descriptor, &one, p->beta, c, AT(p->c),
                p->c.descriptor, &one);
    else
        gemm(&"NTC"[p->transa], &"ntc"[p->transb], &p -> m, &p -> n, &p -> k, p -> alpha, a, AT(p->a),
             strcmp(way, "uneven-first-block") == 0 ? long_form : d, b, AT(p->b), p -> b.descriptor, p->beta, c,
             AT(p->c), p->c.descriptor);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    OK(rbl_create(&cpu, RBL_CPU));
    const rbl_round mode = strcmp(argv[1], "up") == 0 ? RBL_UP : RBL_DOWN;
    const char *way = argc > 2 ? argv[2] : "";
    const grid g = open_grid(2, "Row");
    long long false_bounds = 0, not_once = 0;
    unsigned digest = 0;
    for (int trial = 0; trial < 2 * 3 * 3; trial++) {
        const rbl_type type = trial % 2 ? RBL_TYPE_D : trial / 2 % 4;
        const product p = draw_product(&g, type, trial % 3, trial / 3 % 3, 600, EXACT_PARTS, trial < 9 ? 1 : -1);
        void *c = scattered(&p.c, p.c.whole);
        if (strcmp(way, "fenv") == 0)
            fesetround(mode == RBL_UP ? FE_UPWARD : FE_DOWNWARD);
        multiply(&p, way, c);
        fesetround(FE_TONEAREST);
        const unsigned char *result = gathered(&p.c, c);
        if (rank == 0) {
            const rbl_verdict verdict = judge_product(&p, mode, p.a.whole, p.b.whole, p.c.whole, result);
            false_bounds += verdict.not_bounds + verdict.beyond_limit;
            not_once += verdict.numbers - verdict.correctly_rounded;
            for (size_t i = 0; i < bytes_of(&p.c); i++)
                digest = digest * 31 + result[i];
        }
        end_trial();
    }
    if (rank == 0)
        printf("%lld false bounds, %lld not rounded once, digest %x\n", false_bounds, not_once, digest);
    MPI_Finalize();
    return rbl_destroy(cpu);
}
