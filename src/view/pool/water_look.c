/* The passes of the 3D water look, in order. The shaders say what each one draws. */
#include "water_look.h"

static const extent CLOUDS_SIZE = {768, 768};
static const extent SEA_WAVES_SIZE = {384, 384};
static const extent SKY_MAP_SIZE = {256, 256};
static const extent DECK_MAP_SIZE = {512, 512};
static const extent SPRITES_SIZE = {2 * SPRITES_PER_ROW, MAX_SPRITES / SPRITES_PER_ROW};

enum {
    QUAD_VERTICES = 6,
    BAND_VERTICES = 4 * QUAD_VERTICES, /* of lathe.glsl */
    RIM_BANDS = 4,
    LEGS_VERTICES = 16 * 12 * QUAD_VERTICES /* of the piles, as deck.glsl has them */
};

static bool use(water_look *look, water_program program) {
    const GLuint built = programs_get(&look->shaders, program);
    glUseProgram(built);
    return built != 0;
}

static void draw_vertices(water_look *look, water_program program, GLint first, GLsizei count) {
    if (count > 0 && use(look, program)) {
        glDrawArrays(GL_TRIANGLES, first, count);
    }
}

static void draw_mesh(water_look *look, water_program program, const grid_mesh *mesh) {
    if (use(look, program)) {
        grid_mesh_draw(mesh);
    }
}

static void write_colour(bool shown) {
    glColorMask(shown, shown, shown, shown);
}

static void draw_into(water_look *look, const texture *target, water_program program) {
    if (!look->framebuffer) {
        glGenFramebuffers(1, &look->framebuffer);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, look->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->name, 0);
    glViewport(0, 0, target->size.width, target->size.height);
    draw_vertices(look, program, 0, 3);
}

void water_look_free(water_look *look) {
    programs_free(&look->shaders);
    glDeleteFramebuffers(1, &look->framebuffer);
    texture_free(&look->clouds);
    texture_free(&look->sea_waves);
    texture_free(&look->sky_map);
    texture_free(&look->surface);
    texture_free(&look->caustics);
    texture_free(&look->sprites);
    texture_free(&look->deck_map);
    surface_map_free(&look->surface_data);
    caustics_free(&look->caustics_data);
}

static void draw_static_maps(water_look *look, const water_frame *frame) {
    const settings *const all = &frame->sim->settings;
    const frame_uniforms *const uniforms = frame->uniforms;
    const vec4s sky = {{(float)all->sun.around, (float)all->sun.up, uniforms->overcast, 0}};
    const vec4s deck = {{sky.x, sky.y, uniforms->half_size.x, uniforms->half_size.y}};
    if (!look->has_noise) {
        texture_fit(&look->clouds, UNIT_CLOUDS, CLOUDS_SIZE, GL_RGBA16F);
        draw_into(look, &look->clouds, PROGRAM_CLOUDS);
        texture_make_mipmaps(GL_REPEAT);
        texture_fit(&look->sea_waves, UNIT_SEA, SEA_WAVES_SIZE, GL_RGBA8);
        draw_into(look, &look->sea_waves, PROGRAM_SEA_WAVES);
        texture_wrap(GL_REPEAT);
    }
    if (!look->has_noise || !glms_vec4_eqv(sky, look->sky_key)) {
        texture_fit(&look->sky_map, UNIT_SKY_MAP, SKY_MAP_SIZE, GL_RGBA8);
        draw_into(look, &look->sky_map, PROGRAM_SKY_MAP);
    }
    if (!look->has_noise || !glms_vec4_eqv(deck, look->deck_key)) {
        texture_fit(&look->deck_map, UNIT_DECK_MAP, DECK_MAP_SIZE, GL_RGBA8);
        draw_into(look, &look->deck_map, PROGRAM_DECK_MAP);
    }
    look->has_noise = true;
    look->sky_key = sky;
    look->deck_key = deck;
}

