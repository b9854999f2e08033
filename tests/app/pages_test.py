"""`render -o page.html`, with stand-ins for the web build's scripts."""

import base64
import io
import shutil
import zipfile
from html.parser import HTMLParser

from support.clips import make_video
from support.program import ProgramTest, finish

SMALL = "--size 96x54 --detail 32"
TRICKY = '</title></figcaption><script>"a" &lt;é'


class Page(HTMLParser):
    """The elements in order, and by name their attributes and their text."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.attributes: dict[str, dict[str, str | None]] = {}
        self.text: dict[str, str] = {}
        self.feed(text)
        self.scene = base64.b64decode(str(self.attributes["ripple-water"]["src"]).split(",")[1])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(tag)
        self.attributes[tag] = dict(attrs)

    def handle_data(self, data: str) -> None:
        if self.tags:
            self.text[self.tags[-1]] = self.text.get(self.tags[-1], "") + data.strip()


class Pages(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (self.scratch / "bin").mkdir()
        self.program = shutil.copy(self.program, self.scratch / "bin" / "ripple")
        self.put_scripts("bin/web")

    def put_scripts(self, folder: str) -> None:
        (self.scratch / folder).mkdir(parents=True)
        for name in ("ripple-water.js", "ripple-water-koi.js"):
            (self.scratch / folder / name).write_text(f"// {folder}/{name}\n")

    def page(self, arguments: str, name: str = "page.html") -> Page:
        self.succeed(f"render {arguments} -o {name}")
        page = Page((self.folder / name).read_text(encoding="utf-8"))
        (self.folder / "inside.ripple").write_bytes(page.scene)
        return page

    def test_the_scene_inside_needs_nothing_else_and_draws_the_same(self) -> None:
        self.succeed("render --scene lake --size 192x108 --frames 1 -o photo.jpg")
        with (self.folder / "photo.jpg").open("ab") as photo:
            photo.write(b"taken at my home")
        marked = "photo.jpg --mark-water 0.1,0.8,0.9,0.8 --mark-land 0.1,0.2,0.9,0.2 --flow 90"
        for work in (marked, "--scene lake", "--bed tiles --drop 0.3,0.3,0.1", "--scene koi"):
            with self.subTest(work):
                page = self.page(f"{work} --detail 32")
                names = zipfile.ZipFile(io.BytesIO(page.scene)).namelist()
                self.assertIn("photo.jpg", names)
                self.assertEqual("land.png" in names, work == marked)
                self.assertNotIn(b"my home", page.scene)
                self.assertEqual("koi" in page.text["script"], "koi" in work)
                frames = f"{SMALL} --frames 20 --format raw -o -"
                inside = self.succeed(f"render inside.ripple {frames}")
                self.assertTrue(inside == self.succeed(f"render {work} {frames}"))

    def test_text_stays_text(self) -> None:
        plain = self.page(SMALL, '<b>"&.html')
        self.assertEqual(plain.text["title"], '<b>"&')
        self.assertEqual(plain.attributes["figure"]["style"], "--shape: 96 / 54")
        scene = f"[ripple]\nversion = 3\ntitle = {TRICKY}\ncaption = {TRICKY}\n"
        (self.folder / "in.ripple").write_text(scene, encoding="utf-8")
        page = self.page("in.ripple")
        self.assertEqual(page.tags, plain.tags)
        label = page.attributes["ripple-water"]["aria-label"]
        texts = {page.text["title"], page.text["figcaption"], label}
        self.assertEqual(texts, {TRICKY})

    def test_3d_is_shown_in_2d_and_a_video_is_refused(self) -> None:
        result = finish(self.start(f"render --mode 3d {SMALL} -o page.html"))
        self.assert_failed(result, 0, "in 2D")
        scene = Page((self.folder / "page.html").read_text()).scene
        self.assertNotIn(b"3d", zipfile.ZipFile(io.BytesIO(scene)).read("scene.ini"))
        make_video(self.folder / "in.mp4", "-f lavfi -i testsrc=s=48x32:r=10:d=0.5")
        self.assert_refuses("render in.mp4 -o film.html", 1, "in.mp4", "is a video")

    def test_only_its_own_page_is_replaced(self) -> None:
        (self.folder / "index.html").write_text("<p>mine")
        self.assert_refuses("render -o index.html", 1, "index.html", "--overwrite")
        self.page("--overwrite", "index.html")
        self.page("", "index.html")
        self.assertEqual(self.files(), ["index.html", "inside.ripple"])

    def test_the_script_may_be_installed_or_missing(self) -> None:
        shutil.rmtree(self.scratch / "bin" / "web")
        self.assert_refuses("render -o page.html", 1, "./run web build")
        self.put_scripts("share/ripple/web")
        self.assertEqual(self.page("").text["script"], "// share/ripple/web/ripple-water.js")
