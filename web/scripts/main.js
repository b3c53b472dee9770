// Loads the game and starts it.

import { fetchFontFor } from "./chinese-font.js";
import { remindToKeepCopies } from "./copies.js";
import { fetchProgram } from "./download.js";
import start from "./game.js";
import { keepInputForTheGame } from "./input.js";
import { languageName, tr } from "./language.js";
import { distrustWrongPixelCounts } from "./pixels.js";
import { takeAbandonedDrafts } from "./locks.js";
import { canvas, showFailure, showProblem, showProgress, whenShown } from "./page.js";
import { storedFiles } from "./storage.js";
import { prepareWorker } from "./workers.js";

function whatIsMissing() {
  if (typeof WebAssembly === "undefined" || typeof TransformStream === "undefined") {
    return tr("This browser is too old for the game. A current one will run it.");
  }
  if (!document.createElement("canvas").getContext("webgl2")) {
    return tr(
      "The game needs WebGL 2, which this browser lacks or has switched off. Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  return null;
}

async function load() {
  let program;
  try {
    // The interface needs its font from the first frame.
    [program] = await Promise.all([fetchProgram("game", showProgress), fetchFontFor(languageName())]);
  } catch (cause) {
    // `inline/fallback.js` answers this.
    dispatchEvent(new CustomEvent("downloadfailed", { detail: cause }));
    return;
  }
  await Promise.all([takeAbandonedDrafts(), distrustWrongPixelCounts(canvas)]);
  keepInputForTheGame(canvas);
  await start({ module_or_path: program });
  await whenShown;

  prepareWorker();
  remindToKeepCopies(storedFiles());
  // There is none without HTTPS, or where storage is forbidden. The game then needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

dispatchEvent(new Event("scriptsloaded"));
const missing = whatIsMissing();
if (missing) {
  showProblem(missing);
} else {
  load().catch(showFailure);
}
