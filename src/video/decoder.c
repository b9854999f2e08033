/* Frames are retimed first, so that only those that are wanted are scaled and converted. */
#include "decoder.h"

#include "common/text.h"
#include "ffmpeg.h"
#include "sim/grid.h"

#include <inttypes.h>

enum {
    FILTER_BYTES = 1920,
    PAPER_WHITE_NITS = 203, /* ITU-R BT.2408 */
    PEAK_NITS = 1000,
    /* The libavformat of ffmpeg 8, whose scaler converts HDR. */
    HDR_SCALER_MAJOR = 62
};

/* The share of paper white's light up to which colours are left as they are. */
static const double KNEE = 0.8;

static void add_timing(char *chain, const video_facts *facts, const decoder_plan *plan) {
    const double shift = (double)plan->round * facts->seconds + facts->hidden_delay;
    if (facts->interlaced) {
        text_append(chain, FILTER_BYTES, "bwdif=mode=send_frame:deint=interlaced,");
    }
    if (shift > 0) {
        text_append(chain, FILTER_BYTES, "settb=AVTB,setpts=PTS+%.6f/TB,", shift);
    }
    text_append(chain, FILTER_BYTES, "fps=%.10g", plan->rate);
    /* A late picture's first frame fills the wait, if there is sound or a round to keep time with.
     */
    const bool is_held = plan->span == SPAN_HELD || plan->span == SPAN_ONE_FRAME;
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

static void add_curve(char *chain, const char *expression) {
    text_append(chain, FILTER_BYTES, ",lutrgb=r='%s':g='%s':b='%s'", expression, expression,
                expression);
}

/* The scaler would clip on its way to ordinary light, so it only makes PQ in BT.2020. Then come
 * SMPTE ST 2084's curve, ITU-R BT.2087's matrix and the knee, with the peak as the largest value.
 */
static void add_scaler_mapping(char *chain) {
    char curve[FILTER_BYTES / 8] = "";
    text_append(chain, FILTER_BYTES,
                ",scale=out_primaries=bt2020:out_transfer=smpte2084,format=gbrp16le");
    text_append(curve, sizeof curve,
                "st(0,(val/maxval)^(1/78.84375));maxval*(max(ld(0)-0.8359375,0)/"
                "(18.8515625-18.6875*ld(0)))^6.277395*10000/%d",
                PEAK_NITS);
    add_curve(chain, curve);
    text_append(chain, FILTER_BYTES,
                ",colorchannelmixer=1.6605:-0.5876:-0.0728:0:-0.1246:1.1329:-0.0083:0:-0.0182:-0."
                "1006:1.1187");
    *curve = '\0';
    text_append(
        curve, sizeof curve,
        "st(0,val/maxval*%d/%d);st(1,max(ld(0)-%g,0));maxval*(ld(0)-ld(1)^2/(ld(1)+%g))^(1/2.4)",
        PEAK_NITS, PAPER_WHITE_NITS, KNEE, 1 - KNEE);
    add_curve(chain, curve);
    text_append(chain, FILTER_BYTES, ",format=gbrp");
}

/* zimg is in most builds of ffmpeg. */
static bool add_tone_mapping(char *chain, const video_facts *facts, problem *why) {
    text_append(chain, FILTER_BYTES, ",format=gbrp16le,setparams=colorspace=gbr:range=pc%s",
                facts->untagged_primaries ? ":color_primaries=bt2020" : "");
    if (!ffmpeg_lacks(FFMPEG_FILTER, "zscale")) {
        text_append(chain, FILTER_BYTES,
                    ",zscale=tin=%s:t=linear:npl=%d,format=gbrpf32le,zscale=p=bt709,"
                    "tonemap=mobius:param=%g:desat=0:peak=%g,zscale=t=bt709,format=gbrp",
                    facts->light == LIGHT_HLG ? "arib-std-b67" : "smpte2084", PAPER_WHITE_NITS,
                    KNEE, (double)PEAK_NITS / PAPER_WHITE_NITS);
        return true;
    }
    add_scaler_mapping(chain);
    return !ffmpeg_is_before("ffmpeg", HDR_SCALER_MAJOR, 0) ||
           FAIL(why, "it is HDR, which this ffmpeg cannot convert; install one with the zscale "
                     "filter (libzimg), or ffmpeg 8 or later");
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
    if (facts->light != LIGHT_STANDARD && !add_tone_mapping(chain, facts, why)) {
        return false;
    }
    command_line line = {0};
    command_add(&line, "ffmpeg -v fatal -nostdin -stream_loop %d",
                plan->span == SPAN_LOOPED ? -1 : 0);
    if (plan->seek > 0) { /* frames keep the times that they have without a seek */
        command_add(&line, "-copyts -start_at_zero -noaccurate_seek -ss %.6f", plan->seek);
    }
    if (facts->alpha != ALPHA_AS_DECODED) {
        command_add(&line, "-c:v %s", facts->alpha == ALPHA_BESIDE_VP8 ? "libvpx" : "libvpx-vp9");
    }
    command_add_input(&line, path);
    command_add(&line, "-map 0:V:0 -vf %s", chain);
    command_add(&line, "-fps_mode passthrough -f rawvideo -pix_fmt bgra pipe:1");
    return command_start(&line, decoder, PIPE_FROM_PROGRAM, why);
}
