/**
 * A GIF, a frame at a time. gifenc chooses the colours and writes the file, but does not dither.
 *
 * Each colour is shown as a mix of the palette's, and a pixel's place alone decides which of the mix
 * it gets. So the grain holds still, and a loop has no seam. A pixel that has not changed is left
 * clear, so land stays as it is even when the water needs a new palette.
 */
import { type Colour, GIFEncoder, quantize } from "gifenc";
import type { Encoder, Plan } from "./orders";

/** Browsers slow any quicker GIF down to ten frames a second. */
const FASTEST = 50;
/** The index after the palette's colours. */
const CLEAR = 255;
/** How a GIF says that a frame stays under the next. */
const KEEP_FRAME = 1;
const MIX_SIZE = 8;
/** Mixes are worked out for this many levels of red, of green and of blue. */
const LEVELS = 64;
const STEP = 255 / (LEVELS - 1);
/** The share of a mix's error that its next colour makes up for. With more, stray specks show. */
const CORRECTION = 0.75;
const SAMPLE_PIXELS = 1 << 15;
/** A palette is replaced once it misses the picture by this many times what it first did. */
const WORN_OUT = 1.5;

/** The low-discrepancy sequence R2, whose grain has neither clumps nor a grid. */
const ACROSS = 0.7548776662;
const DOWN = 0.569840291;

class Palette {
  readonly colours: Colour[];
  readonly #firstMiss: number;
  /** For each level of colour: the indices of its mix, from dark to light. */
  readonly #mixes = new Uint8Array(LEVELS ** 3 * MIX_SIZE).fill(CLEAR);

  /** A sample is RGBA. */
  constructor(sample: Uint8Array) {
    const found = quantize(sample, CLEAR).sort(
      (a, b) => 3 * (a[0] - b[0]) + 6 * (a[1] - b[1]) + (a[2] - b[2]),
    );
    this.colours = Array.from({ length: CLEAR + 1 }, (_, i) => found[i] ?? found[0] ?? [0, 0, 0]);
    this.#firstMiss = this.#miss(sample);
  }

  suits(sample: Uint8Array): boolean {
    return this.#miss(sample) <= WORN_OUT * this.#firstMiss;
  }

  /** `chance` is from 0 to 1. Its digits choose both the level and the colour of that level's mix. */
  indexOf(red: number, green: number, blue: number, chance: number): number {
    const slot = Math.floor(chance * MIX_SIZE);
    const rounding = chance * MIX_SIZE - slot;
    const r = Math.floor(red / STEP + rounding);
    const g = Math.floor(green / STEP + rounding);
    const b = Math.floor(blue / STEP + rounding);
    const at = ((r * LEVELS + g) * LEVELS + b) * MIX_SIZE;
    if (this.#mixes[at] === CLEAR) this.#mixes.set(this.#mix([r * STEP, g * STEP, b * STEP]), at);
    return this.#mixes[at + slot] ?? 0;
  }

  #mix(wanted: Colour): Uint8Array {
    const mix = new Uint8Array(MIX_SIZE);
    let aim = wanted;
    for (let i = 0; i < MIX_SIZE; i++) {
      const index = this.#nearest(...aim);
      const got = this.colours[index] ?? wanted;
      const correct = (part: 0 | 1 | 2) => aim[part] + CORRECTION * (wanted[part] - got[part]);
      aim = [correct(0), correct(1), correct(2)];
      mix[i] = index;
    }
    return mix.sort();
  }

  #nearest(red: number, green: number, blue: number): number {
    let nearest = 0;
    for (let i = 0, least = Infinity; i < CLEAR; i++) {
      const distance = this.#distance(i, red, green, blue);
      if (distance < least) [least, nearest] = [distance, i];
    }
    return nearest;
  }

  /** Squared. */
  #distance(index: number, red: number, green: number, blue: number): number {
    const colour = this.colours[index] as Colour;
    return (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2;
  }

  /** The mean squared error of a dithered pixel. */
  #miss(sample: Uint8Array): number {
    let sum = 0;
    for (let at = 0; at < sample.length; at += 4) {
      const [red, green, blue] = [sample[at] ?? 0, sample[at + 1] ?? 0, sample[at + 2] ?? 0];
      sum += this.#distance(this.indexOf(red, green, blue, (at * ACROSS) % 1), red, green, blue);
    }
    return sum / (sample.length / 4);
  }
}

/** Pixels from all over a frame, as RGBA. */
function sampleOf(frame: Uint8Array): Uint8Array {
  const sample = new Uint8Array(4 * SAMPLE_PIXELS);
  for (let i = 0; i < SAMPLE_PIXELS; i++) {
    const from = 4 * Math.floor((((i * ACROSS) % 1) * frame.length) / 4);
    for (let part = 0; part < 3; part++) sample[4 * i + part] = frame[from + 2 - part] ?? 0;
  }
  return sample;
}

export class Gif implements Encoder {
  readonly #file = GIFEncoder();
  #first: Palette | undefined;
  #palette: Palette | undefined;
  #shown: Uint32Array | undefined;
  #count = 0;

  constructor(readonly plan: Plan) {}

  add(frame: Uint8Array): void {
    const { width, height, fps } = this.plan;
    const stride = Math.ceil(fps / FASTEST);
    const number = this.#count++;
    if (number % stride !== 0) return;

    const sample = sampleOf(frame);
    const palette = this.#palette?.suits(sample) ? this.#palette : new Palette(sample);
    const pixels = new Uint32Array(frame.buffer);
    const indices = this.#dither(pixels, palette);
    const hundredths = (frames: number) => Math.round((100 * frames) / fps);
    this.#file.writeFrame(indices, width, height, {
      palette: palette === this.#first ? null : palette.colours,
      delay: 10 * (hundredths(number + stride) - hundredths(number)),
      transparent: number > 0,
      transparentIndex: CLEAR,
      dispose: KEEP_FRAME,
    });
    this.#first ??= palette;
    this.#palette = palette;
    this.#shown = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#file.finish();
    return this.#file.bytes();
  }

  #dither(pixels: Uint32Array, palette: Palette): Uint8Array {
    const { width, height } = this.plan;
    const shown = this.#shown;
    const indices = new Uint8Array(pixels.length).fill(CLEAR);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const pixel = pixels[at] ?? 0;
        if (pixel === shown?.[at]) continue;
        const place = x * ACROSS + y * DOWN;
        const chance = place - Math.floor(place);
        indices[at] = palette.indexOf((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255, chance);
      }
    }
    return indices;
  }
}
