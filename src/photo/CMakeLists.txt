# What is worked out from a photo's pixels.
ripple_part(photo
    SOURCES afloat.c edge.c graph.c guess.c kin.c mirror.c patches.c signs.c spurs.c stalks.c strokes.c study.c
        survey.c swipes.c water.c waterline.c
    USES ripple_sim)
