/* The world has no files, so it stops before an event that needs one, and the player applies that
 * event. */
#include "player.h"

#include "common/text.h"
#include "sim/bodies/planting.h"
#include "sim/ripples.h"

#include <math.h>

static const double FASTEST_VIDEO_RATE = 60;
/* An animation's frames differ in length, in hundredths of a second. */
static const double ANIMATION_RATE = 50;

/* Takes it from those that were loaded ahead, or else loads it now. NULL on failure. */
static named_file *take_file(player *self, event_kind kind, resource *source, int32_t bed,
                             problem *why) {
    named_file **const link = named_files_find(&self->loaded_ahead, kind, source, bed);
    named_file *file = *link;
    if (file) {
        *link = file->next;
        file->next = NULL;
    } else {
        file = named_file_create(kind, source, bed);
        named_file_load(file, self->reduces);
    }
    if (file->failed) {
        *why = file->why;
        named_files_free(file);
        return NULL;
    }
    return file;
}

static bool load_mask(player *self, event_kind kind, resource *source, problem *why) {
    named_file *const file = source ? take_file(self, kind, source, 0, why) : NULL;
    const bool done = (file || !source) &&
                      world_load_mask(&self->sim, kind, file ? file->levels : (mask){0}, why);
    if (file) {
        file->levels = (mask){0};
    }
    if (file || !source) {
        resource_replace(&self->packed[kind - EVENT_MASK],
                         source && land_is_quick(source) ? resource_share(source) : NULL);
    }
    named_files_free(file);
    return done;
}

static void update_world_picture(player *self) {
    self->sim.has_picture = self->shown.file != NULL;
    self->sim.pictures_set++;
    /* Land and a current must be the same in `render` as in a window, which reduces a huge photo.
     */
    bitmap_free(&self->reduced);
    backdrop_reduce(&self->shown.pixels, &self->reduced, &(problem){""});
    shore_set_picture(&self->sim.shore,
                      self->reduced.pixels ? &self->reduced : &self->shown.pixels);
}

bool player_open(player *self, const document *work, const settings *all, backdrop *under,
                 problem *why) {
    *self = (player){.shown = *under, .loads = 1, .revision = 1};
    *under = (backdrop){0};
    const bool opened =
        world_open(&self->sim, all, aspect_of(self->shown.size), why) &&
        world_set_picture(&self->sim, aspect_of(self->shown.size), self->shown.line.height, why);
    caption_copy(self->sim.caption, work->caption);
    timeline_add_all(&self->queue, &work->shore, 0);
    timeline_add_all(&self->queue, &work->apparatus, 0);
    timeline_add_all(&self->queue, &work->lilies, 0);
    timeline_add_all(&self->queue, &work->script, 0);
    update_world_picture(self);
    return opened && (!work->mask || load_mask(self, EVENT_MASK, work->mask, why)) &&
           (!work->depth || load_mask(self, EVENT_DEPTH, work->depth, why)) &&
           (!work->brushed || load_mask(self, EVENT_BRUSHED, work->brushed, why));
}

void player_close(player *self) {
    world_close(&self->sim);
    timeline_free(&self->queue);
    backdrop_free(&self->shown);
    backdrop_free(&self->standby);
    player_drop_files(self);
    for (int32_t i = 0; i < SHORE_MASKS; i++) {
        resource_free(self->packed[i]);
    }
    bitmap_free(&self->reduced);
    bitmap_free(&self->frame);
    fade_end(&self->fade);
    *self = (player){0};
}

void player_preload(player *self, backdrop *next) {
    backdrop_free(&self->standby);
    self->standby = *next;
    *next = (backdrop){0};
}

double player_video_rate(const player *self) {
    const video_facts *const facts = &self->shown.facts;
    return facts->kind == VIDEO_STREAM ? fmin(facts->rate, FASTEST_VIDEO_RATE) : ANIMATION_RATE;
}

/* A frame's time is rounded to a tick, so it may be up to half of one early. */
int64_t player_frame_at(const player *self, int64_t video_time) {
    return (int64_t)(((double)video_time + 1) / TICKS_PER_SECOND * player_video_rate(self));
}

int64_t player_time_of_frame(const player *self, int64_t number) {
    return ticks_of((double)number / player_video_rate(self));
}

void player_note_frame(player *self, int64_t number) {
    self->frame_number = number;
    fade_retarget(&self->fade);
    self->revision++;
}

void player_end_fade(player *self) {
    self->revision += fade_is_on(&self->fade);
    fade_end(&self->fade);
}

static bool show(player *self, resource *source, int32_t bed, problem *why) {
    if (backdrop_is(&self->shown, source, bed)) {
        return true;
    }
    if (!backdrop_is(&self->standby, source, bed)) {
        named_file *const file = take_file(self, EVENT_PICTURE, source, bed, why);
        if (!file) {
            return false;
        }
        player_preload(self, &file->picture);
        named_files_free(file);
    }
    if (!world_set_picture(&self->sim, aspect_of(self->standby.size), self->standby.line.height,
                           why)) {
        return false;
    }
    if (!same_resource(self->shown.file, source)) {
        self->sim.video_time = 0;
    }
    self->sim.video_cue = self->sim.video_time;
    const backdrop last = self->shown;
    self->shown = self->standby;
    self->standby = last;
    update_world_picture(self);
    self->loads++;
    bitmap_free(&self->frame);
    player_note_frame(self, 0);
    return true;
}

