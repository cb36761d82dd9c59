/* Any text is either refused with a line, or rewritten to PTX that differs only in its rounding modifiers and that
   the rewriter accepts in turn. */
#undef NDEBUG
#include "runtime/error.h"

#include <assert.h>
#include <roundblas/rewrite.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char message[512];

/* Stands in for libroundblas, which is not built with these sanitizers. */
rbl_status rbl_private_fail(rbl_handle h, rbl_status status, const char *format, ...) {
    (void)h;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return status;
}

static void check_only_modifiers_differ(const char *before, const char *after, const char *modifier) {
    while (*before) {
        if (strncmp(after, modifier, 3) == 0 && strncmp(before, modifier, 3) != 0) {
            after += 3;
            before += strncmp(before, ".rn", 3) == 0 && strncmp(after, ".rn", 3) != 0 ? 3 : 0;
        } else {
            assert(*before == *after);
            before++, after++;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const modifiers[] = {".rn", ".rz", ".rp", ".rm"};
    char *ptx = strndup((const char *)data, size);
    rbl_round mode = (rbl_round)(size % 4);
    rbl_rewrite first, again;
    if (rbl_rewrite_ptx(&first, mode, ptx) != RBL_OK) {
        assert(!first && strncmp(message, "PTX line ", 9) == 0);
    } else {
        check_only_modifiers_differ(ptx, rbl_rewrite_text(first), modifiers[mode]);
        const char *const texts[] = {rbl_rewrite_text(first), rbl_rewrite_tuned_text(first)};
        for (int i = 0; i < 2; i++) {
            rbl_status status = rbl_rewrite_ptx(&again, mode, texts[i]);
            assert(status == RBL_OK && strcmp(rbl_rewrite_text(again), texts[i]) == 0);
            assert(strcmp(rbl_rewrite_tuned_text(again), texts[1]) == 0);
            rbl_rewrite_destroy(again);
        }
        rbl_rewrite_destroy(first);
    }
    free(ptx);
    return 0;
}
