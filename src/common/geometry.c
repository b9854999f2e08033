/* Only sums, products and roots, so that results are the same on every processor. */
#include "geometry.h"

#include "numbers.h"

double distance_between(point a, point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

point point_between(point from, point to, double share) {
    return (point){mixed(from.x, to.x, share), mixed(from.y, to.y, share)};
}

double distance_to_line(point at, point from, point to) {
    const point line = {to.x - from.x, to.y - from.y};
    const point away = {at.x - from.x, at.y - from.y};
    const double squared = line.x * line.x + line.y * line.y;
    const double along =
        squared > 0 ? clamped((away.x * line.x + away.y * line.y) / squared, 0, 1) : 0;
    const point miss = {away.x - along * line.x, away.y - along * line.y};
    return sqrt(miss.x * miss.x + miss.y * miss.y);
}

range reach_in_row(point from, point to, double radius, double y) {
    const double drop = to.y - from.y;
    const double a =
        mixed(from.x, to.x, drop != 0 ? clamped((y - radius - from.y) / drop, 0, 1) : 0);
    const double b =
        mixed(from.x, to.x, drop != 0 ? clamped((y + radius - from.y) / drop, 0, 1) : 1);
    return (range){fmin(a, b) - radius, fmax(a, b) + radius};
}

point cover_share(double picture_aspect, double frame_aspect) {
    return (point){fmin(frame_aspect / picture_aspect, 1), fmin(picture_aspect / frame_aspect, 1)};
}

crop crop_covering(double picture_aspect, double frame_aspect) {
    return (crop){{0.5, 0.5}, cover_share(picture_aspect, frame_aspect)};
}

point crop_to_picture(crop shown, point in_frame) {
    return (point){shown.centre.x + (in_frame.x - 0.5) * shown.size.x,
                   shown.centre.y + (in_frame.y - 0.5) * shown.size.y};
}

point crop_to_frame(crop shown, point in_picture) {
    return (point){0.5 + (in_picture.x - shown.centre.x) * (1 / shown.size.x),
                   0.5 + (in_picture.y - shown.centre.y) * (1 / shown.size.y)};
}
