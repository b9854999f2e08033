/* Patches start as squares. A few times over, each cell joins the nearby patch that is closest in
 * colour and place, so their borders come to follow the photo's edges. */
#include "patches.h"

#include "common/numbers.h"
#include "quick.h"

enum {
    ROUNDS = 3
};

typedef struct centre {
    float x, y, tones[TONES], cells;
} centre;

static void find_centres(const survey *cells, const patchwork *patches, centre *centres) {
    memset(centres, 0, (size_t)patches->count * sizeof *centres);
    for (int32_t y = 0, i = 0; y < cells->size.height; y++) {
        for (int32_t x = 0; x < cells->size.width; x++, i++) {
            centre *sum = &centres[patches->of_cell[i]];
            sum->x += (float)x;
            sum->y += (float)y;
            for (int32_t t = 0; t < TONES; t++) {
                sum->tones[t] += cells->soft[t][i];
            }
            sum->cells++;
        }
    }
    for (centre *sum = centres; sum < centres + patches->count; sum++) {
        const float share = 1 / most(sum->cells, 1);
        sum->x *= share;
        sum->y *= share;
        for (int32_t t = 0; t < TONES; t++) {
            sum->tones[t] *= share;
        }
    }
}

/* Takes the cells within a spacing that are closer to this centre than to any before it. */
static void claim_cells(survey *cells, centre from, uint16_t number, patchwork *patches) {
    const float stiffness = 14; /* levels of colour that count as much as a spacing */
    const int32_t reach = patches->spacing;
    const float pull = stiffness * stiffness / (float)(reach * reach);
    const int32_t left = larger((int32_t)from.x - reach + 1, 0);
    const int32_t right = smaller((int32_t)from.x + reach + 1, cells->size.width);
    const int32_t bottom = smaller((int32_t)from.y + reach + 1, cells->size.height);
    for (int32_t y = larger((int32_t)from.y - reach + 1, 0); y < bottom; y++) {
        const float down = (float)y - from.y;
        for (int32_t x = left; x < right; x++) {
            const int32_t i = y * cells->size.width + x;
            const float across = (float)x - from.x;
            float distance = pull * (across * across + down * down);
            for (int32_t t = 0; t < TONES; t++) {
                distance +=
                    (cells->soft[t][i] - from.tones[t]) * (cells->soft[t][i] - from.tones[t]);
            }
            patches->of_cell[i] = distance < cells->spare[i] ? number : patches->of_cell[i];
            cells->spare[i] = least(distance, cells->spare[i]);
        }
    }
}

/* The eye judges light and hue in proportion to the light, except in deep shade. */
static void describe_colour(const float tones[TONES], patch *own) {
    static const float scales[TONES] = {[LIGHT] = 6, [WARMTH] = 14, [LEAF] = 24};
    const float shade = 60; /* levels */
    const float light = tones[LIGHT] + shade;
    own->looks[LIGHT] = scales[LIGHT] * quick_log(light);
    own->looks[WARMTH] = scales[WARMTH] * tones[WARMTH] / light;
    own->looks[LEAF] = scales[LEAF] * tones[LEAF] / light;
}

static void divide(survey *cells, patchwork *patches) {
    const extent size = cells->size;
    const int32_t count = size.width * size.height;
    const int32_t spacing = (int32_t)ceil(sqrt((double)count / USUAL_PATCHES));
    const int32_t columns = (size.width + spacing - 1) / spacing;
    patches->spacing = spacing;
    patches->count = columns * ((size.height + spacing - 1) / spacing);
    for (int32_t y = 0, i = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++, i++) {
            patches->of_cell[i] = (uint16_t)(y / spacing * columns + x / spacing);
        }
    }
    centre centres[MOST_PATCHES];
    for (int32_t round = 0; round < ROUNDS; round++) {
        find_centres(cells, patches, centres);
        for (int32_t i = 0; i < count; i++) {
            cells->spare[i] = INFINITY;
        }
        for (int32_t p = 0; p < patches->count; p++) {
            if (centres[p].cells > 0) {
                claim_cells(cells, centres[p], (uint16_t)p, patches);
            }
        }
    }
    /* Numbered again, without those that have no cell. */
    find_centres(cells, patches, centres);
    uint16_t numbers[MOST_PATCHES] = {0};
    int32_t kept = 0;
    for (int32_t p = 0; p < patches->count; p++) {
        if (centres[p].cells > 0) {
            patch *made = &patches->at[kept];
            made->cells = centres[p].cells;
            made->x = (centres[p].x + 0.5F) / (float)size.width;
            made->y = (centres[p].y + 0.5F) / (float)size.height;
            describe_colour(centres[p].tones, made);
            numbers[p] = (uint16_t)kept++;
        }
    }
    patches->count = kept;
    for (int32_t i = 0; i < count; i++) {
        patches->of_cell[i] = numbers[patches->of_cell[i]];
    }
}

