/* The marks' sheet is no larger than they are, and is painted again only when they change. */
#include "gauges.h"

#include "common/numbers.h"
#include "plots.h"

#include <string.h>

static const extent USUAL_VIEW = {1160, 650}; /* points */
static const double LEGIBLE_SCALE = 0.8;
static const double LEAST_WORKING_SIDE = 240; /* points; a smaller frame is only looked at */
static const double SMALLEST_SCALE = 0.32;
static const double EDGE_GAP = 10; /* points */

/* A caption is this many times the size of other text, unless it would then take more than this
 * share of the view's height. */
static const double CAPTION_SIZE = 1.9;
static const double CAPTION_SHARE = 0.13;
static const point CAPTION_MARGIN = {8, 3};

/* In a small frame the gauges shrink less than the water does. */
static double fitted_scale(point size) {
    const double fit = fmin(size.x / USUAL_VIEW.width, size.y / USUAL_VIEW.height);
    return fmax(fmax(fit, 0.9 * sqrt(fit)), SMALLEST_SCALE);
}

/* In a view such as a phone's they stop shrinking, and the plots are packed closer instead. */
static bool is_cramped(point size) {
    return fitted_scale(size) < LEGIBLE_SCALE && fmin(size.x, size.y) >= LEAST_WORKING_SIDE;
}

static point frame_of(const gauges *self) {
    return (point){self->pixels.width / self->brush.scale, self->pixels.height / self->brush.scale};
}

/* In the middle of the top edge. It leaves the brush at the scale that it chose. */
static bool paint_caption(gauges *self, problem *why) {
    painter *const brush = &self->brush;
    const double usual = brush->scale;
    box words = {CAPTION_MARGIN.x, CAPTION_MARGIN.y, 0, INFINITY};
    for (int32_t tenths = rounded(CAPTION_SIZE * 10);
         tenths >= 10 && words.height > CAPTION_SHARE * frame_of(self).y; tenths--) {
        painter_set_scale(brush, usual * tenths / 10);
        const double room =
            frame_of(self).x - 2 * (CAPTION_MARGIN.x + EDGE_GAP * usual / brush->scale);
        words.width = clamped(text_width(brush, self->caption) + 1, 1, fmax(room, 1));
        words.height = paragraph_height(brush, words.width, self->caption);
    }
    layer *const made = &self->captioned;
    if (!paint_sheet(brush, &made->sheet, words.width + 2 * words.x, words.height + 2 * words.y,
                     CAPTION_MARGIN.x)) {
        return FAIL_NO_MEMORY(why);
    }
    paint_paragraph(brush, words, INK, self->caption);
    made->x = (self->pixels.width - made->sheet.width) / 2;
    made->y = rounded(EDGE_GAP * usual);
    made->revision++;
    return true;
}

static bool update_caption(gauges *self, const world *sim, bool is_stale, problem *why) {
    const double usual = self->brush.scale;
    if (is_stale || strcmp(self->caption, sim->caption) != 0) {
        caption_copy(self->caption, sim->caption);
        const bool done = !self->caption[0] || paint_caption(self, why);
        painter_set_scale(&self->brush, usual);
        if (!done) {
            self->caption[0] = '\0';
            return false;
        }
    }
    self->captioned.opacity = self->caption[0] != '\0';
    return true;
}

static bool paint_marks(gauges *self, problem *why) {
    const double scale = self->brush.scale;
    const box all = box_grown(marks_bounds(&self->brush, &self->marks), 1 / scale);
    layer *const made = &self->marked;
    made->x = (int32_t)clamped(all.x * scale, 0, self->pixels.width - 1);
    made->y = (int32_t)clamped(all.y * scale, 0, self->pixels.height - 1);
    const extent size = {(int32_t)clamped((all.x + all.width) * scale + 1 - made->x, 1,
                                          self->pixels.width - made->x),
                         (int32_t)clamped((all.y + all.height) * scale + 1 - made->y, 1,
                                          self->pixels.height - made->y)};
    if (!bitmap_resize(&made->sheet, size, why)) {
        return false;
    }
    memset(made->sheet.pixels, 0, (size_t)(made->sheet.pitch * size.height));
    made->revision++;
    self->brush.target = &made->sheet;
    marks_paint(&self->brush, &self->marks, (point){made->x / scale, made->y / scale});
    return true;
}

