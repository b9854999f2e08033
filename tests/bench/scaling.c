/* Ten times the pixels, events or frames against one, and an MP4 against its two halves alone. */
#include "play.h"
#include "timing.h"

#include <SDL_cpuinfo.h>
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    ROUNDS = 3
};

#define RENDER RIPPLE_PROGRAM, "render", "--breeze=0", "--bed=plain", "--threads=1"
#define NOWHERE "--format=raw", "-o", "/dev/null", NULL

static void compare(const char *name, const char *const *once, const char *const *tenfold) {
    double ratios[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double first = time_program(once);
        ratios[round] = time_program(tenfold) / first;
    }
    printf("  %-8s %5.1f times as long\n", name, median(ratios, ROUNDS));
}

static void write_drops(const char *path, int32_t count) {
    problem why;
    draft file;
    insist(draft_open(&file, path, &why), &why);
    for (int32_t i = 0; i < count; i++) {
        /* Out of order, which is the worst case. */
        (void)fprintf(file.stream, "drop = 0.%02d,0.%02d,%.4f\n", i % 97, i % 89,
                      (double)i * 7919 / count - floor((double)i * 7919 / count));
    }
    insist(draft_commit(&file, &why), &why);
}

static double processor_seconds(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6;
}

static void compare_mp4(void) {
#define CLIP RIPPLE_PROGRAM, "render", "--size=1280x720", "--rain=30", "--breeze=0", "--frames=240"
    time_program((const char *[]){CLIP, "--format=raw", "-o", "frames.raw", NULL});
    double ratios[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double before = processor_seconds();
        const double drawing = time_program((const char *[]){CLIP, NOWHERE});
        const double encoding = time_program((const char *[]){
            "ffmpeg",     "-v",
            "error",      "-y",
            "-f",         "rawvideo",
            "-pix_fmt",   "bgr0",
            "-s",         "1280x720",
            "-framerate", "60",
            "-i",         "frames.raw",
            "-vf",        "scale=out_color_matrix=bt709:flags=bicubic+accurate_rnd",
            "-pix_fmt",   "yuv420p",
            "-preset",    "veryfast",
            "-crf",       "19",
            "clip.mp4",   NULL});
        const double least =
            fmax(fmax(drawing, encoding), (processor_seconds() - before) / SDL_GetCPUCount());
        ratios[round] =
            time_program((const char *[]){CLIP, "--overwrite", "-o", "clip.mp4", NULL}) / least;
    }
    printf("An MP4 takes %.2f times the longer of drawing and encoding alone, or their processor "
           "time over the cores\n",
           median(ratios, ROUNDS));
}

int main(void) {
    write_drops("few.ripple", 10000);
    write_drops("many.ripple", 100000);
    printf("\nTen times the\n");
    compare("pixels", (const char *[]){RENDER, "--rain=200", "--size=960x540", NOWHERE},
            (const char *[]){RENDER, "--rain=200", "--size=3036x1708", NOWHERE});
    compare("events", (const char *[]){RENDER, "few.ripple", "--size=64x36", NOWHERE},
            (const char *[]){RENDER, "many.ripple", "--size=64x36", NOWHERE});
    compare("frames", (const char *[]){RENDER, "--rain=200", "--frames=150", NOWHERE},
            (const char *[]){RENDER, "--rain=200", "--frames=1500", NOWHERE});
    compare_mp4();
    const char *const made[] = {"few.ripple", "many.ripple", "frames.raw", "clip.mp4"};
    for (size_t i = 0; i < sizeof made / sizeof *made; i++) {
        os_remove(made[i]);
    }
    return EXIT_SUCCESS;
}
