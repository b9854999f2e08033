/* INI files as people save them: any line ending, comments, quotes and long lines. Text is UTF-8,
 * or UTF-16 with its byte order mark. */
#ifndef FILES_INI_FILE_H
#define FILES_INI_FILE_H

#include "settings/settings.h"

#include <stdio.h>

enum {
    LARGEST_INI_MEGABYTES = 64
};

/* Its strings last until the file is closed. */
typedef struct ini_entry {
    const char *section, *key; /* in lower case, with "-" for a key's spaces and underscores */
    const char *text;          /* without quotes or a comment */
    bool ends_at_comment;      /* it had no quotes, and a comment followed */
} ini_entry;

typedef struct ini_file {
    const char *name; /* borrowed */
    char *text, *rest;
    const char *section;
    int32_t line; /* of the last entry */
} ini_file;

/* A file that fails to open has no entries. */
bool ini_open(ini_file *file, const char *path, problem *why);
bool ini_open_bytes(ini_file *file, const char *name, const uint8_t *bytes, size_t size,
                    problem *why);
void ini_close(ini_file *file);

/* False at the end. A line that cannot be parsed gives an entry with no key. */
bool ini_next(ini_file *file, ini_entry *entry);
/* Fails for an entry with no key. */
bool ini_check_entry(const ini_entry *entry, problem *why);
/* Puts the file's name and the last entry's line before a problem, and is false. */
bool ini_fail_at_line(const ini_file *file, problem *why);

/* A failed write shows in the stream's error flag. */
void ini_write_setting(FILE *stream, const settings *all, setting_id id);
/* False, with nothing written, for a path with a line break or that no quotes can hold. */
bool ini_write_path(FILE *stream, const char *key, const char *path);

#endif