/* Each measure levels off, so that one strong edge does not speak for a whole patch. */
static void add_grain(const survey *cells, int32_t x, int32_t y, patch *own) {
    const float clear_slope = 4; /* levels over two cells, as is the next */
    const float showy_slope = 14;
    const int32_t width = cells->size.width;
    const int32_t i = y * width + x;
    const int32_t right = x + 1 < width ? i + 1 : i;
    const int32_t below = y + 1 < cells->size.height ? i + width : i;
    const float *fine = cells->tones[LIGHT];
    const float across = fabsf(fine[right] - fine[i]);
    const float down = fabsf(fine[below] - fine[i]);
    own->looks[GRAIN_ACROSS] += quick_log(1 + across);
    own->looks[GRAIN_DOWN] += quick_log(1 + down);
    own->ripples += (down - across) / (down + across + 1);

    const float *soft = cells->soft[LIGHT];
    const float slope_x = soft[right] - soft[x > 0 ? i - 1 : i];
    const float slope_y = soft[below] - soft[y > 0 ? i - width : i];
    const float squared = slope_x * slope_x + slope_y * slope_y;
    own->looks[FLATNESS] += (slope_y * slope_y - slope_x * slope_x) / (squared + 1);
    own->slant += 2 * slope_x * slope_y / (squared + clear_slope * clear_slope);
    own->contrast += squared / (squared + showy_slope * showy_slope);
}

static void describe_grain(const survey *cells, patchwork *patches) {
    const float grain_scale = 1.2F;
    const float flatness_scale = 2;
    for (int32_t y = 0, i = 0; y < cells->size.height; y++) {
        for (int32_t x = 0; x < cells->size.width; x++, i++) {
            add_grain(cells, x, y, &patches->at[patches->of_cell[i]]);
        }
    }
    for (patch *own = patches->at; own < patches->at + patches->count; own++) {
        own->looks[GRAIN_ACROSS] *= grain_scale / own->cells;
        own->looks[GRAIN_DOWN] *= grain_scale / own->cells;
        own->looks[FLATNESS] *= flatness_scale / own->cells;
        own->ripples /= own->cells;
        own->slant /= own->cells;
        own->contrast /= own->cells;
    }
}

/* Adds to the border between two cells' patches, on the side of the patch that is first. */
static void add_border(const survey *cells, int32_t cell, int32_t next, float ledge,
                       patchwork *patches) {
    const int32_t first = smaller(patches->of_cell[cell], patches->of_cell[next]);
    const int32_t second = larger(patches->of_cell[cell], patches->of_cell[next]);
    patch *a = &patches->at[first];
    patch *b = &patches->at[second];
    int32_t k = 0;
    while (k < a->border_count && a->borders[k].other != second) {
        k++;
    }
    if (k == a->border_count) {
        if (k == MOST_BORDERS || b->border_count == MOST_BORDERS) {
            return;
        }
        a->borders[k] = (border){.other = second, .back = b->border_count};
        b->borders[b->border_count++] = (border){.other = first, .back = a->border_count++};
    }
    a->borders[k].length++;
    a->borders[k].ledge += ledge;
    for (int32_t t = 0; t < TONES; t++) {
        a->borders[k].step += fabsf(cells->soft[t][cell] - cells->soft[t][next]);
    }
}

static void find_borders(const survey *cells, patchwork *patches) {
    const int32_t width = cells->size.width;
    for (int32_t y = 0, i = 0; y < cells->size.height; y++) {
        for (int32_t x = 0; x < width; x++, i++) {
            if (x > 0 && patches->of_cell[i] != patches->of_cell[i - 1]) {
                add_border(cells, i, i - 1, 0, patches);
            }
            if (y > 0 && patches->of_cell[i] != patches->of_cell[i - width]) {
                add_border(cells, i, i - width, cells->ledge[i], patches);
            }
        }
    }
    for (int32_t p = 0; p < patches->count; p++) {
        for (int32_t k = 0; k < patches->at[p].border_count; k++) {
            border *side = &patches->at[p].borders[k];
            if (side->other > p) {
                side->step /= side->length;
                side->ledge /= side->length;
                side->length /= (float)patches->spacing;
                border *back = &patches->at[side->other].borders[side->back];
                *back = (border){p, k, side->length, side->step, side->ledge, 0, 0};
            }
        }
    }
}

static void find_row_ledges(const survey *cells, patchwork *patches) {
    const int32_t frame =
        4; /* rows at the top and bottom, where a photo may have a printed border */
    for (int32_t y = frame; y < cells->size.height - frame; y++) {
        float sum = 0;
        for (int32_t x = 0; x < cells->size.width; x++) {
            sum += cells->ledge[y * cells->size.width + x];
        }
        for (int32_t row = y - 1; row <= y + 1; row++) {
            patches->ledges[row] = most(patches->ledges[row], sum / (float)cells->size.width);
        }
    }
}

void patches_find(survey *cells, patchwork *patches) {
    patches->size = cells->size;
    find_row_ledges(cells, patches);
    divide(cells, patches);
    describe_grain(cells, patches);
    find_borders(cells, patches);
}
