/* Through the surface no ray is more than 49 degrees from upright, so a flat fish will do, drawn
 * where Snell's law puts it. Seen from the water, a fish gets a round body and an upright tail. */
#include "figures.h"

#include "common/numbers.h"

#include <stdlib.h>

static const float FISH_TALLNESS = 1.1F; /* of its body, over its width */
static const float LEAST_COVER = 0.06F;  /* units of water over a fish's spine, in a trough */
static const float SHADOW_BLUR = 0.1F;   /* of a picture, by which its silhouette is larger */

/* Shares of a fish's length. They crowd at the snout, which is round. */
static const float HOOP_PLACES[] = {0.012F, 0.015F, 0.023F, 0.036F, 0.055F, 0.085F, 0.125F,
                                    0.17F,  0.21F,  0.25F,  0.29F,  0.33F,  0.375F, 0.42F,
                                    0.46F,  0.5F,   0.54F,  0.58F,  0.625F, 0.67F,  0.71F,
                                    0.75F,  0.79F,  0.83F,  0.875F, 0.94F,  1};

enum {
    HOOPS = LENGTH_OF(HOOP_PLACES),                /* along a fish's body */
    STAVES = 20,                                   /* around it */
    FLOAT_CELLS = 4,                               /* along each side of a pad or a flower */
    MOST_CORNERS = (HOOPS - 1) * (STAVES + 3) * 6, /* of one figure */
    SNELL_ROUNDS = 14
};

typedef struct shaper {
    figure_set *set;
    const frame_uniforms *frame;
    const surface_map *surface;
    const figure *shown;
    const atlas_tile *tile;
} shaper;

/* A point of the spine, and the unit direction toward the tail. */
typedef struct rib {
    vec3s place, along, across;
} rib;

/* The height of its middle, were the water level. */
static float figure_level(const figure *shown, const frame_uniforms *frame) {
    return glm_lerp(frame->mean_level, (float)FLOOR_LEVEL, (float)shown->depth);
}

static float surface_height(const shaper *with, vec3s at) {
    const extent size = with->surface->size;
    const vec2s per_size = with->frame->per_size;
    const float x = glm_clamp((at.x * per_size.x + 0.5F) * (float)size.width - 0.5F, 0,
                              (float)size.width - 1.001F);
    const float z = glm_clamp((at.z * per_size.y + 0.5F) * (float)size.height - 0.5F, 0,
                              (float)size.height - 1.001F);
    const ripple_texel *const near = &with->surface->texels[(int32_t)z * size.width + (int32_t)x];
    const ripple_texel *const next = near + size.width;
    return with->frame->mean_level +
           glm_lerp(glm_lerp(near[0].height, near[1].height, x - floorf(x)),
                    glm_lerp(next[0].height, next[1].height, x - floorf(x)), z - floorf(z));
}

/* `share` is 0 at the picture's left edge and 1 at its right, and may lie beyond them. */
static vec3s spine_at(const figure *shown, float share) {
    const double place = share * (float)(shown->joints - 1);
    const int32_t joint = (int32_t)clamped(place, 0, shown->joints - 2);
    const point *const ends = &shown->spine[joint];
    return (vec3s){{(float)mixed(ends[0].x, ends[1].x, place - joint), 0,
                    (float)mixed(ends[0].y, ends[1].y, place - joint)}};
}

static rib rib_at(const shaper *with, float share) {
    const float reach = 0.5F / (float)(with->shown->joints - 1);
    const vec3s along = glms_vec3_normalize(
        glms_vec3_sub(spine_at(with->shown, share + reach), spine_at(with->shown, share - reach)));
    vec3s place = spine_at(with->shown, share);
    place.y =
        fminf(figure_level(with->shown, with->frame), surface_height(with, place) - LEAST_COVER);
    return (rib){place, along, {{-along.z, 0, along.x}}};
}

static figure_corner corner_at(const shaper *with, vec3s place, float u, float v, vec3s normal) {
    const ripple_box box = with->tile->box;
    return (figure_corner){
        {place.x, place.y, place.z},
        (float)with->shown->opacity,
        {place.x, place.y, place.z},
        with->shown->kind == BODY_FISH ? 0.0F : 1.0F,
        {u, v},
        .shape = {normal.x, normal.y, normal.z},
        .tile = {(float)box.left, (float)box.top, (float)(box.right - box.left),
                 (float)(box.bottom - box.top) / (with->shown->is_round ? 2.0F : 1.0F)}};
}

