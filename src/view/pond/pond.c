/* Makes each 2D look when it is first drawn, and again when what it was made for changes. */
#include "pond.h"

#include "colours.h"
#include "common/memory.h"
#include "common/numbers.h"
#include "contrast.h"
#include "core/box.h"
#include "core/look/still.h"
#include "flowing.h"
#include "living.h"
#include "picture/scale.h"
#include "sim/ground.h"
#include "view/sand.h"
#include "workers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_HEIGHTS_ABOVE = 6,      /* frame heights of picture above the frame that a flood mirrors */
    LONGEST_SMALL_SURROUND = 192 /* pixels */
};

/* Where the water lies in a target, and what is around it. */
typedef struct layout {
    extent size;
    ripple_box frame; /* which may reach past the target */
    bool has_bars;
} layout;

struct pond {
    workers *workers;
    const ripple_image *picture;
    int64_t sand; /* the state of what is laid over it */
    /* The framed picture without sand and with it. Both are kept for the next dab of shallows. */
    ripple_image unsanded, sanded;
    ripple_image surround; /* of the view's size; empty until it is needed */
    ripple_image uncut;    /* the frame, while it reaches past the view */
    lake_layers layers;
    contrast heights;
    int64_t still_parts; /* counts the states of all that never moves, from 1 */
    layout laid_out;     /* of the last frame; zeroed unless that was the whole water look */

    ripple_classic *classic;
    ripple_image classic_frame;
    double classic_tint;
    bool classic_is_lapis;

    ripple_water *water;
    extent water_size, water_cells;
    bool water_is_lake, water_floods, picture_is_new;
    double dusk_sun, dusk_aspect; /* what the evening over the picture was laid for */
    crop framed;                  /* zeroed while the picture covers the frame, centred */
    ground_cover land, depths;
    flowing flow;
    living *life;
};

pond *pond_create(int32_t threads) {
    pond *const view = allocate(sizeof *view);
    view->workers = workers_create(threads);
    view->life = living_create();
    view->still_parts = 1;
    return view;
}

void pond_destroy(pond *view) {
    if (view) {
        ripple_classic_destroy(view->classic);
        ripple_water_destroy(view->water);
        bitmap_free(&view->classic_frame);
        bitmap_free(&view->unsanded);
        bitmap_free(&view->sanded);
        mask_free(&view->land.seen);
        mask_free(&view->depths.seen);
        bitmap_free(&view->surround);
        bitmap_free(&view->uncut);
        bitmap_free(&view->layers.frame);
        bitmap_free(&view->layers.apart.waves);
        contrast_free(&view->heights);
        living_destroy(view->life);
        workers_destroy(view->workers);
        free(view);
    }
}

static void drop_classic(pond *view) {
    ripple_classic_destroy(view->classic);
    view->classic = NULL;
}

void pond_set_picture(pond *view, const ripple_image *picture) {
    drop_classic(view);
    view->picture_is_new = true;
    bitmap_free(&view->unsanded);
    view->picture = picture;
}

static void follow_stage(pond *view, const world *sim) {
    const crop now = crop_is_plain(&sim->settings) ? (crop){0} : sim->map.picture;
    if (!same_crop(now, view->framed)) {
        view->framed = now;
        pond_set_picture(view, view->picture);
    }
    if (sand_state(sim) != view->sand) {
        view->sand = sand_state(sim);
        drop_classic(view);
    }
}

static bool scale_picture(const pond *view, extent size, ripple_image *scaled, problem *why) {
    return view->framed.size.x > 0 ? scale_to_crop(view->picture, view->framed, size, scaled, why)
                                   : scale_to_cover(view->picture, size, scaled, why);
}

static bool frame_picture(pond *view, const world *sim, extent size, ripple_image *framed,
                          problem *why) {
    ripple_image *const kept = &view->unsanded;
    if (view->sand == 0) {
        bitmap_free(kept);
        return scale_picture(view, size, framed, why);
    }
    if (!(same_extent(size, bitmap_size(kept)) || scale_picture(view, size, kept, why)) ||
        !bitmap_resize(framed, size, why)) {
        bitmap_free(kept);
        return false;
    }
    memcpy(framed->pixels, kept->pixels, (size_t)(kept->pitch * kept->height));
    return sand_lay_over(sim, sim->map.stage, framed, why);
}

