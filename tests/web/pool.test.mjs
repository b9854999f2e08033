// 3D through WebGL 2, against the native program's pictures.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { App, openBrowser, ripple, scratch, serve, until } from "./support.mjs";

const SMALL = { viewport: { width: 480, height: 270 } };
const ROOT = new URL("../../", import.meta.url);
/** Levels of 255, on average. Two drivers differ by about 1, and two moments by more than 4. */
const ALIKE = 2;

function sceneOf(settings) {
  return `[ripple]\nversion = 3\n[settings]\n${settings.split(" ").join("\n")}\n`;
}

/** Opens a scene. `before` are run in the page ahead of the app. WebGL's errors fail the test. */
async function open(t, settings, ...before) {
  const app = new App(await openBrowser(t, SMALL), await serve(t), false);
  const errors = [];
  app.page.on("console", (line) => /INVALID_|OUT_OF_MEM/.test(line.text()) && errors.push(line));
  t.after(() => assert.deepEqual(errors.map(String), []));
  for (const script of before) await app.page.addInitScript(script);
  await app.page.goto(`${app.site.url}#scene=${gzipSync(sceneOf(settings)).toString("base64url")}`);
  await app.shown();
  return app;
}

function renderNatively(settings, size = "480x270") {
  writeFileSync(join(scratch, "native.ripple"), sceneOf(settings));
  ripple("render", "native.ripple", "--size", size, "--frames", 1, "-o", "native.png");
  return readFileSync(join(scratch, "native.png"));
}

/** The water alone, as a PNG. */
function water(app) {
  return app.page.screenshot({ style: "canvas:not([id]) { display: none }" });
}

/** The mean difference between two PNGs of one size. */
function difference(app, ...pictures) {
  return app.page.evaluate(
    async (files) => {
      const [first, second] = await Promise.all(
        files.map(async (letters) => {
          const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(letters)]));
          const sheet = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
          sheet.drawImage(picture, 0, 0);
          return sheet.getImageData(0, 0, picture.width, picture.height).data;
        }),
      );
      const sum = first.reduce((sum, level, i) => sum + Math.abs(level - second[i]), 0);
      return first.length === second.length ? sum / (first.length * 0.75) : Infinity;
    },
    pictures.map((picture) => picture.toString("base64")),
  );
}

/** So that the one frame that is drawn is the scene's first. */
function stopClock() {
  const request = requestAnimationFrame;
  performance.now = () => 1000;
  window.requestAnimationFrame = (then) => request(() => then(1000));
}

function hideExtensions() {
  WebGL2RenderingContext.prototype.getExtension = () => null;
}

/** Keeps the lines that the app starts its shaders with. */
function noteLanguage() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    window.language ??= text.slice(0, text.indexOf("#define"));
    shaderSource.call(this, shader, text);
  };
}

