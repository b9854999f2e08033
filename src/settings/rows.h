/* The table of settings. A row defines one completely: it makes the id, the member of
 * `settings`, the flag, the help, the scene's key, the preference and the panel's control.
 *
 *     SETTING(id, type, member, name, group, traits, form, default, help, controls)
 *
 * Every default is decided here. One that depends on other settings adds DEFAULT_IF(condition,
 * value), and a second OR_IF, which is applied when a scene or a command line is read. One that
 * must follow the work as it changes is the word `auto`, and adds AUTO(how that is stored, its
 * value, its value in a tank).
 *
 * Included more than once, with SETTING defined differently each time. Rows are listed and saved
 * in this order. */

SETTING(MODE, view_mode, mode, "mode", GROUP_VIEW, VIEWPOINT | REMEMBERED, WORDS("2d", "3d"), "2d",
        "Flat, or in 3D: a pond as a pool, and a lake with its photo standing behind it")
SETTING(LOOK, look_kind, look, "look", GROUP_VIEW, PREFERENCE, WORDS("water", "classic"), "water",
        "Lifelike water, or the original technique exactly", CONTROL(.label = "Look"),
        DEFAULT_IF(has_waterline, .text = "water"))
SETTING(BED, int32_t, bed, "bed", GROUP_VIEW, PREFERENCE, WORDS(BED_NAMES), "pebbles",
        "The built-in picture under the water",
        CONTROL("Bed", NAMES("Pebbles", "Tiles", "Mosaic", "Plain")))
SETTING(SCENE, int32_t, scene, "scene", GROUP_VIEW, FLAG_ONLY, WORDS(SCENE_NAMES), NULL,
        "A built-in scene")
SETTING(SIZE, extent, size, "size", GROUP_VIEW, IN_SCENE | REMEMBERED,
        WHOLE("WxH", {1, RIPPLE_MAX_SIDE}, {1, RIPPLE_MAX_SIDE}), NULL,
        "Window or output size, which the picture covers")
SETTING(SCREENSAVER, bool, screensaver, "screensaver", GROUP_VIEW, FLAG_ONLY, SWITCH, "off",
        "Every monitor, until any input; with passing showers, unless it is a scene")
SETTING(FULLSCREEN, bool, fullscreen, "fullscreen", GROUP_VIEW, FLAG_ONLY, SWITCH, "off",
        "Start in full screen")
SETTING(WALLPAPER, bool, wallpaper, "wallpaper", GROUP_VIEW, FLAG_ONLY, SWITCH, "off",
        "Live behind all other windows, on every monitor; needs X11 or Wayland")

SETTING(
    BREEZE, double, breeze, "breeze", GROUP_WATER, PREFERENCE,
    REAL_OR("B|auto", NAMED("auto"), {0, 1}), "auto",
    "Wind on the water, with a net of sunlight under it; auto is 0.4, and 0 with a source or meter",
    AUTO(BREEZE_AUTO, 0.4, 0), CONTROL(.label = "Breeze"))
SETTING(WIND, double, wind, "wind", GROUP_WATER, PREFERENCE, REAL("DEGREES", {-360, 360}), "120",
        "Where it blows to, clockwise from the top", CONTROL("Wind", .span = {0, 360}, .unit = "°"))
SETTING(WAVE_SIZE, double, wave_size, "wave-size", GROUP_WATER, PREFERENCE, REAL("S", {0.5, 2.5}),
        "1", "How long its waves are", CONTROL("Wave size", .curve = 1.5))
SETTING(LULL, double, lull, "lull", GROUP_WATER, MOMENT, REAL("SHARE", {0, 1}), "0",
        "How far it has died down, as it does in a window that is left alone")
SETTING(RAIN, double, rain, "rain", GROUP_WATER, PREFERENCE, REAL("R", {0, 10000}), "0",
        "Raindrops a second", CONTROL("Rain", .span = {0, 300}, .curve = 3, .unit = "/s"))
SETTING(SUN, bearing, sun, "sun", GROUP_WATER, PREFERENCE,
        REAL_OR("AROUND,UP|clock", NAMED("clock"), {-360, 360}, {LOWEST_SUN, 90}), "28,46",
        "Degrees clockwise from the picture's top, and above the horizon; below it is night. "
        "With clock it follows the local time",
        CONTROL("Sun", .span = {-180, 180}, .unit = "°"), SECOND_CONTROL("Sun height", .unit = "°"))
