// What only a page has: loading, keys, drops, storage and links.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { App, openBrowser, SITE, scratch, serve, until } from "./support.mjs";

const SMALL = { viewport: { width: 640, height: 400 } };
const LAKE = new URL("../../assets/beds/50-lake.jpg", import.meta.url).pathname;
const SCENE = "[ripple]\nversion = 3\ncaption = Handed out\n[settings]\nbed = plain\n";

function linkTo(scene) {
  return `#scene=${gzipSync(scene).toString("base64url")}`;
}

/** A picture of one colour, by ImageMagick. */
function plainPicture(name, size, colour) {
  execFileSync("convert", ["-size", size, `xc:${colour}`, join(scratch, name)]);
  return join(scratch, name);
}

/** Sends a file as a drop or a paste. */
function send(app, type, path) {
  return app.page.evaluate(
    ([type, name, letters]) => {
      const given = new DataTransfer();
      given.items.add(new File([Uint8Array.fromBase64(letters)], name));
      const options = { bubbles: true, dataTransfer: given, clipboardData: given };
      document.body.dispatchEvent(
        new (type === "drop" ? DragEvent : ClipboardEvent)(type, options),
      );
    },
    [type, path.split("/").pop(), readFileSync(path).toString("base64")],
  );
}

async function showsColour(app, colour) {
  const { pixels, width, height } = await app.frame();
  const at = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2));
  return colour.every((level, i) => Math.abs(pixels[at + i] - level) < 6);
}

function showsBed(app, name) {
  return until(name, async () => (await app.button(name).getAttribute("aria-pressed")) === "true");
}

async function markLake(app) {
  await app.choose(LAKE);
  await app.press("Bring its water to life");
  await app.press("Flow");
  await app.drag([100, 270, 250, 280]);
  await app.button("Stop the flow").waitFor({ state: "attached" });
}

function keptNames(app) {
  return app.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const base = await done(indexedDB.open("ripple"));
    return done(base.transaction("kept").objectStore("kept").getAllKeys());
  });
}

