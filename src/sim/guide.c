/* The guide is laid by the first dab that needs it. */
#include "guide.h"

#include "common/numbers.h"
#include "selection.h"

bool event_selects(event_kind kind) {
    return kind == EVENT_SELECT_SHORE || kind == EVENT_SELECT_WATER;
}

bool events_select(const timeline *events) {
    bool any = false;
    for (size_t i = 0; i < events->count; i++) {
        any |= event_selects(events->events[i].kind);
    }
    return any;
}

/* Each pixel is the mean of four of the picture's, which covers the stage. */
static bool lay(ripple_image *guide, const ripple_image *picture, extent size, double stage_aspect,
                problem *why) {
    const crop shown = crop_covering(aspect_of(bitmap_size(picture)), stage_aspect);
    if (!bitmap_resize(guide, size, why)) {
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
            bitmap_at(guide, x, y)[c] =
                (uint8_t)((near[0][c] + near[1][c] + near[2][c] + near[3][c] + 2) / 4);
        }
    }
    return true;
}

bool guide_select(ripple_image *guide, const ripple_image *picture, double stage_aspect,
                  const dab *brush, const mask *land, problem *why) {
    const extent size = land->size;
    const seed_stroke seed = {{brush->from.x * size.width, brush->from.y * size.height},
                              {brush->to.x * size.width, brush->to.y * size.height},
                              brush->radius * smaller(size.width, size.height),
                              brush->kind == EVENT_SELECT_WATER};
    const bool done =
        !picture->pixels ||
        ((same_extent(bitmap_size(guide), size) || lay(guide, picture, size, stage_aspect, why)) &&
         selection_grow(guide, seed, land->levels, why));
    mask_snap(land);
    return done;
}
