/* The still parts of a frame are its land, and all above a lake's waterline. A target that holds
 * them needs only its water drawn. This is for the app's own use, and is not in the library's
 * interface. */
#ifndef CORE_LOOK_STILL_H
#define CORE_LOOK_STILL_H

#include "ripple/water.h"

/* Whether the next frame's still parts may differ from the last one's. */
bool ripple_water_has_new_still_parts(const ripple_water *water);
/* The next frame may leave them unwritten. Its pixels must be RIPPLE_PIXELS_BGRX. */
void ripple_water_skip_still_parts(ripple_water *water);
/* All the rest of the last frame lies in this box. */
ripple_box ripple_water_moving_box(const ripple_water *water);

#endif
