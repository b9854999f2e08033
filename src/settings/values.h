/* Values as people type them: a switch, a word from a list, or up to seven numbers. */
#ifndef SETTINGS_VALUES_H
#define SETTINGS_VALUES_H

#include "common/geometry.h"
#include "common/problem.h"

#include <stddef.h>
#include <stdint.h>

enum {
    MAX_PARTS = 7,
    VALUE_TEXT_BYTES = 200
};

/* A switch is 0 or 1, and a word is its place in the list. */
typedef struct value {
    double part[MAX_PARTS];
} value;

typedef enum value_type {
    TYPE_SWITCH,
    TYPE_WORD,
    TYPE_WHOLE, /* several are joined by an x, as in a size */
    TYPE_REAL,  /* several are joined by commas */
    TYPE_PATH   /* a file's name, which is used as it is and never parsed */
} value_type;

typedef struct value_form {
    value_type type;
    /* Such as "X,Y[,T]", where numbers in brackets may be left out, and are 0. NULL for a switch or
     * a word. */
    const char *pattern;
    range ranges[MAX_PARTS]; /* of each number */
    /* Ends with NULL. In a number's place, the words are stored as 0, -1... if its range lies above
     * 0, and otherwise as the whole numbers below it. */
    const char *const *words;
} value_form;

bool same_value(value a, value b);

int32_t form_parts(const value_form *form);
int32_t form_word_count(const value_form *form);
/* A word's place in its list, whatever its case, or -1. */
int32_t form_word(const value_form *form, const char *word);
/* The form as help shows it: "WxH" or "2d|3d". */
void form_print(const value_form *form, char text[VALUE_TEXT_BYTES]);

/* The problem describes the value alone; the caller says whose it is. */
bool value_parse(const value_form *form, const char *text, value *parsed, problem *why);
/* The nearest value that the form allows. A switch or a word is left as it is. */
value value_clamped(const value_form *form, value wanted);
/* The shortest text that parses to the same value. */
void value_print(const value_form *form, value shown, char text[VALUE_TEXT_BYTES]);

#endif
