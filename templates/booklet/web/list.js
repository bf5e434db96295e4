// @ts-check
/// <reference path="address.js" />
/// <reference path="search.js" />
// Shows the games that fit the search and the filters, with their minutes for the chosen players.

/**
 * A game at a table of one size.
 * @typedef {object} TableFacts
 * @property {number} players
 * @property {number} dice
 * @property {number | null} minutes
 * @property {string[]} lengths The minutes in the words of each language.
 */

/**
 * Returns the first element that fits a selector. The page's template has made sure of one.
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
function element(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * Returns all elements that fit a selector.
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
function elements(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** A game, with its row in the list. */
class ListedGame {
  /** @param {HTMLElement} row */
  constructor(row) {
    const data = JSON.parse(row.dataset.game ?? "");
    this.row = row;
    this.chapter = /** @type {HTMLElement} */ (row.closest(".chapter"));
    this.article = /** @type {HTMLElement} */ (document.getElementById(data.anchor));
    this.age = Number(row.dataset.age);
    /** @type {string[]} */
    this.names = data.names;
    /** @type {number} */
    this.usualPlayers = data.usual_players;
    /** @type {TableFacts[]} */
    this.tables = data.tables;
    /** @type {SearchEntry | undefined} */
    this.searchEntry = undefined;
  }

  /**
   * Returns the facts for so many players, if the game takes so many, or without any the usual ones.
   * @param {string} players
   * @returns {TableFacts | undefined}
   */
  tableFor(players) {
    const size = players === "" ? this.usualPlayers : Number(players);
    return this.tables.find((table) => table.players === size);
  }

  /**
   * Returns whether the game passes the filters. As in `spielheft list`, one of unknown length
   * passes no limit on the minutes.
   * @param {View} view
   * @returns {boolean}
   */
  passes(view) {
    const table = this.tableFor(view.players);
    if (!table) return false;
    if (view.minutes !== "" && (table.minutes ?? Infinity) > Number(view.minutes)) return false;
    if (view.dice !== "" && table.dice > Number(view.dice)) return false;
    return view.age === "" || this.age <= Number(view.age);
  }

  /**
   * Returns how the game fits a query, or null if it does not. The first search reads its words.
   * @param {string} query
   * @param {number} language
   * @returns {Match | null}
   */
  match(query, language) {
    if (query === "") return { rank: RANK.title };
    this.searchEntry ??= readSearchEntry(this.article, this.names, elements("h2 span", this.chapter));
    return matchEntry(this.searchEntry, query, language);
  }

  /**
   * Writes the minutes for so many players into the row and the article.
   * @param {string} players
   * @param {number} language
   */
  showMinutes(players, language) {
    const table = this.tableFor(players) ?? this.tableFor("");
    const selector = `[data-in="${language}"] .minutes`;
    for (const minutes of [...elements(selector, this.row), ...elements(selector, this.article)]) {
      minutes.textContent = table?.lengths[language] ?? "";
    }
  }
}

/**
 * A link to an article that is no game.
 * @typedef {object} OtherLink
 * @property {HTMLElement} link
 * @property {SearchEntry} entry What the search finds the article by.
 */

/**
 * Reads the article that a link leads to.
 * @param {HTMLElement} link
 * @returns {OtherLink}
 */
function linkWithEntry(link) {
  const id = readAddress(link.getAttribute("href") ?? "").article;
  const article = /** @type {HTMLElement} */ (document.getElementById(id));
  return { link, entry: readSearchEntry(article, [], []) };
}

/** The list of games. It is in chapters, but the results of a search go by how well they fit. */
class GameList {
  constructor() {
    this.games = elements(".row").map((row) => new ListedGame(row));
    this.otherLinks = elements(".to-general, .to-own-page").map(linkWithEntry);
    /** @type {string[][]} */
    this.countPhrases = JSON.parse(element(".count").dataset.phrases ?? "");
  }

  /**
   * Lists the games that fit a view.
   * @param {View} view
   * @param {number} language
   */
  show(view, language) {
    const query = searchKey(view.q);
    const found = [];
    for (const game of this.games) {
      const match = game.passes(view) ? game.match(query, language) : null;
      game.row.hidden = match === null;
      game.showMinutes(view.players, language);
      element(".found-as", game.row).textContent = match?.name ?? "";
      element("ol", game.chapter).append(game.row);
      if (match) found.push({ row: game.row, rank: match.rank });
    }

    if (query !== "") {
      found.sort((one, other) => one.rank - other.rank);
      element(".results").append(...found.map((result) => result.row));
    }
    for (const chapter of elements(".chapter")) {
      chapter.hidden = !chapter.querySelector(".row:not([hidden])");
    }

    for (const { link, entry } of this.otherLinks) {
      link.hidden = query !== "" && !matchEntry(entry, query, language);
    }
    element(".nothing").hidden = found.length > 0;
    element(".count").textContent = this.countPhrases[language][found.length];

    const isWholeList = view.q === "" && MENUS.every((name) => view[name] === "");
    element(".clear").hidden = isWholeList;
    // Under a few results, the credits would fill the screen.
    element(".credits").hidden = !isWholeList;
  }
}
