/* The size limit, the allocation and the reading that all decoders share. */
#include "decoding.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_MEGAPIXELS = 256
};

bool decoding_check_size(decoding *job, int64_t width, int64_t height) {
    if (width < 1 || height < 1) {
        return decoding_damaged(job, "it declares no pixels");
    }
    return width <= MOST_MEGAPIXELS * INT64_C(1000000) / height ||
           FAIL(job->why,
                "this %s file declares %" PRId64 "x%" PRId64
                " pixels, past the limit of %d megapixels; scale it down first",
                job->format, width, height, MOST_MEGAPIXELS);
}

bool decoding_allocate(decoding *job, int64_t width, int64_t height, uint32_t layout) {
    if (!decoding_check_size(job, width, height)) {
        return false;
    }
    const bool is_deep = T_BYTES(layout) == 2;
    job->layout = layout;
    job->pitch = (size_t)width * (T_CHANNELS(layout) + T_EXTRA(layout)) * T_BYTES(layout);
    job->deep = is_deep ? calloc((size_t)height, job->pitch) : NULL;
    job->picture = (ripple_image){calloc((size_t)(width * height), BYTES_PER_PIXEL), (int32_t)width,
                                  (int32_t)height, (ptrdiff_t)width * BYTES_PER_PIXEL};
    return (job->picture.pixels && (job->deep || !is_deep)) || FAIL_NO_MEMORY(job->why);
}

void decoding_set_profile(decoding *job, const void *bytes, size_t size) {
    job->profile = size > 0 ? cmsOpenProfileFromMem(bytes, (cmsUInt32Number)size) : NULL;
}

bool decoding_read(decoding *job, void *bytes, size_t size) {
    const bool is_there = size <= job->file.size - job->at;
    job->overrun |= !is_there;
    if (is_there && size > 0) { /* libheif passes no buffer for no bytes */
        memcpy(bytes, job->file.bytes + job->at, size);
        job->at += size;
    }
    return is_there;
}

int64_t decoding_seek(decoding *job, int64_t offset, int whence) {
    const size_t base = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? job->at : job->file.size);
    const uint64_t to = base + (uint64_t)offset;
    job->overrun |= to > job->file.size && offset > 0;
    if (to > job->file.size) {
        return -1;
    }
    job->at = (size_t)to;
    return (int64_t)to;
}
