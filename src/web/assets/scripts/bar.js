// @ts-check
// The bar at the foot of the window, which tells of long work, and says the same to screen readers.

/**
 * How far the server has got with a request.
 * @typedef {{stage: string, done: number, total: number | null}} Progress
 */

/**
 * What the bar can tell of. Each part of it says in `data-state` when it is shown.
 * @typedef {"busy" | "stopped"} State
 */

const bar = /** @type {HTMLElement} */ (document.getElementById("progress"));
const meter = /** @type {HTMLProgressElement} */ (bar.querySelector("progress"));
const stage = /** @type {HTMLElement} */ (bar.querySelector(".stage"));
const steps = /** @type {HTMLElement} */ (bar.querySelector(".steps"));
const seconds = /** @type {HTMLElement} */ (bar.querySelector(".seconds"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

export const stopButton = /** @type {HTMLButtonElement} */ (document.getElementById("stop-work"));
export const againButton = /** @type {HTMLButtonElement} */ (document.getElementById("start-again"));

/** @type {State | null} */
let state = null;

/** The id of the element that last had the focus outside the bar, which gets it back. */
let lastFocusedId = "";

document.getElementById("close-bar")?.addEventListener("click", hideBar);

document.addEventListener("focusin", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (!bar.contains(target)) {
    lastFocusedId = target.id;
  }
});

/** @returns {State | null} What the bar tells of, or `null` if it is hidden. */
export function barState() {
  return state;
}

/**
 * Shows the bar in a state. Focus that was in it moves to the button that it has now.
 * @param {State} next
 */
export function showBar(next) {
  const hadFocus = bar.contains(document.activeElement);
  state = next;
  for (const part of bar.querySelectorAll("[data-state]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-state") !== next);
  }
  bar.hidden = false;

  if (hadFocus) {
    (next === "busy" ? stopButton : againButton).focus();
  }
  if (next === "busy") {
    showProgress({ stage: "working", done: 0, total: null });
  } else {
    announce(words("stopped"));
  }
}

/** Hides the bar, and tells screen readers that the work has come to its end. */
export function finishBar() {
  hideBar();
  announce(words("done"));
}

/** Hides the bar. Focus that was in it goes back to where it came from. */
export function hideBar() {
  if (bar.contains(document.activeElement)) {
    document.getElementById(lastFocusedId)?.focus({ preventScroll: true });
  }
  announce("");
  state = null;
  bar.hidden = true;
}

/**
 * Shows a stage and its steps. Only the stage is announced, since the steps would never fall silent.
 * @param {Progress} progress
 */
export function showProgress(progress) {
  stage.textContent = words(progress.stage);
  announce(`${stage.textContent} ${words("how-to-stop")}`);

  if (progress.total) {
    steps.textContent = `${progress.done} / ${progress.total}`;
    meter.value = progress.done / progress.total;
  } else {
    steps.textContent = "";
    meter.removeAttribute("value");
  }
}

/** @param {number} milliseconds */
export function showTime(milliseconds) {
  seconds.textContent = `${Math.round(milliseconds / 1000)} s`;
}

/** @param {string} text */
function announce(text) {
  if (announcer.textContent !== text) {
    announcer.textContent = text;
  }
}

/**
 * @param {string} name
 * @returns {string} The words of that name, in the page's language.
 */
function words(name) {
  return bar.getAttribute(`data-words-${name}`) ?? "";
}
