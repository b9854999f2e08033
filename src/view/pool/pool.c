/* What both 3D looks share: the textures, the mesh, the uniforms and the canvas. */
#include "pool.h"

#include "classic_look.h"
#include "common/numbers.h"
#include "gl/texture.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "sim/surface.h"
#include "view/sand.h"
#include "view/swings.h"
#include "water_look.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_FLOOR = 2048, /* texels */
    SANDY_FLOOR = 1280    /* the least, for the edges of shallows */
};

struct pool {
    const ripple_image *picture;
    double floor_aspect; /* of the picture as uploaded; 0 if it is not */
    int64_t floor_sand;
    bool floor_is_white;
    texture floor, wood, ripples;
    ripple_texel *texels;
    swings heights;
    GLuint vertex_array, uniforms;
    grid_mesh mesh;
    stone land;
    canvas frame;
    classic_look classic;
    water_look water;
    pass_times *times;
};

pool *pool_create(problem *why) {
    pool *const view = calloc(1, sizeof *view);
    if (!view) {
        (void)FAIL_NO_MEMORY(why);
        return NULL;
    }
    glGenVertexArrays(1, &view->vertex_array);
    glBindVertexArray(view->vertex_array);
    glGenBuffers(1, &view->uniforms);
    /* OpenGL 3.3 may refuse a binding point to a buffer that has no storage. */
    glBindBuffer(GL_UNIFORM_BUFFER, view->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(frame_uniforms), NULL, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BINDING, view->uniforms);
    ripple_image wood;
    if (!classic_look_build(&view->classic, why) ||
        !picture_of_asset("textures/wood.jpg", &wood, why)) {
        pool_destroy(view);
        return NULL;
    }
    texture_load(&view->wood, UNIT_WOOD, &wood, GL_REPEAT);
    bitmap_free(&wood);
    return view;
}

void pool_destroy(pool *view) {
    if (!view) {
        return;
    }
    classic_look_free(&view->classic);
    water_look_free(&view->water);
    stone_free(&view->land);
    canvas_free(&view->frame);
    grid_mesh_free(&view->mesh);
    texture_free(&view->floor);
    texture_free(&view->wood);
    texture_free(&view->ripples);
    glDeleteBuffers(1, &view->uniforms);
    glDeleteVertexArrays(1, &view->vertex_array);
    swings_free(&view->heights);
    free(view->texels);
    free(view);
}

void pool_set_picture(pool *view, const ripple_image *picture) {
    view->picture = picture;
    view->floor_aspect = 0;
}

void pool_forget_drawn(pool *view) {
    view->water.has_noise = false;
}

void pool_time_passes(pool *view, pass_times *times) {
    view->times = times;
}

static bool upload_floor(pool *view, const world *sim, problem *why) {
    const point half = sim->map.pool_half;
    const double aspect = half.x / half.y;
    const bool is_white = settings_show_heights(&sim->settings);
    if (aspect == view->floor_aspect && sand_state(sim) == view->floor_sand &&
        is_white == view->floor_is_white) {
        return true;
    }
    const extent whole = bitmap_size(view->picture);
    const point shown = cover_share(aspect_of(whole), aspect);
    const double longest = fmax(whole.width * shown.x, whole.height * shown.y);
    const double growth = sand_state(sim) ? fmax(SANDY_FLOOR / longest, 1) : 1;
    const extent cropped = {larger(rounded(whole.width * shown.x * growth), 1),
                            larger(rounded(whole.height * shown.y * growth), 1)};
    ripple_image covered = {0};
    bool scaled =
        scale_to_cover(view->picture, scale_within(cropped, LONGEST_FLOOR), &covered, why);
    if (scaled && is_white) {
        memset(covered.pixels, UINT8_MAX, (size_t)(covered.pitch * covered.height));
    }
    scaled = scaled && sand_lay_over(sim, sim->map.stage, &covered, why);
    if (scaled) {
        texture_load(&view->floor, UNIT_PICTURE, &covered, GL_CLAMP_TO_EDGE);
        view->floor_aspect = aspect;
        view->floor_sand = sand_state(sim);
        view->floor_is_white = is_white;
    }
    bitmap_free(&covered);
    return scaled;
}

static bool upload_ripples(pool *view, const world *sim, problem *why) {
    const extent cells = sim->map.cells;
    if (!view->texels || !same_extent(cells, view->ripples.size)) {
        free(view->texels);
        view->texels = calloc((size_t)cells.width * (size_t)cells.height, sizeof *view->texels);
        if (!view->texels) {
            return FAIL_NO_MEMORY(why);
        }
    }
    surface_ripples(sim, view->texels);
    if (settings_show_heights(&sim->settings)) {
        if (!swings_fill(&view->heights, sim, why)) {
            return false;
        }
        for (ptrdiff_t i = 0; i < (ptrdiff_t)cells.width * cells.height; i++) {
            view->texels[i].swing = view->heights.cells[i];
        }
    }
    texture_load_floats(&view->ripples, UNIT_RIPPLES, cells, 4, &view->texels->height);
    return true;
}

bool pool_draw(pool *view, const world *sim, const camera *lens, extent size, problem *why) {
    const settings *const all = &sim->settings;
    pass_start(view->times);
    if (!canvas_fit(&view->frame, size, why) ||
        !grid_mesh_fit(&view->mesh, (extent){all->mesh, all->mesh}, why) ||
        !upload_floor(view, sim, why) || !upload_ripples(view, sim, why) ||
        !stone_fit(&view->land, sim, why)) {
        return false;
    }
    const frame_uniforms uniforms = uniforms_of(sim, lens, size.height);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    pass_done(view->times, PASS_UPLOAD);
    const water_frame frame = {sim,          lens,        &uniforms,   view->texels,
                               &view->frame, &view->mesh, &view->land, view->times};
    if (all->look == LOOK_CLASSIC) {
        classic_look_draw(&view->classic, &view->frame, &view->mesh, &view->land, all);
    } else if (!water_look_draw(&view->water, &frame, why)) {
        return false;
    }
    const GLenum error = glGetError();
    return error == GL_NO_ERROR ||
           FAIL(why, "the graphics driver reported error 0x%04X; try a smaller --size or --detail",
                error);
}

void pool_show(const pool *view, extent window) {
    canvas_show(&view->frame, window);
}

void pool_read(const pool *view, const ripple_image *target) {
    canvas_read(&view->frame, target);
    pass_done(view->times, PASS_RESOLVE);
}
