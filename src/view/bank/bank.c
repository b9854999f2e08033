/* The 2D view does the water's work. One pass of bank.glsl then sees it from the camera's place. */
#include "bank.h"

#include "diorama.h"
#include "view/pool/camera.h"

static const shader BANK = {"bank.glsl", "BANK", 0};

/* The block of bank.glsl, which explains it. By std140, a matrix has columns of four floats. */
typedef struct bank_uniforms {
    vec4s to_standing[3], to_hinged[3], to_water[3];
    vec4s to_view;
    vec3s to_dip;
    float waterline, aspect, away, span, openness, far_edge, unused[3];
} bank_uniforms;

static bank_uniforms uniforms_for(const world *sim, const diorama *seen, extent frame) {
    const crop in_view = projection_shown(&sim->map, IN_FRAME, IN_VIEW);
    const point corner = crop_to_picture(in_view, (point){0, 0});
    bank_uniforms made = {.to_view = {{(float)in_view.size.x, (float)in_view.size.y,
                                       (float)corner.x, (float)corner.y}},
                          .to_dip = seen->to_dip,
                          .waterline = (float)sim->map.horizon,
                          .aspect = (float)aspect_of(frame),
                          .away = (float)seen->away,
                          .span = (float)seen->span,
                          .openness = (float)seen->openness,
                          .far_edge = (float)seen->far_edge};
    for (int32_t i = 0; i < 3; i++) {
        made.to_standing[i] = glms_vec4(seen->to_standing.col[i], 0);
        made.to_hinged[i] = glms_vec4(seen->to_hinged.col[i], 0);
        made.to_water[i] = glms_vec4(seen->to_water.col[i], 0);
    }
    return made;
}

static void upload(gpu *card, texture_unit unit, const ripple_image *image) {
    gpu_upload(card, unit, bitmap_size(image), image->pixels);
}

bool bank_draw(gpu *card, pond *flat, const world *sim, extent size, problem *why) {
    const diorama seen = diorama_of(sim, orbit_of(sim));
    const lake_layers *const lake = pond_draw_layers(flat, sim, seen.span, why);
    if (!lake || !gpu_begin_canvas(card, size, why)) {
        return false;
    }
    upload(card, UNIT_LAKE, &lake->frame);
    upload(card, UNIT_LAKE_WAVES, &lake->apart.waves);
    upload(card, UNIT_SURROUND, lake->surround);
    const bank_uniforms uniforms = uniforms_for(sim, &seen, bitmap_size(&lake->frame));
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    gpu_draw(card, &BANK, 0, 3);
    return gpu_check(card, why);
}
