/* SDL2_image encodes the pictures. */
#include "writers.h"

#include "common/numbers.h"
#include "mark.h"
#include "sim/surface.h"

#include <SDL_image.h>
#include <inttypes.h>

enum {
    JPEG_QUALITY = 92
};

bool still_write(draft *file, output_kind kind, const ripple_image *frame, problem *why) {
    SDL_Surface *const surface = SDL_CreateRGBSurfaceWithFormatFrom(
        frame->pixels, frame->width, frame->height, 32, (int)frame->pitch, SDL_PIXELFORMAT_BGRA32);
    SDL_RWops *const stream = surface ? SDL_RWFromFP(file->stream, SDL_FALSE) : NULL;
    const bool encoded = stream && (kind == OUTPUT_PNG ? IMG_SavePNG_RW(surface, stream, SDL_TRUE)
                                                       : IMG_SaveJPG_RW(surface, stream, SDL_TRUE,
                                                                        JPEG_QUALITY)) == 0;
    SDL_FreeSurface(surface);
    mark_add(file, kind);
    /* The encoders ignore a failed write, but closing the draft finds it. */
    return draft_close(file, why) &&
           (encoded || FAIL(why, "cannot encode '%s': %s", file->path, SDL_GetError()));
}

bool table_read(table *readings, const world *sim, problem *why) {
    *readings = (table){sim->meters, meters_length(&sim->map, &sim->meters.line), sim->step};
    return sim->meters.line.kind == EVENT_INTENSITY || sim->meters.probe.kind == EVENT_PROBE ||
           FAIL(why, "there is no data to save; put a probe or an intensity line in the tank");
}

void table_write(FILE *stream, const table *readings) {
    const meters *const read = &readings->meters;
    const int32_t points = read->line.kind == EVENT_INTENSITY ? INTENSITY_POINTS : 0;
    const int32_t steps = meters_probed_steps(read);
    const bool has_probe = read->probe.kind == EVENT_PROBE;
    const char *const between = points > 0 && has_probe ? "," : "";

    (void)fprintf(stream, "%s%s%s\n", points > 0 ? "distance_cm,intensity_cm2" : "", between,
                  has_probe ? "time_s,height_cm" : "");
    for (int32_t row = 0; row < larger(points, steps); row++) {
        const int32_t ago = steps - 1 - row;
        if (row < points) {
            (void)fprintf(stream, "%.3f,%.7f", readings->line_length * row / (points - 1),
                          meters_intensity(read, row));
        }
        (void)fprintf(stream, "%s%s", points > 0 && row >= points ? "," : "", between);
        if (ago >= 0) {
            (void)fprintf(stream, "%.4f,%.5f", (double)(readings->step - ago) / STEPS_PER_SECOND,
                          meters_probed(read, ago));
        }
        (void)fputs(has_probe && ago < 0 ? ",\n" : "\n", stream);
    }
}

void obj_write(FILE *stream, const world *sim) {
    const int32_t side = sim->settings.mesh;
    for (int32_t vertex = 0; vertex < side * side; vertex++) {
        const point at = mesh_vertex(sim, vertex % side, vertex / side);
        const ripple_sample sample = surface_at(sim, at);
        (void)fprintf(stream, "v %.7f %.7f %.7f\nvn %.7f %.7f %.7f\n", at.x, sample.height, at.y,
                      sample.normal[0], sample.normal[1], sample.normal[2]);
    }
    for (int32_t cell = 0; cell < (side - 1) * (side - 1); cell++) {
        uint32_t corners[6];
        mesh_cell(side, cell % (side - 1), cell / (side - 1), corners);
        for (int32_t i = 0; i < 6; i++) {
            (void)fprintf(stream, "%s %" PRIu32 "//%" PRIu32 "%s", i % 3 == 0 ? "f" : "",
                          corners[i] + 1, corners[i] + 1, i % 3 == 2 ? "\n" : "");
        }
    }
}

bool heights_write(draft *file, const world *sim, problem *why) {
    const int16_t *const heights = ripple_field_heights(sim->field);
    for (int32_t y = 0, cell = 0; y < sim->map.cells.height; y++) {
        uint8_t row[RIPPLE_MAX_SIDE * sizeof *heights];
        size_t size = 0;
        for (int32_t x = 0; x < sim->map.cells.width; x++, cell++) {
            /* Land beside the water repeats its height, which is only for drawing. */
            const uint16_t height =
                sim->wet_cells && !sim->wet_cells[cell] ? 0 : (uint16_t)heights[cell];
            row[size++] = (uint8_t)height;
            row[size++] = (uint8_t)(height >> 8);
        }
        if (!draft_write(file, row, size, why)) {
            return false;
        }
    }
    return true;
}
