/** Text, set by the browser. See src/ui/web_font.c. */
import type { Imports } from "ripple-program";
import { copyAsBgra } from "./pictures";
import type { Program } from "./program";

const FACES = '"Ripple", system-ui, sans-serif';
const LEFTWARD = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** Without it, the system's face serves. */
export async function loadFont(): Promise<void> {
  const face = new FontFace("Ripple", "url(assets/font.otf)");
  document.fonts.add(face);
  await face.load().catch(() => undefined);
}

export function letteringImports(program: Program): Imports {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  const decoder = new TextDecoder();
  const read = (text: number, length: number) => decoder.decode(program.bytes(text, length));
  const measure = (size: number, text: string) => {
    context.font = `${size}px ${FACES}`;
    return context.measureText(text);
  };

  return {
    line_height: (size) => {
      const { fontBoundingBoxAscent, fontBoundingBoxDescent } = measure(size, "");
      return Math.ceil(fontBoundingBoxAscent + fontBoundingBoxDescent);
    },
    reads_leftward: (text, length) => LEFTWARD.test(read(text, length)),
    line_width: (size, text, length) => Math.ceil(measure(size, read(text, length)).width),
    draw_line: (size, text, length, readsLeftward, ink, to, width, height) => {
      Object.assign(canvas, { width, height });
      const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = measure(size, "");
      context.direction = readsLeftward ? "rtl" : "ltr";
      context.textAlign = "left";
      context.fillStyle = `#${ink.toString(16).padStart(6, "0")}`;
      context.fillText(read(text, length), 0, Math.round((height + above - below) / 2));
      const { data } = context.getImageData(0, 0, width, height);
      copyAsBgra(data, program.bytes(to, data.length));
      return true;
    },
  };
}
