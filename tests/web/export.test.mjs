// What the Export page downloads, decoded by ffmpeg and compared with the desktop's frames.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { App, openBrowser, ripple, scratch, until } from "./support.mjs";

const [WIDTH, HEIGHT] = [192, 108];
const LAND = [0, 48]; // rows
const WATER = [60, HEIGHT];
const SMALL = { viewport: { width: 640, height: 560 } };

ripple("render", "--scene=lake", `--size=${WIDTH}x${HEIGHT}`, "--frames=1", "-o", "lake.png");
writeFileSync(
  join(scratch, "lake.ripple"),
  `[ripple]\nversion = 3\npicture = lake.png\n[settings]\nhorizon = 0.52\n`,
);

async function openLake(t, before) {
  const app = await App.open(t, { options: SMALL, before });
  await app.page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, letters] of files) {
        dataTransfer.items.add(new File([Uint8Array.fromBase64(letters)], name));
      }
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    ["lake.ripple", "lake.png"].map((name) => [name, readFileSync(join(scratch, name), "base64")]),
  );
  await app.button("Export").dispatchEvent("click");
  await app.button("Own size").waitFor();
  await app.page.getByRole("slider", { name: "Length" }).fill("3");
  return app;
}

async function start(app, format) {
  await app.button(format).dispatchEvent("click");
  await app.page
    .getByRole("button", { name: format, exact: true, pressed: true })
    .first()
    .waitFor();
  await app.page.getByRole("button", { name: "Export", exact: true }).last().dispatchEvent("click");
}

async function formatsOf(app) {
  const names = await app.page.getByRole("button").allTextContents();
  return names.filter((name) => /^(MP4|WebM|WebP|GIF|Still|Web page)$/.test(name));
}

function split(bytes) {
  const size = 4 * WIDTH * HEIGHT;
  return Array.from({ length: bytes.length / size }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
}

function decode(path) {
  const options = "-sws_flags accurate_rnd+full_chroma_int -fps_mode passthrough -pix_fmt bgra";
  const words = ["-v", "error", "-i", path, ...options.split(" "), "-f", "rawvideo", "-"];
  return split(execFileSync("ffmpeg", words, { maxBuffer: 1 << 28 }));
}

function desktopFrames(fps) {
  const options = `--size=${WIDTH}x${HEIGHT} --loop --seconds=3 --fps=${fps} --format=raw -o -`;
  return split(ripple("render", "lake.ripple", ...options.split(" ")));
}

/** The mean difference in levels, after each square of `side` pixels has been averaged. */
function difference(a, b, [top, bottom] = [0, HEIGHT], side = 1) {
  let total = 0;
  for (let y = top; y < bottom; y += side) {
    for (let x = 0; x < WIDTH; x += side) {
      for (let part = 0; part < 3; part++) {
        let sum = 0;
        for (let i = 0; i < side * side; i++) {
          const at = 4 * ((y + Math.floor(i / side)) * WIDTH + x + (i % side)) + part;
          sum += a[at] - b[at];
        }
        total += Math.abs(sum);
      }
    }
  }
  return total / (3 * WIDTH * (bottom - top));
}

function assertUnder(value, most, what) {
  assert(value <= most, `${what}: ${value} is over ${most}`);
}

test("each format has the desktop's frames, in their colours", async (t) => {
  const app = await openLake(t);
  assert.deepEqual(await formatsOf(app), ["MP4", "WebM", "GIF", "Still", "Web page"]);
  assert(!app.site.requests.some((name) => /^(clip-worker|gif|video)/.test(name)));

  for (const [format, fps, square, landStep] of [
    ["GIF", 25, 6, 0],
    ["MP4", 60, 12, 0.5],
    ["WebM", 60, 12, 0.5],
  ]) {
    const path = await app.download(() => start(app, format));
    const [got, wanted] = [decode(path), desktopFrames(fps)];
    assert.equal(got.length, 3 * fps);
    // Grain averages out in a square, but bands, a wrong matrix or a wrong moment do not.
    for (const i of [0, fps, 3 * fps - 1]) {
      assertUnder(difference(got[i], wanted[i], undefined, square), 1, `${format}'s frame ${i}`);
    }
    assertUnder(difference(got[0], got.at(-1), LAND), landStep, `${format}'s land at the seam`);
    assert(difference(got[0], got[fps], WATER) > 3);

    const probe = ["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", path];
    assert.equal(Number(execFileSync("ffprobe", probe)), 3);
    const bytes = readFileSync(path);
    assert(bytes.subarray(-32).includes("Made with Ripple"));
    if (format === "WebM") {
      const length = bytes.indexOf(Buffer.from("1853806704", "hex")) + 5;
      assert.equal(length + 5 + bytes.readUIntBE(length, 5), bytes.length);
    } else if (format === "GIF") {
      const step = difference(got[0], got[1], WATER);
      assertUnder(difference(got.at(-1), got[0], WATER), 1.25 * step, "the water at the seam");
    }
  }

  const [still] = decode(await app.download(() => start(app, "Still")));
  assertUnder(difference(still, decode(join(scratch, "lake.png"))[0], LAND), 0.5, "the still");
  const again = await app.download(() =>
    app.page.getByRole("button", { name: "Download" }).last().dispatchEvent("click"),
  );
  assert.deepEqual(decode(again), [still]);
});

test("an export leaves the water moving, can be cancelled, and goes on while hidden", async (t) => {
  const app = await openLake(t);
  const percent = async () => Number(/(\d+)%/.exec(await app.page.textContent("#controls"))?.[1]);
  await app.page.getByRole("slider", { name: "Length" }).fill("30");
  await start(app, "MP4");
  await until("progress", async () => (await percent()) >= 1);
  const before = await app.frame();
  await until("the water to move", async () => !before.pixels.equals((await app.frame()).pixels));

  await app.button("Cancel").dispatchEvent("click");
  await app.notice(/^Cancelled/);
  await until("the encoder to end", () => app.page.workers().length === 0);

  // A hidden tab gets no animation frames, and next to no timers.
  await app.page.getByRole("slider", { name: "Length" }).fill("3");
  const path = await app.download(async () => {
    await start(app, "GIF");
    await app.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.requestAnimationFrame = window.setTimeout = () => 0;
    });
  });
  assert.equal(decode(path).length, 75);
});

