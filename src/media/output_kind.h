/* The kinds of file that Ripple writes. */
#ifndef MEDIA_OUTPUT_KIND_H
#define MEDIA_OUTPUT_KIND_H

typedef enum output_kind {
    OUTPUT_RAW,
    OUTPUT_HEIGHTS,
    OUTPUT_PNG,
    OUTPUT_JPEG,
    OUTPUT_OBJ,
    OUTPUT_CSV,
    OUTPUT_HTML,
    OUTPUT_GIF, /* the clips, from here on */
    OUTPUT_MP4,
    OUTPUT_WEBM,
    OUTPUT_WEBP
} output_kind;

#endif
