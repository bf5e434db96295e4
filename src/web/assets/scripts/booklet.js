// @ts-check
// Chooses a booklet's games. The list of the chosen ones is the truth, which the tick boxes and the form follow.

import { addGame, chosenGames, connectRows, removeAllGames, removeGame, sortGames } from "./booklet-order.js";
import { follow } from "./live.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("booklet"));
const offered = /** @type {HTMLElement} */ (document.getElementById("offered"));
const searchField = /** @type {HTMLInputElement} */ (document.getElementById("field-search"));
const foundNote = /** @type {HTMLElement} */ (document.getElementById("found"));
const chosenCount = /** @type {HTMLElement} */ (document.getElementById("chosen-count"));
const chapters = [...offered.querySelectorAll("details")];

let isSearching = false;

form.addEventListener("formdata", ({ formData }) => {
  formData.delete("search");
  formData.delete("game");
  for (const game of chosenGames()) {
    formData.append("game", game);
  }
});

offered.addEventListener("input", (event) => {
  // The form must follow only once the list has changed, and not at all for a search.
  event.stopPropagation();
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input === searchField) {
    search();
    return;
  }
  const chapter = /** @type {HTMLElement} */ (input.closest("details"));
  const boxes = input.name === "game" ? [input] : shownBoxesIn(chapter);
  boxes.forEach(input.checked ? choose : (box) => removeGame(box.value));
  applyChoice();
});

searchField.addEventListener("keydown", (event) => {
  // Enter would send the form, in which nothing has changed.
  if (event.key === "Enter") {
    event.preventDefault();
  }
});

connectButton("choose-all", () => shownBoxesIn(offered).forEach(choose));
connectButton("choose-none", removeAllGames);
connectButton("sort-chosen", () => sortGames(boxesIn(offered).map((box) => box.value)));
connectRows(applyChoice);
showChoice();

/**
 * @param {string} id
 * @param {() => void} change What the button does to the chosen games.
 */
function connectButton(id, change) {
  document.getElementById(id)?.addEventListener("click", () => {
    change();
    applyChoice();
  });
}

/** @param {HTMLInputElement} box */
function choose(box) {
  addGame(box.value, box.parentElement?.textContent?.trim() ?? box.value);
}

function applyChoice() {
  showChoice();
  follow(form);
}

/** Has all tick boxes and counts show the chosen games. */
function showChoice() {
  const chosen = chosenGames();
  for (const box of boxesIn(offered)) {
    box.checked = chosen.includes(box.value);
  }
  chosenCount.textContent = chosen.length > 0 ? String(chosen.length) : "";
  chapters.forEach(showTally);
}

/** @param {HTMLElement} chapter */
function showTally(chapter) {
  const shown = shownBoxesIn(chapter);
  const ticked = shown.filter((box) => box.checked).length;

  const all = /** @type {HTMLInputElement} */ (chapter.querySelector(".all input"));
  all.parentElement?.toggleAttribute("hidden", shown.length < 2);
  all.checked = ticked === shown.length;
  all.indeterminate = ticked > 0 && ticked < shown.length;

  const tally = /** @type {HTMLElement} */ (chapter.querySelector(".tally"));
  tally.textContent = ticked > 0 ? `${ticked} / ${shown.length}` : String(shown.length);
}

/** Asks what the words find, and again if they change meanwhile. `aria-busy` is set until then. */
async function search() {
  if (isSearching) {
    return;
  }
  isSearching = true;
  offered.setAttribute("aria-busy", "true");

  let words = null;
  while (words !== searchField.value) {
    words = searchField.value;
    showFound(await gamesWith(words));
  }
  isSearching = false;
  offered.setAttribute("aria-busy", "false");
}

/**
 * @param {string} words
 * @returns {Promise<string[] | null>} The ids of the games that are found, or `null` if nothing is searched.
 */
async function gamesWith(words) {
  if (words.trim() === "") {
    return null;
  }
  try {
    const response = await fetch(`/booklet/search?${new URLSearchParams({ search: words })}`);
    return await response.json();
  } catch {
    // Without an answer, all games stay within reach.
    return null;
  }
}

/** @param {string[] | null} found */
function showFound(found) {
  for (const box of boxesIn(offered)) {
    box.parentElement?.toggleAttribute("hidden", found !== null && !found.includes(box.value));
  }
  for (const chapter of chapters) {
    chapter.hidden = shownBoxesIn(chapter).length === 0;
    chapter.open = found !== null;
    showTally(chapter);
  }

  foundNote.textContent = "";
  if (found) {
    foundNote.textContent = found.length > 0 ? `${foundNote.dataset.some} ${found.length}` : `${foundNote.dataset.none}`;
  }
}

/**
 * @param {Element} part
 * @returns {HTMLInputElement[]} The tick boxes of its games.
 */
function boxesIn(part) {
  return [...part.querySelectorAll("input")].filter((input) => input.name === "game");
}

/**
 * @param {Element} part
 * @returns {HTMLInputElement[]} The tick boxes of those of its games that no search hides.
 */
function shownBoxesIn(part) {
  return boxesIn(part).filter((box) => !box.parentElement?.hidden);
}
