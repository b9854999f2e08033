/** The files of assets/, from the program itself or from beside the page. */
import type { Imports } from "ripple-program";
import type { Program } from "./program";

export function assetImports(program: Program): Imports {
  async function read(name: string): Promise<Uint8Array> {
    const builtIn = `/assets/${name}`;
    if (program.c.FS.analyzePath(builtIn).exists) return program.c.FS.readFile(builtIn);
    const response = await fetch(`assets/${name}`);
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  }
  return { fetch_asset: (name) => program.request(() => read(program.text(name))) };
}
