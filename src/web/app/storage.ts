/** The folder of preferences and kept work, in IndexedDB. See src/os/web.c. */
import { createStore, del, entries, get, set, type UseStore } from "idb-keyval";
import type { Imports } from "ripple-program";
import type { Program } from "./program";

const FOLDER = "/kept/";

interface Kept {
  bytes: Uint8Array;
  /** Milliseconds since 1970. */
  written: number;
}

export class Storage {
  /** Names each file that changes to the other tabs, since they share the folder. */
  #tabs: BroadcastChannel | undefined;
  /** Those that another tab changed before there was a folder to put them in. */
  readonly #early: string[] = [];
  readonly #store: UseStore = createStore("ripple", "kept");

  constructor(readonly program: Program) {}

  imports(): Imports {
    const { program } = this;
    return {
      keep: (from, to) => program.request(() => this.#keep(program.text(from), program.text(to))),
      forget: (path) => void this.#forget(program.text(path)),
    };
  }

  /** If storage is blocked there is nothing to read, and the first write says so. */
  async read(): Promise<[string, Kept][]> {
    try {
      this.#tabs = new BroadcastChannel("ripple-kept");
      this.#tabs.onmessage = ({ data }: MessageEvent<string>) => this.#early.push(data);
      return await entries<string, Kept>(this.#store);
    } catch {
      return [];
    }
  }

  /** Puts what was read into the app's folder, and follows the other tabs from now on. */
  async restore(files: [string, Kept][]): Promise<void> {
    const follow = async (path: string) => this.#mirror(path, await get<Kept>(path, this.#store));
    for (const [path, kept] of files) this.#mirror(path, kept);
    if (this.#tabs) this.#tabs.onmessage = ({ data }: MessageEvent<string>) => follow(data);
    await Promise.all(this.#early.map(follow));
  }

  #mirror(path: string, kept: Kept | undefined): void {
    const { FS } = this.program.c;
    if (kept) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, kept.bytes, { canOwn: true });
      FS.utime(path, kept.written, kept.written);
    } else if (FS.analyzePath(path).exists) {
      FS.unlink(path);
    }
  }

  async #keep(from: string, to: string): Promise<undefined> {
    if (!to.startsWith(FOLDER)) return;
    const kept: Kept = { bytes: this.program.c.FS.readFile(from), written: Date.now() };
    try {
      await set(to, kept, this.#store);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new Error(isFull ? "full" : "blocked");
    }
    this.#tabs?.postMessage(to);
  }

  /** A file that cannot be removed is only listed again on the next visit. */
  async #forget(path: string): Promise<void> {
    if (!path.startsWith(FOLDER)) return;
    try {
      await del(path, this.#store);
      this.#tabs?.postMessage(path);
    } catch {}
  }
}
