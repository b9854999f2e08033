/* Chooses among the back ends of background.h that the build has. */
#ifndef DESKTOP_BACKGROUNDS_H
#define DESKTOP_BACKGROUNDS_H

#include "background.h"

/* This desktop's, or NULL. X11's is found only once SDL's video has started. */
const background_system *background_system_find(void);

#endif