static bool is_above_rim(const frame_uniforms *uniforms) {
    return uniforms->eye.y > uniforms->rim_level;
}

/* From far to near. A depth test costs a software driver a third as much as the shading, so the
 * large surfaces are drawn without one. */
static void draw_scenery(water_look *look, const water_frame *frame) {
    const frame_uniforms *const uniforms = frame->uniforms;
    const bool is_deep = uniforms->eye.y < 2 * RIPPLE_SWELL_LEVEL - uniforms->rim_level;
    canvas_begin(frame->target);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDepthFunc(GL_LEQUAL);
    if (!is_deep || frame->sim->settings.wireframe) {
        draw_vertices(look, PROGRAM_SKY, 0, BAND_VERTICES);
    } else {
        glClearColor(0.1F, 0.4F, 0.5F, 1); /* for stray samples between the mesh and a wall */
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (is_above_rim(uniforms)) {
        const float beyond = fmaxf(fabsf(uniforms->eye.x) - uniforms->half_size.x,
                                   fabsf(uniforms->eye.z) - uniforms->half_size.y) -
                             (float)DECK_WIDTH;
        const bool sees_plinth = beyond > 0.7F * (uniforms->eye.y - uniforms->rim_level);
        const GLint first = sees_plinth ? 0 : BAND_VERTICES;
        draw_vertices(look, PROGRAM_SEA, 0, BAND_VERTICES);
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        draw_vertices(look, PROGRAM_PILES, first, BAND_VERTICES + LEGS_VERTICES - first);
        draw_vertices(look, PROGRAM_RIM, (RIM_BANDS - 1) * BAND_VERTICES, BAND_VERTICES);
        glDisable(GL_DEPTH_TEST);
        draw_vertices(look, PROGRAM_PLANKING, 0, BAND_VERTICES);
        draw_vertices(look, PROGRAM_RIM, 2 * BAND_VERTICES, BAND_VERTICES);
        draw_vertices(look, PROGRAM_RIM, BAND_VERTICES, BAND_VERTICES);
        glEnable(GL_DEPTH_TEST);
        /* The planking and the rim wrote no depth, so the near walls' backs write it for them. */
        write_colour(false);
        glCullFace(GL_FRONT);
        draw_vertices(look, PROGRAM_WALL_BACKS, 0, BAND_VERTICES);
        glCullFace(GL_BACK);
        write_colour(true);
    }
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
}

static bool load_maps(water_look *look, const water_frame *frame, problem *why) {
    surface_map *const surface_data = &look->surface_data;
    if (!surface_map_fill(surface_data, frame->sim, frame->uniforms, frame->ripples, why)) {
        return false;
    }
    pass_done(frame->times, PASS_SURFACE);
    if (!caustics_cast(&look->caustics_data, frame->sim, frame->uniforms, surface_data,
                       frame->target->size, why)) {
        return false;
    }
    sprites_gather(&look->sprite_data, frame->sim, frame->viewer, frame->uniforms, surface_data);
    texture_load_floats(&look->surface, UNIT_SURFACE, surface_data->size, 4,
                        &surface_data->texels->height);
    texture_load_floats(&look->caustics, UNIT_CAUSTICS, look->caustics_data.size, 1,
                        look->caustics_data.light);
    texture_fit(&look->sprites, UNIT_SPRITES, SPRITES_SIZE, GL_RGBA32F);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, SPRITES_SIZE.width,
                    (look->sprite_data.count + SPRITES_PER_ROW - 1) / SPRITES_PER_ROW, GL_RGBA,
                    GL_FLOAT, look->sprite_data.items);
    pass_done(frame->times, PASS_CAUSTICS);
    return true;
}

bool water_look_uses_sheet(const frame_uniforms *uniforms) {
    return uniforms->overhead == 0 &&
           uniforms_look_down(uniforms) > fmaxf(0.18F, uniforms_steepness(uniforms));
}

