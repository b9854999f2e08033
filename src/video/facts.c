/* The first bytes show a still picture. libwebp describes an animated WebP, which ffmpeg cannot
 * play, and ffprobe describes everything else. */
#include "facts.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "damage.h"
#include "ffmpeg.h"
#include "os/advice.h"
#include "picture/cicp.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "webp_video.h"

#include <stdlib.h>
#include <string.h>

enum {
    TALLEST_SD = 576,
    SMALLEST_INTERLACED = 8, /* pixels a side; ffmpeg refuses to deinterlace a tiny picture */
    MOST_TIMES = 1 << 14,    /* frames that decide the rate: nine minutes at 30 a second */
    NAME_BYTES = 32
};

/* A file may outlast its frames by this much just because sound is stored in whole blocks. */
static const double SOUND_PADDING_SECONDS = 0.1;

/* If frames usually come this many times faster than their mean rate, the video has pauses. */
static const double UNEVEN_RATIO = 1.3;
/* Frames a second. A stated rate this high is probably the tick of the file's clock. */
static const double IMPLAUSIBLE_RATE = 500;
static const double FASTEST_UNEVEN_RATE = 60;

/* The text after "|key=" in a line of ffprobe's compact form, or an empty text. */
static const char *field(const char *line, const char *key) {
    const char *const found = strstr(line, key);
    return found ? found + strlen(key) : "";
}

static double number(const char *line, const char *key) {
    return strtod(field(line, key), NULL);
}

/* A number, "30000/1001" or "4:3". 0 unless it is positive. */
static double ratio(const char *line, const char *key) {
    char *rest = NULL;
    const double above = strtod(field(line, key), &rest);
    const double below = *rest == '/' || *rest == ':' ? strtod(rest + 1, NULL) : 1;
    return below > 0 && above > 0 ? above / below : 0;
}

typedef struct name {
    char text[NAME_BYTES];
} name;

static name name_in(const char *line, const char *key) {
    const char *const text = field(line, key);
    name found = {""};
    text_append(found.text, sizeof found.text, "%.*s", (int)strcspn(text, "|"), text);
    return found;
}

static bool field_is(const char *line, const char *key, const char *word) {
    return same_text(name_in(line, key).text, word);
}

