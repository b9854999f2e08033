#include "fins.h"

#include "painters.h"

/* In the fish's measures, for the side of positive y. */
typedef struct fin {
    float x, y;    /* its root */
    float turns;   /* from pointing at the tail to pointing outward */
    float length;  /* of its middle ray */
    float root;    /* half its width there */
    float flare;   /* how fast that grows */
    float sweep;   /* how much its rays curve back */
    float leading; /* how much longer its outer rays are */
    float rays;
    float density; /* 1 hides what is behind its root */
} fin;

/* `along` is from the root at 0 to the edge at 1, and `across` from -1 to the leading ray at 1. */
static void paint_web(const koi *fish, const fin *shape, uint32_t seed, float along, float across,
                      float cover, uint8_t *pixel) {
    const float ray = 1 - 2 * off_whole(across * shape->rays / 2);
    const float streak = cloud(seed, across * 5, along * 1.2F);
    const float leading = soft(across, 0.62F, 0.95F);
    const float root = soft(fish->fin_root_reach - along + 0.16F * streak, -0.08F, 0.08F);
    const float stripe = soft(fish->fin_stripes - 0.5F - 0.5F * streak, -0.04F, 0.06F);
    const float dyed = fish->fin_root_reach > 0 ? root : 0;
    const float striped = fish->fin_stripes > 0 ? stripe * soft(along, 0.9F, 0.6F) : 0;
    pigment colour = blended(fish->fin, pigment_of(0xD8E8E0), 0.12F * along * along);
    colour = blended(blended(colour, fish->fin_root, dyed), fish->black.colour, striped);
    const float light = between(0.5F, 1, soft(along, 0.05F, 0.5F)) + 0.1F * streak;
    const float thick = between(0.8F, 0.17F + 0.1F * fish->metal, soft(along, 0.05F, 0.95F)) +
                        (0.1F * (ray - 0.5F) + 0.1F * streak) * ramp(along, 0.1F, 0.5F) +
                        0.22F * leading * (1.2F - along) + 0.2F * most(dyed, striped);
    paint_under(pixel, lit(colour, light + 0.08F * ray),
                cover * held(thick * shape->density, 0, 1));
}

static void paint_fin(const koi *fish, const fin *shape, float side, const ripple_image *picture) {
    const float scale = (float)picture->width;
    const float middle = (float)picture->height / 2;
    const float back = sine(shape->turns + 0.25F);
    const float out = sine(shape->turns);
    const float x = (shape->x + 0.55F * shape->length * back) * scale;
    const float y = middle + side * (shape->y + 0.55F * shape->length * out) * scale;
    const float reach = 0.75F * shape->length * scale;
    const ripple_box box = box_within(picture, x - reach, y - reach, x + reach, y + reach);
    const uint32_t seed = fish->seed + (uint32_t)(shape->x * 100 + side);
    for (int32_t row = box.top; row < box.bottom; row++) {
        for (int32_t column = box.left; column < box.right; column++) {
            uint8_t *pixel = bitmap_at(picture, column, row);
            const float dx = ((float)column + 0.5F) / scale - shape->x;
            const float dy = side * ((float)row + 0.5F - middle) / scale - shape->y;
            const float ahead = dx * back + dy * out;
            const float aside = dy * back - dx * out + shape->sweep * ahead * ahead;
            const float half = shape->root + shape->flare * most(ahead, 0);
            const float inside = half - fabsf(aside);
            if (ahead < 0 || inside * scale < -1 || pixel[ALPHA] == 255) {
                continue;
            }
            const float across = aside / half;
            const float square = across * across;
            const float edge = shape->length * (1 + shape->leading * across -
                                                square * (0.06F + 0.2F * square * square) +
                                                0.015F * cloud(seed + 9, across * 7, 0));
            const float far = length_of(ahead, aside);
            const float cover = ramp(inside * scale, -0.6F, 1.6F) *
                                ramp(edge - far, -0.5F / scale, 0.006F + 1 / scale);
            if (cover > 0) {
                paint_web(fish, shape, seed, far / edge, across, cover, pixel);
            }
        }
    }
}

/* It stands upright, so from above its lobes are narrow, and lean to either side. */
void paint_tail(const koi *fish, const ripple_image *picture) {
    const float side = lot_at(fish->seed, 3, 0) < 0.5F ? -1 : 1;
    const fin upper = {0.76F, 0, 0.005F, 0.21F, 0.016F, 0.11F, -0.4F, 0.16F, 8, 1.05F};
    const fin lower = {0.76F, 0, 0.01F, 0.2F, 0.017F, 0.15F, -0.5F, 0.18F, 10, 0.8F};
    paint_fin(fish, &upper, side, picture);
    paint_fin(fish, &lower, -side, picture);
}

void paint_side_fins(uint32_t seed, float spread, const ripple_image *picture) {
    const koi fish = koi_of(seed);
    const fin pectoral = {.x = 0.195F,
                          .y = 0.076F * fish.girth,
                          .turns = between(0.075F, 0.17F, spread),
                          .length = 0.165F * fish.fin_size,
                          .root = 0.011F,
                          .flare = between(0.2F, 0.4F, spread),
                          .sweep = 1.5F,
                          .leading = 0.14F,
                          .rays = 13,
                          .density = 1};
    const fin pelvic = {.x = 0.44F,
                        .y = 0.066F * fish.girth,
                        .turns = between(0.045F, 0.1F, spread),
                        .length = 0.115F * fish.fin_size,
                        .root = 0.009F,
                        .flare = between(0.18F, 0.3F, spread),
                        .sweep = 1.2F,
                        .leading = 0.14F,
                        .rays = 8,
                        .density = 0.72F};
    for (int32_t side = -1; side <= 1; side += 2) {
        paint_fin(&fish, &pectoral, (float)side, picture);
        paint_fin(&fish, &pelvic, (float)side, picture);
    }
}
