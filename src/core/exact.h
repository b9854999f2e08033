/* Arithmetic that gives the same bits everywhere: only operations that IEEE 754 rounds exactly. */
#ifndef CORE_EXACT_H
#define CORE_EXACT_H

#include <math.h>
#include <stdint.h>

#define TAU 6.283185307179586

static inline int32_t min_int(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_int(int32_t number, int32_t low, int32_t high) {
    return min_int(max_int(number, low), high);
}

static inline int32_t round_up(int32_t number, int32_t multiple) {
    return (number + multiple - 1) / multiple * multiple;
}

/* Not-a-number gives `low`. */
static inline double clamp_real(double number, double low, double high) {
    return number > low ? (number < high ? number : high) : low;
}

static inline int32_t round_int(double number) {
    return (int32_t)(number < 0 ? number - 0.5 : number + 0.5);
}

/* With 15 fraction bits, held between -1 and 1. */
static inline int16_t to_q15(double number) {
    return (int16_t)round_int(clamp_real(number * 32768, -INT16_MAX, INT16_MAX));
}

/* a * b / 32768, rounded: what pmulhrsw and sqrdmulh compute. */
static inline int32_t mul_q15(int32_t a, int32_t b) {
    return (a * b + 0x4000) >> 15;
}

/* sin(2 pi turns), within 1e-7. libm's sine differs in its last bit from system to system. */
static inline double sine_of_turns(double turns) {
    const double wrapped = turns - floor(turns + 0.25);
    const double angle = TAU * (wrapped > 0.25 ? 0.5 - wrapped : wrapped);
    double series = 1;
    for (int32_t power = 11; power > 1; power -= 2) {
        series = 1 - series * angle * angle / (power * (power - 1));
    }
    return angle * series;
}

#endif
