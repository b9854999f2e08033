/* Formatted text, ASCII comparisons, and the edit distance behind suggestions. */
#include "text.h"

#include "memory.h"
#include "numbers.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

__attribute__((format(printf, 2, 0))) static void print_list(text_buffer *out, const char *format,
                                                             va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t added = (size_t)larger(vsnprintf(NULL, 0, format, again), 0);
    va_end(again);
    /* The array's count is one more than the length, for the closing zero. */
    for (size_t count = out->text ? out->length + 1 : 0; count <= out->length + added; count++) {
        out->text = array_grow(out->text, count, 1);
    }
    (void)vsnprintf(out->text + out->length, added + 1, format, arguments);
    out->length += added;
}

void text_print(text_buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(out, format, arguments);
    va_end(arguments);
}

char *text_printed(const char *format, ...) {
    text_buffer out = {0};
    va_list arguments;
    va_start(arguments, format);
    print_list(&out, format, arguments);
    va_end(arguments);
    return out.text;
}

char *text_copy(const char *text) {
    return text ? text_printed("%s", text) : NULL;
}

void text_replace(char **owned, const char *text) {
    char *const copy = text_copy(text);
    free(*owned);
    *owned = copy;
}

void text_capitalise(char *text) {
    text[0] = (char)toupper((uint8_t)text[0]);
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

int text_cut(const char *text, int most_bytes) {
    const size_t line = strcspn(text, "\r\n");
    int length = line < (size_t)most_bytes ? (int)line : most_bytes;
    while (length > 0 && ((uint8_t)text[length] & 0xC0) == 0x80) {
        length--;
    }
    return length;
}

uint32_t text_take_letter(const char **text) {
    const uint32_t unknown = 0xFFFD;
    const uint8_t *const bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0xC2) {
        return bytes[0] < 0x80 ? bytes[0] : unknown;
    }
    const int32_t more = bytes[0] >= 0xF0 ? 3 : (bytes[0] >= 0xE0 ? 2 : 1);
    uint32_t letter = bytes[0] & 0x7FU >> (more + 1);
    for (int32_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return unknown;
        }
        letter = letter << 6 | (bytes[i] & 0x3FU);
    }
    *text += more;
    return letter < CODE_POINTS ? letter : unknown;
}

bool same_text_any_case(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

bool text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && same_text_any_case(text + length - strlen(ending), ending);
}

enum {
    LONGEST_WORD = 32
};

/* The fewest edits that turn `a` into `b`. An edit adds, drops or changes a letter, or swaps two
 * neighbours. */
static int32_t edit_distance(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t fewest = i + j;
            if (i > 0 && j > 0) {
                fewest = smaller(smaller(edits[i - 1][j], edits[i][j - 1]) + 1,
                                 edits[i - 1][j - 1] + (tolower((uint8_t)a[i - 1]) != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                fewest = smaller(fewest, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = fewest;
        }
    }
    return edits[a_length][b_length];
}

void suggestion_consider(suggestion *guess, const char *word) {
    if (strlen(guess->typed) > LONGEST_WORD || strlen(word) > LONGEST_WORD) {
        return;
    }
    const int32_t length = (int32_t)strlen(word);
    const int32_t distance =
        edit_distance(guess->typed, (int32_t)strlen(guess->typed), word, length);
    if (distance <= (length + 1) / 3 && (!guess->best || distance < guess->distance)) {
        guess->best = word;
        guess->distance = distance;
    }
}
