/** Files in from the chooser, a drop or a paste, and out as downloads. See src/os/web.c. */
import type { Imports } from "ripple-program";
import { encode, type Program, reasonOf } from "./program";

const FOLDER = "/Downloads";
const LARGEST_MEGABYTES = 500;
/** As many as the list of exports shows, and a few saves between them. */
const DOWNLOADS_KEPT = 16;

const SCENE = /\.ripple$/i;

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function download(name: string, address: string): void {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

export class Files {
  /** The address of each recent download, by its name. */
  readonly #delivered = new Map<string, string>();
  #pictures: string[] = [];

  constructor(
    readonly program: Program,
    readonly chooser: HTMLInputElement,
  ) {}

  imports(): Imports {
    const { program } = this;
    return {
      choose: (proposed) =>
        program.request(async () => {
          const paths = proposed ? this.#askForName(program.text(proposed)) : await this.#choose();
          return encode(paths.map((path) => `${path}\0`).join(""));
        }),
      deliver: (path) => this.#deliver(program.text(path)),
      deliver_again: (path) => {
        const name = nameOf(program.text(path));
        const address = this.#delivered.get(name);
        if (address) download(name, address);
        return address !== undefined;
      },
    };
  }

  listen(): void {
    this.program.c.FS.mkdirTree(FOLDER);
    this.program.c.FS.chdir(FOLDER);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#open(event.dataTransfer, "drop a file, since Ripple fetches nothing from the web");
    });
    addEventListener("paste", (event) => {
      if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
      void this.#open(event.clipboardData, "copy the picture itself, and not its address");
    });
  }

  /** Has the app open files that are in its folder. */
  drop(paths: string[]): void {
    const { program } = this;
    for (const path of paths) program.c._web_drop(program.newText(path));
    program.c._web_drop(0);
    program.turn();
  }

  async #open(given: DataTransfer | null, advice: string): Promise<void> {
    const files = [...(given?.files ?? [])];
    if (files.length === 0) this.program.report(`that is no picture; ${advice}`);
    else this.drop(await this.#take(files));
  }

  /**
   * Copies them into the app's folder, and returns the paths to open. An old scene names its photo
   * and masks, so pictures that come with one are only put beside it.
   */
  async #take(files: File[]): Promise<string[]> {
    const { FS } = this.program.c;
    const scenes = files.filter(({ name }) => SCENE.test(name));
    try {
      if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST_MEGABYTES << 20) {
        throw new Error(`it is past the browser's limit of ${LARGEST_MEGABYTES} MB`);
      }
      const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
      for (const name of this.#pictures) if (FS.analyzePath(name).exists) FS.unlink(name);
      this.#pictures = files.filter((file) => !scenes.includes(file)).map(({ name }) => name);
      for (const [i, { name }] of files.entries()) {
        FS.writeFile(name, new Uint8Array(contents[i] ?? []), { canOwn: true });
      }
      this.#emptyOldScenes();
      return scenes[0] ? [scenes[0].name] : this.#pictures;
    } catch (error) {
      this.program.report(`cannot open '${files[0]?.name}': ${reasonOf(error)}`);
      return [];
    }
  }

  async #choose(): Promise<string[]> {
    const { chooser } = this;
    // Unless the user has just acted, the browser would ignore the click and never answer.
    if (navigator.userActivation?.isActive === false) return [];
    chooser.value = "";
    await new Promise((resolve) => {
      chooser.onchange = chooser.oncancel = resolve;
      chooser.click();
    });
    return chooser.files?.length ? this.#take([...chooser.files]) : [];
  }

  #askForName(proposed: string): string[] {
    const name = prompt("Save the scene as", nameOf(proposed))?.replaceAll("/", "_").trim();
    return name ? [name] : [];
  }

  /** Frees all but the newest scenes, which an export in the queue may have yet to read. */
  #emptyOldScenes(): void {
    const { FS } = this.program.c;
    const scenes = FS.readdir(FOLDER).filter((name) => SCENE.test(name));
    scenes.sort((a, b) => +FS.stat(b).mtime - +FS.stat(a).mtime);
    const filled = scenes.filter((name) => FS.stat(name).size > 0);
    for (const name of filled.slice(DOWNLOADS_KEPT)) FS.writeFile(name, new Uint8Array());
  }

  /** An emptied file keeps its name taken. */
  #deliver(path: string): void {
    const { FS } = this.program.c;
    const name = nameOf(path);
    const address = URL.createObjectURL(
      new Blob([FS.readFile(path)], { type: "application/octet-stream" }),
    );
    if (!SCENE.test(name)) FS.writeFile(path, new Uint8Array());
    this.#emptyOldScenes();
    for (const [old, oldAddress] of this.#delivered) {
      if (old === name || this.#delivered.size >= DOWNLOADS_KEPT) {
        URL.revokeObjectURL(oldAddress);
        this.#delivered.delete(old);
      }
    }
    this.#delivered.set(name, address);
    download(name, address);
  }
}
