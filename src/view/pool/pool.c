/* Uploads what both 3D looks share, and draws the classic one. */
#include "pool.h"

#include "common/numbers.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "sim/surface.h"
#include "stone.h"
#include "view/displacement.h"
#include "view/sand.h"
#include "water_look.h"

#include <stdlib.h>
#include <string.h>

static const shader CLASSIC_BOX = {"classic_box.glsl", "CLASSIC", 0};
static const shader CLASSIC_STONE = {"stone.glsl", "CLASSIC", 0};
static const shader CLASSIC_SURFACE = {"classic_surface.glsl", "CLASSIC", 0};
static const shader CLASSIC_HEIGHTS = {"contrast.glsl", "CLASSIC", 0};
static const float CLASSIC_BACKGROUND = 0.2F;

enum {
    BOX_VERTICES = 5 * 4 * 6, /* as classic_box.glsl lays them out: 5 bands of 4 sides */
    CELL_CORNERS = 6,         /* of the two triangles in a cell of the mesh */
    LONGEST_FLOOR = 2048,     /* texels */
    SANDY_FLOOR = 1280        /* the fewest texels that keep the edges of shallows sharp */
};

struct pool {
    gpu card;
    const ripple_image *picture;
    double floor_aspect; /* of the picture as uploaded; 0 if it is not */
    int64_t floor_sand;
    bool floor_is_white;
    int64_t shores_laid; /* the world's count when the stone was uploaded, or -1 */
    ripple_texel *ripples;
    displacement heights;
    water_look water;
};

pool *pool_create(problem *why) {
    pool *const view = calloc(1, sizeof *view);
    ripple_image wood;
    if (!(view || FAIL_NO_MEMORY(why)) || !picture_of_asset("textures/wood.jpg", &wood, why)) {
        free(view);
        return NULL;
    }
    view->shores_laid = -1;
    gpu_open(&view->card);
    gpu_upload(&view->card, UNIT_WOOD, bitmap_size(&wood), wood.pixels);
    bitmap_free(&wood);
    return view;
}

void pool_destroy(pool *view) {
    if (view) {
        gpu_close(&view->card);
        displacement_free(&view->heights);
        figures_free(&view->water.figures);
        free(view->ripples);
        free(view);
    }
}

void pool_set_picture(pool *view, const ripple_image *picture) {
    view->picture = picture;
    view->floor_aspect = 0;
}

void pool_forget_drawn(pool *view) {
    view->water.has_textures = false;
}

gpu *pool_gpu(pool *view) {
    return &view->card;
}

/* Only the indices of the triangles, or of their edges: the shaders place each vertex by its
 * number. */
static bool upload_mesh(gpu *card, int32_t side, bool is_wireframe, problem *why) {
    const int32_t cells = (side - 1) * (side - 1);
    const int32_t count = cells * CELL_CORNERS * (is_wireframe ? 2 : 1);
    if (card->index_count == count && card->is_wireframe == is_wireframe) {
        return true;
    }
    uint32_t *const indices = calloc((size_t)count, sizeof *indices);
    if (!indices) {
        return FAIL_NO_MEMORY(why);
    }
    for (int32_t cell = 0, at = 0; cell < cells; cell++) {
        uint32_t corners[CELL_CORNERS];
        mesh_cell(side, cell % (side - 1), cell / (side - 1), corners);
        for (int32_t i = 0; i < CELL_CORNERS; i++) {
            indices[at++] = corners[i];
            if (is_wireframe) {
                indices[at++] = corners[i % 3 == 2 ? i - 2 : i + 1];
            }
        }
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *indices, indices,
                 GL_STATIC_DRAW);
    card->index_count = count;
    card->is_wireframe = is_wireframe;
    free(indices);
    return true;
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
        gpu_upload(&view->card, UNIT_PICTURE, bitmap_size(&covered), covered.pixels);
        view->floor_aspect = aspect;
        view->floor_sand = sand_state(sim);
        view->floor_is_white = is_white;
    }
    bitmap_free(&covered);
    return scaled;
}

static bool upload_ripples(pool *view, const world *sim, problem *why) {
    const extent cells = sim->map.cells;
    const size_t count = (size_t)cells.width * (size_t)cells.height;
    ripple_texel *const texels = realloc(view->ripples, count * sizeof *texels);
    if (!texels) {
        return FAIL_NO_MEMORY(why);
    }
    view->ripples = texels;
    surface_ripples(sim, texels);
    if (settings_show_heights(&sim->settings)) {
        if (!displacement_fill(&view->heights, sim, why)) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            texels[i].displacement = view->heights.cells[i];
        }
    }
    gpu_upload(&view->card, UNIT_RIPPLES, cells, texels);
    return true;
}

/* An opaque wooden box, and a slightly transparent surface blended over it. */
static void draw_classic(gpu *card, const settings *all) {
    glClearColor(CLASSIC_BACKGROUND, CLASSIC_BACKGROUND, CLASSIC_BACKGROUND, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDepthFunc(GL_LESS);
    glEnable(GL_DEPTH_TEST);
    gpu_draw(card, &CLASSIC_BOX, 0, BOX_VERTICES);
    gpu_draw_vertices(card, &CLASSIC_STONE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gpu_draw_mesh(card, all->contrast ? &CLASSIC_HEIGHTS : &CLASSIC_SURFACE);
}

bool pool_draw(pool *view, const world *sim, extent size, problem *why) {
    const settings *const all = &sim->settings;
    gpu *const card = &view->card;
    gpu_end_pass(card, "simulation");
    if (!upload_mesh(card, all->mesh, all->wireframe, why) || !upload_floor(view, sim, why) ||
        !upload_ripples(view, sim, why) ||
        (view->shores_laid != sim->shores_laid && !stone_upload(card, sim, why))) {
        return false;
    }
    view->shores_laid = sim->shores_laid;
    const frame_uniforms frame = uniforms_of(sim, size.height);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
    gpu_end_pass(card, "ripples upload");
    if (all->look == LOOK_WATER) {
        water_look_prepare(&view->water, card, sim, &frame);
    }
    if (!gpu_begin_canvas(card, size, why)) {
        return false;
    }
    bool drawn = true;
    if (all->look == LOOK_WATER) {
        drawn = water_look_draw(&view->water, card, sim, &frame, view->ripples, why);
    } else {
        draw_classic(card, all);
    }
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    return drawn && gpu_check(card, why);
}
