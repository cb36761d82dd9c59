/* The assembler expands div.rn and sqrt.rn in line, but uses slower code for the directed modes, mostly subroutines.
   The sequences here replace that code, except for extreme operands, which still take the original instruction.
   papers/kernels.md proves that the bits are the same. */
#include "rewrite/tune.h"

#include "rewrite/parser.h"

/* In a sequence, $a is a register of its own, #1 is an operand, and ? is the rounding modifier. */
#define REGISTER "%roundblas_"

// clang-format off
#define BEGIN(type) "{ .reg " type " $a, $b, $n, $q, $r, $x, $y; .reg .b32 $low, $high; .reg .pred $ok; "
/* This uses a branch, since the assembler may run a guarded instruction every time and then discard its result. */
#define END(type, instruction) "@$ok bra $done; " instruction "; $done: mov" type " #0, $x; }"

/* Refines the estimate q with the reciprocal y, and then rounds it in the mode to x. The argument is the code that
   computes the residual r (papers/kernels.md, K2 and K3). */
#define FINISH(type, residual) \
    residual "fma.rn" type " $q, $r, $y, $q; " residual "fma?" type " $x, $r, $y, $q; "
#define FINISH_QUOTIENT(type) "mul.rn" type " $q, $a, $y; " FINISH(type, "fma.rn" type " $r, $n, $q, $a; ")
#define FINISH_ROOT(type) FINISH(type, "neg" type " $n, $q; fma.rn" type " $r, $n, $q, $a; ")

/* The upper words of binary64 numbers keep their order when they are read as binary32, and infinity becomes a NaN. The
   range tests compare those words, which leaves the binary64 units free. papers/kernels.md derives their limits (K1 and
   K4). */
#define SPLIT(name) "mov.b64 {$low, $high}, " name "; "
#define UPPER_WORD_OF_2_TO_MINUS_960 "0f03F00000"

#define DIVIDE_F64(dividend, divisor, instruction) \
    BEGIN(".f64") "mov.f64 $a, " dividend "; mov.f64 $b, " divisor "; neg.f64 $n, $b; " \
    "rcp.approx.ftz.f64 $y, $b; fma.rn.f64 $r, $n, $y, 1.0; fma.rn.f64 $y, $y, $r, $y; " FINISH_QUOTIENT(".f64") \
    SPLIT("$a") "abs.f32 $high, $high; setp.ge.f32 $ok, $high, " UPPER_WORD_OF_2_TO_MINUS_960 "; " \
    SPLIT("$x") "abs.f32 $high, $high; setp.ge.and.f32 $ok, $high, " UPPER_WORD_OF_2_TO_MINUS_960 ", $ok; " \
    END(".f64", instruction)

/* Integers up to 2^24 convert exactly, and .rn is several times quicker than .rp and .rm. */
#define CONVERT(type, bias, limit) \
    "{ .reg .b32 $a, $b; .reg .pred $ok; cvt" type type " $a, #1; add.s32 $b, $a, " bias "; " \
    "setp.le.u32 $ok, $b, " limit "; cvt.rn.f32" type " #0, $a; @!$ok cvt?.f32" type " #0, $a; }"

