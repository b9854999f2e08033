/* Near an edge, water and land differ in colour, so a straight fit to the colour tells them apart
 * there. The fit is made on the survey and applied to the picture's own pixels, which is He, Sun
 * and Tang's guided filter. So a blade of grass gets its outline from its colour, however thin it
 * is. */
#include "edge.h"

#include "quick.h"

/* A radius is in cells. A noise is in levels squared: a change of colour under its root is no edge.
 */
typedef struct filter {
    int32_t radius;
    float noise;
} filter;

static const filter settling = {8, 30}; /* reaches across a patch */
static const filter drawing = {2, 12};
/* The fit's values at which a pixel is all land and all water. One that is half of each stays. */
static const float all_land = 0.45F, all_water = 0.8F;
static const float slack = 0.001F; /* more than a blur's rounding, and less than one cell of it */

static bool is_mixed(float share) {
    return share > slack && share < 1 - slack;
}

/* Solves for one cell's slopes and base, by least squares. They and the products come in holding
 * the means around the cell: of each tone times `wet`, of `wet`, and of the tones and their pairs.
 */
static void solve(edge_fit *fit, int32_t i, float noise) {
    float mean[TONES];
    float with_wet[TONES];
    float spread[TONES][TONES];
    for (int32_t a = 0, pair = TONES; a < TONES; a++) {
        mean[a] = fit->products[a][i];
        with_wet[a] = fit->slopes[a][i] - mean[a] * fit->base[i];
        for (int32_t b = 0; b <= a; b++) {
            spread[a][b] = spread[b][a] = fit->products[pair++][i] - mean[a] * mean[b];
        }
        spread[a][a] += noise;
    }
    for (int32_t a = 0; a < TONES; a++) {
        for (int32_t b = 0; b < TONES; b++) {
            const float factor = a == b ? 0 : spread[b][a] / spread[a][a];
            with_wet[b] -= factor * with_wet[a];
            for (int32_t c = 0; c < TONES; c++) {
                spread[b][c] -= factor * spread[a][c];
            }
        }
    }
    for (int32_t a = 0; a < TONES; a++) {
        fit->slopes[a][i] = with_wet[a] / spread[a][a];
        fit->base[i] -= fit->slopes[a][i] * mean[a];
    }
}

static void make_fit(const survey *cells, const float *wet, filter used, edge_fit *fit) {
    const extent size = cells->size;
    const extent reach = {used.radius, used.radius};
    const int32_t count = size.width * size.height;
    plane_blur(wet, size, reach, fit->base);
    for (int32_t a = 0, pair = TONES; a < TONES; a++) {
        plane_blur(cells->tones[a], size, reach, fit->products[a]);
        for (int32_t b = 0; b <= a + 1; b++) {
            const float *other = b <= a ? cells->tones[b] : wet;
            float *product = b <= a ? fit->products[pair++] : fit->slopes[a];
            for (int32_t i = 0; i < count; i++) {
                product[i] = cells->tones[a][i] * other[i];
            }
            plane_blur(product, size, reach, product);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (is_mixed(fit->base[i])) {
            solve(fit, i, used.noise);
        } else {
            fit->slopes[LIGHT][i] = fit->slopes[WARMTH][i] = fit->slopes[LEAF][i] = 0;
            fit->base[i] = wet[i];
        }
    }
    const extent half = {used.radius / 2, used.radius / 2};
    for (int32_t t = 0; t < TONES; t++) {
        plane_blur(fit->slopes[t], size, half, fit->slopes[t]);
    }
    plane_blur(fit->base, size, half, fit->base);
}

void edge_settle(const survey *cells, edge_fit *fit, float *wet) {
    make_fit(cells, wet, settling, fit);
    for (int32_t i = 0; i < cells->size.width * cells->size.height; i++) {
        float share = fit->base[i];
        for (int32_t t = 0; t < TONES; t++) {
            share += fit->slopes[t][i] * cells->tones[t][i];
        }
        wet[i] = share > 0.5F ? 1.0F : 0.0F;
    }
}

/* The fit between two rows of cells, as the weights of a pixel's bytes and then a constant. */
typedef struct weights {
    float of[BYTES_PER_PIXEL];
} weights;

static weights weights_at(const edge_fit *fit, int32_t upper, int32_t lower, float share) {
    float slopes[TONES];
    for (int32_t t = 0; t < TONES; t++) {
        slopes[t] = fit->slopes[t][upper] + (fit->slopes[t][lower] - fit->slopes[t][upper]) * share;
    }
    return (weights){{[BLUE] = slopes[LIGHT] / 4 - slopes[WARMTH] - slopes[LEAF] / 2,
                      [GREEN] = slopes[LIGHT] / 2 + slopes[LEAF],
                      [RED] = slopes[LIGHT] / 4 + slopes[WARMTH] - slopes[LEAF] / 2,
                      [ALPHA] = fit->base[upper] + (fit->base[lower] - fit->base[upper]) * share}};
}

/* Draws the pixels between the middles of two cells. */
static void draw_span(const uint8_t *restrict pixels, int32_t count, weights from, weights to,
                      uint8_t *restrict levels) {
    const float gain = UINT8_MAX / (all_water - all_land);
    for (int32_t x = 0; x < count; x++) {
        const float along = (float)x / (float)count;
        float left = from.of[ALPHA];
        float right = to.of[ALPHA];
        for (int32_t c = BLUE; c <= RED; c++) {
            left += from.of[c] * (float)pixels[x * BYTES_PER_PIXEL + c];
            right += to.of[c] * (float)pixels[x * BYTES_PER_PIXEL + c];
        }
        levels[x] = (uint8_t)held((left + (right - left) * along - all_land) * gain, 0, UINT8_MAX);
    }
}

void edge_draw(const ripple_image *picture, const survey *cells, const float *wet, edge_fit *fit,
               const mask *drawn) {
    const extent size = cells->size;
    make_fit(cells, wet, drawing, fit);
    float *around = fit->products[0];
    plane_blur(wet, size, (extent){drawing.radius + 1, drawing.radius + 1}, around);
    int32_t middles[SURVEY_SIDE + 1];
    for (int32_t x = 0; x < size.width; x++) {
        middles[x] = (int32_t)((2 * (int64_t)x + 1) * picture->width / (2 * (int64_t)size.width));
    }
    middles[size.width] = picture->width;
    for (int32_t y = 0; y < picture->height; y++) {
        const double down =
            clamped((y + 0.5) * size.height / picture->height - 0.5, 0, size.height - 1);
        const int32_t upper = (int32_t)down * size.width;
        const int32_t lower = smaller((int32_t)down + 1, size.height - 1) * size.width;
        const float share = (float)(down - floor(down));
        uint8_t *levels = &drawn->levels[(ptrdiff_t)y * picture->width];
        for (int32_t x = 0, start = 0; x <= size.width; start = middles[x++]) {
            const int32_t left = larger(x - 1, 0);
            const int32_t right = smaller(x, size.width - 1);
            if (is_mixed(around[upper + left])) {
                draw_span(bitmap_at(picture, start, y), middles[x] - start,
                          weights_at(fit, upper + left, lower + left, share),
                          weights_at(fit, upper + right, lower + right, share), &levels[start]);
            } else {
                memset(&levels[start], wet[upper + left] > 0 ? UINT8_MAX : 0,
                       (size_t)(middles[x] - start));
            }
        }
    }
}
