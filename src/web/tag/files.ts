// The files of one `src`. The C cannot wait, so it is told that a file is missing, and is run again
// once that file has been fetched or decoded.

import { unzipSync } from "fflate";
import plainBed from "plain-bed";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Pixels. A picture with a longer side is reduced, since no frame would show them all. */
const LONGEST_SIDE = 4096;
/** By how much an archive's members may outgrow it, as in files/container.c. */
const MOST_GROWTH_MEGABYTES = 400;

const text = (bytes: Bytes, count: number) => new TextDecoder().decode(bytes.subarray(0, count));

export const isArchive = (bytes: Bytes) => text(bytes, 4) === "PK\x03\x04";

/** An archive, or text that is no SVG. Every other picture has a zero byte near its start. */
export const isScene = (bytes: Bytes) => isArchive(bytes) || !/\0|^\s*</.test(text(bytes, 1024));

const holdsItsFile = ({ protocol }: URL) => protocol === "data:" || protocol === "blob:";

/** What to call a file in a message. */
export const nameOf = (address: URL) =>
  holdsItsFile(address) ? "src" : (address.pathname.split("/").pop() ?? "");

async function decode(bytes: Bytes, name: string): Promise<ImageBitmap> {
  const whole = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw new Error(`'${name}' is neither a scene nor a picture that this browser can decode`);
  });
  const scale = LONGEST_SIDE / Math.max(whole.width, whole.height);
  if (scale >= 1) return whole;
  return createImageBitmap(whole, {
    resizeWidth: Math.ceil(whole.width * scale),
    resizeHeight: Math.ceil(whole.height * scale),
    resizeQuality: "high",
  }).finally(() => whole.close());
}

export class Files {
  /** Those of a scene's archive. */
  members: [name: string, bytes: Bytes][] = [];
  #fetched = new Map<string, Bytes>();
  #pictures: [Bytes, ImageBitmap][] = [];
  #coming = new Set<Promise<unknown>>();
  #abort = new AbortController();

  constructor(readonly address: URL) {}

  async fetch(address: URL): Promise<Bytes> {
    const name = nameOf(address);
    const response = await fetch(address, { signal: this.#abort.signal }).catch(() => {
      throw new Error(
        `cannot read '${name}'; a file from another origin needs the header ` +
          "Access-Control-Allow-Origin, and a page needs a server",
      );
    });
    if (!response.ok) throw new Error(`cannot fetch ${address}: status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  unpack(archive: Bytes): void {
    const name = nameOf(this.address);
    let room = archive.length + MOST_GROWTH_MEGABYTES * 2 ** 20;
    const filter = ({ originalSize }: { originalSize: number }) => {
      room -= originalSize;
      return room >= 0;
    };
    try {
      this.members = Object.entries(unzipSync(archive, { filter })) as [string, Bytes][];
    } catch {
      throw new Error(`'${name}' is cut short or damaged; fetch or save it again`);
    }
    if (room < 0) {
      throw new Error(`'${name}' would unpack past the limit of ${MOST_GROWTH_MEGABYTES} MB`);
    }
  }

  /** A path counts from `src`, or from the page if that is a `data:` or `blob:` address. */
  addressOf(path: string): URL {
    return new URL(path, holdsItsFile(this.address) ? document.baseURI : this.address);
  }

  /** A built-in file lies beside this script. */
  file(path: string, isBuiltIn: boolean): Bytes | undefined {
    if (isBuiltIn && path === "beds/plain.jpg") return plainBed;
    const script = import.meta.url; // apart, or a bundler would take in the whole folder
    const address = isBuiltIn ? new URL(`assets/${path}`, script) : this.addressOf(path);
    const found = this.#fetched.get(address.href);
    if (!found)
      this.#await(this.fetch(address).then((got) => this.#fetched.set(address.href, got)));
    return found;
  }

  picture(bytes: Bytes, name: string): ImageBitmap | undefined {
    const found = this.#pictures.find(
      ([known]) => known.length === bytes.length && known.every((byte, i) => byte === bytes[i]),
    );
    if (!found && bytes.length > 0) {
      const copy = bytes.slice();
      this.#await(decode(copy, name).then((picture) => this.#pictures.push([copy, picture])));
    }
    return found?.[1];
  }

  #await(work: Promise<unknown>): void {
    this.#coming.add(work);
    work.then(
      () => this.#coming.delete(work),
      () => {}, // it stays, for `arrival` to report
    );
  }

  get areComing(): boolean {
    return this.#coming.size > 0;
  }

  arrival(): Promise<unknown> {
    return Promise.all(this.#coming);
  }

  /** The scene's own picture, to show while there is no water. */
  get photo(): Bytes | undefined {
    return this.members.find(([name]) => name.startsWith("photo."))?.[1];
  }

  close(): void {
    this.#abort.abort();
    for (const [, picture] of this.#pictures.splice(0)) picture.close();
  }
}
