/* Checks the structure of a PTX module, and shows each instruction to a visitor. */
#ifndef RBL_REWRITE_PARSER_H
#define RBL_REWRITE_PARSER_H

#include "rewrite/instruction.h"

typedef enum { PTX_KERNEL, PTX_OWN_FUNCTION, PTX_EXTERN_FUNCTION } ptx_function_kind;

/* Either callback may be null. */
typedef struct {
    void *context;
    void (*function)(void *context, ptx_token name, ptx_function_kind kind); /* prototypes too */
    void (*instruction)(void *context, const ptx_instruction *instruction, ptx_meaning meaning);
} ptx_visitor;

typedef struct {
    ptx_lexer lexer; /* as it ended */
    char error[400]; /* "PTX line N: ..." */
} ptx_outcome;

/* Returns false at the first fault. The visitor has then seen only the text before it. */
bool ptx_parse(const char *ptx, const ptx_visitor *visitor, ptx_outcome *outcome);

#endif
