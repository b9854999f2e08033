/* Keeps the current and the time. */
#include "core/lake/flow.h"

#include "core/current.h"

static bool reserve(lake_flow *flow, const water_look *look) {
    arena memory = {0};
    const size_t width = (size_t)look->width;
    const flow_courses courses = ripple_courses_create(look, &memory);
    int16_t *const distances =
        ripple_allocate_in(&memory, width * (size_t)look->height, sizeof(int16_t));
    int16_t *const shores = ripple_allocate_in(&memory, width, sizeof(int16_t));
    if (memory.failed) {
        ripple_release_arena(memory);
        return false;
    }
    flow->memory = memory;
    flow->courses = courses;
    flow->fill = (land_fill){distances, shores};
    return true;
}

bool ripple_flow_set(lake_flow *flow, const water_look *look, const ripple_current *current) {
    ripple_current copy = {0};
    if (current) {
        float *const velocities = ripple_allocate(velocity_count(current), sizeof(float));
        if (!velocities || (!flow->memory.last && !reserve(flow, look))) {
            ripple_release(velocities);
            return false;
        }
        memcpy(velocities, current->velocities, velocity_count(current) * sizeof(float));
        copy = (ripple_current){velocities, current->columns, current->rows};
    }
    flow->is_new |= current || flow->current.velocities;
    flow->has_toggled |= !current != !flow->current.velocities;
    ripple_release((void *)flow->current.velocities);
    flow->current = copy;
    return true;
}

void ripple_flow_release(const lake_flow *flow) {
    ripple_release((void *)flow->current.velocities);
    ripple_release_arena(flow->memory);
}

flow_pixels ripple_flow_row(const lake_flow *flow, const water_look *look, int32_t y,
                            int32_t reach) {
    const flow_courses *const courses = &flow->courses;
    const int32_t whole_beat = 1 << 16;
    const int32_t time =
        round_int((flow->cycles - floor(flow->cycles)) * courses->beats * whole_beat) % whole_beat;
    /* With no waterline in the picture, the bed is mirrored above it too. */
    const int32_t top = waterline(look) > 0 ? waterline(look) : -reach;
    return (flow_pixels){.courses = courses_of(courses, y / courses->spacing),
                         .down = to_q15((double)(y % courses->spacing) / courses->spacing),
                         .time = (int16_t)(time > INT16_MAX ? time - whole_beat : time),
                         .side = in_subpixels(reach),
                         .up = in_subpixels(top - y)};
}
