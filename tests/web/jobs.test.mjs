// Each job from start to end, with a mouse on a desktop and with fingers on a phone. With
// RIPPLE_SCREENSHOTS set to a folder, each leaves a picture there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App, DESKTOP, PHONE, ripple, until } from "./support.mjs";

const LAKE = new URL("../../assets/beds/50-lake.jpg", import.meta.url).pathname;

async function look(app, name) {
  const folder = process.env.RIPPLE_SCREENSHOTS;
  if (folder) await app.page.screenshot({ path: join(folder, `${name}.png`) });
}

/** From fractions of the water to the page's units. */
async function onWater(app, ...fractions) {
  const { x, y, width, height } = await app.page.locator("#pond").boundingBox();
  return fractions.map((share, i) => (i % 2 ? y + share * height : x + share * width));
}

async function saveScene(app) {
  await app.press("Gallery");
  const path = await app.download(() => app.press("Save"));
  const bytes = readFileSync(path);
  const isZip = bytes.toString("latin1", 0, 2) === "PK";
  const text = isZip ? execFileSync("unzip", ["-p", path, "scene.ini"]) : bytes;
  ripple("render", path, "--size", "64x48", "-o", "check.png", "--overwrite");
  return text.toString();
}

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a pond is stirred, set and exported on a ${device}`, async (t) => {
    const app = await App.open(t, { options });
    const { width, height } = options.viewport;
    const ratio = options.deviceScaleFactor ?? 1;
    const first = await app.frame();
    assert.deepEqual([first.width, first.height], [width * ratio, height * ratio]);
    await until("the water to move", async () => !(await app.frame()).pixels.equals(first.pixels));

    await app.press("Pond");
    await app.press("Tiles");
    const fish = app.page.getByRole("slider", { name: "Fish" });
    await fish.focus();
    await app.frames(3);
    const box = await fish.boundingBox();
    await app.tap(box.x + box.width / 3, box.y + box.height * 0.7);
    const count = Number(await fish.inputValue());
    assert(count > 0);

    await app.press("Pause");
    const still = await app.frame();
    await app.tap(...(await onWater(app, 0.5, 0.5)));
    await until("a splash", async () => !(await app.frame()).pixels.equals(still.pixels));
    await look(app, `pond-${device}`);

    await app.press("Export");
    await app.press("Square");
    await app.press("Still");
    const exportButton = app.page.getByRole("button", { name: "Export", exact: true }).last();
    const png = readFileSync(await app.download(() => exportButton.dispatchEvent("click")));
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1080, 1080]);
    await look(app, `export-${device}`);
    const scene = await saveScene(app);
    assert.match(scene, /^bed = tiles$/m);
    assert.match(scene, new RegExp(`^fish = ${count}$`, "m"));
  });

  test(`a photo is opened, swiped and given a flow on a ${device}`, async (t) => {
    const app = await App.open(t, { options });
    await app.press("Photo");
    const chooser = app.page.waitForEvent("filechooser");
    await app.press("Open a photo");
    await (await chooser).setFiles(LAKE);
    await app.press("Bring its water to life");
    await app.press("This is water");
    await app.drag(await onWater(app, 0.3, 0.65, 0.7, 0.65));
    await app.press("Flow");
    await app.drag(await onWater(app, 0.3, 0.6, 0.6, 0.65));
    await app.button("Stop the flow").waitFor({ state: "attached" });
    await look(app, `photo-${device}`);
    const scene = await saveScene(app);
    assert.match(scene, /^picture = /m);
    assert.match(scene, /^mark-water = /m);
    assert.match(scene, /^arrow = /m);
  });

  test(`a tank is built, captioned and handed out as a link on a ${device}`, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const app = await App.open(t, { options: { ...options, permissions } });
    const caption = '<img src=x onerror="fail()"> 波 "λ" \\ #1';
    await app.press("Tank");
    await app.press("Point");
    await app.tap(...(await onWater(app, 0.3, 0.5)));
    await app.press("Wall");
    await app.drag(await onWater(app, 0.6, 0.35, 0.6, 0.65));
    const field = app.page.getByRole("textbox", { name: "Type a caption" });
    await field.focus();
    await app.page.keyboard.insertText(caption);
    await app.page.keyboard.press("Enter");
    await look(app, `tank-${device}`);
    await app.press("Export");
    if (options === PHONE) {
      // As without https.
      await app.page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
    }
    await app.press("Copy link");
    await app.notice(/The link is copied/);
    const link = new URL(await app.page.evaluate(() => navigator.clipboard.readText()));

    const pupil = await App.open(t, { options, hash: link.hash, site: app.site });
    await pupil.page.waitForTimeout(1500); // for the autosave
    await pupil.page.reload();
    await pupil.shown();
    assert.equal(await pupil.page.textContent("#caption"), caption);
    assert.equal(await pupil.page.locator("img").count(), 0);
    const scene = await saveScene(pupil);
    assert.match(scene, /^point = /m);
    assert.match(scene, /^wall = /m);
  });
}

test("a phone is turned, and a pinch brings the photo closer and marks nothing", async (t) => {
  const app = await App.open(t, { options: PHONE });
  await app.page.setViewportSize({ width: 640, height: 360 });
  await until("the new size", async () => (await app.frame()).width === 1280);
  await app.choose(LAKE);
  await app.press("Bring its water to life");
  await app.press("This is water");
  await app.press("Pause");
  await app.frames(30);
  const whole = await app.frame();
  const [x, y] = await onWater(app, 0.5, 0.5);
  await app.drag([x - 20, y, x - 90, y], [x + 20, y, x + 90, y]);
  const close = await app.frame();
  await look(app, "pinch");
  const changed = close.pixels.filter((level, i) => Math.abs(level - whole.pixels[i]) > 12).length;
  assert(changed > close.pixels.length / 4, `only ${changed} bytes have changed`);
  assert.doesNotMatch(await saveScene(app), /^mark-water/m);
});
