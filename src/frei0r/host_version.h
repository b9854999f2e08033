/* Tells which program called the filter, and so in what unit it gives the time. */
#ifndef FREI0R_HOST_VERSION_H
#define FREI0R_HOST_VERSION_H

#include <stdbool.h>

/* `caller` is an address in the code that called the filter. */
bool host_counts_milliseconds(const void *caller);

#endif
