/* The table of settings: name, place, type, range, default and help. */
#include "settings.h"

#define AT(member) offsetof(settings, member)
#define SWITCH                                                                                     \
    { TYPE_SWITCH, NULL, {{0, 1}}, NULL }
#define WORDS(...)                                                                                 \
    {                                                                                              \
        TYPE_WORD, NULL, {{0, 0}}, (const char *const[]) {                                         \
            __VA_ARGS__, NULL                                                                      \
        }                                                                                          \
    }
#define WHOLE(pattern, ...)                                                                        \
    { TYPE_WHOLE, pattern, {__VA_ARGS__}, NULL }
#define REAL(pattern, ...)                                                                         \
    { TYPE_REAL, pattern, {__VA_ARGS__}, NULL }

const char *const GROUP_TITLES[GROUP_COUNT] = {"View", "Water", "3D pool", "Length and output",
                                               "Processor"};

const setting SETTINGS[SETTING_COUNT] = {
    [SETTING_MODE] = {"mode", AT(mode), GROUP_VIEW, WORDS("2d", "3d"), "2d",
                      "The flat pond or the 3D pool"},
    [SETTING_LOOK] = {"look", AT(look), GROUP_VIEW, WORDS("water", "classic"), "water",
                      "Lifelike water, or the original technique exactly"},
    [SETTING_BED] = {"bed", AT(bed), GROUP_VIEW, WORDS("pebbles", "tiles", "mosaic", "plain"),
                     "pebbles", "The built-in picture under the water"},
    [SETTING_SCENE] = {"scene", AT(scene), GROUP_VIEW,
                       WORDS("rain", "lake", "two-sources", "single-slit", "double-slit", "mirror",
                             "doppler"),
                       NULL, "A built-in scene"},
    [SETTING_SIZE] = {"size", AT(size), GROUP_VIEW,
                      WHOLE("WxH", {1, RIPPLE_MAX_SIDE}, {1, RIPPLE_MAX_SIDE}), NULL,
                      "Window or output size, which the picture covers"},
    [SETTING_SCREENSAVER] = {"screensaver", AT(screensaver), GROUP_VIEW, SWITCH, "off",
                             "Full screen with passing showers, until any input"},
    [SETTING_RAIN] = {"rain", AT(rain), GROUP_WATER, REAL("R", {0, 10000}), "0",
                      "Raindrops a second"},
    [SETTING_SEED] = {"seed", AT(seed), GROUP_WATER, WHOLE("N", {0, INT32_MAX}), "1",
                      "Picks the rain's random sequence"},
    [SETTING_DROP_SIZE] = {"drop-size", AT(drop_size), GROUP_WATER, REAL("S", {0.25, 4}), "1",
                           "The size of drops and wakes"},
    [SETTING_DAMPING] = {"damping", AT(damping), GROUP_WATER,
                         WHOLE("N", {RIPPLE_MIN_DAMPING, RIPPLE_MAX_DAMPING}), "5",
                         "One more makes ripples last twice as long"},
    [SETTING_SPEED] = {"speed", AT(speed), GROUP_WATER, REAL("S", {0.01, 100}), "1",
                       "The rate of the water's time"},
    [SETTING_PAUSED] = {"paused", AT(paused), GROUP_WATER, SWITCH, "off",
                        "Start with the water's time stopped"},
    [SETTING_DETAIL] = {"detail", AT(detail), GROUP_WATER, WHOLE("N", {32, 2048}), "216",
                        "Cells along the shorter side; more make finer rings"},
    [SETTING_REFRACTION] = {"refraction", AT(refraction), GROUP_WATER, REAL("R", {0, 2}), "1",
                            "How far ripples bend the picture"},
    [SETTING_TINT] = {"tint", AT(tint), GROUP_WATER, REAL("T", {0, 1}), "0.5",
                      "How far the picture is deepened toward blue"},
    [SETTING_HIGHLIGHTS] = {"highlights", AT(highlights), GROUP_WATER, REAL("H", {0, 2}), "1",
                            "Focused light, sky and sun glints"},
    [SETTING_TILT] = {"tilt", AT(tilt), GROUP_WATER, REAL("DEGREES", {0, 80}), "0",
                      "Lay the 2D water in perspective, as seen from the bank"},
    [SETTING_EDGES] = {"edges", AT(edges), GROUP_WATER, WORDS("reflect", "absorb"), "reflect",
                       "What the edges do to waves"},
    [SETTING_SHAPE] =
        {"shape", AT(shape), GROUP_WATER, WHOLE("WxH", {0, RIPPLE_MAX_SIDE}, {0, RIPPLE_MAX_SIDE}),
         NULL, "Proportions of the shore, sources and pool, if not the mask's or picture's"},
    [SETTING_WAVES] = {"waves", AT(waves), GROUP_POOL,
                       WORDS("auto", "corner", "centre", "parallel", "mixed"), "auto",
                       "The swell: auto is mixed, or corner in the classic look"},
    [SETTING_WAVE_HEIGHT] = {"wave-height", AT(wave_height), GROUP_POOL, REAL("H", {0, 2}), "1",
                             "The height of the swell"},
    [SETTING_SHARPNESS] = {"sharpness", AT(sharpness), GROUP_POOL, REAL("K", {1, 8}), "3",
                           "How pointed its crests are"},
    [SETTING_MESH] = {"mesh", AT(mesh), GROUP_POOL, WHOLE("N", {2, 512}), "30",
                      "Vertices along each side of the surface"},
    [SETTING_WIREFRAME] = {"wireframe", AT(wireframe), GROUP_POOL, SWITCH, "off",
                           "Show the surface's triangles"},
    [SETTING_BALL] = {"ball", AT(ball), GROUP_POOL, SWITCH, "on",
                      "A ball to play with; --ball=off takes it out"},
    [SETTING_SUN] = {"sun", AT(sun), GROUP_POOL, REAL("AROUND,UP", {-360, 360}, {5, 90}), "28,46",
                     "Degrees clockwise from the picture's top, and above the horizon"},
    [SETTING_CAMERA] = {"camera", AT(camera), GROUP_POOL,
                        REAL("YAW,PITCH,DISTANCE[,X,Y,Z]", {-360, 360}, {-90, 90}, {0, 100},
                             {-100, 100}, {-100, 100}, {-100, 100}),
                        NULL, "Look at the point X,Y,Z from these angles, in degrees"},
    [SETTING_OVERHEAD] = {"overhead", AT(overhead), GROUP_POOL, REAL("SHARE", {0, 1}), "0",
                          "How far the camera has glided toward the 2D view"},
    [SETTING_FRAMES] = {"frames", AT(frames), GROUP_OUTPUT, WHOLE("N", {1, 100000000}), NULL,
                        "Stop after this many frames"},
    [SETTING_SECONDS] = {"seconds", AT(seconds), GROUP_OUTPUT, REAL("S", {0.001, 100000}), NULL,
                         "Stop after this long"},
    [SETTING_FPS] = {"fps", AT(fps), GROUP_OUTPUT, REAL("F", {0.01, 1000}), "60",
                     "Frame n shows the water at n / F seconds"},
    [SETTING_LOOP] = {"loop", AT(loop), GROUP_OUTPUT, SWITCH, "off",
                      "Make the clip repeat without a seam; a GIF or WebP of rain does anyway"},
    [SETTING_START] = {"start", AT(start), GROUP_OUTPUT, REAL("S", {0, 100000}), "0",
                       "Play this many seconds unseen before the first frame"},
    [SETTING_AGE] = {"age", AT(age), GROUP_OUTPUT, REAL("S", {0, 1e10}), NULL,
                     "Set the clock of the rain and swell this many seconds on"},
    [SETTING_PROGRESS] = {"progress", AT(progress), GROUP_MACHINE, SWITCH, "off",
                          "Print each percent done on standard output, for a program to read"},
    [SETTING_FORMAT] = {"format", AT(format), GROUP_OUTPUT, WORDS("auto", "raw", "heights"), "auto",
                        "raw is B, G, R, A bytes; heights is the grid as little-endian int16"},
    [SETTING_THREADS] = {"threads", AT(threads), GROUP_MACHINE, WHOLE("N", {1, RIPPLE_MAX_WORKERS}),
                         NULL, "Threads that draw in 2D; one a core, up to 8, unless told"},
    [SETTING_SIMD] = {"simd", AT(simd), GROUP_MACHINE,
                      WORDS("auto", "scalar", "sse2", "avx2", "avx512", "neon"), "auto",
                      "The instruction set, which never changes a 2D frame"},
};
