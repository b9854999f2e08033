# What is worked out from a photo's pixels.
ripple_part(photo
    SOURCES edge.c graph.c guess.c kin.c patches.c stalks.c strokes.c study.c survey.c water.c
        waterline.c
    USES ripple_sim)
