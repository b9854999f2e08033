#include "variety.h"

#include "common/numbers.h"

/* Adds a patch at x, with its other measures by chance. `stray` is how far from the middle. */
static void add_patch(marking *self, uint32_t *series, float x, float long_reach, float wide_reach,
                      float stray) {
    patch *added = &self->patches[self->count++];
    added->x = x;
    added->y = draw_lot(series, -stray, stray);
    added->long_reach = long_reach;
    added->wide_reach = wide_reach * draw_lot(series, 0.8F, 1.2F);
    added->slant = draw_lot(series, -0.45F, 0.45F);
}

/* White, with red in steps: one on the head that spares the nose, and none on the wrist. */
static void kohaku(koi *self, uint32_t *series) {
    add_patch(&self->red, series, draw_lot(series, 0.115F, 0.135F), 0.068F, 0.062F, 0.012F);
    const int32_t steps = (int32_t)draw_lot(series, 2, 4.6F);
    const float pace = 0.54F / (float)steps;
    for (int32_t i = 0; i < steps; i++) {
        const float x = 0.2F + pace * ((float)i + draw_lot(series, 0.35F, 0.6F));
        const float reach = pace * draw_lot(series, 0.36F, 0.54F);
        add_patch(&self->red, series, x, reach, 0.15F - 0.12F * x, 0.04F);
    }
}

/* A Kohaku with small black spots, but none on its head, and a few stripes on its fins. */
static void sanke(koi *self, uint32_t *series) {
    kohaku(self, series);
    const int32_t spots = (int32_t)draw_lot(series, 4, 8);
    for (int32_t i = 0; i < spots; i++) {
        const float x = 0.24F + 0.5F * ((float)i + draw_lot(series, 0, 1)) / (float)spots;
        const float reach = draw_lot(series, 0.014F, 0.032F);
        add_patch(&self->black, series, x, reach, reach, 0.11F - 0.1F * x);
    }
    self->black.ragged = 0.02F;
    self->fin_stripes = 0.2F;
}

/* White, with black that wraps the body, crosses the head and fills the fins' roots. */
static void shiro_utsuri(koi *self, uint32_t *series) {
    add_patch(&self->black, series, draw_lot(series, 0.06F, 0.13F), 0.022F, 0.07F, 0.04F);
    self->black.patches[0].slant *= 2.5F;
    for (int32_t i = 0; i < 4; i++) {
        const float x = 0.25F + 0.155F * (float)i + draw_lot(series, -0.03F, 0.03F);
        add_patch(&self->black, series, x, draw_lot(series, 0.03F, 0.06F), 0.09F, 0.03F);
        self->black.patches[i + 1].y += (i % 2 ? 1.0F : -1.0F) * (0.08F - 0.07F * x);
    }
    self->black.ragged = 0.04F;
    self->fin_root = self->black.colour;
    self->fin_root_reach = draw_lot(series, 0.4F, 0.6F);
}

static void showa(koi *self, uint32_t *series) {
    kohaku(self, series);
    shiro_utsuri(self, series);
}

/* White, with one round red spot on its crown. */
static void tancho(koi *self, uint32_t *series) {
    const float reach = draw_lot(series, 0.04F, 0.047F);
    self->red.patches[self->red.count++] = (patch){0.125F, 0, reach * 1.08F, reach, 0};
    self->red.ragged = 0.005F;
}

/* Of one colour, somewhere between two. */
static void plain(koi *self, uint32_t *series, uint32_t one, uint32_t other) {
    self->skin = blended(pigment_of(one), pigment_of(other), draw_lot(series, 0, 1));
    self->head = self->skin;
    self->fin = blended(self->skin, self->fin, 0.1F);
    self->net = filtered(self->skin, blended(self->skin, pigment_of(0xA0A0A0), 0.6F));
    self->netting = 0.5F;
}

static void yamabuki_ogon(koi *self, uint32_t *series) {
    plain(self, series, 0xF6C236, 0xF4A826);
    self->metal = 1;
}

static void orenji_ogon(koi *self, uint32_t *series) {
    plain(self, series, 0xF68A1C, 0xF06414);
    self->metal = 0.6F;
}

static void platinum_ogon(koi *self, uint32_t *series) {
    plain(self, series, 0xEEEEE6, 0xF2EAD6);
    self->netting = 0.35F;
    self->metal = 1;
}

/* The colour of tea, with a dark net, and stout. */
static void chagoi(koi *self, uint32_t *series) {
    plain(self, series, 0xB8803E, 0xA08650);
    self->netting = 0.7F;
    self->girth = between(self->girth, 1, 0.6F);
}

/* Blue scales with pale rims, a clear head, and red on its cheeks, flanks and fins' roots. */
static void asagi(koi *self, uint32_t *series) {
    self->skin = blended(pigment_of(0x46607C), pigment_of(0x62809A), draw_lot(series, 0, 1));
    self->head = pigment_of(0xC8D0D0);
    self->net = pigment_of(0xBCCAD2);
    self->netting = 0.55F;
    self->red.colour = pigment_of(0xE86A24);
    self->red.patches[self->red.count++] = (patch){0.34F, 0.15F, 0.42F, 0.065F, 0};
    self->red.patches[self->red.count++] = (patch){0.34F, -0.15F, 0.42F, 0.065F, 0};
    self->red.ragged = 0.012F;
    self->fin_root = self->red.colour;
    self->fin_root_reach = 0.6F;
}

koi koi_of(uint32_t seed) {
    /* Each as often as a keeper might stock it. */
    static void (*const varieties[])(koi *, uint32_t *) = {
        kohaku,        yamabuki_ogon, sanke,         showa,      orenji_ogon,  kohaku,
        tancho,        asagi,         sanke,         chagoi,     shiro_utsuri, kohaku,
        yamabuki_ogon, showa,         platinum_ogon, orenji_ogon};
    uint32_t series = seed;
    koi self = {.seed = seed,
                .head = pigment_of(0xFCEEDC),
                .fin = pigment_of(0xFAF4E6),
                .red = {.ragged = 0.036F},
                .black = {.colour = pigment_of(0x17181E)},
                .net = pigment_of(0xCDBFB2),
                .netting = 0.36F};
    self.girth = draw_lot(&series, 0.84F, 0.98F);
    self.fin_size = draw_lot(&series, 0.88F, 1);
    self.skin = blended(pigment_of(0xFCF8EE), pigment_of(0xFCF0DE), draw_lot(&series, 0, 1));
    self.red.colour = blended(pigment_of(0xDE2E12), pigment_of(0xF25414), draw_lot(&series, 0, 1));
    varieties[seed % LENGTH_OF(varieties)](&self, &series);
    return self;
}

float marking_depth(const marking *self, uint32_t seed, float x, float y) {
    float depth = -1;
    for (int32_t i = 0; i < self->count; i++) {
        const patch *one = &self->patches[i];
        const float out = length_of((x - one->x - one->slant * (y - one->y)) / one->long_reach,
                                    (y - one->y) / one->wide_reach);
        depth = most(depth, (1 - out) * least(one->long_reach, one->wide_reach));
    }
    const float stray = self->ragged * between(0.55F, 1, ramp(x, 0.1F, 0.25F));
    return depth < -0.06F ? depth : depth + stray * clouds(seed, 21 * x, 21 * y);
}
