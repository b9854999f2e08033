/* A koi's trunk, as a round body that wears its variety's markings under a coat of scales. Lengths
 * are shares of the whole fish, as in variety.h. */
#include "common/numbers.h"
#include "fins.h"
#include "painters.h"

#define NOSE 0.012F
#define STATION 0.04F      /* between the widths of the outline */
#define SCALE_PITCH 0.023F /* from a scale to the next in its row */
#define SCALE_RADIUS 0.66F /* in pitches */

/* A point of the skin. */
typedef struct spot {
    float x, y;
    float half;   /* the body's half width here */
    float round;  /* y as measured round the body */
    float upward; /* the cosine of its slope */
    float pixel;  /* a pixel's length */
} spot;

/* The scale that shows at a point. */
typedef struct scale {
    float x, round; /* its middle */
    float out;      /* from 0 there to 1 at its free edge */
    float lot;      /* its own number, from -0.5 to 0.5 */
} scale;

/* A curve through the squares of the widths, which makes the nose round. */
static float half_width(const koi *fish, float x) {
    static const float widths[] = {0,  52, 70, 83, 92, 98, 102, 104, 104, 102, 98, 93,
                                   87, 80, 72, 63, 54, 45, 37,  29,  22,  0,   0,  0};
    const float place = (x - NOSE) / STATION;
    const int32_t i = whole_below(place);
    if (i < 0 || i > LENGTH_OF(widths) - 4) {
        return 0;
    }
    const float t = place - (float)i;
    const float b = widths[i] * widths[i];
    const float c = widths[i + 1] * widths[i + 1];
    const float d = widths[i + 2] * widths[i + 2];
    const float a = i ? widths[i - 1] * widths[i - 1] : -c;
    const float square =
        b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    return sqrtf(most(square, 0)) / 1000 * between(0.93F, fish->girth, ramp(x, 0.05F, 0.25F));
}

void koi_outline(uint32_t seed, const float *places, int32_t count, float *halves) {
    const koi fish = koi_of(seed);
    for (int32_t i = 0; i < count; i++) {
        halves[i] = half_width(&fish, places[i]);
    }
}

/* Scales lie like tiles, each over the ones behind it, and grow smaller toward the tail. */
static scale scale_at(const koi *fish, const spot *at) {
    const float row_pitch = SCALE_PITCH * (0.5F + 5.5F * at->half);
    const float stretch = 0.75F + 0.6F * at->x;
    const float along = at->x * (0.75F + 0.3F * at->x) / SCALE_PITCH;
    const float across = at->round / row_pitch;
    scale found = {0};
    for (int32_t i = whole_below(2 * along) - 1; i <= whole_below(2 * along) + 1; i++) {
        const float shift = i % 2 ? 0.5F : 0;
        const int32_t j = whole_below(across + 0.5F - shift);
        const float dx = along - (float)i / 2;
        const float dy = across - (float)j - shift;
        found = (scale){at->x - (dx - 0.35F) * SCALE_PITCH / stretch, at->round - dy * row_pitch,
                        length_of(dx, dy) / SCALE_RADIUS, lot_at(fish->seed, i, j) - 0.5F};
        if (found.out < 1) {
            break;
        }
    }
    return found;
}

/* How far behind the edge of the skull and the gill covers a point is. */
static float behind_head(const spot *at) {
    const float side = at->y / at->half;
    return at->x - 0.178F - 0.042F * soft(fabsf(side), 0.1F, 0.85F);
}

/* A marking's edge follows the scales. It is blurred at the front, where it shows through them. */
static float marked(const marking *colour, uint32_t seed, const spot *at, const scale *tile,
                    float scaly) {
    if (!colour->count) {
        return 0;
    }
    const float here = marking_depth(colour, seed, at->x, at->round);
    if (fabsf(here) > 0.025F) {
        return here > 0 ? 1 : 0;
    }
    const float whole = marking_depth(colour, seed, tile->x, tile->round);
    const float behind = marking_depth(colour, seed, at->x + 0.008F, at->round);
    const float blur = 0.6F * at->pixel + 0.001F + scaly * held(behind - here, 0, 0.005F);
    return soft(between(here, whole, 0.5F * scaly), -blur, blur);
}

/* Mixes as the eye sees it, so that an edge between white and black is not all white. */
static pigment dyed(pigment skin, pigment dye, float share) {
    return blended(skin, dye, share * (2 - share));
}