static void draw_water(water_look *look, const water_frame *frame) {
    const frame_uniforms *const uniforms = frame->uniforms;
    const bool wireframe = frame->sim->settings.wireframe;
    const bool shows_heights = settings_show_heights(&frame->sim->settings);
    if (wireframe) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glDisable(GL_CULL_FACE);
        draw_mesh(look, PROGRAM_WIRES, frame->mesh);
        glEnable(GL_CULL_FACE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    } else if (shows_heights) {
        draw_mesh(look, PROGRAM_HEIGHTS, frame->mesh);
    } else if (water_look_uses_sheet(uniforms)) {
        const bool ball_is_under =
            uniforms->ball.w > 0 && uniforms->ball.y < uniforms->mean_level + 0.1F;
        glDisable(GL_DEPTH_TEST);
        draw_vertices(look,
                      uniforms->slant > 0 || ball_is_under ? PROGRAM_SHEET : PROGRAM_STEEP_SHEET, 0,
                      QUAD_VERTICES);
        glFlush();
        glEnable(GL_DEPTH_TEST);
        write_colour(false);
        draw_mesh(look, PROGRAM_DEPTH, frame->mesh);
        write_colour(true);
    } else {
        draw_mesh(look, uniforms->overhead > 0 ? PROGRAM_GLIDING : PROGRAM_ABOVE, frame->mesh);
    }
    if (!wireframe && !is_above_rim(uniforms)) {
        glCullFace(GL_FRONT);
        draw_mesh(look, shows_heights ? PROGRAM_HEIGHTS : PROGRAM_BELOW, frame->mesh);
        glCullFace(GL_BACK);
    }
}

static void draw_solids(water_look *look, const water_frame *frame) {
    const frame_uniforms *const uniforms = frame->uniforms;
    draw_vertices(look, PROGRAM_WALLS, 0, (uniforms->wall_foot < 0 ? 2 : 1) * BAND_VERTICES);
    draw_vertices(look, PROGRAM_RIM, 0, BAND_VERTICES);
    if (is_above_rim(uniforms)) {
        draw_vertices(look, PROGRAM_PILES, BAND_VERTICES + LEGS_VERTICES, 2 * LEGS_VERTICES);
    }
    if (frame->land->count > 0 && use(look, PROGRAM_STONE)) {
        stone_draw(frame->land);
    }
}

static void draw_blended(water_look *look, const frame_uniforms *uniforms) {
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_vertices(look, PROGRAM_BALL, 0, uniforms->ball.w > 0 ? QUAD_VERTICES : 0);
    glDepthMask(GL_FALSE);
    for (int32_t kind = 0, first = 0; kind < SPRITE_KINDS; first = look->sprite_data.ends[kind++]) {
        draw_vertices(look, (water_program)(PROGRAM_SHAFTS + kind), first * QUAD_VERTICES,
                      (look->sprite_data.ends[kind] - first) * QUAD_VERTICES);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

bool water_look_draw(water_look *look, const water_frame *frame, problem *why) {
    const frame_uniforms *const uniforms = frame->uniforms;
    look->shaders.features = (uniforms->lamps > 0 ? FEATURE_LAMPS : 0U) |
                             (uniforms->overcast > 0 ? FEATURE_RAIN : 0U) |
                             (frame->land->count > 0 ? FEATURE_STONE : 0U);
    draw_static_maps(look, frame);
    draw_scenery(look, frame);
    glFlush(); /* so that the driver draws it while the maps are made */
    pass_done(frame->times, PASS_SCENERY);
    const bool loaded = load_maps(look, frame, why);
    if (loaded) {
        draw_water(look, frame);
        pass_done(frame->times, PASS_WATER);
        draw_solids(look, frame);
        pass_done(frame->times, PASS_WALLS);
        draw_blended(look, uniforms);
        pass_done(frame->times, PASS_SPRITES);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    return loaded && (!look->shaders.has_failed || FAIL(why, "%s", look->shaders.failure.text));
}
