// @ts-check
/// <reference path="list.js" />
// Keeps a reader's place. It goes by the parts of the page and not by pixels, so that it holds in
// another language and at another width.

/**
 * @typedef {object} Place
 * @property {number} part Which of the parts is at the top of the screen.
 * @property {number} share How much of its height has gone by. It is below 0 while the part is to come.
 */

/**
 * Returns the parts of the open article, or the rows of the list, as far as they are shown.
 * @returns {HTMLElement[]}
 */
function shownParts() {
  const parts = elements(".cover, .row, .open .part, .credits");
  return parts.filter((part) => part.offsetHeight > 0);
}

/**
 * Returns where the reader is, or null at the top of the page.
 * @returns {Place | null}
 */
function currentPlace() {
  const edge = element(".bar").offsetHeight;
  const boxes = shownParts().map((part) => part.getBoundingClientRect());
  const part = boxes.findIndex((box) => box.bottom > edge);
  if (scrollY === 0 || part < 0) return null;
  return { part, share: (edge - boxes[part].top) / boxes[part].height };
}

/**
 * Scrolls to a place, or without one to the top.
 * @param {Place | null} place
 */
function returnTo(place) {
  const part = place && shownParts()[place.part];
  if (!place || !part) {
    scrollTo(0, 0);
    return;
  }
  const box = part.getBoundingClientRect();
  scrollBy(0, box.top + place.share * box.height - element(".bar").offsetHeight);
}