test("the first water needs at most 3 MB, and all of it from the site", async (t) => {
  const site = await serve(t);
  const page = await openBrowser(t, SMALL);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(site.url);
  await new App(page, site).shown();
  const sizes = site.requests.map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes in ${site.requests}`);
  assert(total <= 3e6);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.url)),
    [],
  );
});

test("after one visit it works offline, and can be installed", async (t) => {
  const app = await App.open(t, { options: { ...SMALL, serviceWorkers: "allow" } });
  await app.page.evaluate(() => navigator.serviceWorker.ready);
  const session = await app.page.context().newCDPSession(app.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  app.site.close();
  await app.page.reload();
  await app.shown();
  await app.press("Pond");
  await app.press("Mosaic");
  await showsBed(app, "Mosaic");
});

test("a bed that cannot be fetched is told of, and comes on a later try", async (t) => {
  const app = await App.open(t, { options: SMALL });
  await app.page.route("**/tiles.jpg", (route) => route.abort());
  await app.page.keyboard.press("b");
  await app.notice(/could not be fetched/);
  await app.page.unroute("**/tiles.jpg");
  await app.press("Pond");
  await showsBed(app, "Pebbles");
  await app.press("Tiles");
  await showsBed(app, "Tiles");
});

test("the keys work, and the browser keeps its own", async (t) => {
  const app = await App.open(t, { options: SMALL });
  const { page } = app;
  await page.keyboard.press("r");
  await app.notice(/^Rain/);
  const isTaken = (init) =>
    page.evaluate((init) => {
      const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
      return !document.activeElement.dispatchEvent(event);
    }, init);
  for (const key of ["l", "r", "t", "w", "f", "p", "+", "0", "v", "Tab"]) {
    assert(!(await isTaken({ key, ctrlKey: true })), `Ctrl+${key}`);
  }
  for (const key of ["F1", "F5", "F11", "F12"]) assert(!(await isTaken({ key, code: key })), key);
  assert(!(await isTaken({ key: "ArrowLeft", code: "ArrowLeft", altKey: true })));
  assert(await isTaken({ key: "z", code: "KeyZ", ctrlKey: true }));
  await isTaken({ key: "ш", code: "Space" });
  await app.notice(/Paused/i);
  await isTaken({ key: "с", code: "KeyC" }); // on a Russian layout
  await app.button("Close").waitFor({ state: "attached" });

  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape"); // which would end the desktop's window
  await page.keyboard.press("Shift+Tab");
  await app.button("Tank").focus();
  await page.keyboard.press("Enter");
  await app.button("Point").waitFor({ state: "attached" });
});

test("a picture is dropped or pasted, and the browser decodes its own formats", async (t) => {
  const app = await App.open(t, { options: SMALL });
  await send(app, "drop", plainPicture("red.webp", "300x700", "rgb(200,40,20)"));
  await until("the dropped picture", () => showsColour(app, [200, 40, 20]));
  await send(app, "paste", plainPicture("池 blue.gif", "300x200", "rgb(20,40,200)"));
  await until("the pasted picture", () => showsColour(app, [20, 40, 200]));
  await send(app, "drop", plainPicture("scan.tiff", "30x20", "white"));
  await app.notice(/scan\.tiff.*this browser cannot decode this TIFF/);
  writeFileSync(join(scratch, "cut.jpg"), readFileSync(LAKE).subarray(0, 9000));
  await send(app, "drop", join(scratch, "cut.jpg"));
  await app.notice(/cut\.jpg.*truncated/);
  await until("the picture that was there", () => showsColour(app, [20, 40, 200]));
});

test("a photo that is too large for the device is refused, and the work stays", async (t) => {
  const before = () => Object.defineProperty(navigator, "deviceMemory", { value: 0.25 });
  const app = await App.open(t, { options: SMALL, hash: linkTo(SCENE), before });
  await send(app, "drop", plainPicture("huge.png", "6000x5000", "gray"));
  await app.notice(/huge\.png.*too large for this device/);
  assert.equal(await app.page.textContent("#caption"), "Handed out");
});

test("work survives a reload, and another tab's work beside it", async (t) => {
  const app = await App.open(t, { options: SMALL });
  const other = new App(await app.page.context().newPage(), app.site);
  await other.page.goto(app.site.url + linkTo(SCENE));
  await other.shown();
  await markLake(app);
  const drawings = async () => (await keptNames(app)).filter((name) => /drawing/.test(name));
  await until("the lake to be kept", async () => (await drawings()).length === 1);
  await other.press("Tank");
  await other.press("Point");
  await other.tap(150, 200);
  await until("the tank to be kept", async () => (await drawings()).length === 2);
  await other.page.close();
  await app.drag([100, 300, 250, 310]);
  await app.frames(60);

  await app.page.reload();
  await app.shown();
  await app.press("Photo");
  await app.button("Stop the flow").waitFor({ state: "attached" });
  assert.equal((await drawings()).length, 2);
});

for (const [state, before] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocks: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
})) {
  test(`where storage fails (${state}), it says so, warns on leaving, and still saves`, async (t) => {
    const app = await App.open(t, { options: SMALL, hash: linkTo(SCENE), before });
    await app.press("Tank");
    await app.press("Point");
    await app.tap(150, 200);
    await app.notice(new RegExp(`not being kept: the browser.*${state}`));
    const warns = () =>
      app.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    assert(await warns());
    const saved = await app.download(() => app.page.keyboard.press("Control+s"));
    assert.match(readFileSync(saved, "utf8"), /^point = /m);
    await until("no more warning", async () => !(await warns()));
  });
}

test("a damaged or oversized link is refused, over water that works", async (t) => {
  const good = linkTo(SCENE);
  const app = await App.open(t, { options: SMALL, hash: linkTo(`${SCENE}breeze = much\n`) });
  await app.notice(/This link cannot be opened.*breeze/);
  for (const [hash, refusal] of [
    [good.slice(0, -9), /cut short or damaged/],
    [linkTo(randomBytes(30_000)), /past the limit of 32000 letters/],
    [`${good.slice(0, 30)}!${good.slice(30)}`, /cut short or damaged/],
    [linkTo(Buffer.alloc(20 << 20)), /past the limit of 4 MB/],
  ]) {
    await app.page.evaluate((hash) => location.replace(hash), hash);
    await app.notice(refusal);
  }
  await app.page.evaluate((hash) => location.replace(hash), good);
  await until("the scene", async () => (await app.page.textContent("#caption")) === "Handed out");
  assert.equal(app.page.url(), app.site.url);
});
