/* Copies PTX, and sets the rounding modifier of each instruction in the program's own arithmetic to the mode. */
#define _GNU_SOURCE /* tdestroy */
#include "rewrite/modes.h"
#include "rewrite/parser.h"
#include "rewrite/report.h"
#include "rewrite/tune.h"
#include "runtime/error.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

struct rbl_rewrite_state {
    char *text, *tuned_text, *report;
    int64_t counts[PTX_FINDINGS];
};

typedef struct {
    rbl_round mode;
    FILE *output;
    const char *copied;  /* the source up to here is in the output */
    void *own_functions; /* a tsearch tree of names, which point into the source */
    bool out_of_memory, nothing_inlined;
    ptx_token binary128; /* the sign that the module uses __float128, if its kind is not PTX_END */
    ptx_tally tallies[PTX_FINDINGS];
} rewriter;

/* What is left of a token after its first `count` characters. */
static ptx_token without_first(ptx_token token, size_t count) {
    count = count < token.length ? count : token.length;
    token.text += count;
    token.length -= count;
    return token;
}

/* Takes a length and that many characters from the front of a mangled name, and returns the characters. */
static ptx_token take_identifier(ptx_token *mangled) {
    size_t digits = strspn(mangled->text, "0123456789"), length = digits ? strtoul(mangled->text, NULL, 10) : 0;
    ptx_token identifier = without_first(*mangled, digits);
    *mangled = without_first(identifier, length);
    identifier.length -= mangled->length;
    return identifier;
}

/* Whether the function is one that <roundblas/prepare_libraries.cuh> tags, or CUDA's code for __float128. Only the
   front of the mangled name counts, since a program's own template may have such a function as an argument. */
static bool is_mangled_library(ptx_token function) {
    if (!ptx_token_starts(function, "_Z"))
        return false;
    ptx_token rest = without_first(function, strlen("_Z") + strspn(function.text + strlen("_Z"), "NL"));
    ptx_token name = take_identifier(&rest);
    if (ptx_token_starts(name, "_INTERNAL_")) /* the namespace of static functions */
        name = take_identifier(&rest);
    return ptx_token_starts(rest, "B14roundblas_kept") || ptx_token_starts(name, "__nv_fp128") ||
           ptx_token_starts(rest, "10__nv_fp128");
}

/* Whether the function must keep its own rounding. Besides those above, these are the wrappers of
   <roundblas/prepare.cuh> and the helpers that CUDA's math library does not inline. */
static bool is_library(ptx_token function) {
    return ptx_token_starts(function, "__roundblas_") || ptx_token_starts(function, "__internal_") ||
           is_mangled_library(function);
}

/* Our conversions from __int128 take the mode. Every module holds them, used or not, so they are not counted. */
static bool is_always_present(ptx_token function) {
    return ptx_token_starts(function, "__nv_cvt_i128_") || ptx_token_starts(function, "__nv_cvt_u128_");
}

/* Whether the function wraps an intrinsic such as __expf. It keeps its rounding like any library function, but the
   report warns of its approximate instructions, since the user chose them. */
static bool is_fast_intrinsic(ptx_token function) {
    return ptx_token_starts(function, "__roundblas_fast_");
}

static int compare_names(const void *left, const void *right) {
    ptx_token a = ptx_next_token(&(ptx_lexer){.next = left}), b = ptx_next_token(&(ptx_lexer){.next = right});
    return a.length != b.length ? (a.length < b.length ? -1 : 1) : memcmp(a.text, b.text, a.length);
}

static void keep_name(void *name) {
    (void)name;
}

static void visit_function(void *context, ptx_token name, ptx_function_kind kind) {
    rewriter *r = context;
    if (kind == PTX_OWN_FUNCTION && !tsearch(name.text, &r->own_functions, compare_names))
        r->out_of_memory = true;
    r->nothing_inlined |= ptx_token_is(name, "__roundblas_nothing_inlined");
    /* Device code has no exceptions, but CUDA's code for __float128 was compiled with them. This declaration is all
       that is sure to remain of it after inlining. */
    if (kind == PTX_EXTERN_FUNCTION && ptx_token_is(name, "__gxx_personality_v0"))
        r->binary128 = name;
}

