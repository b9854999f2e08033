/* Every key and gesture, in one table that both reads them and lists them. */
#ifndef WINDOW_INPUT_KEYS_H
#define WINDOW_INPUT_KEYS_H

#include "edit/command.h"
#include "ui/sheets.h"

#include <SDL_keyboard.h>

/* In 3D a key that flies does nothing else, unless Shift is held. */
command keys_command(const SDL_Keysym *pressed, view_mode mode);
/* Those that apply in a view, in groups, named as the keyboard's layout names them. Returns how
 * many lines there are. */
int32_t keys_list(help_line lines[MAX_HELP_LINES], view_mode mode, bool is_lake);

#endif
