/* WebP through libwebp's demuxer, to which a still picture is an animation of one frame. */
#include "formats.h"

#include "picture/colours.h"
#include "picture/orientation.h"

#include <stdlib.h>
#include <webp/demux.h>

enum {
    RIFF_HEADER_BYTES = 8,
    SIZE_END = 30 /* every kind of first chunk has given the size by here */
};

static bool check_declared_size(decoding *job) {
    const span head = job->head;
    if (head.size < SIZE_END) {
        return decoding_truncated(job);
    }
    /* The library will not tell the size of the largest canvases. */
    if (span_has(head, 12, SPAN_OF("VP8X"))) {
        return decoding_check_size(job, span_little(head, 24, 3) + 1, span_little(head, 27, 3) + 1);
    }
    int width = 0;
    int height = 0;
    return WebPGetInfo(head.bytes, head.size, &width, &height)
               ? decoding_check_size(job, width, height)
               : decoding_damaged(job, "its header makes no sense");
}

/* The bytes belong to the file. Empty if there is no such chunk. */
static span find_chunk(const WebPDemuxer *parts, const char *name) {
    WebPChunkIterator found;
    if (!WebPDemuxGetChunk(parts, name, 1, &found)) {
        return (span){0};
    }
    const span content = {found.chunk.bytes, found.chunk.size};
    WebPDemuxReleaseChunkIterator(&found);
    return content;
}

/* The demuxer has checked that the frame lies within the canvas. */
static bool read_frame(decoding *job, const WebPIterator *frame) {
    const ripple_image *const picture = &job->picture;
    if (!same_extent(bitmap_size(picture), (extent){frame->width, frame->height})) {
        decoding_clear(job);
    }
    uint8_t *const corner = bitmap_at(picture, frame->x_offset, frame->y_offset);
    const size_t room = (size_t)(bitmap_at(picture, 0, picture->height) - corner);
    return WebPDecodeBGRAInto(frame->fragment.bytes, frame->fragment.size, corner, room,
                              (int)picture->pitch) ||
           decoding_damaged(job, "its pixels make no sense");
}

static bool read_picture(decoding *job, const WebPDemuxer *parts) {
    WebPIterator frame;
    if (!parts || !WebPDemuxGetFrame(parts, 1, &frame)) {
        return decoding_damaged(job, "its chunks make no sense");
    }
    const bool done = decoding_allocate(job, WebPDemuxGetI(parts, WEBP_FF_CANVAS_WIDTH),
                                        WebPDemuxGetI(parts, WEBP_FF_CANVAS_HEIGHT)) &&
                      read_frame(job, &frame);
    WebPDemuxReleaseIterator(&frame);
    if (!done) {
        return false;
    }
    colours_convert_picture(find_chunk(parts, "ICCP"), &job->picture);
    return orientation_apply(orientation_of_exif(find_chunk(parts, "EXIF")), &job->picture,
                             job->why);
}

bool decode_webp(decoding *job) {
    const size_t size = (size_t)span_little(job->head, 4, 4) + RIFF_HEADER_BYTES;
    uint8_t *const file = check_declared_size(job) ? decoding_copy(job, 0, size) : NULL;
    if (!file) {
        return false;
    }
    WebPDemuxer *const parts = WebPDemux(&(WebPData){file, size});
    const bool done = read_picture(job, parts);
    WebPDemuxDelete(parts);
    free(file);
    return done;
}
