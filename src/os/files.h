/* Reading a file, and writing one so that it appears whole or not at all. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "common/resource.h"
#include "paths.h"

/* Opens a file to read. NULL on failure. */
FILE *file_open(const char *path, problem *why);

/* Reads a whole file, unless it is over the limit. The caller frees `*bytes`, even on failure. */
bool file_read(const char *path, int32_t most_megabytes, uint8_t **bytes, size_t *size,
               problem *why);

/* The same file with its bytes, which the caller frees. NULL on failure. */
resource *resource_read(resource *file, problem *why);

/* Writes a whole file, which appears complete or not at all. */
bool file_write(const char *path, const uint8_t *bytes, size_t size, problem *why);

/* All that is in the same folder as this path, hidden or not. The caller frees the list. */
names names_beside(const char *path);
/* Makes any missing folders above a file. A failure here shows when the file is written. */
void folders_make_for(const char *path);
/* Makes a new, empty file such as "stem.png", or "stem-2.png" if that name is taken. The caller
 * frees the path. NULL on failure. */
char *file_reserve(const char *stem, const char *ending, problem *why);
/* The same, with a name that is also free with the `other` ending. */
char *file_reserve_beside(const char *stem, const char *ending, const char *other, problem *why);
/* As file_reserve, in one of the user's folders, named after the date and time. */
char *file_reserve_dated(user_folder folder, const char *ending, problem *why);

/* A file being written under a temporary name. Standard output ("-"), pipes and devices are
 * written directly. */
typedef struct draft {
    FILE *stream;
    char *path;
    char *temporary; /* NULL when written directly */
    char *stem;      /* what the names of the temporary file and of its claim begin with */
    FILE *claim;     /* tells other programs that the draft is in use; may be NULL */
} draft;

/* It also removes the drafts that a killed program left in that folder. */
bool draft_open(draft *file, const char *path, problem *why);
/* For many drafts at once, which must be finished in order. It takes over the claim of the one
 * `before`, or NULL, so that closed drafts keep no files open. */
bool draft_open_after(draft *file, const char *path, draft *before, problem *why);
bool draft_write(draft *file, const uint8_t *bytes, size_t size, problem *why);
/* Closes the stream, but leaves the file under its temporary name. */
bool draft_close(draft *file, problem *why);
/* Gives the file its real name. Whatever the result, the draft is finished. */
bool draft_commit(draft *file, problem *why);
/* Removes what was written. A finished or zeroed draft is allowed. */
void draft_discard(draft *file);

#endif
