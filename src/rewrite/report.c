/* Collects the rewriter's findings, and writes its report. */
#include "rewrite/report.h"

#include "rewrite/modes.h"

#include <inttypes.h>
#include <string.h>

static const char *const headings[RBL_PTX_BARE] = {
    [RBL_PTX_CHANGED] = "instructions given the mode",
    [RBL_PTX_EXPLICIT] = "instructions kept for their explicit mode",
    [RBL_PTX_LIBRARY] = "instructions kept in CUDA's libraries",
    [RBL_PTX_APPROXIMATE] = "warning: approximate instructions, which have no mode",
    [RBL_PTX_ATOMIC] = "warning: floating-point atomics, which round to nearest",
    [RBL_PTX_LOW_PRECISION] = "warning: 16-bit, TF32, narrower or 128-bit operations, which keep their rounding",
    [RBL_PTX_FLUSH_TO_ZERO] = "warning: instructions that flush subnormals to zero",
    [RBL_PTX_OUTSIDE_CALL] = "warning: calls outside this module or through a pointer, whose mode is unknown",
};

void ptx_note(ptx_tally *tally, ptx_token what, ptx_token function) {
    tally->count++;
    for (int i = 0; i < tally->example_count; i++) {
        ptx_token seen = tally->examples[i].what;
        if (seen.length == what.length && memcmp(seen.text, what.text, what.length) == 0)
            return;
    }
    if (tally->example_count < PTX_EXAMPLES)
        tally->examples[tally->example_count++] = (struct ptx_example){what, function};
}

static void write_examples(FILE *stream, const ptx_tally *tally) {
    for (int i = 0; i < tally->example_count; i++) {
        struct ptx_example example = tally->examples[i];
        fprintf(stream, "%s%.*s at PTX line %zu in %.*s", i ? "; " : " (", ptx_shown(example.what), example.what.text,
                example.what.line, ptx_shown(example.function), example.function.text);
    }
    fputs(tally->example_count == PTX_EXAMPLES ? "; ...)" : ")", stream);
}

void ptx_write_report(FILE *stream, const ptx_tally tallies[PTX_FINDINGS], rbl_round mode) {
    fprintf(stream, "mode: %s\n", ptx_modes[mode].name);
    for (int finding = 0; finding < RBL_PTX_BARE; finding++) {
        if (tallies[finding].count == 0 && finding != RBL_PTX_CHANGED)
            continue;
        fprintf(stream, "%s: %" PRId64, headings[finding], tallies[finding].count);
        if (finding >= RBL_PTX_APPROXIMATE)
            write_examples(stream, &tallies[finding]);
        fputc('\n', stream);
    }
    if (tallies[RBL_PTX_BARE].count)
        fputs("warning: bare PTX, compiled without <roundblas/prepare.cuh>: inlined math functions may lose their "
              "accuracy, and _rn intrinsics lose their explicit mode\n",
              stream);
}
