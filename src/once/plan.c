/* Estimates the time of each way to compute a once-rounded product, and picks the quickest. */
#include "once/plan.h"

#include "arith/exact/product/split.h"
#include "once/moduli.h"

/* The bits, of both sides together, that a plan assumes before it has seen the data. */
enum { USUAL_BINARY32_BITS = 90, USUAL_BINARY64_BITS = 150 };

enum { ACCUMULATING_RATIO = 4 }; /* the time of a long accumulator over that of a ball */

size_t rbl_lay_out_tile(const rbl_planner *planner, int moduli, void *memory, rbl_residue_tile *tile) {
    const rbl_residue_kernels *kernels = planner->kernels;
    const int parts = rbl_copies_of(planner->job);
    const int64_t rows = rbl_length(tile->lines[RBL_LEFT]), cols = rbl_length(tile->lines[RBL_RIGHT]);
    const size_t bytes = (size_t)rbl_plane_count(&planner->job->moduli, moduli) * kernels->residue_bytes;
    tile->padded_lines[RBL_LEFT] = rbl_round_up(rows * parts, kernels->line_granule);
    tile->padded_lines[RBL_RIGHT] = rbl_round_up(cols, kernels->line_granule);
    tile->padded_terms = rbl_round_up(rbl_length(tile->terms), kernels->term_granule) * parts;

    /* The arrays that are kept from one range of terms to the next come first, so that their addresses stay the
       same. */
    size_t used = 0;
    for (int side = 0; side < 2 && memory; side++)
        tile->cuts[side] = planner->job->cuts[side] + tile->lines[side].begin * (side == RBL_LEFT ? parts : 1);
    tile->undecided = rbl_carve(memory, &used, (1 + rows * cols) * sizeof(uint32_t));
    for (int side = 0; side < 2 && planner->costs.mended_entry; side++)
        tile->listed_cuts[side] =
            rbl_carve(memory, &used, tile->padded_lines[side] * RBL_LISTED_CUTS * sizeof(uint32_t));
    tile->sums = rbl_carve(memory, &used, tile->padded_lines[RBL_LEFT] * tile->padded_lines[RBL_RIGHT] * bytes);
    for (int side = 0; side < 2; side++)
        tile->residues[side] = rbl_carve(memory, &used, tile->padded_lines[side] * tile->padded_terms * bytes);
    return used;
}

static int capacity_of(rbl_planner *planner, int count) {
    const rbl_product *product = &planner->job->product;
    rbl_moduli *moduli = &planner->job->moduli;
    while (moduli->count < count) {
        const int bits =
            rbl_add_modulus(moduli, planner->kernels->largest_modulus(product->terms * rbl_parts_of(product)));
        planner->capacity[moduli->count] = bits;
    }
    return planner->capacity[count];
}

static int most_moduli(const rbl_planner *planner) {
    return RBL_MOST_GROUPS * planner->kernels->group_size;
}

/* The size of even pieces of at most `most`, which is a multiple of the granule. */
static int64_t piece_size(int64_t whole, int64_t most, int64_t granule) {
    return rbl_min(whole, rbl_round_up(rbl_pieces(whole, rbl_pieces(whole, most)), granule));
}

/* Shrinks the tile until it fits. It prefers to cut the terms, since cutting the lines makes tiles compute the same
   residues again. */
static bool fit_tile(const rbl_planner *planner, rbl_plan *plan) {
    const rbl_residue_kernels *kernels = planner->kernels;
    const rbl_product *product = &planner->job->product;
    const int parts = rbl_copies_of(planner->job);
    const int64_t whole[3] = {product->lines[RBL_LEFT], product->lines[RBL_RIGHT], product->terms};
    const int64_t granule[3] = {kernels->line_granule / parts, kernels->line_granule, kernels->term_granule};
    const int64_t weight[3] = {parts, 1, 2 * parts};
    int64_t size[3] = {kernels->most_lines / parts, kernels->most_lines, kernels->most_terms / parts};
    for (;;) {
        int largest = -1;
        for (int d = 0; d < 3; d++) {
            size[d] = piece_size(whole[d], size[d], granule[d]);
            if (size[d] > granule[d] && (largest < 0 || size[d] * weight[d] > size[largest] * weight[largest]))
                largest = d;
        }
        plan->tile = (rbl_residue_tile){.lines = {{0, size[0]}, {0, size[1]}}, .terms = {0, size[2]}};
        plan->bytes = rbl_lay_out_tile(planner, plan->moduli, NULL, &plan->tile);
        if (plan->bytes <= planner->budget || largest < 0)
            return plan->bytes <= planner->budget;
        size[largest] = rbl_round_up(rbl_pieces(size[largest], 2), granule[largest]);
    }
}