/* Between two corners of one row, and the same two of the next. */
static void add_quad(figure_set *set, const figure_corner *row, const figure_corner *next) {
    const figure_corner corners[6] = {row[0], row[1], next[0], next[0], row[1], next[1]};
    for (int32_t i = 0; i < LENGTH_OF(corners); i++) {
        set->corners[set->corner_count++] = corners[i];
    }
}

/* Where the ray from the eye to a point under level water enters it. */
static vec3s entry_toward(vec3s eye, vec3s place, float level) {
    const float apart = fmaxf(hypotf(eye.x - place.x, eye.z - place.z), 1e-6F);
    const float air = fmaxf(eye.y - level, 0.01F);
    const float depth = fmaxf(level - place.y, 0.01F);
    float run = 0;                            /* under water, found by halving */
    float step = fminf(apart, 1.14F * depth); /* as far as the critical angle allows */
    for (int32_t i = 0; i < SNELL_ROUNDS; i++) {
        step /= 2;
        const float wet = (run + step) * (run + step);
        const float dry = (apart - run - step) * (apart - run - step);
        if (WATER_INDEX * WATER_INDEX * wet * (dry + air * air) < dry * (wet + depth * depth)) {
            run += step;
        }
    }
    vec3s entry = glms_vec3_lerp(place, eye, run / apart);
    entry.y = level;
    return entry;
}

/* The 2D view has no parallax, so that fades as the camera glides to it. */
static vec3s aim_at(const shaper *with, vec3s place) {
    const frame_uniforms *const frame = with->frame;
    const vec3s guess = entry_toward(frame->eye, place, frame->mean_level);
    const vec3s entry = entry_toward(frame->eye, place, surface_height(with, guess));
    return glms_vec3_lerp(entry, (vec3s){{place.x, entry.y, place.z}},
                          glm_smoothstep(0.45F, 1, frame->overhead));
}

/* It keeps close to the outline, since each pixel costs, with a margin into which ripples can shift
 * the picture. */
static void add_refracted_fish(const shaper *with) {
    const float length = (float)figure_span(with->shown);
    const float width = (float)with->shown->width;
    const float margin = 0.03F + 0.09F * (float)with->shown->depth;
    figure_corner rows[MOST_JOINTS][2];
    for (int32_t joint = 0; joint < MOST_JOINTS; joint++) {
        const float beyond = (float)((joint == MOST_JOINTS - 1) - (joint == 0)) * margin / length;
        const float u = (float)joint / (MOST_JOINTS - 1) + beyond;
        const rib at = rib_at(with, u);
        for (int32_t side = 0; side < 2; side++) {
            const float out = (float)(2 * side - 1) * (with->tile->reach[joint] * width + margin);
            const vec3s place = glms_vec3_muladds(at.across, out, at.place);
            const vec3s aim = aim_at(with, place);
            figure_corner *const made = &rows[joint][side];
            *made = corner_at(with, place, u, 0.5F + out / width, at.along);
            made->margin = margin;
            for (int32_t i = 0; i < 3; i++) {
                made->aim[i] = aim.raw[i];
            }
            for (int32_t i = 0, axis = 0; i < 2; i++, axis += 2) {
                made->shape[i] = at.along.raw[axis] / length;
                made->shape[2 + i] = at.across.raw[axis] / width;
            }
        }
        if (joint > 0) {
            add_quad(with->set, rows[joint - 1], rows[joint]);
        }
    }
}

/* A cross-section of a fish. */
typedef struct hoop {
    figure_corner fins[3], dorsal[2], body[STAVES + 1];
} hoop;

