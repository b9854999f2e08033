/* Dabs are painted as they come. They are listed too, since a scene's text may take some back. */
#include "shore.h"

#include "common/memory.h"
#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    CANVAS_SIDE = 1920, /* the least that dabs are painted on */
    COMPARED_PIXELS = 64
};

static const range NOWHERE = {INFINITY, -INFINITY};

void shore_repaint(shore *self) {
    self->painted = 0;
    self->walls_shown.count = 0;
    self->unpainted = self->starts_over = true;
}

void shore_free(shore *self) {
    mask_free(&self->loaded);
    mask_free(&self->loaded_depth);
    mask_free(&self->loaded_brushed);
    mask_free(&self->brushed);
    mask_free(&self->shown);
    mask_free(&self->bare);
    mask_free(&self->depth);
    mask_free(&self->shapes.depth);
    bitmap_free(&self->guide);
    free(self->dabs);
    *self = (shore){0};
}

void shore_load(shore *self, event_kind kind, mask loaded) {
    mask *const kept =
        (mask *[]){&self->loaded, &self->loaded_depth, &self->loaded_brushed}[kind - EVENT_MASK];
    mask_free(kept);
    *kept = loaded;
    shore_repaint(self);
}

static bool wall_differs(const wall_dabs *a, const wall_dabs *b, int32_t which) {
    return which >= smaller(a->count, b->count) || !same_dab(a->items[which], b->items[which]);
}

void shore_set_walls(shore *self, const wall_dabs *walls) {
    if (walls->count == 0 && self->walls.count > 0 && self->count == 0) {
        shore_repaint(self);
    }
    for (int32_t i = 0; i < larger(walls->count, self->walls.count); i++) {
        self->unpainted |= wall_differs(walls, &self->walls, i);
    }
    memcpy(self->walls.items, walls->items, (size_t)walls->count * sizeof *walls->items);
    self->walls.count = walls->count;
}

void shore_set_picture(shore *self, const ripple_image *picture) {
    self->picture = *picture;
    if (self->guide.pixels) {
        bitmap_free(&self->guide);
        shore_repaint(self);
    }
}

void shore_add(shore *self, dab added) {
    self->dabs = array_grow(self->dabs, self->count, sizeof added);
    self->dabs[self->count++] = added;
    self->unpainted = true;
}

void shore_undo(shore *self) {
    for (bool starts = false; self->count > 0 && !starts;) {
        const dab *const last = &self->dabs[--self->count];
        starts = last->from.x == last->to.x && last->from.y == last->to.y;
    }
    shore_repaint(self);
}

void shore_keep(shore *self, size_t count) {
    if (count < self->count) {
        self->count = count;
        shore_repaint(self);
    }
}

static void invert(const mask *canvas) {
    for (size_t i = 0; i < mask_bytes(canvas); i++) {
        canvas->levels[i] = (uint8_t)(UINT8_MAX - canvas->levels[i]);
    }
}

static extent canvas_size(double aspect) {
    return (extent){larger(rounded(CANVAS_SIDE * fmin(aspect, 1)), 1),
                    larger(rounded(CANVAS_SIDE / fmax(aspect, 1)), 1)};
}

static extent loaded_size(const shore *self) {
    return self->loaded.levels ? self->loaded.size : self->loaded_depth.size;
}

/* Land that was painted on a picture has its proportions only to the nearest pixel. */
double shore_aspect(const shore *self, double picture_aspect) {
    const extent size = loaded_size(self);
    const bool has_own =
        size.width > 0 && !same_extent(canvas_size(aspect_of(size)), canvas_size(picture_aspect));
    return has_own ? aspect_of(size) : picture_aspect;
}

/* A stage that has a file's proportions gets a whole multiple of its size, which has them exactly.
 */
static extent land_size(const shore *self, double aspect) {
    const extent size = loaded_size(self);
    if (size.width == 0 || aspect_of(size) != aspect) {
        return canvas_size(aspect);
    }
    const int32_t times = (CANVAS_SIDE - 1) / larger(size.width, size.height) + 1;
    return (extent){times * size.width, times * size.height};
}

static bool lay_depth(shore *self, double aspect, problem *why) {
    const mask *const loaded = &self->loaded_depth;
    const extent size = canvas_size(aspect);
    const bool done = loaded->levels
                          ? mask_resized(loaded, crop_covering(aspect_of(loaded->size), aspect),
                                         size, &self->depth, why)
                          : mask_create_filled(&self->depth, size, UINT8_MAX, why);
    self->depths_painted += done;
    return done;
}

