/** The part of gifenc that Ripple uses. */
declare module "gifenc" {
  export type Colour = [red: number, green: number, blue: number];

  export function quantize(rgba: Uint8Array, mostColours: number): Colour[];

  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        /** Without one, the frame has the first frame's. */
        palette: Colour[] | null;
        /** Milliseconds. */
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
