"""Values and paths as people type them."""

from support.pictures import save, speckled
from support.program import ProgramTest

SHORT = "--detail 32 --rain 90 --seconds 0.2 --format raw -o -"


class Typed(ProgramTest):
    def test_other_spellings_give_the_same_frames(self) -> None:
        shaped = self.folder / "shaped.ripple"
        shaped.write_text("shore = 0.3,0.3,0.7,0.7,0.1\n")
        for typed, plain in (
            ("--size 96×64", "--size 96x64"),
            ("--size 96x64 --tint 80% --speed 150%", "--size 96x64 --tint 0.8 --speed 1.5"),
            ("--size 96x64 --drop 25%,3/4", "--size 96x64 --drop 0.25,0.75"),
            ("--size 96x64 --fps 30000/1001", f"--size 96x64 --fps {30000 / 1001!r}"),
            ("shaped.ripple --size 64x64 --shape 16:9", "shaped.ripple --size 64x64 --shape 16x9"),
        ):
            frames = [self.succeed(f"render {options} {SHORT}") for options in (typed, plain)]
            self.assertTrue(frames[0] == frames[1], typed)

    def test_a_spelling_that_could_be_misread_is_refused_by_its_cause(self) -> None:
        for typed, cause in (
            ("--tint 0,8", "decimal comma"),
            ("--drop 0,5,0,25", "decimal comma"),
            ("--fps 30/0", "not a number"),
            ("--tilt 50%", "not a number"),
            ("--size 16:9", "WxH"),
        ):
            self.assert_refuses(f"render {typed} -o out.png", 2, cause)

    def test_a_tilde_is_home_in_flags_and_scenes(self) -> None:
        home = self.scratch / "home"
        home.mkdir()
        photo = save(speckled(40, 30), home / "photo.png")
        (self.folder / "a.ripple").write_text("picture = ~/photo.png\n")
        for number, source in enumerate(("~/photo.png --mask=~/photo.png", "a.ripple")):
            still = f"--breeze 0 --frames 1 --format raw --output=~/{number}.raw"
            self.succeed(f"render {source} {still}", {"HOME": str(home)})
            self.assertEqual((home / f"{number}.raw").read_bytes()[2::4], photo[..., 0].tobytes())

    def test_an_unquoted_hash_in_a_path_is_named_as_the_cause(self) -> None:
        save(speckled(40, 30), self.folder / "lake #2.png")
        (self.folder / "a.ripple").write_text("picture = lake #2.png\n")
        self.assert_refuses("render a.ripple -o out.png", 1, "a.ripple:1", "#", "in quotes")
