/* A frame may have any size, since the surface's viewport stretches it over the output. */
#include "wayland_screen.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void free_frame(shared_frame *frame) {
    if (frame->buffer) {
        wl_buffer_destroy(frame->buffer);
        munmap(frame->pixels.pixels, (size_t)(frame->pixels.pitch * frame->pixels.height));
    }
    *frame = (shared_frame){0};
}

static void on_release(void *frame, struct wl_buffer *buffer) {
    (void)buffer;
    ((shared_frame *)frame)->is_held = false;
}

static bool make_frame(shared_frame *frame, extent size, problem *why) {
    static const struct wl_buffer_listener BUFFER = {on_release};
    const int32_t pitch = size.width * BYTES_PER_PIXEL;
    const int32_t bytes = pitch * size.height;
    const int file = memfd_create("ripple", MFD_CLOEXEC);
    void *const pixels =
        file >= 0 && ftruncate(file, bytes) == 0
            ? mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
            : MAP_FAILED;
    if (pixels == MAP_FAILED) {
        problem_describe(why, "cannot share %dx%d pixels with the compositor: %s", size.width,
                         size.height, strerror(errno));
    } else {
        struct wl_shm_pool *const pool = wl_shm_create_pool(wayland_connection()->shm, file, bytes);
        frame->pixels = (ripple_image){pixels, size.width, size.height, pitch};
        frame->buffer = wl_shm_pool_create_buffer(pool, 0, size.width, size.height, pitch,
                                                  WL_SHM_FORMAT_XRGB8888);
        wl_buffer_add_listener(frame->buffer, &BUFFER, frame);
        wl_shm_pool_destroy(pool);
    }
    if (file >= 0) {
        close(file);
    }
    return frame->buffer != NULL;
}

static bool begin(screen *base, extent size, ripple_image *target, problem *why) {
    wayland_screen *const self = (wayland_screen *)base;
    shared_frame *const frame = self->current = &self->frames[self->frames[0].is_held];
    if (!same_extent(size, bitmap_size(&frame->pixels))) {
        free_frame(frame);
        if (!make_frame(frame, size, why)) {
            return false;
        }
    }
    base->kept = &frame->kept;
    *target = frame->pixels;
    return true;
}

static void put_layer(screen *base, layer_id id, const layer *top) {
    (void)id;
    layer_blend(top, &((wayland_screen *)base)->current->pixels);
}

static void on_done(void *data, struct wl_callback *callback, uint32_t time) {
    (void)time;
    wl_callback_destroy(callback);
    ((wayland_screen *)data)->awaited = NULL;
}

static void show(screen *base) {
    static const struct wl_callback_listener CALLBACK = {on_done};
    wayland_screen *const self = (wayland_screen *)base;
    const extent changed = box_extent(base->changed);
    if (!self->awaited) {
        self->awaited = wl_surface_frame(self->surface);
        wl_callback_add_listener(self->awaited, &CALLBACK, self);
    }
    self->current->is_held = true;
    wl_surface_attach(self->surface, self->current->buffer, 0, 0);
    wl_surface_damage_buffer(self->surface, base->changed.left, base->changed.top, changed.width,
                             changed.height);
    wl_surface_commit(self->surface);
}

void wayland_screen_open(wayland_screen *self, struct wl_surface *surface) {
    *self = (wayland_screen){
        {.begin = begin, .put_layer = put_layer, .show = show, .whole = self->back_end.whole},
        .surface = surface};
}

void wayland_screen_close(wayland_screen *self) {
    if (self->awaited) {
        wl_callback_destroy(self->awaited);
    }
    for (int32_t i = 0; i < SHARED_FRAMES; i++) {
        free_frame(&self->frames[i]);
    }
    wayland_screen_open(self, NULL);
}

bool wayland_screen_is_ready(const wayland_screen *self) {
    return self->surface && !self->awaited && !(self->frames[0].is_held && self->frames[1].is_held);
}
