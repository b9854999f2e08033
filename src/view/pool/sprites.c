/* Shafts of sunlight, the ball's bubbles, and the rain in the air and as it lands. */
#include "sprites.h"

#include "common/numbers.h"
#include "sim/stir.h"

/* In units and steps. */
static const vec3s FALL = {{0.045F, -0.3F, 0.02F}};
static const float STREAK_STEPS = 2.6F;
static const float SPLASH_GRAVITY = 0.0052F;
static const float RAIN_BOX_SIDE = 15; /* of the box of drizzle around the eye */

enum {
    SHAFTS = 260,
    FALL_STEPS = 16,
    SPLASH_STEPS = 16,
    MAX_LANDINGS = 6, /* splashes shown for each step, in the pool and again on the deck */
    DROPLETS = 6
};

typedef struct sprite_inputs {
    sprite_list *list;
    const world *sim;
    const frame_uniforms *frame;
    const surface_map *surface;
    vec3s forward; /* the camera's */
} sprite_inputs;

static void add(const sprite_inputs *inputs, sprite item) {
    item.opacity *= (float)eased(1 - 2 * inputs->frame->overhead);
    if (inputs->list->count < MAX_SPRITES && item.opacity > 0.004F) {
        inputs->list->items[inputs->list->count++] = item;
    }
}

static float random_share(uint64_t *random) {
    return (float)rain_chance(random);
}

/* Of the surface map's nearest texel. */
static float height_at(const sprite_inputs *inputs, float x, float z) {
    const extent size = inputs->surface->size;
    const point at = project(&inputs->sim->map, IN_POOL, IN_FRAME, (point){x, z});
    const int32_t column = (int32_t)clamped(at.x * size.width, 0, size.width - 1);
    const int32_t row = (int32_t)clamped(at.y * size.height, 0, size.height - 1);
    return inputs->frame->mean_level + inputs->surface->texels[row * size.width + column].height;
}

/* Each starts at a fixed point of the surface, and shines while a crest there focuses the sun. */
static void add_shafts(const sprite_inputs *inputs) {
    const frame_uniforms *const frame = inputs->frame;
    const float reach = 0.35F;
    uint64_t random = 1;
    const int32_t count = rounded(SHAFTS * frame->half_size.x * frame->half_size.y / 36);
    for (int32_t i = 0; i < count; i++) {
        const float x = (2 * random_share(&random) - 1) * (frame->half_size.x - reach);
        const float z = (2 * random_share(&random) - 1) * (frame->half_size.y - reach);
        const float radius = glm_lerp(0.06F, 0.3F, random_share(&random));
        const vec3s top = {{x, height_at(inputs, x, z), z}};
        const float bulge =
            top.y - (height_at(inputs, x - reach, z) + height_at(inputs, x + reach, z) +
                     height_at(inputs, x, z - reach) + height_at(inputs, x, z + reach)) /
                        4;
        const float away = glms_vec3_distance(top, frame->eye);
        const float shine = glm_clamp(bulge * 80 + 0.2F, 0, 1) * (float)eased((away - 1.4) / 1.5) *
                            frame->sun.y / (1 + 0.12F * away);

        add(inputs, (sprite){top, radius,
                             glms_vec3_muladds(frame->sun_below, (float)FLOOR_LEVEL - top.y, top),
                             0.55F * shine * (1 - frame->overcast) * fminf(frame->highlights, 1)});
    }
}

/* Seen from above, a bubble is drawn just over the surface, about where refraction would show it.
 */
static void add_bubbles(const sprite_inputs *inputs) {
    const frame_uniforms *const frame = inputs->frame;
    for (int32_t i = 0; frame->ball.w > 0 && i < MAX_BUBBLES; i++) {
        const bubble *const each = &inputs->sim->bodies.bubbles[i];
        const double y = each->place[1] - (1 - world_blend(inputs->sim)) * BUBBLE_RISE;
        const double sway = 0.035;
        vec3s place = {{(float)(each->place[0] + sway * sin(9 * y + i)), (float)y,
                        (float)(each->place[2] + sway * cos(7 * y + i))}};
        float radius = (float)each->radius;
        if (frame->eye.y > frame->rim_level) {
            const vec3s sight = glms_vec3_normalize(glms_vec3_sub(place, frame->eye));
            place.y = frame->mean_level - (frame->mean_level - place.y) * sight.y /
                                              bent_by_water(sight).y / WATER_INDEX;
            const float share = (frame->eye.y - frame->rim_level + 0.2F) / (frame->eye.y - place.y);
            place = glms_vec3_lerp(frame->eye, place, share);
            radius *= share;
        }
        add(inputs, (sprite){place, radius, place, radius > 0 ? 0.9F : 0});
    }
}

static void add_streak(const sprite_inputs *inputs, vec3s head, float opacity) {
    const float in_focus = (float)eased((glms_vec3_distance(head, inputs->frame->eye) - 1) / 4);
    add(inputs,
        (sprite){head, 0.0075F, glms_vec3_muladds(FALL, -STREAK_STEPS, head), opacity * in_focus});
}

