/* What each PTX instruction has to do with rounding, from the chapter "Instruction Set" of the PTX ISA 9.0. */
#ifndef RBL_REWRITE_INSTRUCTION_H
#define RBL_REWRITE_INSTRUCTION_H

#include "rewrite/lexer.h"

enum { PTX_MOST_MODIFIERS = 32, PTX_KEPT_ITEMS = 3 };

typedef struct {
    size_t count;
    ptx_token items[PTX_KEPT_ITEMS]; /* the first token of each */
    bool plain;                      /* every item is one token */
    ptx_token end;
} ptx_list;

typedef struct {
    ptx_token opcode;
    ptx_token spelling;                      /* the opcode with its modifiers, for messages */
    ptx_token modifiers[PTX_MOST_MODIFIERS]; /* types included */
    int modifier_count;
    ptx_list operands;
    ptx_token function; /* the name of the function that holds the instruction */
    bool guarded, in_inline_asm;
} ptx_instruction;

typedef enum {
    PTX_EXACT, /* integer, memory, control, and floating point that never rounds */
    PTX_ROUNDS,
    PTX_APPROXIMATE,
    PTX_ATOMIC,
    PTX_LOW_PRECISION,
    PTX_MALFORMED
} ptx_effect;

typedef struct {
    ptx_effect effect;
    ptx_token rounding; /* PTX_ROUNDS: the modifier, or an empty token at the place for one */
    const char *fault;  /* PTX_MALFORMED: why */
} ptx_meaning;

ptx_meaning ptx_classify(const ptx_instruction *instruction);

/* Whether any modifier is in the space-separated list. */
bool ptx_has(const ptx_instruction *instruction, const char *list);

#endif
