// Brings the factors of a tile into shared memory, a few steps at a time, with their random words.
#pragma once

#include "cuda/formats/lanes.cuh"

#include "arith/formats/steps.h"

#include <type_traits>

namespace {

constexpr int TILE = 64, TILE_THREADS = 256;
constexpr int PANEL_STEPS = 16, PADDED_TILE = TILE + 4; // the padding spreads a line's steps over the banks

template <int WORDS>
struct Panel {
    using Words = std::conditional_t<WORDS == 2, uint64_t, uint32_t>;
    alignas(16) double values[PANEL_STEPS][PADDED_TILE];
    alignas(16) Words words[PANEL_STEPS][PADDED_TILE];
};

// Loads a thread's share of each panel. That is a few steps of one line if neighbouring lines are adjacent in memory,
// and otherwise a few lines of one step. A thread's steps are all even or all odd, so in a complex product they are all
// the same half of their terms.
template <factor_side SIDE>
class PanelLoader {
    static constexpr int EACH = PANEL_STEPS * TILE / TILE_THREADS;
    const rbl_format_product &p;
    const char *address;
    int64_t to_next_factor, to_next_panel; // in bytes
    uint64_t counter, to_next_counter;
    int line, step, line_gap, step_gap, lines;
    bool is_float, is_negated;
    uint2 fetched[EACH]; // raw bits, so that nothing waits for the loads until they are needed

  public:
    __device__ PanelLoader(const rbl_format_product &p, const format_tile &tile) : p(p) {
        const bool lines_adjoin = (SIDE == LEFT ? p.a.row_step : p.b.column_step) == 1;
        const int thread = (int)threadIdx.x, is_complex = rbl_is_complex(p.context.type);
        line = lines_adjoin ? thread % TILE : thread / PANEL_STEPS;
        step = lines_adjoin ? thread / TILE : thread % PANEL_STEPS;
        line_gap = lines_adjoin ? 0 : TILE / EACH;
        step_gap = lines_adjoin ? PANEL_STEPS / EACH : 0;
        lines = (int)rbl_min(TILE, SIDE == LEFT ? p.m - tile.i : p.n - tile.j);
        const factor_place place = find_factor(&p, &tile, SIDE, line, tile.steps.begin + step);
        const int64_t size = rbl_real_size(p.context.type);
        address = place.address;
        to_next_factor = size * (line_gap * place.to_next_line + (step_gap >> is_complex) * place.to_next_term);
        to_next_panel = size * (PANEL_STEPS >> is_complex) * place.to_next_term;
        counter = counter_of_factor(&p, &tile, SIDE, line, tile.steps.begin + step);
        to_next_counter = line_gap * counters_of_a_line(&p) + step_gap;
        is_float = size == 4;
        is_negated = place.is_negated;
    }

    // Starts to load the next panel. Factors past the last line or step are zeros, which change no sum.
    __device__ void fetch(int64_t steps_left) {
        const int steps = (int)rbl_min(PANEL_STEPS, steps_left);
#pragma unroll
        for (int e = 0; e < EACH; e++) {
            const bool exists = line + e * line_gap < lines && step + e * step_gap < steps;
            const unsigned *halves = (const unsigned *)(address + e * to_next_factor);
            fetched[e] = {exists ? __ldg(halves) : 0, exists && !is_float ? __ldg(halves + 1) : 0};
        }
        address += to_next_panel;
    }

    // Stores the fetched panel. Each factor goes through `prepare`.
    template <int WORDS, class Function>
    __device__ void store(Panel<WORDS> &panel, Function prepare) {
#pragma unroll
        for (int e = 0; e < EACH; e++) {
            const int i = line + e * line_gap, s = step + e * step_gap;
            const double x = is_float ? __uint_as_float(fetched[e].x) : __hiloint2double(fetched[e].y, fetched[e].x);
            panel.values[s][i] = prepare(rbl_from_bits(rbl_bits_of(x) ^ (is_negated ? SIGN_FIELD : 0)));
            if (WORDS > 0)
                panel.words[s][i] = draw_factor_words(&p, SIDE, counter + e * to_next_counter);
        }
        counter += PANEL_STEPS;
    }
};

} // namespace
