/** Starts the app in index.html. */
import { assetImports } from "./assets";
import { clipImports } from "./clips";
import { Controls } from "./controls";
import { Files } from "./files";
import { listenToKeys } from "./keys";
import { letteringImports, loadFont } from "./lettering";
import { linkImports, takeLink } from "./link";
import { pictureImports } from "./pictures";
import { listenToPointers } from "./pointers";
import { PageEvent, Program, reasonOf } from "./program";
import { Screen } from "./screen";
import { Storage } from "./storage";
import { WebGl } from "./webgl";

function part<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** For when there is no water to show a message over. */
function fail(reason: string): void {
  part("failure").textContent = `Ripple has stopped: ${reason}. Reload the page to try again.`;
}

/** Waits for the first water, which the other files would otherwise slow down. */
function keepOffline(view: HTMLElement): void {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    // There are none without https, or where storage is blocked.
    navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  });
  watcher.observe(view, { attributeFilter: ["data-shown"] });
}

function guardWork(program: Program): void {
  addEventListener("beforeunload", (event) => {
    if (program.isAtRisk) event.preventDefault();
    program.tell(PageEvent.Leaves);
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) program.tell(PageEvent.Leaves);
  });
}

async function start(): Promise<void> {
  const view = part("view");
  const program = new Program(fail);
  const screen = new Screen(program, view);
  const files = new Files(program, part("chooser"));
  const storage = new Storage(program);
  const controls = new Controls(program, {
    view,
    list: part("controls"),
    notice: part("notice"),
    caption: part("caption"),
  });
  const imports = {
    ...screen.imports(),
    ...new WebGl(program, screen).imports(),
    ...files.imports(),
    ...storage.imports(),
    ...controls.imports(),
    ...assetImports(program),
    ...clipImports(program),
    ...letteringImports(program),
    ...linkImports(program),
    ...pictureImports(program),
  };
  const [kept] = await Promise.all([storage.read(), loadFont(), program.load(imports)]);
  await storage.restore(kept);
  files.listen();
  keepOffline(view);

  let refusal: string | undefined;
  program.start(
    await takeLink(program).catch((error: unknown) => {
      refusal = reasonOf(error);
      return undefined;
    }),
  );
  if (refusal) program.report(refusal);
  addEventListener("hashchange", () =>
    takeLink(program).then(
      (path) => path && files.drop([path]),
      (error: unknown) => program.report(reasonOf(error)),
    ),
  );
  screen.listen();
  listenToPointers(program, view);
  listenToKeys(program, view);
  guardWork(program);
  view.tabIndex = 0;
  view.focus();
}

start().catch((error: unknown) => fail(reasonOf(error)));
