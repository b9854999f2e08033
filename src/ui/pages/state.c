/* The work itself tells its job: a tank has pieces, and a photo has a picture or a lake. */
#include "state.h"

panel_page pages_job_for(const world *sim) {
    if (apparatus_has_tank_piece(&sim->apparatus) || settings_have_bars(&sim->settings)) {
        return PAGE_TANK;
    }
    return sim->has_picture || settings_have_lake(&sim->settings) ? PAGE_PHOTO : PAGE_POND;
}
