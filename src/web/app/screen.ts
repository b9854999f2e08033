/** The canvases of src/present/web_display.c, and the view's size. */
import type { Imports } from "ripple-program";
import type { Program } from "./program";

export class Screen {
  /** The canvas that 3D is shown in. */
  pool = document.createElement("canvas");
  readonly #pond = document.createElement("canvas");
  readonly #layers: HTMLCanvasElement[] = [];
  readonly #put = new Set<HTMLCanvasElement>();
  #units = [1, 1];
  #pixels = [1, 1];

  constructor(
    readonly program: Program,
    readonly view: HTMLElement,
  ) {
    this.#pond.id = "pond";
    this.#pond.getContext("2d", { alpha: false });
    this.pool.id = "pool";
    this.#pond.hidden = true;
    this.pool.hidden = true;
    view.prepend(this.#pond, this.pool);
    this.#measure();
  }

  imports(): Imports {
    return {
      read_view: (to) => this.program.integers(to, 4).set([...this.#units, ...this.#pixels]),
      is_hidden: () => document.hidden,
      is_full_screen: () => Boolean(document.fullscreenElement),
      set_full_screen: (full) => void this.#setFullScreen(full !== 0),
      put_frame: (pixels, width, height, water) => {
        const [left = 0, top = 0, right = 0, bottom = 0] = this.program.integers(water, 4);
        this.#pond.hidden = pixels === 0;
        this.pool.hidden = pixels !== 0;
        this.#paint(this.#pond, pixels, width, height);
        this.#place(this.#pond, left, top, right - left, bottom - top);
      },
      put_layer: (id, pixels, width, height, x, y, opacity) => {
        const layer = this.#layer(id);
        this.#paint(layer, pixels, width, height);
        this.#place(layer, x, y, width, height);
        layer.style.opacity = `${opacity}`;
        this.#put.add(layer);
      },
      show: () => {
        for (const layer of this.#layers) layer.hidden = !this.#put.has(layer);
        this.#put.clear();
        this.view.dataset.shown = "";
      },
    };
  }

  /** Follows the view's size, the pixel ratio, and the browser's dropping of canvases. */
  listen(): void {
    const change = () => {
      this.#measure();
      this.program.c._web_view_changed();
      this.program.turn();
    };
    const followRatio = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => {
          followRatio();
          change();
        },
        { once: true },
      );
    followRatio();
    new ResizeObserver(change).observe(this.view);
    document.addEventListener("visibilitychange", change);
    this.view.addEventListener("contextrestored", change, { capture: true });
  }

  #measure(): void {
    const { width, height } = this.view.getBoundingClientRect();
    this.#units = [width, height].map(Math.round);
    this.#pixels = [width, height].map((side) => Math.round(side * devicePixelRatio));
  }

  #layer(id: number): HTMLCanvasElement {
    let layer = this.#layers[id];
    while (!layer) {
      this.#layers.push(this.view.appendChild(document.createElement("canvas")));
      layer = this.#layers[id];
    }
    return layer;
  }

  #paint(canvas: HTMLCanvasElement, pixels: number, width: number, height: number): void {
    if (pixels === 0) return;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const { buffer } = this.program.bytes(pixels, 0);
    const levels = new Uint8ClampedArray(buffer, pixels, width * height * 4);
    canvas.getContext("2d")?.putImageData(new ImageData(levels, width, height), 0, 0);
  }

  /** The box is in pixels. */
  #place(canvas: HTMLElement, x: number, y: number, width: number, height: number): void {
    const units = (pixels: number) => `${pixels / devicePixelRatio}px`;
    Object.assign(canvas.style, {
      left: units(x),
      top: units(y),
      width: units(width),
      height: units(height),
    });
  }

  async #setFullScreen(full: boolean): Promise<void> {
    try {
      await (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.program.report("this browser has no full screen for a page; install Ripple as an app");
    }
  }
}
