// <ripple-water> in Chromium. Its frames are compared with the native program's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { openBrowser, PHONE, ripple, SITE, scratch, serve, until } from "./support.mjs";

const TOOLS = fileURLToPath(new URL("../../src/web/node_modules/.bin/", import.meta.url));
const SIZE = "240x160";
const read = (name) => readFileSync(join(scratch, name));

/** The files that every page here can fetch. */
const files = {};
function make(name, ...flags) {
  ripple("render", ...flags, "-o", name);
  files[name] = read(name);
}
make("photo.png", "--bed", "stream", "--size", "360x240", "--seconds", 0.1);
make("tall.png", "--bed", "tiles", "--size", "100x200", "--seconds", 0.1);
function write(name, content) {
  writeFileSync(join(scratch, name), content);
  files[name] = read(name);
}
write("old.ripple", "version = 2\npicture = photo.png\nrain = 20\ntint = 0.3\ndrop = 0.3,0.4\n");
write("timed.ripple", "picture = photo.png\nat = 0.2\npicture = tall.png\n");
write("land.png", readFileSync(join(SITE, "assets/masks/stream.png")));
write(
  "scene.ini",
  `version = 3
  picture = photo.png
  mask = land.png
  horizon = auto
  found-horizon = -0.5
  arrow = 0.62,0.06,0.635,0.3
  arrow = 0.44,0.37,0.45,0.62`,
);
const MEMBERS = ["scene.ini", "photo.png", "land.png"];
execFileSync("python3", ["-m", "zipfile", "-c", "marked.ripple", ...MEMBERS], { cwd: scratch });
files["marked.ripple"] = read("marked.ripple");

/** Runs ahead of the page. It counts each canvas's frames, and keeps the tags' events. */
function spy() {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    this.canvas.frames = (this.canvas.frames ?? 0) + 1;
    put.apply(this, given);
  };
  const instantiate = WebAssembly.instantiate;
  window.memories = [];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    memories.push(new WeakRef(made.exports.memory));
    return made;
  };
  for (const type of ["load", "error"]) {
    const note = ({ target, message }) => {
      if (target.localName === "ripple-water") target.told = message ?? type;
    };
    document.addEventListener(type, note, true);
  }
}

class Tag {
  constructor(page, id = "tag") {
    this.page = page;
    this.run = (work, given) => page.locator(`#${id}`).evaluate(work, given);
  }

  /** "load", or the message of the error. */
  told() {
    const take = (tag) => {
      const { told } = tag;
      tag.told = undefined;
      return told;
    };
    return until("an event", () => this.run(take));
  }

  set(attributes) {
    return this.run((tag, all) => {
      for (const [name, text] of Object.entries(all)) tag.setAttribute(name, text);
    }, attributes);
  }

  async pixels() {
    const letters = await this.run((tag) => {
      const canvas = tag.shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint8Array(data.buffer).toBase64();
    });
    return Buffer.from(letters, "base64");
  }

  /** Whether it draws in a dozen of the display's frames, after some in which to stop. */
  isDrawing() {
    return this.run(async (tag) => {
      const wait = async (count) => {
        while (count--) await new Promise(requestAnimationFrame);
        return tag.shadowRoot.querySelector("canvas").frames;
      };
      return (await wait(3)) !== (await wait(12));
    });
  }

  runs() {
    return until("it to draw", () => this.isDrawing());
  }

  /** Which layer shows. */
  shows() {
    return this.run(({ shadowRoot }) =>
      ["canvas", "img"].find((name) => shadowRoot.querySelector(name).checkVisibility()),
    );
  }
}

