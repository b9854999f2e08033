/* Guesses where a photo's water is, with nothing marked. */
#ifndef PHOTO_GUESS_H
#define PHOTO_GUESS_H

#include "study.h"

/* From the line and the patches, fills in the rest of a zeroed study. What is unsure is land. */
void guess_water(study *photo);

#endif
