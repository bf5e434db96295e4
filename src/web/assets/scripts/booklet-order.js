// @ts-check
// The list of a booklet's chosen games, whose rows are moved by buttons or by dragging.

const list = /** @type {HTMLElement} */ (document.getElementById("chosen"));
const heading = /** @type {HTMLElement} */ (document.getElementById("chosen-heading"));
const moved = /** @type {HTMLElement} */ (document.getElementById("moved"));
const rowTemplate = /** @type {HTMLTemplateElement} */ (document.getElementById("chosen-row"));

/** @type {Element | null} */
let dragged = null;

/** @returns {string[]} The chosen games in their order. */
export function chosenGames() {
  return [...list.children].map(gameOf);
}

/**
 * Adds a game at the end, unless it is chosen already.
 * @param {string} game
 * @param {string} title
 */
export function addGame(game, title) {
  if (rowOf(game)) {
    return;
  }
  const row = /** @type {HTMLElement} */ (rowTemplate.content.children[0].cloneNode(true));
  row.dataset.game = game;
  row.children[0].textContent = title;
  for (const button of row.querySelectorAll("button")) {
    button.ariaLabel = button.ariaLabel?.split("*").join(title) ?? "";
  }
  list.append(row);
  list.scrollTop = list.scrollHeight;
}

/** @param {string} game */
export function removeGame(game) {
  rowOf(game)?.remove();
}

/** Removes all games. The focus goes to the heading, since the button for this vanishes. */
export function removeAllGames() {
  list.replaceChildren();
  heading.focus();
}

/**
 * Puts the chosen games in the order of these ids. A variant goes with its game.
 * @param {string[]} ids
 */
export function sortGames(ids) {
  const placeOf = (/** @type {Element} */ row) => ids.indexOf(gameOf(row).split(":")[0]);
  const rows = [...list.children];
  rows.sort((first, second) => placeOf(first) - placeOf(second));
  list.append(...rows);
}

/**
 * Lets the visitor move and remove rows.
 * @param {() => void} onChange
 */
export function connectRows(onChange) {
  list.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button) {
      act(button);
      onChange();
    }
  });

  list.addEventListener("dragstart", (event) => {
    dragged = /** @type {Element} */ (event.target).closest("li");
    event.dataTransfer?.setData("text/plain", "");
  });
  list.addEventListener("dragover", moveDraggedRow);
  list.addEventListener("drop", (event) => event.preventDefault());
  list.addEventListener("dragend", () => {
    dragged = null;
    onChange();
  });
}

/**
 * Does what a row's button says. A neighbour moves in place of the row, so that the focus stays.
 * @param {HTMLButtonElement} button
 */
function act(button) {
  const row = /** @type {HTMLElement} */ (button.parentElement);
  const above = row.previousElementSibling;
  const below = row.nextElementSibling;

  if (button.dataset.action === "remove") {
    const neighbour = (below ?? above)?.querySelector("button:last-of-type");
    /** @type {HTMLElement} */ (neighbour ?? heading).focus();
    row.remove();
    return;
  }
  if (button.dataset.action === "up" && above) {
    row.after(above);
  }
  if (button.dataset.action === "down" && below) {
    row.before(below);
  }
  row.scrollIntoView({ block: "nearest" });
  const place = [...list.children].indexOf(row) + 1;
  moved.textContent = `${row.children[0].textContent}: ${place} / ${list.children.length}`;
}

/** @param {DragEvent} event */
function moveDraggedRow(event) {
  const row = /** @type {Element} */ (event.target).closest("li");
  if (!dragged || !row) {
    return;
  }
  event.preventDefault();
  const rows = [...list.children];
  if (rows.indexOf(row) < rows.indexOf(dragged)) {
    row.before(dragged);
  } else if (row !== dragged) {
    row.after(dragged);
  }
}

/**
 * @param {string} game
 * @returns {Element | undefined}
 */
function rowOf(game) {
  return [...list.children].find((row) => gameOf(row) === game);
}

/**
 * @param {Element} row
 * @returns {string}
 */
function gameOf(row) {
  return row.getAttribute("data-game") ?? "";
}
