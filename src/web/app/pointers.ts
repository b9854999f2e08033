/** The mouse, the wheel, fingers and pinching. */
import type { Program } from "./program";

/** pointer_phase of src/web/input.c. */
enum Phase {
  Down,
  Move,
  Up,
  Leave,
}

interface Place {
  x: number;
  y: number;
}

/** SDL's masks of the left, middle and right buttons, by a PointerEvent's `button`. */
const BUTTONS = [1, 2, 4];
const MIDDLE = 2;
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;
/** How much nearer a notch brings the view, roughly. */
const ZOOM_PER_NOTCH = 1.15;
/** How long a finger is held back, in case it is the first of a pinch. */
const PINCH_MILLISECONDS = 80;

/** A page numbers the right button before the middle one, and SDL after. */
function heldButtons({ buttons }: PointerEvent): number {
  return (buttons & 1) | ((buttons & 2) << 1) | ((buttons & 4) >> 1);
}

class Fingers {
  readonly #down = new Map<number, Place>();
  /** Those that the app takes to be down. */
  readonly #told = new Set<number>();
  #heldBack: { id: number; at: Place; timer: number } | undefined;
  #isPinching = false;

  constructor(readonly program: Program) {}

  handle(phase: Phase, id: number, at: Place): void {
    if (phase !== Phase.Down && !this.#down.has(id)) return;
    const before = this.#spread();
    this.#down.set(id, at);
    if (phase === Phase.Down && this.program.zooms) {
      this.#beginOrHoldBack(id, at);
    } else if (this.#isPinching) {
      if (phase === Phase.Move && before) this.#pinch(before);
    } else if (phase !== Phase.Move || !this.#heldBack) {
      this.#release();
      this.#tell(phase, id, at);
    }
    if (phase === Phase.Up) this.#down.delete(id);
    this.#isPinching &&= this.#down.size > 0;
  }

  #beginOrHoldBack(id: number, at: Place): void {
    if (this.#down.size === 1) {
      const timer = setTimeout(() => this.#release(), PINCH_MILLISECONDS);
      this.#heldBack = { id, at, timer };
      return;
    }
    clearTimeout(this.#heldBack?.timer);
    this.#heldBack = undefined;
    this.#isPinching = true;
    for (const [other, place] of this.#down) {
      if (this.#told.has(other)) this.#tell(Phase.Up, other, place);
    }
  }

  #release(): void {
    if (!this.#heldBack) return;
    const { id, at, timer } = this.#heldBack;
    clearTimeout(timer);
    this.#heldBack = undefined;
    this.#tell(Phase.Down, id, at);
    this.#tell(Phase.Move, id, this.#down.get(id) ?? at);
    this.program.turnSoon();
  }

  #tell(phase: Phase, id: number, { x, y }: Place): void {
    if (phase === Phase.Down) this.#told.add(id);
    if (phase === Phase.Up) this.#told.delete(id);
    this.program.c._web_finger(phase, id, x, y);
  }

  /** The middle of the first two fingers, and their distance. */
  #spread(): (Place & { size: number }) | undefined {
    const [a, b] = this.#down.values();
    if (!a || !b) return undefined;
    const size = Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
    return { x: Math.round((a.x + b.x) / 2), y: Math.round((a.y + b.y) / 2), size };
  }

  /** A pinch is a drag with the middle button, and a turn of the wheel. */
  #pinch(before: Place & { size: number }): void {
    const { x, y, size } = this.#spread() ?? before;
    this.program.c._web_mouse(Phase.Move, x, y, x - before.x, y - before.y, MIDDLE);
    this.program.c._web_wheel(Math.log(size / before.size) / Math.log(ZOOM_PER_NOTCH));
  }
}

export function listenToPointers(program: Program, view: HTMLElement): void {
  const fingers = new Fingers(program);
  let last: Place = { x: 0, y: 0 };

  const handleMouse = (phase: Phase, event: PointerEvent, place: Place) => {
    const at = { x: Math.floor(place.x), y: Math.floor(place.y) };
    const changed = BUTTONS[event.button] ?? 0;
    const tell = (kind: Phase, buttons: number) =>
      program.c._web_mouse(kind, at.x, at.y, at.x - last.x, at.y - last.y, buttons);
    if (event.type === "pointercancel") {
      program.c._web_mouse(Phase.Up, last.x, last.y, 0, 0, 1);
    } else if (phase === Phase.Leave || !changed) {
      tell(phase, heldButtons(event));
    } else {
      // A second button comes as a move.
      tell(heldButtons(event) & changed ? Phase.Down : Phase.Up, changed);
    }
    last = at;
  };

  const listen = (
    type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave",
    phase: Phase,
  ) =>
    view.addEventListener(type, (event) => {
      const { left, top } = view.getBoundingClientRect();
      const at = { x: event.clientX - left, y: event.clientY - top };
      if (phase === Phase.Down) view.setPointerCapture(event.pointerId);
      program.c._web_modifiers(+event.shiftKey, +(event.ctrlKey || event.metaKey));
      if (event.pointerType !== "touch") {
        handleMouse(phase, event, at);
      } else if (phase !== Phase.Leave) {
        fingers.handle(phase, event.pointerId, at);
      }
      if (phase === Phase.Move) program.turnSoon();
      else program.turn();
    });
  listen("pointerdown", Phase.Down);
  listen("pointermove", Phase.Move);
  listen("pointerup", Phase.Up);
  listen("pointercancel", Phase.Up);
  listen("pointerleave", Phase.Leave);

  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener(
    "wheel",
    (event) => {
      // With Ctrl it is the browser's zoom, which is also how a touchpad's pinch comes.
      if (event.ctrlKey && !program.zooms) return;
      event.preventDefault();
      const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      program.c._web_wheel(-event.deltaY / (isInPixels ? PIXELS_PER_NOTCH : LINES_PER_NOTCH));
      program.turnSoon();
    },
    { passive: false },
  );
}
