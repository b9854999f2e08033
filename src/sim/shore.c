/* Dabs are painted as they come; after an undo they are all painted again. */
#include "shore.h"

#include "common/numbers.h"
#include "selection.h"

#include <stdlib.h>
#include <string.h>

enum {
    CANVAS_SIDE = 1920 /* the least that dabs are painted on */
};

dab dab_of_event(const event *painted) {
    const double *const part = painted->value.part;
    return (dab){{part[0], part[1]}, {part[2], part[3]}, part[4], painted->kind};
}

void dab_note(timeline *events, dab painted) {
    timeline_note(
        events, painted.kind,
        (value){{painted.from.x, painted.from.y, painted.to.x, painted.to.y, painted.radius}});
}

void shore_repaint(shore *self) {
    mask_free(&self->shown);
    self->painted = 0;
    self->unpainted = true;
}

void shore_free(shore *self) {
    mask_free(&self->loaded);
    mask_free(&self->shown);
    bitmap_free(&self->guide);
    free(self->dabs);
    *self = (shore){0};
}

void shore_load(shore *self, mask loaded) {
    mask_free(&self->loaded);
    self->loaded = loaded;
    shore_repaint(self);
}

static bool selects(const dab *brush) {
    return brush->kind == EVENT_SELECT_SHORE || brush->kind == EVENT_SELECT_WATER;
}

void shore_set_picture(shore *self, const ripple_image *picture) {
    self->picture = *picture;
    if (self->guide.pixels) {
        bitmap_free(&self->guide);
        shore_repaint(self);
    }
}

