/* Any change paints all the shapes again, on a fresh copy of the shallows. */
#include "shape_layer.h"

#include "common/numbers.h"
#include "shapes.h"

#include <string.h>

static bool differs(const shape_layer *self, int32_t which) {
    return which >= smaller(self->count, self->shown_count) ||
           !same_piece(&self->items[which], &self->shown[which]);
}

void shape_layer_set(shape_layer *self, const apparatus *pieces) {
    self->count = 0;
    for (int32_t i = 0; i < pieces->count; i++) {
        if (is_shape(pieces->items[i].kind)) {
            self->items[self->count++] = pieces->items[i];
        }
    }
    for (int32_t i = 0; i < larger(self->count, self->shown_count); i++) {
        self->unpainted |= differs(self, i);
    }
}

static void note_shape(const piece *shape, extent size, double stage_aspect, range changed[2]) {
    const outline around = shape_outline(shape, stage_aspect);
    const point margin = {CHANGE_MARGIN / size.width, CHANGE_MARGIN / size.height};
    outline_widen(&around, changed);
    changed[0] = (range){changed[0].low - margin.x, changed[0].high + margin.x};
    changed[1] = (range){changed[1].low - margin.y, changed[1].high + margin.y};
}

static void note_changes(const shape_layer *self, extent size, double stage_aspect,
                         range changed[2]) {
    for (int32_t i = 0; i < larger(self->count, self->shown_count); i++) {
        if (i < self->count && differs(self, i)) {
            note_shape(&self->items[i], size, stage_aspect, changed);
        }
        if (i < self->shown_count && differs(self, i)) {
            note_shape(&self->shown[i], size, stage_aspect, changed);
        }
    }
    if (stage_aspect != self->stage_aspect) {
        changed[0] = changed[1] = (range){-INFINITY, INFINITY};
    }
}

bool shape_layer_paint(shape_layer *self, const mask *shallows, extent size, double stage_aspect,
                       range changed[2], problem *why) {
    mask *const depth = &self->depth;
    note_changes(self, size, stage_aspect, changed);
    if (self->count == 0 || stage_aspect != self->stage_aspect) {
        mask_free(depth);
    }
    if (self->count > 0 && !depth->levels && !mask_create(depth, size, why)) {
        *depth = (mask){0};
        return false;
    }
    if (depth->levels && shallows->levels) {
        memcpy(depth->levels, shallows->levels, mask_bytes(depth));
    } else if (depth->levels) {
        memset(depth->levels, UINT8_MAX, mask_bytes(depth));
    }
    for (int32_t i = 0; i < self->count; i++) {
        shape_paint(depth, &self->items[i], stage_aspect);
    }
    memcpy(self->shown, self->items, sizeof self->shown);
    self->shown_count = self->count;
    self->stage_aspect = stage_aspect;
    self->unpainted = false;
    return true;
}