static void note(rewriter *r, rbl_ptx_finding finding, const ptx_instruction *instruction) {
    ptx_note(&r->tallies[finding], instruction->spelling, instruction->function);
}

static void visit_call(rewriter *r, const ptx_instruction *call) {
    ptx_token target = call->operands.items[ptx_token_is(call->operands.items[0], "(")]; /* after any result */
    /* The system calls do no arithmetic. */
    if (target.kind == PTX_WORD && !tfind(target.text, &r->own_functions, compare_names) &&
        !ptx_token_in(target, "vprintf malloc free __assertfail"))
        ptx_note(&r->tallies[RBL_PTX_OUTSIDE_CALL], target, call->function);
}

/* The compiler writes .rn for plain operators too, so .rn shows the user's choice only in inline PTX. An instruction
   without a modifier gets one even when the mode is nearest. That stops the assembler from fusing it, so all four modes
   fuse the same operations. */
static void visit_rounding(rewriter *r, const ptx_instruction *instruction, ptx_token rounding) {
    if (rounding.length &&
        (instruction->in_inline_asm || ptx_is_tuned(instruction) || !ptx_token_is(rounding, ".rn"))) {
        note(r, RBL_PTX_EXPLICIT, instruction);
        return;
    }
    if (!is_always_present(instruction->function))
        note(r, RBL_PTX_CHANGED, instruction);
    fwrite(r->copied, 1, (size_t)(rounding.text - r->copied), r->output);
    fputs(ptx_modes[r->mode].modifier, r->output);
    r->copied = rounding.text + rounding.length;
}

static void visit_instruction(void *context, const ptx_instruction *instruction, ptx_meaning meaning) {
    rewriter *r = context;
    if (is_library(instruction->function)) {
        if (meaning.effect == PTX_ROUNDS)
            note(r, RBL_PTX_LIBRARY, instruction);
        else if (meaning.effect == PTX_APPROXIMATE && is_fast_intrinsic(instruction->function))
            note(r, RBL_PTX_APPROXIMATE, instruction);
        else if (meaning.effect == PTX_LOW_PRECISION)
            note(r, RBL_PTX_LOW_PRECISION, instruction);
        return;
    }
    if (meaning.effect == PTX_ROUNDS)
        visit_rounding(r, instruction, meaning.rounding);
    else if (meaning.effect == PTX_APPROXIMATE)
        note(r, RBL_PTX_APPROXIMATE, instruction);
    else if (meaning.effect == PTX_ATOMIC)
        note(r, RBL_PTX_ATOMIC, instruction);
    else if (meaning.effect == PTX_LOW_PRECISION)
        note(r, RBL_PTX_LOW_PRECISION, instruction);
    else if (ptx_token_is(instruction->opcode, "call"))
        visit_call(r, instruction);
    if (ptx_has(instruction, ".ftz"))
        note(r, RBL_PTX_FLUSH_TO_ZERO, instruction);
}

static bool close_text(FILE *stream) {
    bool good = !ferror(stream);
    return fclose(stream) == 0 && good;
}

static rbl_status out_of_memory(void) {
    return rbl_private_fail(NULL, RBL_OUT_OF_MEMORY, "no memory for the rewritten PTX");
}

