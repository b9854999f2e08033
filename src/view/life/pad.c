/* A lily pad: a waxy disc, slit to its stalk. Lengths are in halves of the picture, from its
 * middle, and directions are in turns from the slit's opposite. */
#include "brush.h"
#include "painters.h"

enum {
    MOST_BEADS = 5
};

/* A drop of water on it, or a bite out of it. */
typedef struct disc {
    float x, y, radius;
} disc;

typedef struct pad {
    uint32_t seed;
    float sun_x, sun_y; /* the direction of the light */
    pigment green;
    float slit;  /* half its opening, in turns */
    float veins; /* how many leave the stalk */
    float age;   /* from 0, fresh, to 1, yellow and spotted */
    float waviness;
    disc bite;
    disc beads[MOST_BEADS];
    int32_t bead_count;
} pad;

typedef struct place {
    float x, y;
    float out; /* from 0 at the stalk to 1 at the rim */
    float turns;
    float wave;           /* how the rim rises here, from -1 to 1 */
    float pixel;          /* a pixel's length */
    float inside;         /* how far it is from the leaf's edge */
    float blotch, mottle; /* coarse and fine noise */
    float to_vein;
    float height; /* above the water */
    float facing; /* its slope toward the light */
} place;

static pad pad_of(uint32_t seed, float sun) {
    uint32_t series = seed;
    pad self = {.seed = seed, .sun_x = sine(sun + 0.25F), .sun_y = sine(sun)};
    self.green = blended(pigment_of(0x2E5834), pigment_of(0x567A34), draw_lot(&series, 0, 1));
    self.slit = draw_lot(&series, 0.002F, 0.02F);
    self.veins = (float)(int32_t)draw_lot(&series, 13, 18);
    self.waviness = draw_lot(&series, 0.55F, 1.1F);
    self.age = most(draw_lot(&series, -0.5F, 1), 0.05F);
    if (draw_lot(&series, 0, 1) < 0.08F) { /* a young leaf is bronze */
        self.green = blended(self.green, pigment_of(0x5C302C), 0.4F);
        self.age = 0;
    }
    const float bitten = draw_lot(&series, 0.1F, 0.9F);
    self.bite = (disc){0.93F * sine(bitten + 0.25F), 0.9F * sine(bitten), 0.22F * self.age - 0.08F};
    self.bead_count = max_int((int32_t)draw_lot(&series, -2, MOST_BEADS + 1), 0);
    for (int32_t i = 0; i < self.bead_count; i++) {
        self.beads[i].x = draw_lot(&series, -0.6F, 0.1F);
        self.beads[i].y = draw_lot(&series, -0.5F, 0.5F);
        self.beads[i].radius = draw_lot(&series, 0.014F, 0.04F);
    }
    return self;
}

/* How far an offset goes toward the light. */
static float sunward(const pad *self, float x, float y) {
    return x * self->sun_x + y * self->sun_y;
}

/* Veins leave the stalk, and fork twice on their way out. Returns the distance to the nearest. */
static float vein_distance(const pad *self, const place *at) {
    const float warp = at->blotch + 0.25F * at->mottle;
    const float fan = at->turns * self->veins + 0.2F * warp * at->out;
    const float fork = 0.52F + 0.16F * lot_at(self->seed, whole_below(fan + 0.5F), 7);
    const float first = fabsf(off_whole(fan) - 0.27F * sqrtf(ramp(at->out, fork, 1)) *
                                                   ramp(at->out, fork, fork + 0.15F));
    const float second = fabsf(first - 0.14F * ramp(at->out, fork + 0.2F, 1));
    return second / self->veins * (float)TAU * at->out;
}

static pigment aged(const pad *self, pigment colour, const place *at) {
    const float worn =
        self->age * (0.55F * at->out * at->out + 0.55F * at->blotch + 0.3F + 0.12F * at->mottle);
    const float spots = clouds(self->seed + 8, 13 * at->x, 13 * at->y) + 0.35F * worn;
    colour = blended(colour, pigment_of(0xA49836), 0.85F * soft(worn, 0.2F, 0.9F));
    colour = blended(colour, pigment_of(0x48361E), 0.75F * soft(spots, 0.72F, 0.92F));
    return blended(colour, pigment_of(0x523820), soft(worn - 5 * at->inside, 0.35F, 0.7F));
}

/* A drop is a lens: dark toward the light, bright away from it, with a glint. */
static pigment beaded(const pad *self, pigment colour, const place *at) {
    for (int32_t i = 0; i < self->bead_count; i++) {
        const disc *bead = &self->beads[i];
        const float x = (at->x - bead->x) / bead->radius;
        const float y = (at->y - bead->y) / bead->radius;
        if (x * x + y * y < 2.5F) {
            const float within = soft(length_of(x, y), 1.1F, 0.8F);
            colour = lit(colour, 1 - 0.5F * within * sunward(self, x, y) -
                                     0.4F * hump(length_of(x, y) - 1.05F, 0.4F));
            colour = blended(
                colour, pigment_of(0xF0F6F4),
                0.6F * hump(length_of(x - 0.42F * self->sun_x, y - 0.42F * self->sun_y), 0.45F));
        }
    }
    return colour;
}

