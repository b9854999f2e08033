/* INI files as people save them: any line ending, UTF-8 or UTF-16, comments, quotes, long lines. */
#ifndef FILES_INI_FILE_H
#define FILES_INI_FILE_H

#include "settings/settings.h"

#include <stdio.h>

enum {
    LARGEST_INI_MEGABYTES = 64
};

typedef struct ini_entry {
    const char *section, *key; /* in lower case, with "-" for a key's spaces and underscores */
    const char *text;          /* without quotes or a comment */
} ini_entry;

/* The problem describes the entry alone; the reader adds the file and line. */
typedef bool ini_taker(void *context, const ini_entry *entry, problem *why);

bool ini_read_bytes(const char *name, const uint8_t *bytes, size_t size, ini_taker *take,
                    void *context, problem *why);
bool ini_read_file(const char *path, ini_taker *take, void *context, problem *why);

/* Reads a `version` entry, and refuses one that is newer than `newest`. */
bool ini_check_version(const char *text, int32_t newest, problem *why);

/* A failed write shows in the stream's error flag. */
void ini_write_setting(FILE *stream, const settings *all, setting_id id);
/* False, with nothing written, for a path with a line break or that no quotes can hold. */
bool ini_write_path(FILE *stream, const char *key, const char *path);

#endif
