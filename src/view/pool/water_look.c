/* The passes of the 3D water look, in order. The shaders say what each one draws. */
#include "water_look.h"

enum {
    BASIN_FEATURES = FEATURE_LAMPS | FEATURE_STONE | FEATURE_LINED,
    WOOD_FEATURES = FEATURE_LAMPS | FEATURE_RAIN
};

static const shader CLOUDS = {"clouds.glsl", "CLOUDS", 0};
static const shader SEA_WAVES = {"clouds.glsl", "SEA", 0};
static const shader SKY_MAP = {"sky_map.glsl", "SKY_MAP", 0};
static const shader DECK_MAP = {"deck_map.glsl", "DECK", 0};
static const shader SKY = {"backdrop.glsl", "SKY", FEATURE_LAMPS};
static const shader SEA = {"backdrop.glsl", "SEA", FEATURE_LAMPS};
static const shader PLANKING = {"deck.glsl", "PLANKING", WOOD_FEATURES};
static const shader RIM = {"deck.glsl", "RIM", WOOD_FEATURES};
static const shader PILES = {"deck.glsl", "PILES", WOOD_FEATURES};
static const shader ABOVE = {"water_surface.glsl", "ABOVE", BASIN_FEATURES};
static const shader BELOW = {"water_surface.glsl", "BELOW", BASIN_FEATURES};
static const shader GLIDING = {"water_surface.glsl", "GLIDING", FEATURE_LAMPS | FEATURE_LINED};
static const shader SHEET = {"water_surface.glsl", "SHEET", BASIN_FEATURES};
static const shader STEEP_SHEET = {"water_surface.glsl", "SHEET\n#define STEEP", BASIN_FEATURES};
static const shader DEPTH = {"water_surface.glsl", "DEPTH", FEATURE_STONE};
static const shader WIRES = {"water_surface.glsl", "WIRES", 0};
static const shader HEIGHTS = {"contrast.glsl", "WATER", 0};
static const shader WALLS = {"walls.glsl", "WALLS", FEATURE_LAMPS | FEATURE_LINED};
static const shader WALL_BACKS = {"walls.glsl", "DEPTH", 0};
static const shader STONE = {"stone.glsl", "WATER", FEATURE_LAMPS};
static const shader BALL = {"ball.glsl", "BALL", FEATURE_LAMPS};
static const shader REFRACTED_FIGURES = {"figure.glsl", "REFRACTED", FEATURE_LAMPS};
static const shader STEEP_FIGURES = {"figure.glsl", "REFRACTED\n#define STEEP", FEATURE_LAMPS};
static const shader FIGURES = {"figure.glsl", "DIRECT", FEATURE_LAMPS};
static const shader SPRITES[SPRITE_KINDS] = {[SPRITE_SHAFT] = {"sprite.glsl", "SHAFT", 0},
                                             [SPRITE_BUBBLE] = {"sprite.glsl", "BUBBLE", 0},
                                             [SPRITE_RAIN] = {"sprite.glsl", "STREAK", 0}};

enum {
    QUAD_VERTICES = 6,
    BAND_VERTICES = 4 * QUAD_VERTICES, /* of lathe.glsl */
    RIM_BANDS = 4,
    LEGS_VERTICES = 16 * 12 * QUAD_VERTICES /* of the piles, as deck.glsl has them */
};

static void write_colour(bool shown) {
    glColorMask(shown, shown, shown, shown);
}

void water_look_prepare(water_look *look, gpu *card, const world *sim,
                        const frame_uniforms *frame) {
    const bearing sun = settings_sun(&sim->settings);
    const vec4s sky = {{(float)sun.around, (float)sun.up, frame->overcast, 0}};
    const vec4s deck = {{sky.x, sky.y, frame->half_size.x, frame->half_size.y}};
    const bool is_garden =
        !sim->has_picture && sim->settings.bed == form_word(&SETTINGS[SETTING_BED].form, "pond");
    card->features = (is_garden ? FEATURE_LINED : 0U) | (frame->lamps > 0 ? FEATURE_LAMPS : 0U) |
                     (frame->overcast > 0 ? FEATURE_RAIN : 0U) |
                     (card->vertex_count > 0 ? FEATURE_STONE : 0U);
    if (!look->has_textures) {
        gpu_draw_texture(card, UNIT_CLOUDS, 768, &CLOUDS);
        gpu_draw_texture(card, UNIT_SEA, 384, &SEA_WAVES);
    }
    if (!look->has_textures || !glms_vec4_eqv(sky, look->sky_key)) {
        gpu_draw_texture(card, UNIT_SKY_MAP, 256, &SKY_MAP);
    }
    if (!look->has_textures || !glms_vec4_eqv(deck, look->deck_key)) {
        gpu_draw_texture(card, UNIT_DECK_MAP, 512, &DECK_MAP);
    }
    look->has_textures = true;
    look->sky_key = sky;
    look->deck_key = deck;
}

