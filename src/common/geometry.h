/* Sizes, points, lines and crops in the plane. */
#ifndef COMMON_GEOMETRY_H
#define COMMON_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct range {
    double low, high;
} range;

typedef struct extent {
    int32_t width, height;
} extent;

typedef struct point {
    double x, y;
} point;

/* What a frame shows of a picture, in fractions of the picture. It may reach past its edges. */
typedef struct crop {
    point centre, size;
} crop;

static inline bool same_extent(extent a, extent b) {
    return a.width == b.width && a.height == b.height;
}

static inline bool same_crop(crop a, crop b) {
    return a.centre.x == b.centre.x && a.centre.y == b.centre.y && a.size.x == b.size.x &&
           a.size.y == b.size.y;
}

static inline double aspect_of(extent size) {
    return (double)size.width / size.height;
}

double distance_between(point a, point b);
point point_between(point from, point to, double share);
double distance_to_line(point at, point from, point to);
/* The stretch of the row at y that may lie within `radius` of a line. */
range reach_in_row(point from, point to, double radius, double y);

/* The share of each side of a picture that shows when it covers a frame. */
point cover_share(double picture_aspect, double frame_aspect);
/* The same as a centred crop. */
crop crop_covering(double picture_aspect, double frame_aspect);
/* From fractions of the frame to fractions of the picture, and back. */
point crop_to_picture(crop shown, point in_frame);
point crop_to_frame(crop shown, point in_picture);

#endif
