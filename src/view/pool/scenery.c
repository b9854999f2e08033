/* Compares a frame with the last, and boxes in the ball and its shadow on the screen. */
#include "scenery.h"

#include "common/numbers.h"

static bool looks_the_same(const frame_uniforms *a, const frame_uniforms *b) {
    bool same = glms_vec3_eqv(a->sun, b->sun) && a->rim_level == b->rim_level &&
                a->half_size[0] == b->half_size[0] && a->half_size[1] == b->half_size[1];
    for (int32_t column = 0; column < 4; column++) {
        same = same && glms_vec4_eqv(a->world_to_clip.col[column], b->world_to_clip.col[column]);
    }
    return same;
}

static patch joined(patch a, patch b) {
    return (patch){smaller(a.left, b.left), smaller(a.bottom, b.bottom), larger(a.right, b.right),
                   larger(a.top, b.top)};
}

static patch around_box(const frame_uniforms *frame, vec3s centre, vec3s reach, extent size) {
    patch box = {size.width, size.height, 0, 0};
    for (int32_t corner = 0; corner < 8; corner++) {
        const vec3s signs = {{corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1}};
        const vec4s clip = glms_mat4_mulv(frame->world_to_clip,
                                          glms_vec4(glms_vec3_muladd(signs, reach, centre), 1));
        if (clip.w <= 0) {
            return (patch){0, 0, size.width, size.height};
        }
        const int32_t x = (int32_t)(clamped(clip.x / clip.w / 2 + 0.5, 0, 1) * size.width);
        const int32_t y = (int32_t)(clamped(clip.y / clip.w / 2 + 0.5, 0, 1) * size.height);
        box = joined(box, (patch){x - 1, y - 1, x + 2, y + 2});
    }
    return box;
}

static patch around_ball(const frame_uniforms *frame, extent size) {
    const vec3s centre = {{frame->ball[0], frame->ball[1], frame->ball[2]}};
    const float radius = frame->ball[3];
    /* Room for the deck's drop below the rim, and for the blur that light.glsl gives a shadow. */
    const float room = 0.2F;
    const float along = fmaxf(centre.y - frame->rim_level, 0) / frame->sun.y;
    const float spread = (radius + 2 * room + along / 10) / frame->sun.y;
    vec3s shadow = glms_vec3_muladds(frame->sun, -along, centre);
    shadow.y = frame->rim_level;
    return joined(around_box(frame, centre, glms_vec3_fill(radius), size),
                  around_box(frame, shadow, (vec3s){{spread, room, spread}}, size));
}

patch scenery_to_draw(scenery *kept, const frame_uniforms *frame, extent size) {
    const patch ball_now = around_ball(frame, size);
    const bool same = same_extent(size, kept->size) && looks_the_same(frame, &kept->drawn_with);
    const patch stale =
        same ? joined(kept->ball, ball_now) : (patch){0, 0, size.width, size.height};
    *kept = (scenery){*frame, size, ball_now};
    return stale;
}
