/* Marching squares: each square between four cells gives a piece of the stone's top, and a wall
 * wherever the waterline crosses it. */
#include "stone.h"

#include "common/numbers.h"
#include "sim/ground.h"

#include <stdlib.h>

static const float WATERLINE = 127.5F;

/* u and v run from 0 to 1 over the pool. The height is 1 at a wall's top and 0 at its foot, and -1
 * on the top face. */
typedef struct stone_vertex {
    float u, v, height;
} stone_vertex;

/* While `vertices` is NULL, it only counts them. */
typedef struct builder {
    mask cells;
    stone_vertex *vertices;
    GLsizei count;
} builder;

static void add(builder *mesh, point at, float height) {
    if (mesh->vertices) {
        mesh->vertices[mesh->count] =
            (stone_vertex){(float)clamped((at.x + 0.5) / mesh->cells.size.width, 0, 1),
                           (float)clamped((at.y + 0.5) / mesh->cells.size.height, 0, 1), height};
    }
    mesh->count++;
}

static void add_top(builder *mesh, const point *outline, int32_t count) {
    for (int32_t i = 2; i < count; i++) {
        add(mesh, outline[0], -1);
        add(mesh, outline[i - 1], -1);
        add(mesh, outline[i], -1);
    }
}

static void add_side(builder *mesh, point from, point to) {
    static const bool AT_END[6] = {0, 0, 1, 1, 0, 1};
    static const float HEIGHTS[6] = {1, 0, 1, 1, 0, 0};
    for (int32_t i = 0; i < 6; i++) {
        add(mesh, AT_END[i] ? to : from, HEIGHTS[i]);
    }
}

static float level_at(const builder *mesh, point cell) {
    const extent size = mesh->cells.size;
    const ptrdiff_t y = (ptrdiff_t)clamped(cell.y, 0, size.height - 1);
    return mesh->cells.levels[y * size.width + (ptrdiff_t)clamped(cell.x, 0, size.width - 1)];
}

static bool is_all_land(const builder *mesh, int32_t x, int32_t y) {
    return level_at(mesh, (point){x, y}) < WATERLINE &&
           level_at(mesh, (point){x + 1, y}) < WATERLINE &&
           level_at(mesh, (point){x, y + 1}) < WATERLINE &&
           level_at(mesh, (point){x + 1, y + 1}) < WATERLINE;
}

static void add_square(builder *mesh, int32_t x, int32_t y) {
    const point corners[4] = {{x, y}, {x, y + 1}, {x + 1, y + 1}, {x + 1, y}};
    point outline[8];
    bool leaves_land[8];
    int32_t count = 0;
    for (int32_t i = 0; i < 4; i++) {
        const point next = corners[(i + 1) % 4];
        const float here = level_at(mesh, corners[i]);
        const float there = level_at(mesh, next);
        if (here < WATERLINE) {
            leaves_land[count] = false;
            outline[count++] = corners[i];
        }
        if ((here < WATERLINE) != (there < WATERLINE)) {
            const double share = (WATERLINE - here) / (there - here);
            leaves_land[count] = here < WATERLINE;
            outline[count++] =
                (point){mixed(corners[i].x, next.x, share), mixed(corners[i].y, next.y, share)};
        }
    }
    add_top(mesh, outline, count);
    for (int32_t i = 0; i < count; i++) {
        if (leaves_land[i]) {
            add_side(mesh, outline[i], outline[(i + 1) % count]);
        }
    }
}

/* A run of squares that are all land gets one rectangle. */
static void build(builder *mesh) {
    mesh->count = 0;
    for (int32_t y = -1; y < mesh->cells.size.height; y++) {
        for (int32_t x = -1, end; x < mesh->cells.size.width; x = larger(end, x + 1)) {
            for (end = x; end < mesh->cells.size.width && is_all_land(mesh, end, y);) {
                end++;
            }
            if (end > x) {
                add_top(mesh, (point[]){{x, y}, {x, y + 1}, {end, y + 1}, {end, y}}, 4);
            } else {
                add_square(mesh, x, y);
            }
        }
    }
}

bool stone_upload(gpu *card, const world *sim, problem *why) {
    if (!ground_walls(sim)->levels) {
        card->vertex_count = 0;
        gpu_upload(card, UNIT_SHORE, (extent){1, 1}, &(uint8_t){UINT8_MAX});
        return true;
    }
    builder mesh = {.vertices = NULL};
    if (!mask_create(&mesh.cells, sim->map.cells, why)) {
        return false;
    }
    mask_cover(ground_walls(sim), sim->map.stage, mesh.cells.size, mesh.cells.levels);
    build(&mesh);
    const bool has_room = (mesh.vertices = calloc((size_t)mesh.count + 1, sizeof *mesh.vertices));
    if (has_room) {
        build(&mesh);
        card->vertex_count = mesh.count;
        glBufferData(GL_ARRAY_BUFFER, mesh.count * (GLsizeiptr)sizeof *mesh.vertices, mesh.vertices,
                     GL_STATIC_DRAW);
        gpu_upload(card, UNIT_SHORE, mesh.cells.size, mesh.cells.levels);
    }
    free(mesh.vertices);
    mask_free(&mesh.cells);
    return has_room || FAIL_NO_MEMORY(why);
}
