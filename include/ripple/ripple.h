/* libripple: water for games and tools. Include this one header.
 *
 * The library needs only libc and libm. It has no globals, does no I/O and starts no threads.
 * Memory is allocated only by the create and set functions, and by a first drift. One object is
 * for one thread at a time. Every 2D result is the same, byte for byte, on every processor and
 * thread count. */
#ifndef RIPPLE_RIPPLE_H
#define RIPPLE_RIPPLE_H

#include "base.h"
#include "classic.h"
#include "field.h"
#include "floater.h"
#include "sprites.h"
#include "swell.h"
#include "water.h"

#endif
