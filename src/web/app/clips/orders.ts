/** What passes between the page and the worker that encodes a clip. */

/** The clips of output_kind, in src/media/output_kind.h. */
export enum ClipKind {
  Gif = 7,
  Mp4,
  Webm,
}

export interface Plan {
  kind: ClipKind;
  width: number;
  height: number;
  fps: number;
  loops: boolean;
}

/** The plan comes first, then each frame, and last an empty order, which asks for the file. */
export interface Order {
  plan?: Plan;
  frame?: Uint8Array;
}

/** Each order gets one. */
export interface Answer {
  file?: Uint8Array<ArrayBuffer>;
  failure?: string;
}

export interface Encoder {
  /** A frame is BGRA, with no gaps between its rows. */
  add(frame: Uint8Array): Promise<void> | void;
  finish(): Promise<Uint8Array<ArrayBuffer>> | Uint8Array<ArrayBuffer>;
}