/* Covers the target with square, sharp pixels. */
static void enlarge(const ripple_image *frame, const ripple_image *target) {
    const double stride =
        fmin((double)frame->width / target->width, (double)frame->height / target->height);
    const double left = (frame->width - (target->width - 1) * stride) / 2;
    const double top = (frame->height - (target->height - 1) * stride) / 2;
    for (int32_t y = 0, last_row = -1; y < target->height; y++) {
        const int32_t row = (int32_t)(top + y * stride);
        if (row == last_row) {
            memcpy(bitmap_at(target, 0, y), bitmap_at(target, 0, y - 1),
                   (size_t)target->width * BYTES_PER_PIXEL);
            continue;
        }
        for (int32_t x = 0; x < target->width; x++) {
            memcpy(bitmap_at(target, x, y), bitmap_at(frame, (int32_t)(left + x * stride), row),
                   BYTES_PER_PIXEL);
        }
        last_row = row;
    }
}

static bool draw_classic(pond *view, const world *sim, const ripple_image *target, problem *why) {
    const extent cells = sim->map.cells;
    const bool is_lapis = settings_use_bed_tint(&sim->settings, sim->has_picture);
    if (!view->classic || view->classic_tint != world_tint(sim) ||
        view->classic_is_lapis != is_lapis) {
        drop_classic(view);
        view->classic_tint = world_tint(sim);
        view->classic_is_lapis = is_lapis;
        if (!frame_picture(view, sim, cells, &view->classic_frame, why)) {
            return false;
        }
        if (is_lapis) {
            classic_paint_bed(&view->classic_frame, view->classic_tint, view->sand != 0);
        } else {
            classic_deepen(&view->classic_frame, view->classic_tint);
        }
        if (ripple_classic_create(&view->classic_frame, &view->classic) != RIPPLE_OK) {
            return FAIL_NO_MEMORY(why);
        }
    }
    if (same_extent(bitmap_size(target), cells)) {
        ripple_classic_render(view->classic, sim->field, target);
    } else {
        ripple_classic_render(view->classic, sim->field, &view->classic_frame);
        enlarge(&view->classic_frame, target);
    }
    return true;
}

/* Gives a flood the part of the picture above the frame, which it mirrors too. */
static bool fit_above(const pond *view, const world *sim, extent size, problem *why) {
    const crop shown = view->framed;
    const double top = shown.centre.y - shown.size.y / 2;
    const double per_row = shown.size.y / size.height;
    const int32_t rows = rounded(
        clamped(top / per_row, 0, smaller(MOST_HEIGHTS_ABOVE * size.height, RIPPLE_MAX_SIDE)));
    const crop cut_off = {{shown.centre.x, top - rows * per_row / 2},
                          {shown.size.x, rows * per_row}};
    ripple_image above = {0};
    const bool floods = view->water_floods && rows > 0;
    bool done =
        !floods || scale_to_crop(view->picture, cut_off, (extent){size.width, rows}, &above, why);
    if (done && view->dusk_sun < DUSK_SUN) {
        dusk_lay_over(sim, cut_off, &above);
    }
    done = done && (ripple_water_set_above(view->water, floods ? &above : NULL) == RIPPLE_OK ||
                    FAIL_NO_MEMORY(why));
    bitmap_free(&above);
    return done;
}

/* Lays the sand again where it has been painted. Returns false if the whole picture must be. */
static bool patch_sand(pond *view, extent size) {
    const ripple_box part = view->depths.changed;
    if (box_is_empty(part)) {
        return true;
    }
    if (!view->sanded.pixels || !view->depths.seen.levels ||
        !same_extent(size, bitmap_size(&view->unsanded))) {
        return false;
    }
    for (int32_t y = part.top; y < part.bottom; y++) {
        memcpy(bitmap_at(&view->sanded, part.left, y), bitmap_at(&view->unsanded, part.left, y),
               (size_t)(part.right - part.left) * BYTES_PER_PIXEL);
    }
    sand_lay_part(&view->depths.seen, part, &view->sanded);
    return ripple_water_update_picture(view->water, &view->sanded, part) == RIPPLE_OK;
}

