/* The words that a teacher writes over the water. */
#ifndef SIM_TANK_CAPTION_H
#define SIM_TANK_CAPTION_H

#include "sim/timeline.h"

enum {
    CAPTION_BYTES = 301 /* of UTF-8 with its closing 0, which is 100 Chinese characters */
};

/* Copies as many whole letters as fit, as one line: a control character becomes a space. */
void caption_copy(char caption[CAPTION_BYTES], const char *text);
/* Adds the event that makes this the caption. NULL and "" remove it. */
void caption_note(timeline *events, const char *text);

#endif
