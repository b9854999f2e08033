/** A scene in the address: "#scene=", and then its file, gzipped, in base64url. */
import type { Imports } from "ripple-program";
import type { Program } from "./program";

const MARK = "#scene=";
/** Letters of the whole address. Mail and chat programs cut a longer one. */
const LONGEST_LINK = 32_000;
const LARGEST_SCENE_MEGABYTES = 4;
const PATH = "link.ripple";

async function pack(scene: Uint8Array<ArrayBuffer>): Promise<string> {
  const stream = new Blob([scene]).stream().pipeThrough(new CompressionStream("gzip"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined once it has passed the limit. It throws if the letters are damaged. */
async function unpack(letters: string): Promise<Blob | undefined> {
  const packed = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= LARGEST_SCENE_MEGABYTES << 20; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  return undefined;
}

async function copyLink(scene: Uint8Array<ArrayBuffer>): Promise<undefined> {
  const link = new URL(MARK + (await pack(scene)), location.href).href;
  if (link.length > LONGEST_LINK || scene.length > LARGEST_SCENE_MEGABYTES << 20) {
    throw new Error("this scene is too large for a link; save it, and send the file");
  }
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Without https, only the older way works.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", link);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (!isCopied) throw new Error("the browser refused the clipboard; allow it, and try again");
  }
}

export function linkImports(program: Program): Imports {
  return {
    copy_link: (path) => program.request(() => copyLink(program.c.FS.readFile(program.text(path)))),
  };
}

/**
 * Writes the address's scene to a file, and returns its path, if there is one. The address is then
 * cleared, so that a reload brings back the user's work, and not the scene as it was handed out.
 */
export async function takeLink(program: Program): Promise<string | undefined> {
  const { hash, href } = location;
  if (!hash.startsWith(MARK)) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  if (href.length > LONGEST_LINK) {
    throw new Error(`this link is past the limit of ${LONGEST_LINK} letters; ask for the file`);
  }
  const scene = await unpack(hash.slice(MARK.length)).catch(() => {
    throw new Error("this link is cut short or damaged; ask for it again");
  });
  if (!scene) {
    throw new Error(`this link's scene is past the limit of ${LARGEST_SCENE_MEGABYTES} MB`);
  }
  program.c.FS.writeFile(PATH, new Uint8Array(await scene.arrayBuffer()));
  return PATH;
}
