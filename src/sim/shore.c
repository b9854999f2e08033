/* Dabs are painted as they come; after an undo they are all painted again. */
#include "shore.h"

#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUN_PIXELS = 64,
    CANVAS_SIDE = 1920, /* the least that dabs are painted on */
    /* Levels this near black or white count as it, since JPEG leaves specks around every edge. */
    LEVEL_SLACK = 40
};

static bool mask_create(mask *made, extent size, problem *why) {
    *made = (mask){malloc((size_t)size.width * (size_t)size.height), size};
    return made->levels || FAIL_NO_MEMORY(why);
}

static uint8_t snapped(int32_t level) {
    return (uint8_t)(level <= LEVEL_SLACK ? 0
                                          : (level >= UINT8_MAX - LEVEL_SLACK ? UINT8_MAX : level));
}

bool mask_of_picture(const ripple_image *picture, mask *made, problem *why) {
    if (!mask_create(made, bitmap_size(picture), why)) {
        return false;
    }
    uint8_t *level = made->levels;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const uint8_t *const pixel = bitmap_at(picture, x, y);
            *level++ = snapped((pixel[0] + 5 * pixel[1] + 2 * pixel[2]) / 8);
        }
    }
    return true;
}

void mask_free(mask *levels) {
    free(levels->levels);
    *levels = (mask){0};
}

/* A box at least one pixel wide, so that a small mask is enlarged smoothly. */
static range window_on(double centre, double share, int32_t pixels) {
    const double half = clamped(share * pixels, 1, pixels) / 2;
    const double middle = clamped(centre * pixels, half, pixels - half);
    return (range){middle - half, middle + half};
}

static double overlap(range window, int32_t pixel) {
    return (window.high < pixel + 1 ? window.high : pixel + 1) -
           (window.low > pixel ? window.low : pixel);
}

uint8_t mask_level(const mask *levels, point at, point box) {
    const range across = window_on(at.x, box.x, levels->size.width);
    const range down = window_on(at.y, box.y, levels->size.height);
    double sum = 0;
    for (int32_t y = (int32_t)down.low; y < down.high && y < levels->size.height; y++) {
        const uint8_t *const row = levels->levels + (ptrdiff_t)y * levels->size.width;
        for (int32_t x = (int32_t)across.low; x < across.high && x < levels->size.width; x++) {
            sum += row[x] * overlap(across, x) * overlap(down, y);
        }
    }
    return (uint8_t)(sum / ((across.high - across.low) * (down.high - down.low)) + 0.5);
}

static bool is_even(const mask *levels, range across, range down) {
    const uint8_t first =
        levels->levels[(ptrdiff_t)down.low * levels->size.width + (ptrdiff_t)across.low];
    const int32_t right = smaller((int32_t)ceil(across.high), levels->size.width);
    uint8_t differences = 0;
    for (int32_t y = (int32_t)down.low; y < down.high && y < levels->size.height; y++) {
        const uint8_t *const row = levels->levels + (ptrdiff_t)y * levels->size.width;
        for (int32_t x = (int32_t)across.low; x < right; x++) {
            differences |= row[x] ^ first;
        }
    }
    return differences == 0;
}

void mask_cover(const mask *levels, double stage_aspect, extent frame, uint8_t *out) {
    const point shown = cover_share(stage_aspect, aspect_of(frame));
    const point box = {shown.x / frame.width, shown.y / frame.height};
    const double left = (1 - shown.x + box.x) / 2;
    for (int32_t y = 0; y < frame.height; y++) {
        const double down = (1 - shown.y) / 2 + (y + 0.5) * box.y;
        /* Most of a mask is all water or all shore, so it goes in runs. */
        for (int32_t x = 0, end; x < frame.width; x = end) {
            end = smaller(x + RUN_PIXELS, frame.width);
            const range across = {
                window_on(left + x * box.x, box.x, levels->size.width).low,
                window_on(left + (end - 1) * box.x, box.x, levels->size.width).high};
            const bool even = is_even(levels, across, window_on(down, box.y, levels->size.height));
            for (int32_t i = x; i < end; i++, out++) {
                *out = even && i > x ? out[-1]
                                     : mask_level(levels, (point){left + i * box.x, down}, box);
            }
        }
    }
}

dab dab_of_event(const event *painted) {
    const double *const part = painted->value.part;
    return (dab){
        {part[0], part[1]}, {part[2], part[3]}, part[4], painted->kind == EVENT_PAINT_WATER};
}

void dab_note(timeline *events, dab painted) {
    timeline_note(
        events, painted.wet ? EVENT_PAINT_WATER : EVENT_PAINT_SHORE,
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
    free(self->dabs);
    *self = (shore){0};
}

void shore_load(shore *self, mask loaded) {
    mask_free(&self->loaded);
    self->loaded = loaded;
    shore_repaint(self);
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
            if (row[x] == (brush->wet ? UINT8_MAX : 0)) {
                continue; /* as most of a dab is, after the one before it */
            }
            const double inside =
                radius + 0.5 - distance_to_line((point){x + 0.5, y + 0.5}, from, to);
            const int32_t covered = snapped((int32_t)(clamped(inside, 0, 1) * UINT8_MAX));
            row[x] = (uint8_t)(brush->wet ? larger(row[x], covered)
                                          : smaller(row[x], UINT8_MAX - covered));
        }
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
        mask_cover(loaded, aspect, canvas, self->shown.levels);
        /* As loading would, so that a saved mask comes back the same. */
        for (size_t i = 0; i < bytes; i++) {
            self->shown.levels[i] = snapped(self->shown.levels[i]);
        }
    }
    return true;
}

bool shore_paint(shore *self, double stage_aspect, problem *why) {
    if (self->painted == 0) {
        mask_free(&self->shown);
        if (shore_exists(self) && !lay_canvas(self, stage_aspect, why)) {
            return false;
        }
    }
    while (self->painted < self->count) {
        paint_dab(&self->shown, &self->dabs[self->painted++]);
    }
    self->unpainted = false;
    return true;
}
