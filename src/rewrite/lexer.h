/* Splits PTX into tokens, as in the chapter "Syntax" of the PTX ISA. */
#ifndef RBL_REWRITE_LEXER_H
#define RBL_REWRITE_LEXER_H

#include <stdbool.h>
#include <stddef.h>

/* Begins the comment that ends rewritten PTX. The mode's name follows. */
#define PTX_STAMP "// roundblas: rewritten to round "

typedef enum {
    PTX_END,
    PTX_WORD,   /* an opcode, register, label or other name */
    PTX_DOTTED, /* a directive, modifier or type, with its dot */
    PTX_NUMBER,
    PTX_STRING,
    PTX_SYMBOL, /* one character of punctuation */
    PTX_INVALID /* the lexer's fault says why */
} ptx_token_kind;

/* A token points into the source. */
typedef struct {
    ptx_token_kind kind;
    const char *text;
    size_t length, line;
} ptx_token;

/* Comments yield no tokens, but some of them set the last three fields. */
typedef struct {
    const char *next;
    size_t line;
    const char *fault;
    bool in_inline_asm; /* between the comments that the compiler puts around an asm statement */
    bool prepared;      /* the mark of <roundblas/prepare.cuh> was seen */
    ptx_token stamp;    /* the mode that PTX_STAMP named, if its kind is not PTX_END */
} ptx_lexer;

ptx_token ptx_next_token(ptx_lexer *lexer);

bool ptx_token_is(ptx_token token, const char *text);
bool ptx_token_starts(ptx_token token, const char *prefix);

/* Whether the token is one of the list's words, which single spaces separate. */
bool ptx_token_in(ptx_token token, const char *list);

/* Returns the precision with which "%.*s" prints the token. A very long token is cut short. */
static inline int ptx_shown(ptx_token token) {
    return token.length < 200 ? (int)token.length : 200;
}

#endif
