/* It moves --hour, which is recorded and exported but never saved or undone. The time is read
 * afresh at each look, so a suspend or a new time zone is made good at the next. */
#include "sundial.h"

#include "os/system.h"
#include "view/pond/colours.h"

#include <math.h>

/* Seconds between looks. At dusk the light then changes by about two levels in 255. */
static const double USUAL_GAP = 60, DUSK_GAP = 15;

double sundial_move(sundial *self, const world *sim, double now, timeline *events) {
    settings all = sim->settings;
    const bool is_own = self->has_told && all.hour == self->hour;
    if (all.sun.around != SUN_CLOCK || !(is_own || all.hour == HOUR_NOW)) {
        return INFINITY;
    }
    if (!is_own || now >= self->next_look) {
        all.hour = os_local_hour();
        const double up = settings_sun(&all).up;
        const bool is_dusk = up > LOWEST_SUN && up < DUSK_SUN + 1;
        *self = (sundial){true, all.hour, now + (is_dusk ? DUSK_GAP : USUAL_GAP)};
        timeline_note_setting(events, SETTING_HOUR, (value){{all.hour}});
    }
    return self->next_look;
}
