// @ts-check
// Reads and writes the address, which holds all that a reader has chosen: `#meier?lang=fr&players=4`.
// All of it follows the `#`, since that works in a file that no server sends.

/**
 * What the page shows. Whatever has not been chosen is an empty string.
 * @typedef {object} View
 * @property {string} article The id of the open game, or of the general rules.
 * @property {string} lang The tag of the language.
 * @property {string} q The words to search for.
 * @property {string} players How many want to play.
 * @property {string} minutes How long they have.
 * @property {string} dice How many dice they have.
 * @property {string} age How old the youngest is.
 */

/** The parts of a view that each have a menu of the same name. */
const MENUS = /** @type {const} */ (["players", "minutes", "dice", "age"]);

/** A view has these values while it lists every game. */
const UNFILTERED = { q: "", players: "", minutes: "", dice: "", age: "" };

/**
 * Returns the view that an address asks for, which may name things that the page does not have.
 * @param {string} hash
 * @returns {View}
 */
function readAddress(hash) {
  // The id is read as one more parameter, whose decoding does not fail on a stray `%`.
  const parameters = new URLSearchParams(`article=${hash.slice(1).replace("?", "&")}`);
  const view = { article: "", lang: "", ...UNFILTERED };
  for (const name of /** @type {(keyof View)[]} */ (Object.keys(view))) {
    view[name] = parameters.get(name) ?? "";
  }
  return view;
}

/**
 * Returns the address of a view, from its `#` on.
 * @param {View} view
 * @returns {string}
 */
function addressOf(view) {
  const { article, ...choices } = view;
  const chosen = Object.entries(choices).filter(([, value]) => value !== "");
  return `#${encodeURI(article)}?${new URLSearchParams(chosen)}`;
}