static bool fit_water(pond *view, const world *sim, extent size, problem *why) {
    const bool is_lake = sim->map.is_lake;
    if (is_lake != view->water_is_lake || !same_extent(size, view->water_size) ||
        !same_extent(sim->map.cells, view->water_cells)) {
        ripple_water_destroy(view->water);
        view->water = NULL;
        mask_free(&view->land.seen);
        view->flow = (flowing){0};
        view->water_is_lake = is_lake;
        view->water_size = size;
        view->water_cells = sim->map.cells;
    }
    const double dusk_sun = fmin(settings_sun(&sim->settings).up, DUSK_SUN);
    const bool is_dusk = dusk_sun < DUSK_SUN;
    view->picture_is_new |= sim->settings.flood != view->water_floods ||
                            dusk_sun != view->dusk_sun ||
                            (is_dusk && sim->map.stage_aspect != view->dusk_aspect);
    view->dusk_sun = dusk_sun;
    view->dusk_aspect = sim->map.stage_aspect;
    view->water_floods = sim->settings.flood;
    if (!ground_cover_update(&view->depths, sim, ground_depth(sim), sim->map.stage, size, why)) {
        return false;
    }
    if (view->water && !view->picture_is_new && patch_sand(view, size)) {
        return true;
    }
    bitmap_free(&view->surround); /* which the same evening lies over */
    const bool fits = !is_dusk && view->sand == 0 && view->framed.size.x == 0 &&
                      same_extent(size, bitmap_size(view->picture));
    const ripple_image *const covered = fits ? view->picture : &view->sanded;
    bool done = fits || frame_picture(view, sim, size, &view->sanded, why);
    if (done && is_dusk) {
        dusk_lay_over(sim, sim->map.picture, &view->sanded);
    }
    if (done && view->water) {
        ripple_water_set_picture(view->water, covered);
    } else if (done) {
        done = ((is_lake ? ripple_water_create_lake
                         : ripple_water_create)(sim->field, covered, &view->water) == RIPPLE_OK &&
                ripple_water_set_workers(view->water, workers_count(view->workers), workers_run,
                                         view->workers) == RIPPLE_OK) ||
               FAIL_NO_MEMORY(why);
    }
    done = done && (!is_lake || fit_above(view, sim, size, why));
    view->picture_is_new = !done;
    if (view->sand == 0 || is_dusk) {
        bitmap_free(&view->sanded);
    }
    return done;
}

static bool fit_shore(pond *view, const world *sim, problem *why) {
    ground_cover *const land = &view->land;
    if (!ground_cover_update(land, sim, &sim->shore.shown, sim->map.stage, view->water_size, why)) {
        return false;
    }
    ripple_water_set(view->water, RIPPLE_WATER_SOFT_EDGE, (float)sim->settings.soft_edge);
    ripple_water_update_shore(view->water, land->seen.levels, land->seen.size.width, land->changed);
    return true;
}

