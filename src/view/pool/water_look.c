/* The passes of the 3D water look, in order. The shaders say what each one draws. */
#include "water_look.h"

#include "common/numbers.h"

static const struct {
    const char *file, *defines;
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_CLOUDS] = {"clouds.glsl", ""},
    [PROGRAM_SKY_MAP] = {"sky_map.glsl", ""},
    [PROGRAM_SURFACE_MAP] = {"surface_map.glsl", ""},
    [PROGRAM_MIXED_MAP] = {"surface_map.glsl", "#define MIXED"},
    [PROGRAM_CUBIC_MAP] = {"surface_map.glsl", "#define MIXED\n#define CUBIC"},
    [PROGRAM_PHOTONS] = {"photons.glsl", ""},
    [PROGRAM_CAUSTICS] = {"caustics.glsl", ""},
    [PROGRAM_ROUGH_CAUSTICS] = {"caustics.glsl", "#define ROUGH"},
    [PROGRAM_ABOVE] = {"water_surface.glsl", ""},
    [PROGRAM_BELOW] = {"water_surface.glsl", "#define BELOW"},
    [PROGRAM_GLIDING] = {"water_surface.glsl", "#define GLIDING"},
    [PROGRAM_SHEET] = {"water_surface.glsl", "#define SHEET"},
    [PROGRAM_ABOVE_STONE] = {"water_surface.glsl", "#define STONE"},
    [PROGRAM_BELOW_STONE] = {"water_surface.glsl", "#define STONE\n#define BELOW"},
    [PROGRAM_SHEET_STONE] = {"water_surface.glsl", "#define STONE\n#define SHEET"},
    [PROGRAM_STONE] = {"stone.glsl", ""},
    [PROGRAM_DEPTH] = {"water_surface.glsl", "#define DEPTH"},
    [PROGRAM_WALLS] = {"walls.glsl", ""},
    [PROGRAM_BALL] = {"ball.glsl", ""},
    [PROGRAM_DECK] = {"deck.glsl", ""},
    [PROGRAM_DECK_DEPTH] = {"deck.glsl", "#define DEPTH"},
    [PROGRAM_SEA] = {"backdrop.glsl", "#define SEA"},
    [PROGRAM_SKY] = {"backdrop.glsl", ""},
};

static const extent CLOUDS_SIZE = {768, 768};
static const extent SKY_MAP_SIZE = {256, 256};
static const extent BALL_VERTICES = {37, 19}; /* as ball.glsl has them */
static const double RAYS_PER_PIXEL = 0.22;    /* along each side */
static const double LONGEST_SURFACE = 1024;   /* texels */

enum {
    FEWEST_RAYS = 96,
    MOST_RAYS = 512,
    CAUSTIC_TEXELS_PER_RAY = 3,
    BAND_VERTICES = 24, /* of lathe.glsl */
    DECK_BANDS = 6,
    INNER_DECK_BANDS = 2 /* those inside the pool's mouth */
};

static void draw_into(const water_look *look, texture *target, texture_unit unit, extent size,
                      GLenum format) {
    texture_fit(target, unit, size, format);
    glBindFramebuffer(GL_FRAMEBUFFER, look->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->name, 0);
    glViewport(0, 0, size.width, size.height);
}

static void draw_vertices(const water_look *look, water_program program, GLsizei count) {
    glUseProgram(look->programs[program]);
    glDrawArrays(GL_TRIANGLES, 0, count);
}

static void draw_mesh(const water_look *look, water_program program, const grid_mesh *mesh) {
    glUseProgram(look->programs[program]);
    grid_mesh_draw(mesh);
}

static void cover(const water_look *look, water_program program) {
    draw_vertices(look, program, 3);
}

void water_look_start_over(water_look *look) {
    draw_into(look, &look->clouds, UNIT_CLOUDS, CLOUDS_SIZE, GL_RGBA8);
    cover(look, PROGRAM_CLOUDS);
    texture_make_mipmaps(GL_REPEAT);
    look->kept = (scenery){0};
}

bool water_look_build(water_look *look, problem *why) {
    for (water_program i = 0; i < PROGRAM_COUNT; i++) {
        if (!shader_build(SOURCES[i].file, SOURCES[i].defines, &look->programs[i], why)) {
            return false;
        }
    }
    glGenFramebuffers(1, &look->framebuffer);
    water_look_start_over(look);
    return grid_mesh_fit(&look->ball, BALL_VERTICES, why);
}

void water_look_free(water_look *look) {
    for (water_program i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(look->programs[i]);
    }
    glDeleteFramebuffers(1, &look->framebuffer);
    texture_free(&look->clouds);
    texture_free(&look->sky_map);
    texture_free(&look->surface);
    texture_free(&look->photons);
    texture_free(&look->caustics);
    grid_mesh_free(&look->rays);
    grid_mesh_free(&look->ball);
    *look = (water_look){0};
}

static extent with_longer_side(extent shape, double longer) {
    const double scale = longer / larger(shape.width, shape.height);
    return (extent){rounded(shape.width * scale), rounded(shape.height * scale)};
}

extent water_look_rays(extent cells, extent frame) {
    const double wanted = RAYS_PER_PIXEL * sqrt((double)frame.width * frame.height);
    return with_longer_side(cells, clamped(wanted, FEWEST_RAYS, MOST_RAYS));
}

