/* Opens pictures, folders and scenes in the background, so that the water keeps moving. */
#ifndef MEDIA_LOADER_H
#define MEDIA_LOADER_H

#include "common/names.h"
#include "files/document.h"
#include "named_file.h"
#include "task.h"

typedef enum load_kind {
    LOAD_FILES, /* pictures and folders, which make a slideshow */
    LOAD_SLIDE, /* another of the paths: the first that opens, going on from the index */
    LOAD_SCENE  /* the one path, and the files that it starts with */
} load_kind;

/* A request, and then its result. */
typedef struct load {
    load_kind kind;
    names paths;
    int32_t index, direction;
    int32_t bed;
    document scene;
    backdrop under;    /* empty if nothing opened */
    named_file *files; /* the others that a scene needs at its start */
    bool failed;       /* even with a picture, an earlier file may have been skipped */
    problem why;
} load;

void load_free(load *request);

/* A zeroed one is idle. */
typedef struct loader {
    task worker;
    load running, waiting;
    bool is_waiting, is_cancelled;
} loader;

/* The request's paths are taken over. It replaces any earlier one. */
void loader_ask(loader *self, const load *request);
void loader_cancel(loader *self);
/* The latest request, of which only the kind may be read, or NULL if it has been collected. */
const load *loader_pending(const loader *self);
/* True once for each request that was not replaced. The caller frees the result. */
bool loader_collect(loader *self, load *result);
void loader_close(loader *self);

#endif
