"""The videos that phones, camcorders, screen recorders and broken downloads leave."""

import re

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from numpy.typing import NDArray
from PIL import Image

from support.clips import (
    CALM,
    TONE,
    decoded,
    h264,
    heard,
    make_video,
    moving,
    offers,
    pitch,
    seconds,
    streams,
)
from support.encoders import png_chunk, saved
from support.jobs import JobTest
from support.pictures import Pixels, raw_frames, save
from support.program import finish

Light = NDArray[np.float64]

PATCHES = np.array([(200, 30, 30), (30, 160, 60), (40, 70, 200), (128, 128, 128)])
# ITU-R BT.2087
TO_BT2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])


def pq(nits: Light) -> Light:
    """The signal of ITU-R BT.2100's table 4."""
    power = (nits / 10000) ** (2610 / 16384)
    return np.array(((3424 / 4096 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** 78.84375)


def hlg(nits: Light) -> Light:
    """The signal of its table 5, for a display of 1000 nits. zimg's gamma is for each channel."""
    scene = (nits / 1000) ** (1 / 1.2)
    bright = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
    return np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)


class VideoKinds(JobTest):
    def raw(self, arguments: str) -> Pixels:
        return raw_frames(self.succeed(f"render {arguments} {CALM} --format raw -o -"), 64, 48)

    def numbers(self, arguments: str, rate: int = 12) -> list[int]:
        """Which of the frames of `moving` each frame is."""
        greens = self.raw(arguments)[..., 1].mean(axis=(1, 2))
        return [round((green - 30) / 190 * rate) for green in greens]

    def test_hdr_is_refused_by_an_ffmpeg_without_zscale(self) -> None:
        tags = "setparams=color_primaries=bt2020:color_trc=arib-std-b67:colorspace=bt2020nc"
        make_video(self.folder / "in.mkv", f"{moving()} -vf format=yuv420p10le,{tags} -c:v ffv1")
        lean = self.stand_in("ffmpeg", 'PATH="${PATH#*:}" ffmpeg "$@" | grep -av " zscale "')
        result = finish(self.start("render in.mkv -o out.png", lean))
        self.assert_failed(result, 1, "'in.mkv'", "HDR", "zscale")
        self.assertEqual(self.files(), ["in.mkv"])

    def test_hdr_keeps_ordinary_colours_and_paper_white(self) -> None:
        if not offers("filters", "zscale"):
            self.skipTest("this ffmpeg lacks zscale")
        whites = np.outer([1, 1.5, 4], [1, 1, 1])
        nits: Light = 203.0 * np.vstack([(PATCHES / 255) ** 2.4 @ TO_BT2020.T, whites])
        for transfer, signal in ("smpte2084", pq(nits)), ("arib-std-b67", hlg(nits)):
            with self.subTest(transfer):
                luma = signal @ [0.2627, 0.678, 0.0593]
                blue, red = (signal[:, 2] - luma) / 1.8814, (signal[:, 0] - luma) / 1.4746
                codes = np.rint([64 + 876 * luma, 512 + 896 * blue, 512 + 896 * red])
                planes = np.tile(np.repeat(codes, 16, axis=1)[:, None], (1, 16, 1))
                planes.astype("<u2").tofile(self.scratch / "hdr")
                tags = f"-color_primaries bt2020 -color_trc {transfer} -colorspace bt2020nc"
                raw = f"-f rawvideo -pix_fmt yuv444p10le -s 112x16 {tags} -i {self.scratch}/hdr"
                make_video(self.folder / "in.mkv", f"{raw} {tags} -color_range tv -c:v ffv1")
                found = self.render(f"in.mkv {CALM}")[8, 8::16].astype(int)
                assert_allclose(found[:4], PATCHES, atol=10)
                white, brighter, brightest = found[4:].min(axis=1)
                self.assertTrue(240 <= white < brighter < brightest, found)

    def test_wide_primaries_are_converted_as_in_a_photo(self) -> None:
        photo = saved(Image.new("RGB", (64, 48), (180, 80, 56)), "PNG")
        (self.folder / "plain.png").write_bytes(photo)
        for name, code in ("smpte432", 12), ("smpte431", 11), ("bt2020", 9), ("bt709", 1):
            with self.subTest(name):
                codes = png_chunk(b"cICP", bytes((code, 1, 0, 1)))
                (self.folder / "in.png").write_bytes(photo[:33] + codes + photo[33:])
                tags = f"setparams=color_primaries={name}:color_trc=bt709:colorspace=bt709"
                coding = f"-vf scale=out_color_matrix=bt709,format=yuv420p,{tags} -c:v ffv1"
                make_video(self.folder / "in.mkv", f"-i {self.folder}/plain.png {coding}")
                expected = self.raw("in.png --frames 1")[0].astype(int)
                for frame in self.raw("in.mkv --frames 3 --fps 25"):
                    assert_allclose(frame, expected, atol=3)

    def test_a_harmless_line_fails_nothing(self) -> None:
        spare = (8 + 9000).to_bytes(4, "big") + b"free" + bytes(9000)
        (self.folder / "spare.mp4").write_bytes(self.whole("in.mp4") + spare)
        (self.folder / "cut.mp4").write_bytes(self.whole("in.mp4")[:-3000])
        for name in ("ffprobe", "ffmpeg"):
            notice = f'echo "ERROR: a library is missing" >&2; PATH="${{PATH#*:}}" exec {name} "$@"'
            noisy = self.stand_in(name, notice)
        for out in ("out.mp4", "out.gif"):
            self.succeed(f"render spare.mp4 {CALM} --loop=off -o {out}", noisy)
            self.assertEqual(len(decoded(self.folder / out)), 25)
        self.assert_failed(finish(self.start("render cut.mp4 -o out.mp4", noisy)), 1, "cut short")

    def test_a_broadcast_may_start_between_keyframes(self) -> None:
        source = self.folder / "in.ts"
        make_video(source, f"{moving()} {TONE} -pix_fmt yuv420p {h264()} -g 6 -bf 0")
        data = source.read_bytes()
        source.write_bytes(data[: 3 * 188] + data[len(data) // 188 // 6 * 188 :])
        self.succeed(f"render in.ts {CALM} -o out.mp4")
        self.assertAlmostEqual(pitch(self.folder / "out.mp4"), 440, delta=2)

    def test_the_bed_shows_through_a_transparent_webm(self) -> None:
        badge = np.zeros((48, 64, 4), np.uint8)
        badge[16:32, 16:48] = (220, 30, 30, 255)
        save(badge, self.folder / "badge.png")
        expected = self.render(f"badge.png {CALM} --bed plain --frames 1").astype(int)
        for codec in ("libvpx -auto-alt-ref 0", "libvpx-vp9"):
            options = f"-i {self.folder}/badge.png -pix_fmt yuva420p -c:v {codec}"
            make_video(self.folder / "in.webm", options)
            found = self.render(f"in.webm {CALM} --bed plain")
            assert_allclose(found[4::20, 4::20], expected[4::20, 4::20], atol=8)

    def whole(self, name: str) -> bytes:
        noisy = "-f lavfi -i testsrc2=128x96:d=1,noise=alls=60:allf=t"
        sound = f"{TONE} -ar 44100" * (name != "in.y4m")
        coding = {"in.mp4": f"{h264()} -movflags +faststart", "in.ogv": "-c:v libvpx -c:a flac"}
        make_video(self.folder / name, f"{noisy} {sound} -pix_fmt yuv420p {coding.get(name, '')}")
        self.succeed(f"render {name} {CALM} --frames 1 -o whole.png")
        return (self.folder / name).read_bytes()

    def test_a_stopped_download_is_blamed(self) -> None:
        for ending in ("mp4", "mkv", "avi", "flv", "ts", "m2ts", "mpg", "ogv", "wmv", "y4m"):
            name = f"in.{ending}"
            data = self.whole(name)
            start = data[: len(data) * 2 // 3 + 7]
            for broken in start, start.ljust(len(data), b"\0"):
                with self.subTest(name, filled=broken is not start):
                    (self.folder / name).write_bytes(broken)
                    self.assert_refuses(f"render {name} -o out.mp4", 1, f"'{name}'", "cut short")

    def test_a_hole_is_blamed(self) -> None:
        for name in ("in.mp4", "in.mkv", "in.flv", "in.ogv", "in.wmv"):
            with self.subTest(name):
                data = self.whole(name)
                third = len(data) // 3
                (self.folder / name).write_bytes(data[:third] + bytes(third) + data[2 * third :])
                self.assert_refuses(f"render {name} -o out.mp4", 1, f"'{name}'", "damaged")

    def test_zeros_that_belong_are_no_damage(self) -> None:
        spare = (8 + 9000).to_bytes(4, "big") + b"free" + bytes(9000)
        (self.folder / "spare.mp4").write_bytes(self.whole("in.mp4") + spare)
        black = "-f lavfi -i color=s=64x48:d=1 -c:v rawvideo -pix_fmt rgb24 -movflags +faststart"
        make_video(self.folder / "black.mov", black)
        for name in ("spare.mp4", "black.mov"):
            self.assertEqual(len(self.raw(f"{name} --size 64x48")), 25)

    def test_a_screen_recording_keeps_the_rate_at_which_it_moves(self) -> None:
        still = r"-vf select=lt(n\,5)+eq(n\,11) -fps_mode vfr -bf 0 -pix_fmt yuv420p"
        make_video(self.folder / "in.mp4", f"{moving()} {still}")
        self.assertEqual(self.numbers("in.mp4"), [0, 1, 2, 3, *[4] * 7, 11])

    def test_a_browsers_recording_states_no_length(self) -> None:
        still = r"-vf select=lt(n\,5)+eq(n\,11) -fps_mode vfr -pix_fmt yuv420p -live 1"
        make_video(self.folder / "in.webm", f"{moving()} {still}")
        self.assertEqual(self.numbers("in.webm"), [0, 1, 2, 3, *[4] * 7, 11])

    def test_a_late_picture_keeps_its_ending(self) -> None:
        for name in ("in.mp4", "in.mkv", "in.ts"):
            with self.subTest(name):
                late = f"-itsoffset 0.5 {moving()} {TONE} -fps_mode passthrough -pix_fmt yuv420p"
                make_video(self.folder / name, f"{late} {h264()}")
                once = [0] * 6 + list(range(12))
                self.assertEqual(self.numbers(name), once)
                self.assertEqual(self.numbers(f"{name} --seconds 3"), once * 2)

    def test_containers_with_vague_times_keep_every_frame(self) -> None:
        for name, coding in ("in.avi", h264()), ("in.mpg", "-q:v 1"):
            with self.subTest(name):
                make_video(self.folder / name, f"{moving(rate='25')} -pix_fmt yuv420p {coding}")
                self.assertEqual(self.numbers(name, 25), list(range(25)))

    def test_sound_of_another_length_repeats_with_the_picture(self) -> None:
        for tone, length, expected in (0.5, 1, "#."), (0.5, 2.5, "#.#.#"), (2, 2, "#.#."):
            with self.subTest(tone=tone, length=length):
                sound = f"-f lavfi -i sine=d=0.5,apad=whole_dur={tone}"
                make_video(self.folder / "in.mp4", f"{moving()} {sound} -pix_fmt yuv420p")
                self.succeed(f"render in.mp4 {CALM} --seconds {length} -o out.mp4")
                self.assertEqual(heard(self.folder / "out.mp4"), expected)

    def test_surround_sound(self) -> None:
        surround = "-af pan=5.1(side)|FL=c0|FR=c0 -c:a ac3 -pix_fmt yuv420p"
        make_video(self.folder / "in.mkv", f"{moving()} {TONE} {surround}")
        for out in (self.folder / "out.webm", self.folder / "out.mp4"):
            self.succeed(f"render in.mkv {CALM} -o {out}")
            self.assertEqual(streams(out, "a")[0]["channel_layout"], "5.1")
            self.assertAlmostEqual(pitch(out), 440, delta=2)

    def test_a_track_that_nothing_decodes_is_passed_over(self) -> None:
        source, out = self.folder / "in.mov", self.folder / "out.mp4"
        tracks = f"{moving()} -f lavfi -i sine=f=900:d=1 {TONE} -pix_fmt yuv420p -map 0 -map 1"
        for second in ("-map 2", ""):
            make_video(source, f"{tracks} {second} -c:a:0 alac")
            source.write_bytes(source.read_bytes().replace(b"alac", b"apac"))
            result = finish(self.start(f"render in.mov {CALM} -o out.mp4"))
            self.assertEqual((result.status, "silent" in result.errors), (0, not second))
            self.assertEqual(len(streams(out, "a")), bool(second))
            if second:
                self.assertAlmostEqual(pitch(out), 440, delta=2)

    def test_a_broadcast_keeps_its_first_sound_track(self) -> None:
        tracks = f"{TONE} -f lavfi -i sine=f=900:d=1 {moving()} -map 0 -map 1 -map 2"
        make_video(self.folder / "in.ts", f"{tracks} -c:a:0 mp2 -c:a:1 aac -pix_fmt yuv420p")
        self.succeed(f"render in.ts {CALM} -o out.mp4")
        self.assertEqual(streams(self.folder / "out.mp4", "a")[0]["codec_name"], "aac")
        self.assertAlmostEqual(pitch(self.folder / "out.mp4"), 440, delta=2)

    def test_a_camcorders_fields_leave_no_comb(self) -> None:
        bar = r"color=s=64x48:d=0.24,geq=lum=40+160*lt(X-N*8-mod(Y\,2)*4\,12):cb=128:cr=128"
        fields = "-vf setfield=tff -flags +ildct+ilme -c:v mpeg2video"
        make_video(self.folder / "in.ts", f"-f lavfi -i {bar} {fields} -q:v 1")

        def comb(frames: Pixels) -> float:
            return float(np.abs(np.diff(frames[1:-1].astype(int), axis=1)).mean())

        given, made = decoded(self.folder / "in.ts"), self.raw("in.ts")
        self.assertEqual(len(made), len(given))
        self.assertLess(comb(made), comb(given) / 10)

    def test_a_transport_stream_with_one_keyframe_repeats(self) -> None:
        make_video(self.folder / "in.ts", f"{moving()} {TONE} -pix_fmt yuv420p {h264()} -g 99")
        self.assertEqual(self.numbers("in.ts --seconds 2.5"), [n % 12 for n in range(30)])
        self.succeed(f"render in.ts {CALM} --seconds 2.5 -o out.mp4")
        self.assertEqual(heard(self.folder / "out.mp4"), "#####")
        self.assertAlmostEqual(seconds(self.folder / "out.mp4"), 2.5, delta=0.05)

    def test_a_still_is_the_last_frame_of_the_clip(self) -> None:
        long = f"-f lavfi -i testsrc2=64x48:r=5:d=20 -pix_fmt yuv420p {h264()}"
        for name, coding, options in (
            ("a.mp4", "-g 10", ""),
            ("b.mp4", "-g 10", "--seconds 57 --fps 2"),
            ("c.ts", "-g 30", "--seconds 17"),
            ("d.ts", "-g 999", "--seconds 35"),
            ("e.mkv", r"-vf select=lt(n\,20)+eq(n\,99) -fps_mode vfr", "--seconds 15"),
        ):
            with self.subTest(name):
                make_video(self.folder / name, f"{long} {coding}")
                still = self.render(f"{name} {options} {CALM}")
                assert_array_equal(still, self.raw(f"{name} {options}")[-1])

    def test_a_still_decodes_few_frames(self) -> None:
        make_video(self.folder / "in.mp4", f"-f lavfi -i testsrc2=64x48:r=5:d=200 {h264()} -g 10")
        # ffmpeg's own report counts them, once it has run to its end.
        log, frames = self.scratch / "log", self.scratch / "frames"
        variables = f'FFREPORT=file={log}:level=40 PATH="${{PATH#*:}}"'
        spy = f'{variables} ffmpeg "$@" >{frames}; cat {frames}'
        self.succeed(f"render in.mp4 {CALM} -o still.png", self.stand_in("ffmpeg", spy))
        (count,) = re.findall(r"(\d+) frames decoded", log.read_text())
        self.assertLess(int(count), 50)
