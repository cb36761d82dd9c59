// The GPU's part in once-rounded products: residues of one byte, multiplied on the int8 tensor cores.
#include "cuda/backend.h"
#include "cuda/bytes/multiply.cuh"
#include "cuda/once/modular.cuh"
#include "cuda/once/rebuild.cuh"
#include "cuda/once/residues.cuh"
#include "cuda/once/rough.cuh"
#include "cuda/once/survey.cuh"

namespace {

constexpr int SUM_BLOCKS_PER_MULTIPROCESSOR = 16, RESIDUE_BLOCKS_PER_MULTIPROCESSOR = 60, CLEARING_THREADS = 1024;

unsigned blocks_for(int64_t count, int64_t size) {
    return (unsigned)rbl_pieces(count, size);
}

// Launches the term-by-term sums, of the tile's undecided entries if `is_listed` and otherwise of all entries. The list
// is mostly short, so it gets no more threads than can be resident at once. A whole product may take twice as many. Its
// blocks run so long that they must be spread evenly, so they do not start early.
void launch_sums(rbl_call *call, const rbl_residue_job *job, bool is_listed, int64_t most_entries) {
    const int multiprocessors = call->handle->gpu.multiprocessors;
    const int enough_threads = (is_listed ? 1 : 2) * SUM_RESIDENT_BLOCKS * multiprocessors * SUM_THREADS;
    const int most_blocks = (is_listed ? SUM_RESIDENT_BLOCKS : SUM_BLOCKS_PER_MULTIPROCESSOR) * multiprocessors;
    launch_shape shape = {(unsigned)rbl_min(most_entries, most_blocks), SUM_THREADS};
    shape.starts_early = is_listed;
    const bool is_complex = rbl_is_complex(call->type);
    if (is_complex && job->may_lift)
        launch_dependent<sum_entries<2, true>>(call, shape, *job, is_listed, enough_threads);
    else if (is_complex)
        launch_dependent<sum_entries<2, false>>(call, shape, *job, is_listed, enough_threads);
    else if (job->may_lift)
        launch_dependent<sum_entries<1, true>>(call, shape, *job, is_listed, enough_threads);
    else
        launch_dependent<sum_entries<1, false>>(call, shape, *job, is_listed, enough_threads);
}

void sum_all(rbl_call *call, const rbl_residue_job *job) {
    launch_sums(call, job, false,
                rbl_length(job->members) * job->product.lines[RBL_LEFT] * job->product.lines[RBL_RIGHT]);
}

// Enough slices to fill the card. Long lines get a slice for each lane that merges them, which gives a better estimate
// of their common width.
int count_slices(const rbl_product *product) {
    constexpr int ENOUGH_PARTS = 1 << 14, MOST_SLICES = 256, LEAST_WORDS = 4;
    const int64_t words = rbl_mask_words(product), lines = product->lines[RBL_LEFT] + product->lines[RBL_RIGHT];
    return (int)rbl_max(rbl_min(rbl_pieces(ENOUGH_PARTS, lines), rbl_min(words, MOST_SLICES)),
                        rbl_min(words / LEAST_WORDS, MERGING_LANES));
}

const rbl_survey *survey(rbl_call *call, const rbl_residue_job *job) {
    const int64_t lines = job->product.lines[RBL_LEFT] + job->product.lines[RBL_RIGHT];
    launch_dependent<survey_slices>(
        call, {dim3(blocks_for(lines * SURVEY_LANES, SURVEY_THREADS), job->slices), SURVEY_THREADS}, *job);
    launch_dependent<merge_slices>(call, {blocks_for(lines, WARP), MERGING_THREADS}, *job);
    if (is_capturing(call))
        return nullptr;
    if (rbl_is_complex(call->type))
        launch_dependent<sample_entries<2>>(call, {(unsigned)job->samples, SUM_THREADS}, *job);
    else
        launch_dependent<sample_entries<1>>(call, {(unsigned)job->samples, SUM_THREADS}, *job);
    static_assert(sizeof(rbl_survey) <= RBL_REPORT_SIZE);
    return (const rbl_survey *)rbl_gpu_read_back(call, job->survey, sizeof(rbl_survey));
}

template <int PARTS>
void reduce(rbl_call *call, const rbl_residue_job &job) {
    const unsigned down = residue_blocks(job, RBL_LEFT, PARTS) + residue_blocks(job, RBL_RIGHT, PARTS);
    const unsigned across =
        rbl_min(planes_of(job).term_blocks(),
                blocks_for(RESIDUE_BLOCKS_PER_MULTIPROCESSOR * call->handle->gpu.multiprocessors, down));
    const int weights = job.moduli.count * max(weight_sets(job, RBL_LEFT), weight_sets(job, RBL_RIGHT));
    launch_dependent<write_residues<PARTS>>(call, {dim3(down, across), RESIDUE_THREADS, weights * (int)sizeof(uint2)},
                                            job);
}

void multiply(rbl_call *call, const rbl_residue_job *job) {
    const rbl_residue_tile &tile = job->tile;
    if (tile.terms.begin == 0 && (tile.lines[RBL_LEFT].begin || tile.lines[RBL_RIGHT].begin))
        launch_dependent<clear_cuts>(call, {2, CLEARING_THREADS}, tile);
    (job->moduli.is_split ? reduce<2> : reduce<1>)(call, *job);
    multiply_bytes(call, residue_product{*job});
}

template <int PARTS>
void rebuild(rbl_call *call, const rbl_residue_job &job) {
    const int planes = planes_of(job).count, columns = rebuilt_columns(planes);
    const dim3 blocks(planes_of(job).line_blocks(RBL_LEFT), blocks_for(rbl_length(job.tile.lines[RBL_RIGHT]), columns));
    const launch_shape shape = {blocks, REBUILD_THREADS, rebuild_shared_bytes(planes, columns)};
    if (job.moduli.groups <= 4)
        launch_dependent<rebuild_entries<PARTS, 4>>(call, shape, job, columns);
    else if (job.moduli.groups <= 8)
        launch_dependent<rebuild_entries<PARTS, 8>>(call, shape, job, columns);
    else
        launch_dependent<rebuild_entries<PARTS, 16>>(call, shape, job, columns);
}

template <int PARTS>
void round_in_two_words(rbl_call *call, const rbl_residue_job &job) {
    const launch_shape shape = {dim3(blocks_for(rbl_length(job.tile.lines[RBL_LEFT]), RUN_ROWS),
                                     blocks_for(rbl_length(job.tile.lines[RBL_RIGHT]), ROUGH_COLUMNS)),
                                ROUGH_THREADS};
    if (rbl_is_binary32(&job.product))
        launch_dependent<round_roughly<float, PARTS>>(call, shape, job);
    else
        launch_dependent<round_roughly<double, PARTS>>(call, shape, job);
}

void finish(rbl_call *call, const rbl_residue_job *job) {
    if (job->is_rough && job->moduli.groups <= RBL_ROUGH_GROUPS)
        (job->moduli.is_split ? round_in_two_words<2> : round_in_two_words<1>)(call, *job);
    else
        (job->moduli.is_split ? rebuild<2> : rebuild<1>)(call, *job);
    launch_sums(call, job, true, rbl_length(job->tile.lines[RBL_LEFT]) * rbl_length(job->tile.lines[RBL_RIGHT]));
}

uint32_t largest_modulus(int64_t) {
    return 256;
}

void reserve(rbl_call *, const rbl_residue_tile *, int) {}

} // namespace

extern "C" const rbl_residue_kernels rbl_once_product_gpu = {
    .group_size = GROUP_SIZE,
    .residue_bytes = 1,
    .splits_complex = true,
    .line_granule = BLOCK_LINES,
    .term_granule = BLOCK_TERMS,
    .most_lines = 1 << 15, // list_undecided packs a row and a column into one word
    .most_terms = MOST_BYTE_TERMS,
    .costs = {.survey = 35e3,
              .tile = 25e3,
              .surveyed_term = 0.003,
              .residue = 0.00055,
              .multiply_add = 1.35e-6,
              .rebuilt_entry = 0.008,
              .rebuilt_residue = 0.0003,
              .summed_entry = 0.05,
              .summed_term = 0.004,
              .scattered_term = 0.02,
              .mask_word = 0.004,
              .rough_saving = 0.01,
              .mended_entry = 1},
    .slices = count_slices,
    .largest_modulus = largest_modulus,
    .sum_entries = sum_all,
    .survey = survey,
    .reserve = reserve,
    .multiply = multiply,
    .finish = finish,
};
