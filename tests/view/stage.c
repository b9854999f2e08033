/* Draws through pool.h, and reads back what the passes leave bound. */
#include "stage.h"

#include "common/checks.h"
#include "sim/surface.h"

static const extent PICTURE_SIZE = {512, 512};

int stage_open(void **state) {
    stage *const set = test_calloc(1, sizeof *set);
    problem why;
    assert_done(context_use(&set->hidden, &why) && (set->view = pool_create(&why)) &&
                    bitmap_resize(&set->picture, PICTURE_SIZE, &why),
                &why);
    const colour grey = {150, 150, 150};
    stage_paint(set, 1, grey, grey);
    *state = set;
    return 0;
}

int stage_close(void **state) {
    stage *const set = *state;
    pool_destroy(set->view);
    context_close(&set->hidden);
    bitmap_free(&set->picture);
    bitmap_free(&set->frame);
    test_free(set);
    return 0;
}

void stage_paint(stage *set, int32_t squares, colour first, colour second) {
    for (int32_t y = 0; y < set->picture.height; y++) {
        for (int32_t x = 0; x < set->picture.width; x++) {
            const int32_t square =
                x * squares / set->picture.width + y * squares / set->picture.height;
            const colour paint = square % 2 ? second : first;
            const uint8_t bytes[BYTES_PER_PIXEL] = {paint.blue, paint.green, paint.red, UINT8_MAX};
            memcpy(bitmap_at(&set->picture, x, y), bytes, sizeof bytes);
        }
    }
    pool_set_picture(set->view, &set->picture);
}

static void draw_unread(const stage *set, const world *sim) {
    problem why;
    assert_done(pool_draw(set->view, sim, sim->settings.size, &why), &why);
}

void stage_draw(stage *set, const world *sim) {
    problem why;
    draw_unread(set, sim);
    assert_done(bitmap_resize(&set->frame, sim->settings.size, &why), &why);
    gpu_read(pool_gpu(set->view), &set->frame);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

void stage_draw_afresh(stage *set, const world *sim) {
    world elsewhere = *sim;
    elsewhere.settings.camera = (orbit){123, -80, 1, {0, 50, 0}, 0};
    elsewhere.settings.sun.up = sim->settings.sun.up / 2 + 1;
    draw_unread(set, &elsewhere);
    /* The multisampled canvas is still the target. */
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    assert_true(samples >= 4);
    glClearColor(1, 0, 1, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    stage_draw(set, sim);
}

colour stage_pixel(const stage *set, int32_t x, int32_t y) {
    const uint8_t *const bytes = bitmap_at(&set->frame, x, y);
    return (colour){bytes[2], bytes[1], bytes[0]};
}

pool_map map_read(texture_unit unit) {
    pool_map map = {{0, 0}, NULL};
    glActiveTexture(GL_TEXTURE0 + unit);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &map.size.width);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &map.size.height);
    assert_true(map.size.width > 1 && map.size.height > 1);
    map.texels = test_calloc((size_t)map.size.width * (size_t)map.size.height, sizeof *map.texels);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, map.texels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return map;
}

const float *map_at(const pool_map *map, int32_t x, int32_t y) {
    return map->texels[y * map->size.width + x];
}

point map_place(const pool_map *map, const world *sim, int32_t x, int32_t y) {
    const point half = sim->map.pool_half;
    return (point){half.x * ((2.0 * x + 1) / map->size.width - 1),
                   half.y * ((2.0 * y + 1) / map->size.height - 1)};
}
