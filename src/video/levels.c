/* The limits are those of table A-1 in ITU-T H.264. */
#include "levels.h"

#include "common/numbers.h"
#include "picture/scale.h"

enum {
    BLOCK_SIDE = 16 /* pixels */
};

static const struct {
    double in_frame, in_second; /* blocks */
} LIMITS[] = {[LEVEL_4_2] = {8704, 522240}, [LEVEL_5_2] = {36864, 2073600}};

bool level_allows(h264_level level, extent size, double fps) {
    const double across = ceil((double)size.width / BLOCK_SIDE);
    const double down = ceil((double)size.height / BLOCK_SIDE);
    return across * down <= LIMITS[level].in_frame &&
           across * down * fps <= LIMITS[level].in_second &&
           fmax(across, down) <= sqrt(8 * LIMITS[level].in_frame);
}

extent level_shrink(h264_level level, extent size, double fps) {
    extent fitted = size;
    for (int32_t blocks = larger(size.width, size.height) / BLOCK_SIDE;
         blocks > 0 && !level_allows(level, fitted, fps); blocks--) {
        fitted = scale_within(size, blocks * BLOCK_SIDE);
        /* Even, or the encoder would stretch it by a pixel. */
        fitted = (extent){fitted.width + fitted.width % 2, fitted.height + fitted.height % 2};
    }
    return fitted;
}