/* `girth` is half the body's width there, as a share of the picture's. */
static hoop hoop_at(const shaper *with, float u, float girth) {
    const float width = (float)with->shown->width;
    const rib at = rib_at(with, u);
    hoop made;
    for (int32_t side = 0; side < 3; side++) {
        /* Side fins hang from low on the body. Toward the tail the sheet twists upright. */
        const float out = (float)(side - 1) * width / 2;
        const float twist = glm_smoothstep(0.58F, 0.71F, u);
        vec3s place = glms_vec3_muladds(at.across, out * (1 - twist) * 0.9F, at.place);
        place.y += glm_lerp(-0.45F * fabsf(out), 1.5F * out, twist);
        made.fins[side] = corner_at(with, place, u, (float)side / 2, (vec3s){{0, 0.5F, 0}});
    }
    /* The belly is deep behind the head, and the wrist is taller than it is wide. */
    const float tall = width * (FISH_TALLNESS * girth + 0.035F * glm_smoothstep(0.45F, 0.8F, u));
    const float sag =
        0.3F * width * fmaxf(girth - 0.1F, 0) + 0.04F * width * glm_smoothstep(0.15F, 0, u);
    const float taper = 0.6F * glm_smoothstep(0.2F, 0, u) * (1 + 2 * glm_smoothstep(0.05F, 0, u));
    for (int32_t stave = 0; stave <= STAVES; stave++) {
        const float v = (float)stave / STAVES;
        const float turn = 2 * (float)PI * (v - 0.5F);
        vec3s normal = glms_vec3_scale(at.across, sinf(turn));
        normal.y = cosf(turn);
        vec3s place = glms_vec3_muladds(normal, girth * width, at.place);
        place.y = at.place.y - sag + tall * normal.y;
        made.body[stave] = corner_at(with, place, u, glm_clamp(v, 0.02F, 0.98F),
                                     glms_vec3_muladds(at.along, -taper, normal));
        made.body[stave].tile[1] += made.body[stave].tile[3];
        made.body[stave].is_skin = 1;
    }
    /* The picture shows the dorsal fin edge on, so it borrows a strip of the tail's. */
    const float fin = glm_smoothstep(0.3F, 0.38F, u) * (1 - glm_smoothstep(0.42F, 0.74F, u));
    for (int32_t top = 0; top < 2; top++) {
        vec3s place = at.place;
        place.y += 0.97F * tall - sag + (float)top * 0.15F * fin * width;
        place = glms_vec3_muladds(at.along, (float)top * 0.12F * fin * width, place);
        made.dorsal[top] = corner_at(with, place, 0.865F + 0.06F * (float)top,
                                     0.5F + 0.25F * (u - 0.52F), (vec3s){{0, 0.5F, 0}});
    }
    return made;
}

static vec3s place_of(const figure_corner *corner) {
    return (vec3s){{corner->place[0], corner->place[1], corner->place[2]}};
}

static float square_to_eye(const frame_uniforms *frame, const figure *shown, float share) {
    vec3s place = spine_at(shown, share);
    place.y = figure_level(shown, frame);
    return glms_vec3_distance2(place, frame->eye);
}

/* A fish takes no notice of the eye, so it fades before it would swim through it. */
static void fade_near_eye(const shaper *with, int32_t first_corner) {
    float square = INFINITY;
    for (int32_t i = 0; i < MOST_JOINTS; i++) {
        square =
            fminf(square, square_to_eye(with->frame, with->shown, (float)i / (MOST_JOINTS - 1)));
    }
    for (int32_t i = first_corner; i < with->set->corner_count; i++) {
        with->set->corners[i].opacity *= glm_smoothstep(0.8F, 1, sqrtf(square));
    }
}

/* Nothing writes depth, so the fins go first, and then the body's near side from its far end. */
static void add_round_fish(const shaper *with) {
    const int32_t first_corner = with->set->corner_count;
    hoop hoops[HOOPS];
    float halves[HOOPS];
    koi_outline(with->shown->seed, HOOP_PLACES, HOOPS, halves);
    for (int32_t i = 0; i < HOOPS; i++) {
        hoops[i] = hoop_at(with, HOOP_PLACES[i], (float)FISH_ASPECT * halves[i]);
    }
    for (int32_t i = 1; i < HOOPS; i++) {
        add_quad(with->set, hoops[i - 1].fins, hoops[i].fins);
        add_quad(with->set, hoops[i - 1].fins + 1, hoops[i].fins + 1);
        add_quad(with->set, hoops[i - 1].dorsal, hoops[i].dorsal);
    }
    const bool comes =
        square_to_eye(with->frame, with->shown, 0) < square_to_eye(with->frame, with->shown, 1);
    for (int32_t i = 0; i < (HOOPS - 1) * STAVES; i++) {
        const int32_t number = comes ? HOOPS - 2 - i / STAVES : i / STAVES;
        const figure_corner *const row = &hoops[number].body[i % STAVES];
        const figure_corner *const next = &hoops[number + 1].body[i % STAVES];
        const vec3s outward = glms_vec3_cross(glms_vec3_sub(place_of(row + 1), place_of(next)),
                                              glms_vec3_sub(place_of(next + 1), place_of(row)));
        if (glms_vec3_dot(outward, glms_vec3_sub(with->frame->eye, place_of(row))) > 0) {
            add_quad(with->set, row, next);
        }
    }
    fade_near_eye(with, first_corner);
}