static pigment skin_colour(const koi *fish, const spot *at) {
    const scale tile = scale_at(fish, at);
    const float scaly = soft(behind_head(at), -0.004F, 0.03F);
    const float mottle = clouds(fish->seed + 2, 16 * at->x, 24 * at->round);
    /* Scales that are too small to draw, or are seen edge on, merge. */
    const float sharp = scaly * ramp(SCALE_PITCH / at->pixel * at->upward, 1, 4.5F);
    const float rim = between(0.35F * scaly, soft(tile.out, 0.62F, 0.98F), sharp);
    const pigment bare = blended(blended(fish->head, fish->skin, scaly), fish->net,
                                 fish->netting * rim * (1 + 0.55F * mottle + 0.4F * tile.lot));
    pigment red = fish->red.colour;
    red.green *= 1 + 0.75F * rim + 0.35F * mottle + 0.35F * (1 - scaly);
    pigment colour = dyed(bare, red, marked(&fish->red, fish->seed + 4, at, &tile, scaly));
    colour = dyed(colour, lit(fish->black.colour, 1 + 1.6F * rim),
                  marked(&fish->black, fish->seed + 6, at, &tile, scaly));
    const float sparkle = tile.lot * (0.08F + 0.24F * fish->metal + 0.15F * fish->netting);
    return lit(colour, 1 + 0.08F * mottle + sharp * sparkle);
}

/* The lips, nostrils, eyes and gill covers. */
static pigment with_face(pigment colour, const spot *at) {
    const float y = fabsf(at->y);
    const float side = y / at->half;
    const float line = most(0.004F, at->pixel);
    const float gill = hump(behind_head(at), 1.3F * line) * soft(side, 0.3F, 0.8F);
    const float cheek = hump(at->x - 0.135F + 0.03F * (1 - side), 0.008F) * soft(side, 0.55F, 0.9F);
    const float lip = hump(at->x - NOSE - 0.011F - 9 * y * y, line);
    const float nostril = hump(length_of((at->x - 0.055F) * 0.7F, y - 0.025F), 0.0035F + at->pixel);
    const float eye = length_of((at->x - 0.088F) * 0.72F, y - 0.0615F);
    const float crease = 0.34F * gill + 0.14F * cheek + 0.25F * lip + 0.6F * nostril +
                         0.3F * hump(eye, 0.021F) + 0.3F * hump(at->x - NOSE, 0.025F);
    colour = filtered(colour, blended((pigment){1, 1, 1}, pigment_of(0xA0786C), least(crease, 1)));
    colour = blended(colour, pigment_of(0xA89C78), 0.7F * ramp(0.0095F - eye, 0, at->pixel));
    return dyed(colour, pigment_of(0x1C1E1E), ramp(0.006F - eye, -at->pixel / 2, at->pixel / 2));
}

/* The dorsal fin is a thin ridge that leans to one side, and shades the back beside it. */
static pigment with_ridge(const koi *fish, pigment colour, const spot *at) {
    const float lean = lot_at(fish->seed, 3, 0) < 0.5F ? -1 : 1;
    const float there = soft(at->x, 0.34F, 0.39F) * soft(at->x, 0.68F, 0.6F);
    const float width = there * (0.019F - 0.018F * at->x + 0.002F * sine(9 * at->x));
    const float y = at->y * lean;
    const float web = ramp(y, -at->pixel, 0) * ramp(width - y, 0, at->pixel);
    const float ray = off_whole((at->x - 1.8F * y) * 70);
    colour = lit(colour, 1 - there * (0.26F * hump(y + 0.002F, 0.003F + at->pixel) +
                                      0.16F * hump(y - width, 0.007F)));
    return blended(colour, lit(fish->fin, 0.95F - 0.5F * ray),
                   0.16F * web * there * y / 0.012F + 0.02F * web);
}

/* Light comes from the sky, so the flanks get less of it, and get it through more water. */
static pigment shaded(const koi *fish, pigment colour, const spot *at) {
    const float side = at->y / at->half;
    const float facing = at->upward * between(0.55F, 1, soft(at->x, 0, 0.09F));
    const float nape = 0.07F * hump(behind_head(at), 0.02F) +
                       0.07F * hump(side, 0.16F) * hump(at->x - 0.28F, 0.12F);
    const float light =
        facing * facing * between(0.5F + 0.5F * facing, facing * facing, fish->metal) - nape;
    const pigment flank = filtered(colour, blended(pigment_of(0x5C6C5C), colour, 0.08F));
    const float gleam = hump(fabsf(side) - 0.2F, 0.42F) * hump(at->x - 0.36F, 0.42F) +
                        hump(length_of(0.6F * (at->x - 0.115F), at->y), 0.05F);
    const float sheen = gleam * (0.03F + 0.15F * fish->metal);
    colour = blended(flank, colour, held(light, 0, 1));
    return (pigment){colour.red + sheen, colour.green + sheen, colour.blue + 0.9F * sheen};
}

/* A short whisker at each corner of the mouth. */
static void paint_barbels(const koi *fish, const ripple_image *picture) {
    const float size = (float)picture->width;
    const float middle = (float)picture->height / 2;
    const ripple_box box =
        box_within(picture, 0, middle - 0.07F * size, 0.06F * size, middle + 0.07F * size);
    for (int32_t row = box.top; row < box.bottom; row++) {
        for (int32_t column = box.left; column < box.right; column++) {
            const float out = fabsf((float)row + 0.5F - middle) / size - 0.03F;
            const float off = ((float)column + 0.5F) / size - 0.031F - 16 * out * out;
            const float cover = hump(off, 0.002F + 1 / size) * ramp(out, 0.034F, 0.008F);
            paint_under(bitmap_at(picture, column, row), lit(fish->head, 0.6F),
                        out > 0 ? cover * least(size / 600, 0.6F) : 0);
        }
    }
}

