/* The pictures of what lives in the pond, which both views draw. A picture takes time to paint, so
 * each is kept while it is in use. */
#ifndef VIEW_LIFE_PORTRAITS_H
#define VIEW_LIFE_PORTRAITS_H

#include "painters.h"
#include "sim/bodies/figure.h"

#include <ripple/base.h>

typedef struct portraits portraits;

portraits *portraits_create(void);
/* Takes NULL. */
void portraits_destroy(portraits *self);
/* Premultiplied B,G,R,A, seen from straight above. A fish's is FISH_ASPECT times as
 * long as wide, and the others are square. A round fish's is twice as tall, with its skin in the
 * lower half. It comes in a few steps of size, `sun` and `fins`, and is `pixels_long` or somewhat
 * more, up to LONGEST_PORTRAIT. It lasts until the same figure, or MAX_BODIES others, are asked
 * for. NULL without memory. */
const ripple_image *portraits_get(portraits *self, const figure *shown, int32_t pixels_long);
/* The part that shows it from above. */
ripple_image portrait_top(const figure *shown, const ripple_image *whole);
/* The same for two requests only if they give the same picture. Never 0. */
uint64_t portrait_key(const figure *shown, int32_t pixels_long);

#endif
