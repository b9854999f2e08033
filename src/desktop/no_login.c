/* login.h, in a build that has no wallpaper to start. */
#include "login.h"

bool login_has_entry(void) {
    return false;
}

bool login_write_entry(const char *ripple, const char *scene, problem *why) {
    (void)ripple;
    (void)scene;
    return FAIL(why, "this build has no live wallpaper");
}

bool login_remove_entry(problem *why) {
    (void)why;
    return true;
}
