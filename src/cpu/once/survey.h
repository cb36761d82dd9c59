/* Each worker surveys some whole lines, and then some samples. */
#ifndef RBL_CPU_ONCE_SURVEY_H
#define RBL_CPU_ONCE_SURVEY_H

#include "arith/exact/product/survey.h"
#include "cpu/once/product_sums.h"

static void survey_lines(const rbl_residue_job *job, int side, rbl_range lines) {
    for (int64_t first = lines.begin; first < lines.end; first += BATCH) {
        const int count = (int)rbl_min(BATCH, lines.end - first);
        rbl_line_part found[BATCH];
        for (int at = 0; at < count; at++)
            found[at] = rbl_empty_line_part();
        for (int64_t word = 0; word < rbl_mask_words(&job->product); word++)
            for (int at = 0; at < count; at++)
                rbl_survey_word(job, side, first + at, word, &found[at]);
        for (int at = 0; at < count; at++)
            rbl_record_line(job, side, first + at, found[at]);
    }
}

static void survey_share(const void *shared, rbl_worker worker) {
    const rbl_residue_job *job = shared;
    const rbl_factors factors = rbl_factors_of(&job->product);
    for (int side = 0; side < 2; side++)
        survey_lines(job, side, rbl_share(worker, job->product.lines[side], LANES));
    rbl_barrier(worker);
    for (int sample = worker.index; sample < job->samples; sample += worker.count) {
        const rbl_entry entry = rbl_sample_entry(job, sample);
        rbl_ball sums[2] = {0};
        sum_entry(job, entry, sums);
        int64_t filled = 0;
        for (int64_t word = 0; word < rbl_mask_words(&job->product); word++)
            filled += __builtin_popcountll(rbl_filled_terms(job, entry, word));
        rbl_record_sample(job, rbl_parts_of(&job->product), &factors, entry, sums, filled);
    }
}

#endif