/* __float128 rounds to nearest in software, whose inner steps go wrong in any other mode. */
static rbl_status check_binary128(rewriter *r) {
    if (r->binary128.kind == PTX_END)
        return RBL_OK;
    if (!r->nothing_inlined && r->mode != RBL_NEAREST)
        return rbl_private_fail(NULL, RBL_NOT_SUPPORTED,
                                "the optimiser has mixed CUDA's code for __float128, which must round to nearest, "
                                "with the program's own; compile with --strict");
    static const char type[] = "__float128", place[] = "this module";
    ptx_note(&r->tallies[RBL_PTX_LOW_PRECISION], (ptx_token){PTX_WORD, type, strlen(type), r->binary128.line},
             (ptx_token){.text = place, .length = strlen(place)});
    return RBL_OK;
}

static rbl_status rewrite(rbl_rewrite result, rbl_round mode, const char *ptx) {
    size_t size;
    rewriter r = {.mode = mode, .copied = ptx, .output = open_memstream(&result->text, &size)};
    if (!r.output)
        return out_of_memory();
    ptx_outcome outcome;
    bool parsed = ptx_parse(ptx, &(ptx_visitor){&r, visit_function, visit_instruction}, &outcome);
    tdestroy(r.own_functions, keep_name);
    fputs(r.copied, r.output);
    ptx_token stamp = outcome.lexer.stamp;
    if (stamp.kind == PTX_END)
        fprintf(r.output, "\n" PTX_STAMP "%s\n", ptx_modes[mode].name);
    if (!close_text(r.output) || r.out_of_memory)
        return out_of_memory();
    if (!parsed)
        return rbl_private_fail(NULL, RBL_COMPILE_ERROR, "%s", outcome.error);
    /* The modifiers of an earlier rewrite would be taken for the user's explicit choice, and kept. */
    if (stamp.kind != PTX_END && !ptx_token_is(stamp, ptx_modes[mode].name))
        return rbl_private_fail(NULL, RBL_COMPILE_ERROR,
                                "PTX line %zu: already rewritten to round %.*s; use the original", stamp.line,
                                ptx_shown(stamp), stamp.text);
    rbl_status status = check_binary128(&r);
    if (status != RBL_OK)
        return status;

    r.tallies[RBL_PTX_BARE].count = !outcome.lexer.prepared;
    for (int finding = 0; finding < PTX_FINDINGS; finding++)
        result->counts[finding] = r.tallies[finding].count;
    FILE *report = open_memstream(&result->report, &size);
    if (!report)
        return out_of_memory();
    ptx_write_report(report, r.tallies, mode);
    if (!close_text(report))
        return out_of_memory();

    FILE *tuned = open_memstream(&result->tuned_text, &size);
    if (!tuned)
        return out_of_memory();
    ptx_write_tuned(tuned, result->text);
    return close_text(tuned) ? RBL_OK : out_of_memory();
}

rbl_status rbl_rewrite_ptx(rbl_rewrite *result, rbl_round mode, const char *ptx) {
    if (!result)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "result is null");
    *result = NULL;
    if (mode < 0 || mode >= PTX_MODES)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "mode is %d, which is not one of the four rounding modes",
                                mode);
    if (!ptx)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "ptx is null");
    rbl_rewrite made = calloc(1, sizeof *made);
    rbl_status status = made ? rewrite(made, mode, ptx) : out_of_memory();
    if (status == RBL_OK)
        *result = made;
    else
        rbl_rewrite_destroy(made);
    return status;
}

const char *rbl_rewrite_text(rbl_rewrite result) {
    return result ? result->text : NULL;
}

const char *rbl_rewrite_tuned_text(rbl_rewrite result) {
    return result ? result->tuned_text : NULL;
}

const char *rbl_rewrite_report(rbl_rewrite result) {
    return result ? result->report : NULL;
}

int64_t rbl_rewrite_count(rbl_rewrite result, rbl_ptx_finding finding) {
    return result && (unsigned)finding < PTX_FINDINGS ? result->counts[finding] : 0;
}

rbl_status rbl_rewrite_destroy(rbl_rewrite result) {
    if (result) {
        free(result->text);
        free(result->tuned_text);
        free(result->report);
        free(result);
    }
    return RBL_OK;
}
