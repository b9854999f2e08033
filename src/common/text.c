/* Formatted text, ASCII comparisons, and the edit distance behind suggestions. */
#include "text.h"

#include "numbers.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *text_printed(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *const text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text) {
        va_start(arguments, format);
        (void)vsnprintf(text, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
    return text;
}

bool text_replace(char **owned, const char *text, problem *why) {
    char *const copy = text ? text_printed("%s", text) : NULL;
    if (text && !copy) {
        return FAIL_NO_MEMORY(why);
    }
    free(*owned);
    *owned = copy;
    return true;
}

bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

static int32_t lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_matches(const char *a, const char *b) {
    while (*a && lower_case(*a) == lower_case(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && text_matches(text + length - strlen(ending), ending);
}

enum {
    LONGEST_WORD = 32
};

/* Letters added, dropped or changed, and neighbours swapped. */
static int32_t slips_between(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t fewest = i + j;
            if (i > 0 && j > 0) {
                fewest = smaller(smaller(slips[i - 1][j], slips[i][j - 1]) + 1,
                                 slips[i - 1][j - 1] + (lower_case(a[i - 1]) != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                fewest = smaller(fewest, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = fewest;
        }
    }
    return slips[a_length][b_length];
}

void suggestion_consider(suggestion *guess, const char *word) {
    if (strlen(guess->typed) > LONGEST_WORD || strlen(word) > LONGEST_WORD) {
        return;
    }
    const int32_t length = (int32_t)strlen(word);
    const int32_t slips = slips_between(guess->typed, (int32_t)strlen(guess->typed), word, length);
    if (slips <= (length + 1) / 3 && (!guess->best || slips < guess->slips)) {
        guess->best = word;
        guess->slips = slips;
    }
}
