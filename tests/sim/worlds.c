/* Worlds for tests, driven through the same events as the program's. */
#include "worlds.h"

#include "common/checks.h"
#include "files/scene_file.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Reads one "name=value" and moves past it. False at the end. */
static bool next_choice(const char **choices, event *set) {
    char name[32];
    char text[VALUE_TEXT_BYTES];
    int used = 0;
    if (sscanf(*choices, " %31[^=]=%199s%n", name, text, &used) != 2) {
        assert_string_equal(*choices, "");
        return false;
    }
    *choices += used;
    *set = (event){.kind = EVENT_SET, .setting = setting_named(name)};
    assert_in_range(set->setting, 0, SETTING_COUNT - 1);
    problem why;
    assert_done(value_parse(&SETTINGS[set->setting].form, text, &set->value, &why), &why);
    return true;
}

world world_of(const char *choices, double picture_aspect) {
    settings all = settings_defaults();
    all.size = (extent){640, 400};
    all.breeze = 0;
    for (event set; next_choice(&choices, &set);) {
        settings_put(&all, set.setting, set.value);
    }
    world sim;
    problem why;
    assert_done(world_open(&sim, &all, picture_aspect, &why), &why);
    return sim;
}

static void happen_now(world *sim, event happening) {
    timeline queue = {0};
    problem why;
    happening.time = sim->time;
    timeline_add(&queue, happening);
    assert_done(world_advance(sim, &queue, sim->time, &why), &why);
    timeline_free(&queue);
}

static document scene_of(const char *name_or_text) {
    const int32_t built_in = form_word(&SETTINGS[SETTING_SCENE].form, name_or_text);
    document work = document_empty();
    problem why;
    assert_done(built_in >= 0 ? scene_read_built_in(&work, built_in, &why)
                              : scene_read_bytes(&work, "text", (const uint8_t *)name_or_text,
                                                 strlen(name_or_text), &why),
                &why);
    return work;
}

/* Frees the document. */
static void play_now(world *sim, document *work) {
    timeline queue = {0};
    problem why;
    timeline_add_all(&queue, &work->shore, sim->time);
    timeline_add_all(&queue, &work->apparatus, sim->time);
    timeline_add_all(&queue, &work->lilies, sim->time);
    timeline_add_all(&queue, &work->script, sim->time);
    assert_done(world_advance(sim, &queue, sim->time, &why), &why);
    timeline_free(&queue);
    document_free(work);
}

world world_of_scene(const char *name_or_text) {
    document work = scene_of(name_or_text);
    world sim;
    problem why;
    work.settings.size = (extent){1280, 720};
    assert_done(world_open(&sim, &work.settings, 16.0 / 9, &why), &why);
    play_now(&sim, &work);
    return sim;
}

void arrange(world *sim, const char *text) {
    document work = scene_of(text);
    play_now(sim, &work);
}

void change(world *sim, const char *choices) {
    for (event set; next_choice(&choices, &set);) {
        happen_now(sim, set);
    }
}

void drop_at(world *sim, double x, double y) {
    happen_now(sim, (event){.kind = EVENT_DROP, .value = {{x, y}}});
}

void run_steps(world *sim, int32_t steps) {
    timeline none = {0};
    problem why;
    const int64_t end = sim->time + (int64_t)steps * TICKS_PER_STEP;
    assert_done(world_advance(sim, &none, end, &why), &why);
}

int32_t height_at(const world *sim, int32_t x, int32_t y) {
    return ripple_field_heights(sim->field)[y * sim->map.cells.width + x];
}

void assert_same_heights(const world *a, const world *b) {
    const extent cells = a->map.cells;
    assert_true(same_extent(cells, b->map.cells));
    const size_t bytes = (size_t)cells.width * (size_t)cells.height * sizeof(int16_t);
    assert_memory_equal(ripple_field_heights(a->field), ripple_field_heights(b->field), bytes);
    assert_memory_equal(ripple_field_previous_heights(a->field),
                        ripple_field_previous_heights(b->field), bytes);
}

disturbance disturbance_of(const world *sim) {
    double energy = 0;
    point sum = {0};
    point squares = {0};
    for (int32_t y = 0; y < sim->map.cells.height; y++) {
        for (int32_t x = 0; x < sim->map.cells.width; x++) {
            const double mass = height_at(sim, x, y) * height_at(sim, x, y);
            const point at = {x + 0.5, y + 0.5};
            energy += mass;
            sum = (point){sum.x + mass * at.x, sum.y + mass * at.y};
            squares = (point){squares.x + mass * at.x * at.x, squares.y + mass * at.y * at.y};
        }
    }
    const point centre = {sum.x / energy, sum.y / energy};
    return (disturbance){energy,
                         centre,
                         {sqrt(squares.x / energy - centre.x * centre.x),
                          sqrt(squares.y / energy - centre.y * centre.y)}};
}