test("without WebCodecs, clips and recordings are GIFs", async (t) => {
  const app = await openLake(t, () => delete window.VideoEncoder);
  assert.deepEqual(await formatsOf(app), ["GIF", "Still", "Web page"]);
  assert.equal(await app.button("GIF").getAttribute("aria-pressed"), "true");
  await app.page.locator("#view").press("v");
  await app.notice(/^Recording/);
  await app.frames(5);
  const clip = app.page.waitForEvent("download", (file) => /\.gif$/.test(file.suggestedFilename()));
  assert.match(await app.download(() => app.page.keyboard.press("v")), /\.ripple$/);
  const path = join(scratch, "recording.gif");
  await (await clip).saveAs(path);
  assert(decode(path).length > 0);
});

test("a size that the encoder refuses gets a message, and the scene is kept", async (t) => {
  const app = await openLake(t);
  await app.page.context().route("**/clip-worker.js", async (route) => {
    const refusing = "VideoEncoder.isConfigSupported = async () => ({ supported: false });";
    const response = await route.fetch();
    await route.fulfill({ response, body: refusing + (await response.text()) });
  });
  assert.match(await app.download(() => start(app, "MP4")), /\.ripple$/);
  await app.notice(/lake-ripple\.mp4': this browser cannot encode 192 × 108.*smaller size/);
});

test("a web page shows living water by itself", async (t) => {
  const app = await openLake(t);
  const fromBrowser = await app.download(() => start(app, "Web page"));
  const page = await openBrowser(t, { viewport: { width: 320, height: 320 } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(fromBrowser).href);
  const canvas = page.locator("ripple-water canvas");
  await canvas.waitFor();
  assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 70, width: 320, height: 180 });
  const look = () =>
    canvas.evaluate((shown) => {
      const { width, height } = shown;
      const rows = (top) => shown.getContext("2d").getImageData(0, top * height, width, 8).data;
      return { width, land: rows(0.3).join(), water: rows(0.8).join() };
    });
  let [before, after] = [undefined, await look()];
  await until("the water to move", async () => {
    [before, after] = [after, await look()];
    // On a busy machine the tag lowers its resolution.
    return before.width === after.width && before.water !== after.water;
  });
  assert.equal(after.land, before.land);
  assert.equal(requests.filter((address) => !/^(data|blob):/.test(address)).length, 1);
});