/* `held` is the state of the still parts that the target holds. */
static bool draw_water(pond *view, const world *sim, const ripple_image *target, int64_t held,
                       problem *why) {
    const settings *const all = &sim->settings;
    if (!fit_water(view, sim, bitmap_size(target), why) || !fit_shore(view, sim, why)) {
        return false;
    }
    ripple_water_set(view->water, RIPPLE_WATER_PERSPECTIVE, (float)sim->map.perspective);
    ripple_water_set(view->water, RIPPLE_WATER_REFRACTION, (float)all->refraction);
    ripple_water_set(view->water, RIPPLE_WATER_TINT, (float)world_tint(sim));
    ripple_water_set(view->water, RIPPLE_WATER_HIGHLIGHTS, (float)all->highlights);
    ripple_water_set(view->water, RIPPLE_WATER_SUN_AROUND, (float)settings_sun(all).around);
    ripple_water_set(view->water, RIPPLE_WATER_SUN_UP, (float)fmax(settings_sun(all).up, 0));
    if (view->water_is_lake) {
        ripple_water_set(view->water, RIPPLE_WATER_HORIZON, (float)sim->map.horizon);
        ripple_water_set(view->water, RIPPLE_WATER_FLOOD, all->flood);
        if (!flowing_update(&view->flow, sim, view->water, why)) {
            return false;
        }
    } else if (!living_update(view->life, sim, view->water, view->water_size, why)) {
        return false;
    }
    if (ripple_water_set_swell(view->water, sim->breeze, sim->cells_per_unit, world_seconds(sim)) !=
        RIPPLE_OK) {
        return FAIL_NO_MEMORY(why);
    }
    if (target == &view->layers.frame) {
        ripple_water_keep_waves_apart(view->water, view->layers.apart);
    }
    view->still_parts += ripple_water_has_new_still_parts(view->water);
    if (held == view->still_parts) {
        ripple_water_skip_still_parts(view->water);
    }
    ripple_water_render(view->water, sim->field, world_blend(sim), target);
    return true;
}

/* A stretch of a row or a column, in pixels. */
typedef struct run {
    int32_t first, count;
} run;

/* Where the frame lies along one side of the view. A gap of one pixel is only rounding. */
static run frame_along(double centre, double share, int32_t side) {
    const int32_t count = rounded(clamped(share * side, 1, RIPPLE_MAX_SIDE));
    const int32_t first = (int32_t)floor(centre * side - count / 2.0 + 0.499);
    return abs(first) <= 1 && abs(count - side) <= 1 ? (run){0, side} : (run){first, count};
}

static layout layout_of(const world *sim, extent size) {
    const settings *const all = &sim->settings;
    const crop place = projection_shown(&sim->map, IN_FRAME, IN_VIEW);
    const run wide = frame_along(place.centre.x, place.size.x, size.width);
    const run tall = frame_along(place.centre.y, place.size.y, size.height);
    return (layout){size,
                    {wide.first, tall.first, wide.first + wide.count, tall.first + tall.count},
                    settings_show_heights(all) || (all->fit == FIT_BARS && !sim->map.is_lake)};
}

static bool same_layout(const layout *a, const layout *b) {
    return same_extent(a->size, b->size) && a->has_bars == b->has_bars &&
           memcmp(&a->frame, &b->frame, sizeof a->frame) == 0;
}

/* The part of a box that the target has room for. */
static ripple_box shown_part(const layout *places, ripple_box box) {
    const ripple_box part =
        box_within(box, (ripple_box){0, 0, places->size.width, places->size.height});
    return box_is_empty(part) ? (ripple_box){0} : part;
}

/* In the target's pixels. */
static ripple_box moving_part(const pond *view, const layout *places) {
    const ripple_box in_frame = ripple_water_moving_box(view->water);
    const ripple_box frame = places->frame;
    return shown_part(places,
                      (ripple_box){frame.left + in_frame.left, frame.top + in_frame.top,
                                   frame.left + in_frame.right, frame.top + in_frame.bottom});
}

/* `uncut` takes every frame of its layout, so it holds any still parts that the target does. */
static bool draw_frame(pond *view, const world *sim, const layout *places,
                       const ripple_image *target, int64_t held, problem *why) {
    const ripple_box frame = places->frame;
    const extent size = box_extent(frame);
    if (same_extent(size, box_extent(shown_part(places, frame)))) {
        bitmap_free(&view->uncut);
        const ripple_image part = {bitmap_at(target, frame.left, frame.top), size.width,
                                   size.height, target->pitch};
        return draw_water(view, sim, &part, held, why);
    }
    if (!bitmap_resize(&view->uncut, size, why) ||
        !draw_water(view, sim, &view->uncut, held, why)) {
        return false;
    }
    const ripple_box copied =
        held == view->still_parts ? moving_part(view, places) : shown_part(places, frame);
    for (int32_t y = copied.top; y < copied.bottom; y++) {
        memcpy(bitmap_at(target, copied.left, y),
               bitmap_at(&view->uncut, copied.left - frame.left, y - frame.top),
               (size_t)(copied.right - copied.left) * BYTES_PER_PIXEL);
    }
    return true;
}