SETTING(FISH, int32_t, fish, "fish", GROUP_WATER, WORK, WHOLE("N", {0, 64}), "0",
        "Koi in the water", CONTROL("Fish", .curve = 2))
SETTING(LILIES, int32_t, lilies, "lilies", GROUP_WATER, WORK, WHOLE("N", {0, 32}), "0",
        "Lily pads on it, some in flower", CONTROL("Lilies", .curve = 1.5))
SETTING(HOUR, double, hour, "hour", GROUP_WATER, MOMENT, REAL_OR("H|now", NAMED("now"), {0, 24}),
        "now", "The time of day that --sun clock shows")
SETTING(SEED, int32_t, seed, "seed", GROUP_WATER, WORK, WHOLE("N", {0, INT32_MAX}), "1",
        "Picks the rain's random sequence, the fish and the lilies")
SETTING(DROP_SIZE, double, drop_size, "drop-size", GROUP_WATER, PREFERENCE, REAL("S", {0.25, 4}),
        "1", "The size of drops and wakes", CONTROL("Drop size", .span = {0.5, 3}, .curve = 1.5))
SETTING(SPEED, double, speed, "speed", GROUP_WATER, PREFERENCE, REAL("S", {0.01, 100}), "1",
        "The rate of the water's time", CONTROL("Speed", .span = {0.1, 4}, .curve = 2))
SETTING(DAMPING, int32_t, damping, "damping", GROUP_WATER, PREFERENCE,
        WHOLE_OR("N|auto", NAMED("auto"), {RIPPLE_MIN_DAMPING, RIPPLE_MAX_DAMPING}), "auto",
        "One more makes ripples last twice as long; auto is 5, and 10 with a source or meter",
        AUTO(DAMPING_AUTO, RIPPLE_DEFAULT_DAMPING, TANK_DAMPING),
        CONTROL("Fade", .span = {2, 10}, .unit = " s", .reading = halving_seconds))
SETTING(PAUSED, bool, paused, "paused", GROUP_WATER, MOMENT, SWITCH, "off",
        "Start with the water's time stopped")
SETTING(DETAIL, int32_t, detail, "detail", GROUP_WATER, WORK, WHOLE("N", {32, 2048}), "216",
        "Cells along the shorter side; more make finer rings")
SETTING(REFRACTION, double, refraction, "refraction", GROUP_WATER, PREFERENCE, REAL("R", {0, 2}),
        "1", "How far ripples bend the picture", CONTROL(.label = "Refraction"))
SETTING(
    TINT, double, tint, "tint", GROUP_WATER, PREFERENCE, REAL_OR("T|auto", NAMED("auto"), {0, 1}),
    "auto",
    "How far the picture is deepened toward blue; auto leaves your own picture and a lake alone",
    CONTROL(.label = "Tint"))
SETTING(BED_TINT, double, bed_tint, "bed-tint", GROUP_WATER, PREFERENCE, REAL("T", {0, 1}), "0.5",
        "The tint of a built-in bed, while --tint is auto")
SETTING(HIGHLIGHTS, double, highlights, "highlights", GROUP_WATER, PREFERENCE, REAL("H", {0, 2}),
        "1", "Focused light, sky and sun glints", CONTROL(.label = "Highlights"))
SETTING(EDGES, edge_kind, edges, "edges", GROUP_WATER, WORK, WORDS("auto", "reflect", "absorb"),
        "auto", "What the edges do to waves; auto reflects, but absorbs while there is a source",
        AUTO(EDGES_AUTO, EDGES_REFLECT, EDGES_ABSORB),
        CONTROL("Edges", .first_word = EDGES_REFLECT))
SETTING(TILT, double, tilt, "tilt", GROUP_WATER, WORK, REAL("DEGREES", {0, 80}), "0",
        "Lay the 2D water in perspective, as seen from the bank", CONTROL("Tilt", .unit = "°"))
SETTING(SHAPE, extent, shape, "shape", GROUP_WATER, WORK,
        WHOLE("WxH|W:H", {0, RIPPLE_MAX_SIDE}, {0, RIPPLE_MAX_SIDE}), NULL,
        "Proportions of the shore, apparatus and pool, if not the mask's or picture's")

SETTING(AS_IS, bool, as_is, "as-is", GROUP_PHOTO, WORK, SWITCH, "off",
        "Keep the breeze off your photo, while the window asks what to do with it")
