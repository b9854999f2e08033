/* Asks ffprobe, unless the first bytes show a still picture or a WebP, which ffmpeg cannot play. */
#include "facts.h"

#include "common/numbers.h"
#include "ffmpeg.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "webp_video.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_BYTES = 2048,
    TALLEST_SD = 576
};

/* By which a file may outlast its frames just because sound is stored in whole blocks. */
static const double SOUND_PADDING_SECONDS = 0.1;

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

static void read_video(const char *line, video_facts *facts, double *packets) {
    const double squeeze = ratio(field(line, "|sample_aspect_ratio="));
    const double width = ratio(field(line, "|width=")) * (squeeze > 0 ? squeeze : 1);
    const double height = ratio(field(line, "|height="));
    const bool on_side = fmod(fabs(strtod(field(line, "|rotation="), NULL)), 180) == 90;
    const extent size = {rounded(clamped(width, 0, INT16_MAX)),
                         rounded(clamped(height, 0, INT16_MAX))};
    const double mean_rate = ratio(field(line, "|avg_frame_rate="));
    facts->size = on_side ? (extent){size.height, size.width} : size;
    facts->rate = mean_rate > 0 ? mean_rate : ratio(field(line, "|r_frame_rate="));
    facts->untagged_hd =
        height > TALLEST_SD && starts_with(field(line, "|color_space="), "unknown");
    *packets = ratio(field(line, "|nb_read_packets="));
    facts->seconds = ratio(field(line, "|duration="));
}

static bool probe(const char *path, bool is_gif, video_facts *facts, problem *why) {
    command_line line = {0};
    program child;
    command_add(
        &line,
        "ffprobe -v error -count_packets -of compact -show_entries "
        "stream=codec_type,codec_name,width,height,sample_aspect_ratio,color_space,r_frame_rate,"
        "avg_frame_rate,duration,nb_read_packets:stream_side_data=rotation:stream_disposition="
        "attached_pic:format=duration");
    command_add_input(&line, path);
    if (!command_start(&line, &child, PIPE_FROM_PROGRAM, why)) {
        return false;
    }
    double packets = 0;
    double file_seconds = 0;
    for (char text[LINE_BYTES]; fgets(text, sizeof text, child.pipe);) {
        const char *const codec = field(text, "|codec_name=");
        if (strstr(text, "|codec_type=video") && !strstr(text, "attached_pic=1") && packets == 0) {
            read_video(text, facts, &packets);
        } else if (strstr(text, "|codec_type=audio") && facts->sound == SOUND_NONE) {
            facts->sound = starts_with(codec, "aac|")
                               ? SOUND_AAC
                               : (starts_with(codec, "opus|") ? SOUND_OPUS : SOUND_OTHER);
        } else if (starts_with(text, "format|")) {
            file_seconds = ratio(field(text, "|duration="));
        }
    }
    if (os_interrupted()) {
        os_kill(&child);
    }
    problem said;
    const bool read = os_finish(&child, &said);
    if (facts->seconds == 0 && facts->rate > 0) {
        /* Matroska gives a track no length, and its rate says nothing of gaps between frames. */
        const double counted = packets / facts->rate;
        facts->seconds = file_seconds > counted + SOUND_PADDING_SECONDS ? file_seconds : counted;
    }
    if (!read || packets < 1 + is_gif || facts->rate == 0 || facts->size.width < 1 ||
        facts->size.height < 1) {
        said.text[strcspn(said.text, "\r\n")] = '\0';
        return FAIL(why, "%s", said.text[0] ? said.text : "it holds no video");
    }
    facts->kind = is_gif ? VIDEO_GIF : VIDEO_STREAM;
    facts->size = scale_within(facts->size, RIPPLE_MAX_SIDE);
    return true;
}

bool video_examine(const char *path, video_facts *facts, problem *why) {
    const char *const format = picture_format_of(path);
    *facts = (video_facts){0};
    if (format && strcmp(format, "WebP") == 0) {
        webp_video_examine(path, facts);
    } else if (format && strcmp(format, "GIF") == 0) {
        probe(path, true, facts, why); /* if it cannot play, its first frame still serves */
    } else if (format && !*format && !probe(path, false, facts, why)) {
        return FAIL(why,
                    "cannot open '%s': it is not a picture in any known format, and does not play "
                    "as a video (%s); save it again as PNG, JPEG or MP4",
                    path, why->text);
    }
    return true;
}
