// @ts-check
// Opens the evening as soon as its file is mended, which is when the page has no error left to show.

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

new MutationObserver(reloadIfMended).observe(main, { childList: true, subtree: true });

function reloadIfMended() {
  if (!main.querySelector(".problem.error")) {
    location.reload();
  }
}