static bool lay_brushed(shore *self, problem *why) {
    const mask loaded = self->loaded_brushed;
    const extent size = self->shown.size;
    if (!loaded.levels) {
        return mask_create_filled(&self->brushed, size, UNBRUSHED, why);
    }
    const bool done = mask_resized(&loaded, crop_covering(1, 1), size, &self->brushed, why);
    if (done && !same_extent(loaded.size, size)) {
        mask_snap(&self->brushed);
    }
    return done;
}

static bool lay_canvas(shore *self, double aspect, problem *why) {
    const mask *const loaded = &self->loaded;
    const bool is_drawn_on = self->count > 0 || self->walls.count > 0;
    if (!is_drawn_on && !loaded->levels) {
        return true;
    }
    const bool fine =
        !is_drawn_on || larger(loaded->size.width, loaded->size.height) >= CANVAS_SIDE;
    const extent canvas = land_size(self, aspect);
    if (!mask_create(&self->shown, fine ? loaded->size : canvas, why)) {
        return false;
    }
    const size_t bytes = mask_bytes(&self->shown);
    if (!loaded->levels) {
        memset(self->shown.levels, UINT8_MAX, bytes);
    } else if (fine) {
        memcpy(self->shown.levels, loaded->levels, bytes);
    } else {
        mask_cover(loaded, crop_covering(aspect, aspect_of(canvas)), canvas, self->shown.levels);
        mask_snap(&self->shown);
    }
    return true;
}

static void note_change(shore *self, const dab *brush) {
    /* A pixel of the depth is never smaller than one of the shore. */
    const extent size = self->depth.levels ? self->depth.size : self->shown.size;
    const bool is_local = brush->kind != EVENT_INVERT && !event_selects(brush->kind);
    const double pixels =
        is_local ? brush->radius * smaller(size.width, size.height) + CHANGE_MARGIN : INFINITY;
    const point reach = {pixels / size.width, pixels / size.height};
    range *const box = self->changed;
    box[0] = (range){fmin(box[0].low, fmin(brush->from.x, brush->to.x) - reach.x),
                     fmax(box[0].high, fmax(brush->from.x, brush->to.x) + reach.x)};
    box[1] = (range){fmin(box[1].low, fmin(brush->from.y, brush->to.y) - reach.y),
                     fmax(box[1].high, fmax(brush->from.y, brush->to.y) + reach.y)};
}

static bool paint_next(shore *self, const dab *next, double stage_aspect, problem *why) {
    const bool is_shallow = next->kind == EVENT_PAINT_SHALLOWS;
    if (is_shallow && !self->depth.levels && !lay_depth(self, stage_aspect, why)) {
        return false;
    }
    note_change(self, next);
    if (event_selects(next->kind)) {
        return guide_select(&self->guide, &self->picture, stage_aspect, next, &self->shown, why);
    }
    if (next->kind == EVENT_INVERT) {
        invert(&self->shown);
    } else if (!is_shallow) {
        dab_paint(&self->shown, next);
    }
    if (next->is_held && next->kind <= EVENT_PAINT_WATER) {
        if (!self->brushed.levels && !lay_brushed(self, why)) {
            return false;
        }
        dab_paint(&self->brushed, next);
    }
    if (self->depth.levels && (is_shallow || next->kind == EVENT_PAINT_WATER)) {
        dab_paint(&self->depth, next);
        self->depths_painted++;
    }
    return true;
}

static bool paint_walls(shore *self, problem *why) {
    const wall_dabs *const walls = &self->walls;
    if (!self->bare.levels && !mask_create(&self->bare, self->shown.size, why)) {
        return false;
    }
    memcpy(self->bare.levels, self->shown.levels, mask_bytes(&self->shown));
    for (int32_t i = 0; i < self->walls_shown.count; i++) {
        if (wall_differs(walls, &self->walls_shown, i)) {
            note_change(self, &self->walls_shown.items[i]);
        }
    }
    for (int32_t i = 0; i < walls->count; i++) {
        if (wall_differs(walls, &self->walls_shown, i)) {
            note_change(self, &walls->items[i]);
        }
        dab_paint(&self->shown, &walls->items[i]);
    }
    self->walls_shown = *walls;
    return true;
}

