/* The desktop's background on X11. */
#ifndef DESKTOP_X11_BACKGROUND_H
#define DESKTOP_X11_BACKGROUND_H

#include "background.h"

/* NULL unless SDL uses a real X server. */
const background_system *x11_backgrounds(void);

#endif