void paint_koi(uint32_t seed, const ripple_image *picture) {
    const koi fish = koi_of(seed);
    const float pixel = 1 / (float)picture->width;
    for (int32_t column = 1; column < picture->width - 1; column++) {
        spot at = {.x = ((float)column + 0.5F) * pixel, .pixel = pixel};
        at.half = half_width(&fish, at.x);
        const float slope = (half_width(&fish, at.x + pixel) - at.half) / pixel;
        const float blur = pixel * length_of(1, slope);
        for (int32_t row = 1; at.half > 0 && row < picture->height - 1; row++) {
            at.y = ((float)row + 0.5F - (float)picture->height / 2) * pixel;
            const float cover =
                ramp(at.half - fabsf(at.y), -0.6F * blur, 0.9F * blur) * soft(at.x, 0.845F, 0.775F);
            if (cover > 0) {
                const float side = held(at.y / at.half, -1, 1);
                at.upward = sqrtf(1 - 0.97F * side * side);
                at.round = (float)TAU * turns_to(at.upward, side) * at.half;
                pigment colour = skin_colour(&fish, &at);
                colour = at.x < 0.25F ? with_face(colour, &at) : with_ridge(&fish, colour, &at);
                /* The flanks fall away into the water. */
                paint_over(bitmap_at(picture, column, row), shaded(&fish, colour, &at),
                           cover * between(0.6F, 1, soft(at.upward, 0.15F, 0.6F)));
            }
        }
    }
    paint_barbels(&fish, picture);
    paint_tail(&fish, picture);
}

/* The face from the side. `turns` is the way round from the back, up to a half. */
static pigment with_cheek(pigment colour, const spot *at, float turns) {
    const float line = most(0.0025F, at->pixel);
    const float low = (turns - 0.27F) * 5;
    const float to_gill = at->x - 0.212F + 0.04F * low * low;
    const float gill = soft(turns, 0.08F, 0.17F) *
                       (0.3F * hump(to_gill, 1.4F * line) + 0.22F * hump(to_gill - 0.008F, 0.014F) +
                        0.08F * hump(to_gill + 0.06F, 2 * line));
    const float mouth =
        hump((turns - 0.27F - 0.8F * at->x) * 0.2F, 2 * line) * soft(at->x, 0.04F, 0.025F);
    const float nostril = hump(length_of(at->x - 0.055F, (turns - 0.1F) * 0.3F), 0.004F + line);
    const float eye = length_of(at->x - 0.088F, (turns - 0.19F) * (float)TAU * at->half);
    const float crease = gill + 0.6F * mouth + 0.7F * nostril + 0.55F * hump(eye, 0.02F);
    colour = filtered(colour, blended((pigment){1, 1, 1}, pigment_of(0x805850), least(crease, 1)));
    colour = blended(colour, pigment_of(0x8C7C58), 0.85F * ramp(0.0105F - eye, 0, at->pixel));
    return dyed(colour, pigment_of(0x0C0E10), ramp(0.0072F - eye, -at->pixel / 2, at->pixel / 2));
}

/* Those that reach the outline, as seen from above, go on down the flank. */
static void wrap_round(marking *colour) {
    for (patch *each = colour->patches; each < colour->patches + colour->count; each++) {
        each->wide_reach *= fabsf(each->y) + each->wide_reach > 0.09F ? 1.3F : 1;
    }
}

void paint_koi_skin(uint32_t seed, const ripple_image *picture) {
    koi fish = koi_of(seed);
    const pigment belly = blended(fish.head, pigment_of(0xF0E4CC), 0.5F);
    fish.netting = most(fish.netting, 0.6F); /* the flanks' scales are the boldest */
    wrap_round(&fish.red);
    wrap_round(&fish.black);
    const float pixel = 1 / (float)picture->width;
    for (int32_t row = 0; row < picture->height; row++) {
        const float turns = ((float)row + 0.5F) / (float)picture->height - 0.5F;
        const float side = sine(held(turns, -0.25F, 0.25F));
        for (int32_t column = 0; (float)column * pixel < 0.845F; column++) {
            spot at = {.x = ((float)column + 0.5F) * pixel, .upward = 1, .pixel = pixel};
            at.half = most(half_width(&fish, at.x), 0.01F);
            at.y = side * at.half;
            at.round = (float)TAU * turns * at.half;
            pigment colour =
                blended(skin_colour(&fish, &at), belly, 0.7F * soft(fabsf(turns), 0.27F, 0.45F));
            colour = at.x < 0.25F ? with_cheek(colour, &at, fabsf(turns)) : colour;
            paint_over(bitmap_at(picture, column, row), colour, soft(at.x, 0.845F, 0.775F));
        }
    }
}
