/* The size limit, and the allocations that all decoders share. */
#include "decoding.h"

#include <inttypes.h>

static const int64_t MOST_PIXELS = MOST_MEGAPIXELS * INT64_C(1000000);

bool decoding_check_size(decoding *job, int64_t width, int64_t height) {
    if (width < 1 || height < 1) {
        return decoding_damaged(job, "it declares no pixels");
    }
    return width <= MOST_PIXELS / height ||
           FAIL(job->why,
                "this %s file declares %" PRId64 "x%" PRId64
                " pixels, past the limit of %d megapixels; scale it down first",
                job->format, width, height, MOST_MEGAPIXELS);
}

bool decoding_allocate(decoding *job, int64_t width, int64_t height) {
    return decoding_check_size(job, width, height) &&
           bitmap_resize(&job->picture, (extent){(int32_t)width, (int32_t)height}, job->why);
}

void decoding_clear(const decoding *job) {
    memset(job->picture.pixels, 0, (size_t)(job->picture.pitch * job->picture.height));
}

uint8_t *decoding_copy(decoding *job, int64_t from, size_t size) {
    uint8_t *const copy = source_copy(&job->in, from, size);
    if (!copy) {
        (void)(job->in.overrun ? decoding_truncated(job) : FAIL_NO_MEMORY(job->why));
    }
    return copy;
}
