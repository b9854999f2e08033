/* A scene that names files is saved as a container. Pictures go in as pixels alone, and videos as
 * links. */
#include "scene_file.h"

#include "common/memory.h"
#include "common/text.h"
#include "container.h"
#include "land_file.h"
#include "os/files.h"
#include "picture/encode.h"
#include "picture/picture.h"
#include "store.h"
#include "video/facts.h"

#include <stdlib.h>

/* One that cannot be read now is linked too, so that the rest of the work is saved. */
static bool stays_outside(const resource *picture) {
    video_facts facts;
    const char *const format = picture->bytes ? NULL : picture_format_of(picture->path);
    return !picture->bytes &&
           (!format || !*format || !video_examine(picture->path, &facts, &(problem){""}) ||
            facts.kind != VIDEO_NONE);
}

/* Named by its ending alone. NULL on failure. */
static resource *bare_file(resource *file, event_kind kind, problem *why) {
    if (event_is_mask(kind)) {
        mask land = {0};
        resource *const bare =
            land_read(file, kind, &land, why) ? encode_greys(land.levels, land.size, why) : NULL;
        mask_free(&land);
        return bare;
    }
    resource *const whole = resource_read(file, why);
    resource *const bare = whole && kind == EVENT_PICTURE ? encode_without_metadata(whole, why)
                                                          : resource_share(whole);
    resource_free(whole);
    return bare;
}

/* Adds the file to the members, unless it is a video. Returns what the scene is to name, or NULL.
 */
static resource *enclose(members *inside, document_file used, problem *why) {
    static const char *const STEMS[] = {"photo", "land", "depth", "brushed", "ripples"};
    const bool is_link = used.kind == EVENT_PICTURE && stays_outside(*used.file);
    resource *const bare = is_link ? NULL : bare_file(*used.file, used.kind, why);
    char *name = is_link ? video_link_to((*used.file)->path) : NULL;
    if (bare) {
        const char *const stem = STEMS[used.kind - EVENT_PICTURE];
        const char *const ending = used.kind == EVENT_RIPPLES ? ".bin" : bare->path;
        name = text_printed("%s%s", stem, ending);
        if (members_find(inside, name)) {
            free(name);
            name = text_printed("%s-%zu%s", stem, inside->count, ending);
        }
        members_add(inside, resource_renamed(bare, name));
    }
    resource *const named = resource_at(name);
    resource_free(bare);
    free(name);
    return named;
}

/* A file that the scene uses, and what it is to name in its place. */
typedef struct enclosure {
    event_kind kind;
    resource *original, *named;
} enclosure;

bool scene_save(const document *work, const char *path, problem *why) {
    document saved = document_copy(work);
    members inside = {0};
    enclosure *known = NULL; /* so that a file that is used twice goes in once */
    size_t count = 0;
    bool done = true;
    for (document_file used = {0}; done && document_next_file(&saved, &used);) {
        size_t i = 0;
        while (i < count &&
               !(known[i].kind == used.kind && same_resource(known[i].original, *used.file))) {
            i++;
        }
        if (i == count) {
            known = array_grow(known, count++, sizeof *known);
            known[i] =
                (enclosure){used.kind, resource_share(*used.file), enclose(&inside, used, why)};
        }
        resource_replace(used.file, resource_share(known[i].named));
        done = *used.file != NULL;
    }
    resource *const text = done ? scene_text(&saved, SCENE_MEMBER, why) : NULL;
    members_add(&inside, text);
    done = text && (count > 0 ? container_write(path, &inside, why)
                              : file_write(path, text->bytes, text->size, why));
    for (size_t i = 0; i < count; i++) {
        resource_free(known[i].original);
        resource_free(known[i].named);
    }
    free(known);
    members_free(&inside);
    document_free(&saved);
    return done;
}
