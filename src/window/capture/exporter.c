/* A scene's `window` is shrunk to what suits the format, and its `size` is taken as it is. */
#include "exporter.h"

#include "common/numbers.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "picture/scale.h"

#include <stdlib.h>

static const char *const ENDINGS[] = {".gif", ".mp4", ".webm", ".webp", ".png"};
static const double ASPECTS[] = {0, 16.0 / 9, 1, 9.0 / 16};

enum {
    AS_MP4 = 1,
    AS_STILL = 4
};

export_wish export_defaults(void) {
    return (export_wish){{[EXPORT_FORMAT] = AS_MP4, [EXPORT_SECONDS] = 6, [EXPORT_LOOPS] = true}};
}

double export_aspect(const export_wish *wish) {
    return ASPECTS[(int32_t)wish->part[EXPORT_SHAPE]];
}

bool export_is_still(const export_wish *wish) {
    return wish->part[EXPORT_FORMAT] == AS_STILL;
}

const char *export_ending(const export_wish *wish) {
    return ENDINGS[(int32_t)wish->part[EXPORT_FORMAT]];
}

/* A bed and the pool have no size of their own, so they take the window's. */
static extent size_of(const export_wish *wish, const player *playing) {
    const settings *const all = &playing->sim.settings;
    const bool is_photo = all->mode == MODE_2D && (playing->shown.path || settings_have_lake(all));
    extent size = is_photo ? playing->shown.size : all->size;
    size.height = rounded(size.height * (is_photo ? 1 + settings_extension(all) : 1));
    if (export_aspect(wish) > 0) {
        const point share = cover_share(aspect_of(size), export_aspect(wish));
        /* Even, as a video's sides are. */
        size = (extent){2 * larger((int32_t)(size.width * share.x / 2 + 1e-6), 1),
                        2 * larger((int32_t)(size.height * share.y / 2 + 1e-6), 1)};
    }
    return scale_within(size, RIPPLE_MAX_SIDE);
}

char *export_write_scene(const export_wish *wish, const editor *open, problem *why) {
    const bool is_still = export_is_still(wish);
    document work = document_empty();
    char *path = file_reserve_dated(is_still ? FOLDER_PICTURES : FOLDER_VIDEOS, SCENE_ENDING, why);
    bool done = path && player_describe(&open->playing, &work, why) &&
                editor_note_stirs(open, &work.script, why);
    work.window = size_of(wish, &open->playing);
    if (wish->part[EXPORT_SIZE] > 0) {
        settings_put(&work.settings, SETTING_SIZE,
                     (value){{work.window.width, work.window.height}});
    }
    if (!is_still) {
        settings_put(&work.settings, SETTING_SECONDS, (value){{wish->part[EXPORT_SECONDS]}});
        settings_put(&work.settings, SETTING_LOOP, (value){{wish->part[EXPORT_LOOPS]}});
    }
    done = done && scene_write_file(&work, path, why);
    if (path && !done) {
        (void)os_remove(path);
        free(path);
        path = NULL;
    }
    document_free(&work);
    return path;
}
