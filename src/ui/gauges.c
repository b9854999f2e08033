/* The marks' sheet is no larger than they are, and is painted again only when they change. */
#include "gauges.h"

#include "common/numbers.h"
#include "plots.h"

#include <string.h>

static const extent USUAL_VIEW = {1160, 650}; /* points */
static const double SMALLEST_SCALE = 0.32;
static const double EDGE_GAP = 10; /* points */

/* In a small frame the gauges shrink less than the water does, to stay legible. */
static double scale_for(extent pixels) {
    const double fit =
        fmin((double)pixels.width / USUAL_VIEW.width, (double)pixels.height / USUAL_VIEW.height);
    return fmax(fmax(fit, 0.9 * sqrt(fit)), SMALLEST_SCALE);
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

static bool update_marks(gauges *self, const world *sim, const toolbox *tools, bool is_resized,
                         problem *why) {
    mark_list *const now = &self->marks;
    mark_list *const painted = &self->painted_marks;
    const double scale = self->brush.scale;
    marks_gather(now, sim, tools, (point){self->pixels.width / scale, self->pixels.height / scale});
    const size_t bytes = (size_t)now->count * sizeof *now->items;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): at worst it is painted again */
    const bool is_same = now->count == painted->count && !memcmp(now->items, painted->items, bytes);
    if (is_resized || !is_same) {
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
                 problem *why) {
    const apparatus *const all = &sim->apparatus;
    self->marked.opacity = self->plotted.opacity = 0;
    const bool is_in_hand = tools && (all->count > 0 || tools->swiped.count > 0);
    if (!is_in_hand && !apparatus_has_meter(all) && !apparatus_newest(all, EVENT_WALL) &&
        !plots_show(sim)) {
        return true;
    }
    if (!self->brush.font && !painter_open(&self->brush, why)) {
        return false;
    }
    const bool is_resized = !same_extent(pixels, self->pixels);
    self->pixels = pixels;
    painter_set_scale(&self->brush, scale_for(pixels));
    if (plots_show(sim)) {
        layer *const made = &self->plotted;
        if (!plots_paint(&self->brush, &made->sheet, sim)) {
            return FAIL_NO_MEMORY(why);
        }
        made->x = rounded(EDGE_GAP * self->brush.scale);
        made->y = pixels.height - made->sheet.height - made->x;
        made->opacity = 1;
        made->revision++;
    }
    return update_marks(self, sim, tools, is_resized, why);
}

bool gauges_present(gauges *self, view *drawing, player *playing, const ripple_image *frame,
                    problem *why) {
    const extent size = bitmap_size(frame);
    memory_screen out = memory_screen_of(*frame);
    if (!gauges_draw(self, &playing->sim, NULL, size, why)) {
        return false;
    }
    const layer layers[LAYER_COUNT] = {[LAYER_MARKS] = self->marked, [LAYER_PLOTS] = self->plotted};
    return present(&out.back_end, drawing, playing, size, layers, why);
}

void gauges_free(gauges *self) {
    painter_close(&self->brush);
    bitmap_free(&self->marked.sheet);
    bitmap_free(&self->plotted.sheet);
}
