"""`ripple render` in 3D with no display: the surface's numbers, and both looks' pixels."""

from typing import NamedTuple

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from numpy.typing import NDArray

from support import model
from support.pictures import Pixels, background, bluish, changed, middle, plain, raw_frames, save
from support.program import ProgramTest, finish

POOL = "grey.png --mode 3d --look classic --frames 1"
FROM_ABOVE = "--size 300x300 --camera 0,90,9"


class Mesh(NamedTuple):
    vertices: model.Reals
    normals: model.Reals
    faces: NDArray[np.int64]


def chessboard(columns: int, rows: int) -> Pixels:
    """Black and white squares, with one more of white so that no flip or turn fits."""
    white = np.add.outer(np.arange(rows), np.arange(columns)) % 2 == 0
    white[rows // 2 - 1, columns // 2 - 2 : columns // 2] = True
    picture = plain(columns * 40, rows * 40, (0, 0, 0))
    picture[white.repeat(40, axis=0).repeat(40, axis=1)] = 255
    return picture


class Render3d(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        save(plain(32, 32, (128, 128, 128)), self.folder / "grey.png")

    def mesh(self, arguments: str) -> Mesh:
        self.succeed(f"render grey.png {arguments} -o pool.obj")
        lines = [line.split() for line in (self.folder / "pool.obj").read_text().splitlines()]
        vertices, normals = (
            np.array([line[1:] for line in lines if line[0] == tag], float) for tag in ("v", "vn")
        )
        corners = [[word.split("//") for word in line[1:]] for line in lines if line[0] == "f"]
        numbers = np.array(corners, np.int64) - 1
        assert_array_equal(numbers[..., 0], numbers[..., 1])
        return Mesh(vertices, normals, numbers[..., 0])

    def test_the_garden_pond_has_no_blue_tiles(self) -> None:
        tiled, lined = (self.render(f"--mode 3d --size 160x90 --frames 1 --bed {bed}")
                        for bed in ("pebbles", "pond"))
        far_wall_blue = np.s_[8:12, 60:100, 2]
        self.assertGreater(tiled[far_wall_blue].mean(), 140)
        self.assertLess(lined[far_wall_blue].mean(), 100)

    def test_the_surface_follows_the_formula(self) -> None:
        for kind, arguments, side in (
            ("corner", "--look classic", 30),
            ("centre", "--mode 3d --waves centre --mesh 31", 31),
            ("parallel", "--mode 3d --waves parallel --mesh 2", 2),
        ):
            mesh = self.mesh(f"{arguments} --frames 12 --fps 25")
            x, height, z = mesh.vertices.T
            assert_allclose(x, np.tile(np.linspace(-6, 6, side), side), atol=1e-6)
            assert_allclose(z, np.repeat(np.linspace(-6, 6, side), side), atol=1e-6)
            heights, normals = model.swell(kind, x, z, 11 / 25)
            assert_allclose(height, heights, atol=1e-5)
            assert_allclose(mesh.normals, normals, atol=1e-5)

    def test_the_triangles_face_up_and_tile_the_pool(self) -> None:
        mesh = self.mesh("--mode 3d --frames 1")
        self.assertEqual(len({frozenset(face) for face in mesh.faces.tolist()}), 2 * 29 * 29)
        first, second, third = (mesh.vertices[mesh.faces[:, i]] for i in range(3))
        assert_allclose(np.cross(second - first, third - first)[:, 1], (12 / 29) ** 2, atol=1e-5)

    def test_mixed_normals_match_the_slopes_of_a_fine_mesh(self) -> None:
        mesh = self.mesh("--waves mixed --mesh 241 --frames 9")
        slope_z, slope_x = np.gradient(mesh.vertices[:, 1].reshape(241, 241), 12 / 240)
        normals = mesh.normals.reshape(241, 241, 3)[1:-1, 1:-1]
        self.assertGreater(min(slope_x.std(), slope_z.std()), 0.02)
        assert_allclose(-normals[..., 0] / normals[..., 1], slope_x[1:-1, 1:-1], atol=0.015)
        assert_allclose(-normals[..., 2] / normals[..., 1], slope_z[1:-1, 1:-1], atol=0.015)

    def test_ripples_are_added_to_the_swell(self) -> None:
        scene = "--look classic --mesh 121 --frames 20"
        calm, stirred = self.mesh(scene), self.mesh(f"{scene} --drop 0.75,0.25")
        moved = (calm.vertices[:, 1] != stirred.vertices[:, 1]).reshape(121, 121)
        assert_allclose(middle(moved), (90, 30), atol=1)

    def test_the_pool_is_water_in_wood_on_grey_with_smooth_edges(self) -> None:
        frame = self.render(f"{POOL} --camera 0,21,13.39,0,-0.42,0")
        self.assertEqual(frame.shape, (600, 800, 3))
        self.assertTrue(background(frame)[:100].all())
        self.assertTrue(bluish(frame)[280:320, 350:450].mean() > 0.5)
        wood = frame[..., 0] > frame[..., 2].astype(np.int16) + 10
        self.assertGreater(wood[300:].mean(), 0.1)
        # Along the slanting rim, multisampling leaves pixels between the grey and the wood.
        rim = np.array([row[~background(row)][:2] for row in frame[290:340]]).astype(np.int16)
        outer, next_in = np.abs(rim - 51).sum(axis=-1).T
        self.assertGreater((outer < 0.6 * next_in).sum(), 15)

    def test_the_picture_lies_on_the_water_the_right_way_round(self) -> None:
        picture = plain(64, 64, (0, 0, 0))
        picture[:32, :32, 0] = 255
        save(picture, self.folder / "grey.png")
        red = self.render(f"{POOL} {FROM_ABOVE} --wave-height 0")[..., 0].astype(int)
        self.assertGreater(red[130, 130], max(red[130, 170], red[170, 130], red[170, 170]) + 50)

    def test_each_kind_of_waves_looks_different_and_moves(self) -> None:
        clips = []
        for kind in ("corner", "centre", "parallel", "mixed"):
            scene = f"{POOL} {FROM_ABOVE} --waves {kind} --frames 2 --fps 2 --format raw -o -"
            clips.append(raw_frames(self.succeed(f"render {scene}"), 300, 300))
        for index, clip in enumerate(clips):
            self.assertGreater(changed(clip[0], clip[1], 2).mean(), 0.1)
            self.assertGreater(changed(clip[0], clips[index - 1][0], 2).mean(), 0.1)

    def test_a_drop_shows_where_it_fell(self) -> None:
        calm = self.render(f"{POOL} {FROM_ABOVE} --wave-height 0")
        stirred = self.render(f"{POOL} {FROM_ABOVE} --wave-height 0 --drop 0.75,0.25")
        left, right = np.flatnonzero(bluish(calm)[150])[[0, -1]]
        top, bottom = np.flatnonzero(bluish(calm)[:, 150])[[0, -1]]
        expected = (left + 0.75 * (right - left), top + 0.25 * (bottom - top))
        assert_allclose(middle(changed(calm, stirred, 8)), expected, atol=3)

    def test_a_wireframe_shows_the_floor_between_its_lines(self) -> None:
        solid = bluish(self.render(f"{POOL} {FROM_ABOVE} --mesh 8")).sum()
        lines = bluish(self.render(f"{POOL} {FROM_ABOVE} --mesh 8 --wireframe")).sum()
        self.assertTrue(0.02 * solid < lines < 0.4 * solid, (lines, solid))

    def test_frame_n_at_30_fps_is_frame_2n_at_60(self) -> None:
        scene = "grey.png --mode 3d --size 120x90 --drop 0.5,0.5"
        assert_array_equal(
            self.render(f"{scene} --fps 30 --frames 8"), self.render(f"{scene} --frames 15")
        )

    def test_the_end_of_the_glide_lines_up_with_the_2d_view(self) -> None:
        for squares, size in (((9, 6), "300x200"), ((9, 6), "200x300"), ((6, 9), "320x180")):
            save(chessboard(*squares), self.folder / "board.png")
            scene = f"board.png --size {size} --breeze 0 --frames 1"
            flat, risen = self.render(scene), self.render(f"{scene} --mode 3d --overhead 1")
            self.assertLess(np.abs(flat.astype(int) - risen).mean(), 6, size)
            # A shift of one pixel would change 2% of them.
            self.assertLess(changed(flat, risen, 100).mean(), 0.001, size)

    def test_rings_keep_their_place_at_the_end_of_the_glide(self) -> None:
        save(plain(300, 200, (128, 128, 128)), self.folder / "grey.png")
        scene = "grey.png --size 300x200 --breeze 0 --frames 25"
        for view in ("--mode 2d", "--mode 3d --overhead 1"):
            calm = self.render(f"{scene} {view}")
            rings = changed(calm, self.render(f"{scene} {view} --drop 0.25,0.6"), 4)
            assert_allclose(middle(rings), (75, 120), atol=2, err_msg=view)

    def test_the_default_pool_is_the_water_look_in_a_deck_and_never_rests(self) -> None:
        scene = "render --mode 3d --size 160x120 --frames 2 --fps 0.1 --format raw -o -"
        clip = self.succeed(scene)
        self.assertEqual(clip, self.succeed(f"{scene} --look water --waves breeze --mesh 30"))
        first, later = raw_frames(clip, 160, 120)
        self.assertGreater(bluish(first)[30:90, 40:120].mean(), 0.8)
        self.assertGreater(changed(first, later, 4)[30:90, 40:120].mean(), 0.5)
        rim = np.s_[110:114, 20:140]
        self.assertFalse(bluish(first)[rim].any() or changed(first, later)[rim].any())

    def test_the_end_of_the_glide_has_the_2d_views_dusk(self) -> None:
        save(plain(300, 200, (128, 128, 128)), self.folder / "grey.png")
        scene = "grey.png --size 300x200 --breeze 0 --frames 1"
        day = self.render(scene).astype(int)
        assert_array_equal(self.render(f"{scene} --sun 28,5"), day)
        for height in (3, -2, -12):
            flat = self.render(f"{scene} --sun 28,{height}").astype(int)
            risen = self.render(f"{scene} --sun 28,{height} --mode 3d --overhead 1")
            self.assertLess(np.abs(flat - risen).mean(), 3, height)
            self.assertGreater(np.abs(flat - day).mean(), 10, height)
        lamp, middle_of_pool = flat[50, 10].mean(), flat[100, 150].mean()
        self.assertTrue(lamp > day.mean() > 1.5 * middle_of_pool, (lamp, middle_of_pool))

    def test_without_opengl_3_3_it_says_so_and_obj_still_works(self) -> None:
        old = {"MESA_GL_VERSION_OVERRIDE": "2.1"}
        run = finish(self.start(f"render {POOL} -o pool.png", old))
        self.assert_failed(run, 1, "OpenGL 3.3", "--mode 2d")
        self.succeed(f"render {POOL} -o pool.obj", old)
        self.assertEqual(self.files(), ["grey.png", "pool.obj"])
