// How sums are shared among blocks and threads. The limits were tuned on an H200, and none changes a result.
#pragma once

#include "cuda/level2/leaves.cuh"

namespace {

// A limit named _BITS is the exponent of a power of two.
constexpr int MOST_THREADS_BITS = 21; // beyond this, threads take more leaves
constexpr int LEAST_BLOCKS_BITS = 8;  // enough blocks to saturate memory
// Up to this many leaves, a second launch costs more than balancing the load saves.
constexpr int UNSPLIT_WORK_BITS = 20;
constexpr int MOST_SPLITS_BITS = 11;
constexpr int SHORT_RUN_BITS = 2; // a thread sums this many leaves in less time than a second launch takes
constexpr int WIDE_BYTES = 1024;  // how much of a column a block reads at once, if its sums are split
constexpr int NARROW_BYTES = 128; // the same if they are not; a block reads less if there would be too few blocks
constexpr int NARROWEST_BYTES = std::min<int>(64, 8 * sizeof(element));

// A block takes 2^sum_bits sums. Of each sum it takes 2^run_bits runs, and a run is 2^leaf_bits leaves.
struct partition {
    int sum_bits, run_bits, leaf_bits;
    int64_t splits; // how many blocks share each sum
};

template <class Leaves>
struct partitioner {
    static constexpr int GROUP_BITS = bits_for(BLOCK_THREADS / Leaves::WIDTH);
    const Leaves &leaves;
    const int64_t members;
    const int64_t leaf_terms = (int64_t)1 << leaves.term_bits;
    const int batch_bits = bits_for(leaves.pattern.sums * members);
    const int count_bits = bits_for(most_pieces(&leaves.pattern, 1, leaf_terms));
    const int all_bits = bits_for(rbl_pieces(leaves.pattern.terms, leaf_terms));
    // A band's leaves may straddle any aligned boundary, so they take one more bit: half of the runs for each side.
    const int span_bits = std::min(all_bits, count_bits + 1);
    const int work_bits = batch_bits + count_bits + bits_for(Leaves::WIDTH);
    // One chunk is enough work for a thread, and short-lived blocks read long columns in the order of memory.
    const bool long_columns = !Leaves::READS_ACROSS_SUMS && count_bits > 1 && work_bits > UNSPLIT_WORK_BITS;
    const int usual_leaf_bits = long_columns ? 0 : std::max(0, work_bits - MOST_THREADS_BITS);

    int sum_bits_for(int bytes) const {
        return Leaves::READS_ACROSS_SUMS ? std::min(batch_bits, bits_for(bytes / sizeof(element))) : 0;
    }

    partition unsplit(int sum_bits) const {
        const int run_bits = GROUP_BITS - sum_bits;
        return {sum_bits, run_bits, run_bits ? std::max(0, span_bits - run_bits) : all_bits, 1};
    }

    partition unsplit() const {
        if (usual_leaf_bits >= count_bits)
            return unsplit(GROUP_BITS);
        // Partial sums are in the cache, where any width is fast.
        const int narrowest = std::is_same_v<Leaves, partial_leaves> ? 0 : sum_bits_for(NARROWEST_BYTES);
        const int least = std::clamp(batch_bits - LEAST_BLOCKS_BITS, narrowest, sum_bits_for(NARROW_BYTES));
        return unsplit(std::max(least, GROUP_BITS - (span_bits - usual_leaf_bits)));
    }

    partition best() const {
        const partition whole = unsplit();
        const bool fills_gpu = batch_bits - whole.sum_bits >= LEAST_BLOCKS_BITS && work_bits <= UNSPLIT_WORK_BITS;
        const int most_leaf_bits = long_columns ? 0 : std::max(usual_leaf_bits, SHORT_RUN_BITS);
        if (fills_gpu || whole.run_bits == 0 || whole.leaf_bits <= most_leaf_bits)
            return whole;
        const int sum_bits = std::max(whole.sum_bits, sum_bits_for(WIDE_BYTES)), run_bits = GROUP_BITS - sum_bits;
        const int leaf_bits = std::max(usual_leaf_bits, count_bits - run_bits - MOST_SPLITS_BITS);
        return {sum_bits, run_bits, leaf_bits, most_pieces(&leaves.pattern, 1, leaf_terms << leaf_bits << run_bits)};
    }
};

} // namespace
