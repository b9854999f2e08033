/* Stands in for the koi and the lilies, which would take the tag past its size. It refuses water
 * that should show any. */
#include "core/sprites/sprites.h"
#include "sim/bodies/bodies.h"
#include "sim/bodies/fish.h"
#include "sim/bodies/food.h"
#include "view/pond/living.h"

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma clang diagnostic ignored "-Wunused-parameter"

bool living_update(living *self, const world *sim, ripple_water *water, extent size, problem *why) {
    return sim->settings.fish + sim->settings.lilies == 0 || !world_has_life(sim) ||
           FAIL(why, "koi and lilies need ripple-water-koi.js in the place of ripple-water.js; or "
                     "add fish=\"0\" lilies=\"0\"");
}

living *living_create(void) {
    return NULL;
}

bool bodies_are_at_rest(const world *sim) {
    return true;
}

shadow_strip ripple_cast_shadows(const sprite_list *list, const pond_lattice *lattice,
                                 int32_t worker, int32_t y) {
    return (shadow_strip){0};
}

bool ripple_sink_sprites(const sprite_list *list, const water_look *look, const strip_shades *on,
                         ripple_box samples) {
    return false;
}

/* clang-format off */
void living_destroy(living *self) {}
void bodies_follow_settings(world *sim) {}
void bodies_follow_life(world *sim) {}
void bodies_restart(world *sim) {}
void bodies_carry(world *sim, int32_t number, const double goal[3]) {}
void bodies_let_go(world *sim) {}
void bodies_step(world *sim) {}
void fish_startle(world *sim, point at, double strength) {}
void food_scatter(world *sim, point at) {}
void ripple_release_sprites(sprite_list *list) {}
void ripple_place_sprites(const sprite_list *list, const pond_lattice *lattice) {}
void ripple_draw_sprites(const sprite_list *list, const water_look *look, const strip_pixels *on,
                         ripple_box pixels) {}
/* clang-format on */

/* NOLINTEND(misc-unused-parameters) */
