/* The stage covers a frame, which is the view in the 2D water look and otherwise the grid. */
#include "stage.h"

#include <stdlib.h>

/* A wall one cell thick that straddles two cells half covers each, and must still close one. */
static const uint8_t LEAST_WATER = 160;

static bool frame_is_view(const world *water) {
    return water->settings.mode == MODE_2D && water->settings.look == LOOK_WATER;
}

static point shown_share(const world *water) {
    return cover_share(water->picture_aspect,
                       aspect_of(frame_is_view(water) ? water->settings.size : water->grid.cells));
}

static point stage_of_frame(point shown, point in_frame) {
    return (point){0.5 + (in_frame.x - 0.5) * shown.x, 0.5 + (in_frame.y - 0.5) * shown.y};
}

point stage_position(const world *water, point on_stage) {
    const point shown = shown_share(water);
    point at = stage_of_frame((point){1 / shown.x, 1 / shown.y}, on_stage);
    ripple_perspective(grid_perspective(&water->settings), &at.x, &at.y);
    return (point){at.x * water->grid.cells.width, at.y * water->grid.cells.height};
}

/* The reverse of ripple_perspective. */
static point frame_of_cells(const world *water, point cells) {
    const double p = grid_perspective(&water->settings);
    const point field = {cells.x / water->grid.cells.width, cells.y / water->grid.cells.height};
    const double farness = 1 + p - 2 * p * field.y;
    return (point){0.5 + (field.x - 0.5) * (1 + p) / farness, field.y * (1 - p) / farness};
}

point stage_fractions(const world *water, point fractions) {
    const point cells = grid_position(&water->settings, water->grid.cells, fractions);
    return stage_of_frame(shown_share(water), frame_of_cells(water, cells));
}

bool stage_lay_shore(world *water, problem *why) {
    if (water->land.unpainted && !shore_paint(&water->land, water->picture_aspect, why)) {
        return false;
    }
    const mask *const levels = &water->land.shown;
    const extent cells = water->grid.cells;
    free(water->wet_cells);
    water->wet_cells = levels->levels ? malloc((size_t)cells.width * (size_t)cells.height) : NULL;
    if (levels->levels && !water->wet_cells) {
        return FAIL_NO_MEMORY(why);
    }
    const point shown = shown_share(water);
    uint8_t *wet = water->wet_cells;
    for (int32_t y = 0; wet && y < cells.height; y++) {
        const point first = stage_of_frame(shown, frame_of_cells(water, (point){0.5, y + 0.5}));
        const point box = {stage_of_frame(shown, frame_of_cells(water, (point){1.5, y + 0.5})).x -
                               first.x,
                           shown.y * (frame_of_cells(water, (point){0, y + 1}).y -
                                      frame_of_cells(water, (point){0, y}).y)};
        for (int32_t x = 0; x < cells.width; x++) {
            const uint8_t level = mask_level(levels, (point){first.x + x * box.x, first.y}, box);
            *wet++ = level >= LEAST_WATER ? level : 0;
        }
    }
    water->shore_is_laid = ripple_field_set_shore(water->field, water->wet_cells) == RIPPLE_OK;
    water->shores_laid++;
    return water->shore_is_laid || FAIL_NO_MEMORY(why);
}
