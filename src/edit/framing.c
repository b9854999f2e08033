/* Each gesture changes a setting, so it is undone, saved and recorded as any other is. */
#include "framing.h"

#include "common/numbers.h"

static const double ZOOM_PER_NOTCH = 1.25;
static const double FURTHEST_PAN = 0.5; /* the picture's edge then lies in the middle */

static double tidy(double fraction) {
    return round(fraction * 10000) / 10000;
}

void framing_update(framing *self, framing wanted, const world *sim, timeline *events) {
    if (wanted.shows_whole ? sim->settings.close_up.zoom == 0
                           : self->shows_whole && sim->settings.close_up.zoom > 0) {
        timeline_note_setting(events, SETTING_CLOSE_UP, (value){{wanted.shows_whole}});
    }
    const extent shape = wanted.water_shape;
    if (!same_extent(shape, sim->settings.water_shape) &&
        (wanted.shows_whole || self->water_shape.width > 0)) {
        timeline_note_setting(events, SETTING_WATER_SHAPE, (value){{shape.width, shape.height}});
        timeline_note_setting(events, SETTING_CLOSE_UP, (value){{wanted.shows_whole}});
    }
    *self = wanted;
}

static crop crop_on_stage(const framing *self, const world *sim) {
    settings all = sim->settings;
    all.close_up = (close_up){0};
    return crop_for(&all, sim->map.stage_aspect, self->crop_aspect);
}

crop framing_crop(const framing *self, const world *sim) {
    return project_crop(&sim->map, IN_STAGE, IN_VIEW, crop_on_stage(self, sim));
}

void framing_drag_line(const world *sim, point to, timeline *events) {
    const double highest = SETTINGS[SETTING_HORIZON].form.ranges[0].low;
    const double height = project(&sim->map, IN_VIEW, IN_PICTURE, to).y;
    timeline_note_setting(events, SETTING_HORIZON, (value){{tidy(clamped(height, highest, 1))}});
}

void framing_drag_crop(const framing *self, const world *sim, point from, point to,
                       timeline *events) {
    const point scale = projection_shown(&sim->map, IN_VIEW, IN_STAGE).size;
    const point centre = crop_on_stage(self, sim).centre;
    const double tall = 1 + settings_extension(&sim->settings);
    timeline_note_setting(events, SETTING_FOCUS,
                          (value){{tidy(centre.x + (to.x - from.x) * scale.x),
                                   tidy((centre.y + (to.y - from.y) * scale.y) / tall)}});
}

/* `moved` is in views. */
static void move_close_up(const world *sim, double zoom, point moved, double furthest,
                          timeline *events) {
    const point offset = sim->settings.close_up.offset;
    const point scale = projection_shown(&sim->map, IN_VIEW, IN_STAGE).size;
    const double tall = 1 + settings_extension(&sim->settings);
    if (sim->settings.close_up.zoom > 0 && sim->settings.mode == MODE_2D &&
        sim->settings.water_shape.width == 0) {
        timeline_note_setting(
            events, SETTING_CLOSE_UP,
            (value){{zoom, clamped(offset.x + moved.x * scale.x, -furthest, furthest),
                     clamped(offset.y + moved.y * scale.y / tall, -furthest, furthest)}});
    }
}

void framing_zoom(const world *sim, point about, double notches, timeline *events) {
    const double was = sim->settings.close_up.zoom;
    const double zoom = clamped(was * pow(ZOOM_PER_NOTCH, notches), 1,
                                SETTINGS[SETTING_CLOSE_UP].form.ranges[0].high);
    const double closer = 1 - was / zoom;
    move_close_up(sim, zoom, (point){(about.x - 0.5) * closer, (about.y - 0.5) * closer},
                  zoom == 1 ? 0 : FURTHEST_PAN, events);
}

void framing_pan(const world *sim, point drag, timeline *events) {
    move_close_up(sim, sim->settings.close_up.zoom, (point){-drag.x, -drag.y}, FURTHEST_PAN,
                  events);
}
