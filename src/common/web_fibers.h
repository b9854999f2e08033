/* A page has one thread and may never wait. So the window and each task run on a fiber, which steps
 * aside where the desktop would wait, until the page gives it another turn.
 *
 * A function named browser_... is the page's. src/web/app/ has it, under the rest of its name. */
#ifndef COMMON_WEB_FIBERS_H
#define COMMON_WEB_FIBERS_H

#include "problem.h"
#include "resource.h"

typedef struct fiber fiber;

/* The first is the window's, and later ones are tasks. It runs from its next turn. NULL without the
 * memory. */
fiber *fiber_start(int (*run)(void *context), void *context, size_t stack_bytes);
/* Waits for its end, and frees it. */
void fiber_join(fiber *other);
/* Ends this turn, and asks for the next soon. */
void fiber_give_way(void);
/* Ends this turn. The next comes when something has happened. */
void fiber_rest(void);

/* Slow work that the page has begun. */
typedef int32_t browser_request;

/* Waits for the page's answer, which the caller frees. A zero follows its bytes. NULL if the work
 * failed, with the page's reason. */
resource *fiber_await(browser_request asked, problem *why);
/* The same, where only success matters. */
bool fiber_await_done(browser_request asked, problem *why);

#endif
