/* Parses PTX. The parser is strict wherever a fault could hide an instruction from the visitor. It leaves the assembler
   to check that operands are declared and have the right types. */
#include "rewrite/parser.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINKAGES ".visible .extern .weak .common"
#define STATE_SPACES ".reg .param .local .shared .global .const .tex"

enum { NEWEST_MAJOR_VERSION = 9, DEEPEST_BRACKETS = 64 };

typedef struct {
    ptx_token token, previous;
    const ptx_visitor *visitor;
    ptx_outcome *outcome;
} parser;

static void advance(parser *p) {
    p->previous = p->token;
    p->token = ptx_next_token(&p->outcome->lexer);
}

static bool accept(parser *p, const char *list) {
    if (!ptx_token_in(p->token, list))
        return false;
    advance(p);
    return true;
}

__attribute__((format(printf, 3, 4))) static bool refuse(parser *p, size_t line, const char *format, ...) {
    char *error = p->outcome->error;
    int used = snprintf(error, sizeof p->outcome->error, "PTX line %zu: ", line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error + used, sizeof p->outcome->error - (size_t)used, format, arguments);
    va_end(arguments);
    return false;
}

static bool expected(parser *p, const char *what) {
    if (p->token.kind == PTX_INVALID)
        return refuse(p, p->token.line, "%s", p->outcome->lexer.fault);
    if (p->token.kind == PTX_END)
        return refuse(p, p->previous.line, "expected %s, but the text ends", what);
    return refuse(p, p->token.line, "expected %s, but found '%.*s'", what, ptx_shown(p->token), p->token.text);
}

static bool expect(parser *p, ptx_token_kind kind, const char *what) {
    if (p->token.kind != kind)
        return expected(p, what);
    advance(p);
    return true;
}

static bool expect_numbers(parser *p, int count) {
    while (count--)
        if (!expect(p, PTX_NUMBER, "a number"))
            return false;
    return true;
}

/* Whether two operands follow each other with nothing between them. That shows a missing ';', which would hide the next
   instruction. The test is weaker in a declaration, where types and sizes do stand before the name. */
static bool runs_on(const parser *p, bool in_instruction) {
    ptx_token before = p->previous;
    if (p->token.kind != PTX_WORD)
        return false;
    if (before.kind == PTX_WORD || ptx_token_in(before, "] }"))
        return true;
    return in_instruction ? before.kind == PTX_NUMBER || before.kind == PTX_DOTTED || ptx_token_is(before, ")")
                          : ptx_token_is(before, ">");
}

/* Reads a comma-separated list with balanced brackets, and the `end` that closes it. */
static bool read_list(parser *p, char end, bool in_instruction, ptx_list *list) {
    static const char openers[] = "([{", closers[] = ")]}";
    char awaited[DEEPEST_BRACKETS] = {end};
    int depth = 0;
    *list = (ptx_list){.plain = true};
    for (bool first = true;; first = false, advance(p)) {
        char symbol = (char)(p->token.kind == PTX_SYMBOL ? *p->token.text : ' ');
        if (p->token.kind == PTX_END || p->token.kind == PTX_INVALID || (!first && runs_on(p, in_instruction)) ||
            (symbol != awaited[depth] && strchr(")]};@", symbol)))
            return expected(p, (char[]){'\'', awaited[depth], '\'', 0});
        bool ends_item = symbol == ',' || symbol == awaited[depth];
        if (ends_item && (first ? symbol == ',' : ptx_token_is(p->previous, ",")))
            return expected(p, "an operand");
        if (symbol == awaited[depth] && depth-- == 0)
            break;
        bool starts_item = depth == 0 && (first || ptx_token_is(p->previous, ","));
        if (starts_item && list->count++ < PTX_KEPT_ITEMS)
            list->items[list->count - 1] = p->token;
        list->plain &= starts_item || symbol == ',';
        const char *opener = strchr(openers, symbol);
        if (opener && ++depth == DEEPEST_BRACKETS)
            return refuse(p, p->token.line, "brackets nest more than %d deep", DEEPEST_BRACKETS - 1);
        if (opener)
            awaited[depth] = closers[opener - openers];
    }
    list->end = p->token;
    advance(p);
    return true;
}

static bool skip_list(parser *p, char end) {
    ptx_list unused;
    return read_list(p, end, false, &unused);
}

static bool skip_parentheses(parser *p) {
    return !accept(p, "(") || skip_list(p, ')');
}

/* .loc, which has no ';':  file line column [, function_name label [+ offset], inlined_at file line column] */
static bool read_location(parser *p) {
    if (!expect_numbers(p, 3))
        return false;
    while (accept(p, ",")) {
        if (accept(p, "inlined_at")) {
            if (!expect_numbers(p, 3))
                return false;
        } else if (!accept(p, "function_name")) {
            return expected(p, "function_name or inlined_at");
        } else {
            advance(p); /* a label or a section */
            if (accept(p, "+") && !expect_numbers(p, 1))
                return false;
        }
    }
    return true;
}

