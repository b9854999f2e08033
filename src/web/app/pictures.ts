/** The browser's own decoders. See src/picture/formats/web.c. */
import type { Imports } from "ripple-program";
import type { Program } from "./program";

/** Phones limit a canvas's area, so a picture is read in bands. */
const BAND_ROWS = 256;

export function copyAsBgra(rgba: Uint8ClampedArray, to: Uint8Array): void {
  to.set(rgba);
  for (let at = 0; at < rgba.length; at += 4) {
    to[at] = rgba[at + 2] ?? 0;
    to[at + 2] = rgba[at] ?? 0;
  }
}

function readPixels(picture: ImageBitmap, to: Uint8Array): boolean {
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, BAND_ROWS).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) return false;
  context.globalCompositeOperation = "copy";
  for (let top = 0; top < height; top += BAND_ROWS) {
    context.drawImage(picture, 0, -top);
    const { data } = context.getImageData(0, 0, width, Math.min(BAND_ROWS, height - top));
    copyAsBgra(data, to.subarray(top * width * 4));
  }
  return true;
}

export function pictureImports(program: Program): Imports {
  const opened = new Map<number, ImageBitmap>();
  return {
    open_picture: (bytes, size) =>
      program.request(async (request) => {
        const picture = await createImageBitmap(new Blob([program.bytes(bytes, size)]));
        opened.set(request, picture);
        return new Uint8Array(Int32Array.of(picture.width, picture.height).buffer);
      }),
    take_picture: (request, to) => {
      const picture = opened.get(request);
      opened.delete(request);
      try {
        if (!picture || to === 0) return false;
        return readPixels(picture, program.bytes(to, picture.width * picture.height * 4));
      } catch {
        return false;
      } finally {
        picture?.close();
      }
    },
  };
}
