/* The threads that the program lends to libripple. They sleep between frames. */
#ifndef VIEW_POND_WORKERS_H
#define VIEW_POND_WORKERS_H

#include <ripple/water.h>

typedef struct workers workers;

/* The calling thread is one of the count; 0 means one a core. If the system grants fewer threads,
 * the crew is smaller. NULL when there is no memory. */
workers *workers_create(int32_t count);
void workers_destroy(workers *threads);

ripple_status workers_lend(workers *threads, ripple_water *water);

#endif