/* Reads an instruction with its guard, or a label. */
static bool read_instruction(parser *p, ptx_token function) {
    bool guarded = accept(p, "@");
    if (guarded) {
        accept(p, "!");
        if (!expect(p, PTX_WORD, "a predicate"))
            return false;
    }
    ptx_instruction instruction = {
        .opcode = p->token, .function = function, .guarded = guarded, .in_inline_asm = p->outcome->lexer.in_inline_asm};
    if (!expect(p, PTX_WORD, p->token.kind == PTX_END ? "'}'" : "an instruction or a known directive"))
        return false;
    if (!guarded && accept(p, ":"))
        return true;
    ptx_token spelling = instruction.opcode;
    for (; p->token.kind == PTX_DOTTED; advance(p)) {
        if (instruction.modifier_count == PTX_MOST_MODIFIERS)
            return refuse(p, p->token.line, "an instruction has more than %d modifiers", PTX_MOST_MODIFIERS);
        instruction.modifiers[instruction.modifier_count++] = p->token;
        if (p->token.text == spelling.text + spelling.length)
            spelling.length += p->token.length;
    }
    if (!read_list(p, ';', true, &instruction.operands))
        return false;
    instruction.spelling = spelling;
    ptx_meaning meaning = ptx_classify(&instruction);
    if (meaning.effect == PTX_MALFORMED)
        return refuse(p, spelling.line, "'%.*s' %s", ptx_shown(spelling), spelling.text, meaning.fault);
    if (p->visitor->instruction)
        p->visitor->instruction(p->visitor->context, &instruction, meaning);
    return true;
}

/* Reads a function's body, from after its opening brace to after its closing one. */
static bool read_body(parser *p, ptx_token function) {
    bool good = true;
    for (size_t depth = 1; good && depth > 0;) {
        if (accept(p, "{"))
            depth++;
        else if (accept(p, "}"))
            depth--;
        else if (accept(p, ".loc"))
            good = read_location(p);
        else if (accept(p, STATE_SPACES " " LINKAGES " .pragma .callprototype .calltargets .branchtargets"))
            good = skip_list(p, ';');
        else if (!accept(p, ";"))
            good = read_instruction(p, function);
    }
    if (good && p->outcome->lexer.in_inline_asm)
        return refuse(p, p->previous.line, "'// begin inline asm' has no '// end inline asm' in its function");
    return good;
}

/* Reads a function, from after its .entry or .func. */
static bool read_function(parser *p, ptx_function_kind kind) {
    if ((accept(p, ".attribute") && !skip_parentheses(p)) || !skip_parentheses(p))
        return false;
    ptx_token name = p->token;
    if (!expect(p, PTX_WORD, "a function's name") || !skip_parentheses(p))
        return false;
    /* Tuning directives, such as .maxntid 256, 1, 1 */
    while (p->token.kind == PTX_DOTTED || p->token.kind == PTX_NUMBER || ptx_token_is(p->token, ",")) {
        if (ptx_token_in(p->token, ".entry .func " LINKAGES))
            break;
        advance(p);
        if (ptx_token_is(p->previous, ".pragma") && !skip_list(p, ';'))
            return false;
    }
    if (p->visitor->function)
        p->visitor->function(p->visitor->context, name, kind);
    if (accept(p, "{"))
        return read_body(p, name);
    return accept(p, ";") || expected(p, "'{' or ';'");
}

/* Reads a section of debugging data, which has labels, sizes and expressions but no ';' or nested braces. */
static bool read_section(parser *p) {
    if (!expect(p, PTX_DOTTED, "a section's name"))
        return false;
    if (!accept(p, "{"))
        return expected(p, "'{'");
    for (; !accept(p, "}"); advance(p))
        if (p->token.kind == PTX_END || p->token.kind == PTX_INVALID || ptx_token_in(p->token, "{ ;"))
            return expected(p, "'}'");
    return true;
}

/* Reads one or more tokens of one kind, separated by commas. */
static bool read_series(parser *p, ptx_token_kind kind, const char *what) {
    do {
        if (!expect(p, kind, what))
            return false;
    } while (accept(p, ","));
    return true;
}

static bool read_module_directive(parser *p) {
    if (accept(p, ".target"))
        return read_series(p, PTX_WORD, "a target");
    if (accept(p, ".address_size"))
        return expect_numbers(p, 1);
    if (accept(p, ".file"))
        return expect_numbers(p, 1) && expect(p, PTX_STRING, "a file's name") &&
               (!accept(p, ",") || read_series(p, PTX_NUMBER, "a number"));
    if (accept(p, ".section"))
        return read_section(p);
    bool is_extern = accept(p, LINKAGES) && ptx_token_is(p->previous, ".extern");
    if (accept(p, ".entry"))
        return read_function(p, is_extern ? PTX_EXTERN_FUNCTION : PTX_KERNEL);
    if (accept(p, ".func"))
        return read_function(p, is_extern ? PTX_EXTERN_FUNCTION : PTX_OWN_FUNCTION);
    if (accept(p, STATE_SPACES " .pragma .alias"))
        return skip_list(p, ';');
    return expected(p, "a known directive");
}

bool ptx_parse(const char *ptx, const ptx_visitor *visitor, ptx_outcome *outcome) {
    *outcome = (ptx_outcome){.lexer = {.next = ptx, .line = 1}};
    parser p = {.token = {.line = 1}, .visitor = visitor, .outcome = outcome};
    advance(&p);
    if (!accept(&p, ".version"))
        return expected(&p, "'.version'");
    ptx_token version = p.token;
    if (!expect_numbers(&p, 1))
        return false;
    if (strtol(version.text, NULL, 10) > NEWEST_MAJOR_VERSION)
        return refuse(&p, version.line, "PTX version %.*s is unknown", ptx_shown(version), version.text);
    if (!ptx_token_is(p.token, ".target"))
        return expected(&p, "'.target'");
    while (p.token.kind != PTX_END)
        if (!read_module_directive(&p))
            return false;
    return true;
}
