// node tests/bench/tag.mjs [SITE] times <ripple-water> beside jquery.ripples in one Chromium. SITE
// is the web build's folder. docs/performance.md has the method.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const require = createRequire(new URL("../../src/web/", import.meta.url));
const site = process.argv[2] ?? "build/web";
const ROUNDS = Number(process.env.RIPPLE_ROUNDS ?? 3);
const SECONDS = 4;
const [width, height] = [1280, 720];

const files = {
  "/tag.js": readFileSync(join(site, "ripple-water.js")),
  "/jquery.js": readFileSync(require.resolve("jquery/dist/jquery.min.js")),
  "/ripples.js": readFileSync(require.resolve("jquery.ripples/dist/jquery.ripples-min.js")),
  "/photo.jpg": readFileSync(join(site, "assets/beds/pond.jpg")),
};
const BOX = `width:${width}px;height:${height}px`;

/** `size` keeps the tag from lowering its resolution. */
const tag = (attributes) => ({
  scripts: ["/tag.js"],
  body: `<script type="module" src="/tag.js"></script>
    <ripple-water id="water" src="/photo.jpg" size="${width}x${height}" ${attributes} style="${BOX}">
    </ripple-water>
    <script>const drop = (x, y) => water.drop?.(x, y)</script>`,
});
const RIVALS = {
  "The tag": tag(""),
  'The tag, `breeze="0"`': tag('breeze="0"'),
  "jquery.ripples": {
    scripts: ["/jquery.js", "/ripples.js"],
    body: `<script src="/jquery.js"></script><script src="/ripples.js"></script>
      <div id="water" style="${BOX};background:url(/photo.jpg) center/cover"></div>
      <script>
        $(water).ripples();
        const drop = (x, y) => $(water).ripples("drop", x * ${width}, y * ${height}, 30, 0.14);
      </script>`,
  },
};

/** Runs in the page. A frame is one that is put on a canvas, or drawn to a screen's buffer. */
function countFrames() {
  window.drawn = 0;
  const after = (kind, name, note) => {
    const own = kind.prototype[name];
    kind.prototype[name] = function (...given) {
      own.apply(this, given);
      note(...given);
    };
  };
  let target = null;
  after(CanvasRenderingContext2D, "putImageData", () => drawn++);
  after(WebGLRenderingContext, "bindFramebuffer", (_, buffer) => {
    target = buffer;
  });
  after(WebGLRenderingContext, "drawArrays", () => target || drawn++);
  let count = 0;
  setInterval(() => drop((++count * 0.618) % 1, (count * 0.382 * count) % 1), 250);
}

const server = createServer((request, response) => {
  const rival = Object.values(RIVALS)[request.url.slice(1)];
  const type = rival ? "text/html" : request.url.endsWith(".js") ? "text/javascript" : "image/jpeg";
  response.writeHead(200, { "content-type": type });
  response.end(
    rival ? `<body style="margin:0;height:9999px">${rival.body}` : (files[request.url] ?? ""),
  );
}).listen(0, "127.0.0.1");
await once(server, "listening");

const browser = await require("playwright-core").chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});
const system = await browser.newBrowserCDPSession();

/** Over some seconds: the frames, and the processor's seconds in all of the browser's processes. */
async function watch(page, seconds) {
  const read = async () => {
    const frames = await page.evaluate(() => drawn);
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const busy = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    return [frames, busy, performance.now() / 1000];
  };
  const before = await read();
  await sleep(seconds * 1000);
  const [frames, busy, passed] = (await read()).map((now, i) => now - before[i]);
  return { frames, busy, passed };
}

async function measure(index) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.addInitScript(countFrames);
  await page.goto(`http://127.0.0.1:${server.address().port}/${index}`);
  await page.waitForFunction(() => drawn > 60, null, { timeout: 120_000 });
  const shown = await watch(page, SECONDS);
  await page.evaluate(() => scrollTo(0, 5000));
  await sleep(500);
  const away = await watch(page, SECONDS / 2);
  await page.close();
  return [
    shown.frames / shown.passed,
    (1000 * shown.busy) / shown.frames,
    (100 * away.busy) / away.passed,
  ];
}

const rounds = Object.keys(RIVALS).map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, results] of rounds.entries()) results.push(await measure(index));
}
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];
console.log(
  `| Chromium ${browser.version()} | Scripts, kB gzipped | Frames a second | Processor's ms a frame | Off screen, % of a core |`,
);
console.log("|---|---|---|---|---|");
for (const [index, [name, { scripts }]] of Object.entries(RIVALS).entries()) {
  const kilobytes = scripts.reduce((sum, path) => sum + gzipSync(files[path]).length / 1000, 0);
  const figures = [0, 1, 2].map((i) => median(rounds[index].map((result) => result[i])));
  console.log(
    `| ${[name, ...[kilobytes, ...figures].map((each) => each.toFixed(1))].join(" | ")} |`,
  );
}
await browser.close();
server.close().closeAllConnections();
