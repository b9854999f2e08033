/* photo/water.h finds the water. Here it meets the document. */
#include "cut.h"

#include "common/numbers.h"
#include "photo/water.h"

#include <string.h>

static const double LINE_STEPS = 1000;        /* in the picture's height */
static const double LINE_OUT_OF_SIGHT = -0.5; /* for water that reaches the picture's top */

bool cut_suits(const player *playing) {
    return playing->shown.file && playing->shown.facts.kind == VIDEO_NONE;
}

static bool has_swipes(const world *sim) {
    return apparatus_newest(&sim->apparatus, EVENT_MARK_WATER) ||
           apparatus_newest(&sim->apparatus, EVENT_MARK_LAND);
}

bool cut_is_guided(const player *playing) {
    return has_swipes(&playing->sim) || shore_brushed(&playing->sim.shore)->levels;
}

bool cut_is_due(const player *playing) {
    const world *const sim = &playing->sim;
    const timeline *const queue = &playing->queue;
    for (size_t i = queue->taken; i < queue->count; i++) {
        if (queue->events[i].kind == EVENT_PICTURE || queue->events[i].kind == EVENT_MASK) {
            return false;
        }
    }
    const bool is_unmarked =
        sim->settings.horizon == HORIZON_AUTO && cut_suits(playing) && !shore_exists(&sim->shore);
    return settings_are_alive(&sim->settings) && sim->settings.found_horizon == 0 &&
           (has_swipes(sim) || is_unmarked);
}

static void add_swipe(cut *self, piece one) {
    if (event_is_swipe(one.kind) && self->swipe_count < (size_t)LENGTH_OF(self->swipes)) {
        self->swipes[self->swipe_count++] = (swipe){one.from, one.to, one.kind == EVENT_MARK_WATER};
    }
}

static ripple_image part_of(const ripple_image *picture, crop part) {
    const int32_t width = larger(rounded(picture->width * part.size.x), 1);
    const int32_t height = larger(rounded(picture->height * part.size.y), 1);
    return (ripple_image){
        bitmap_at(picture, (picture->width - width) / 2, (picture->height - height) / 2), width,
        height, picture->pitch};
}

cut cut_of(const player *playing, const timeline *coming) {
    const world *const sim = &playing->sim;
    cut made = {resource_share(playing->shown.memory),
                .part = crop_covering(sim->map.picture_aspect, sim->map.stage_aspect),
                .land = sim->settings.found_horizon == 0 ? player_mask(playing, EVENT_MASK) : NULL,
                .brushed = player_mask(playing, EVENT_BRUSHED),
                .waterline = playing->shown.line.height};
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        add_swipe(&made, sim->apparatus.items[i]);
    }
    for (const event *each = coming->events; each && each < coming->events + coming->count;
         each++) {
        const piece one = piece_of_event(each);
        const point highest = crop_to_picture(made.part, (point){0, fmin(one.from.y, one.to.y)});
        add_swipe(&made, one);
        made.has_new_swipe |= event_is_swipe(one.kind);
        made.frees_line |= one.kind == EVENT_MARK_WATER && highest.y < sim->map.waterline;
        if (each->kind == EVENT_SET && each->setting == SETTING_SHAPE) {
            made.part = crop_covering(1, 1);
        }
    }
    made.picture = part_of(&sim->shore.picture, made.part);
    return made;
}

/* Leaves it zeroed if there is no file. */
static bool read_at_size(resource *file, extent size, mask *sized, problem *why) {
    mask read = {0};
    if (!file || !land_read(file, EVENT_MASK, &read, why)) {
        return !file;
    }
    if (same_extent(read.size, size)) {
        *sized = read;
        return true;
    }
    const bool made = mask_resized(&read, crop_covering(1, 1), size, sized, why);
    mask_free(&read);
    return made;
}

static bool add_own_land(const cut *self, extent size, mask *brushed, problem *why) {
    mask own = {0};
    const bool done =
        read_at_size(self->land, size, &own, why) &&
        (!own.levels || brushed->levels || mask_create_filled(brushed, size, UNBRUSHED, why));
    for (size_t i = 0; done && own.levels && i < mask_bytes(&own); i++) {
        if (brushed->levels[i] == UNBRUSHED) {
            brushed->levels[i] = (uint8_t)((own.levels[i] + 1) / 2);
        }
    }
    mask_free(&own);
    return done;
}

