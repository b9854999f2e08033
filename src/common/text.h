/* Building and comparing text. Where case is ignored, that holds only for ASCII letters. */
#ifndef COMMON_TEXT_H
#define COMMON_TEXT_H

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

/* A new string, which the caller frees. Never NULL. */
PRINTF_LIKE(1) char *text_printed(const char *format, ...) __attribute__((returns_nonnull));
/* The same, but NULL for NULL. */
char *text_copy(const char *text);
/* Frees `*owned` and puts a copy of `text` there. Either may be NULL. */
void text_replace(char **owned, const char *text);
/* Adds to the string in a buffer of `size` bytes, as much as fits. */
PRINTF_LIKE(3) void text_append(char *buffer, size_t size, const char *format, ...);

/* Text that grows. A zeroed one is empty, and its owner frees `text`. */
typedef struct text_buffer {
    char *text;
    size_t length;
} text_buffer;

PRINTF_LIKE(2) void text_print(text_buffer *out, const char *format, ...);

/* The length in bytes of the first line, or of as many whole letters of it as fit. */
int text_cut(const char *text, int most_bytes);

enum {
    CODE_POINTS = 0x110000
};

/* Takes one code point off UTF-8 text that is not empty. A byte that starts none gives U+FFFD. */
uint32_t text_take_letter(const char **text);

/* Its first letter, if that is one of ASCII's. */
void text_capitalise(char *text);

/* Case matters. Either may be NULL. */
bool same_text(const char *a, const char *b);
/* These two ignore case. */
bool same_text_any_case(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);

/* Finds the known word that is nearest to a mistyped one. Start from {.typed = ...}, and pass each
 * known word to suggestion_consider. */
typedef struct suggestion {
    const char *typed;
    const char *best; /* NULL until a word is close enough */
    int32_t distance; /* in edits, from `typed` to `best` */
} suggestion;

void suggestion_consider(suggestion *guess, const char *word);

#endif
