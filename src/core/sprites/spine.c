/* A point's share of the way along a bone is its distance past the first joint's line across, over
 * the sum of that and its distance short of the second's. */
#include "core/sprites/spine.h"

#include "core/exact.h"

static const double SHORTEST = 1e-9; /* a shorter line has no direction */

static pair minus(pair a, pair b) {
    return (pair){a.x - b.x, a.y - b.y};
}

static double dot(pair a, pair b) {
    return a.x * b.x + a.y * b.y;
}

static pair mixed(const pair ends[2], double share) {
    return (pair){ends[0].x + (ends[1].x - ends[0].x) * share,
                  ends[0].y + (ends[1].y - ends[0].y) * share};
}

static double length_of(pair line) {
    return sqrt(dot(line, line) + SHORTEST * SHORTEST);
}

static pair direction_of(pair line, pair otherwise) {
    const double length = sqrt(dot(line, line));
    return length > SHORTEST ? (pair){line.x / length, line.y / length} : otherwise;
}

spine ripple_spine_of(const ripple_sprite *sprite, pair shift) {
    spine made = {.bones = sprite->joints - 1, .width = sprite->width};
    for (int32_t i = 0; i <= made.bones; i++) {
        made.joints[i] = (pair){sprite->spine[i][0] + shift.x, sprite->spine[i][1] + shift.y};
    }
    pair last = direction_of(minus(made.joints[1], made.joints[0]), (pair){1, 0});
    for (int32_t i = 0; i < made.bones; i++) {
        const pair bone = minus(made.joints[i + 1], made.joints[i]);
        const pair next = direction_of(bone, last);
        made.headings[i] = direction_of((pair){last.x + next.x, last.y + next.y}, next);
        made.sharpest = fmax(made.sharpest, length_of(minus(next, last)));
        made.length += sqrt(dot(bone, bone));
        last = next;
    }
    made.headings[made.bones] = last;
    return made;
}

pair ripple_spine_point(const spine *along, pair place) {
    const double bones = (place.x + 1) / 2 * along->bones;
    const int32_t bone = (int32_t)clamp_real(bones, 0, along->bones - 1);
    const double share = clamp_real(bones - bone, 0, 1);
    const pair *const joints = along->joints + bone;
    const pair *const headings = along->headings + bone;
    const pair heading = mixed(headings, share);
    const double length = length_of(heading);
    /* Where the bone's two headings lean unequally, its lines across lie a little off even steps.
     */
    const double ahead = share * (share - 1) / length *
                         dot(minus(joints[1], joints[0]), minus(headings[0], headings[1]));
    const double aside = place.y * along->width / 2;
    const pair middle = mixed(joints, bones - bone);
    return (pair){middle.x + (heading.x * ahead - heading.y * aside) / length,
                  middle.y + (heading.y * ahead + heading.x * aside) / length};
}

static double past_joint(const spine *along, int32_t joint, pair point) {
    return dot(minus(point, along->joints[joint]), along->headings[joint]);
}

/* From the nearest of every third joint, to the bone whose two lines across have the point between
 * them. */
static int32_t bone_beside(const spine *along, pair point) {
    int32_t bone = 0;
    double nearest = INFINITY;
    for (int32_t i = 1; i < along->bones; i += 3) {
        const pair away = minus(point, along->joints[i]);
        const double square = dot(away, away);
        bone = square < nearest ? i : bone;
        nearest = square < nearest ? square : nearest;
    }
    while (bone > 0 && past_joint(along, bone, point) < 0) {
        bone--;
    }
    while (bone < along->bones - 1 && past_joint(along, bone + 1, point) > 0) {
        bone++;
    }
    return bone;
}

pair ripple_spine_place(const spine *along, pair point) {
    if (along->bones == 1) {
        const pair away = minus(point, along->joints[0]);
        const pair heading = along->headings[0];
        return (pair){2 * dot(away, heading) / along->length - 1,
                      2 * (heading.x * away.y - heading.y * away.x) / along->width};
    }
    const int32_t bone = bone_beside(along, point);
    const pair *const joints = along->joints + bone;
    const double first = past_joint(along, bone, point);
    const double second = past_joint(along, bone + 1, point);
    double share;
    if (first > 0 && second < 0) {
        share = first / (first - second);
    } else {
        const double length = length_of(minus(joints[1], joints[0]));
        share = first > 0 ? 1 + second / length : first / length;
    }
    const pair heading = mixed(along->headings + bone, clamp_real(share, 0, 1));
    const pair away = minus(point, mixed(joints, share));
    return (pair){2 * (bone + share) / along->bones - 1,
                  2 * (heading.x * away.y - heading.y * away.x) /
                      (length_of(heading) * along->width)};
}
