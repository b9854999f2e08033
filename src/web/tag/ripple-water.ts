// The element. Its plain picture and its canvas lie behind its children, and take no input.
import { Files, isArchive, isScene } from "./files";
import { Water } from "./water";

const STYLE = `
:host{display:block;position:relative;isolation:isolate;box-sizing:border-box;width:100%;
min-width:0}
:host([hidden]){display:none}
img,canvas{position:absolute;inset:0;z-index:-1;width:100%;height:100%;object-fit:cover;
border-radius:inherit;pointer-events:none;user-select:none}
:host{}`;
/** A frame is drawn no larger than this, and then stretched. */
const MOST_PIXELS = 1920 * 1080;
/** Milliseconds by which a frame may come early, since the display sets when it can. */
const LEEWAY = 4;
/** Milliseconds for which a new size must last before the water is laid out for it. */
const SETTLING = 100;
/** Attributes that are no flags, and may change often. */
const OTHER_ATTRIBUTES = /^(class|style|aria-.*|data-.*)$/;

type Point = [x: number, y: number];

// A server that renders pages may import this, though it has no elements.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * Water on a picture or a saved scene. Its attributes are `src` and the names of Ripple's flags.
 * It sends `load` when the first frame of a `src` shows. It sends `error`, whose `message` says
 * why, when the plain picture shows instead.
 */
export class RippleWater extends Base {
  #plain = new Image();
  #canvas = document.createElement("canvas");
  #hostStyle: CSSStyleDeclaration;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #attributes = new MutationObserver((changes) => this.#follow(changes));
  /** Ends all that watches the page. It is there while the element is in one. */
  #watching: AbortController | undefined;

  #files: Files | undefined;
  #water: Water | undefined;
  #isReady = false;
  #error: string | null = null;

