/* How much each patch of a photo looks like water, before anything is marked. */
#ifndef PHOTO_SIGNS_H
#define PHOTO_SIGNS_H

#include "study.h"

/* Sets the study's odds. It needs the twins, the borders' partings and the kin. */
void signs_weigh(study *photo);

#endif
