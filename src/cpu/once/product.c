/* The CPU's part in once-rounded products. It sums tiles in floating point, or multiplies residues: in bytes where it
   has int8 units, and otherwise in doubles. Most loops are written for the compiler to vectorise. */
#include "arith/exact/product/kernels.h"

#include "cpu/once/double_residues.h"
#include "cpu/once/survey.h"
#include "cpu/once/tile_sums.h"
#include "runtime/variant.h"

#ifdef RBL_ISA_avx512
#include "cpu/once/byte_residues.h"
#endif

/* A thread is worth waking for this many terms, and finishing an entry takes as long as ENTRY_WORK terms. */
enum { WORK_FOR_A_THREAD = 1 << 16, ENTRY_WORK = 16 };

static int threads_for(const rbl_call *call, double work) {
    return rbl_threads_for(call, (int64_t)fmin(work, 0x1p60), WORK_FOR_A_THREAD);
}

static void share_out(rbl_call *call, double work, rbl_task *task, const void *job) {
    if (call->status == RBL_OK)
        rbl_parallel(call, threads_for(call, work), task, job);
}

static void sum_entries(rbl_call *call, const rbl_residue_job *job) {
    const rbl_product *product = &job->product;
    const int64_t entries = rbl_length(job->members) * product->lines[RBL_LEFT] * product->lines[RBL_RIGHT];
    const double work = (double)entries * (double)(product->terms + ENTRY_WORK);
    if (entries == 0)
        return;
    const sum_task task = plan_sum_tiles(call, job, threads_for(call, work));
    share_out(call, work, sum_share, &task);
}

static const rbl_survey *survey(rbl_call *call, const rbl_residue_job *job) {
    const rbl_product *product = &job->product;
    memset(job->survey, 0, sizeof *job->survey);
    share_out(call, (double)((product->lines[RBL_LEFT] + product->lines[RBL_RIGHT]) * product->terms), survey_share,
              job);
    return job->survey;
}

static double reducing_work(const rbl_residue_tile *tile) {
    return (double)((tile->padded_lines[RBL_LEFT] + tile->padded_lines[RBL_RIGHT]) * tile->padded_terms * 4);
}

static double finishing_work(const rbl_residue_tile *tile) {
    return (double)(ENTRY_WORK * tile->padded_lines[RBL_LEFT] * tile->padded_lines[RBL_RIGHT]);
}

/* The nanoseconds of one operation on one lane, for a core that starts two vector operations in each cycle. */
#define OPERATION (0.15 / VECTOR_REALS)

/* Where fma is a library call, it costs more than all else, and a ball needs the fewest: one for each term. */
#ifdef FP_FAST_FMA
#define PLAIN_STAGE RBL_DEEP
#define TERM_COSTS .shallow_term = 4.2 * OPERATION, .tiled_term = 15 * OPERATION
#define DGEMM_TERM (1.1 * OPERATION)
#else
#define PLAIN_STAGE RBL_BALLS
#define TERM_COSTS .tiled_term = 6
#define DGEMM_TERM 1.6
#endif

/* Zen has two adders beside its two multipliers, and half the operations of an anchored sum are additions. */
static void adjust_costs(rbl_costs *costs) {
#if defined(__x86_64__) && defined(FP_FAST_FMA)
    if (__builtin_cpu_is("amd")) {
        costs->shallow_term *= 0.6;
        costs->tiled_term *= 0.6;
    }
#else
    (void)costs;
#endif
}

#define COMMON_FIELDS                                                                                                  \
    .line_granule = RESIDUE_LINES, .term_granule = BLOCK_TERMS, .plain_stage = PLAIN_STAGE, .sample_halvings = 3,      \
    .adjust_costs = adjust_costs, .sum_entries = sum_entries, .survey = survey

#define COMMON_COSTS                                                                                                   \
    .survey = 12e3, .tile = 5e3, .surveyed_term = 1, .summed_entry = 35, .scattered_term = 4, .masked_term = 20,       \
    .mask_word = 1, .tiled_entry = 200 * OPERATION, TERM_COSTS, .rebuilt_entry = 300 * OPERATION

static void multiply_doubles(rbl_call *call, const rbl_residue_job *job) {
    share_out(call, reducing_work(&job->tile), reduce_doubles_share, job);
    multiply_planes(call, &job->tile, job->moduli.count);
}

static void finish_doubles(rbl_call *call, const rbl_residue_job *job) {
    share_out(call, finishing_work(&job->tile), finish_doubles_share, job);
}

const rbl_residue_kernels RBL_UNTYPED_KERNEL(once_product) = {
    COMMON_FIELDS,
    .group_size = 1,
    .residue_bytes = sizeof(double),
    .most_lines = 1024,
    .most_terms = 256,
    .costs = {COMMON_COSTS, .residue = 1, .multiply_add = DGEMM_TERM, .rebuilt_residue = 1.5},
    .largest_modulus = largest_double_modulus,
    .reserve = multiply_planes,
    .multiply = multiply_doubles,
    .finish = finish_doubles,
};

#ifdef RBL_ISA_avx512

static uint32_t largest_byte_modulus(int64_t real_terms) {
    (void)real_terms;
    return 256;
}

static void reserve_nothing(rbl_call *call, const rbl_residue_tile *tile, int moduli) {
    (void)call, (void)tile, (void)moduli;
}

static void multiply_byte_residues(rbl_call *call, const rbl_residue_job *job) {
    const rbl_residue_tile *tile = &job->tile;
    byte_job bytes;
    make_reducers(job, &bytes);
    share_out(call, reducing_work(tile), reduce_bytes_share, &bytes);
    call->backend->multiply_bytes(call, &(rbl_byte_product){.planes = job->moduli.count,
                                                            .rows = tile->padded_lines[RBL_LEFT],
                                                            .cols = tile->padded_lines[RBL_RIGHT],
                                                            .terms = tile->padded_terms,
                                                            .left = tile->residues[RBL_LEFT],
                                                            .right = tile->residues[RBL_RIGHT],
                                                            .take = take_byte_sums,
                                                            .context = &bytes});
}

static void finish_bytes(rbl_call *call, const rbl_residue_job *job) {
    share_out(call, finishing_work(&job->tile), finish_bytes_share, job);
}

#define BYTE_KERNELS(multiply_add_cost, tile_terms)                                                                    \
    {                                                                                                                  \
        COMMON_FIELDS,                                                                                                 \
            .group_size = BYTE_GROUP, .residue_bytes = 1, .most_lines = 2048, .most_terms = (tile_terms),              \
            .tiles_in_scratch = true,                                                                                  \
            .costs = {COMMON_COSTS, .residue = 0.12, .multiply_add = (multiply_add_cost), .rebuilt_residue = 0.3},     \
            .largest_modulus = largest_byte_modulus, .reserve = reserve_nothing, .multiply = multiply_byte_residues,   \
            .finish = finish_bytes,                                                                                    \
    }

const rbl_residue_kernels rbl_once_product_vnni = BYTE_KERNELS(OPERATION / 7.5, 1024);
const rbl_residue_kernels rbl_once_product_amx = BYTE_KERNELS(OPERATION / 35, 2048);

#endif
