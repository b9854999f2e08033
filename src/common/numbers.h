/* Small arithmetic that many parts need. */
#ifndef COMMON_NUMBERS_H
#define COMMON_NUMBERS_H

#include <math.h>
#include <stdint.h>

#define PI 3.14159265358979323846
#define LENGTH_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

static inline int32_t smaller(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* Not-a-number gives `low`. */
static inline double clamped(double number, double low, double high) {
    return number > low ? (number < high ? number : high) : low;
}

static inline int32_t rounded(double number) {
    return (int32_t)floor(number + 0.5);
}

static inline double radians(double degrees) {
    return degrees * (PI / 180);
}

/* Linear interpolation: `from` at a share of 0, and `to` at 1. */
static inline double mixed(double from, double to, double share) {
    return from + (to - from) * share;
}

/* Smoothstep: rises from 0 to 1 as the share does, starting and stopping gently. */
static inline double eased(double share) {
    const double t = clamped(share, 0, 1);
    return t * t * (3 - 2 * t);
}

#endif
