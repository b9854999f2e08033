/* The first bytes show a still picture. libwebp describes an animated WebP, which ffmpeg cannot
 * play, and ffprobe describes everything else. */
#include "facts.h"

#include "common/numbers.h"
#include "common/text.h"
#include "damage.h"
#include "ffmpeg.h"
#include "frame_timing.h"
#include "os/files.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "webp_video.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_BYTES = 2048,
    TALLEST_SD = 576,
    SMALLEST_INTERLACED = 8, /* pixels a side; ffmpeg refuses to deinterlace a tiny picture */
    MOST_TRACKS = 8,
    CODEC_BYTES = 32
};

/* A file may outlast its frames by this much just because sound is stored in whole blocks. */
static const double SOUND_PADDING_SECONDS = 0.1;

/* If frames usually come this many times faster than their mean rate, the video has pauses. */
static const double UNEVEN_RATIO = 1.3;
/* Frames a second. A stated rate this high is probably the tick of the file's clock. */
static const double DOUBTFUL_RATE = 500;
static const double FASTEST_UNEVEN_RATE = 60;

typedef struct track {
    char codec[CODEC_BYTES];
    int32_t channels;
    double start, seconds; /* the length is 0 if unknown */
} track;

/* ffprobe's raw figures. Times are in seconds. */
typedef struct probe_report {
    double packets, stated_packets, base_rate, picture_start, file_start, file_seconds;
    container kind;
    track sounds[MOST_TRACKS];
    int32_t sound_count;
} probe_report;

/* The text after "|key=" in a line of ffprobe's compact form, or an empty text. */
static const char *field(const char *line, const char *key) {
    const char *const found = strstr(line, key);
    return found ? found + strlen(key) : "";
}

