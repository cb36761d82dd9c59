// Once-rounded reductions and matrix-vector products on the GPU. The host never learns which rows were undecided, so
// it does not wait.
#include "cuda/once/ball_sums.cuh"
#include "cuda/once/long_sums.cuh"

namespace {

constexpr int MOST_ROWS = 1 << 20, MOST_ROW_TOTALS = 16, MOST_WAVES = 4, TERMS_FOR_A_THREAD = 256,
              FEWEST_TERMS_FOR_A_THREAD = 16;
constexpr int SYMMETRIC_LANES = 4, EXACT_BLOCKS_PER_MULTIPROCESSOR = 8;

template <rbl_type TYPE>
auto sum_kernel_of(bool is_plain) {
    return is_plain ? sum_pieces<TYPE, true> : sum_pieces<TYPE, false>;
}

auto sum_kernel(const rbl_sums *job) {
    const auto of_type = job->type == RBL_TYPE_S   ? sum_kernel_of<RBL_TYPE_S>
                         : job->type == RBL_TYPE_D ? sum_kernel_of<RBL_TYPE_D>
                         : job->type == RBL_TYPE_C ? sum_kernel_of<RBL_TYPE_C>
                                                   : sum_kernel_of<RBL_TYPE_Z>;
    return of_type(rbl_is_plain(&job->a));
}

// The largest power of two that is at most `count`, from 1 up to a warp.
int lanes_within(int64_t count) {
    int lanes = 1;
    while (lanes < WARP && 2 * lanes <= count)
        lanes *= 2;
    return lanes;
}

// How many lanes share a row, so that loads coalesce. A symmetric matrix is read both along and across its columns, and
// gets a compromise.
int lanes_for(const rbl_sums *job, int64_t terms) {
    const int64_t wanted = job->a.structure != RBL_ZEROS ? SYMMETRIC_LANES
                           : job->a.transposed           ? WARP
                                                         : WARP / job->rows;
    return lanes_within(rbl_min(wanted, terms / 4));
}

// Cuts the job into pieces that fill the GPU within the workspace limit, and allocates the workspace.
Window plan(rbl_call *call, const rbl_sums *job) {
    const int64_t terms = rbl_most_terms(job), ball_bytes = rbl_part_count(job->type) * sizeof(rbl_ball);
    const int64_t allowance = (int64_t)rbl_min(INT32_MAX, rbl_budget_left(call) / 2) * 2 - (int64_t)sizeof(int);
    Window window = {};
    window.lanes = lanes_for(job, terms);
    window.rows = (int)rbl_min(rbl_min(MOST_ROWS, job->members * job->rows),
                               rbl_max(1, allowance / (ball_bytes + (int64_t)sizeof(int))));
    int64_t room = allowance - window.rows * (ball_bytes + (int64_t)sizeof(int));
    if (terms >= 2 * TERMS_FOR_A_BLOCK)
        window.row_total_count =
            (int)rbl_max(0, rbl_min(rbl_min(MOST_ROW_TOTALS, window.rows), room / 2 / (int64_t)sizeof(RowTotal)));
    room -= window.row_total_count * sizeof(RowTotal);

    // More waves of blocks even out the end of a large product, but each leaves more pieces to merge.
    const int64_t resident = (int64_t)call->handle->gpu.multiprocessors * SUM_THREADS * RESIDENT_BLOCKS;
    const int64_t waves = terms / TERMS_FOR_A_THREAD * window.rows / resident;
    const int64_t threads = resident * (window.rows > 2 ? rbl_max(1, rbl_min(MOST_WAVES, waves)) : 1);
    const int64_t wanted =
        rbl_min(threads / (window.rows * window.lanes), terms / (window.lanes * FEWEST_TERMS_FOR_A_THREAD));
    const int64_t pieces = rbl_max(1, rbl_min(wanted, 1 + room / (window.rows * ball_bytes)));
    window.piece_terms = rbl_round_up(rbl_max(1, rbl_pieces(terms, pieces)), window.lanes * 8);
    window.pieces = (int)rbl_max(1, rbl_pieces(terms, window.piece_terms));

    const size_t balls = window.pieces * window.rows * ball_bytes,
                 row_totals = window.row_total_count * sizeof(RowTotal);
    if (char *scratch = (char *)rbl_scratch(call, balls + row_totals + (1 + window.rows) * sizeof(int))) {
        window.balls = (rbl_ball *)scratch;
        window.row_totals = (RowTotal *)(scratch + balls);
        window.undecided_count = (int *)(scratch + balls + row_totals);
        window.undecided = window.undecided_count + 1;
    }
    return window;
}

} // namespace

extern "C" void rbl_once_sums_gpu(rbl_call *call, const rbl_sums *job) {
    const cudaStream_t stream = (cudaStream_t)call->handle->stream;
    const int64_t all_rows = job->members * job->rows;
    Window window = plan(call, job);
    const int sharers = window.pieces > 8 * WARP ? FINISH_THREADS : lanes_within(window.pieces / 4);
    for (; window.first_row < all_rows && call->status == RBL_OK; window.first_row += window.rows) {
        const int64_t rows = window.rows = (int)rbl_min(window.rows, all_rows - window.first_row);
        const int64_t exact_blocks = rbl_min(EXACT_BLOCKS_PER_MULTIPROCESSOR * call->handle->gpu.multiprocessors,
                                             rows * (1 + rbl_most_terms(job) / TERMS_FOR_A_BLOCK));
        launch(call, sum_kernel(job), grid_for(rbl_pieces(rows * window.pieces * window.lanes, SUM_THREADS)),
               SUM_THREADS, 0, *job, window);
        launch(call, finish_rows, grid_for(rbl_pieces(rows * sharers, FINISH_THREADS)), FINISH_THREADS, 0, *job, window,
               sharers);
        launch(call, finish_undecided, grid_for(exact_blocks), EXACT_THREADS, 0, *job, window);
        if (job->slow_rows) {
            int count = 0;
            cudaMemcpyAsync(&count, window.undecided_count, sizeof count, cudaMemcpyDeviceToHost, stream);
            cudaStreamSynchronize(stream);
            *job->slow_rows += count;
        }
    }
}