static bool is_above_rim(const frame_uniforms *frame) {
    return frame->eye.y > frame->rim_level;
}

/* From far to near. A depth test costs a software driver a third as much as the shading, so the
 * large surfaces are drawn without one. */
static void draw_scenery(gpu *card, const frame_uniforms *frame) {
    const bool is_deep = frame->eye.y < 2 * RIPPLE_SWELL_LEVEL - frame->rim_level;
    glClear(GL_DEPTH_BUFFER_BIT);
    glDepthFunc(GL_LEQUAL);
    if (!is_deep || card->is_wireframe) {
        gpu_draw(card, &SKY, 0, BAND_VERTICES);
    } else {
        glClearColor(0.1F, 0.4F, 0.5F,
                     1); /* for samples in the cracks between the mesh and a wall */
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (is_above_rim(frame)) {
        const float beyond = fmaxf(fabsf(frame->eye.x) - frame->half_size.x,
                                   fabsf(frame->eye.z) - frame->half_size.y) -
                             (float)DECK_WIDTH;
        const bool sees_plinth = beyond > 0.7F * (frame->eye.y - frame->rim_level);
        const GLint first = sees_plinth ? 0 : BAND_VERTICES;
        gpu_draw(card, &SEA, 0, BAND_VERTICES);
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        gpu_draw(card, &PILES, first, BAND_VERTICES + LEGS_VERTICES - first);
        gpu_draw(card, &RIM, (RIM_BANDS - 1) * BAND_VERTICES, BAND_VERTICES);
        glDisable(GL_DEPTH_TEST);
        gpu_draw(card, &PLANKING, 0, BAND_VERTICES);
        gpu_draw(card, &RIM, 2 * BAND_VERTICES, BAND_VERTICES);
        gpu_draw(card, &RIM, BAND_VERTICES, BAND_VERTICES);
        glEnable(GL_DEPTH_TEST);
        /* The planking and the rim wrote no depth, so the near walls' backs write it for them. */
        write_colour(false);
        glCullFace(GL_FRONT);
        gpu_draw(card, &WALL_BACKS, 0, BAND_VERTICES);
        glCullFace(GL_BACK);
        write_colour(true);
    }
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
}

static bool looks_through_surface(const gpu *card, const frame_uniforms *frame) {
    return frame->submerged == 0 && !card->is_wireframe;
}

/* Also lays their shadows on the caustics. Fish are lit by a copy that lacks their own. */
static bool upload_figures(water_look *look, gpu *card, const world *sim,
                           const frame_uniforms *frame, problem *why) {
    const float nearest = 6; /* units; a nearer eye gets no larger portraits */
    figure_set *const set = &look->figures;
    set->count = settings_show_heights(&sim->settings) ? 0 : bodies_figures(sim, set->items);
    set->corner_count = set->refracted = 0;
    if (set->count == 0) {
        return true;
    }
    for (figure *each = set->items; each < set->items + set->count; each++) {
        each->is_round = each->kind == BODY_FISH && !looks_through_surface(card, frame);
    }
    /* So that they are not painted again each time the window lowers its resolution. */
    const double full_size = (double)sim->settings.size.height / card->canvas_size.height;
    const float away = fmaxf(glms_vec3_norm(frame->eye) - frame->mean_level, nearest);
    if (!atlas_update(&set->pictures, card, set->items, set->count,
                      full_size / (frame->pixel_angle * away), why) ||
        !figures_shape(set, frame, &look->surface, why)) {
        return false;
    }
    const extent texels = {CORNERS_PER_ROW * (int32_t)(sizeof *set->corners / sizeof(float[4])),
                           set->corner_count / CORNERS_PER_ROW + 1};
    gpu_upload(card, UNIT_CORNERS, texels, set->corners);
    figures_shade(set, frame, &look->surface, true, &look->caustics);
    gpu_upload(card, UNIT_UPPER_CAUSTICS, look->caustics.size, look->caustics.light);
    figures_shade(set, frame, &look->surface, false, &look->caustics);
    return true;
}

static bool upload_maps(water_look *look, gpu *card, const world *sim, const frame_uniforms *frame,
                        const ripple_texel *ripples, problem *why) {
    surface_map_fill(&look->surface, sim, frame, ripples);
    gpu_end_pass(card, "surface map");
    caustics_cast(&look->caustics, sim, frame, &look->surface, card->canvas_size);
    if (!upload_figures(look, card, sim, frame, why)) {
        return false;
    }
    sprites_gather(&look->sprites, sim, frame, &look->surface);
    const int32_t sprite_rows = (look->sprites.count + SPRITES_PER_ROW - 1) / SPRITES_PER_ROW;
    gpu_upload(card, UNIT_SURFACE, look->surface.size, look->surface.texels);
    gpu_upload(card, UNIT_CAUSTICS, look->caustics.size, look->caustics.light);
    gpu_upload(card, UNIT_SPRITES, (extent){2 * SPRITES_PER_ROW, sprite_rows}, look->sprites.items);
    gpu_end_pass(card, "caustics");
    return true;
}

static void draw_water(gpu *card, const frame_uniforms *frame, bool shows_heights) {
    if (card->is_wireframe) {
        glDisable(GL_CULL_FACE);
        gpu_draw_mesh(card, &WIRES);
        glEnable(GL_CULL_FACE);
        return;
    }
    if (shows_heights) {
        gpu_draw_mesh(card, &HEIGHTS);
    } else if (uniforms_allow_sheet(frame)) {
        const bool ball_is_under = frame->ball.w > 0 && frame->ball.y < frame->mean_level + 0.1F;
        glDisable(GL_DEPTH_TEST);
        gpu_draw(card, frame->slant > 0 || ball_is_under ? &SHEET : &STEEP_SHEET, 0, QUAD_VERTICES);
        glFlush();
        glEnable(GL_DEPTH_TEST);
        write_colour(false);
        gpu_draw_mesh(card, &DEPTH);
        write_colour(true);
    } else {
        gpu_draw_mesh(card, frame->overhead > 0 ? &GLIDING : &ABOVE);
    }
    if (!is_above_rim(frame)) {
        glCullFace(GL_FRONT);
        gpu_draw_mesh(card, shows_heights ? &HEIGHTS : &BELOW);
        glCullFace(GL_BACK);
    }
}

static void blend_over(void) {
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static void draw_figures(gpu *card, const frame_uniforms *frame, const figure_set *set) {
    gpu_draw(card, frame->slant > 0 ? &REFRACTED_FIGURES : &STEEP_FIGURES, 0, set->refracted);
    gpu_draw(card, &FIGURES, set->refracted, set->corner_count - set->refracted);
}

/* They are part of the water's colour, and its depth stands for theirs. */
static void draw_figures_from_air(gpu *card, const frame_uniforms *frame, const figure_set *set) {
    blend_over();
    glDisable(GL_DEPTH_TEST);
    draw_figures(card, frame, set);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

static void draw_solids(gpu *card, const frame_uniforms *frame) {
    gpu_draw(card, &WALLS, 0, (frame->wall_foot < 0 ? 2 : 1) * BAND_VERTICES);
    gpu_draw(card, &RIM, 0, BAND_VERTICES);
    if (is_above_rim(frame)) {
        gpu_draw(card, &PILES, BAND_VERTICES + LEGS_VERTICES, 2 * LEGS_VERTICES);
    }
    gpu_draw_vertices(card, &STONE);
}

static void draw_blended(gpu *card, const frame_uniforms *frame, const water_look *look) {
    const sprite_list *const sprites = &look->sprites;
    blend_over();
    gpu_draw(card, &BALL, 0, frame->ball.w > 0 ? QUAD_VERTICES : 0);
    glDepthMask(GL_FALSE);
    if (!looks_through_surface(card, frame)) {
        draw_figures(card, frame, &look->figures);
    }
    for (int32_t kind = 0, first = 0; kind < SPRITE_KINDS; first = sprites->ends[kind++]) {
        gpu_draw(card, &SPRITES[kind], first * QUAD_VERTICES,
                 (sprites->ends[kind] - first) * QUAD_VERTICES);
    }
    glDepthMask(GL_TRUE);
}

bool water_look_draw(water_look *look, gpu *card, const world *sim, const frame_uniforms *frame,
                     const ripple_texel *ripples, problem *why) {
    draw_scenery(card, frame);
    glFlush(); /* so that the driver draws it while the maps are made */
    gpu_end_pass(card, "sky, sea and deck");
    if (!upload_maps(look, card, sim, frame, ripples, why)) {
        return false;
    }
    draw_water(card, frame, settings_show_heights(&sim->settings));
    if (looks_through_surface(card, frame)) {
        draw_figures_from_air(card, frame, &look->figures);
    }
    gpu_end_pass(card, "water");
    draw_solids(card, frame);
    gpu_end_pass(card, "walls and piles");
    draw_blended(card, frame, look);
    gpu_end_pass(card, "ball and rain");
    return true;
}
