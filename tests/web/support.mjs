// A plain host for the web build, and Chromium to visit it. RIPPLE_WEB names the build's folder,
// and RIPPLE the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";

const { chromium } = createRequire(new URL("../../src/web/", import.meta.url))("playwright-core");

export const SITE = process.env.RIPPLE_WEB;
export const DESKTOP = { viewport: { width: 960, height: 600 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** The site is not at the host's top, since it must run from any folder. */
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A folder that lasts for one file of tests. */
export const scratch = mkdtempSync(join(tmpdir(), "ripple-web-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

export function findProgram(name) {
  return execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();
}

/** Runs the native program in `scratch`, and returns its output. */
export function ripple(...words) {
  return execFileSync(process.env.RIPPLE, words.map(String), {
    cwd: scratch,
    env: { ...process.env, HOME: scratch, XDG_CONFIG_HOME: "" },
    maxBuffer: 1 << 28,
  });
}

/**
 * Serves the site, and beside it `extra`, which maps names to contents. `requests` lists the names
 * that were asked for. It ends with the test.
 */
export async function serve(test, extra = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    requests.push(name);
    try {
      assert(pathname.startsWith(FOLDER));
      // As many hosts do.
      if (pathname.endsWith("/index.html"))
        return response.writeHead(308, { location: "./" }).end();
      const content = extra[name] ?? readFileSync(join(SITE, name));
      response.writeHead(200, {
        "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      });
      response.end(content);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  test.after(close);
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, requests, close };
}

let browser;
after(async () => (await browser)?.close());

/** A new profile with one blank page. The test fails if a page throws. */
export async function openBrowser(test, options = DESKTOP) {
  browser ??= chromium.launch({
    executablePath: findProgram("chromium"),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
  const context = await (await browser).newContext({ serviceWorkers: "block", ...options });
  const errors = [];
  context.setDefaultTimeout(40_000);
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

/** Waits until `check` gives something true, and returns that. */
export async function until(what, check, seconds = 40) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail(`waited in vain for ${what}`);
}

/** The app in a page, used as a person would. */
export class App {
  constructor(page, site, isTouched) {
    Object.assign(this, { page, site, isTouched });
    page.on("filechooser", () => {}); // or the first might open before Playwright is listening
  }

  /** `before` is a function that runs in the page ahead of the app. */
  static async open(test, { options = DESKTOP, hash = "", before, site } = {}) {
    const page = await openBrowser(test, options);
    const app = new App(page, site ?? (await serve(test)), Boolean(options.hasTouch));
    if (before) await page.addInitScript(before);
    await page.goto(app.site.url + hash);
    await app.shown();
    return app;
  }

  async shown() {
    await this.page.waitForSelector("#view[data-shown], #failure:not(:empty)");
    assert.equal(await this.page.textContent("#failure"), "");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** Clicks or taps the painted control. The focus first brings it into sight. */
  async press(name) {
    await this.button(name).focus();
    await this.frames(3);
    const { x, y, width, height } = await this.button(name).boundingBox();
    await this.tap(x + width / 2, y + height / 2);
  }

  async tap(x, y) {
    await (this.isTouched ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(2);
  }

  /** Each finger or the mouse goes along [x, y, x2, y2]. */
  async drag(...paths) {
    const steps = 6;
    const at = (step) =>
      paths.map(([x, y, x2, y2], id) => ({
        id,
        x: x + ((x2 - x) * step) / steps,
        y: y + ((y2 - y) * step) / steps,
      }));
    if (!this.isTouched) {
      const { mouse } = this.page;
      await mouse.move(at(0)[0].x, at(0)[0].y);
      await mouse.down();
      await mouse.move(at(steps)[0].x, at(steps)[0].y, { steps });
      await mouse.up();
    } else {
      const session = await this.page.context().newCDPSession(this.page);
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", at(0));
      for (let step = 1; step <= steps; step++) await touch("touchMove", at(step));
      await touch("touchEnd", []);
    }
    await this.frames(2);
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits for a notice, and returns it. */
  async notice(pattern) {
    const read = () => this.page.textContent("#notice");
    await until(pattern, async () => pattern.test(await read())).catch(async (error) => {
      assert.fail(`${error.message}; the notice is "${await read()}"`);
    });
    return read();
  }

  /** Opens a file through the chooser. */
  async choose(path) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.keyboard.press("o");
    await (await chooser).setFiles(path);
  }

  /** Does something that ends in a download, and returns the file's path in `scratch`. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = join(scratch, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  /** The 2D frame that shows, as RGBA. */
  async frame() {
    const { width, height, letters } = await this.page.evaluate(() => {
      const canvas = document.getElementById("pond");
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      return { width, height, letters: new Uint8Array(data.buffer).toBase64() };
    });
    return { width, height, pixels: Buffer.from(letters, "base64") };
  }
}