static void read_picture(const char *line, video_facts *facts) {
    const double pixel_aspect = ratio(line, "|sample_aspect_ratio=");
    const double width = ratio(line, "|width=") * (pixel_aspect > 0 ? pixel_aspect : 1);
    const extent size = {rounded(clamped(width, 0, INT16_MAX)),
                         rounded(clamped(ratio(line, "|height="), 0, INT16_MAX))};
    /* What comes before this key differs between releases. */
    const bool is_sideways = fmod(fabs(number(line, "rotation=")), 180) == 90;
    facts->size = is_sideways ? (extent){size.height, size.width} : size;
    const double mean_rate = ratio(line, "|avg_frame_rate=");
    facts->rate = mean_rate > 0 ? mean_rate : ratio(line, "|r_frame_rate=");
    facts->seconds = ratio(line, "|duration=");
    const char order = *field(line, "|field_order=");
    /* DV is interlaced, but only its frames say so, and not its header. */
    facts->interlaced =
        (order == 't' || order == 'b' || field_is(line, "|codec_name=", "dvvideo")) &&
        smaller(size.width, size.height) >= SMALLEST_INTERLACED;
    facts->untagged_hd = size.height > TALLEST_SD && field_is(line, "|color_space=", "unknown");
    facts->untagged_primaries = field_is(line, "|color_primaries=", "unknown");
    if (field_is(line, "|color_transfer=", "arib-std-b67")) {
        facts->hdr_transfer = "arib-std-b67";
    } else if (field_is(line, "|color_transfer=", "smpte2084")) {
        facts->hdr_transfer = "smpte2084";
    } else if (field_is(line, "|color_primaries=", "bt2020")) {
        facts->wide_primaries = PRIMARIES_BT2020;
    } else if (field_is(line, "|color_primaries=", "smpte431")) {
        facts->wide_primaries = PRIMARIES_CINEMA_P3;
    } else if (field_is(line, "|color_primaries=", "smpte432")) {
        facts->wide_primaries = PRIMARIES_DISPLAY_P3;
    }
    /* WebM keeps alpha in a second stream, which only libvpx reads. */
    const bool has_alpha = number(line, ":alpha_mode=") == 1 || number(line, ":ALPHA_MODE=") == 1;
    if (has_alpha && field_is(line, "|codec_name=", "vp8")) {
        facts->alpha_decoder = "libvpx";
    } else if (has_alpha && field_is(line, "|codec_name=", "vp9")) {
        facts->alpha_decoder = "libvpx-vp9";
    }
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

static sound_facts read_sound(const char *line, int32_t track, double file_start) {
    const name codec = name_in(line, "|codec_name=");
    const sound_kind kind = same_text(codec.text, "aac")
                                ? SOUND_AAC
                                : (same_text(codec.text, "opus") ? SOUND_OPUS : SOUND_OTHER);
    const int32_t channels = rounded(clamped(number(line, "|channels="), 0, INT16_MAX));
    if (channels == 0 || (kind == SOUND_OTHER && ffmpeg_lacks(FFMPEG_DECODER, codec.text))) {
        return (sound_facts){.kind = SOUND_UNREADABLE};
    }
    const double start = number(line, "|start_time=");
    const double stated = ratio(line, "|duration=");
    /* Matroska has the track's end in a tag. */
    const double seconds = stated > 0 ? stated : clock_time(field(line, ":DURATION=")) - start;
    return (sound_facts){kind, track, channels,
                         seconds > 0 ? fmax(start - file_start, 0) + seconds : 0};
}

/* Notes the sound, and returns the picture's line, or an empty one. `file` is the format's line. */
static const char *choose_streams(const names *report, const char *file, video_facts *facts) {
    /* The full list comes last, after the streams of each program or group. */
    int32_t first = report->count;
    while (first > 0 && !strstr(report->items[--first], "stream|index=0|")) {
    }
    const char *picture = "";
    for (int32_t i = first, track = 0; i < report->count; i++) {
        const char *const line = report->items[i];
        if (field_is(line, "|codec_type=", "video") && !strstr(line, "attached_pic=1") &&
            number(picture, "|nb_read_packets=") == 0) {
            picture = line;
        } else if (field_is(line, "|codec_type=", "audio") && facts->sound.channels == 0) {
            facts->sound = read_sound(line, track++, number(file, "|start_time="));
        }
    }
    return picture;
}

static int compare(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The gap between frames while the picture moves. Gaps well above the lower quartile are pauses.
 * The others are averaged, since times may be rounded to a millisecond. Overwrites the times. */
static double usual_gap(double *times, size_t count) {
    const size_t gaps = count - 1;
    qsort(times, count, sizeof *times, compare);
    for (size_t i = 0; i < gaps; i++) {
        times[i] = times[i + 1] - times[i];
    }
    qsort(times, gaps, sizeof *times, compare);
    double sum = 0;
    size_t counted = 0;
    while (counted < gaps && times[counted] <= times[gaps / 4] * 1.5) {
        sum += times[counted++];
    }
    return sum / fmax((double)counted, 1);
}

/* The usual gap between frames, or 0 if no two have times. `seconds` is from the first frame's
 * start to the last one's end. It reads the whole file, but decodes nothing. */
static double measure_gap(const char *path, double *seconds) {
    command_line line = {0};
    names packets = {0};
    problem ignored;
    command_add(&line, "ffprobe -v fatal -select_streams V:0 -of csv=p=0 -show_entries "
                       "packet=pts_time,duration_time");
    command_add_input(&line, path);
    const bool is_listed = command_read(&line, &packets, &ignored) == COMMAND_DONE;
    double *const times = allocate(MOST_TIMES * sizeof *times);
    size_t count = 0;
    double first = INFINITY;
    double last = -INFINITY;
    double last_duration = 0;
    for (int32_t i = 0; is_listed && i < packets.count; i++) {
        char *rest = NULL;
        const double time = strtod(packets.items[i], &rest);
        if (rest == packets.items[i] || *rest != ',') {
            continue;
        }
        if (count < MOST_TIMES) {
            times[count++] = time;
        }
        first = fmin(first, time);
        last_duration = time > last ? strtod(rest + 1, NULL) : last_duration;
        last = fmax(last, time);
    }
    names_free(&packets);
    const double gap = count > 1 ? usual_gap(times, count) : 0;
    free(times);
    *seconds = last - first + fmax(last_duration, gap);
    return gap;
}

/* Corrects the rate and the length from the frames' own times. A screen recorder writes a frame
 * only when something moves, and a browser's recording states no length. */
static void correct_timing(const char *path, const char *picture, const char *file,
                           video_facts *facts) {
    const double base_rate = ratio(picture, "|r_frame_rate=");
    const bool lacks_length = facts->seconds == 0 && ratio(file, "|duration=") == 0;
    const bool lacks_rate = facts->rate >= IMPLAUSIBLE_RATE || facts->rate == 0;
    const bool is_uneven = base_rate > facts->rate * UNEVEN_RATIO;
    double seconds = 0;
    const double gap = lacks_length || lacks_rate || is_uneven ? measure_gap(path, &seconds) : 0;
    if (gap <= 0) {
        return;
    }
    const double usual_rate = fabs(1 / gap / base_rate - 1) < 0.05 ? base_rate : 1 / gap;
    if (lacks_rate && usual_rate * UNEVEN_RATIO < IMPLAUSIBLE_RATE) {
        facts->rate = usual_rate;
    } else if (facts->kind == VIDEO_STREAM && usual_rate > facts->rate * UNEVEN_RATIO) {
        facts->rate = fmax(facts->rate, fmin(usual_rate, FASTEST_UNEVEN_RATE));
    }
    facts->seconds = lacks_length ? seconds : facts->seconds;
}

static void work_out_length(const char *picture, const char *file, video_facts *facts) {
    const bool is_program_stream = field_is(file, "|format_name=", "mpeg");
    /* These containers have no index, and ffmpeg starts each of their streams at 0. */
    const bool is_broadcast = is_program_stream || field_is(file, "|format_name=", "mpegts") ||
                              field_is(file, "|format_name=", "ogg");
    const double late = number(picture, "|start_time=") - number(file, "|start_time=");
    /* A shorter delay is only the sound encoder's priming. */
    const double least = is_broadcast ? SOUND_PADDING_SECONDS : 0.5 / facts->rate;
    const double delay = late >= least ? late : 0;
    facts->hidden_delay = is_broadcast ? delay : 0;
    facts->ffmpeg_can_loop = !is_broadcast && delay == 0;
    /* Matroska gives a track no length, and its rate says nothing of gaps between frames. */
    const bool is_stated = facts->seconds > 0;
    /* A program stream's stated length leaves out the frames of its last block. */
    const double counted =
        !is_stated || is_program_stream ? number(picture, "|nb_read_packets=") / facts->rate : 0;
    facts->seconds = delay + fmax(facts->seconds, counted);
    if (!is_stated && ratio(file, "|duration=") > facts->seconds + SOUND_PADDING_SECONDS) {
        facts->seconds = ratio(file, "|duration=");
        facts->ffmpeg_can_loop &= facts->sound.kind == SOUND_NONE;
    }
}

/* An animation that cannot play is no failure: its first frame serves. */
static bool does_not_play(video_facts *facts, const char *cause, problem *why) {
    const bool is_animation = facts->kind == VIDEO_ANIMATION;
    *facts = (video_facts){0};
    return is_animation || FAIL(why,
                                "it is not a picture in any known format, and does not play as a "
                                "video (%s); save it again as PNG, JPEG or MP4",
                                cause);
}

/* ffprobe learns the form of the pixels by decoding, so ffmpeg is asked only if that failed. */
static bool check_decoder(const char *picture, problem *why) {
    const name codec = name_in(picture, "|codec_name=");
    return !field_is(picture, "|pix_fmt=", "unknown") || same_text(codec.text, "unknown") ||
           !ffmpeg_lacks(FFMPEG_DECODER, codec.text) ||
           FAIL(why, "this ffmpeg has no %s decoder; save the video as H.264, or " ADVICE_DECODER,
                codec.text);
}

static bool read_report(const char *path, const names *report, const char *warnings,
                        video_facts *facts, problem *why) {
    const char *const file = report->count > 0 ? report->items[report->count - 1] : "";
    const char *const picture = choose_streams(report, file, facts);
    const double packets = ratio(picture, "|nb_read_packets=");
    const name container = name_in(file, "|format_name=");
    const packet_scan scan = {container.text, packets < ratio(picture, "|nb_frames="),
                              (int64_t)packets, warnings};
    if (!damage_check(path, &scan, why) ||
        (facts->kind == VIDEO_STREAM && !check_decoder(picture, why))) {
        return false;
    }
    read_picture(picture, facts);
    correct_timing(path, picture, file, facts);
    if (packets < 1 + (facts->kind == VIDEO_ANIMATION) || facts->rate == 0 ||
        facts->size.width < 1 || facts->size.height < 1) {
        return does_not_play(facts, "it holds no video", why);
    }
    work_out_length(picture, file, facts);
    facts->size = scale_within(facts->size, RIPPLE_MAX_SIDE);
    return true;
}

/* ffprobe's error comes last, after any warnings. Cuts the text's final line breaks. */
static const char *last_line(char *errors) {
    size_t end = strlen(errors);
    while (end > 0 && strchr("\r\n", errors[end - 1])) {
        errors[--end] = '\0';
    }
    const char *const before = strrchr(errors, '\n');
    const char *const line = before ? before + 1 : errors;
    const char *const own = ffmpeg_message(line, FFMPEG_ERROR);
    return own ? own : (end > 0 ? line : "ffprobe gave no reason");
}

static bool probe(const char *path, video_facts *facts, problem *why) {
    command_line line = {0};
    names report = {0};
    command_add(&line,
                "ffprobe -v level+warning -count_packets -of compact -show_entries "
                "stream=index,codec_type,codec_name,width,height,sample_aspect_ratio,color_space,"
                "color_transfer,color_primaries,field_order,channels,r_frame_rate,avg_frame_rate,"
                "pix_fmt,start_time,duration,nb_frames,nb_read_packets:stream_side_data=rotation:"
                "stream_disposition=attached_pic:stream_tags=alpha_mode,DURATION:"
                "format=format_name,start_time,duration");
    command_add_input(&line, path);
    const command_result result = command_read(&line, &report, why);
    problem errors = *why;
    bool done = false;
    if (result == COMMAND_DONE) {
        done = read_report(path, &report, errors.text, facts, why);
    } else if (facts->kind == VIDEO_ANIMATION ||
               (result == COMMAND_FAILED && ffmpeg_check_version("ffprobe", why))) {
        done = does_not_play(facts, last_line(errors.text), why);
    }
    names_free(&report);
    return done;
}

bool video_examine(const char *path, video_facts *facts, problem *why) {
    const char *const format = picture_format_of(path);
    const bool is_animation = same_text(format, "GIF") || same_text(format, "APNG");
    const webp_summary webp =
        same_text(format, "WebP") ? webp_video_summary(path) : (webp_summary){0};
    *facts = (video_facts){0};
    if (webp.frames > 1) {
        *facts = (video_facts){VIDEO_WEBP, webp.size, .rate = webp.frames / webp.seconds,
                               .seconds = webp.seconds};
    }
    if (!is_animation && !same_text(format, "")) {
        return true;
    }
    facts->kind = is_animation ? VIDEO_ANIMATION : VIDEO_STREAM;
    if (probe(path, facts, why)) {
        return true;
    }
    *facts = (video_facts){0};
    return FAIL(why, "cannot open '%s': %s", path, why->text);
}
