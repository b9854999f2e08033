/* The stage covers a frame, which is the view in the 2D water look and otherwise the grid. */
#include "stage.h"

#include <stdlib.h>

/* A wall one cell thick that straddles two cells half covers each, and must still close one. */
static const uint8_t LEAST_WATER = 160;

static bool frame_is_view(const world *sim) {
    return sim->settings.mode == MODE_2D && sim->settings.look == LOOK_WATER;
}

static point shown_share(const world *sim) {
    return cover_share(sim->picture_aspect,
                       aspect_of(frame_is_view(sim) ? sim->settings.size : sim->grid.cells));
}

static point stage_of_frame(point shown, point in_frame) {
    return (point){0.5 + (in_frame.x - 0.5) * shown.x, 0.5 + (in_frame.y - 0.5) * shown.y};
}

point stage_position(const world *sim, point on_stage) {
    const point shown = shown_share(sim);
    point at = stage_of_frame((point){1 / shown.x, 1 / shown.y}, on_stage);
    ripple_perspective(grid_perspective(&sim->settings), &at.x, &at.y);
    return (point){at.x * sim->grid.cells.width, at.y * sim->grid.cells.height};
}

/* The reverse of ripple_perspective. */
static point frame_of_cells(const world *sim, point cells) {
    const double p = grid_perspective(&sim->settings);
    const point field = {cells.x / sim->grid.cells.width, cells.y / sim->grid.cells.height};
    const double farness = 1 + p - 2 * p * field.y;
    return (point){0.5 + (field.x - 0.5) * (1 + p) / farness, field.y * (1 - p) / farness};
}

point stage_fractions(const world *sim, point fractions) {
    const point cells = grid_position(&sim->settings, sim->grid.cells, fractions);
    return stage_of_frame(shown_share(sim), frame_of_cells(sim, cells));
}

bool stage_lay_shore(world *sim, problem *why) {
    if (sim->shore.unpainted && !shore_paint(&sim->shore, sim->picture_aspect, why)) {
        return false;
    }
    const mask *const levels = &sim->shore.shown;
    const extent cells = sim->grid.cells;
    free(sim->wet_cells);
    sim->wet_cells = levels->levels ? malloc((size_t)cells.width * (size_t)cells.height) : NULL;
    if (levels->levels && !sim->wet_cells) {
        return FAIL_NO_MEMORY(why);
    }
    const point shown = shown_share(sim);
    uint8_t *wet = sim->wet_cells;
    for (int32_t y = 0; wet && y < cells.height; y++) {
        const point first = stage_of_frame(shown, frame_of_cells(sim, (point){0.5, y + 0.5}));
        const point box = {
            stage_of_frame(shown, frame_of_cells(sim, (point){1.5, y + 0.5})).x - first.x,
            shown.y *
                (frame_of_cells(sim, (point){0, y + 1}).y - frame_of_cells(sim, (point){0, y}).y)};
        for (int32_t x = 0; x < cells.width; x++) {
            const uint8_t level = mask_level(levels, (point){first.x + x * box.x, first.y}, box);
            *wet++ = level >= LEAST_WATER ? level : 0;
        }
    }
    sim->shore_is_laid = ripple_field_set_shore(sim->field, sim->wet_cells) == RIPPLE_OK;
    sim->shores_laid++;
    return sim->shore_is_laid || FAIL_NO_MEMORY(why);
}
