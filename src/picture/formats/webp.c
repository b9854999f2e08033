/* WebP through libwebp's demuxer, to which a still picture is an animation of one frame. */
#include "formats.h"

#include "picture/orientation.h"

#include <webp/demux.h>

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
    uint8_t *const corner = bitmap_at(picture, frame->x_offset, frame->y_offset);
    const size_t room = (size_t)(bitmap_at(picture, 0, picture->height) - corner);
    return WebPDecodeBGRAInto(frame->fragment.bytes, frame->fragment.size, corner, room,
                              (int)picture->pitch) ||
           decoding_damaged(job, "its pixels make no sense");
}

bool decode_webp(decoding *job) {
    enum {
        RIFF_HEADER_BYTES = 8
    };
    /* The library takes the largest canvases for damage, and so would not tell their size. */
    if (span_has(job->file, 12, SPAN_OF("VP8X")) &&
        !decoding_check_size(job, span_little(job->file, 24, 3) + 1,
                             span_little(job->file, 27, 3) + 1)) {
        return false;
    }
    job->overrun = (uint64_t)span_little(job->file, 4, 4) + RIFF_HEADER_BYTES > job->file.size;
    WebPDemuxer *const parts = WebPDemux(&(WebPData){job->file.bytes, job->file.size});
    WebPIterator frame;
    bool done = (parts && WebPDemuxGetFrame(parts, 1, &frame)) ||
                decoding_damaged(job, "its chunks make no sense");
    if (done) {
        const span profile = find_chunk(parts, "ICCP");
        decoding_set_profile(job, profile.bytes, profile.size);
        job->orientation = orientation_of_exif(find_chunk(parts, "EXIF"));
        done = decoding_allocate(job, WebPDemuxGetI(parts, WEBP_FF_CANVAS_WIDTH),
                                 WebPDemuxGetI(parts, WEBP_FF_CANVAS_HEIGHT), TYPE_BGRA_8) &&
               read_frame(job, &frame);
        WebPDemuxReleaseIterator(&frame);
    }
    WebPDemuxDelete(parts);
    return done;
}
