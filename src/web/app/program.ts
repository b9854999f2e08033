/** The compiled app: its memory, the answers that it waits for, and when it gets a turn. */
import load, { type Compiled, type Imports } from "ripple-program";

/** page_event of src/web/input.h. */
export enum PageEvent {
  Reports,
  Leaves,
  Focuses,
  Uses,
}

/** answer_state of src/common/web_fibers.c. */
enum AnswerState {
  Pending,
  Ready,
  Failed,
}

const PAGES_PER_GIGABYTE = 16384;
const FIRST_PAGES = 512;
const FRAME_MILLISECONDS = 1000 / 60;
const NOTHING = new Uint8Array();

/** A phone ends a page that takes too much, so the app must be refused its memory before that. */
function createMemory(): WebAssembly.Memory {
  const { deviceMemory = 3 } = navigator as { deviceMemory?: number };
  const gigabytes = Math.min(deviceMemory / 3, 2);
  return new WebAssembly.Memory({
    initial: FIRST_PAGES,
    maximum: Math.floor(gigabytes * PAGES_PER_GIGABYTE),
  });
}

export function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Program {
  c!: Compiled;
  /** Whether a pinch would do anything. */
  zooms = false;
  /** Whether closing the page now would lose anything. */
  isAtRisk = false;

  readonly #memory = createMemory();
  readonly #answers = new Map<number, { state: AnswerState; bytes: Uint8Array }>();
  /** Unlike a timer, a message is not slowed in a hidden tab, so an export goes on there. */
  readonly #soon = new MessageChannel();
  #lastRequest = 0;
  #isRunning = false;
  #isInTurn = false;
  #hasTasksTurn = false;
  #frame = 0;
  #timer = 0;
  #now = 0;

  readonly #onFailure: (reason: string) => void;

  constructor(onFailure: (reason: string) => void) {
    this.#onFailure = onFailure;
  }

  async load(imports: Imports): Promise<void> {
    const answer = (request: number) =>
      this.#answers.get(request) ?? { state: AnswerState.Pending, bytes: NOTHING };
    this.#soon.port1.onmessage = () => this.#turnTasks();
    this.c = await load({
      wasmMemory: this.#memory,
      printErr: (line) => console.warn(line),
      browser: {
        ...imports,
        answer_state: (request) => answer(request).state,
        answer_size: (request) => answer(request).bytes.length,
        take_answer: (request, to, room) => {
          this.bytes(to, room).set(answer(request).bytes.subarray(0, room));
          this.#answers.delete(request);
        },
        want_turn: () => this.#wantTurn(),
        now: () => this.#now / 1000,
        rest_until: (deadline, zooms, isAtRisk) => {
          this.zooms = zooms !== 0;
          this.isAtRisk = isAtRisk !== 0;
          this.#restUntil(deadline * 1000);
        },
        fail: (message) => this.#onFailure(this.text(message)),
      },
    });
  }

  start(scenePath: string | undefined): void {
    this.#isRunning = true;
    this.c._web_start(scenePath ? this.newText(scenePath) : 0);
    this.turn();
  }

  /** A view of the app's memory, which holds only until the app next runs. */
  bytes(at: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#memory.buffer, at, size);
  }

  /** The same, as int32_t. */
  integers(at: number, count: number): Int32Array {
    return new Int32Array(this.#memory.buffer, at, count);
  }

  text(at: number): string {
    return this.c.UTF8ToString(at);
  }

  /** A string for the app to free. */
  newText(text: string): number {
    const bytes = encode(`${text}\0`);
    const at = this.c._malloc(bytes.length);
    this.bytes(at, bytes.length).set(bytes);
    return at;
  }

  /** Starts work for fiber_await. The message of an error that it throws is the reason. */
  request(work: (request: number) => Promise<Uint8Array | undefined>): number {
    const request = ++this.#lastRequest;
    const settle = (state: AnswerState, bytes: Uint8Array) => {
      this.#answers.set(request, { state, bytes });
      this.#wantTurn();
    };
    work(request).then(
      (bytes) => settle(AnswerState.Ready, bytes ?? NOTHING),
      (error: unknown) => settle(AnswerState.Failed, encode(reasonOf(error))),
    );
    return request;
  }

  tell(what: PageEvent, control = 0, text = ""): void {
    this.c._web_tell(what, control, this.newText(text));
    this.turn();
  }

  /** Shows a failure over the water. */
  report(message: string): void {
    this.tell(PageEvent.Reports, 0, message);
  }

  /** Gives the window a turn now, as a press needs: a browser opens a chooser only during one. */
  turn(time = performance.now()): void {
    if (this.#isInTurn) {
      this.turnSoon();
    } else {
      this.#now = Math.max(this.#now, time);
      this.#run(() => this.c._web_turn_window());
    }
  }

  /** The same, with the next frame. */
  turnSoon(): void {
    if (document.hidden) {
      this.#wantTurn();
    } else {
      this.#frame ||= requestAnimationFrame((time) => {
        this.#frame = 0;
        this.turn(time);
      });
    }
  }

  /** After a fault of its own the app cannot go on, so it is left as it is. */
  #run(turn: () => void): void {
    if (this.#isRunning) {
      this.#isRunning = false;
      this.#isInTurn = true;
      try {
        turn();
      } catch (error) {
        // The app exits only when it finds no memory for something small.
        const hasExited = (error as { name?: string }).name === "ExitStatus";
        this.#onFailure(hasExited ? "this device has no more memory for it" : reasonOf(error));
        throw error;
      }
      this.#isInTurn = false;
      this.#isRunning = true;
    }
  }

  #wantTurn(): void {
    if (!this.#hasTasksTurn) {
      this.#hasTasksTurn = true;
      this.#soon.port2.postMessage(null);
    }
  }

  #turnTasks(): void {
    this.#hasTasksTurn = false;
    this.#run(() => this.c._web_turn_tasks());
    if (document.hidden) {
      this.turn();
    } else {
      this.turnSoon();
    }
  }

  #restUntil(deadline: number): void {
    const wait = deadline - performance.now() - (document.hidden ? 0 : FRAME_MILLISECONDS);
    clearTimeout(this.#timer);
    if (wait <= 0) {
      this.turnSoon();
    } else if (Number.isFinite(wait)) {
      this.#timer = setTimeout(() => this.turnSoon(), wait);
    }
  }
}
