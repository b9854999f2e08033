/* Frames are retimed first, so that only those that are wanted are scaled and converted. */
#include "decoder.h"

#include "common/text.h"
#include "ffmpeg.h"

#include <inttypes.h>

enum {
    FILTER_BYTES = 1920,
    PAPER_WHITE_NITS = 203, /* ITU-R BT.2408 */
    PEAK_NITS = 1000
};

/* The share of paper white's light up to which colours are left as they are. */
static const double KNEE = 0.8;

static void add_timing(char *chain, const video_facts *facts, const decoder_plan *plan) {
    const double shift = (double)plan->pass * facts->seconds + facts->hidden_delay;
    if (facts->interlaced) {
        text_append(chain, FILTER_BYTES, "bwdif=mode=send_frame:deint=interlaced,");
    }
    if (shift > 0) {
        text_append(chain, FILTER_BYTES, "settb=AVTB,setpts=PTS+%.6f/TB,", shift);
    }
    text_append(chain, FILTER_BYTES, "fps=%.10g", plan->rate);
    const bool is_held = plan->span == SPAN_HELD || plan->span == SPAN_ONE_FRAME;
    /* If the picture starts late, its first frame is shown until then, to keep in time with the
     * sound or with the other passes. */
    if (plan->seek == 0 && (is_held || facts->sound.kind != SOUND_NONE)) {
        text_append(chain, FILTER_BYTES, ":start_time=%.6f", (double)plan->first / plan->rate);
    }
    if (is_held) {
        /* A video shorter than half a frame still gives one. */
        text_append(chain, FILTER_BYTES, "%s,tpad=stop=-1:stop_mode=clone",
                    facts->seconds * plan->rate < 2 ? ":eof_action=pass" : "");
    }
    if (plan->span == SPAN_ONE_FRAME) {
        text_append(chain, FILTER_BYTES, ",trim=start_pts=%" PRId64 ":end_pts=%" PRId64,
                    plan->frame, plan->frame + 1);
    }
}

static bool add_tone_mapping(char *chain, const video_facts *facts, problem *why) {
    if (ffmpeg_lacks(FFMPEG_FILTER, "zscale")) {
        return FAIL(why, "it is HDR, and this ffmpeg lacks the zscale filter that converts it; "
                         "install an ffmpeg built with libzimg, or save the video as SDR");
    }
    text_append(chain, FILTER_BYTES,
                ",format=gbrp16le,setparams=colorspace=gbr:range=pc%s,"
                "zscale=tin=%s:t=linear:npl=%d,format=gbrpf32le,zscale=p=bt709,"
                "tonemap=mobius:param=%g:desat=0:peak=%g,zscale=t=bt709,format=gbrp",
                facts->untagged_primaries ? ":color_primaries=bt2020" : "", facts->hdr_transfer,
                PAPER_WHITE_NITS, KNEE, (double)PEAK_NITS / PAPER_WHITE_NITS);
    return true;
}

bool decoder_start(program *decoder, const char *path, const video_facts *facts,
                   const decoder_plan *plan, problem *why) {
    const point shown = cover_share(aspect_of(facts->size), aspect_of(plan->size));
    char chain[FILTER_BYTES] = "";
    add_timing(chain, facts, plan);
    text_append(chain, sizeof chain,
                ",crop=max(iw*%.8f\\,1):max(ih*%.8f\\,1):exact=1,"
                "scale=%d:%d:in_color_matrix=%s:flags=bicubic+accurate_rnd+full_chroma_int",
                shown.x, shown.y, plan->size.width, plan->size.height,
                facts->untagged_hd ? "bt709" : "auto");
    if (facts->hdr_transfer && !add_tone_mapping(chain, facts, why)) {
        return false;
    }
    command_line line = {0};
    command_add(&line, "ffmpeg -v fatal -nostdin -stream_loop %d",
                plan->span == SPAN_LOOPED ? -1 : 0);
    if (plan->seek > 0) { /* frames keep the times that they have without a seek */
        command_add(&line, "-copyts -start_at_zero -noaccurate_seek -ss %.6f", plan->seek);
    }
    if (facts->alpha_decoder) {
        command_add(&line, "-c:v %s", facts->alpha_decoder);
    }
    command_add_input(&line, path);
    command_add(&line, "-map 0:V:0 -vf %s", chain);
    command_add(&line, "-fps_mode passthrough -f rawvideo -pix_fmt bgra pipe:1");
    return command_start(&line, decoder, PIPE_FROM_PROGRAM, why);
}