SETTING(HORIZON, double, horizon, "horizon", GROUP_PHOTO, WORK,
        REAL_OR("Y|auto|line|off", NAMED("off", "auto", "line"), {0.01, 1}), "off",
        "A lake below this share of the height; auto finds its outline, line only its far edge",
        DEFAULT_IF(floods, "1", "with --flood"), OR_IF(flows, "auto", "with --flow or a swipe"),
        CONTROL("Waterline", .span = {0.05, 1}, .unit = "%", .reading = percent))
SETTING(FOUND_HORIZON, double, found_horizon, "found-horizon", GROUP_PHOTO, WORK,
        REAL("Y", {-1, 1}), NULL,
        "The line that was found along with the land, which --horizon auto then keeps")
SETTING(FLOW, double, flow, "flow", GROUP_PHOTO, WORK,
        REAL_OR("DEGREES|off", NAMED("off"), {0, 360}), "off",
        "The photo's water flows this way, clockwise from the top, and parts around land")
SETTING(FLOW_SPEED, double, flow_speed, "flow-speed", GROUP_PHOTO, WORK, REAL("S", {0.1, 4}), "1",
        "How fast it flows", CONTROL("Flow speed", .curve = 2))
SETTING(FLOOD, bool, flood, "flood", GROUP_PHOTO, WORK, SWITCH, "off",
        "Mirror what is above the line; with no line, add the water below the picture")
SETTING(EXTEND, double, extend, "extend", GROUP_PHOTO, WORK, REAL("SHARE", {0, 1}), "0",
        "With a flood, add this share of the height below the picture",
        DEFAULT_IF(floods_below_picture, "0.6", "with no line"),
        CONTROL("Add below", .unit = "%", .reading = percent))
SETTING(FIT, fit_kind, fit, "fit", GROUP_PHOTO, WORK, WORDS("cover", "whole", "bars"), "cover",
        "Crop the picture to the frame, show all of it, or also keep the water to it, between bars",
        DEFAULT_IF(is_extended, "whole", "with water added below"), CONTROL(.label = "Fit"))
SETTING(FOCUS, point, focus, "focus", GROUP_PHOTO, WORK, REAL("X,Y", {0, 1}, {0, 1}), "0.5,0.5",
        "The point of the picture that a crop keeps")
SETTING(SOFT_EDGE, double, soft_edge, "soft-edge", GROUP_PHOTO, WORK, REAL("S", {0, 10}), "1",
        "How softly water meets land in 2D", CONTROL("Soft edge", .curve = 2))
SETTING(CLOSE_UP, close_up, close_up, "close-up", GROUP_PHOTO, MOMENT,
        REAL("ZOOM[,X,Y]", {0, 16}, {-1, 1}, {-1, 1}), NULL,
        "Enlarge the whole picture, about a point this far from its middle",
        CONTROL("Zoom", .span = {1, 16}, .curve = 2, .unit = "×"))
SETTING(WATER_SHAPE, extent, water_shape, "water-shape", GROUP_PHOTO, MOMENT,
        WHOLE("WxH", {0, RIPPLE_MAX_SIDE}, {0, RIPPLE_MAX_SIDE}), NULL,
        "Lay the water for a view of this shape, so that any crop shows the same waves")

SETTING(AMPLITUDE, double, amplitude, "amplitude", GROUP_TANK, WORK,
        REAL_OR("A|auto", NAMED("auto"), {0.1, 4}), "auto",
        "How tall the sources' waves are; auto is 3, which keeps them true, and 1 on a lake",
        AUTO(AMPLITUDE_AUTO, 1, 3))
SETTING(SOURCES, source_mode, source_mode, "sources", GROUP_TANK, WORK, WORDS("steady", "pulsed"),
        "steady", "Whether sources keep making waves, or wait for a scene's `pulse`",
        CONTROL("Sources", NAMES("Steady", "Send one pulse")))
SETTING(STOPWATCH, stopwatch_state, stopwatch, "stopwatch", GROUP_TANK, VIEWPOINT,
        WORDS("off", "zero", "running", "stopped"), "off", "A stopwatch on the water's time",
        CONTROL("Stopwatch", NAMES("Off", "Zero", "Run", "Stop")))
SETTING(CONTRAST, bool, contrast, "contrast", GROUP_TANK, WORK, SWITCH, "off",
        "Show crests as white and troughs as black, for a projector",
        CONTROL(.label = "High contrast"))

SETTING(WAVES, waves_choice, waves, "waves", GROUP_POOL, PREFERENCE,
        WORDS("auto", "corner", "centre", "parallel", "mixed", "breeze"), "auto",
        "The swell: auto is the breeze if there is one, else mixed; corner in the classic look",
        CONTROL("Waves", .first_word = WAVES_CORNER))