static double entries_of(const rbl_product *product) {
    return (double)product->lines[RBL_LEFT] * (double)product->lines[RBL_RIGHT] *
           (rbl_is_dense(&product->outputs[0]) ? 1 : 0.5);
}

/* The plan with this many moduli. Its cost leaves out the undecided entries, and is infinite if no tile fits. */
static rbl_plan plan_residues(rbl_planner *planner, int moduli) {
    const rbl_costs *costs = &planner->costs;
    const rbl_product *product = &planner->job->product;
    const int bits = capacity_of(planner, moduli);
    rbl_plan plan = {.surveys = true, .moduli = moduli, .bits = {bits / 2, bits - bits / 2}, .cost = INFINITY};
    if (!fit_tile(planner, &plan))
        return plan;
    const rbl_residue_tile tile = plan.tile;
    const double rows = (double)tile.padded_lines[RBL_LEFT], cols = (double)tile.padded_lines[RBL_RIGHT];
    const double tiles = (double)rbl_pieces(product->lines[RBL_LEFT], tile.lines[RBL_LEFT].end) *
                         (double)rbl_pieces(product->lines[RBL_RIGHT], tile.lines[RBL_RIGHT].end) *
                         (double)rbl_pieces(product->terms, tile.terms.end);
    const int planes = rbl_plane_count(&planner->job->moduli, moduli);
    const double term = planes * ((rows + cols) * costs->residue + rows * cols * costs->multiply_add);
    plan.cost = tiles * (costs->tile + (double)tile.padded_terms * term) +
                entries_of(product) * rbl_parts_of(product) * (costs->rebuilt_entry + moduli * costs->rebuilt_residue);
    return plan;
}

static double summing_cost(const rbl_planner *planner, double entry, double term) {
    const rbl_product *product = &planner->job->product;
    const int parts = rbl_parts_of(product);
    return entries_of(product) * parts * (entry + (double)product->terms * parts * term);
}

/* The cost of a stage that packs the lines and then sums whole tiles. */
static double stage_cost(const rbl_planner *planner, double term) {
    const int64_t *lines = planner->job->product.lines;
    const double packing = planner->costs.surveyed_term * (1 / (double)lines[RBL_LEFT] + 1 / (double)lines[RBL_RIGHT]);
    return summing_cost(planner, planner->costs.tiled_entry, term + packing);
}

static double shallow_cost(const rbl_planner *planner) {
    return planner->costs.shallow_term > 0 ? stage_cost(planner, planner->costs.shallow_term) : (double)INFINITY;
}

rbl_planner rbl_new_planner(const rbl_residue_kernels *kernels, rbl_residue_job *job) {
    rbl_planner planner = {.kernels = kernels, .job = job, .costs = kernels->costs};
    if (kernels->adjust_costs)
        kernels->adjust_costs(&planner.costs);
    return planner;
}

/* The plan that sums every entry term by term. Tiled kernels skip blocks of zeros, so they pay only for the share
   `filled_blocks`. */
static rbl_plan plan_sums(const rbl_planner *planner, double filled_blocks) {
    const rbl_costs *costs = &planner->costs;
    const rbl_stage stage = planner->kernels->plain_stage;
    if (stage != RBL_BY_ENTRY)
        return (rbl_plan){.first_stage = stage, .cost = stage_cost(planner, costs->tiled_term * filled_blocks)};
    return (rbl_plan){.cost = summing_cost(planner, costs->summed_entry, costs->summed_term)};
}

rbl_plan rbl_plan_before_survey(rbl_planner *planner, int forced) {
    const rbl_costs *costs = &planner->costs;
    const rbl_product *product = &planner->job->product;
    const rbl_plan summing = plan_sums(planner, 1);
    if (forced < 0)
        return (rbl_plan){.surveys = true, .first_stage = -forced};
    if (forced) {
        const rbl_plan plan = plan_residues(planner, (int)rbl_min(forced, most_moduli(planner)));
        return isfinite(plan.cost) ? plan : summing;
    }
    const double surveying = costs->survey + (double)(product->lines[RBL_LEFT] + product->lines[RBL_RIGHT]) *
                                                 (double)product->terms * rbl_parts_of(product) * costs->surveyed_term;
    if (summing.cost <= surveying)
        return summing;
    if (summing.first_stage != RBL_BY_ENTRY) /* A CPU always plans again after its survey, so it needs no guess. */
        return (rbl_plan){.surveys = true, .first_stage = summing.first_stage};
    int moduli = 1;
    while (capacity_of(planner, moduli) < (rbl_is_binary32(product) ? USUAL_BINARY32_BITS : USUAL_BINARY64_BITS))
        moduli++;
    const rbl_plan plan = plan_residues(planner, moduli);
    return surveying + plan.cost < summing.cost ? plan : summing;
}

