/* The world stops short at an event that needs files, and it is carried out here. */
#include "player.h"

#include "common/text.h"
#include "os/files.h"
#include "sim/ripples.h"

#include <stdlib.h>

enum {
    LARGEST_RIPPLES_MEGABYTES = 300 /* of the largest grid */
};

static bool load_mask(player *self, event_kind kind, const char *path, problem *why) {
    mask loaded = {0};
    return (!path || mask_load(path, kind, &loaded, why)) &&
           world_load_mask(&self->sim, kind, loaded, why) &&
           text_replace(kind == EVENT_MASK ? &self->mask : &self->depth, path, why);
}

static void tell_world(player *self) {
    self->sim.has_picture = self->shown.path != NULL;

    shore_set_picture(&self->sim.shore, &self->shown.pixels);
}

bool player_open(player *self, const document *work, const settings *all, backdrop *under,
                 problem *why) {
    *self = (player){.shown = *under, .loads = 1, .revision = 1};
    *under = (backdrop){0};
    const bool opened =
        world_open(&self->sim, all, aspect_of(self->shown.size), why) &&
        world_set_picture(&self->sim, aspect_of(self->shown.size), self->shown.line.height, why);
    tell_world(self);
    return opened && (!work->mask || load_mask(self, EVENT_MASK, work->mask, why)) &&
           (!work->depth || load_mask(self, EVENT_DEPTH, work->depth, why)) &&
           timeline_add_all(&self->queue, &work->shore, 0, why) &&
           timeline_add_all(&self->queue, &work->apparatus, 0, why) &&
           timeline_add_all(&self->queue, &work->script, 0, why);
}

void player_close(player *self) {
    world_close(&self->sim);
    timeline_free(&self->queue);
    free(self->mask);
    free(self->depth);
    backdrop_free(&self->shown);
    backdrop_free(&self->spare);
    bitmap_free(&self->frame);
    fade_end(&self->change);
    *self = (player){0};
}

void player_preload(player *self, backdrop *next) {
    backdrop_free(&self->spare);
    self->spare = *next;
    *next = (backdrop){0};
}

void player_note_frame(player *self) {
    fade_retarget(&self->change);
    self->revision++;
}

void player_end_fade(player *self) {
    self->revision += fade_is_on(&self->change);
    fade_end(&self->change);
}

static bool show(player *self, const char *path, int32_t bed, problem *why) {
    if (backdrop_is(&self->shown, path, bed)) {
        return true;
    }
    if (!backdrop_is(&self->spare, path, bed)) {
        backdrop next;
        if (!backdrop_load(&next, path, bed, self->reduces, why)) {
            return false;
        }
        player_preload(self, &next);
    }
    if (!world_set_picture(&self->sim, aspect_of(self->spare.size), self->spare.line.height, why)) {
        return false;
    }
    const backdrop last = self->shown;
    self->shown = self->spare;
    self->spare = last;
    tell_world(self);
    self->loads++;
    bitmap_free(&self->frame);
    player_note_frame(self);
    return true;
}

static bool load_ripples(world *sim, const char *path, problem *why) {
    ripples saved;
    const bool done =
        file_read(path, LARGEST_RIPPLES_MEGABYTES, &saved.bytes, &saved.size, why) &&
        (ripples_restore(sim, saved, why) || FAIL(why, "cannot open '%s': %s", path, why->text));
    free(saved.bytes);
    return done;
}

static bool begin_fade(player *self, double seconds, problem *why) {
    const ripple_image *const shown = player_picture(self, why);
    self->revision++;
    return shown && fade_begin(&self->change, shown, &self->sim.settings, self->sim.time,
                               ticks_of(seconds), why);
}

static bool apply(player *self, const event *due, problem *why) {
    switch (due->kind) {
    case EVENT_PICTURE:
        return show(self, due->path, self->sim.settings.bed, why);
    case EVENT_MASK:
    case EVENT_DEPTH:
        return load_mask(self, due->kind, due->path, why);
    case EVENT_RIPPLES:
        return load_ripples(&self->sim, due->path, why);
    case EVENT_FADE:
        return begin_fade(self, due->value.part[0], why);
    default:
        return show(self, self->shown.path, (int32_t)due->value.part[0], why) &&
               world_set(&self->sim, SETTING_BED, due->value, why);
    }
}

bool player_advance(player *self, int64_t time, problem *why) {
    while (world_advance(&self->sim, &self->queue, time, why)) {
        if (self->sim.time >= self->change.began + self->change.length) {
            player_end_fade(self);
        }
        const event *const due = timeline_take(&self->queue, time);
        if (!due) {
            return true;
        }
        if (!apply(self, due, why)) {
            return false;
        }
    }
    return false;
}

bool player_doubts_waterline(const player *self, problem *said) {
    problem_describe(said, "the waterline is not clear, so %.3g of the height is a guess",
                     self->shown.line.height);
    return self->sim.settings.horizon == HORIZON_AUTO && !self->shown.line.is_sure;
}

bool player_is_still(const player *self) {
    return world_is_still(&self->sim) && !fade_is_on(&self->change);
}

const ripple_image *player_picture(player *self, problem *why) {
    const ripple_image *const whole = self->frame.pixels ? &self->frame : &self->shown.pixels;
    if (!fade_is_on(&self->change)) {
        return whole;
    }
    self->revision++;
    return fade_mix(&self->change, whole, &self->sim.settings, self->sim.time, why)
               ? &self->change.mixed
               : NULL;
}

bool player_describe(const player *self, document *work, problem *why) {
    const world *const sim = &self->sim;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (setting_is(id, TIMED)) {
            settings_put(&work->settings, id, settings_get(&sim->settings, id));
            work->settings.given[id] =
                setting_is(id, SAVED) && !settings_is_default(&sim->settings, id);
        }
    }
    work->window = sim->settings.size;
    for (size_t i = 0; i < sim->shore.count; i++) {
        dab_note(&work->shore, sim->shore.dabs[i]);
    }
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        piece_note(&work->apparatus, &sim->apparatus.items[i]);
    }
    return ((!work->shore.is_incomplete && !work->apparatus.is_incomplete) ||
            FAIL_NO_MEMORY(why)) &&
           text_replace(&work->picture, self->shown.path, why) &&
           text_replace(&work->mask, self->mask, why) &&
           text_replace(&work->depth, self->depth, why);
}