async function visit(t, body, { options, script = "ripple-water.js", extra } = {}) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><body style="margin:0">
    <script type="module" src="${script}"></script>${body}`;
  const site = await serve(t, { ...files, ...extra, "page.html": html });
  const page = await openBrowser(t, options);
  await page.addInitScript(spy);
  await page.goto(`${site.url}page.html`);
  return { page, site, tag: new Tag(page) };
}

/** Puts a new element in the place of the page's own. */
function replace(page, attributes) {
  return page.evaluate((all) => {
    const tag = document.createElement("ripple-water");
    for (const [name, text] of Object.entries({ id: "tag", ...all })) tag.setAttribute(name, text);
    document.body.replaceChildren(tag);
  }, attributes);
}

/** As RGBA. */
function nativeFrame(src, flags) {
  const words = Object.entries(flags).map(([name, text]) => `--${name}=${text}`);
  const frame = ripple("render", src, ...words, "--frames=1", "--format=raw", "-o", "-");
  for (let i = 0; i < frame.length; i += 4) [frame[i], frame[i + 2]] = [frame[i + 2], frame[i]];
  return frame;
}

async function assertNative(page, src, own, address = src) {
  const flags = { size: SIZE, start: 0.5, ...own };
  const tag = new Tag(page);
  await replace(page, { src: address, paused: "", ...flags });
  assert.equal(await tag.told(), "load");
  assert((await tag.pixels()).equals(nativeFrame(src, flags)), `${src} ${JSON.stringify(own)}`);
}

test("it is one module of at most 120 kB gzipped, which can be inlined", () => {
  const bytes = gzipSync(readFileSync(join(SITE, "ripple-water.js"))).length;
  assert(bytes <= 120_000, `it has ${bytes} bytes`);
  for (const name of ["ripple-water.js", "ripple-water-koi.js"]) {
    assert.doesNotMatch(readFileSync(join(SITE, name), "utf8"), /<\/script|<!--/i);
  }
});

test("pictures, attributes and scenes give the native program's bytes", async (t) => {
  const { page } = await visit(t, "");
  await assertNative(page, "photo.png", {});
  await assertNative(page, "photo.png", { rain: 30, tint: "40%", sun: "-60,5", drop: "0.2,0.7" });
  await assertNative(page, "photo.png", { look: "classic", drop: "0.5,0.5" });
  await assertNative(page, "photo.png", { horizon: "line", mask: "tall.png" });
  await assertNative(page, "tall.png", { flood: "on" });
  await assertNative(page, "marked.ripple", {});
  await assertNative(page, "marked.ripple", { "flow-speed": 3 });
  await assertNative(page, "old.ripple", {});
  await assertNative(page, "timed.ripple", {});
});

test("the larger module has the native koi and lilies", async (t) => {
  const { page } = await visit(t, "", { script: "ripple-water-koi.js" });
  await assertNative(page, "photo.png", { fish: 3, lilies: 2 });
});

test("it plays a scene from a data address, inlined in a file", async (t) => {
  const script = readFileSync(join(SITE, "ripple-water.js"), "utf8");
  writeFileSync(join(scratch, "inlined.html"), `<body><script type="module">${script}</script>`);
  const page = await openBrowser(t);
  await page.addInitScript(spy);
  await page.goto(pathToFileURL(join(scratch, "inlined.html")).href);
  const address = `data:application/octet-stream;base64,${files["marked.ripple"].toString("base64")}`;
  await assertNative(page, "marked.ripple", {}, address);
});

test("alone it has a breeze, and follows its size, its attributes and its src", async (t) => {
  const { page, site, tag } = await visit(
    t,
    `<div id="box" style="width:300px"><ripple-water id="tag" src="photo.png"></ripple-water></div>`,
  );
  const box = () => tag.run((tag) => `${tag.clientWidth}x${tag.clientHeight}`);
  assert.equal(await tag.told(), "load");
  assert.deepEqual(new Set(site.requests), new Set(["page.html", "ripple-water.js", "photo.png"]));
  assert.equal(await box(), "300x200");
  const first = await tag.pixels();
  await until("a breeze", async () => !first.equals(await tag.pixels()));

  await tag.set({ breeze: 0 });
  assert(!(await tag.isDrawing()), "calm water rests");
  await tag.run((tag) => tag.style.setProperty("height", "50px"));
  assert.equal(await box(), "300x50");
  const proportions = ({ shadowRoot: { children } }) => children[1].width / children[1].height;
  await until("a new size", async () => Math.abs((await tag.run(proportions)) - 6) < 0.2);

  await tag.run((tag) => Object.assign(tag, { style: "", src: "tall.png" }).id);
  assert.equal(await tag.told(), "load");
  assert.equal(await box(), "300x600");

  await page.evaluate(() => {
    const grid = document.getElementById("box");
    grid.style.cssText += "display:grid;grid-template-columns:1fr 1fr";
    grid.insertAdjacentHTML("afterbegin", '<ripple-water src="photo.png"></ripple-water>');
  });
  await until("its neighbour", () => tag.run((tag) => tag.previousSibling.told));
  assert.equal(await box(), "150x300");
});

test("the pointer and drop() stir it, and its children work as ever", async (t) => {
  const { page, tag } = await visit(
    t,
    `<ripple-water id="tag" src="photo.png" breeze="0" damping="2" style="width:300px">
      <button onclick="this.textContent='Pressed'">Press</button><p>Words</p></ripple-water>`,
  );
  assert.equal(await tag.told(), "load");
  const stirs = async (how) => {
    await replace(page, { src: "photo.png", breeze: 0, size: SIZE, style: "width:300px" });
    assert.equal(await tag.told(), "load");
    const calm = await tag.pixels();
    assert(!(await tag.isDrawing()));
    await how();
    await until("ripples", async () => !calm.equals(await tag.pixels()));
  };
  await page.getByRole("button").click();
  assert.equal(await page.getByRole("button").textContent(), "Pressed");
  await page.getByText("Words").dblclick({ position: { x: 10, y: 8 } });
  assert.equal(await page.evaluate(() => getSelection().toString()), "Words");
  await stirs(() => page.mouse.move(200, 120, { steps: 6 }));
  await stirs(() => tag.run((tag) => tag.drop(0.5, 0.5)));
});

test("a touch ripples it, and still scrolls the page", async (t) => {
  const { page, tag } = await visit(
    t,
    `<ripple-water id="tag" src="photo.png" breeze="0" size="${SIZE}" style="height:2000px">`,
    { options: PHONE },
  );
  assert.equal(await tag.told(), "load");
  const calm = await tag.pixels();
  const session = await page.context().newCDPSession(page);
  for (let y = 500; y >= 200; y -= 100) {
    const type = y === 500 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 180, y }] });
  }
  await until("scrolling", () => page.evaluate(() => scrollY > 100));
  await until("ripples", async () => !calm.equals(await tag.pixels()));
});

test("each rests while paused, out of sight or hidden, and is freed when removed", async (t) => {
  const one = (id) => `<ripple-water id="${id}" src="photo.png" style="width:90px"></ripple-water>`;
  const { page, tag } = await visit(t, one("tag") + one("other"));
  const other = new Tag(page, "other");
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const style = (text) => () => tag.set({ style: `width:90px;${text}` });
  const prefer = (reducedMotion) => () => page.emulateMedia({ reducedMotion });
  const resume = () => tag.run((tag) => tag.resume());
  await tag.runs();
  for (const [what, stop, start] of [
    ["reduced motion", prefer("reduce"), prefer("no-preference")],
    ["a hidden page", () => page.evaluate(hide, true), () => page.evaluate(hide, false)],
    ["off screen", style("position:absolute;top:5000px"), style("")],
    ["no display", style("display:none"), style("")],
    ["reduced motion, until resumed", prefer("reduce"), resume],
    ["pause()", () => tag.run((tag) => tag.pause()), resume],
  ]) {
    await stop();
    assert(!(await tag.isDrawing()), what);
    await start();
    await tag.runs();
  }
  await prefer("no-preference")();
  await tag.run((tag) => {
    window.kept = tag;
    tag.remove();
  });
  await until("its memory to go", async () => {
    await page.requestGC();
    return (await page.evaluate(() => memories.filter((each) => each.deref()).length)) === 1;
  });
  await other.runs();
  await page.evaluate(() => document.body.append(kept));
  await tag.runs();
});

test("after a failure the plain picture shows, and an event says why", async (t) => {
  const elsewhere = await serve(t, files);
  const extra = {
    "cut.ripple": files["marked.ripple"].subarray(0, 5000),
    "typo.ripple": "version = 3\nbrezee = 1\n",
    "lost.ripple": "picture = lost.png\n",
    "noise.png": Buffer.alloc(99),
  };
  const { page, tag } = await visit(t, "", { extra });
  for (const [attributes, reason, layer] of [
    [{ src: `${elsewhere.url}photo.png` }, /photo\.png.*another origin/, "img"],
    [{ rain: "é" }, /^rain: 'é' is not a number; give one from 0 to 10000$/, "img"],
    [{ src: "marked.ripple", mode: "3d" }, /only in 2D/, "img"],
    [{ src: "old.ripple", mode: "3d" }, /only in 2D/, "img"],
    [{ fish: 2 }, /ripple-water-koi\.js/, "img"],
    [{ horizon: "auto" }, /cannot find a photo's water/, "img"],
    [{ threads: 2 }, /^threads: .*no use/, "img"],
    [{ src: "cut.ripple" }, /cut short/],
    [{ src: "typo.ripple" }, /^typo\.ripple:2: brezee: .*did you mean breeze\?$/],
    [{ src: "lost.ripple" }, /lost\.png: status 404/],
    [{ src: "noise.png" }, /'noise\.png' is neither a scene nor a picture/],
    [{ breeze: 7.5 }, /^breeze: 7\.5 is past the limit; give 0 to 1, or auto$/, "img"],
  ]) {
    await replace(page, { src: "photo.png", style: "width:90px", ...attributes });
    assert.match(await tag.told(), reason);
    await until(`the layer after ${reason}`, async () => (await tag.shows()) === layer);
  }
  await tag.set({ breeze: 1 });
  assert.equal(await tag.told(), "load");
  assert.equal(await tag.shows(), "canvas");
});

test("an old browser shows the plain picture", async (t) => {
  const { page, tag } = await visit(t, "");
  await page.evaluate(() => {
    delete ShadowRoot.prototype.adoptedStyleSheets;
    WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("no vectors"));
  });
  await replace(page, { src: "photo.png", style: "width:90px" });
  assert.notEqual(await tag.told(), "load");
  await until("the picture", async () => (await tag.shows()) === "img");
  assert.equal((await page.locator("ripple-water").boundingBox()).height, 60);
});

test("the demo's four tags show water", async (t) => {
  const site = await serve(t);
  const options = { viewport: { width: 320, height: 400 }, reducedMotion: "reduce" };
  const page = await openBrowser(t, options);
  await page.addInitScript(spy);
  await page.goto(`${site.url}tag.html`);
  const tags = await page.locator("ripple-water").all();
  assert.equal(tags.length, 4);
  for (const tag of tags) {
    await tag.evaluate((each) => each.scrollIntoView());
    assert.equal(await until("an event", () => tag.evaluate((each) => each.told)), "load");
  }
});

test("the package works in a fresh project, with its types and a bundler", async (t) => {
  const cwd = join(scratch, "project");
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  writeFileSync(
    join(cwd, "main.ts"),
    `import "ripple-water";
    const tag = document.createElement("ripple-water");
    Object.assign(tag, { id: "tag" }).src = "photo.png";
    tag.addEventListener("error", (event) => console.log(event.message));
    // @ts-expect-error: a place is a number
    tag.onclick = () => tag.drop("left");
    tag.pause();
    document.body.append(tag);`,
  );
  const offline = ["--offline", "--cache", join(scratch, "cache"), "--loglevel=error"];
  run("npm", "install", ...offline, "--no-audit", run("npm", "pack", ...offline, SITE));
  const strictly = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--module", "nodenext"];
  run(join(TOOLS, "tsc"), ...strictly, "main.ts");
  run(process.execPath, "--input-type=module", "-e", 'import "ripple-water/koi"'); // as a server may
  const extra = { "bundle.js": run(join(TOOLS, "esbuild"), "--bundle", "--format=esm", "main.ts") };
  const { tag } = await visit(t, "", { script: "bundle.js", extra });
  assert.equal(await tag.told(), "load");
});
