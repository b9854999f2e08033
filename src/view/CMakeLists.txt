ripple_part(view
    SOURCES pond/pond.c pond/workers.c pool/camera.c pool/classic_look.c pool/grid_mesh.c
        pool/passes.c pool/picking.c pool/pool.c pool/scenery.c pool/stone.c pool/uniforms.c
        pool/water_look.c view.c
    USES ripple_gl ripple_media PkgConfig::CGLM)