SETTING(WAVE_HEIGHT, double, wave_height, "wave-height", GROUP_POOL, PREFERENCE, REAL("H", {0, 2}),
        "1", "The height of the swell", CONTROL(.label = "Height"))
SETTING(SHARPNESS, double, sharpness, "sharpness", GROUP_POOL, PREFERENCE, REAL("K", {1, 8}), "3",
        "How pointed its crests are", CONTROL(.label = "Sharpness"))
SETTING(BALL, bool, ball, "ball", GROUP_POOL, PREFERENCE, SWITCH, "on",
        "A ball to play with; --ball=off takes it out", CONTROL(.label = "Ball"))
SETTING(WIREFRAME, bool, wireframe, "wireframe", GROUP_POOL, WORK, SWITCH, "off",
        "Show the surface's triangles", CONTROL(.label = "Wireframe"))
SETTING(MESH, int32_t, mesh, "mesh", GROUP_POOL, WORK, WHOLE("N", {2, 512}), "30",
        "Vertices along each side of the surface")
SETTING(CAMERA, orbit, camera, "camera", GROUP_POOL, VIEWPOINT,
        REAL("YAW,PITCH,DISTANCE[,X,Y,Z,ZOOM]", {-360, 360}, {-90, 90}, {0, 100}, {-100, 100},
             {-100, 100}, {-100, 100}, {0, 3}),
        NULL,
        "Look at the point X,Y,Z from these angles, in degrees; a distance of 0 frames the pool")
SETTING(OVERHEAD, double, overhead, "overhead", GROUP_POOL, MOMENT, REAL("SHARE", {0, 1}), "0",
        "How far the camera has glided toward the 2D view")

SETTING(FRAMES, int32_t, frames, "frames", GROUP_OUTPUT, IN_SCENE, WHOLE("N", {1, 100000000}), NULL,
        "Stop after this many frames")
SETTING(SECONDS, double, seconds, "seconds", GROUP_OUTPUT, IN_SCENE, REAL("S", {0.001, 100000}),
        NULL, "Stop after this long")
SETTING(FPS, double, fps, "fps", GROUP_OUTPUT, IN_SCENE, REAL("F", {0.01, 1000}), "60",
        "Frame n shows the water at n / F seconds; a GIF or WebP has 25, and a video its own",
        DEFAULT_IF(is_unattended, "30", "as a wallpaper or screensaver"))
SETTING(LOOP, bool, loop, "loop", GROUP_OUTPUT, IN_SCENE, SWITCH, "off",
        "Make the clip repeat without a seam; a GIF or WebP does anyway, unless it has events")
SETTING(START, double, start, "start", GROUP_OUTPUT, IN_SCENE, REAL("S", {0, 100000}), "0",
        "Play this many seconds unseen before the first frame")
SETTING(AGE, double, age, "age", GROUP_OUTPUT, IN_SCENE, REAL("S", {0, 1e10}), NULL,
        "Set the clock of the rain and swell this many seconds on")
SETTING(FORMAT, stream_format, format, "format", GROUP_OUTPUT, FLAG_ONLY,
        WORDS("auto", "raw", "heights"), "auto",
        "raw is B, G, R, A bytes; heights is the grid as little-endian int16")
SETTING(OVERWRITE, bool, overwrite, "overwrite", GROUP_OUTPUT, FLAG_ONLY, SWITCH, "off",
        "With no input, still replace a picture or video that Ripple did not write")

SETTING(PROGRESS, bool, progress, "progress", GROUP_MACHINE, FLAG_ONLY, SWITCH, "off",
        "Print each percent done on standard output, for a program to read")
/* Two threads finish a wallpaper's frame sooner, but take a fifth more of the processor's time. */
SETTING(THREADS, int32_t, threads, "threads", GROUP_MACHINE, FLAG_ONLY,
        WHOLE("N", {1, RIPPLE_MAX_WORKERS}), NULL,
        "Threads that draw in 2D; one a core, up to 8, unless told",
        DEFAULT_IF(is_wallpaper, "1", "as a wallpaper"))
SETTING(SIMD, ripple_simd, simd, "simd", GROUP_MACHINE, FLAG_ONLY,
        WORDS("auto", "scalar", "sse2", "avx2", "avx512", "neon", "ssse3", "wasm"), "auto",
        "The instruction set, which never changes a 2D frame")
