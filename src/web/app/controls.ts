/** An unseen element over each painted control, for a screen reader and for typing. */
import type { Imports } from "ripple-program";
import { PageEvent, type Program } from "./program";

/** widget_kind of src/ui/widgets.h. */
enum Kind {
  Note,
  Heading,
  Status,
  Button,
  Tile,
  Slider,
  Field,
}

/** As src/web/controls.c writes it. */
interface Control {
  kind: Kind;
  label: string;
  reading: string;
  isOn: boolean;
  shows: boolean;
  /** Left, top, width and height, in pixels. */
  box: [number, number, number, number];
  slider?: [low: number, high: number, step: number, value: number];
}

interface Listing {
  notice: string;
  caption: string;
  isTyping: boolean;
  controls: Control[];
}

const TAGS = ["p", "h2", "p", "button", "button", "input", "input"] as const;
const NO_CONTROL = -1;

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export class Controls {
  readonly #kinds = new WeakMap<Element, Kind>();
  #isTyping = false;

  constructor(
    readonly program: Program,
    readonly parts: Record<"view" | "list" | "notice" | "caption", HTMLElement>,
  ) {}

  imports(): Imports {
    return { list_controls: (json) => this.#show(JSON.parse(this.program.text(json))) };
  }

  #show({ notice, caption, isTyping, controls }: Listing): void {
    const { list } = this.parts;
    const focused = [...list.children].indexOf(document.activeElement ?? list);
    setText(this.parts.notice, notice);
    setText(this.parts.caption, caption);
    // Elements are kept where they can be, so that the focus stays.
    for (const [place, control] of controls.entries()) {
      let element = list.children[place];
      if (!(element instanceof HTMLElement) || this.#kinds.get(element) !== control.kind) {
        const made = this.#create(control.kind, place);
        if (element) element.replaceWith(made);
        else list.append(made);
        element = made;
      }
      this.#update(element as HTMLElement, control);
    }
    while (list.children.length > controls.length) list.lastElementChild?.remove();
    if (focused !== NO_CONTROL && !list.contains(document.activeElement)) {
      list.querySelector("button")?.focus();
    }
    if (isTyping && !this.#isTyping) list.querySelector<HTMLElement>("[type=text]")?.focus();
    this.#isTyping = isTyping;
  }

  #create(kind: Kind, place: number): HTMLElement {
    const element = document.createElement(TAGS[kind]);
    const use = (text?: string) => this.program.tell(PageEvent.Uses, place, text);
    this.#kinds.set(element, kind);
    element.addEventListener("focus", () => this.program.tell(PageEvent.Focuses, place));
    element.addEventListener("blur", () => this.program.tell(PageEvent.Focuses, NO_CONTROL));
    if (element instanceof HTMLInputElement) {
      element.type = kind === Kind.Slider ? "range" : "text";
      element.addEventListener("input", () => use(element.value));
      element.addEventListener("keydown", ({ key, isComposing }) => {
        if (kind === Kind.Field && !isComposing && (key === "Enter" || key === "Escape")) {
          this.parts.view.focus();
        }
      });
    } else if (element instanceof HTMLButtonElement) {
      element.addEventListener("click", () => use());
    }
    return element;
  }

  #update(element: HTMLElement, { kind, label, reading, isOn, shows, box, slider }: Control): void {
    const [left, top, width, height] = box.map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(element.style, { left, top, width, height });
    element.classList.toggle("scrolled-away", !shows);
    if (!(element instanceof HTMLInputElement)) {
      setText(element, `${label} ${reading}`.trim());
      if (kind >= Kind.Button) element.ariaPressed = isOn ? "true" : null;
    } else if (slider) {
      const [low, high, step, value] = slider;
      Object.assign(element, { min: low, max: high, step: step || "any", value });
      Object.assign(element, { ariaLabel: label, ariaValueText: reading });
    } else {
      element.placeholder = element.ariaLabel = reading;
      if (element !== document.activeElement) element.value = label;
    }
  }
}
