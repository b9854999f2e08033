/* The passes of the 3D water look, in order. The shaders say what each one draws. */
#include "water_look.h"

#include "common/numbers.h"

static const struct {
    const char *file, *defines;
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_CLOUDS] = {"clouds.glsl", ""},
    [PROGRAM_SKY_MAP] = {"sky_map.glsl", ""},
    [PROGRAM_SURFACE_MAP] = {"surface_map.glsl", ""},
    [PROGRAM_PHOTONS] = {"photons.glsl", ""},
    [PROGRAM_CAUSTICS] = {"caustics.glsl", ""},
    [PROGRAM_ABOVE] = {"water_surface.glsl", ""},
    [PROGRAM_BELOW] = {"water_surface.glsl", "#define BELOW"},
    [PROGRAM_GLIDING] = {"water_surface.glsl", "#define GLIDING"},
    [PROGRAM_WIRES] = {"water_surface.glsl", "#define WIRES"},
    [PROGRAM_WALLS] = {"walls.glsl", ""},
    [PROGRAM_BALL] = {"ball.glsl", ""},
    [PROGRAM_DECK] = {"deck.glsl", ""},
    [PROGRAM_BACKDROP] = {"backdrop.glsl", ""},
};

static const extent CLOUDS_SIZE = {768, 768};
static const extent SKY_MAP_SIZE = {160, 160};
static const extent BALL_VERTICES = {49, 25}; /* as ball.glsl has them */
static const double RAYS_PER_PIXEL = 0.28;    /* along each side */
static const double LONGEST_SURFACE = 1024;   /* texels */

enum {
    FEWEST_RAYS = 96,
    MOST_RAYS = 512,
    CAUSTIC_TEXELS_PER_RAY = 3,
    BAND_VERTICES = 24, /* of lathe.glsl */
    DECK_BANDS = 7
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

bool water_look_build(water_look *look, problem *why) {
    for (water_program i = 0; i < PROGRAM_COUNT; i++) {
        if (!shader_build(SOURCES[i].file, SOURCES[i].defines, &look->programs[i], why)) {
            return false;
        }
    }
    glGenFramebuffers(1, &look->framebuffer);
    draw_into(look, &look->clouds, UNIT_CLOUDS, CLOUDS_SIZE, GL_RGBA8);
    cover(look, PROGRAM_CLOUDS);
    texture_make_mipmaps(GL_REPEAT);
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
    draw_into(look, &look->sky_map, UNIT_SKY_MAP, SKY_MAP_SIZE, GL_RGBA8);
    cover(look, PROGRAM_SKY_MAP);
    pass_done(frame->times, PASS_SKY);

    const double longer = clamped(larger(frame->cells.width, frame->cells.height),
                                  larger(rays.width, rays.height), LONGEST_SURFACE);
    draw_into(look, &look->surface, UNIT_SURFACE, with_longer_side(frame->cells, longer),
              GL_RGBA32F);
    cover(look, PROGRAM_SURFACE_MAP);
    pass_done(frame->times, PASS_SURFACE);

    draw_into(look, &look->photons, UNIT_PHOTONS, rays, GL_RGBA32F);
    cover(look, PROGRAM_PHOTONS);
    const extent texels = {rays.width * CAUSTIC_TEXELS_PER_RAY,
                           rays.height * CAUSTIC_TEXELS_PER_RAY};
    draw_into(look, &look->caustics, UNIT_CAUSTICS, texels, GL_R16F);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    draw_mesh(look, PROGRAM_CAUSTICS, &look->rays);
    glDisable(GL_BLEND);
    pass_done(frame->times, PASS_CAUSTICS);
}

static void draw_water(const water_look *look, const water_frame *frame, bool eye_is_low) {
    if (frame->wireframe) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        draw_mesh(look, PROGRAM_WIRES, frame->mesh);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        return;
    }
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    draw_mesh(look, frame->uniforms->overhead > 0 ? PROGRAM_GLIDING : PROGRAM_ABOVE, frame->mesh);
    if (eye_is_low) {
        glCullFace(GL_FRONT);
        draw_mesh(look, PROGRAM_BELOW, frame->mesh);
    }
    glDisable(GL_CULL_FACE);
}

/* Roughly from near to far, so that the depth test spares most hidden pixels their shading. */
static void draw_scene(const water_look *look, const water_frame *frame) {
    const frame_uniforms *const uniforms = frame->uniforms;
    const bool eye_is_low = uniforms->eye.y < uniforms->rim_level;
    canvas_begin(frame->target);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    if (uniforms->ball[3] > 0) {
        draw_mesh(look, PROGRAM_BALL, &look->ball);
    }
    draw_water(look, frame, eye_is_low);
    pass_done(frame->times, PASS_WATER);
    draw_vertices(look, PROGRAM_DECK, DECK_BANDS * BAND_VERTICES);
    draw_vertices(look, PROGRAM_WALLS, (eye_is_low || frame->wireframe ? 2 : 1) * BAND_VERTICES);
    pass_done(frame->times, PASS_DECK);
    cover(look, PROGRAM_BACKDROP);
    glDisable(GL_DEPTH_TEST);
    pass_done(frame->times, PASS_BACKDROP);
}

bool water_look_draw(water_look *look, const water_frame *frame, problem *why) {
    if (!grid_mesh_fit(&look->rays, frame->uniforms->photon_count, why)) {
        return false;
    }
    draw_maps(look, frame, frame->uniforms->photon_count);
    draw_scene(look, frame);
    return true;
}