static bool fit_surround(pond *view, const world *sim, extent size, problem *why) {
    if (same_extent(size, bitmap_size(&view->surround))) {
        return true;
    }
    const bool done = scale_to_surround(view->picture, size, &view->surround, why);
    if (done && view->dusk_sun < DUSK_SUN) {
        dusk_lay_over(sim, projection_shown(&sim->map, IN_VIEW, IN_PICTURE), &view->surround);
    }
    return done;
}

/* With no surround it is a plain bar. */
static void fill_beside(const ripple_image *target, const ripple_image *surround, int32_t y,
                        int32_t left, int32_t right) {
    static const uint8_t BAR[BYTES_PER_PIXEL] = {26, 20, 12, UINT8_MAX};
    if (surround) {
        memcpy(bitmap_at(target, left, y), bitmap_at(surround, left, y),
               (size_t)(right - left) * BYTES_PER_PIXEL);
    }
    for (int32_t x = left; !surround && x < right; x++) {
        memcpy(bitmap_at(target, x, y), BAR, sizeof BAR);
    }
}

/* Fills all that the water leaves of the view. */
static bool draw_surround(pond *view, const world *sim, const layout *places,
                          const ripple_image *target, problem *why) {
    const ripple_box water = shown_part(places, places->frame);
    if (same_extent(box_extent(water), places->size)) {
        return true;
    }
    if (!places->has_bars && !fit_surround(view, sim, places->size, why)) {
        return false;
    }
    const ripple_image *const surround = places->has_bars ? NULL : &view->surround;
    for (int32_t y = 0; y < target->height; y++) {
        const bool is_wet = y >= water.top && y < water.bottom;
        fill_beside(target, surround, y, 0, water.left);
        fill_beside(target, surround, y, is_wet ? water.right : water.left, target->width);
    }
    return true;
}

bool pond_redraw(pond *view, const world *sim, const ripple_image *target, kept_frame *kept,
                 problem *why) {
    follow_stage(view, sim);
    const layout places = layout_of(sim, bitmap_size(target));
    const int64_t held = kept->still_parts;
    const int64_t last = view->still_parts;
    view->still_parts += !same_layout(&places, &view->laid_out);
    view->laid_out = (layout){0};
    *kept = (kept_frame){.changed = {0, 0, target->width, target->height}};
    if (settings_show_heights(&sim->settings)) {
        return contrast_draw(&view->heights, sim, target, view->workers, why) &&
               draw_surround(view, sim, &places, target, why);
    }
    if (sim->settings.look == LOOK_CLASSIC) {
        return draw_classic(view, sim, target, why);
    }
    if (!draw_frame(view, sim, &places, target, held, why) ||
        !(held == view->still_parts || draw_surround(view, sim, &places, target, why))) {
        return false;
    }
    view->laid_out = places;
    kept->still_parts = view->still_parts;
    if (view->still_parts == last) {
        kept->changed = moving_part(view, &places);
    }
    return true;
}

bool pond_draw(pond *view, const world *sim, const ripple_image *target, problem *why) {
    return pond_redraw(view, sim, target, &(kept_frame){0}, why);
}

const lake_layers *pond_draw_layers(pond *view, const world *sim, double span, problem *why) {
    follow_stage(view, sim);
    lake_layers *const layers = &view->layers;
    const extent whole = sim->settings.size;
    const extent size = box_extent(layout_of(sim, whole).frame);
    view->laid_out = (layout){0};
    /* From higher up, far rings fill more rows than a small frame has for them. */
    const int32_t rows_each = span > 1 && size.height < sim->map.cells.height / 2 ? 2 : 1;
    layers->apart.span = span;
    layers->surround = &view->surround;
    const bool done =
        bitmap_resize(&layers->frame, size, why) &&
        bitmap_resize(&layers->apart.waves, (extent){size.width, size.height * rows_each}, why) &&
        draw_water(view, sim, &layers->frame, 0, why) &&
        fit_surround(view, sim, scale_within(whole, LONGEST_SMALL_SURROUND), why);
    return done ? layers : NULL;
}
