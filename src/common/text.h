/* Building and comparing text. Letter case is ignored for ASCII only. */
#ifndef COMMON_TEXT_H
#define COMMON_TEXT_H

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

/* A new string, which the caller frees. NULL when there is no memory. */
PRINTF_LIKE(1) char *text_printed(const char *format, ...);
/* Makes an owned string, or NULL, a copy of another, or NULL. A failure leaves it as it was. */
bool text_replace(char **owned, const char *text, problem *why);
/* Adds to the string in a buffer of `size` bytes, as much as fits. */
PRINTF_LIKE(3) void text_append(char *buffer, size_t size, const char *format, ...);

/* Letter for letter. Either may be NULL. */
bool same_text(const char *a, const char *b);
bool text_matches(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);

/* Finds the known word that a typing slip most likely meant. Start from {.typed = ...}. */
typedef struct suggestion {
    const char *typed;
    const char *best; /* NULL until a word is close enough */
    int32_t slips;
} suggestion;

void suggestion_consider(suggestion *guess, const char *word);

#endif
