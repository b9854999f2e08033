/* Emscripten's fibers, in a list. Each turn starts in the page's own context and comes back to it.
 */
#include "web_fibers.h"

#include <emscripten/emscripten.h>
#include <emscripten/fiber.h>
#include <emscripten/html5_webgl.h>
#include <stdalign.h>
#include <stdlib.h>

enum {
    LOCALS_BYTES = 64 << 10, /* for those of all the functions that a resting fiber is in */
    STACK_ALIGNMENT = 16
};

typedef enum answer_state {
    ANSWER_PENDING,
    ANSWER_READY,
    ANSWER_FAILED /* its bytes are the reason */
} answer_state;

answer_state browser_answer_state(browser_request asked);
size_t browser_answer_size(browser_request asked);
/* Copies as much as there is room for, and forgets the request. */
void browser_take_answer(browser_request asked, void *bytes, size_t room);
/* Asks for a turn for the tasks, and then one for the window. */
void browser_want_turn(void);

struct fiber {
    emscripten_fiber_t context;
    fiber *next;
    int (*run)(void *argument);
    void *argument;
    bool has_ended;
    char locals[LOCALS_BYTES];
    alignas(STACK_ALIGNMENT) char stack[];
};

static struct {
    emscripten_fiber_t page;
    char locals[LOCALS_BYTES];
    fiber *first, *running;
} all;

void fiber_rest(void) {
    /* Each thread would have its own. */
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE drawing = emscripten_webgl_get_current_context();
    emscripten_fiber_swap(&all.running->context, &all.page);
    emscripten_webgl_make_context_current(drawing);
}

void fiber_give_way(void) {
    browser_want_turn();
    fiber_rest();
}

static void enter(void *context) {
    fiber *const self = context;
    self->run(self->argument);
    self->has_ended = true;
    fiber_give_way();
}

/* With NULL, the end of the list. */
static fiber **link_to(const fiber *member) {
    fiber **link = &all.first;
    while (*link != member) {
        link = &(*link)->next;
    }
    return link;
}

fiber *fiber_start(int (*run)(void *context), void *context, size_t stack_bytes) {
    fiber *const self = aligned_alloc(STACK_ALIGNMENT, sizeof *self + stack_bytes);
    if (self) {
        self->next = NULL;
        self->run = run;
        self->argument = context;
        self->has_ended = false;
        emscripten_fiber_init(&self->context, enter, self, self->stack, stack_bytes, self->locals,
                              sizeof self->locals);
        *link_to(NULL) = self;
        browser_want_turn();
    }
    return self;
}

void fiber_join(fiber *other) {
    while (!other->has_ended) {
        fiber_rest();
    }
    *link_to(other) = other->next;
    free(other);
}

resource *fiber_await(browser_request asked, problem *why) {
    while (browser_answer_state(asked) == ANSWER_PENDING) {
        fiber_rest();
    }
    if (browser_answer_state(asked) == ANSWER_FAILED) {
        *why = (problem){""};
        browser_take_answer(asked, why->text, sizeof why->text - 1);
        return NULL;
    }
    const size_t size = browser_answer_size(asked);
    uint8_t *const bytes = calloc(size + 1, 1);
    browser_take_answer(asked, bytes, bytes ? size : 0);
    return bytes || FAIL_NO_MEMORY(why) ? resource_of_bytes("", bytes, size) : NULL;
}

bool fiber_await_done(browser_request asked, problem *why) {
    resource *const answer = fiber_await(asked, why);
    const bool done = answer != NULL;
    resource_free(answer);
    return done;
}

static void give_turn(fiber *next) {
    if (!next->has_ended) {
        all.running = next;
        emscripten_fiber_init_from_current_context(&all.page, all.locals, sizeof all.locals);
        emscripten_fiber_swap(&all.page, &next->context);
    }
}

/* The page calls these two. */
EMSCRIPTEN_KEEPALIVE void web_turn_window(void);
EMSCRIPTEN_KEEPALIVE void web_turn_tasks(void);

void web_turn_window(void) {
    give_turn(all.first);
}

void web_turn_tasks(void) {
    for (fiber *each = all.first->next; each; each = each->next) {
        give_turn(each);
    }
}
