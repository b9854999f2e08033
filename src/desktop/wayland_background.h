/* The desktop's background on Wayland. */
#ifndef DESKTOP_WAYLAND_BACKGROUND_H
#define DESKTOP_WAYLAND_BACKGROUND_H

#include "background.h"

/* NULL unless there is a compositor with a layer shell. */
const background_system *wayland_backgrounds(void);

#endif
