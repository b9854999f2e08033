ripple_part(pool
    SOURCES camera.c canvas.c classic_look.c context.c grid_mesh.c passes.c picking.c pool.c
        scenery.c shader.c stone.c texture.c uniforms.c water_look.c
    USES ripple_picture PkgConfig::SDL2 PkgConfig::EPOXY PkgConfig::CGLM)
