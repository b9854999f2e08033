/* Each is the middle of a larger frame, so that its rings and light can be made out. */
#include "thumbnails.h"

#include "common/memory.h"
#include "files/scene_file.h"
#include "picture/scale.h"
#include "view/view.h"

#include <stdlib.h>

static const extent FRAME = {768, 432};
static const extent MIDDLE = {440, 200};

static int32_t scene_count(void) {
    return form_word_count(&SETTINGS[SETTING_SCENE].form);
}

static void draw_scene(document *scene, ripple_image *picture) {
    settings *const all = &scene->settings;
    backdrop under;
    player playing = {0};
    view *const drawing = view_create(NULL);
    ripple_image frame = {0};
    problem why;
    all->size = FRAME;
    all->mode = MODE_2D;
    all->threads = 1;
    if (backdrop_load(&under, NULL, all->bed, false, &why) &&
        player_open(&playing, scene, all, &under, &why) &&
        player_advance(&playing, ticks_of(scene->mood), &why) &&
        bitmap_resize(&frame, FRAME, &why) && view_draw(drawing, &playing, &frame, &why)) {
        const ripple_image middle = {
            bitmap_at(&frame, (FRAME.width - MIDDLE.width) / 2, (FRAME.height - MIDDLE.height) / 2),
            MIDDLE.width, MIDDLE.height, frame.pitch};
        scale_to_cover(&middle, MIDDLE, picture, &why);
    }
    bitmap_free(&frame);
    view_destroy(drawing);
    player_close(&playing);
}

static bool draw_all(void *data, problem *why) {
    ripple_image *const pictures = ((thumbnails *)data)->pictures;
    for (int32_t which = 0; which < scene_count(); which++) {
        document scene = document_empty();
        if (scene_read_built_in(&scene, which, why) && scene.mood > 0) {
            draw_scene(&scene, &pictures[which]);
        }
        document_free(&scene);
    }
    return true;
}

const ripple_image *thumbnails_get(thumbnails *self, int32_t which) {
    if (!self->pictures) {
        self->pictures = allocate((size_t)scene_count() * sizeof *self->pictures);
        task_add(&self->painter, draw_all, NULL, self, sizeof *self);
    }
    task_collect(&self->painter, &(problem){""});
    return !self->painter.first && self->pictures[which].pixels ? &self->pictures[which] : NULL;
}

void thumbnails_free(thumbnails *self) {
    task_drain(&self->painter);
    for (int32_t which = 0; self->pictures && which < scene_count(); which++) {
        bitmap_free(&self->pictures[which]);
    }
    free(self->pictures);
}