/* `age` is in steps since the drop landed. Before that it is a streak, and after that a splash. */
static void add_drop(const sprite_inputs *inputs, vec3s place, const raindrop *drop, float age) {
    if (age < 0) {
        add_streak(inputs, glms_vec3_muladds(FALL, age, place),
                   fminf(4 + 4 * age / FALL_STEPS, 1.3F));
        return;
    }
    uint64_t random = (uint64_t)(drop->x * 1e9);
    const float force = 0.55F + 0.6F * (float)drop->strength;
    for (int32_t i = 0; i < DROPLETS; i++) {
        const float angle = 2 * GLM_PIf * ((float)i + random_share(&random)) / (DROPLETS - 1);
        const float out = i == 0 ? 0 : force * glm_lerp(0.008F, 0.022F, random_share(&random));
        const float up = force * (i == 0 ? 0.048F : glm_lerp(0.024F, 0.04F, random_share(&random)));
        const vec3s mean_velocity = {
            {out * cosf(angle), up - SPLASH_GRAVITY * age / 2, out * sinf(angle)}};
        const vec3s head = glms_vec3_muladds(mean_velocity, age, place);
        const vec3s velocity = {{mean_velocity.x, up - SPLASH_GRAVITY * age, mean_velocity.z}};
        add(inputs, (sprite){head, i == 0 ? 0.02F : 0.012F,
                             glms_vec3_muladds(velocity, -fminf(age, 2.5F), head),
                             mean_velocity.y > 0 ? 1 - age / SPLASH_STEPS : 0});
    }
}

/* The drops that make the rings in the pool. Each has a twin that lands on the deck. */
static void add_landings(const sprite_inputs *inputs, int64_t step, float age) {
    const frame_uniforms *const frame = inputs->frame;
    const vec2s half = frame->half_size;
    rainfall rain = stir_rainfall(inputs->sim, step);
    rain.left = smaller(rain.left, MAX_LANDINGS);
    for (raindrop drop; rain_next(&rain, &drop);) {
        const point landing =
            project(&inputs->sim->map, IN_FRAME, IN_POOL, (point){drop.x, drop.y});
        const vec2s ground = {{(float)landing.x, (float)landing.y}};
        add_drop(inputs, (vec3s){{ground.x, height_at(inputs, ground.x, ground.y), ground.y}},
                 &drop, age);
        /* The twin's place is derived from the drop's. */
        const vec2s at = glms_vec2_div(ground, half);
        const bool sideways = drop.size * 1e3 - floor(drop.size * 1e3) < 0.5;
        const vec2s room = {{half.raw[sideways] + (float)DECK_WIDTH, half.raw[!sideways]}};
        const float along = at.y * room.x;
        const float across = copysignf(room.y, at.x) + at.x * (float)DECK_WIDTH;
        add_drop(inputs,
                 (vec3s){{sideways ? across : along, frame->rim_level - 0.1F,
                          sideways ? along : across}},
                 &(raindrop){.x = drop.y}, age);
    }
}

/* Finer rain, which makes no rings. One box of it tiles space, and only the box in front of the eye
 * is drawn. */
static void add_drizzle(const sprite_inputs *inputs, int64_t step, float age) {
    const frame_uniforms *const frame = inputs->frame;
    const vec3s middle = glms_vec3_muladds(inputs->forward, 0.52F * RAIN_BOX_SIDE, frame->eye);
    const uint64_t seed = (uint64_t)inputs->sim->settings.seed << 33 ^
                          ~(uint64_t)world_step_in_loop(inputs->sim, step);
    rainfall rain = rain_of(seed, fmin(5 * sqrt(inputs->sim->settings.rain), 110));
    for (raindrop drop; rain_next(&rain, &drop);) {
        const vec3s share = {{(float)drop.x, random_share(&rain.random), (float)drop.y}};
        vec3s head;
        for (int32_t axis = 0; axis < 3; axis++) {
            head.raw[axis] =
                middle.raw[axis] + FALL.raw[axis] * (age + FALL_STEPS / 2.0F) +
                remainderf(share.raw[axis] * RAIN_BOX_SIDE - middle.raw[axis], RAIN_BOX_SIDE);
        }
        const float life = 1 - fabsf(2 * age / FALL_STEPS + 1);
        if (head.y > frame->mean_level) {
            add_streak(inputs, head, fminf(3 * life, 1) * (0.45F + 0.5F * (float)drop.strength));
        }
    }
}

static void add_rain(const sprite_inputs *inputs) {
    const world *const sim = inputs->sim;
    for (int32_t ahead = -SPLASH_STEPS; ahead < FALL_STEPS; ahead++) {
        const float age = world_blend(sim) - 1 - (float)ahead;
        if (sim->step + ahead > 0) {
            add_landings(inputs, sim->step + ahead, age);
        }
        if (ahead >= 0) {
            add_drizzle(inputs, sim->step + ahead, age);
        }
    }
}

void sprites_gather(sprite_list *list, const world *sim, const frame_uniforms *frame,
                    const surface_map *surface) {
    const sprite_inputs inputs = {list, sim, frame, surface, camera_now(sim).forward};
    list->count = 0;
    if (frame->submerged > 0) {
        add_shafts(&inputs);
    }
    list->ends[SPRITE_SHAFT] = list->count;
    add_bubbles(&inputs);
    list->ends[SPRITE_BUBBLE] = list->count;
    if (frame->submerged == 0 && sim->settings.rain > 0) {
        add_rain(&inputs);
    }
    list->ends[SPRITE_RAIN] = list->count;
}
