ripple_part(view
    SOURCES bank/bank.c bank/diorama.c
        life/fins.c life/flower.c life/koi.c life/pad.c life/portraits.c life/variety.c
        displacement.c pond/colours.c pond/contrast.c pond/flowing.c pond/living.c pond/pond.c
        pond/workers.c pool/atlas.c pool/camera.c pool/figures.c
        pool/caustics.c pool/pool.c pool/sprites.c pool/stone.c pool/surface_map.c pool/uniforms.c
        pool/water_look.c sand.c view.c
    USES ripple_gl ripple_media PkgConfig::CGLM)
# The table of a frame's uniforms is shared with the shaders.
target_include_directories(ripple_view PUBLIC ${PROJECT_SOURCE_DIR}/assets)
