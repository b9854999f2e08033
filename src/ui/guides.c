/* Lines are white with a dark edge, so that they show on any photo. Lengths are in pixels. */
#include "guides.h"

#include "common/numbers.h"
#include "paint.h"

#include <stdlib.h>
#include <string.h>

static const colour LAND_TINT = {255, 40, 150, 110};
static const colour LINE = {255, 255, 255, 235};
static const colour SHADE = {0, 0, 0, 150};
static const double LINES_PER_HEIGHT = 720;
static const point HANDLE = {44, 7}; /* the waterline's, in line widths */
static const range ARM = {6, 17};    /* the pointer's, in points from its middle */

void guides_free(guides *self) {
    mask_free(&self->tinted.seen);
    bitmap_free(&self->shade.sheet);
    bitmap_free(&self->outline.sheet);
    bitmap_free(&self->pointer.sheet);
}

/* Gives a layer a clear sheet of this size. */
static bool clear(layer *made, extent size) {
    made->revision++;
    if (!bitmap_resize(&made->sheet, size, &(problem){""})) {
        return false;
    }
    memset(made->sheet.pixels, 0, (size_t)(made->sheet.pitch * size.height));
    return true;
}

static bool paint_tint(guides *self, const world *sim, extent size) {
    const crop shown = projection_shown(&sim->map, IN_VIEW, IN_STAGE);
    self->shaded_crop = (crop){0};
    if (self->shores_checked != sim->shores_laid) {
        self->shores_checked = sim->shores_laid;
        self->is_all_land = ground_lacks_found_water(sim);
    }
    if (self->is_all_land ||
        !(same_extent(size, bitmap_size(&self->shade.sheet)) || clear(&self->shade, size)) ||
        !ground_cover_update(&self->tinted, sim, &sim->shore.shown, shown, size, &(problem){""})) {
        return false;
    }
    const ripple_box part = self->tinted.changed;
    const point low = project(&sim->map, IN_FRAME, IN_VIEW, (point){0, 0});
    const point high = project(&sim->map, IN_FRAME, IN_VIEW, (point){1, 1});
    for (int32_t y = part.top; y < part.bottom; y++) {
        const uint8_t *const levels = self->tinted.seen.levels + (ptrdiff_t)y * size.width;
        for (int32_t x = part.left; x < part.right; x++) {
            const bool is_beside =
                sim->map.is_lake && (x < low.x * size.width || x >= high.x * size.width ||
                                     y < low.y * size.height || y >= high.y * size.height);
            const uint8_t alpha =
                is_beside ? 0 : (uint8_t)((UINT8_MAX - levels[x]) * LAND_TINT.alpha / UINT8_MAX);
            memcpy(bitmap_at(&self->shade.sheet, x, y),
                   (uint8_t[]){LAND_TINT.blue, LAND_TINT.green, LAND_TINT.red, alpha},
                   BYTES_PER_PIXEL);
        }
    }
    self->shade.revision += part.top < part.bottom;
    return true;
}

/* The four strips that lie between two boxes. */
static void paint_border(const painter *brush, box outer, box inner, colour ink) {
    const double right = inner.x + inner.width;
    const double bottom = inner.y + inner.height;
    const box strips[] = {{outer.x, outer.y, outer.width, inner.y - outer.y},
                          {outer.x, bottom, outer.width, outer.y + outer.height - bottom},
                          {outer.x, inner.y, inner.x - outer.x, inner.height},
                          {right, inner.y, outer.x + outer.width - right, inner.height}};
    for (int32_t i = 0; i < LENGTH_OF(strips); i++) {
        paint_box(brush, strips[i], 0, ink);
    }
}

static bool paint_crop(guides *self, extent size, crop kept, double line) {
    if (same_crop(kept, self->shaded_crop) && same_extent(size, bitmap_size(&self->shade.sheet))) {
        return true;
    }
    mask_free(&self->tinted.seen);
    if (!clear(&self->shade, size)) {
        return false;
    }
    const painter brush = {.scale = 1, .target = &self->shade.sheet};
    const point low = crop_to_picture(kept, (point){0, 0});
    const point high = crop_to_picture(kept, (point){1, 1});
    box inside = {.x = round(clamped(low.x, 0, 1) * size.width),
                  .y = round(clamped(low.y, 0, 1) * size.height)};
    inside.width = round(clamped(high.x, 0, 1) * size.width) - inside.x;
    inside.height = round(clamped(high.y, 0, 1) * size.height) - inside.y;
    paint_border(&brush, (box){0, 0, size.width, size.height}, inside, SHADE);
    paint_border(&brush, inside, box_grown(inside, -line), LINE);
    self->shaded_crop = kept;
    return true;
}

