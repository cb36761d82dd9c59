/* Classifies a PTX instruction by how it rounds. */
#include "rewrite/instruction.h"

#define ROUNDINGS ".rn .rz .rp .rm"
#define WIDE_FLOATS ".f32 .f64 .f32x2"
#define NARROW_FLOATS ".f16 .f16x2 .bf16 .bf16x2 .tf32 .e4m3 .e5m2 .e3m2 .e2m3 .e2m1"
#define PACKED_FLOATS ".e4m3x2 .e5m2x2 .e3m2x2 .e2m3x2 .e2m1x2 .ue8m0x2 .e4m3x4 .e5m2x4 .e3m2x4 .e2m3x4 .e2m1x4"
#define SHORT_INTEGERS ".u8 .s8 .u16 .s16"
#define INTEGERS SHORT_INTEGERS " .u32 .s32 .u64 .s64 .u16x2 .s16x2"
#define TYPES WIDE_FLOATS " " NARROW_FLOATS " " PACKED_FLOATS " " INTEGERS

/* An opcode that is in no list of this file might round, so it is refused. The commonest come first. */
static const char exact_opcodes[] =
    "mov ld st setp bra selp and or xor not shl shr cvta neg abs min max ret call bar barrier shfl "
    "activemask addc alloca applypriority bfe bfi bfind bmsk brev brkpt brx clusterlaunchcontrol clz cnot copysign "
    "createpolicy discard dp2a dp4a elect exit fence fns getctarank griddepcontrol isspacep istypep ldmatrix ldu "
    "lop3 mad24 madc mapa match mbarrier membar movmatrix mul24 nanosleep pmevent popc prefetch prefetchu prmt "
    "redux rem sad set setmaxnreg shf slct stackrestore stacksave stmatrix subc suld suq sured sust szext "
    "tensormap testp tex tld4 trap txq vabsdiff vabsdiff2 vabsdiff4 vadd vadd2 vadd4 vavrg2 vavrg4 vmad vmax vmax2 "
    "vmax4 vmin vmin2 vmin4 vote vset vset2 vset4 vshl vshr vsub vsub2 vsub4";

static const struct arithmetic {
    const char *opcodes;
    size_t operands;
    bool needs_rounding;
} arithmetic[] = {{"add sub mul", 3, false}, {"fma mad", 4, true}, {"div", 3, true}, {"rcp sqrt", 2, true}};

/* The first modifier from `start` on that is in the list, or else the count of modifiers. */
static int find(const ptx_instruction *instruction, int start, const char *list) {
    while (start < instruction->modifier_count && !ptx_token_in(instruction->modifiers[start], list))
        start++;
    return start;
}

bool ptx_has(const ptx_instruction *instruction, const char *list) {
    return find(instruction, 0, list) < instruction->modifier_count;
}

static ptx_meaning just(ptx_effect effect) {
    return (ptx_meaning){.effect = effect};
}

static ptx_meaning malformed(const char *fault) {
    return (ptx_meaning){.effect = PTX_MALFORMED, .fault = fault};
}

/* Describes an instruction that rounds. If it has no rounding modifier, one is to be inserted before the modifier at
   `place`. */
static ptx_meaning rounds(const ptx_instruction *instruction, bool needs_rounding, int place) {
    int at = find(instruction, 0, ROUNDINGS);
    if (at < instruction->modifier_count) {
        if (find(instruction, at + 1, ROUNDINGS) < instruction->modifier_count)
            return malformed("has two rounding modifiers");
        return (ptx_meaning){.effect = PTX_ROUNDS, .rounding = instruction->modifiers[at]};
    }
    if (needs_rounding)
        return malformed("lacks its rounding modifier");
    return (ptx_meaning){.effect = PTX_ROUNDS, .rounding = {.text = instruction->modifiers[place].text}};
}

static ptx_meaning classify_arithmetic(const ptx_instruction *instruction, const struct arithmetic *rule) {
    for (int i = 0; i < instruction->modifier_count; i++)
        if (!ptx_token_in(instruction->modifiers[i],
                          ROUNDINGS " .lo .hi .wide .cc .ftz .sat .relu .oob .approx .full " TYPES))
            return malformed("has an unknown modifier");
    int type = find(instruction, 0, TYPES);
    if (type == instruction->modifier_count)
        return malformed("has no type");
    if (instruction->operands.count != rule->operands)
        return malformed("has the wrong number of operands");
    if (ptx_has(instruction, ".approx .full"))
        return just(PTX_APPROXIMATE);
    /* Mixed forms such as add.f32.f16 name the result first, and round as it does. */
    if (ptx_token_in(instruction->modifiers[type], WIDE_FLOATS))
        return rounds(instruction, rule->needs_rounding, 0);
    return just(ptx_token_in(instruction->modifiers[type], INTEGERS) ? PTX_EXACT : PTX_LOW_PRECISION);
}

static ptx_meaning classify_conversion(const ptx_instruction *instruction) {
    if (ptx_has(instruction, ".pack"))
        return just(PTX_EXACT);
    int first = find(instruction, 0, TYPES), second = find(instruction, first + 1, TYPES);
    if (second >= instruction->modifier_count)
        return malformed("needs two known types");
    ptx_token to = instruction->modifiers[first], from = instruction->modifiers[second];
    if (!ptx_token_in(to, WIDE_FLOATS))
        return just(ptx_token_in(to, INTEGERS) ? PTX_EXACT : PTX_LOW_PRECISION);
    /* Conversions that lose nothing stay as they are, since the directed forms can be slower. */
    if (!ptx_token_in(from, ptx_token_is(to, ".f64") ? ".u64 .s64" : ".f64 .u64 .s64 .u32 .s32"))
        return just(PTX_EXACT);
    if (instruction->operands.count != 2)
        return malformed("has the wrong number of operands");
    return rounds(instruction, true, 0);
}

/* Loads, stores and fences share these opcodes. Only the products round. */
static ptx_meaning classify_matrix(const ptx_instruction *instruction) {
    if (!ptx_token_is(instruction->opcode, "mma") && !ptx_has(instruction, ".mma .mma_async"))
        return just(PTX_EXACT);
    if (ptx_has(instruction, ".f64"))
        return rounds(instruction, false, find(instruction, 0, ".f64"));
    return just(ptx_has(instruction, ".s32 .kind::i8") ? PTX_EXACT : PTX_LOW_PRECISION);
}

ptx_meaning ptx_classify(const ptx_instruction *instruction) {
    ptx_token opcode = instruction->opcode;
    for (size_t i = 0; i < sizeof arithmetic / sizeof *arithmetic; i++)
        if (ptx_token_in(opcode, arithmetic[i].opcodes))
            return classify_arithmetic(instruction, &arithmetic[i]);
    if (ptx_token_in(opcode, exact_opcodes))
        return just(PTX_EXACT);
    if (ptx_token_is(opcode, "cvt"))
        return classify_conversion(instruction);
    if (ptx_token_in(opcode, "mma wmma wgmma tcgen05"))
        return classify_matrix(instruction);
    if (ptx_token_in(opcode, "rsqrt sin cos lg2 ex2 tanh"))
        return just(PTX_APPROXIMATE);
    if (ptx_token_in(opcode, "atom red multimem cp")) {
        /* A reduction into a tensor keeps its type in the tensor map, so it may be floating point. */
        bool sums = ptx_has(instruction, ".add") && ptx_has(instruction, WIDE_FLOATS " " NARROW_FLOATS " .tensor");
        return just(sums ? PTX_ATOMIC : PTX_EXACT);
    }
    return malformed("is an unknown instruction");
}
