// The GPU's kernels for a format that go through the entrywise launcher, and the table of them all.
#include "cuda/entrywise.cuh"
#include "cuda/formats/tiles.cuh"

#include "arith/formats/chains.h"

namespace {

struct Check {
    static constexpr int ENTRIES = 4;
    rbl_format_check p;

    __device__ complex_lanes load(int64_t member, int64_t i, int64_t j) const {
        return load_to_check(&p, member, i, j, 1);
    }
    __device__ void apply(int64_t member, int64_t i, int64_t j, complex_lanes x) const {
        check_entries(&p, member, i, j, x);
    }
};

struct Map {
    static constexpr int ENTRIES = 4;
    rbl_format_map p;
    int64_t first;

    __device__ operands load(int64_t, int64_t i, int64_t) const { return load_operands(&p, first + i, 1); }
    __device__ void apply(int64_t, int64_t i, int64_t, operands x) const { map_entries(&p, first + i, 1, x); }
};

struct Axpy : LoadsAsItGoes {
    rbl_format_map p;

    __device__ void apply(int64_t, int64_t i, int64_t, int) const { axpy_entries(&p, i, 1); }
};

constexpr int PACKET_BYTES = 32, PACKET_ALIGNMENT = 16;

// A cast is so short that computing each entry's address would take as long. So each entry of this formula is a packet
// of neighbouring numbers.
template <class Real, bool IS_STOCHASTIC>
struct Cast {
    static constexpr int ENTRIES = 1, NUMBERS = PACKET_BYTES / sizeof(Real);
    struct alignas(PACKET_ALIGNMENT) Packet {
        Real numbers[NUMBERS];
    };
    rbl_format_context context;
    const void *x;
    void *y;

    __device__ Packet load(int64_t, int64_t i, int64_t) const { return ((const Packet *)x)[i]; }

    // The random bits take half of the time, so a stochastic cast tries the quick step first.
    __device__ void apply(int64_t, int64_t i, int64_t, const Packet &packet) const {
        __builtin_assume(IS_STOCHASTIC == (context.format.mode == RBL_STOCHASTIC));
        const auto words = [&](int e) { return draw_words(&context, 0, i * NUMBERS + e, 1); };
        shifter quick = new_shifter(&context.format);
        Packet result;
#pragma unroll
        for (int e = 0; e < NUMBERS && IS_STOCHASTIC; e++) {
            const double number = packet.numbers[e];
            result.numbers[e] = (Real)copysign(shifted(RBL_STEP_DITHERED, true, &quick, number, words(e)), number);
        }
        if (!IS_STOCHASTIC || left_the_range(&quick, &context.format))
#pragma unroll
            for (int e = 0; e < NUMBERS; e++)
                result.numbers[e] = (Real)round_lanes(&context.format, packet.numbers[e], words(e));
        ((Packet *)y)[i] = result;
    }
};

struct Chains : LoadsAsItGoes {
    rbl_format_product p;

    __device__ void apply(int64_t member, int64_t i, int64_t j, int) const { chain_entries(&p, member, i, j, 1); }
};

struct Join : LoadsAsItGoes {
    rbl_format_join p;

    __device__ void apply(int64_t, int64_t i, int64_t, int) const { join_entries(&p, i, 1); }
};

struct Finish : LoadsAsItGoes {
    rbl_format_product p;

    __device__ void apply(int64_t member, int64_t i, int64_t j, int) const { finish_entries(&p, member, i, j, 1); }
};

void check(rbl_call *call, const rbl_format_check *p) {
    for_each_entry(call, p->domain, Check{*p});
}

// Casts as many whole packets as the vectors have, if they are contiguous and aligned. Returns how many numbers it
// cast.
template <class Real>
int64_t cast_packets(rbl_call *call, const rbl_format_map *p) {
    const int numbers = PACKET_BYTES / sizeof(Real);
    const rbl_domain packets = rbl_whole_domain(p->n / numbers, 1, 1);
    const void *x = p->inputs[0].storage.data;
    void *y = p->output.storage.data;
    if (p->inputs[0].row_step != 1 || p->output.row_step != 1 || !is_aligned(x, PACKET_ALIGNMENT) ||
        !is_aligned(y, PACKET_ALIGNMENT) || packets.rows == 0)
        return 0;
    if (p->context.format.mode == RBL_STOCHASTIC)
        for_each_entry(call, packets, Cast<Real, true>{p->context, x, y});
    else
        for_each_entry(call, packets, Cast<Real, false>{p->context, x, y});
    return packets.rows * numbers;
}

void map(rbl_call *call, const rbl_format_map *p) {
    int64_t done = 0;
    if (p->operation == RBL_OPERATION_CAST && !p->context.format.is_wide)
        done = p->context.type == RBL_TYPE_S ? cast_packets<float>(call, p) : cast_packets<double>(call, p);
    if (p->operation == RBL_OPERATION_AXPY)
        for_each_entry(call, rbl_whole_domain(p->n, 1, 1), Axpy{{}, *p});
    else if (done < p->n)
        for_each_entry(call, rbl_whole_domain(p->n - done, 1, 1), Map{*p, done});
}

void chains(rbl_call *call, const rbl_format_product *p) {
    for_each_entry(call, domain_of_chains(p), Chains{{}, *p});
}

void join(rbl_call *call, const rbl_format_join *p) {
    for_each_entry(call, rbl_whole_domain(p->length, 1, 1), Join{{}, *p});
}

void finish(rbl_call *call, const rbl_format_product *p) {
    for_each_entry(call, rbl_whole_domain(p->m, p->n, p->members), Finish{{}, *p});
}

} // namespace

extern "C" const rbl_format_kernels rbl_formats_gpu = {check, map, chains, tiles, join, finish};
