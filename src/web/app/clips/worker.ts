/** Encodes one clip, away from the thread that moves the water. */
import { type Answer, ClipKind, type Encoder, type Order } from "./orders";

let encoder: Encoder;

async function obey({ plan, frame }: Order): Promise<Answer> {
  if (plan?.kind === ClipKind.Gif) {
    encoder = new (await import("./gif")).Gif(plan);
  } else if (plan) {
    encoder = await (await import("./video")).openVideo(plan);
  } else if (frame) {
    await encoder.add(frame);
  } else {
    return { file: await encoder.finish() };
  }
  return {};
}

addEventListener("message", async ({ data }: MessageEvent<Order>) => {
  const answer = await obey(data).catch(
    (error: Error): Answer => ({
      failure: `${error.message}; choose a smaller size, a shorter length or another format`,
    }),
  );
  postMessage(answer, { transfer: answer.file ? [answer.file.buffer] : [] });
});
