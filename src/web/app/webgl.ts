/** The contexts of src/gl/web_context.c, and the timing of the 3D frames that are shown. */
import type { Imports } from "ripple-program";
import type { Program } from "./program";
import type { Screen } from "./screen";

/** The app multisamples in a buffer of its own, and copies only the colours to the canvas. */
const PLAIN_CANVAS: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };
const POLL_MILLISECONDS = 2;

export class WebGl {
  readonly #contexts = new Map<number, WebGL2RenderingContext>();
  #shown: WebGL2RenderingContext | undefined;
  /** Those that the graphics card has yet to finish, oldest first. Times are in milliseconds. */
  #frames: { began: number; fence: WebGLSync }[] = [];
  #began = 0;
  #lastEnd = 0;
  #lastLength = 0;
  #timer = 0;

  constructor(
    readonly program: Program,
    readonly screen: Screen,
  ) {}

  imports(): Imports {
    return {
      open_webgl: (isShown) => this.#open(isShown !== 0),
      close_webgl: (handle) => this.#close(handle),
      is_webgl_lost: (handle) => this.#contexts.get(handle)?.isContextLost() ?? false,
      frames_under_way: () => {
        this.#collect();
        return this.#frames.length;
      },
      begin_3d: (width, height) => {
        const canvas = this.screen.pool;
        if (canvas.width !== width || canvas.height !== height) {
          Object.assign(canvas, { width, height });
        }
        this.#began = performance.now();
      },
      end_3d: () => {
        const fence = this.#shown?.fenceSync(this.#shown.SYNC_GPU_COMMANDS_COMPLETE, 0);
        this.#shown?.flush();
        if (fence) this.#frames.push({ began: this.#began, fence });
        this.#watch();
        return this.#lastLength / 1000;
      },
    };
  }

  #open(isShown: boolean): number {
    const canvas = isShown ? this.screen.pool : document.createElement("canvas");
    const context = canvas.getContext("webgl2", PLAIN_CANVAS);
    if (!context) return 0;
    const handle = this.program.c.GL.registerContext(context, {
      majorVersion: 2,
      enableExtensionsByDefault: false,
    });
    this.#contexts.set(handle, context);
    if (isShown) {
      this.#shown = context;
      canvas.addEventListener("webglcontextlost", () => {
        this.program.c._web_view_changed();
        this.program.turnSoon();
      });
    }
    return handle;
  }

  #close(handle: number): void {
    const context = this.#contexts.get(handle);
    this.#contexts.delete(handle);
    this.program.c.GL.deleteContext(handle);
    // Or it would count against the page's limit until it is collected.
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    if (context === this.#shown) {
      // A canvas never gets a second context.
      const fresh = this.screen.pool.cloneNode() as HTMLCanvasElement;
      this.screen.pool.replaceWith(fresh);
      this.screen.pool = fresh;
      this.#shown = undefined;
      this.#frames = [];
    }
  }

  /** Takes the finished frames off the list. Those of a lost context count as finished. */
  #collect(): void {
    const gl = this.#shown;
    const ended = this.#frames.filter(
      ({ fence }) => gl?.getSyncParameter(fence, gl.SYNC_STATUS) !== gl?.UNSIGNALED,
    );
    if (!ended[0]) return;
    const now = performance.now();
    this.#lastLength = (now - Math.max(ended[0].began, this.#lastEnd)) / ended.length;
    this.#lastEnd = now;
    this.#frames = this.#frames.filter((frame) => !ended.includes(frame));
    for (const { fence } of ended) gl?.deleteSync(fence);
  }

  /** WebGL has no event for a frame's end. */
  #watch(): void {
    if (this.#timer || this.#frames.length === 0) return;
    this.#timer = setTimeout(() => {
      const count = this.#frames.length;
      this.#timer = 0;
      this.#collect();
      if (this.#frames.length < count) this.program.turnSoon();
      this.#watch();
    }, POLL_MILLISECONDS);
  }
}