/* Widens `changed` to hold all in which two masks differ. */
static void note_differences(range changed[2], const mask *was, const mask *now) {
    const extent size = now->size;
    if (!same_extent(was->size, size)) {
        changed[0] = changed[1] = (range){-INFINITY, INFINITY};
        return;
    }
    for (int32_t y = 0; was->levels && now->levels && y < size.height; y++) {
        const uint8_t *const a = was->levels + (ptrdiff_t)y * size.width;
        const uint8_t *const b = now->levels + (ptrdiff_t)y * size.width;
        for (int32_t x = 0; x < size.width; x += COMPARED_PIXELS) {
            if (memcmp(a + x, b + x, (size_t)smaller(COMPARED_PIXELS, size.width - x)) != 0) {
                changed[0] = (range){
                    fmin(changed[0].low, (x - CHANGE_MARGIN) / size.width),
                    fmax(changed[0].high, (x + COMPARED_PIXELS + CHANGE_MARGIN) / size.width)};
                changed[1] = (range){fmin(changed[1].low, (y - CHANGE_MARGIN) / size.height),
                                     fmax(changed[1].high, (y + 1 + CHANGE_MARGIN) / size.height)};
            }
        }
    }
}

static bool paint_dabs_and_walls(shore *self, double stage_aspect, problem *why) {
    while (self->painted < self->count) {
        if (!paint_next(self, &self->dabs[self->painted++], stage_aspect, why)) {
            return false;
        }
    }
    self->unpainted = (self->walls.count > 0 || self->bare.levels) && !paint_walls(self, why);
    return !self->unpainted;
}

/* The result is compared with the old one, since an undo changes little of it. */
static bool paint_from_start(shore *self, double stage_aspect, problem *why) {
    mask was = self->shown;
    mask was_depth = self->depth;
    self->shown = self->depth = (mask){0};
    self->depths_painted += was_depth.levels != NULL;
    mask_free(&self->bare);
    mask_free(&self->brushed);
    const bool done = lay_canvas(self, stage_aspect, why) &&
                      (!self->loaded_depth.levels || lay_depth(self, stage_aspect, why)) &&
                      paint_dabs_and_walls(self, stage_aspect, why);
    self->changed[0] = self->changed[1] = NOWHERE;
    if (done) {
        note_differences(self->changed, &was, &self->shown);
        note_differences(self->changed, &was_depth, &self->depth);
        self->starts_over = false;
    } else {
        shore_repaint(self);
    }
    mask_free(&was);
    mask_free(&was_depth);
    return done;
}

static bool paint_land(shore *self, double stage_aspect, problem *why) {
    /* A small mask is shown as it is until the first dab or wall. */
    if (self->starts_over ||
        larger(self->shown.size.width, self->shown.size.height) < CANVAS_SIDE) {
        shore_repaint(self);
        return paint_from_start(self, stage_aspect, why);
    }
    if (self->bare.levels) {
        memcpy(self->shown.levels, self->bare.levels, mask_bytes(&self->shown));
    }
    return paint_dabs_and_walls(self, stage_aspect, why);
}

bool shore_paint(shore *self, double stage_aspect, problem *why) {
    const int64_t depths_before = self->depths_painted;
    shape_layer *const shapes = &self->shapes;
    self->changed[0] = self->changed[1] = NOWHERE;
    const bool done = !self->unpainted || paint_land(self, stage_aspect, why);
    shapes->unpainted |= shapes->depth.levels && (self->depths_painted != depths_before ||
                                                  stage_aspect != shapes->stage_aspect);
    if (done && shapes->unpainted) {
        self->depths_painted += shape_layer_paint(shapes, &self->depth, canvas_size(stage_aspect),
                                                  stage_aspect, self->changed, why);
    }
    return done && !shapes->unpainted;
}

const mask *shore_land(const shore *self) {
    if (self->count == 0) {
        return &self->loaded;
    }
    return self->bare.levels ? &self->bare : &self->shown;
}

const mask *shore_depth(const shore *self) {
    return self->count == 0 ? &self->loaded_depth : &self->depth;
}

const mask *shore_brushed(const shore *self) {
    return self->count > 0 && self->brushed.levels ? &self->brushed : &self->loaded_brushed;
}

static bool copy_mask(mask *copy, const mask *levels, problem *why) {
    return !levels->levels || mask_resized(levels, crop_covering(1, 1), levels->size, copy, why);
}

bool shore_flatten(shore *self, problem *why) {
    mask land = {0};
    mask depth = {0};
    mask brushed = {0};
    if (!copy_mask(&land, shore_land(self), why) || !copy_mask(&depth, shore_depth(self), why) ||
        !copy_mask(&brushed, shore_brushed(self), why)) {
        mask_free(&land);
        mask_free(&depth);
        return false;
    }
    mask_free(&self->loaded);
    mask_free(&self->loaded_depth);
    mask_free(&self->loaded_brushed);
    self->loaded = land;
    self->loaded_depth = depth;
    self->loaded_brushed = brushed;
    self->count = self->painted = 0;
    return true;
}