  #size: Point = [0, 0];
  #isInSight = false;
  #wasResumed = false;
  #request = 0;
  /** On the clock of requestAnimationFrame. */
  #nextFrame = 0;
  #pointers = new Map<number, Point>();

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    if ("adoptedStyleSheets" in root) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      this.#hostStyle = ([...sheet.cssRules].pop() as CSSStyleRule).style;
      root.adoptedStyleSheets = [sheet];
    } else {
      // Safari before 16.4, which can show only the plain picture.
      (root as ShadowRoot).innerHTML = `<style>${STYLE}</style>`;
      this.#hostStyle = this.style;
    }
    root.append(this.#plain, this.#canvas, document.createElement("slot"));
    this.#plain.alt = "";
    this.#plain.hidden = this.#canvas.hidden = true;
    this.#canvas.setAttribute("aria-hidden", "true");
    this.#plain.onload = () => {
      this.#plain.hidden = false;
      if (!this.#isReady) this.#shape(this.#plain.naturalWidth / this.#plain.naturalHeight);
    };
  }

  /** The address of a picture or a saved scene. */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(address: string) {
    this.setAttribute("src", address);
  }

  /** Whether the water is held still, by the page or because its visitor asks for less motion. */
  get paused(): boolean {
    const isAsked = this.#isReady ? this.#water?.c.isPaused() : this.hasAttribute("paused");
    return Boolean(isAsked) || (this.#reducedMotion.matches && !this.#wasResumed);
  }

  set paused(isPaused: boolean) {
    this.toggleAttribute("paused", false);
    this.toggleAttribute("paused", isPaused);
    this.#follow(this.#attributes.takeRecords());
  }

  /** Why there is no water, or null. */
  get error(): string | null {
    return this.#error;
  }

  /** Lets a drop fall, at fractions of the width and height. Water that is resting ignores it. */
  drop(x = 0.5, y = 0.5): void {
    const at = this.#inFrame(x, y);
    if (at) this.#water?.c.drop(...at);
    this.#wake();
  }

  /** Holds the water still. */
  pause(): void {
    this.paused = true;
  }

  /** Lets it move again, even for a visitor who asks for less motion. */
  resume(): void {
    this.#wasResumed = true;
    this.paused = false;
    this.#wake();
  }

  /** @internal */
  connectedCallback(): void {
    if (this.#watching) return;
    // A framework may have set these before the element was defined, which hides the accessors.
    for (const name of ["src", "paused"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#watching = new AbortController();
    this.#watch(this.#watching.signal);
    this.#load();
  }

  /** @internal */
  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (this.isConnected) return; // it was only moved
      this.#watching?.abort();
      this.#watching = undefined;
      this.#close();
      this.#showPlain();
    });
  }

  #watch(signal: AbortSignal): void {
    const options = { signal, passive: true };
    let settling = 0;
    const measure = () => {
      this.#size = [this.clientWidth, this.clientHeight];
      this.#wake();
    };
    const resize = new ResizeObserver(() => {
      clearTimeout(settling);
      if (this.#canvas.hidden) measure();
      else settling = setTimeout(measure, SETTLING);
    });
    const sight = new IntersectionObserver((entries) => {
      this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.#wake();
    });
    resize.observe(this);
    sight.observe(this);
    this.#attributes.observe(this, { attributeOldValue: true });
    signal.onabort = () => {
      for (const observer of [resize, sight, this.#attributes]) observer.disconnect();
    };
    document.addEventListener("visibilitychange", () => this.#wake(), options);
    this.#reducedMotion.addEventListener("change", () => this.#wake(), options);
    for (const type of ["pointerdown", "pointermove", "pointerleave"] as const) {
      this.addEventListener(type, (event) => this.#stir(event), { ...options, capture: true });
    }
  }

  #follow(records: MutationRecord[]): void {
    const changed = records.flatMap(({ attributeName: name, oldValue }) =>
      name && !OTHER_ATTRIBUTES.test(name) && this.getAttribute(name) !== oldValue ? name : [],
    );
    if (changed.length === 0) return;
    if (changed.includes("src") || this.#error) this.#load();
    else this.#apply();
  }

  /** Runs work for the present `src`. Its failure counts only if that is still the same. */
  async #attempt(work: (isStale: () => boolean) => unknown): Promise<void> {
    const files = this.#files;
    const isStale = () => files !== this.#files;
    try {
      await work(isStale);
    } catch (error) {
      if (!isStale()) this.#fail(error);
    }
  }

  #load(): void {
    this.#close();
    this.#showPlain();
    this.#error = null;
    if (!this.src) return;
    let files: Files;
    try {
      files = this.#files = new Files(new URL(this.src, document.baseURI));
    } catch {
      this.#fail(new Error(`'${this.src}' is not an address`));
      return;
    }
    this.#attempt(async (isStale) => {
      // The plain picture comes first, and then the browser has its bytes at hand.
      if (!/\.ripple([?#]|$)|^data:(?!image)/.test(this.src)) {
        this.#showPlain(this.src);
        await this.#plain.decode().catch(() => {});
      }
      const source = await files.fetch(files.address);
      if (isArchive(source)) files.unpack(source);
      const photo = isScene(source) ? files.photo : this.#plain.hidden && source;
      if (photo && !isStale()) this.#showPlain(new Blob([photo]));
      const water = await Water.open(files, source);
      if (isStale()) return;
      if (water.pictureAddress) this.#showPlain(water.pictureAddress);
      this.#water = water;
      this.#apply();
    });
  }

  #showPlain(picture?: string | Blob): void {
    const plain = this.#plain;
    if (plain.dataset.own) URL.revokeObjectURL(plain.src);
    plain.hidden = true;
    plain.dataset.own = picture instanceof Blob ? "yes" : "";
    if (picture) plain.src = picture instanceof Blob ? URL.createObjectURL(picture) : picture;
    else plain.removeAttribute("src");
  }

  #apply(): void {
    const water = this.#water;
    if (!water) return;
    this.#attempt(async (isStale) => {
      while (!water.apply(this.attributes)) {
        this.#isReady = false;
        await this.#files?.arrival();
        if (isStale()) return;
      }
      this.#isReady = true;
      this.#shape(water.c.proportions());
      this.#wake();
    });
  }

  /** The page's own rules outrank this one. */
  #shape(proportions: number): void {
    this.#hostStyle.aspectRatio = `${proportions}`;
  }

  #fail(error: unknown): void {
    const message = error instanceof Error ? error.message : `${error}`;
    this.#close();
    this.#error = message;
    const event = new ErrorEvent("error", { message, error, cancelable: true });
    if (this.dispatchEvent(event)) console.warn(`ripple-water: ${message}`);
  }

  #close(): void {
    this.#files?.close();
    this.#files = this.#water = undefined;
    this.#isReady = false;
    this.#canvas.hidden = true;
    this.#canvas.width = 0;
  }

  get #shows(): boolean {
    return this.#isReady && this.#isInSight && !document.hidden && Math.min(...this.#size) > 0;
  }

  /** From fractions of the element to those of the frame that covers it, if it can be stirred. */
  #inFrame(x: number, y: number): Point | undefined {
    const { width, height, hidden } = this.#canvas;
    const wider = (width / height) * (this.#size[1] / this.#size[0]);
    const isInside = x >= 0 && x <= 1 && y >= 0 && y <= 1;
    return this.#shows && !hidden && !this.paused && isInside
      ? [0.5 + (x - 0.5) / Math.max(wider, 1), 0.5 + (y - 0.5) * Math.min(wider, 1)]
      : undefined;
  }

  #stir({ type, pointerId, clientX, clientY, target }: PointerEvent): void {
    if (type === "pointerleave") {
      if (target === this) this.#pointers.delete(pointerId);
      return;
    }
    const { x, y, width, height } = this.#canvas.getBoundingClientRect();
    const from = this.#pointers.get(pointerId);
    const to = this.#inFrame((clientX - x) / width, (clientY - y) / height);
    this.#pointers.delete(pointerId);
    if (!to) return;
    this.#pointers.set(pointerId, to);
    if (type === "pointerdown") this.#water?.c.drop(...to);
    else if (from) this.#water?.c.stroke(...from, ...to);
    this.#wake();
  }

  #wake(): void {
    if (!this.#shows) return;
    this.#request ||= requestAnimationFrame((now) => {
      this.#request = 0;
      const water = this.#water;
      if (!water || !this.#shows) return;
      if (now < this.#nextFrame - LEEWAY) this.#wake();
      else this.#attempt(() => this.#draw(water, now));
    });
  }

  #draw(water: Water, now: number): void {
    const began = performance.now();
    const canvas = this.#canvas;
    const [width, height] = this.#size;
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const pixels = (side: number) => Math.max(Math.round(side * scale), 1);
    const frame = water.draw(pixels(width), pixels(height), now / 1000, this.paused);
    if (!frame) {
      this.#isReady = false;
      this.#apply();
      return;
    }
    const isLaidAnew = canvas.width !== frame.width || canvas.height !== frame.height;
    if (isLaidAnew) [canvas.width, canvas.height] = [frame.width, frame.height];
    canvas.getContext("2d", { alpha: false })?.putImageData(frame, 0, 0);
    if (!this.paused && !water.c.isStill()) {
      const gap = isLaidAnew ? 0 : water.c.noteFrame((performance.now() - began) / 1000);
      const period = 1000 / water.c.framesPerSecond();
      const due = now - this.#nextFrame < period ? this.#nextFrame : now;
      this.#nextFrame = Math.max(due + period, now + gap * 1000);
      this.#wake();
    }
    if (canvas.hidden) {
      canvas.hidden = false;
      this.dispatchEvent(new Event("load"));
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "ripple-water": RippleWater;
  }
}

if (globalThis.customElements && !customElements.get("ripple-water")) {
  customElements.define("ripple-water", RippleWater);
}