bool shore_add(shore *self, dab added, problem *why) {
    if (self->count == self->capacity) {
        const size_t capacity = self->capacity * 2 + 64;
        dab *const dabs = realloc(self->dabs, capacity * sizeof *dabs);
        if (!dabs) {
            return FAIL_NO_MEMORY(why);
        }
        self->dabs = dabs;
        self->capacity = capacity;
    }
    self->dabs[self->count++] = added;
    self->unpainted = true;
    return true;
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

static void paint_dab(const mask *canvas, const dab *brush) {
    const extent size = canvas->size;
    const bool wet = brush->kind == EVENT_PAINT_WATER;
    const point from = {brush->from.x * size.width, brush->from.y * size.height};
    const point to = {brush->to.x * size.width, brush->to.y * size.height};
    const double radius = brush->radius * smaller(size.width, size.height);
    const int32_t left = (int32_t)clamped(fmin(from.x, to.x) - radius - 1, 0, size.width);
    const int32_t right = (int32_t)clamped(fmax(from.x, to.x) + radius + 2, 0, size.width);
    const int32_t bottom = (int32_t)clamped(fmax(from.y, to.y) + radius + 2, 0, size.height);
    for (int32_t y = (int32_t)clamped(fmin(from.y, to.y) - radius - 1, 0, size.height); y < bottom;
         y++) {
        uint8_t *const row = canvas->levels + (ptrdiff_t)y * size.width;
        for (int32_t x = left; x < right; x++) {
            if (row[x] == (wet ? UINT8_MAX : 0)) {
                continue; /* as most of a dab is, after the one before it */
            }
            const double inside =
                radius + 0.5 - distance_to_line((point){x + 0.5, y + 0.5}, from, to);
            const int32_t covered = mask_snapped((int32_t)(clamped(inside, 0, 1) * UINT8_MAX));
            row[x] =
                (uint8_t)(wet ? larger(row[x], covered) : smaller(row[x], UINT8_MAX - covered));
        }
    }
}

/* Each pixel is the mean of four of the picture's, which covers the stage. */
static bool lay_guide(shore *self, double stage_aspect, problem *why) {
    const ripple_image *const picture = &self->picture;
    const extent size = self->shown.size;
    const crop shown = crop_covering(aspect_of(bitmap_size(picture)), stage_aspect);
    if (!bitmap_resize(&self->guide, size, why)) {
        return false;
    }
    for (int32_t i = 0; i < size.width * size.height; i++) {
        const int32_t x = i % size.width;
        const int32_t y = i / size.width;
        const uint8_t *near[4];
        for (int32_t corner = 0; corner < 4; corner++) {
            const point at =
                crop_to_picture(shown, (point){(x + (corner & 1 ? 0.75 : 0.25)) / size.width,
                                               (y + (corner & 2 ? 0.75 : 0.25)) / size.height});
            near[corner] = bitmap_at(picture, (int32_t)(at.x * picture->width),
                                     (int32_t)(at.y * picture->height));
        }
        for (int32_t c = 0; c < BYTES_PER_PIXEL; c++) {
            bitmap_at(&self->guide, x, y)[c] =
                (uint8_t)((near[0][c] + near[1][c] + near[2][c] + near[3][c] + 2) / 4);
        }
    }
    return true;
}

static bool select_like(shore *self, const dab *brush, double stage_aspect, problem *why) {
    const extent size = self->shown.size;
    const seed_stroke seed = {{brush->from.x * size.width, brush->from.y * size.height},
                              {brush->to.x * size.width, brush->to.y * size.height},
                              brush->radius * smaller(size.width, size.height),
                              brush->kind == EVENT_SELECT_WATER};
    return !self->picture.pixels ||
           ((same_extent(bitmap_size(&self->guide), size) || lay_guide(self, stage_aspect, why)) &&
            selection_grow(&self->guide, seed, self->shown.levels, why));
}

static void invert(const mask *canvas) {
    for (ptrdiff_t i = 0; i < (ptrdiff_t)canvas->size.width * canvas->size.height; i++) {
        canvas->levels[i] = (uint8_t)(UINT8_MAX - canvas->levels[i]);
    }
}

static bool lay_canvas(shore *self, double aspect, problem *why) {
    const mask *const loaded = &self->loaded;
    const bool fine =
        self->count == 0 || larger(loaded->size.width, loaded->size.height) >= CANVAS_SIDE;
    const extent canvas = {larger(rounded(CANVAS_SIDE * fmin(aspect, 1)), 1),
                           larger(rounded(CANVAS_SIDE / fmax(aspect, 1)), 1)};
    if (!mask_create(&self->shown, fine ? loaded->size : canvas, why)) {
        return false;
    }
    const size_t bytes = (size_t)self->shown.size.width * (size_t)self->shown.size.height;
    if (!loaded->levels) {
        memset(self->shown.levels, UINT8_MAX, bytes);
    } else if (fine) {
        memcpy(self->shown.levels, loaded->levels, bytes);
    } else {
        mask_cover(loaded, crop_covering(aspect, aspect_of(canvas)), canvas, self->shown.levels);
        /* As loading would, so that a saved mask comes back the same. */
        for (size_t i = 0; i < bytes; i++) {
            self->shown.levels[i] = mask_snapped(self->shown.levels[i]);
        }
    }
    return true;
}

static void note_change(shore *self, const dab *brush) {
    const extent size = self->shown.size;
    const bool is_local = brush->kind != EVENT_INVERT && !selects(brush);
    const double pixels =
        is_local ? brush->radius * smaller(size.width, size.height) + 3 : INFINITY;
    const point reach = {pixels / size.width, pixels / size.height};
    range *const box = self->changed;
    box[0] = (range){fmin(box[0].low, fmin(brush->from.x, brush->to.x) - reach.x),
                     fmax(box[0].high, fmax(brush->from.x, brush->to.x) + reach.x)};
    box[1] = (range){fmin(box[1].low, fmin(brush->from.y, brush->to.y) - reach.y),
                     fmax(box[1].high, fmax(brush->from.y, brush->to.y) + reach.y)};
}

bool shore_paint(shore *self, double stage_aspect, problem *why) {
    const double reach = self->painted == 0 ? INFINITY : -INFINITY; /* everything, or nothing yet */
    self->changed[0] = self->changed[1] = (range){-reach, reach};
    if (self->painted == 0) {
        mask_free(&self->shown);
        bitmap_free(&self->guide);
        if (shore_exists(self) && !lay_canvas(self, stage_aspect, why)) {
            return false;
        }
    }
    while (self->painted < self->count) {
        const dab *const next = &self->dabs[self->painted++];
        note_change(self, next);
        if (next->kind == EVENT_INVERT) {
            invert(&self->shown);
        } else if (!selects(next)) {
            paint_dab(&self->shown, next);
        } else if (!select_like(self, next, stage_aspect, why)) {
            return false;
        }
    }
    self->unpainted = false;
    return true;
}
