/* Parsing and printing a value, led by its form. */
#include "values.h"

#include "common/numbers.h"
#include "common/text.h"

#include <ctype.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t";
static const char *const SWITCH_WORDS[] = {"off",  "on", "no", "yes", "false",
                                           "true", "0",  "1",  NULL};

bool same_value(value a, value b) {
    bool same = true;
    for (int32_t i = 0; i < MAX_PARTS; i++) {
        same = same && a.part[i] == b.part[i];
    }
    return same;
}

static const char *separators(const value_form *form) {
    return form->type == TYPE_WHOLE ? "xX" : ",";
}

static int32_t parts_before(const value_form *form, char end) {
    int32_t parts = 1;
    for (const char *at = form->pattern; at && *at && *at != end; at++) {
        parts += *at == separators(form)[0];
    }
    return parts;
}

int32_t form_parts(const value_form *form) {
    return parts_before(form, '\0');
}

int32_t form_word_count(const value_form *form) {
    int32_t count = 0;
    while (form->words[count]) {
        count++;
    }
    return count;
}

static const char *const *words_of(const value_form *form) {
    return form->type == TYPE_SWITCH ? SWITCH_WORDS : form->words;
}

int32_t form_word(const value_form *form, const char *word) {
    for (int32_t i = 0; words_of(form) && words_of(form)[i]; i++) {
        if (same_text_any_case(words_of(form)[i], word)) {
            return i;
        }
    }
    return -1;
}

/* Words that may stand in a number's place are stored as this and the whole numbers below it. */
static int32_t first_word_number(const value_form *form) {
    return form->ranges[0].low > 0 ? 0 : (int32_t)form->ranges[0].low - 1;
}

static bool is_named(const value_form *form, value number) {
    const double place = first_word_number(form) - number.part[0];
    return form->type != TYPE_WORD && form->words && place == floor(place) && place >= 0 &&
           place < form_word_count(form);
}

value value_clamped(const value_form *form, value wanted) {
    for (int32_t i = 0; form->pattern && !is_named(form, wanted) && i < form_parts(form); i++) {
        wanted.part[i] = clamped(wanted.part[i], form->ranges[i].low, form->ranges[i].high);
    }
    return wanted;
}

void form_print(const value_form *form, char text[VALUE_TEXT_BYTES]) {
    text[0] = '\0';
    if (form->type == TYPE_WORD) {
        for (const char *const *word = form->words; *word; word++) {
            text_append(text, VALUE_TEXT_BYTES, "%s%s", text[0] ? "|" : "", *word);
        }
    } else {
        text_append(text, VALUE_TEXT_BYTES, "%s", form->pattern ? form->pattern : "on|off");
    }
}

static bool fail_as_unknown_word(const value_form *form, const char *text, problem *why) {
    suggestion guess = {.typed = text};
    for (const char *const *word = words_of(form); *word; word++) {
        suggestion_consider(&guess, *word);
    }
    char choices[VALUE_TEXT_BYTES];
    form_print(form, choices);
    if (guess.best) {
        return FAIL(why, "'%s' is not one of %s; did you mean %s?", text, choices, guess.best);
    }
    return FAIL(why, "'%s' is not one of %s", text, choices);
}

/* Decimal only: strtod alone would also take "nan", and read "0x5" as one number. */
static const char *read_number(const char *at, double *number) {
    char digits[64];
    at += strspn(at, BLANKS);
    const size_t length = strspn(at, "0123456789+-.eE");
    if (length == 0 || length >= sizeof digits) {
        return NULL;
    }
    memcpy(digits, at, length);
    digits[length] = '\0';
    char *end = NULL;
    *number = strtod(digits, &end);
    return *end ? NULL : at + length + strspn(at + length, BLANKS);
}

/* Whether a percentage makes sense: for a strength or a place, and not for an angle or a time. */
static bool is_share(range limit) {
    return limit.high <= 16 || (limit.low > 0 && limit.low < 1 && limit.high <= 100);
}

/* Reads one number, which may be written as 80% or 30000/1001. NULL if there is none. */
static const char *read_part(const value_form *form, int32_t part, const char *at, double *number) {
    at = read_number(at, number);
    if (!at || form->type != TYPE_REAL) {
        return at;
    }
    double divisor = 1;
    if (*at == '/') {
        at = read_number(at + 1, &divisor);
    } else if (*at == '%' && is_share(form->ranges[part])) {
        divisor = 100;
        at += 1 + strspn(at + 1, BLANKS);
    }
    *number /= divisor != 0 ? divisor : 1;
    return divisor != 0 ? at : NULL;
}

