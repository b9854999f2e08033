/** The app's C, as Emscripten wraps it. Numbers stand for pointers and booleans. */
declare module "ripple-program" {
  export interface Files {
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
    analyzePath(path: string): { exists: boolean };
    readdir(path: string): string[];
    stat(path: string): { size: number; mtime: Date };
    mkdirTree(path: string): void;
    chdir(path: string): void;
    unlink(path: string): void;
    utime(path: string, read: number, written: number): void;
  }

  /** Emscripten's table of WebGL contexts. */
  export interface Contexts {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    deleteContext(handle: number): void;
  }

  /** src/web/input.c, src/web/main.c and src/common/web_fibers.c describe the functions. */
  export interface Compiled {
    FS: Files;
    GL: Contexts;
    UTF8ToString(text: number): string;
    _malloc(size: number): number;
    _web_start(scenePath: number): void;
    _web_turn_window(): void;
    _web_turn_tasks(): void;
    _web_mouse(
      phase: number,
      x: number,
      y: number,
      movedX: number,
      movedY: number,
      buttons: number,
    ): void;
    _web_finger(phase: number, id: number, x: number, y: number): void;
    _web_wheel(notches: number): void;
    _web_key(place: number, letter: number, isDown: number, repeats: number): void;
    _web_modifiers(shift: number, ctrl: number): void;
    _web_drop(path: number): void;
    _web_view_changed(): void;
    _web_tell(what: number, control: number, text: number): void;
  }

  /** What the C declares as browser_NAME, under NAME. */
  export type Imports = Record<string, (...numbers: number[]) => unknown>;

  export default function load(options: {
    browser: Imports;
    wasmMemory: WebAssembly.Memory;
    printErr(line: string): void;
  }): Promise<Compiled>;
}
