/* The Pond page: the bed, the weather, the life and the pool. */
#include "page.h"

#include "ui/effects.h"

/* Turning the clock off leaves the sun where it is. */
static void add_sun_height(page on) {
    const bool follows = on.all->sun.around == SUN_CLOCK;
    const double around = follows ? settings_sun(on.all).around : SUN_CLOCK;
    page_add_part(on, SETTING_SUN, 1);
    if (setting_matters(on.sim, SETTING_SUN, 1)) {
        form_button(on.out, "Follow the clock",
                    (command){COMMAND_SET, around, .setting = SETTING_SUN}, follows);
    }
}

void page_list_pond(page on) {
    ADD_SETTINGS(on, SETTING_BED, SETTING_BREEZE, SETTING_RAIN);
    ADD_SETTINGS(on, SETTING_FISH, SETTING_LILIES);
    page_add_tool(on, "Feed", TOOL_FEED);
    add_sun_height(on);
    ADD_SETTINGS(on, SETTING_BALL);
    page_add_button(on, "Dive", DOES(DIVE), settings_show_pool(on.all));
    page_add_home_view(on);
    if (page_add_more(on, page_restart(on))) {
        ADD_SETTINGS(on, SETTING_WIND, SETTING_WAVE_SIZE, SETTING_SUN, SETTING_DROP_SIZE,
                     SETTING_DAMPING, SETTING_SPEED, SETTING_REFRACTION, SETTING_TINT,
                     SETTING_HIGHLIGHTS, SETTING_WAVES, SETTING_WAVE_HEIGHT, SETTING_SHARPNESS,
                     SETTING_WIREFRAME, SETTING_LOOK);
        page_add_window(on);
    }
    page_add_scenes(on, PAGE_POND, "Moods");
}
