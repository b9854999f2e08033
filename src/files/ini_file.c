/* Splits a copy of the text in place, line by line. */
#include "ini_file.h"

#include "os/files.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\f\v";
static const char ESCAPED[] = "#;\\";

/* The bytes in a blank at this place, or 0. The no-break space and the byte order mark count as
 * blanks, since editors do not show them. */
static size_t blank_length(const char *at) {
    if (strncmp(at, "\xC2\xA0", 2) == 0) {
        return 2;
    }
    return strncmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : *at && strchr(BLANKS, *at);
}

static char *trimmed(char *text) {
    while (blank_length(text)) {
        text += blank_length(text);
    }
    char *end = text;
    for (char *at = text; *at;) {
        const size_t blank = blank_length(at);
        at += blank ? blank : 1;
        end = blank ? end : at;
    }
    *end = '\0';
    return text;
}

static bool is_empty_or_comment(const char *at) {
    at += strspn(at, BLANKS);
    return !*at || *at == ';' || *at == '#';
}

static char *unquoted(char *typed, bool *ends_at_comment) {
    static const char *const QUOTES[][2] = {{"\"", "\""},
                                            {"'", "'"},
                                            {"\xE2\x80\x9C", "\xE2\x80\x9D"},
                                            {"\xE2\x80\x98", "\xE2\x80\x99"}};
    char *const text = trimmed(typed);
    for (size_t i = 0; i < sizeof QUOTES / sizeof *QUOTES; i++) {
        const size_t length = strlen(QUOTES[i][0]);
        if (strncmp(text, QUOTES[i][0], length) != 0) {
            continue;
        }
        for (char *end = text + length; (end = strstr(end, QUOTES[i][1])); end += length) {
            if (is_empty_or_comment(end + length)) {
                *end = '\0';
                return text + length;
            }
        }
    }
    for (char *at = text; *at; at++) {
        if ((*at == ';' || *at == '#') && (at == text || strchr(BLANKS, at[-1]))) {
            *at = '\0';
            *ends_at_comment = true;
            break;
        }
    }
    return trimmed(text);
}

static const char *normalised_name(char *typed) {
    char *const name = trimmed(typed + strspn(typed, "-"));
    for (char *at = name; *at; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at = (char)(*at - 'A' + 'a');
        } else if (*at == '_' || *at == ' ') {
            *at = '-';
        }
    }
    return name;
}

/* `section` is that of the last heading, and this line may change it. */
static bool read_line(char *typed, const char **section, ini_handler handler, problem *why) {
    char *const line = trimmed(typed);
    if (is_empty_or_comment(line)) {
        return true;
    }
    const bool is_heading = *line == '[';
    char *const mark = strpbrk(line, is_heading ? "]" : "=:");
    if (!mark) {
        return FAIL(why, "this is neither `key = value` nor a [section]; a comment starts with #");
    }
    *mark = '\0';
    if (is_heading) {
        *section = normalised_name(line + 1);
        return true;
    }
    ini_entry entry = {*section, .key = normalised_name(line)};
    entry.text = unquoted(mark + 1, &entry.ends_at_comment);
    return handler.take(handler.context, &entry, why);
}

static bool read_lines(const char *name, char *text, ini_handler handler, problem *why) {
    const char *section = "";
    bool is_valid = true;
    for (int32_t number = 1; *text && (is_valid || handler.reads_past_faults); number++) {
        char *const line = text;
        char *const end = line + strcspn(line, "\r\n");
        text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        problem fault;
        if (!read_line(line, &section, handler, &fault) && is_valid) {
            is_valid = FAIL(why, "%s:%d: %s", name, number, fault.text);
        }
    }
    return is_valid;
}

/* Returns the text's length, or SIZE_MAX if the bytes are not UTF-16. */
static size_t from_utf16(char *text, size_t room, const char *bytes, size_t size) {
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", "UTF-16");
    char *end = text;
    if ((intptr_t)converter != -1) {
        (void)SDL_iconv(converter, &bytes, &size, &end, &room);
        SDL_iconv_close(converter);
    }
    return size == 0 ? (size_t)(end - text) : SIZE_MAX;
}

bool ini_read_bytes(const char *name, const uint8_t *bytes, size_t size, ini_handler handler,
                    problem *why) {
    const size_t room = 2 * size; /* two bytes of UTF-16 take up to three of UTF-8 */
    char *const text = calloc(room + 1, 1);
    if (!text) {
        return FAIL_NO_MEMORY(why);
    }
    size_t length = size;
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        length = from_utf16(text, room, (const char *)bytes, size);
    } else if (size > 0) {
        memcpy(text, bytes, size);
    }
    const bool done = strlen(text) == length
                          ? read_lines(name, text, handler, why)
                          : FAIL(why, "'%s' is not a text file; save it as UTF-8", name);
    free(text);
    return done;
}

bool ini_read(const char *path, ini_handler handler, problem *why) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    const bool done = file_read(path, LARGEST_INI_MEGABYTES, &bytes, &size, why) &&
                      ini_read_bytes(path, bytes, size, handler, why);
    free(bytes);
    return done;
}

void ini_write_value(text_buffer *out, const char *key, const value_form *form, value written) {
    char text[VALUE_TEXT_BYTES];
    value_print(form, written, text);
    text_print(out, "%s = %s\n", key, text);
}

void ini_write_settings(text_buffer *out, const settings *all, setting_trait traits) {
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (all->given[id] && setting_is(id, traits)) {
            ini_write_value(out, SETTINGS[id].name, &SETTINGS[id].form, settings_get(all, id));
        }
    }
}

/* Whether a reader would take a quote inside the text for its closing one. */
static bool would_end_early(const char *text, char quote) {
    for (const char *at = text; (at = strchr(at, quote)); at++) {
        if (at[1 + strspn(at + 1, BLANKS)] && is_empty_or_comment(at + 1)) {
            return true;
        }
    }
    return false;
}

bool ini_write_text(text_buffer *out, const char *key, const char *text) {
    if (!text) {
        return true;
    }
    const char quote = would_end_early(text, '"') ? '\'' : '"';
    if (strpbrk(text, "\r\n") || would_end_early(text, quote)) {
        return false;
    }
    text_print(out, "%s = %c%s%c\n", key, quote, text, quote);
    return true;
}

void ini_write_words(text_buffer *out, const char *key, const char *text) {
    if (text) {
        text_print(out, "%s = \"", key);
        for (const char *at = text; *at; at++) {
            text_print(out, "%s%c", strchr(ESCAPED, *at) ? "\\" : "", *at);
        }
        text_print(out, "\"\n");
    }
}

char *ini_words_of(const char *text) {
    char *const words = text_printed("%s", text);
    char *end = words;
    for (const char *at = text; *at; at++) {
        at += at[0] == '\\' && at[1] && strchr(ESCAPED, at[1]);
        *end++ = *at;
    }
    *end = '\0';
    return words;
}
