/* libinih finds the sections and keys. It cuts long lines and knows no quotes, so each value is
 * taken from the whole line here. */
#include "ini_file.h"

#include "os/files.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_BYTES = 64
};

static const char BLANKS[] = " \t\f\v";

typedef struct reading {
    char *rest; /* NULL at the end */
    char *line;
    int32_t line_number;
    ini_taker *take;
    void *context;
    problem *why;
    int32_t failed_at;
} reading;

static size_t put_utf8(char *out, uint32_t code) {
    static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t extra = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = extra; i > 0; i--, code >>= 6) {
        out[i] = (char)(0x80 | (code & 0x3F));
    }
    out[0] = (char)(LEADS[extra] | code);
    return extra + 1;
}

static size_t from_utf16(char *out, const uint8_t *bytes, size_t size, size_t high_byte) {
    size_t length = 0;
    uint32_t lead = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        const uint32_t unit = (uint32_t)bytes[i + high_byte] << 8 | bytes[i + 1 - high_byte];
        if (unit >> 10 == 0xD800 >> 10) {
            lead = 0x10000 + ((unit & 0x3FF) << 10);
        } else {
            length += put_utf8(out + length, lead ? lead + (unit & 0x3FF) : unit);
            lead = 0;
        }
    }
    return length;
}

/* A new UTF-8 string, or NULL. */
static char *as_text(const uint8_t *bytes, size_t size, size_t *length) {
    const bool little =
        size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]));
    const bool big =
        size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]));
    char *const text = malloc((little || big ? size * 2 : size) + 1);
    if (text) {
        *length = little || big ? from_utf16(text, bytes, size, little) : size;
        if (!little && !big && size > 0) {
            memcpy(text, bytes, size);
        }
        text[*length] = '\0';
    }
    return text;
}

/* Blanks include the no-break space and the byte order mark, which editors leave unseen. */
static size_t blank_at(const char *at) {
    if (strncmp(at, "\xC2\xA0", 2) == 0) {
        return 2;
    }
    return strncmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : *at && strchr(BLANKS, *at);
}

static char *trimmed(char *text) {
    while (blank_at(text)) {
        text += blank_at(text);
    }
    char *end = text;
    for (char *at = text; *at;) {
        const size_t blank = blank_at(at);
        at += blank ? blank : 1;
        end = blank ? end : at;
    }
    *end = '\0';
    return text;
}

static char *next_line(char *buffer, int size, void *stream) {
    reading *const file = stream;
    if (!file->rest || file->failed_at) {
        return NULL;
    }
    char *const line = file->rest;
    char *const end = line + strcspn(line, "\r\n");
    file->rest = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
    *end = '\0';
    file->line = trimmed(line);
    file->line_number++;
    /* Never a full buffer, which libinih may take for the first part of a longer line. */
    (void)snprintf(buffer, (size_t)size - 1, "%s", file->line);
    return buffer;
}

static bool is_comment(const char *at) {
    at += strspn(at, BLANKS);
    return !*at || *at == ';' || *at == '#';
}

static char *value_in(char *line) {
    static const char *const QUOTES[][2] = {{"\"", "\""},
                                            {"'", "'"},
                                            {"\xE2\x80\x9C", "\xE2\x80\x9D"},
                                            {"\xE2\x80\x98", "\xE2\x80\x99"}};
    char *const text = trimmed(line + strcspn(line, "=:") + 1);
    for (size_t i = 0; i < sizeof QUOTES / sizeof *QUOTES; i++) {
        const size_t length = strlen(QUOTES[i][0]);
        if (strncmp(text, QUOTES[i][0], length) != 0) {
            continue;
        }
        for (char *end = text + length; (end = strstr(end, QUOTES[i][1])); end += length) {
            if (is_comment(end + length)) {
                *end = '\0';
                return text + length;
            }
        }
    }
    for (char *at = text; *at; at++) {
        if ((*at == ';' || *at == '#') && (at == text || strchr(BLANKS, at[-1]))) {
            *at = '\0';
            break;
        }
    }
    return trimmed(text);
}

static const char *plain_name(const char *typed, char name[NAME_BYTES]) {
    (void)snprintf(name, NAME_BYTES, "%s", typed + strspn(typed, "-"));
    char *const kept = trimmed(name);
    for (char *at = kept; *at; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at = (char)(*at - 'A' + 'a');
        } else if (*at == '_' || *at == ' ') {
            *at = '-';
        }
    }
    return kept;
}

static int on_entry(void *stream, const char *section, const char *key, const char *cut_value) {
    reading *const file = stream;
    if (!key || !cut_value) {
        return key == NULL;
    }
    char plain[2][NAME_BYTES];
    const ini_entry entry = {plain_name(section, plain[0]), plain_name(key, plain[1]),
                             value_in(file->line)};
    file->failed_at = file->take(file->context, &entry, file->why) ? 0 : file->line_number;
    return !file->failed_at;
}

bool ini_read_bytes(const char *name, const uint8_t *bytes, size_t size, ini_taker *take,
                    void *context, problem *why) {
    size_t length = 0;
    char *const text = as_text(bytes, size, &length);
    if (!text) {
        return FAIL_NO_MEMORY(why);
    }
    reading file = {.rest = text, .take = take, .context = context, .why = why};
    const bool is_text = strlen(text) == length;
    const int bad_line = is_text ? ini_parse_stream(next_line, &file, on_entry, &file) : 0;
    free(text);
    if (!is_text) {
        return FAIL(why, "'%s' is not a text file; save it as UTF-8", name);
    }
    if (bad_line != 0 && bad_line != file.failed_at) {
        problem_describe(why,
                         "this is neither `key = value` nor a [section]; a comment starts with #");
    }
    return bad_line == 0 || FAIL(why, "%s:%d: %s", name, bad_line, why->text);
}

bool ini_read_file(const char *path, ini_taker *take, void *context, problem *why) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    const bool done = file_read(path, LARGEST_INI_MEGABYTES, &bytes, &size, why) &&
                      ini_read_bytes(path, bytes, size, take, context, why);
    free(bytes);
    return done;
}

bool ini_check_version(const char *text, int32_t newest, problem *why) {
    static const value_form FORM = {TYPE_WHOLE, "N", {{1, INT32_MAX}}, NULL};
    value version;
    if (!value_parse(&FORM, text, &version, why)) {
        return FAIL(why, "version: '%s' is not a format version; write version = %d", text, newest);
    }
    return version.part[0] <= newest || FAIL(why,
                                             "format version %s is newer than this Ripple, which "
                                             "reads up to version %d; update Ripple",
                                             text, newest);
}

void ini_write_setting(FILE *stream, const settings *all, setting_id id) {
    char text[VALUE_TEXT_BYTES];
    value_print(&SETTINGS[id].form, settings_get(all, id), text);
    (void)fprintf(stream, "%s = %s\n", SETTINGS[id].name, text);
}

static bool would_end_early(const char *path, char quote) {
    for (const char *at = path; (at = strchr(at, quote)); at++) {
        if (at[1 + strspn(at + 1, BLANKS)] && is_comment(at + 1)) {
            return true;
        }
    }
    return false;
}

bool ini_write_path(FILE *stream, const char *key, const char *path) {
    const char quote = would_end_early(path, '"') ? '\'' : '"';
    if (strpbrk(path, "\r\n") || would_end_early(path, quote)) {
        return false;
    }
    (void)fprintf(stream, "%s = %c%s%c\n", key, quote, path, quote);
    return true;
}
