/* What runs a task: a thread on the desktop, and a fiber in the browser. */
#ifndef MEDIA_THREAD_H
#define MEDIA_THREAD_H

typedef struct thread thread;

enum {
    THREAD_STACK_BYTES = 4 << 20 /* a task may hold a world, and macOS gives only 512 KB */
};

/* NULL if none can be had. */
thread *thread_start(int (*run)(void *context), void *context);
/* Waits for its end, and frees it. NULL is allowed. */
void thread_join(thread *self);
void thread_wake_window(void);
/* Long work calls it often, so that a window that shares its thread keeps moving. */
void thread_give_way(void);

#endif