static bool update_marks(gauges *self, const world *sim, const toolbox *tools, bool is_stale,
                         problem *why) {
    mark_list *const now = &self->marks;
    mark_list *const painted = &self->painted_marks;
    marks_gather(now, sim, tools, frame_of(self));
    const size_t bytes = (size_t)now->count * sizeof *now->items;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): at worst it is painted again */
    const bool is_same = now->count == painted->count && !memcmp(now->items, painted->items, bytes);
    if (is_stale || !is_same) {
        painted->count = 0;
        if (now->count > 0 && !paint_marks(self, why)) {
            return false;
        }
        memcpy(painted->items, now->items, bytes);
        painted->count = now->count;
    }
    self->marked.opacity = now->count > 0;
    return true;
}

bool gauges_draw(gauges *self, const world *sim, const toolbox *tools, extent pixels,
                 double density, problem *why) {
    const apparatus *const all = &sim->apparatus;
    self->marked.opacity = self->plotted.opacity = self->captioned.opacity = 0;
    self->sign_height = 0;
    const bool has_plots = plots_show(sim, tools != NULL);
    const bool is_in_hand = tools && (all->count > 0 || tools->swiped.count > 0);
    if (!is_in_hand && !apparatus_has_meter(all) && !apparatus_newest(all, EVENT_WALL) &&
        sim->shore.shapes.count == 0 && !has_plots && !sim->caption[0]) {
        return true;
    }
    if (!self->brush.font && !painter_open(&self->brush, why)) {
        return false;
    }
    /* A frame that is saved has no tools, and waits for its fonts. */
    const bool is_stale = (tools && font_has_grown(self->brush.font)) ||
                          !same_extent(pixels, self->pixels) || density != self->density;
    self->density = density;
    self->pixels = pixels;
    const point size = {pixels.width / density, pixels.height / density};
    painter_set_scale(&self->brush,
                      density * (is_cramped(size) ? LEGIBLE_SCALE : fitted_scale(size)));
    if (has_plots) {
        layer *const made = &self->plotted;
        if (!plots_paint(&self->brush, &made->sheet, sim, tools != NULL,
                         frame_of(self).x - 2 * EDGE_GAP, is_cramped(size))) {
            return FAIL_NO_MEMORY(why);
        }
        made->x = rounded(EDGE_GAP * self->brush.scale);
        made->y = pixels.height - made->sheet.height - made->x;
        self->sign_height = tools ? rounded(plots_sign_height(sim) * self->brush.scale) : 0;
        made->opacity = 1;
        made->revision++;
    }
    return update_caption(self, sim, is_stale, why) &&
           update_marks(self, sim, tools, is_stale, why);
}

bool gauges_present(gauges *self, view *drawing, player *playing, const ripple_image *frame,
                    problem *why) {
    const extent size = bitmap_size(frame);
    memory_screen out = memory_screen_of(*frame);
    if (!gauges_draw(self, &playing->sim, NULL, size, 1, why)) {
        return false;
    }
    const layer layers[LAYER_COUNT] = {[LAYER_MARKS] = self->marked,
                                       [LAYER_PLOTS] = self->plotted,
                                       [LAYER_CAPTION] = self->captioned};
    return present(&out.back_end, drawing, playing, size, layers, why);
}

void gauges_free(gauges *self) {
    painter_close(&self->brush);
    bitmap_free(&self->marked.sheet);
    bitmap_free(&self->plotted.sheet);
    bitmap_free(&self->captioned.sheet);
}