static bool load_ripples(player *self, resource *source, problem *why) {
    named_file *const file = take_file(self, EVENT_RIPPLES, source, 0, why);
    const bool done =
        file &&
        (ripples_restore(&self->sim, (ripples){file->ripples->bytes, file->ripples->size}, why) ||
         FAIL(why, "cannot open '%s': %s", source->path, why->text));
    named_files_free(file);
    return done;
}

static bool sets_bed(const event *change) {
    return change->kind == EVENT_SET && change->setting == SETTING_BED;
}

/* The bed after all events of this same moment. A picture is laid on that one, so it loads only
 * once. */
static int32_t bed_for(const player *self, const timeline *events, const event *due) {
    double bed = self->sim.settings.bed;
    for (const event *each = due; each < events->events + events->count && each->time == due->time;
         each++) {
        bed = sets_bed(each) ? each->value.part[0] : bed;
    }
    return (int32_t)bed;
}

named_file *player_missing_file(player *self, const timeline *events, const event *due) {
    const event_kind kind = sets_bed(due) ? EVENT_PICTURE : due->kind;
    resource *const source = sets_bed(due) ? self->shown.file : due->file;
    if (!event_needs_files(due) || !source ||
        (kind != EVENT_PICTURE &&
         (land_is_quick(source) || (kind == EVENT_RIPPLES && source->bytes)))) {
        return NULL;
    }
    const int32_t bed = bed_for(self, events, due);
    const bool is_loaded = *named_files_find(&self->loaded_ahead, kind, source, bed) ||
                           (kind == EVENT_PICTURE && (backdrop_is(&self->shown, source, bed) ||
                                                      backdrop_is(&self->standby, source, bed)));
    return is_loaded ? NULL : named_file_create(kind, source, bed);
}

void player_add_files(player *self, named_file *list) {
    named_file **end = &self->loaded_ahead;
    while (*end) {
        end = &(*end)->next;
    }
    *end = list;
}

void player_drop_files(player *self) {
    named_files_free(self->loaded_ahead);
    self->loaded_ahead = NULL;
}

static bool begin_fade(player *self, double seconds, problem *why) {
    const ripple_image *const shown = player_picture(self, why);
    self->revision++;
    return shown && fade_begin(&self->fade, shown, &self->sim.settings, self->sim.time,
                               ticks_of(seconds), why);
}

static bool apply(player *self, const event *due, problem *why) {
    switch (due->kind) {
    case EVENT_PICTURE:
        return show(self, due->file, bed_for(self, &self->queue, due), why);
    case EVENT_MASK:
    case EVENT_DEPTH:
    case EVENT_BRUSHED:
        return load_mask(self, due->kind, due->file, why);
    case EVENT_RIPPLES:
        return load_ripples(self, due->file, why);
    case EVENT_FADE:
        return begin_fade(self, due->value.part[0], why);
    default:
        return show(self, self->shown.file, bed_for(self, &self->queue, due), why) &&
               world_set(&self->sim, SETTING_BED, due->value, why);
    }
}

bool player_advance(player *self, int64_t time, problem *why) {
    while (world_advance(&self->sim, &self->queue, time, why)) {
        if (self->sim.time >= self->fade.began + self->fade.length) {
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

bool player_waterline_is_guessed(const player *self, problem *message) {
    problem_describe(message, "the waterline is not clear, so %.3g of the height is a guess",
                     self->shown.line.height);
    return settings_guess_waterline(&self->sim.settings) && !self->shown.line.is_sure;
}

bool player_is_still(const player *self) {
    return world_is_still(&self->sim) && !fade_is_on(&self->fade);
}

const ripple_image *player_picture(player *self, problem *why) {
    const ripple_image *const whole = self->frame.pixels ? &self->frame : &self->shown.pixels;
    if (!fade_is_on(&self->fade)) {
        return whole;
    }
    self->revision++;
    return fade_mix(&self->fade, whole, &self->sim.settings, self->sim.time, why)
               ? &self->fade.mixed
               : NULL;
}

resource *player_mask(const player *self, event_kind kind) {
    const shore *const land = &self->sim.shore;
    const int32_t which = (int32_t)kind - EVENT_MASK;
    if (self->packed[which] && land->count == 0) {
        return resource_share(self->packed[which]);
    }
    return land_of_mask(
        (const mask *[]){shore_land(land), shore_depth(land), shore_brushed(land)}[which]);
}

bool player_flatten(player *self, problem *why) {
    for (int32_t i = 0; i < SHORE_MASKS; i++) {
        resource_replace(&self->packed[i], NULL);
    }
    return shore_flatten(&self->sim.shore, why);
}

document player_outline(const player *self) {
    const world *const sim = &self->sim;
    document work = {settings_defaults(),
                     .window = self->window.width > 0 ? self->window : sim->settings.size,
                     .picture = resource_share(self->shown.file),
                     .caption = sim->caption[0] ? text_copy(sim->caption) : NULL};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (setting_is(id, TIMED)) {
            settings_put(&work.settings, id, settings_get(&sim->settings, id));
            work.settings.given[id] =
                setting_is(id, SAVED) && !settings_is_default(&sim->settings, id);
        }
    }
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        piece_note(&work.apparatus, &sim->apparatus.items[i]);
    }
    planting_note(sim, &work.lilies);
    return work;
}

document player_describe(const player *self) {
    document work = player_outline(self);
    work.mask = player_mask(self, EVENT_MASK);
    work.depth = player_mask(self, EVENT_DEPTH);
    work.brushed = player_mask(self, EVENT_BRUSHED);
    return work;
}