/* A pad bends with the water under it. A flower is a cup. */
static void add_floating(const shaper *with) {
    const figure *const shown = with->shown;
    const bool is_flower = shown->kind == BODY_FLOWER;
    const int32_t cells = is_flower || shown->kind == BODY_PAD ? FLOAT_CELLS : 1;
    const float width = (float)shown->width;
    const float cup = is_flower ? (1 - with->frame->overhead) * (1 - with->frame->submerged) : 0;
    const vec3s normal = {{(float)-shown->tilt.x, 1, (float)-shown->tilt.y}};
    figure_corner rows[FLOAT_CELLS + 1][FLOAT_CELLS + 1];
    for (int32_t i = 0; i <= cells; i++) {
        const float u = (float)i / (float)cells;
        const rib at = rib_at(with, u);
        for (int32_t j = 0; j <= cells; j++) {
            const float v = (float)j / (float)cells;
            vec3s place = glms_vec3_muladds(at.across, (v - 0.5F) * width, at.place);
            const float out = (u - 0.5F) * (u - 0.5F) + (v - 0.5F) * (v - 0.5F);
            place.y = surface_height(with, place) + cup * width * (0.08F + 0.6F * out);
            rows[i][j] = corner_at(with, place, u, v, normal);
            if (i > 0 && j > 0) {
                add_quad(with->set, &rows[i - 1][j - 1], &rows[i][j - 1]);
            }
        }
    }
}

static bool make_room(figure_set *self, problem *why) {
    const int32_t wanted = self->corner_count + MOST_CORNERS + CORNERS_PER_ROW;
    if (wanted <= self->capacity) {
        return true;
    }
    figure_corner *const moved = realloc(self->corners, 2 * (size_t)wanted * sizeof *moved);
    if (!moved) {
        return FAIL_NO_MEMORY(why);
    }
    self->corners = moved;
    for (; self->capacity < 2 * wanted; self->capacity++) {
        moved[self->capacity] = (figure_corner){0};
    }
    return true;
}

/* From above they keep their order. From the water, what floats lies behind every fish. */
static void sort_for_eye(const figure_set *self, const frame_uniforms *frame, int32_t *order) {
    float keys[MAX_BODIES];
    for (int32_t i = 0; i < self->count; i++) {
        const figure *const shown = &self->items[i];
        if (frame->submerged == 0) {
            keys[i] = shown->kind == BODY_FISH ? 0 : 1;
        } else {
            keys[i] =
                shown->kind == BODY_FISH ? 1 / (1 + square_to_eye(frame, shown, 0.4F)) : (float)-i;
        }
        int32_t at = i;
        for (; at > 0 && keys[order[at - 1]] > keys[i]; at--) {
            order[at] = order[at - 1];
        }
        order[at] = i;
    }
}

bool figures_shape(figure_set *self, const frame_uniforms *frame, const surface_map *surface,
                   problem *why) {
    int32_t order[MAX_BODIES] = {0};
    sort_for_eye(self, frame, order);
    self->corner_count = self->refracted = 0;
    for (int32_t i = 0; i < self->count; i++) {
        const shaper with = {self, frame, surface, &self->items[order[i]],
                             self->pictures.of_figure[order[i]]};
        if (!make_room(self, why)) {
            return false;
        }
        if (!(figure_span(with.shown) > 0 && with.shown->width > 0)) {
            continue;
        }
        if (with.shown->kind != BODY_FISH) {
            add_floating(&with);
        } else if (!with.shown->is_round) {
            add_refracted_fish(&with);
            self->refracted = self->corner_count;
        } else {
            add_round_fish(&with);
        }
    }
    return true;
}

/* `u` and `v` are from 0 to 1 over the picture. */
static float silhouette_at(const atlas_tile *tile, float u, float v) {
    const float inner = SILHOUETTE_SIDE - 2 * SILHOUETTE_RIM;
    const float x = glm_clamp(u * inner + SILHOUETTE_RIM - 0.5F, 0, SILHOUETTE_SIDE - 1.001F);
    const float y = glm_clamp(v * inner + SILHOUETTE_RIM - 0.5F, 0, SILHOUETTE_SIDE - 1.001F);
    const int32_t column = (int32_t)x;
    const int32_t row = (int32_t)y;
    const float *const near = &tile->silhouette[row][column];
    const float *const next = &tile->silhouette[row + 1][column];
    return glm_lerp(glm_lerp(near[0], near[1], x - (float)column),
                    glm_lerp(next[0], next[1], x - (float)column), y - (float)row);
}