/* risk[b]: the share of entries that an error of 2^-b times their norms leaves undecided. */
static void find_risks(const rbl_survey *survey, int samples, double *risk) {
    const double one_sample = 1 / (double)samples;
    double need_more = samples, need_less = 0;
    for (int bits = 0; bits < RBL_MOST_BITS; bits++) {
        need_more -= survey->needs[bits];
        need_less = need_less / 2 + survey->needs[bits];
        risk[bits] = (need_more + need_less) * one_sample;
    }
}

/* lost[b]: the share of entries that cutting one side's lines to b bits leaves undecided. Each bit by which a line
   is too wide about doubles the number of terms that are cut. The error grows as the square root of that number, or
   as the number itself less the headroom of the other side (papers/exact.md, lemma 4). */
static void find_losses(const rbl_product *product, const uint32_t *widths, int side, int headroom, const double *risk,
                        double *lost) {
    const int saturation = rbl_bit_length(product->terms);
    const double one_line = 1 / (double)product->lines[side];
    int widest = RBL_MOST_BITS;
    while (widest > 0 && !widths[widest])
        widest--;
    memset(lost, 0, RBL_MOST_BITS * sizeof *lost);
    double far_wider = 0;
    for (int bits = widest - saturation - 1; bits >= 0; bits--) {
        far_wider += widths[bits + saturation + 1];
        lost[bits] = far_wider * one_line * risk[rbl_max(bits - saturation / 2, 0)];
    }
    for (int width = 1; width <= widest; width++)
        for (int excess = 1; widths[width] && excess <= saturation && excess <= width; excess++) {
            const int bits = width - excess, growth = (int)rbl_min(excess / 2, rbl_max(excess - 2, 0) - headroom);
            lost[bits] += widths[width] * one_line * risk[rbl_min(rbl_max(bits - growth, 0), RBL_MOST_BITS - 1)];
        }
}

/* Lowers lost[] for a back end that can mend an entry at `ratio` times the cost of summing it. Entries whose line has
   many cuts cannot be mended. */
static void find_losses_after_mending(const rbl_product *product, const rbl_survey *survey, int side,
                                      const double *risk, double ratio, double *lost) {
    enum { MORE_CUTS = 4 }; /* Cutting a line below its common width cuts more terms than the excess suggests. */
    double unmended[RBL_MOST_BITS];
    find_losses(product, survey->common_widths[side], side, 0, risk, unmended);
    for (int bits = 0; bits < RBL_MOST_BITS; bits++) {
        const double after = ratio * lost[bits] + MORE_CUTS * unmended[bits];
        lost[bits] = after < lost[bits] ? after : lost[bits];
    }
}

/* The share of entries that shallow sums leave undecided. Those of two narrow lines are exact. */
static double shallow_losses(const rbl_product *product, const rbl_survey *survey, const double *risk) {
    double narrow_columns = 0, exact = 0;
    for (int width = 0; width <= RBL_SHALLOW_EXACT_BITS; width++) {
        narrow_columns += survey->widths[RBL_RIGHT][width];
        exact += narrow_columns * survey->widths[RBL_LEFT][RBL_SHALLOW_EXACT_BITS - width];
    }
    exact /= (double)product->lines[RBL_LEFT] * (double)product->lines[RBL_RIGHT];
    return (1 - exact) * risk[RBL_SHALLOW_BITS - 1 - rbl_bit_length(product->terms * rbl_parts_of(product))];
}

/* Whether it is quicker to round the entries in two words first. That leaves undecided the share `deep` of the entries,
   which need more bits, and also those that need no bits, as with a line of zeros. These must then be mended, or summed
   again if a line has many cuts. */
