// @ts-check
// Shows the screens of long standings in turn, and offers the whole display.

/** A screen stays long enough for somebody to find their name on it. */
const SCREEN_MILLISECONDS = 12_000;

const fullScreen = /** @type {HTMLButtonElement} */ (document.getElementById("full-screen"));
const turning = /** @type {HTMLElement} */ (document.getElementById("turning"));

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => document.documentElement.requestFullscreen());

turning.hidden = false;
setInterval(showNextScreen, SCREEN_MILLISECONDS);

/** Scrolls to the first screen below the one that is shown, or else back to the top. */
function showNextScreen() {
  if (!turning.querySelector("input:checked")) {
    return;
  }
  const screens = [...document.querySelectorAll(".screen")];
  const next = screens.find((screen) => screen.getBoundingClientRect().top > innerHeight / 2);
  (next ?? screens[0])?.scrollIntoView();
}
