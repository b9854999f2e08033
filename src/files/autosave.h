/* The folder in which windows keep the user's work as they go.
 *
 * Its files are numbered scenes. Each write makes a new one and then removes the one that it
 * replaces, so windows never write over each other, and the highest number is the latest. */
#ifndef FILES_AUTOSAVE_H
#define FILES_AUTOSAVE_H

#include "common/names.h"
#include "document.h"

typedef enum autosave_kind {
    AUTOSAVE_PLAIN = 1,    /* the user drew nothing in it, so only the latest is kept */
    AUTOSAVE_DRAWING = 2,  /* stays until a later state of the same work replaces it */
    AUTOSAVE_RECORDING = 4 /* stays until it has been saved among the user's videos */
} autosave_kind;

/* The files of these kinds, oldest first. */
names autosave_list(autosave_kind kinds);
autosave_kind autosave_kind_of(const char *path);

/* A name for the next file, in a folder that now exists. The caller frees it. NULL on failure. */
char *autosave_new_path(autosave_kind kind, problem *why);
/* `last` is the owned path of the file that this one replaces, or NULL. It becomes the new one. */
bool autosave_write(const document *work, autosave_kind kind, char **last, problem *why);

#endif