static bool paint_waterline(guides *self, const world *sim, extent view_size, double line) {
    const extent size = {view_size.width, rounded((HANDLE.y + 2) * line)};
    self->outline.x = 0;
    self->outline.y = rounded(projection_horizon(&sim->map) * view_size.height - size.height / 2.0);
    if (self->brush_radius == 0 && same_extent(size, bitmap_size(&self->outline.sheet))) {
        return true;
    }
    self->brush_radius = 0;
    if (!clear(&self->outline, size)) {
        return false;
    }
    const painter brush = {.scale = 1, .target = &self->outline.sheet};
    const box bars[] = {
        {0, (size.height - line) / 2, size.width, line},
        {size.width / 3.0 - HANDLE.x * line / 2, line, HANDLE.x * line, HANDLE.y * line}};
    for (int32_t i = 0; i < LENGTH_OF(bars); i++) {
        paint_box(&brush, box_grown(bars[i], line), i * size.height, SHADE);
    }
    for (int32_t i = 0; i < LENGTH_OF(bars); i++) {
        paint_box(&brush, bars[i], i * size.height, LINE);
    }
    return true;
}

static bool paint_brush(guides *self, const world *sim, const toolbox *tools, extent view_size,
                        double line) {
    /* A dab's radius is a share of the stage's shorter side. */
    const double stage_height =
        view_size.height / projection_shown(&sim->map, IN_VIEW, IN_STAGE).size.y;
    const double radius = tools_radius(tools, sim) * stage_height * fmin(sim->map.stage_aspect, 1);
    const int32_t half = (int32_t)fmin(radius + line + 2, RIPPLE_MAX_SIDE / 2.0 - 1);
    const extent size = {2 * half + 1, 2 * half + 1};
    self->outline.x = (int32_t)(tools->pointer.x * view_size.width) - half;
    self->outline.y = (int32_t)(tools->pointer.y * view_size.height) - half;
    if (radius == self->brush_radius && same_extent(size, bitmap_size(&self->outline.sheet))) {
        return true;
    }
    self->brush_radius = radius;
    if (!clear(&self->outline, size)) {
        return false;
    }
    const painter brush = {.scale = 1, .target = &self->outline.sheet};
    paint_ring(&brush, (point){half + 0.5, half + 0.5}, radius, line + 2, SHADE);
    paint_ring(&brush, (point){half + 0.5, half + 0.5}, radius, line, LINE);
    return true;
}

/* Four arms around a gap, so that what it points at shows. */
static bool paint_pointer(layer *made, const toolbox *tools, extent view_size) {
    const int32_t half = rounded((ARM.high + 3) * tools->density);
    const extent size = {2 * half, 2 * half};
    made->x = rounded(tools->pointer.x * view_size.width) - half;
    made->y = rounded(tools->pointer.y * view_size.height) - half;
    if (same_extent(size, bitmap_size(&made->sheet))) {
        return true;
    }
    if (!clear(made, size)) {
        return false;
    }
    static const point WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const painter brush = {.scale = tools->density, .target = &made->sheet};
    const double middle = half / brush.scale;
    for (const point *way = WAYS; way < WAYS + LENGTH_OF(WAYS); way++) {
        const point from = {middle + way->x * ARM.low, middle + way->y * ARM.low};
        const point to = {middle + way->x * ARM.high, middle + way->y * ARM.high};
        paint_line(&brush, from, to, 5, DARK_INK);
        paint_line(&brush, from, to, 2, LINE);
    }
    return true;
}

void guides_draw(guides *self, const world *sim, const toolbox *tools, extent pixels) {
    const settings *const all = &sim->settings;
    const double line = round(fmax(pixels.height / LINES_PER_HEIGHT, fmax(tools->density, 1)));
    self->shade.opacity = self->outline.opacity = 0;
    self->pointer.opacity = tools->is_steered && paint_pointer(&self->pointer, tools, pixels);
    if (all->mode != MODE_2D || all->look != LOOK_WATER) {
        return;
    }
    if (tools->offered.crop_aspect > 0) {
        self->shade.opacity = paint_crop(self, pixels, framing_crop(&tools->offered, sim), line);
    } else if (tool_marks(tools->chosen) && sim->shore.shown.levels) {
        self->shade.opacity = paint_tint(self, sim, pixels);
    }
    if (tools->offered.shows_line) {
        self->outline.opacity = paint_waterline(self, sim, pixels, line);
    } else if (tools_show_brush(tools)) {
        self->outline.opacity = paint_brush(self, sim, tools, pixels, line);
    }
}
