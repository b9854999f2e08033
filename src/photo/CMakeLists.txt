# What is worked out from a photo's pixels.
ripple_part(photo SOURCES waterline.c USES ripple_common)
