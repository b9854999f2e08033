/* Opening pictures, folders or a scene, as a task. */
#ifndef MEDIA_LOAD_H
#define MEDIA_LOAD_H

#include "common/names.h"
#include "files/document.h"
#include "named_file.h"

#include <stdatomic.h>

typedef enum load_kind {
    LOAD_FILES, /* pictures and folders, which make a slideshow */
    LOAD_SLIDE, /* another of the paths: the first that opens, going on from the index */
    LOAD_SCENE  /* the one path, and the files that it starts with */
} load_kind;

/* A scene that did not open, because its video has moved. A zeroed one is none. */
typedef struct lost_video {
    char *link, *scene_path; /* owned */
    bool is_chosen;          /* the next file answers the question, even if it has another name */
} lost_video;

void lost_video_free(lost_video *lost);

/* A request, and then its result. */
typedef struct load {
    load_kind kind;
    names paths;
    int32_t index, direction;
    int32_t bed;
    bool finds_work;          /* that was kept on the picture; set here too if there is only one */
    lost_video lost;          /* if the one file is a video, it is this one, and the scene opens */
    void *owner;              /* for the task's end */
    atomic_bool is_cancelled; /* so it need not start */

    char *scene_path; /* once `scene` is ready: that asked for, or the work that was kept on a photo
                       */
    document scene;
    backdrop under;    /* empty if nothing opened */
    named_file *files; /* the others that a scene needs at its start */
} load;

/* A task_run. It fails if any file was skipped, even though another opened. */
bool load_run(void *data, problem *why);
void load_free(load *request);

#endif
