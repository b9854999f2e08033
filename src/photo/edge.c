/* Near an edge, water and land differ in colour, so a straight fit to the colour tells them apart
 * there. The fit is made on the survey and applied to the picture's own pixels, which is He, Sun
 * and Tang's guided filter. So a blade of grass gets its outline from its colour, however thin it
 * is. */
#include "edge.h"

#include "quick.h"

static const float settle_noise = 30;
static const float draw_noise = 12;
static const float edge_low = 0.45F;
static const float edge_high = 0.8F;

static const float slack = 0.001F; /* more than a blur's rounding, and less than one cell of it */

static bool is_mixed(float share) {
    return share > slack && share < 1 - slack;
}

/* Solves for one cell's slopes and base, from the means around it that they now hold. */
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

/* The noise is in levels squared: a difference of colour much under its root is no edge. */
static void make_fit(const survey *cells, const float *wet, int32_t radius, float noise,
                     edge_fit *fit) {
    const extent size = cells->size;
    const extent reach = {radius, radius};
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
            solve(fit, i, noise);
        } else {
            fit->slopes[LIGHT][i] = fit->slopes[WARMTH][i] = fit->slopes[LEAF][i] = 0;
            fit->base[i] = wet[i];
        }
    }
    const extent half = {(radius + 1) / 2, (radius + 1) / 2};
    for (int32_t t = 0; t < TONES; t++) {
        plane_blur(fit->slopes[t], size, half, fit->slopes[t]);
    }
    plane_blur(fit->base, size, half, fit->base);
}

static const float settle_radius = 8;
static const float draw_radius = 2;

void edge_settle(const survey *cells, edge_fit *fit, float *wet) {
    make_fit(cells, wet, (int32_t)settle_radius, settle_noise, fit);
    for (int32_t i = 0; i < cells->size.width * cells->size.height; i++) {
        float share = fit->base[i];
        for (int32_t t = 0; t < TONES; t++) {
            share += fit->slopes[t][i] * cells->tones[t][i];
        }
        wet[i] = share > 0.5F;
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
    const float gain = UINT8_MAX / (edge_high - edge_low);
    for (int32_t x = 0; x < count; x++) {
        const float along = ((float)x + 0.5F) / (float)count;
        float left = from.of[ALPHA];
        float right = to.of[ALPHA];
        for (int32_t c = BLUE; c <= RED; c++) {
            left += from.of[c] * (float)pixels[x * BYTES_PER_PIXEL + c];
            right += to.of[c] * (float)pixels[x * BYTES_PER_PIXEL + c];
        }
        levels[x] = (uint8_t)held((left + (right - left) * along - edge_low) * gain, 0, UINT8_MAX);
    }
}

void edge_draw(const ripple_image *picture, const survey *cells, const float *wet, edge_fit *fit,
               const mask *drawn) {
    const extent size = cells->size;
    make_fit(cells, wet, (int32_t)draw_radius, draw_noise, fit);
    float *around = fit->products[0];
    plane_blur(wet, size, (extent){(int32_t)draw_radius + 1, (int32_t)draw_radius + 1}, around);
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
                const weights to = weights_at(fit, upper + right, lower + right, share);
                const bool is_own_size = picture->width == size.width;
                draw_span(bitmap_at(picture, start, y), middles[x] - start,
                          weights_at(fit, upper + left, lower + left, share),
                          is_own_size ? weights_at(fit, upper + left, lower + left, share) : to,
                          &levels[start]);
            } else {
                memset(&levels[start], wet[upper + left] > 0 ? UINT8_MAX : 0,
                       (size_t)(middles[x] - start));
            }
        }
    }
}