/* Darkens the bins between two ribs, so that a bent fish darkens each bin once. The grid is read
 * where the sun's ray enters the water. */
static void shade_between(const shaper *with, float first, float last, caustics *grid) {
    const frame_uniforms *const frame = with->frame;
    const rib ends[2] = {rib_at(with, first), rib_at(with, last)};
    const float width = (float)with->shown->width;
    const float sunk = frame->mean_level - figure_level(with->shown, frame);
    const float strength = (float)(with->shown->opacity * (0.8 + 0.15 * with->shown->depth));
    const vec2s bins = {{frame->per_size.x * (float)grid->size.width,
                         frame->per_size.y * (float)grid->size.height}};
    const vec2s origin = {{-frame->half_size.x - frame->sun_below.x * sunk + 0.5F / bins.x,
                           -frame->half_size.y - frame->sun_below.z * sunk + 0.5F / bins.y}};
    float reach = 0;
    for (int32_t joint = 0; joint < MOST_JOINTS; joint++) {
        const float u = (float)joint / (MOST_JOINTS - 1);
        reach =
            u > first - 0.1F && u < last + 0.1F ? fmaxf(reach, with->tile->reach[joint]) : reach;
    }
    reach += SHADOW_BLUR;
    ripple_box box = {grid->size.width, grid->size.height, 0, 0};
    for (int32_t i = 0; i < 4; i++) {
        const vec3s corner = glms_vec3_muladds(ends[i / 2].across, (i % 2 ? reach : -reach) * width,
                                               ends[i / 2].place);
        const int32_t x = (int32_t)((corner.x - origin.x) * bins.x);
        const int32_t y = (int32_t)((corner.z - origin.y) * bins.y);
        box = (ripple_box){smaller(box.left, x), smaller(box.top, y), larger(box.right, x + 1),
                           larger(box.bottom, y + 1)};
    }
    const int32_t left = larger(box.left, 0);
    const int32_t count = smaller(box.right, grid->size.width) - left;
    for (int32_t y = larger(box.top, 0); y < smaller(box.bottom, grid->size.height); y++) {
        const vec3s start = {{origin.x + (float)left / bins.x, 0, origin.y + (float)y / bins.y}};
        vec2s along[2];
        vec2s across[2]; /* from each rib: at the row's start, and more for each bin */
        for (int32_t i = 0; i < 2; i++) {
            const vec3s from = glms_vec3_sub(start, ends[i].place);
            along[i] = (vec2s){{glms_vec3_dot(from, ends[i].along), ends[i].along.x / bins.x}};
            across[i] = (vec2s){
                {glms_vec3_dot(from, ends[i].across) / width, ends[i].across.x / bins.x / width}};
        }
        float *const light = grid->light + (ptrdiff_t)y * grid->size.width + left;
        for (int32_t x = 0; x < count; x++) {
            const float past = along[0].x + (float)x * along[0].y;
            const float short_of = -(along[1].x + (float)x * along[1].y);
            const float out = across[0].x + (float)x * across[0].y;
            if (past >= 0 && short_of > 0 && fabsf(out) < reach) {
                const float share = past / (past + short_of);
                const float v = 0.5F + out + (across[1].x + (float)x * across[1].y - out) * share;
                light[x] *=
                    1 - strength * silhouette_at(with->tile, first + (last - first) * share, v);
            }
        }
    }
}

void figures_shade(figure_set *self, const frame_uniforms *frame, const surface_map *surface,
                   bool floating, caustics *grid) {
    for (int32_t i = 0; i < self->count; i++) {
        const shaper with = {self, frame, surface, &self->items[i], self->pictures.of_figure[i]};
        const int32_t parts = with.shown->joints / 2;
        const bool casts = (with.shown->kind != BODY_FISH) == floating && with.shown->width > 0;
        for (int32_t part = 0; casts && part < parts; part++) {
            shade_between(&with, part == 0 ? -SHADOW_BLUR : (float)part / (float)parts,
                          part == parts - 1 ? 1 + SHADOW_BLUR : (float)(part + 1) / (float)parts,
                          grid);
        }
    }
}

void figures_free(figure_set *self) {
    atlas_free(&self->pictures);
    free(self->corners);
}