static const struct sequence {
    const char *opcode, *roundings, *types[2], *text;
} sequences[] = {
    {"div", ".rz .rp .rm", {".f64"}, DIVIDE_F64("#1", "#2", "div?.f64 $x, $a, $b")},
    {"rcp", ".rz .rp .rm", {".f64"}, DIVIDE_F64("1.0", "#1", "rcp?.f64 $x, $b")},
    /* The seed is halved in its exponent, and one step refines q and y together. */
    {"sqrt", ".rz .rp .rm", {".f64"},
     BEGIN(".f64") "mov.f64 $a, #1; rsqrt.approx.ftz.f64 $y, $a; mul.rn.f64 $q, $a, $y; "
     SPLIT("$y") "sub.s32 $high, $high, 0x100000; mov.b64 $y, {$low, $high}; "
     "neg.f64 $n, $q; fma.rn.f64 $r, $n, $y, 0.5; fma.rn.f64 $q, $q, $r, $q; fma.rn.f64 $y, $y, $r, $y; "
     FINISH_ROOT(".f64") SPLIT("$a") "setp.ge.f32 $ok, $high, " UPPER_WORD_OF_2_TO_MINUS_960 "; "
     END(".f64", "sqrt?.f64 $x, $a")},
    /* |a| >= 2^-98 and |x| >= 2^-120 */
    {"div", ".rz .rp .rm", {".f32"},
     BEGIN(".f32") "mov.f32 $a, #1; mov.f32 $b, #2; neg.f32 $n, $b; rcp.approx.ftz.f32 $y, $b; "
     FINISH_QUOTIENT(".f32") "abs.f32 $r, $a; setp.ge.f32 $ok, $r, 0f0E800000; "
     "abs.f32 $r, $x; setp.ge.and.f32 $ok, $r, 0f03800000, $ok; " END(".f32", "div?.f32 $x, $a, $b")},
    /* x >= 2^-48. The seed is of |a|, so that a negative a gives a negative x even if it is flushed. */
    {"sqrt", ".rz .rp .rm", {".f32"},
     BEGIN(".f32") "mov.f32 $a, #1; abs.f32 $y, $a; rsqrt.approx.ftz.f32 $y, $y; "
     "mul.rn.f32 $q, $a, $y; mul.rn.f32 $y, $y, 0.5; "
     FINISH_ROOT(".f32") "setp.ge.f32 $ok, $x, 0f27800000; " END(".f32", "sqrt?.f32 $x, $a")},
    {"cvt", ".rp .rm", {".f32", ".s32"}, CONVERT(".s32", "0x1000000", "0x2000000")},
    {"cvt", ".rp .rm", {".f32", ".u32"}, CONVERT(".u32", "0", "0x1000000")},
};
// clang-format on

typedef struct {
    FILE *output;
    const char *copied; /* the source up to here is in the output */
} tuner;

bool ptx_is_tuned(const ptx_instruction *instruction) {
    const ptx_token *operands = instruction->operands.items;
    return ptx_token_starts(operands[0], REGISTER) || ptx_token_starts(operands[1], REGISTER);
}

static void write_token(FILE *output, ptx_token token) {
    fwrite(token.text, 1, token.length, output);
}

static void write_sequence(FILE *output, const char *text, const ptx_instruction *instruction) {
    for (; *text; text++) {
        if (*text == '$')
            fputs(REGISTER, output);
        else if (*text == '#')
            write_token(output, instruction->operands.items[*++text - '0']);
        else if (*text == '?')
            write_token(output, instruction->modifiers[0]);
        else
            fputc(*text, output);
    }
}

static bool fits(const struct sequence *sequence, const ptx_instruction *instruction) {
    const ptx_token *modifiers = instruction->modifiers;
    return ptx_token_is(instruction->opcode, sequence->opcode) &&
           instruction->modifier_count == (sequence->types[1] ? 3 : 2) &&
           ptx_token_in(modifiers[0], sequence->roundings) && ptx_token_is(modifiers[1], sequence->types[0]) &&
           (!sequence->types[1] || ptx_token_is(modifiers[2], sequence->types[1]));
}

/* Forms with a guard, another modifier, an expression or a line break stay as they are. */
static void visit_instruction(void *context, const ptx_instruction *instruction, ptx_meaning meaning) {
    tuner *t = context;
    if (meaning.effect != PTX_ROUNDS || instruction->guarded || ptx_is_tuned(instruction) ||
        !instruction->operands.plain || instruction->operands.end.line != instruction->opcode.line)
        return;
    for (size_t i = 0; i < sizeof sequences / sizeof *sequences; i++) {
        if (!fits(&sequences[i], instruction))
            continue;
        fwrite(t->copied, 1, (size_t)(instruction->opcode.text - t->copied), t->output);
        write_sequence(t->output, sequences[i].text, instruction);
        t->copied = instruction->operands.end.text + 1;
    }
}

void ptx_write_tuned(FILE *output, const char *ptx) {
    tuner t = {output, ptx};
    ptx_outcome outcome;
    ptx_parse(ptx, &(ptx_visitor){.context = &t, .instruction = visit_instruction}, &outcome);
    fputs(t.copied, output);
}
