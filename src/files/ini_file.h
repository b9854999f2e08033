/* INI files as people save them: any line ending, comments, quotes and long lines. Text is UTF-8,
 * or UTF-16 with its byte order mark. */
#ifndef FILES_INI_FILE_H
#define FILES_INI_FILE_H

#include "common/text.h"
#include "settings/settings.h"

enum {
    LARGEST_INI_MEGABYTES = 64
};

typedef struct ini_entry {
    const char *section, *key; /* in lower case, with "-" for a key's spaces and underscores */
    const char *text;          /* without quotes or a comment */
    bool ends_at_comment;      /* it had no quotes, and a comment followed */
} ini_entry;

/* What is done with a file's entries. */
typedef struct ini_handler {
    bool (*take)(void *context, const ini_entry *entry, problem *why);
    void *context;
    bool reads_past_faults;
} ini_handler;

/* The problem is that of the first bad line, after the file's name and the line's number. */
bool ini_read(const char *path, ini_handler handler, problem *why);
bool ini_read_bytes(const char *name, const uint8_t *bytes, size_t size, ini_handler handler,
                    problem *why);

void ini_write_value(text_buffer *out, const char *key, const value_form *form, value written);
/* Writes the settings that are given and have these traits. */
void ini_write_settings(text_buffer *out, const settings *all, setting_trait traits);
/* Writes nothing for NULL. False for text with a line break, or that no quotes can hold. */
bool ini_write_text(text_buffer *out, const char *key, const char *text);
/* For words, and not paths: one line of any text can be written, with a backslash before each #, ;
 * and backslash. Writes nothing for NULL. */
void ini_write_words(text_buffer *out, const char *key, const char *text);
/* What an entry's text stands for, if it was written so. The caller frees it. */
char *ini_words_of(const char *text);

#endif
