/* The order of a frame, and the simplest back end. */
#include "present.h"

#include <string.h>

static bool draw_into(screen *out, view *drawing, player *playing, const ripple_image *target,
                      bool has_layers, problem *why) {
    out->changed = (ripple_box){0, 0, target->width, target->height};
    if (out->kept && has_layers) {
        *out->kept = (kept_frame){0};
    }
    if (!out->kept || has_layers) {
        return view_draw(drawing, playing, target, why);
    }
    const bool was_known = out->kept->still_parts != 0 && !out->had_layers;
    const bool drawn = view_redraw(drawing, playing, target, out->kept, why);
    out->changed = was_known ? out->kept->changed : out->changed;
    return drawn;
}

bool present(screen *out, view *drawing, player *playing, extent size, const layer *layers,
             problem *why) {
    const bool has_layers = layers_show(layers);
    ripple_image target;
    if (!out->begin(out, size, &target, why) ||
        !(target.pixels ? draw_into(out, drawing, playing, &target, has_layers, why)
                        : view_show_3d(drawing, playing, size, out->water, out->whole, why))) {
        return false;
    }
    out->had_layers = has_layers;
    if (out->put_frame) {
        out->put_frame(out);
    }
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        if (layers[id].opacity > 0) {
            out->put_layer(out, id, &layers[id]);
        }
    }
    if (out->show) {
        out->show(out);
    }
    return true;
}

static void clear_span(const ripple_image *all, int32_t y, int32_t from, int32_t to) {
    memset(bitmap_at(all, from, y), 0, (size_t)(to - from) * BYTES_PER_PIXEL);
}

static bool begin_in_memory(screen *self, extent size, ripple_image *target, problem *why) {
    const ripple_image *const all = &((memory_screen *)self)->pixels;
    const ripple_box water = self->water;
    for (int32_t y = 0; y < all->height; y++) {
        const bool has_water = y >= water.top && y < water.bottom;
        clear_span(all, y, 0, has_water ? water.left : water.right);
        clear_span(all, y, water.right, all->width);
    }
    *target = (ripple_image){bitmap_at(all, self->water.left, self->water.top), size.width,
                             size.height, all->pitch};
    return same_extent(size, box_extent(self->water)) ||
           FAIL(why, "a frame does not fit its screen");
}

static void blend_in_memory(screen *self, layer_id id, const layer *top) {
    (void)id;
    layer_blend(top, &((memory_screen *)self)->pixels);
}

memory_screen memory_screen_of(ripple_image pixels) {
    const extent size = bitmap_size(&pixels);
    return (memory_screen){{.begin = begin_in_memory,
                            .put_layer = blend_in_memory,
                            .whole = size,
                            .water = {0, 0, size.width, size.height}},
                           pixels};
}
