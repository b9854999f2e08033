// A scene has the same 2D bytes in the browser as in the native program, whichever saved it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { App, ripple, scratch, until } from "./support.mjs";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const VIEWPORT = { width: 642, height: 361 }; // no whole number of vectors
const SECONDS = 1.5;

const SCENES = [
  {
    name: "pond",
    lines: [
      "bed = pond",
      "breeze = 0.5",
      "rain = 20",
      "fish = 6",
      "lilies = 5",
      "drop = 0.3,0.6,0.5",
      "stroke = 0.5,0.2,0.7,0.4,1",
    ],
  },
  {
    name: "stream",
    files: ["wide.jpg", "land.png"],
    lines: [
      "picture = wide.jpg",
      "mask = land.png",
      "horizon = 0.1",
      "breeze = 0.3",
      "rain = 10",
      "arrow = 0.62,0.16,0.635,0.3",
      "arrow = 0.57,0.31,0.44,0.66",
    ],
  },
  {
    name: "tank",
    lines: [
      "bed = plain",
      "line = 0.2,0,0.2,1,11",
      "point = 0.7,0.4,14,45",
      "shore = 0.3,0,0.3,0.45,0.01",
      "shallows = 0.6,0.3,0.6,0.7,0.1,0.6",
    ],
  },
  {
    // The window draws the outlines of these in a layer above the canvas, so only their waves stay.
    name: "lens",
    isSaved: false,
    lines: [
      "bed = plain",
      "line = 0.2,0,0.2,1,11",
      "wall = 0.25,0,0.25,1,5,20",
      "lens = 0.35,0.2,0.35,0.8,0.3,0.6",
      "at = 1.4",
      "remove-apparatus = now",
    ],
  },
  { name: "classic", lines: ["look = classic", "rain = 20", "drop = 0.5,0.5,1"] },
];

/** A JPEG with Display P3's primaries, and its mask. */
function writePictures() {
  const script = `import sys; from PIL import Image; from support.profiles import wide_profile
Image.open(sys.argv[1]).reduce(2).save(sys.argv[2], icc_profile=wide_profile(2.2))`;
  const paths = [join(ROOT, "assets/beds/60-stream.jpg"), join(scratch, "wide.jpg")];
  execFileSync("/usr/bin/python3", ["-Bc", script, ...paths], { cwd: join(ROOT, "tests/app") });
  copyFileSync(join(ROOT, "assets/masks/stream.png"), join(scratch, "land.png"));
}

/** As RGBA. */
function nativeFrame(scene, { width, height }) {
  const options = ["--size", `${width}x${height}`, "--start", SECONDS, "--frames", 1];
  const pixels = ripple("render", scene, ...options, "--format", "raw", "-o", "-");
  for (let at = 0; at < pixels.length; at += 4) {
    [pixels[at], pixels[at + 2]] = [pixels[at + 2], pixels[at]];
  }
  return pixels;
}

async function drop(app, paths) {
  const files = paths.map((path) => [basename(path), readFileSync(path, "base64")]);
  await app.page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, letters] of files) {
      dataTransfer.items.add(new File([Uint8Array.fromBase64(letters)], name));
    }
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, files);
}

test("scenes have the native program's bytes", async (t) => {
  writePictures();
  const app = await App.open(t, { options: { viewport: VIEWPORT } });
  for (const { name, lines, files = [], isSaved = true } of SCENES) {
    await t.test(name, async () => {
      const scene = join(scratch, `${name}.ripple`);
      const stop = [`at = ${SECONDS}`, "paused = on"];
      writeFileSync(scene, [`start = ${SECONDS}`, ...lines, ...stop].join("\n"));
      await drop(app, [scene, ...files.map((file) => join(scratch, file))]);
      const bySize = new Map(); // the classic look has a canvas of its own size
      const shown = await until(
        "the native frame on the canvas",
        async () => {
          await app.frames(5);
          const frame = await app.frame();
          const size = `${frame.width}x${frame.height}`;
          if (!bySize.has(size)) bySize.set(size, nativeFrame(scene, frame));
          return frame.pixels.equals(bySize.get(size)) && frame;
        },
        30,
      );
      const colours = new Set(new Uint32Array(Uint8Array.from(shown.pixels).buffer));
      assert(colours.size > 100, "the frame is blank");

      if (!isSaved) return;
      const saved = await app.download(() => app.page.keyboard.press("Control+s"));
      assert.notEqual(saved, scene);
      assert(
        nativeFrame(saved, shown).equals(shown.pixels),
        "the scene that the page saved differs",
      );
    });
  }
});
