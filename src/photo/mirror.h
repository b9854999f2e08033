/* What the patches under a photo's waterline reflect. A patch's twin is the one that it mirrors. */
#ifndef PHOTO_MIRROR_H
#define PHOTO_MIRROR_H

#include "study.h"

/* Sets each patch's twin, likeness and reflection, from the study's line and its trust in it. */
void mirror_find(study *photo);

#endif
