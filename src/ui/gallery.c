/* A tile's command says which picture it needs. */
#include "gallery.h"

#include "common/memory.h"
#include "common/text.h"
#include "files/scene_file.h"

#include <stdlib.h>

bool gallery_open(gallery *self, problem *why) {
    const value_form *const scenes = &SETTINGS[SETTING_SCENE].form;
    bool done = true;
    self->count = form_word_count(scenes);
    self->cards = allocate((size_t)self->count * sizeof *self->cards);
    for (int32_t which = 0; done && which < self->count; which++) {
        scene_card *const card = &self->cards[which];
        document scene = document_empty();
        done = scene_read_built_in(&scene, which, why);
        text_append(card->title, READING_BYTES, "%s",
                    scene.title ? scene.title : scenes->words[which]);
        card->job = settings_have_lake(&scene.settings) ? PAGE_PHOTO : PAGE_TANK;
        card->job = scene.mood > 0 ? PAGE_POND : card->job;
        card->settings = scene.settings;
        document_free(&scene);
    }
    return done;
}

void gallery_close(gallery *self) {
    thumbnails_free(&self->thumbnails);
    previews_free(&self->choices);
    free(self->cards);
}

static const ripple_image *picture_for(gallery *self, command asks, const earlier_work *earlier) {
    switch (asks.kind) {
    case COMMAND_VIEWPOINT:
        return previews_get(&self->choices, (viewpoint)asks.number);
    case COMMAND_SCENE:
        return thumbnails_of_scene(&self->thumbnails, (int32_t)asks.number);
    default:
        return thumbnails_of_work(&self->thumbnails, earlier_work_path(earlier, asks.part));
    }
}

bool gallery_illustrate(gallery *self, board *tiles, const player *playing,
                        const earlier_work *earlier, double now) {
    const bool asks = tiles->is_docked && world_is_as_is(&playing->sim);
    previews_update(&self->choices, asks ? playing : NULL, now);
    for (int32_t i = 0; i < tiles->widgets.count; i++) {
        widget *const item = &tiles->widgets.items[i];
        const bool shows = item->kind == WIDGET_TILE && board_shows(tiles, i);
        const ripple_image *const picture = shows ? picture_for(self, item->asks, earlier) : NULL;
        const bool is_live = picture && item->asks.kind == COMMAND_VIEWPOINT;
        tiles->is_stale |= is_live || picture != item->picture;
        item->picture = picture;
    }
    return self->choices.maker.first || thumbnails_are_unfinished(&self->thumbnails);
}