static pigment leaf_colour(const pad *self, const place *at) {
    const float grain = cloud(self->seed + 6, 46 * at->x + 20 * at->y, 46 * at->y - 20 * at->x);
    const float fine = 0.011F - 0.007F * at->out;
    const float vein = hump(at->to_vein, fine + at->pixel) * fine / (fine + 0.5F * at->pixel);
    pigment colour = self->green;
    colour.red *= 1 + 0.3F * at->blotch + 0.12F * at->mottle;
    colour = blended(aged(self, colour, at), pigment_of(0x94A85C),
                     vein * (0.26F - 0.18F * at->out) + 0.3F * hump(at->out, 0.08F));
    const pigment rim =
        blended(pigment_of(0x4C2A22), pigment_of(0x8C8C4C), soft(at->wave, -0.2F, 0.7F));
    colour = blended(colour, rim, 0.55F * soft(at->inside, 0.014F + at->pixel, 0.004F));
    colour = lit(colour, held(1 + 1.9F * at->facing, 0.35F, 1.5F) + 0.1F * grain);
    /* Its wax mirrors the sky where it slopes toward the light. */
    const float wax =
        soft(at->facing + 0.06F * grain + 0.09F * sunward(self, at->x, at->y), -0.1F, 0.4F);
    colour = blended(colour, pigment_of(0xC0D4D4), 0.02F + 0.3F * wax * wax);
    /* Where the rim dips, water laps over it, and ends in a bright line. */
    const float wet = soft(at->height, 0.003F, -0.003F);
    colour = blended(colour, filtered(self->green, pigment_of(0xB0B8A8)), 0.8F * wet);
    colour = blended(colour, pigment_of(0xD0DCD8),
                     0.3F * hump(at->height, 0.0025F) * soft(at->mottle, -0.2F, 0.6F));
    return beaded(self, colour, at);
}

/* How far a point is inside the leaf's edge, and where it lies on the leaf. */
static float find_place(const pad *self, place *at) {
    const float far = most(length_of(at->x, at->y), 1e-6F);
    const float x = at->x / far;
    const float y = at->y / far;
    at->turns = turns_to(-x, y);
    at->wave = self->waviness * clouds(self->seed + 10, 2 * x + 0.6F * at->x, 2 * y + 0.6F * at->y);
    const float rim = 0.92F - 0.06F * y * y - 0.028F * at->wave +
                      0.03F * cloud(self->seed + 12, 1.1F * x, 1.1F * y);
    at->out = far / rim;
    /* The slit's sides bow toward each other, and open into two lobes. */
    const float opening = self->slit * (0.4F + 1.1F * at->out * at->out * at->out) +
                          0.005F * cloud(self->seed + 13, 5 * far, y < 0 ? 0 : 9);
    const float to_slit = (0.5F - fabsf(at->turns) - opening) * (float)TAU * far +
                          0.3F * most(0.08F - far, 0) + most(-at->x, 0);
    const float lobe = most(0.09F - fabsf(rim - far - to_slit), 0);
    const float inside = least(rim - far, to_slit) - 2.6F * lobe * lobe;
    const float to_bite = length_of(at->x - self->bite.x, at->y - self->bite.y) - self->bite.radius;
    if (self->bite.radius <= 0 || to_bite > 0.2F) {
        return inside;
    }
    return least(inside, to_bite + 0.04F * clouds(self->seed + 14, 11 * at->x, 11 * at->y));
}

/* It is dished, quilted between its veins, and wavy and upturned at its rim. */
static void find_relief(const pad *self, place *at) {
    at->blotch = clouds(self->seed + 2, 1.9F * at->x, 1.9F * at->y);
    at->mottle = clouds(self->seed + 4, 8 * at->x, 8 * at->y);
    at->to_vein = vein_distance(self, at);
    const float square = at->out * at->out;
    const float lip = soft(at->inside, 0.09F, -0.02F) * soft(at->out, 0.1F, 0.6F);
    at->height = 0.028F + 0.012F * square + 0.036F * at->blotch + 0.0045F * at->mottle +
                 0.003F * soft(at->to_vein, 0, 0.07F) + 0.085F * at->wave * square * square +
                 0.016F * lip * (0.5F + at->wave);
}

void paint_pad(uint32_t seed, float sun, const ripple_image *picture) {
    const pad self = pad_of(seed, sun);
    const float pixel = 2 / (float)picture->width;
    float heights[LONGEST_PORTRAIT] = {0}; /* of the pixel last passed in each column */
    for (int32_t row = 1; row < picture->height - 1; row++) {
        for (int32_t column = 1; column < picture->width - 1; column++) {
            place at = {.x = ((float)column + 0.5F) * pixel - 1,
                        .y = ((float)row + 0.5F) * pixel - 1,
                        .pixel = pixel};
            const float inside =
                length_of(at.x, at.y) < 1.04F + pixel ? find_place(&self, &at) : -1;
            uint8_t *painted = bitmap_at(picture, column, row);
            if (inside > -5 * pixel) {
                at.inside = inside;
                find_relief(&self, &at);
                at.facing =
                    sunward(&self, heights[column - 1] - at.height, heights[column] - at.height) /
                    pixel;
                heights[column] = at.height;
                paint_over(painted, leaf_colour(&self, &at),
                           ramp(inside, -0.7F * pixel, 0.7F * pixel));
            }
            if (inside > -0.06F && inside < pixel) { /* its rim casts a shadow where it rises */
                const float lee = soft(0.7F * at.wave - sunward(&self, at.x, at.y), -0.7F, 0.9F);
                paint_under(painted, pigment_of(0x06100A),
                            between(0.15F, 0.65F, lee) *
                                hump(least(inside, 0), between(0.025F, 0.06F, lee)));
            }
        }
    }
}
