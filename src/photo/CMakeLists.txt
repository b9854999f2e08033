# What is worked out from a photo's pixels.
ripple_part(photo SOURCES water.c waterline.c USES ripple_sim)
