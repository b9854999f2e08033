/* The order of a frame, and the simplest back end. */
#include "present.h"

bool present(screen *out, view *drawing, player *playing, extent size, const layer *layers,
             problem *why) {
    ripple_image target;
    if (!out->begin(out, size, &target, why) ||
        !(target.pixels ? view_draw(drawing, playing, &target, why)
                        : view_show_3d(drawing, playing, size, bitmap_size(&target), why))) {
        return false;
    }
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

static bool begin_in_memory(screen *self, extent size, ripple_image *target, problem *why) {
    *target = ((memory_screen *)self)->pixels;
    return same_extent(size, bitmap_size(target)) || FAIL(why, "a frame does not fit its screen");
}

static void blend_in_memory(screen *self, layer_id id, const layer *top) {
    (void)id;
    layer_blend(top, &((memory_screen *)self)->pixels);
}

memory_screen memory_screen_of(ripple_image pixels) {
    return (memory_screen){{.begin = begin_in_memory, .put_layer = blend_in_memory}, pixels};
}
