/* Splits a copy of the text in place, line by line. */
#include "ini_file.h"

#include "os/files.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\f\v";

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

static bool is_comment(const char *at) {
    at += strspn(at, BLANKS);
    return !*at || *at == ';' || *at == '#';
}

static char *unquoted(char *typed, bool *is_cut_short) {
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
            if (is_comment(end + length)) {
                *end = '\0';
                return text + length;
            }
        }
    }
    for (char *at = text; *at; at++) {
        if ((*at == ';' || *at == '#') && (at == text || strchr(BLANKS, at[-1]))) {
            *at = '\0';
            *is_cut_short = true;
            break;
        }
    }
    return trimmed(text);
}

static const char *plain_name(char *typed) {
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

bool ini_next(ini_file *file, ini_entry *entry) {
    while (file->rest) {
        char *line = file->rest;
        char *const end = line + strcspn(line, "\r\n");
        file->rest = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
        file->line++;
        *end = '\0';
        line = trimmed(line);
        char *const mark = strpbrk(line, *line == '[' ? "]" : "=:");
        if (is_comment(line)) {
            continue;
        }
        if (!mark) {
            *entry = (ini_entry){.section = file->section};
            return true;
        }
        const bool is_heading = *mark == ']';
        *mark = '\0';
        if (is_heading) {
            file->section = plain_name(line + 1);
        } else {
            *entry = (ini_entry){file->section, .key = plain_name(line)};
            entry->text = unquoted(mark + 1, &entry->is_cut_short);
            return true;
        }
    }
    return false;
}

bool ini_is_sound(const ini_entry *entry, problem *why) {
    return entry->key ||
           FAIL(why, "this is neither `key = value` nor a [section]; a comment starts with #");
}

bool ini_blame(const ini_file *file, problem *why) {
    return FAIL(why, "%s:%d: %s", file->name, file->line, why->text);
}

/* Half a surrogate pair becomes a replacement character. SDL_iconv_string would skip one byte of
 * it, garble the rest, and could leave the text without its end. */
static bool from_utf16(char *text, size_t room, const char *bytes, size_t size) {
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return false;
    }
    SDL_iconv(converter, &bytes, &size, &text, &room);
    while (size > 0) {
        const size_t length = SDL_strlcpy(text, "\xEF\xBF\xBD", room);
        text += length;
        room -= length;
        bytes += 2;
        size -= 2;
        SDL_iconv(converter, &bytes, &size, &text, &room);
    }
    SDL_iconv_close(converter);
    return true;
}

bool ini_open_bytes(ini_file *file, const char *name, const uint8_t *bytes, size_t size,
                    problem *why) {
    const bool is_utf16 =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    const size_t unit = is_utf16 ? 2 : 1; /* bytes */
    *file = (ini_file){.name = name, .section = ""};
    size -= size % unit;
    for (size_t at = 0; at < size; at += unit) {
        if (!bytes[at] && !bytes[at + unit - 1]) {
            return FAIL(why, "'%s' is not a text file; save it as UTF-8", name);
        }
    }
    /* Two bytes of UTF-16 take up to three of UTF-8. */
    if (!(file->text = SDL_calloc(size * unit + 1, 1))) {
        return FAIL_NO_MEMORY(why);
    }
    if (is_utf16 && !from_utf16(file->text, size * unit, (const char *)bytes, size)) {
        ini_close(file);
        return FAIL(why, "'%s' is UTF-16, which this system cannot convert; save it as UTF-8",
                    name);
    }
    if (!is_utf16 && size > 0) {
        memcpy(file->text, bytes, size);
    }
    file->rest = file->text;
    return true;
}

void ini_close(ini_file *file) {
    SDL_free(file->text);
    *file = (ini_file){0};
}

bool ini_open(ini_file *file, const char *path, problem *why) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    *file = (ini_file){0};
    const bool done = file_read(path, LARGEST_INI_MEGABYTES, &bytes, &size, why) &&
                      ini_open_bytes(file, path, bytes, size, why);
    free(bytes);
    return done;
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
