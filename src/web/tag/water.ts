// One instance of the WebAssembly: tag.c's functions, and what page.h asks in return.
import packed from "tag-program";
import { type Bytes, type Files, isScene, nameOf } from "./files";
import { bytesAt, print } from "./print";

/** As in tag.c. A pointer is a number, and so is a truth that C returns. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  problem(): number;
  allocate(size: number): number;
  free(memory: number): void;
  makeFile(name: number, bytes: number, size: number, list: number): number;
  read(file: number, isScene: boolean): number;
  picturePath(): number;
  clearAttributes(): void;
  addAttribute(name: number, text: number): number;
  apply(): number;
  proportions(): number;
  framesPerSecond(): number;
  isPaused(): number;
  isStill(): number;
  drop(x: number, y: number): void;
  stroke(x: number, y: number, toX: number, toY: number): void;
  noteFrame(seconds: number): number;
  draw(width: number, height: number, now: number, hour: number, isHeld: boolean): number;
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compile(await new Response(stream).arrayBuffer());
  } catch (cause) {
    throw new Error(`this browser, or the page's policy, does not run the water: ${cause}`);
  }
}

export class Water {
  c!: Exports;
  #files: Files;

  private constructor(files: Files) {
    this.#files = files;
  }

  /** `source` is the bytes of a picture or a scene. */
  static async open(files: Files, source: Bytes): Promise<Water> {
    const water = new Water(files);
    compiled ??= compile();
    const { exports } = await WebAssembly.instantiate(await compiled, water.#imports());
    water.c = exports as unknown as Exports;
    water.c._initialize();
    const file = water.#makeFile(nameOf(files.address), source);
    if (!water.c.read(file, isScene(source))) throw water.#problem();
    return water;
  }

  get pictureAddress(): string | undefined {
    const path = this.c.picturePath();
    return path ? this.#files.addressOf(this.#textAt(path)).href : undefined;
  }

  /** False if it must be called again, once the files have come. */
  apply(attributes: Iterable<Attr>): boolean {
    this.c.clearAttributes();
    for (const { name, value } of attributes) {
      if (name === "src") continue;
      const texts = [this.#copyText(name), this.#copyText(value)] as const;
      const isTaken = this.c.addAttribute(...texts);
      for (const text of texts) this.c.free(text);
      if (!isTaken) throw this.#problem();
    }
    return this.#check(this.c.apply());
  }

  /** Nothing if a file is missing, and `apply` must start the water afresh. */
  draw(width: number, height: number, seconds: number, isHeld: boolean): ImageData | undefined {
    const hour = ((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 60) % 24;
    const frame = this.c.draw(width, height, seconds, hour, isHeld);
    if (!this.#check(frame)) return undefined;
    const [pixels, across = 0, down = 0] = new Uint32Array(this.#memory, frame, 3);
    return new ImageData(new Uint8ClampedArray(this.#memory, pixels, across * down * 4), across);
  }

  #check(result: number): boolean {
    if (!result && !this.#files.areComing) throw this.#problem();
    return result !== 0;
  }

  get #memory(): ArrayBuffer {
    return this.c.memory.buffer;
  }

  #problem(): Error {
    return new Error(this.#textAt(this.c.problem()));
  }

  #textAt(at: number): string {
    const bytes = new Uint8Array(this.#memory, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** A zero byte follows the copy. */
  #copy(bytes: Uint8Array): number {
    const at = this.c.allocate(bytes.length + 1);
    new Uint8Array(this.#memory).set(bytes, at);
    return at;
  }

  #copyText(text: string): number {
    return this.#copy(new TextEncoder().encode(text));
  }

  #makeFile(path: string, bytes: Bytes, list = 0): number {
    const name = this.#copyText(path);
    const file = this.c.makeFile(name, this.#copy(bytes), bytes.length, list);
    this.c.free(name);
    return file;
  }

  #imports(): WebAssembly.Imports {
    let measured: ImageBitmap | undefined;
    const page = {
      file: (at: number, isBuiltIn: number) => {
        const path = this.#textAt(at);
        const bytes = this.#files.file(path, isBuiltIn !== 0);
        return bytes ? this.#makeFile(path, bytes) : 0;
      },
      members: (list: number) => {
        for (const [name, bytes] of this.#files.members) this.#makeFile(name, bytes, list);
      },
      measure: (at: number, size: number, name: number, out: number) => {
        measured = this.#files.picture(new Uint8Array(this.#memory, at, size), this.#textAt(name));
        if (measured) new Int32Array(this.#memory, out, 2).set([measured.width, measured.height]);
        return measured !== undefined;
      },
      copyPixels: (out: number) => {
        const { width, height } = measured as ImageBitmap;
        const canvas = new OffscreenCanvas(width, height);
        const context = canvas.getContext("2d", { willReadFrequently: true });
        if (!context) return page.runOut();
        context.drawImage(measured as ImageBitmap, 0, 0);
        new Uint8Array(this.#memory).set(context.getImageData(0, 0, width, height).data, out);
        canvas.width = 0; // which frees its pixels at once
      },
      number: (at: number) => Number(bytesAt(this.#memory, at)),
      print: (out: number, room: number, format: number, list: number) => {
        const text = print(this.#memory, format, list);
        const bytes = new Uint8Array(this.#memory, out, room);
        const count = Math.min(text.length, room - 1);
        for (let i = 0; i <= count; i++) bytes[i] = i < count ? text.charCodeAt(i) : 0;
        return text.length;
      },
      runOut: (): never => {
        throw new Error("there is not enough memory; use a smaller picture");
      },
    };
    const { sin, cos, log, pow } = Math;
    const abort = () => {
      throw new Error("the water has stopped, through a fault in Ripple");
    };
    return {
      page,
      Math: { sin, cos, log, pow },
      env: { emscripten_notify_memory_growth() {} },
      wasi_snapshot_preview1: { proc_exit: abort },
    };
  }
}
