/* The scene is saved as any other, and the page packs that file into the address. */
#include "link.h"

#include "common/web_fibers.h"
#include "files/scene_file.h"
#include "os/system.h"

browser_request browser_copy_link(const char *scene_path);

static const char SCENE[] = "/tmp/link" SCENE_ENDING;

bool link_is_offered(const player *playing) {
    return !playing->shown.file;
}

static bool copy(void *data, problem *why) {
    const bool done =
        scene_save(data, SCENE, why) && fiber_await_done(browser_copy_link(SCENE), why);
    (void)os_remove(SCENE);
    return done;
}

static outcome end_copy(void *data, bool done, problem *message) {
    document_free(data);
    return done ? NEWS(message, "The link is copied") : OUTCOME_FAILURE;
}

void link_copy(const editor *edited, task_queue *disk) {
    const document work = editor_describe(edited);
    task_add(disk, copy, end_copy, &work, sizeof work);
}
