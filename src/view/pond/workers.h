/* The threads that draw 2D, which the program also lends to libripple. They sleep between frames.
 */
#ifndef VIEW_POND_WORKERS_H
#define VIEW_POND_WORKERS_H

#include <ripple/water.h>

typedef struct workers workers;

/* The calling thread is one of the count; 0 means one a core. If the system grants fewer threads,
 * the crew is smaller. NULL when there is no memory. */
workers *workers_create(int32_t count);
void workers_destroy(workers *threads);

int32_t workers_count(const workers *threads);
/* Runs the task once for each of them, and returns when all have finished. */
void workers_run(workers *threads, ripple_task *task, void *frame);
ripple_status workers_lend(workers *threads, ripple_water *water);

#endif
