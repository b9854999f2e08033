/* What a setting does to the water as it is now, which its control must show. */
#ifndef UI_EFFECTS_H
#define UI_EFFECTS_H

#include "media/player.h"

/* One part of its value, with `auto` resolved. */
double setting_in_effect(const player *playing, setting_id id, int32_t part);
/* Whether changing that part would change what the water shows. */
bool setting_matters(const world *sim, setting_id id, int32_t part);

#endif
