/** MP4 and WebM, through WebCodecs. Mediabunny drives the encoder and writes the container. */
import {
  BufferTarget,
  canEncodeVideo,
  EncodedVideoPacketSource,
  Mp4OutputFormat,
  NullTarget,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { ClipKind, type Encoder, type Plan } from "./orders";

const H264_QUANTIZER = 18;
const BITS_A_PIXEL = 0.4;
const MOST_BITS_A_SECOND = 1e8;
/** On Mediabunny's scale, where 1 is "very high". Browsers count VP9's quantizer differently. */
const VP9_QUALITY = 1.2;
/** Fine on either count, so that later frames leave the land as it is. */
const VP9_KEYFRAME_QUANTIZER = 16;
/** Frames. */
const KEYFRAME_GAP = 240;
/**
 * Left to a bit rate, an encoder starts coarsely and sharpens, so the land would blur at a loop's
 * seam. It therefore codes the first frame this many times before the one that is kept.
 */
const REHEARSALS = 4;
const BT_709: VideoColorSpaceInit = {
  primaries: "bt709",
  transfer: "bt709",
  matrix: "bt709",
  fullRange: false,
};

/**
 * Makes 4:2:0 in BT.709, as the desktop does. Left to themselves, browsers choose different
 * matrices, and some name another than they used. An odd side's last pixel is repeated.
 */
function toPlanes(frame: Uint8Array, { width, height }: Plan, planes: Uint8Array): void {
  const columns = width + (width % 2);
  const area = columns * (height + (height % 2));
  for (let top = 0, chroma = area; top < height; top += 2) {
    for (let left = 0; left < width; left += 2, chroma++) {
      let blueExcess = 0;
      let redExcess = 0;
      for (let y = top; y < top + 2; y++) {
        for (let x = left; x < left + 2; x++) {
          const at = 4 * (Math.min(y, height - 1) * width + Math.min(x, width - 1));
          const blue = frame[at] ?? 0;
          const red = frame[at + 2] ?? 0;
          const luma = 0.0722 * blue + 0.7152 * (frame[at + 1] ?? 0) + 0.2126 * red;
          planes[y * columns + x] = 16.5 + luma * (219 / 255);
          blueExcess += blue - luma;
          redExcess += red - luma;
        }
      }
      planes[chroma] = 128.5 + blueExcess * (224 / 255 / 1.8556 / 4);
      planes[chroma + area / 4] = 128.5 + redExcess * (224 / 255 / 1.5748 / 4);
    }
  }
}

/** A bit rate is only for an encoder that cannot hold a quantizer. */
function qualityFor(isMp4: boolean, pixelsPerSecond: number): Quality {
  const bitrate = Math.round(Math.min(BITS_A_PIXEL * pixelsPerSecond, MOST_BITS_A_SECOND));
  return new Quality(isMp4 ? { quantizer: H264_QUANTIZER, bitrate } : VP9_QUALITY);
}

export async function openVideo(plan: Plan): Promise<Encoder> {
  const { fps, loops } = plan;
  const isMp4 = plan.kind === ClipKind.Mp4;
  const codec = isMp4 ? "avc" : "vp9";
  const width = plan.width + (plan.width % 2);
  const height = plan.height + (plan.height % 2);
  const quality = qualityFor(isMp4, width * height * fps);
  if (!(await canEncodeVideo(codec, { width, height, quality }))) {
    throw new Error(`this browser cannot encode ${width} × ${height} in that format`);
  }
  const format = isMp4 ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const file = new Output({ format, target: new BufferTarget() });
  const track = new EncodedVideoPacketSource(codec);
  file.addVideoTrack(track, { frameRate: fps });
  await file.start();

  // The encoder's own output is thrown away, since the file must not have the rehearsals.
  let described: EncodedVideoChunkMetadata | undefined;
  let written = Promise.resolve();
  const encoder = new VideoSampleSource({
    codec,
    quality,
    onEncodedPacket(packet, metadata) {
      const number = Math.round(packet.timestamp * fps) - REHEARSALS;
      if (metadata?.decoderConfig) described = metadata;
      if (number < 0) return;
      written = written.then(() => track.add(packet.clone({ timestamp: number / fps }), described));
    },
  });
  const unkept = new Output({
    format: isMp4 ? new Mp4OutputFormat({ fastStart: false }) : new WebMOutputFormat(),
    target: new NullTarget(),
  });
  unkept.addVideoTrack(encoder, { frameRate: fps });
  await unkept.start();

  const planes = new Uint8Array(width * height * 1.5);
  let count = 0;
  async function encode(): Promise<void> {
    const number = count - REHEARSALS;
    const sample = new VideoSample(planes, {
      format: "I420",
      codedWidth: width,
      codedHeight: height,
      colorSpace: BT_709,
      timestamp: count++ / fps,
      duration: 1 / fps,
    });
    // A loop has one keyframe, since each makes still scenery pop.
    const keyFrame = number <= 0 || (!loops && number % KEYFRAME_GAP === 0);
    const finer = keyFrame && { vp9: { quantizer: VP9_KEYFRAME_QUANTIZER } };
    await encoder.add(sample, { keyFrame, ...finer }).finally(() => sample.close());
  }

  return {
    async add(frame) {
      toPlanes(frame, plan, planes);
      do await encode();
      while (count <= REHEARSALS);
    },
    async finish() {
      await unkept.finalize();
      await written;
      await file.finalize();
      return new Uint8Array(file.target.buffer ?? new ArrayBuffer(0));
    },
  };
}