/* A soft edge passes through the unbrushed level, so a few such pixels are no room. */
static bool check_room_for_swipe(const mask *brushed, problem *why) {
    const size_t least_room = mask_bytes(brushed) / 200;
    size_t room = 0;
    for (size_t i = 0; i < mask_bytes(brushed) && room <= least_room; i++) {
        room += brushed->levels[i] == UNBRUSHED;
    }
    return !brushed->levels || room > least_room ||
           FAIL(why, "all of this picture's land and water is brushed, and no swipe undoes the "
                     "brush; in the window, use Brush land or Brush water");
}

/* Levels are snapped as loading does, so that saved land comes back the same. */
static void lay_brush_over(const mask *land, const mask *brushed) {
    const size_t count = mask_bytes(land);
    for (size_t i = 0; brushed->levels && i < count; i++) {
        const int32_t mark = brushed->levels[i] = mask_snapped(brushed->levels[i]);
        land->levels[i] = (uint8_t)(mark < UNBRUSHED ? smaller(land->levels[i], 2 * mark)
                                                     : larger(land->levels[i], 2 * mark - 255));
    }
    for (size_t i = 0; i < count; i++) {
        land->levels[i] = mask_snapped(land->levels[i]);
    }
}

/* The brush may have put water above the line, where nothing would move. */
static double line_above(const mask *land, double line) {
    const size_t above =
        (size_t)(clamped(line, 0, 1) * land->size.height) * (size_t)land->size.width;
    const uint8_t *const first = memchr(land->levels, UINT8_MAX, above);
    if (!first) {
        return line;
    }
    const ptrdiff_t row = (first - land->levels) / land->size.width;
    return row > 0 ? (double)row / land->size.height : LINE_OUT_OF_SIGHT;
}

bool cut_run(cut *self, problem *why) {
    const extent size = bitmap_size(&self->picture);
    photo_water found = {0};
    mask brushed = {0};
    if (!water_find(&self->picture, self->swipes, self->swipe_count, &found, why)) {
        return false;
    }
    const bool is_found = found.levels.levels != NULL;
    const bool done = (is_found || mask_create_filled(&found.levels, size, 0, why)) &&
                      read_at_size(self->brushed, size, &brushed, why) &&
                      (!self->has_new_swipe || check_room_for_swipe(&brushed, why)) &&
                      add_own_land(self, size, &brushed, why);
    if (done) {
        lay_brush_over(&found.levels, &brushed);
        const double guess = crop_to_frame(self->part, (point){0, self->waterline}).y;
        const double line = line_above(&found.levels, is_found ? found.waterline : guess);
        const double steps =
            floor(crop_to_picture(self->part, (point){0, line}).y * LINE_STEPS + 0.001);
        self->waterline = (steps == 0 ? -1 : steps) / LINE_STEPS; /* 0 would mean no cut */
        resource_replace(&self->land, land_of_mask(&found.levels));
        resource_replace(&self->brushed, land_of_mask(&brushed));
    }
    mask_free(&found.levels);
    mask_free(&brushed);
    return done;
}

void cut_note(const cut *self, timeline *events) {
    timeline_note(events, EVENT_KEEP_DABS, (value){{0}});
    timeline_note_file(events, EVENT_MASK, self->land);
    timeline_note_file(events, EVENT_BRUSHED, self->brushed);
    if (self->frees_line) {
        timeline_note_setting(events, SETTING_HORIZON, (value){{HORIZON_AUTO}});
    }
    timeline_note_setting(events, SETTING_FOUND_HORIZON, (value){{self->waterline}});
}

void cut_free(cut *self) {
    resource_free(self->memory);
    resource_free(self->land);
    resource_free(self->brushed);
}

bool cut_at_start(player *playing, bool new_swipes, problem *why) {
    if (!player_advance(playing, 0, why)) {
        return false;
    }
    if (!new_swipes && !cut_is_due(playing)) {
        return true;
    }
    cut made = cut_of(playing, &(timeline){0});
    made.has_new_swipe = new_swipes;
    const bool done = cut_run(&made, why);
    if (done) {
        cut_note(&made, &playing->queue);
    }
    cut_free(&made);
    return done && player_advance(playing, 0, why);
}
