/* The autostart entry by which a login starts the wallpaper. All of this reads or writes the disk.
 */
#ifndef DESKTOP_LOGIN_H
#define DESKTOP_LOGIN_H

#include "common/problem.h"

bool login_has_entry(void);
/* `ripple` is the program's own file. */
bool login_write_entry(const char *ripple, const char *scene, problem *why);
/* It is no failure if there is none. */
bool login_remove_entry(problem *why);

#endif
