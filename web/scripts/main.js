// Loads the game and starts it.

import { fetchProgram } from "./download.js";
import start from "./game.js";
import { keepInputForTheGame } from "./input.js";
import { distrustWrongPixelCounts } from "./pixels.js";
import { learnOtherTabsLocks } from "./locks.js";
import { canvas, showFailure, showProblem, showProgress, whenShown } from "./page.js";
import { prepareWorker } from "./workers.js";

function whatIsMissing() {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return "This browser is too old for the game. A current one will run it.";
  }
  if (!document.createElement("canvas").getContext("webgl2")) {
    return (
      "The game needs WebGL 2, which this browser lacks or has switched off. " +
      "Turn on hardware acceleration in its settings, or try another browser."
    );
  }
  return null;
}

async function load() {
  let program;
  try {
    program = await fetchProgram("game", showProgress);
  } catch (cause) {
    showProblem("The game could not be loaded. Check your connection, and reload the page.", cause);
    return;
  }
  await Promise.all([learnOtherTabsLocks(), distrustWrongPixelCounts(canvas)]);
  keepInputForTheGame(canvas);
  await start({ module_or_path: program });
  await whenShown;

  prepareWorker();
  // There is none without HTTPS, or where storage is forbidden. The game then needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

const missing = whatIsMissing();
if (missing) {
  showProblem(missing);
} else {
  load().catch(showFailure);
}