/** Each `shader` of src/view, with none of its features and with all of them. */
function everyProgram() {
  const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
  const source = (name) =>
    read(`assets/shaders/${name}`).replace(/#include "(.*)"/g, (_, other) => source(other));
  const code = readdirSync(new URL("src/view", ROOT), { recursive: true })
    .filter((path) => path.endsWith(".c"))
    .map((path) => read(`src/view/${path}`))
    .join("");
  return [...code.matchAll(/{"(\w+\.glsl)", (".*?"),(.*?)}/gs)].flatMap(
    ([, file, variant, set]) => {
      const features = set.replace(/\w+_FEATURES/, (name) => code.match(`${name} =(.*)`)[1]);
      const all = [...features.matchAll(/FEATURE_(\w+)/g)].map(([, name]) => `#define ${name}\n`);
      return [...new Set(["", all.join("")])].map((defines) => ({
        name: `${file} ${variant} ${defines}`,
        text: `#define ${JSON.parse(variant)}\n${defines}${source(file)}${source("main.glsl")}`,
      }));
    },
  );
}

/** Links a program whose fillers leave it only the 15 varyings that ES 3.0 promises. */
function faultsOf(programs) {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const spare = gl.getParameter(gl.MAX_VARYING_VECTORS) - 15;
  const filler = (way, use) => (spare > 0 ? [`${way} vec4 filler[${spare}];`, use] : ["", ""]);
  const stages = [
    [gl.VERTEX_SHADER, "VERTEX", "out", "filler[gl_VertexID] = gl_Position;"],
    [gl.FRAGMENT_SHADER, "FRAGMENT", "in", "if (filler[int(gl_FragCoord.x)].x > 0.0) discard;"],
  ];
  return programs.flatMap(({ name, text }) => {
    const program = gl.createProgram();
    for (const [kind, stage, way, statement] of stages) {
      const shader = gl.createShader(kind);
      const [declared, used] = filler(way, statement);
      gl.shaderSource(
        shader,
        `${window.language}#define ${stage}\n#define VARYING ${way}\n` +
          `${text.replaceAll("void main()", "void own_main()")}\n` +
          `${declared}\nvoid main() { own_main(); ${used} }`,
      );
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return [];
    const logs = gl.getAttachedShaders(program).map((shader) => gl.getShaderInfoLog(shader));
    return [`${name}: ${logs.join("")}${gl.getProgramInfoLog(program)}`];
  });
}

test("koi at dusk look as on the desktop, with no extension of WebGL", async (t) => {
  const settings = "mode=3d start=1 bed=pond fish=8 lilies=6 sun=325,8 camera=20,24,13,0,1,0";
  const app = await open(t, settings, stopClock, hideExtensions);
  const apart = await difference(app, await water(app), renderNatively(settings));
  assert(apart < ALIKE, `${apart}`);
});

test("a lake's bank looks as on the desktop, and every program suits ES 3.0", async (t) => {
  const settings = "mode=3d start=1 bed=lake horizon=0.52";
  const app = await open(t, settings, stopClock, noteLanguage);
  const apart = await difference(app, await water(app), renderNatively(settings));
  assert(apart < ALIKE, `${apart}`);

  const programs = everyProgram();
  assert(programs.length > 40);
  assert.deepEqual(await app.page.evaluate(faultsOf, programs), []);
  const greedy = "VARYING vec4 many[16]; void main() { vec4 sum = many[int(many[0].x)]; }";
  const [fault] = await app.page.evaluate(faultsOf, [{ name: "greedy", text: greedy }]);
  assert.match(fault, /varying/i);
});

test("3D is exported, and comes back as it was after its context is lost", async (t) => {
  const settings = "mode=3d look=classic wave-height=0 breeze=0";
  const app = await open(t, settings);
  const { page } = app;
  const native = renderNatively(settings);
  const showsPool = async () => (await difference(app, await water(app), native)) < ALIKE;
  await until("the pool", showsPool);

  await page.evaluate(() => {
    const context = document.getElementById("pool").getContext("webgl2");
    context.getExtension("WEBGL_lose_context").loseContext();
  });
  await app.notice(/3D has stopped.*your work is safe/);
  await page.locator("#pond").waitFor();
  await page.keyboard.press("Tab");
  await until("the pool again", showsPool);

  await app.press("Export");
  await app.press("Still");
  const start = page.getByRole("button", { name: "Export", exact: true }).last();
  const still = readFileSync(await app.download(() => start.press("Enter")));
  const size = `${still.readUInt32BE(16)}x${still.readUInt32BE(20)}`;
  const apart = await difference(app, still, renderNatively(settings, size));
  assert(apart < ALIKE, `${apart}`);
  await app.notice(/Saved/);
});

/** Stands for a graphics card that takes a tenth of a second for each frame. */
function slowCard() {
  const gl = WebGL2RenderingContext.prototype;
  const { fenceSync, renderbufferStorageMultisample } = gl;
  let lastEnd = 0;
  window.longestQueue = 0;
  gl.fenceSync = function (...how) {
    lastEnd = Math.max(lastEnd, performance.now()) + 100;
    window.longestQueue = Math.max(window.longestQueue, lastEnd - performance.now());
    return Object.assign(fenceSync.apply(this, how), { end: lastEnd });
  };
  gl.getSyncParameter = (fence) => (performance.now() < fence.end ? gl.UNSIGNALED : gl.SIGNALED);
  gl.renderbufferStorageMultisample = function (...how) {
    window.drawnWidth = how[3];
    renderbufferStorageMultisample.apply(this, how);
  };
}

test("a slow graphics card gets fewer pixels, and at most two frames at once", async (t) => {
  const app = await open(t, "mode=3d look=classic", slowCard);
  const { page } = app;
  await page.waitForFunction(() => window.drawnWidth < innerWidth / 2);
  await app.frames(5);
  assert(await page.locator("#pool").isVisible());
  assert((await page.evaluate(() => window.longestQueue)) <= 200);
  assert.equal(await page.getAttribute("#pool", "width"), "480");
});

test("without WebGL 2, the water stays in 2D and says why", async (t) => {
  const app = await open(t, "bed=tiles breeze=0.5", () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
      return kind === "2d" ? getContext.call(this, kind, ...options) : null;
    };
  });
  await app.page.keyboard.press("Tab");
  await app.notice(/3D needs WebGL 2/);
  const { pixels } = await app.frame();
  await until("the water to move", async () => !pixels.equals((await app.frame()).pixels));
  assert(await app.page.locator("#pool").isHidden());
});
