/* Splits PTX into tokens, and reads the comments that the rewriter depends on. */
#include "rewrite/lexer.h"

#include <string.h>

bool ptx_token_starts(ptx_token token, const char *prefix) {
    size_t length = strlen(prefix);
    return token.length >= length && memcmp(token.text, prefix, length) == 0;
}

bool ptx_token_is(ptx_token token, const char *text) {
    return token.length == strlen(text) && ptx_token_starts(token, text);
}

bool ptx_token_in(ptx_token token, const char *list) {
    while (*list) {
        size_t length = strcspn(list, " ");
        if (length == token.length && memcmp(list, token.text, length) == 0)
            return true;
        list += length + (list[length] == ' ');
    }
    return false;
}

/* <ctype.h> would follow the caller's locale. */
static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool in_name(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
}

static const char *skip_name(const char *p) {
    while (in_name(*p))
        p++;
    return p;
}

static void read_line_comment(ptx_lexer *lexer) {
    ptx_token comment = {PTX_WORD, lexer->next, strcspn(lexer->next, "\r\n"), lexer->line};
    lexer->next += strcspn(lexer->next, "\n");
    if (ptx_token_is(comment, "// begin inline asm"))
        lexer->in_inline_asm = true;
    else if (ptx_token_is(comment, "// end inline asm"))
        lexer->in_inline_asm = false;
    else if (ptx_token_is(comment, "// roundblas: prepared"))
        lexer->prepared = true;
    else if (ptx_token_starts(comment, PTX_STAMP)) {
        comment.text += strlen(PTX_STAMP);
        comment.length -= strlen(PTX_STAMP);
        lexer->stamp = comment;
    }
}

/* Stops at a token, or at a block comment that never ends. */
static void skip_space_and_comments(ptx_lexer *lexer) {
    for (;;) {
        const char *p = lexer->next;
        if (*p && strchr(" \t\r\n\f\v", *p)) {
            lexer->line += *p == '\n';
            lexer->next++;
        } else if (p[0] == '/' && p[1] == '/') {
            read_line_comment(lexer);
        } else if (p[0] == '/' && p[1] == '*') {
            size_t lines = 0;
            for (p += 2; *p && !(p[0] == '*' && p[1] == '/'); p++)
                lines += *p == '\n';
            if (!*p)
                return;
            lexer->line += lines;
            lexer->next = p + 2;
        } else {
            return;
        }
    }
}

/* Modifiers may have qualifiers, as in .shared::cluster. */
static const char *skip_dotted(const char *p) {
    p = skip_name(p + 1);
    while (p[0] == ':' && p[1] == ':' && in_name(p[2]))
        p = skip_name(p + 2);
    return p;
}

/* The sign of an exponent ends the token and is read as an operator. That does no harm, since no number is
   evaluated. */
static const char *skip_number(const char *p) {
    const char *after_digits = p + strspn(p, "0123456789");
    return skip_name(*after_digits == '.' ? after_digits + 1 : p);
}

static ptx_token invalid(ptx_lexer *lexer, const char *fault) {
    lexer->fault = fault;
    return (ptx_token){PTX_INVALID, lexer->next, 0, lexer->line};
}

static ptx_token take(ptx_lexer *lexer, ptx_token_kind kind, const char *end) {
    ptx_token token = {kind, lexer->next, (size_t)(end - lexer->next), lexer->line};
    lexer->next = end;
    return token;
}

ptx_token ptx_next_token(ptx_lexer *lexer) {
    skip_space_and_comments(lexer);
    const char *p = lexer->next;
    if (!*p)
        return take(lexer, PTX_END, p);
    if (is_digit(*p))
        return take(lexer, PTX_NUMBER, skip_number(p));
    if (in_name(*p) || (*p == '%' && in_name(p[1])))
        return take(lexer, PTX_WORD, skip_name(p + 1));
    if (*p == '.' && in_name(p[1]))
        return take(lexer, PTX_DOTTED, skip_dotted(p));
    if (*p == '"') {
        const char *end = p + 1 + strcspn(p + 1, "\"\n"); /* the assembler knows no escapes */
        return *end == '"' ? take(lexer, PTX_STRING, end + 1) : invalid(lexer, "a string does not end");
    }
    if (p[0] == '/' && p[1] == '*')
        return invalid(lexer, "a comment does not end");
    if (strchr("{}[]()<>,;:@!+-*/%&|^~=?", *p))
        return take(lexer, PTX_SYMBOL, p + 1);
    return invalid(lexer, *p == '#' ? "preprocessor lines are not supported" : "a character is not part of PTX");
}
