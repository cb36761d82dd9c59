/* Copies PTX to a new text, with each rounding modifier of the program's own arithmetic set. */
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
    bool out_of_memory;
    ptx_tally tallies[PTX_FINDINGS];
} rewriter;

/* The wrappers of <roundblas/prepare.cuh>, and the helpers that CUDA's math library does not inline. */
static bool is_library(ptx_token function) {
    return ptx_token_starts(function, "__roundblas_") || ptx_token_starts(function, "__internal_");
}

/* Intrinsics such as __expf. Their arithmetic is kept too, but the user chose their approximations. */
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

/* The compiler writes .rn for plain operators too, so it is the user's choice only in inline PTX. Where there is
   no modifier, adding even .rn stops the assembler from fusing, so that all four modes fuse alike. */
static void visit_rounding(rewriter *r, const ptx_instruction *instruction, ptx_token rounding) {
    if (rounding.length &&
        (instruction->in_inline_asm || ptx_is_tuned(instruction) || !ptx_token_is(rounding, ".rn"))) {
        note(r, RBL_PTX_EXPLICIT, instruction);
        return;
    }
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
    /* The earlier mode would pass for the user's explicit choice, and stay. */
    if (stamp.kind != PTX_END && !ptx_token_is(stamp, ptx_modes[mode].name))
        return rbl_private_fail(NULL, RBL_COMPILE_ERROR,
                                "PTX line %zu: already rewritten to round %.*s; use the original", stamp.line,
                                ptx_shown(stamp), stamp.text);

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
