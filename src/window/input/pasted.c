/* A line is tried as it stands, and then without spaces, quotes, `file://` or `~`. */
#include "pasted.h"

#include "common/text.h"
#include "os/paths.h"
#include "os/system.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 80 /* bytes of pasted text in a notice */
};

static void decode_percents(char *text) {
    char *out = text;
    for (const char *in = text; *in; out++) {
        const bool coded = in[0] == '%' && isxdigit((uint8_t)in[1]) && isxdigit((uint8_t)in[2]);
        *out = (char)(coded ? strtol((char[]){in[1], in[2], '\0'}, NULL, 16) : in[0]);
        in += coded ? 3 : 1;
    }
    *out = '\0';
}

/* Frees the line, unless it is itself the path. */
static char *path_in_line(char *line) {
    if (os_path_kind(line) != PATH_MISSING) {
        return line;
    }
    char *start = line + strspn(line, " \t");
    char *end = start + strlen(start);
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start) {
        start++;
        end--;
    }
    *end = '\0';
    if (strncmp(start, "file://", strlen("file://")) == 0) {
        start += strlen("file://");
        start += strcspn(start, "/"); /* past the name of this computer */
        decode_percents(start);
        start += *start && start[1] != '/' && path_is_absolute(start + 1); /* as in /C:/ */
    }
    char *const path = *start ? path_expand_home(start) : NULL;
    free(line);
    return path;
}

bool paths_in_text(const char *text, names *paths, problem *why) {
    static const char ADVICE[] = "copy a picture's path, or drop the file here";
    *paths = (names){0};
    for (const char *at = text; *(at += strspn(at, "\r\n")); at += strcspn(at, "\r\n")) {
        char *const path = path_in_line(text_printed("%.*s", (int)strcspn(at, "\r\n"), at));
        if (path && os_path_kind(path) != PATH_MISSING) {
            names_add(paths, path);
        } else {
            free(path);
        }
    }
    text += strspn(text, " \t\r\n");
    return paths->count > 0 || (*text ? FAIL(why, "'%.*s' is not a file on this computer; %s",
                                             text_cut(text, LONGEST_QUOTE), text, ADVICE)
                                      : FAIL(why, "there is no text to open; %s", ADVICE));
}
