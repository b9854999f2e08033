/* The folder in which windows keep the user's work as they go.
 *
 * Its files are numbered scenes, as plain text. Their photos and land are in the folder `files`,
 * once each. A write makes a new scene and then removes the one that it replaces, so windows never
 * write over each other, and the highest number is the latest. */
#ifndef FILES_AUTOSAVE_H
#define FILES_AUTOSAVE_H

#include "common/names.h"
#include "document.h"

typedef enum autosave_kind {
    AUTOSAVE_PLAIN = 1,     /* the user made nothing in it, so only the latest is kept */
    AUTOSAVE_DRAWING = 2,   /* stays until a later state of the same work replaces it */
    AUTOSAVE_RECORDING = 4, /* stays until it has been saved among the user's videos */
    AUTOSAVE_ANY = 7
} autosave_kind;

/* The files of these kinds, oldest first. */
names autosave_list(autosave_kind kinds);
/* 0 for a file outside the folder, whatever its name. */
autosave_kind autosave_kind_of(const char *path);
/* The latest work on a photo, or NULL. `photo_id` is the content_id of its pixels. The caller frees
 * the path. */
char *autosave_find(uint64_t photo_id, const resource *photo);

/* `last` is the owned path of the file that this one replaces, or NULL. It becomes the new one. */
bool autosave_write(const document *work, autosave_kind kind, uint64_t photo_id, char **last,
                    problem *why);
/* With all the files that no other work uses. */
bool autosave_remove(const char *path, problem *why);

/* What the folder holds, for the user. A zeroed one is empty. */
typedef struct kept_work {
    names paths;      /* newest first. A path never comes to hold other work */
    names titles;     /* such as "boats.jpg", "Tank" or "Recording: Pond" */
    names dates;      /* such as "31 Dec 14:05" */
    double megabytes; /* of the whole folder */
} kept_work;

kept_work kept_work_list(void);
void kept_work_free(kept_work *list);

#endif
