/** Keys go to the app, unless they are the browser's or a focused control's. */
import type { Program } from "./program";

/** SDL's names for the places that a page names otherwise. */
const PLACES: Record<string, string> = {
  Enter: "Return",
  NumpadEnter: "Keypad Enter",
  Period: ".",
  Semicolon: ";",
};

/** What the app takes with Ctrl. Paste is not among them, since it comes as an event of its own. */
const SHORTCUTS = ["o", "s", "y", "z"];
/** What a focused button or slider uses. */
const CONTROL_KEYS = /^(Tab|Enter| |Arrow.*|Home|End|Page.*)$/;

function placeOf({ code }: KeyboardEvent): string {
  return PLACES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "");
}

/** The key's letter if it is ASCII, and else nothing. */
function letterOf({ key }: KeyboardEvent): string {
  return /^[ -~]$/.test(key) ? key.toLowerCase() : "";
}

function isOurs(event: KeyboardEvent, view: HTMLElement): boolean {
  const { key, target } = event;
  const hasCtrl = event.ctrlKey || event.metaKey;
  const letter = letterOf(event) || placeOf(event).toLowerCase();
  if (event.altKey || /^F\d/.test(key)) return false;
  if (target instanceof HTMLInputElement && target.type === "text")
    return hasCtrl && letter === "s";
  if (hasCtrl) return SHORTCUTS.includes(letter) && !(event.shiftKey && letter === "o");
  // Shift+Tab always leaves the water, so that the keyboard is never trapped there.
  return target === view || target === document.body
    ? !(key === "Tab" && event.shiftKey)
    : !CONTROL_KEYS.test(key);
}

export function listenToKeys(program: Program, view: HTMLElement): void {
  const held = new Map<string, number>();
  const tell = (place: string, letter: number, isDown: boolean, repeats = false) => {
    program.c._web_key(program.newText(place), letter, +isDown, +repeats);
    program.turn();
  };
  const release = (place: string) => {
    const letter = held.get(place);
    held.delete(place);
    if (letter !== undefined) tell(place, letter, false);
  };

  addEventListener("keydown", (event) => {
    program.c._web_modifiers(+event.shiftKey, +(event.ctrlKey || event.metaKey));
    if (!isOurs(event, view)) return;
    const letter = letterOf(event).codePointAt(0) ?? 0;
    event.preventDefault();
    held.set(placeOf(event), letter);
    tell(placeOf(event), letter, true, event.repeat);
  });
  addEventListener("keyup", (event) => {
    program.c._web_modifiers(+event.shiftKey, +(event.ctrlKey || event.metaKey));
    release(placeOf(event));
  });
  addEventListener("blur", () => [...held.keys()].forEach(release));
}
