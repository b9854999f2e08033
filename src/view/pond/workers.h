/* The threads that draw 2D, here and in libripple. They sleep between frames. */
#ifndef VIEW_POND_WORKERS_H
#define VIEW_POND_WORKERS_H

#include <ripple/water.h>

typedef struct workers workers;

/* The calling thread is one of the count; 0 means one a core. If the system grants fewer threads,
 * there are fewer. */
workers *workers_create(int32_t count);
void workers_destroy(workers *threads);

int32_t workers_count(const workers *threads);
/* Runs the task on `count` of them, and returns when all have finished. `host` is the workers. */
ripple_run_tasks workers_run;

#endif