/* The length in bytes of the separator at `at`, or 0 if there is none. */
static size_t separator_length(const value_form *form, const char *at) {
    static const char TIMES[] = "\xC3\x97";
    if (form->type == TYPE_WHOLE && strncmp(at, TIMES, strlen(TIMES)) == 0) {
        return strlen(TIMES);
    }
    return strchr(separators(form), *at) || (*at == ':' && strchr(form->pattern, ':'));
}

static bool has_decimal_comma(const value_form *form, const char *text) {
    int32_t commas = 0;
    for (const char *at = text; (at = strchr(at, ',')); at++) {
        commas += at > text && isdigit((uint8_t)at[-1]) && isdigit((uint8_t)at[1]);
    }
    return form->type == TYPE_REAL && !strchr(text, '.') && commas >= form_parts(form);
}

/* The likeliest word that may stand in a number's place. */
static const char *or_word(const value_form *form) {
    if (!form->words) {
        return "";
    }
    if (form_word(form, "now") >= 0) {
        return ", or now";
    }
    return form_word(form, "auto") >= 0 ? ", or auto" : ", or off";
}

static bool fail_as_malformed(const value_form *form, const char *text, problem *why) {
    const char *const kind = form->type == TYPE_WHOLE ? "whole number" : "number";
    const char *const comma =
        has_decimal_comma(form, text) ? "; for a decimal comma write a point, as in 0.8" : "";
    if (form_parts(form) > 1) {
        return FAIL(why, "'%s' is not of the form %s, with a %s for each%s", text, form->pattern,
                    kind, comma);
    }
    return FAIL(why, "'%s' is not a %s; give one from %.10g to %.10g%s%s", text, kind,
                form->ranges[0].low, form->ranges[0].high, or_word(form), comma);
}

static bool within_limits(const value_form *form, const char *text, const value *parsed,
                          int32_t count, problem *why) {
    for (int32_t i = 0; i < count; i++) {
        const range limit = form->ranges[i];
        const double number = parsed->part[i];
        if (number >= limit.low && number <= limit.high) {
            continue;
        }
        if (count == 1) {
            return FAIL(why, "%s is past the limit; give %.10g to %.10g%s", text, limit.low,
                        limit.high, or_word(form));
        }
        return FAIL(why, "%.10g in '%s' (%s) is past the limit; give %.10g to %.10g", number, text,
                    form->pattern, limit.low, limit.high);
    }
    return true;
}

bool value_parse(const value_form *form, const char *text, value *parsed, problem *why) {
    *parsed = (value){{0}};
    const int32_t word = form_word(form, text);
    if (!form->pattern) {
        parsed->part[0] = form->type == TYPE_SWITCH ? word % 2 : word;
        return word >= 0 || fail_as_unknown_word(form, text, why);
    }
    if (word >= 0) {
        parsed->part[0] = first_word_number(form) - word;
        return true;
    }
    int32_t count = 0;
    for (const char *at = text;; at += separator_length(form, at)) {
        double *const number = &parsed->part[count];
        at = read_part(form, count++, at, number);
        if (!at || (form->type == TYPE_WHOLE && *number != floor(*number))) {
            return fail_as_malformed(form, text, why);
        }
        if (!*at) {
            break;
        }
        if (!separator_length(form, at) || count == form_parts(form)) {
            return fail_as_malformed(form, text, why);
        }
    }
    return count < parts_before(form, '[') ? fail_as_malformed(form, text, why)
                                           : within_limits(form, text, parsed, count, why);
}

void value_print(const value_form *form, value shown, char text[VALUE_TEXT_BYTES]) {
    text[0] = '\0';
    if (!form->pattern || is_named(form, shown)) {
        const int32_t held = (int32_t)shown.part[0];
        text_append(text, VALUE_TEXT_BYTES, "%s",
                    words_of(form)[form->pattern ? first_word_number(form) - held : held]);
        return;
    }
    int32_t count = form_parts(form);
    while (count > parts_before(form, '[') && shown.part[count - 1] == 0) {
        count--;
    }
    for (int32_t i = 0; i < count; i++) {
        char digits[32];
        int precision = DBL_DIG;
        do {
            (void)snprintf(digits, sizeof digits, "%.*g", precision, shown.part[i]);
        } while (strtod(digits, NULL) != shown.part[i] && ++precision <= DBL_DECIMAL_DIG);
        text_append(text, VALUE_TEXT_BYTES, "%.*s%s", i > 0, separators(form), digits);
    }
}
