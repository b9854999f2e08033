/** Hands a clip's frames to a worker, which loads the encoders. See src/export/web_clip.c. */
import type { Imports } from "ripple-program";
import { type Answer, ClipKind, type Order } from "./clips/orders";
import type { Program } from "./program";

async function hasEncoder(codec: string): Promise<boolean> {
  try {
    const { supported } = await VideoEncoder.isConfigSupported({ codec, width: 640, height: 480 });
    return supported === true;
  } catch {
    return false; // A page on plain http has no WebCodecs.
  }
}

export function clipImports(program: Program): Imports {
  // Asked now, so that the answers are there by the time the app has loaded.
  const offered = new Map([
    [ClipKind.Gif, Promise.resolve(true)],
    [ClipKind.Mp4, hasEncoder("avc1.64001f")],
    [ClipKind.Webm, hasEncoder("vp09.00.30.08")],
  ]);
  let worker: Worker | undefined;
  let settle = (_: Answer) => {};

  function ask(order: Order, transfer: Transferable[] = []): Promise<Answer["file"]> {
    return new Promise((resolve, reject) => {
      settle = ({ file, failure }) => (failure ? reject(new Error(failure)) : resolve(file));
      worker?.postMessage(order, transfer);
    });
  }

  return {
    check_encoder: (kind) =>
      program.request(async () => {
        if (!(await offered.get(kind))) throw new Error("this browser has no such encoder");
        return undefined;
      }),
    open_clip: (kind, width, height, fps, loops) =>
      program.request(async () => {
        worker = new Worker("clip-worker.js", { type: "module" });
        worker.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
        worker.onerror = (event) => {
          event.preventDefault();
          settle({ failure: "the encoder did not load; check the connection, and try again" });
        };
        return ask({ plan: { kind, width, height, fps, loops: loops !== 0 } });
      }),
    add_frame: (pixels, size) =>
      program.request(async () => {
        const frame = program.bytes(pixels, size).slice();
        return ask({ frame }, [frame.buffer]);
      }),
    finish_clip: (path) =>
      program.request(async () => {
        const name = program.text(path);
        const file = await ask({});
        if (file) program.c.FS.writeFile(name, file, { canOwn: true });
        return undefined;
      }),
    close_clip: () => {
      worker?.terminate();
      settle({ failure: "cancelled" });
    },
  };
}
