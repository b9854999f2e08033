/* A file that an event names: a picture, a mask, a depth or a recording's ripples. The window loads
 * it in the background before the event is due, and `render` when it is. */
#ifndef MEDIA_NAMED_FILE_H
#define MEDIA_NAMED_FILE_H

#include "backdrop.h"
#include "files/land_file.h"

/* An item of a list, which owns all that it holds. */
typedef struct named_file {
    event_kind kind;
    resource *source;
    int32_t bed; /* under what is transparent in a picture */

    backdrop picture; /* one of these three is filled, by the kind */
    mask levels;
    resource *ripples;
    bool failed;
    problem why;

    struct named_file *next;
} named_file;

/* Not loaded yet. */
named_file *named_file_create(event_kind kind, resource *source, int32_t bed);
/* On any thread. `reduces` is as for backdrop_load. A failure is noted in the item. */
void named_file_load(named_file *file, bool reduces);
/* Frees a whole list, which may be NULL. */
void named_files_free(named_file *list);
/* The link that leads to this file, or else the NULL at the list's end. */
named_file **named_files_find(named_file **list, event_kind kind, resource *source, int32_t bed);

#endif
