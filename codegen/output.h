/* Writing generated files. A failure ends the generator. */
#ifndef CODEGEN_OUTPUT_H
#define CODEGEN_OUTPUT_H

#include <stdio.h>

enum { WORD_SIZE = 96, MOST_WORDS = 24 };

typedef struct {
    int count;
    char at[MOST_WORDS][WORD_SIZE];
} word_list;

/* The words between any of the separators. */
word_list split_words(const char *text, const char *separators);
void append_word(word_list *words, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Each makes a new string, which lasts as long as the generator runs. */
char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *in_capitals(const char *text);

/* Creates root/folder/name.extension, with a first line that names its source. */
FILE *open_output(const char *root, const char *folder, const char *name, const char *extension, const char *source);
void close_output(FILE *file);

/* Writes "opening(a, b, ...)closing", wrapped to the width of the hand-written code. */
void write_list(FILE *file, const char *opening, const word_list *items, const char *closing);

/* Writes a comment, wrapped in the same way. Its later lines start with `continuation`. */
void write_comment(FILE *file, const char *opening, const char *continuation, const char *text);

_Noreturn void give_up(const char *cause, const char *subject);

#endif