static bool prefers_two_words(const rbl_planner *planner, const rbl_survey *survey, const rbl_plan *plan, double deep,
                              double redoing) {
    const rbl_residue_job *job = planner->job;
    if (!planner->costs.rough_saving || !plan->moduli || plan->moduli > RBL_ROUGH_GROUPS * planner->kernels->group_size)
        return false;
    double unmended = 0;
    for (int side = 0; side < 2; side++) {
        uint32_t lines = 0;
        for (int width = plan->bits[side] + 1; width <= RBL_MOST_BITS; width++)
            lines += survey->common_widths[side][width];
        unmended += lines / (double)job->product.lines[side];
    }
    const double passed_on = deep + survey->needs[0] / (double)job->samples;
    return passed_on * (summing_cost(planner, planner->costs.mended_entry, 0) + fmin(unmended, 1) * redoing) <
           summing_cost(planner, planner->costs.rough_saving, 0);
}

rbl_plan rbl_plan_from_survey(rbl_planner *planner, const rbl_survey *survey) {
    const rbl_costs *costs = &planner->costs;
    const rbl_residue_job *job = planner->job;
    const double filled = survey->filled_terms / ((double)RBL_DENSITY_SCALE * job->samples);
    const double sparse = summing_cost(planner, costs->summed_entry,
                                       costs->mask_word / 64 + filled * (costs->scattered_term + costs->masked_term));
    const double scattered = summing_cost(planner, costs->summed_entry, costs->scattered_term);
    const double redoing = fmin(2 * sparse, scattered), accumulating = ACCUMULATING_RATIO * redoing;
    const double hard = (double)survey->hard_samples / job->samples, tiny = (double)survey->tiny_samples / job->samples;
    const rbl_plan dense = plan_sums(planner, survey->filled_blocks / ((double)RBL_DENSITY_SCALE * job->samples));
    rbl_plan best = sparse < dense.cost ? (rbl_plan){.is_sparse = true, .cost = sparse} : dense;
    best.cost += hard * accumulating;

    double risk[RBL_MOST_BITS], lost[2][RBL_MOST_BITS];
    find_risks(survey, job->samples, risk);
    const double too_deep = shallow_losses(&job->product, survey, risk);
    const double shallow =
        shallow_cost(planner) + fmin(too_deep * redoing, dense.cost) + fmin(too_deep, hard) * accumulating;
    if (shallow < best.cost)
        best = (rbl_plan){.first_stage = RBL_SHALLOW, .is_sparse = 2 * sparse < scattered, .cost = shallow};
    const double mending = summing_cost(planner, costs->mended_entry, 0);
    for (int side = 0; side < 2; side++) {
        const int headroom = (int)(survey->headrooms[!side] / job->product.lines[!side]);
        find_losses(&job->product, survey->widths[side], side, headroom, risk, lost[side]);
        if (mending)
            find_losses_after_mending(&job->product, survey, side, risk, mending / redoing, lost[side]);
    }
    for (int moduli = 1; moduli <= most_moduli(planner); moduli++) {
        /* One of the two sides gets at most half of the bits, which gives a lower bound of the cost. That rules most
           plans out quickly, which matters because a GPU is waiting. */
        const int bits = capacity_of(planner, moduli);
        const double least_redoing = fmin(lost[RBL_LEFT][bits / 2], lost[RBL_RIGHT][bits / 2]) * redoing;
        if (least_redoing >= best.cost && moduli < job->moduli.count)
            continue;
        rbl_plan plan = plan_residues(planner, moduli);
        if (plan.cost >= best.cost)
            break;
        if (plan.cost + least_redoing >= best.cost)
            continue;
        for (int left = 0; left <= bits; left++)
            if (lost[RBL_LEFT][left] + lost[RBL_RIGHT][bits - left] <
                lost[RBL_LEFT][plan.bits[RBL_LEFT]] + lost[RBL_RIGHT][plan.bits[RBL_RIGHT]]) {
                plan.bits[RBL_LEFT] = left;
                plan.bits[RBL_RIGHT] = bits - left;
            }
        const double undecided = lost[RBL_LEFT][plan.bits[RBL_LEFT]] + lost[RBL_RIGHT][plan.bits[RBL_RIGHT]];
        plan.is_sparse = 2 * sparse < scattered;
        plan.cost += undecided * redoing + (tiny + fmin(undecided, hard)) * accumulating;
        if (plan.cost < best.cost)
            best = plan;
    }
    best.is_rough = prefers_two_words(planner, survey, &best, risk[RBL_ROUGH_BITS], redoing);
    return best;
}