static void draw_maps(water_look *look, const water_frame *frame, extent rays) {
    if (!glms_vec3_eqv(frame->uniforms->sun, look->kept.drawn_with.sun)) {
        draw_into(look, &look->sky_map, UNIT_SKY_MAP, SKY_MAP_SIZE, GL_RGBA8);
        cover(look, PROGRAM_SKY_MAP);
    }
    pass_done(frame->times, PASS_SKY);

    const double longer = clamped(larger(frame->cells.width, frame->cells.height),
                                  larger(rays.width, rays.height), LONGEST_SURFACE);
    draw_into(look, &look->surface, UNIT_SURFACE, with_longer_side(frame->cells, longer),
              GL_RGBA32F);
    const water_program twenty =
        frame->uniforms->sharpness == 3 ? PROGRAM_CUBIC_MAP : PROGRAM_MIXED_MAP;
    cover(look, frame->uniforms->wave_count == 1 ? PROGRAM_SURFACE_MAP : twenty);
    pass_done(frame->times, PASS_SURFACE);

    draw_into(look, &look->photons, UNIT_PHOTONS, rays, GL_RGBA32F);
    cover(look, PROGRAM_PHOTONS);
    const extent texels = {rays.width * CAUSTIC_TEXELS_PER_RAY,
                           rays.height * CAUSTIC_TEXELS_PER_RAY};
    draw_into(look, &look->caustics, UNIT_CAUSTICS, texels, GL_RG32F);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    const bool rough = frame->uniforms->roughness > 0;
    draw_mesh(look, rough ? PROGRAM_ROUGH_CAUSTICS : PROGRAM_CAUSTICS, &look->rays);
    glDisable(GL_BLEND);
    pass_done(frame->times, PASS_CAUSTICS);
}

static void show_colour(bool shown) {
    glColorMask(shown, shown, shown, shown);
}

bool water_look_uses_sheet(const frame_uniforms *uniforms) {
    const float least_slant = fmaxf(0.18F, uniforms_steepness(uniforms));
    const float furthest = hypotf(fabsf(uniforms->eye.x) + uniforms->half_size[0],
                                  fabsf(uniforms->eye.z) + uniforms->half_size[1]);
    return uniforms->overhead == 0 &&
           uniforms->eye.y - uniforms->rim_level > least_slant * furthest;
}

static void draw_water(const water_look *look, const water_frame *frame) {
    const frame_uniforms *const uniforms = frame->uniforms;
    const bool stony = frame->land->count > 0;
    if (frame->wireframe) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glDisable(GL_CULL_FACE);
        draw_mesh(look, PROGRAM_DEPTH, frame->mesh);
        glEnable(GL_CULL_FACE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    } else if (water_look_uses_sheet(uniforms)) {
        glDisable(GL_DEPTH_TEST);
        draw_vertices(look, stony ? PROGRAM_SHEET_STONE : PROGRAM_SHEET, 6);
        glEnable(GL_DEPTH_TEST);
        show_colour(false);
        draw_mesh(look, PROGRAM_DEPTH, frame->mesh);
        show_colour(true);
    } else {
        const water_program above = stony ? PROGRAM_ABOVE_STONE : PROGRAM_ABOVE;
        draw_mesh(look, uniforms->overhead > 0 ? PROGRAM_GLIDING : above, frame->mesh);
    }
    if (!frame->wireframe && uniforms->eye.y < uniforms->rim_level) {
        glCullFace(GL_FRONT);
        draw_mesh(look, stony ? PROGRAM_BELOW_STONE : PROGRAM_BELOW, frame->mesh);
        glCullFace(GL_BACK);
    }
}

static void draw_scene(water_look *look, const water_frame *frame) {
    const frame_uniforms *const uniforms = frame->uniforms;
    if (uniforms->wall_foot < 0) {
        look->kept.size = (extent){0}; /* the sky shows through the water, or between wires */
    }
    const patch stale = scenery_to_draw(&look->kept, uniforms, frame->target->size);
    canvas_begin(frame->target);
    glClear(GL_DEPTH_BUFFER_BIT);
    glScissor(stale.left, stale.bottom, stale.right - stale.left, stale.top - stale.bottom);
    glEnable(GL_SCISSOR_TEST);
    draw_vertices(look, PROGRAM_SKY, BAND_VERTICES);
    if (uniforms->eye.y > uniforms->rim_level) {
        draw_vertices(look, PROGRAM_SEA, BAND_VERTICES);
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    draw_vertices(look, PROGRAM_DECK, DECK_BANDS * BAND_VERTICES);
    glDisable(GL_SCISSOR_TEST);
    show_colour(false);
    draw_vertices(look, PROGRAM_DECK_DEPTH, DECK_BANDS * BAND_VERTICES);
    show_colour(true);
    pass_done(frame->times, PASS_SCENERY);

    draw_water(look, frame);
    pass_done(frame->times, PASS_WATER);
    draw_vertices(look, PROGRAM_DECK, INNER_DECK_BANDS * BAND_VERTICES);
    draw_vertices(look, PROGRAM_WALLS, (uniforms->wall_foot < 0 ? 2 : 1) * BAND_VERTICES);
    stone_draw(frame->land, look->programs[PROGRAM_STONE]);
    if (uniforms->ball[3] > 0) {
        draw_mesh(look, PROGRAM_BALL, &look->ball);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    pass_done(frame->times, PASS_WALLS);
}

bool water_look_draw(water_look *look, const water_frame *frame, problem *why) {
    if (!grid_mesh_fit(&look->rays, frame->uniforms->photon_count, why)) {
        return false;
    }
    draw_maps(look, frame, frame->uniforms->photon_count);
    draw_scene(look, frame);
    return true;
}