static double ratio(const char *text) {
    char *rest = NULL;
    const double above = strtod(text, &rest);
    const double below = *rest == '/' || *rest == ':' ? strtod(rest + 1, NULL) : 1;
    return below > 0 && above > 0 ? above / below : 0;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool field_is(const char *line, const char *key, const char *word) {
    const char *const text = field(line, key);
    return strcspn(text, "|\r\n") == strlen(word) && starts_with(text, word);
}

/* The key is looked for with no "|", since what comes before it differs between releases. */
static bool is_turned_sideways(const char *line) {
    return fmod(fabs(strtod(field(line, "rotation="), NULL)), 180) == 90;
}

static void read_encoding(const char *line, video_facts *facts) {
    const char *const order = field(line, "|field_order=");
    /* DV is interlaced, but only its frames say so, and not its header. */
    facts->interlaced =
        (*order == 't' || *order == 'b' || field_is(line, "|codec_name=", "dvvideo")) &&
        fmin(facts->size.width, facts->size.height) >= SMALLEST_INTERLACED;
    facts->untagged_primaries = field_is(line, "|color_primaries=", "unknown");
    if (field_is(line, "|color_transfer=", "arib-std-b67")) {
        facts->hdr_transfer = "arib-std-b67";
    } else if (field_is(line, "|color_transfer=", "smpte2084")) {
        facts->hdr_transfer = "smpte2084";
    }
    /* WebM keeps alpha in a second stream, which only libvpx reads. */
    const bool has_alpha =
        field_is(line, ":alpha_mode=", "1") || field_is(line, ":ALPHA_MODE=", "1");
    if (has_alpha && field_is(line, "|codec_name=", "vp8")) {
        facts->alpha_decoder = "libvpx";
    } else if (has_alpha && field_is(line, "|codec_name=", "vp9")) {
        facts->alpha_decoder = "libvpx-vp9";
    }
}

static void read_video(const char *line, video_facts *facts, probe_report *report) {
    const double pixel_aspect = ratio(field(line, "|sample_aspect_ratio="));
    const double width = ratio(field(line, "|width=")) * (pixel_aspect > 0 ? pixel_aspect : 1);
    const double height = ratio(field(line, "|height="));
    const extent size = {rounded(clamped(width, 0, INT16_MAX)),
                         rounded(clamped(height, 0, INT16_MAX))};
    const double mean_rate = ratio(field(line, "|avg_frame_rate="));
    facts->size = is_turned_sideways(line) ? (extent){size.height, size.width} : size;
    report->base_rate = ratio(field(line, "|r_frame_rate="));
    facts->rate = mean_rate > 0 ? mean_rate : report->base_rate;
    facts->untagged_hd =
        height > TALLEST_SD && starts_with(field(line, "|color_space="), "unknown");
    report->packets = ratio(field(line, "|nb_read_packets="));
    report->stated_packets = ratio(field(line, "|nb_frames="));
    report->picture_start = strtod(field(line, "|start_time="), NULL);
    facts->seconds = ratio(field(line, "|duration="));
    read_encoding(line, facts);
}

/* Seconds, from "1:02:03.5". */
static double clock_time(const char *text) {
    char *rest = NULL;
    double seconds = strtod(text, &rest);
    while (*rest == ':') {
        seconds = seconds * 60 + strtod(rest + 1, &rest);
    }
    return seconds;
}

static track read_sound(const char *line) {
    const char *const codec = field(line, "|codec_name=");
    track sound = {.channels = rounded(clamped(ratio(field(line, "|channels=")), 0, INT16_MAX)),
                   .start = strtod(field(line, "|start_time="), NULL),
                   .seconds = ratio(field(line, "|duration="))};
    text_append(sound.codec, sizeof sound.codec, "%.*s", (int)strcspn(codec, "|"), codec);
    if (sound.seconds == 0) { /* Matroska has the track's end in a tag */
        sound.seconds = fmax(clock_time(field(line, ":DURATION=")) - sound.start, 0);
    }
    return sound;
}

static container container_named(const char *line) {
    static const char *const NAMES[] = {[CONTAINER_TRANSPORT] = "mpegts",
                                        [CONTAINER_PROGRAM] = "mpeg",
                                        [CONTAINER_OGG] = "ogg",
                                        [CONTAINER_ASF] = "asf",
                                        [CONTAINER_Y4M] = "yuv4mpegpipe"};
    container kind = CONTAINER_Y4M;
    while (kind > CONTAINER_OTHER && !field_is(line, "|format_name=", NAMES[kind])) {
        kind--;
    }
    return kind;
}

static void read_line(const char *line, video_facts *facts, probe_report *report) {
    /* The full list comes last, after the streams of each program or group. */
    if (starts_with(line, "stream|index=0|")) {
        *report = (probe_report){0};
        *facts = (video_facts){.kind = facts->kind};
    }
    if (starts_with(line, "stream|")) {
        if (strstr(line, "|codec_type=video") && !strstr(line, "attached_pic=1") &&
            report->packets == 0) {
            read_video(line, facts, report);
        } else if (strstr(line, "|codec_type=audio") && report->sound_count < MOST_TRACKS) {
            report->sounds[report->sound_count++] = read_sound(line);
        }
    } else if (starts_with(line, "format|")) {
        report->file_start = strtod(field(line, "|start_time="), NULL);
        report->file_seconds = ratio(field(line, "|duration="));
        report->kind = container_named(line);
    }
}

static sound_facts choose_sound(const probe_report *report) {
    for (int32_t i = 0; i < report->sound_count; i++) {
        const track *const sound = &report->sounds[i];
        const sound_kind kind = same_text(sound->codec, "aac")
                                    ? SOUND_AAC
                                    : (same_text(sound->codec, "opus") ? SOUND_OPUS : SOUND_OTHER);
        if (sound->channels > 0 &&
            (kind != SOUND_OTHER || !ffmpeg_lacks(FFMPEG_DECODER, sound->codec))) {
            const double end = fmax(sound->start - report->file_start, 0) + sound->seconds;
            return (sound_facts){kind, i, sound->channels, sound->seconds > 0 ? end : 0};
        }
    }
    return (sound_facts){.kind = report->sound_count > 0 ? SOUND_UNREADABLE : SOUND_NONE};
}

/* Corrects the rate and the length from the frames' own times. A screen recorder writes a frame
 * only when something moves, and a browser's recording states no length. */
static void measure_timing(const char *path, const probe_report *report, video_facts *facts) {
    const bool lacks_length = facts->seconds == 0 && report->file_seconds == 0;
    const bool is_doubtful = facts->rate >= DOUBTFUL_RATE || facts->rate == 0;
    frame_timing found;
    if (!(lacks_length || is_doubtful || report->base_rate > facts->rate * UNEVEN_RATIO) ||
        !frame_timing_measure(path, &found)) {
        return;
    }
    const double usual_rate =
        fabs(found.rate / report->base_rate - 1) < 0.05 ? report->base_rate : found.rate;
    if (is_doubtful && usual_rate * UNEVEN_RATIO < DOUBTFUL_RATE) {
        facts->rate = usual_rate;
    } else if (facts->kind == VIDEO_STREAM && usual_rate > facts->rate * UNEVEN_RATIO) {
        facts->rate = fmax(facts->rate, fmin(usual_rate, FASTEST_UNEVEN_RATE));
    }
    if (lacks_length) {
        facts->seconds = found.seconds;
    }
}

static void work_out_length(const probe_report *report, video_facts *facts) {
    /* These containers have no index, and ffmpeg starts each of their streams at 0. */
    const bool is_broadcast = report->kind == CONTAINER_TRANSPORT ||
                              report->kind == CONTAINER_PROGRAM || report->kind == CONTAINER_OGG;
    const double late = report->picture_start - report->file_start;
    /* A shorter delay is only the sound encoder's priming. */
    const double least = is_broadcast ? SOUND_PADDING_SECONDS : 0.5 / facts->rate;
    const double delay = late >= least ? late : 0;
    facts->hidden_delay = is_broadcast ? delay : 0;
    facts->ffmpeg_can_loop = !is_broadcast && delay == 0;
    /* Matroska gives a track no length, and its rate says nothing of gaps between frames. */
    const bool is_stated = facts->seconds > 0;
    /* A program stream's stated length leaves out the frames of its last block. */
    const double counted =
        !is_stated || report->kind == CONTAINER_PROGRAM ? report->packets / facts->rate : 0;
    facts->seconds = delay + fmax(facts->seconds, counted);
    if (!is_stated && report->file_seconds > facts->seconds + SOUND_PADDING_SECONDS) {
        facts->seconds = report->file_seconds;
        facts->ffmpeg_can_loop &= report->sound_count == 0;
    }
}

/* ffprobe's error comes last, after any warnings. Cuts the text's final line breaks. */
static const char *last_line(char *errors) {
    size_t end = strlen(errors);
    while (end > 0 && strchr("\r\n", errors[end - 1])) {
        errors[--end] = '\0';
    }
    const char *const before = strrchr(errors, '\n');
    return before ? before + 1 : errors;
}

typedef enum probe_result {
    FOUND_VIDEO,
    FOUND_NO_VIDEO,
    FOUND_DAMAGE,
    FOUND_NO_TOOL /* ffprobe is missing or too old */
} probe_result;

static probe_result probe(const char *path, video_facts *facts, problem *why) {
    command_line line = {0};
    program child;
    command_add(&line,
                "ffprobe -v warning -count_packets -of compact -show_entries "
                "stream=index,codec_type,codec_name,width,height,sample_aspect_ratio,color_space,"
                "color_transfer,color_primaries,field_order,channels,r_frame_rate,avg_frame_rate,"
                "start_time,duration,nb_frames,nb_read_packets:stream_side_data=rotation:"
                "stream_disposition=attached_pic:stream_tags=alpha_mode,DURATION:"
                "format=format_name,start_time,duration");
    command_add_input(&line, path);
    if (!command_start(&line, &child, PIPE_FROM_PROGRAM, why)) {
        return FOUND_NO_TOOL;
    }
    probe_report report = {0};
    for (char text[LINE_BYTES]; fgets(text, sizeof text, child.pipe);) {
        read_line(text, facts, &report);
    }
    problem errors;
    if (!os_finish(&child, &errors)) {
        problem_describe(why, "%s",
                         errors.text[0] ? last_line(errors.text) : "ffprobe gave no reason");
        return ffmpeg_check_version("ffprobe", why) ? FOUND_NO_VIDEO : FOUND_NO_TOOL;
    }
    if (!damage_check(
            path, &(packet_scan){report.kind, report.packets, report.stated_packets, errors.text},
            why)) {
        return FOUND_DAMAGE;
    }
    measure_timing(path, &report, facts);
    if (report.packets < 1 + (facts->kind == VIDEO_ANIMATION) || facts->rate == 0 ||
        facts->size.width < 1 || facts->size.height < 1) {
        problem_describe(why, "it holds no video");
        return FOUND_NO_VIDEO;
    }
    work_out_length(&report, facts);
    facts->sound = choose_sound(&report);
    facts->size = scale_within(facts->size, RIPPLE_MAX_SIDE);
    return FOUND_VIDEO;
}

/* An animation is announced by a chunk before the first pixels. */
static bool is_animated_png(const char *path) {
    enum {
        SIGNATURE_BYTES = 8,
        CHECKSUM_BYTES = 4
    };
    problem ignored;
    FILE *const file = file_open(path, &ignored);
    bool is_animated = false;
    uint8_t head[8]; /* a chunk's length and name */
    for (long rest = SIGNATURE_BYTES; file && !is_animated && fseek(file, rest, SEEK_CUR) == 0 &&
                                      fread(head, sizeof head, 1, file) == 1 && head[0] == 0 &&
                                      memcmp(head + 4, "IDAT", 4) != 0;) {
        is_animated = memcmp(head + 4, "acTL", 4) == 0;
        rest = (head[1] << 16 | head[2] << 8 | head[3]) + CHECKSUM_BYTES;
    }
    if (file) {
        (void)fclose(file);
    }
    return is_animated;
}

bool video_examine(const char *path, video_facts *facts, problem *why) {
    const char *const format = picture_format_of(path);
    *facts = (video_facts){0};
    if (same_text(format, "WebP")) {
        const webp_summary webp = webp_video_summary(path);
        if (webp.frames > 1) {
            *facts = (video_facts){VIDEO_WEBP, webp.size, .rate = webp.frames / webp.seconds,
                                   .seconds = webp.seconds};
        }
        return true;
    }
    const bool is_png = same_text(format, "PNG");
    const bool is_animation = same_text(format, "GIF") || (is_png && is_animated_png(path));
    if (!format || (*format && !is_animation)) {
        return true;
    }
    video_facts probed = {.kind = is_animation ? VIDEO_ANIMATION : VIDEO_STREAM};
    const probe_result found = probe(path, &probed, why);
    if (found == FOUND_VIDEO) {
        *facts = probed;
        return true;
    }
    if (is_animation && found != FOUND_DAMAGE) {
        return true; /* if it cannot play, its first frame still serves */
    }
    return found == FOUND_NO_VIDEO
               ? FAIL(why,
                      "cannot open '%s': it is not a picture in any known format, and does not "
                      "play as a video (%s); save it again as PNG, JPEG or MP4",
                      path, why->text)
               : FAIL(why, "cannot open '%s': %s", path, why->text);
}
