// @ts-check
// Finds games by their names and their words, however those are spelt, and says how well each fits.

/** How well a game fits a search, from the best to the worst. */
const RANK = {
  title: 0,
  name: 1,
  startOfTitle: 2,
  partOfTitle: 3,
  partOfName: 4,
  heading: 5,
  rules: 6,
  otherLanguage: 7,
};

/**
 * These letters do not come apart into a plain letter and an accent.
 * @type {Record<string, string>}
 */
const PLAIN_SPELLINGS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/**
 * What a game is found by. The lists of keys have one for each language of the booklet.
 * @typedef {object} SearchEntry
 * @property {string[]} titles The keys of its titles.
 * @property {string[]} headings The keys of its headings, of its variants' names and of its chapter.
 * @property {string[]} rules The keys of its rules and its tip.
 * @property {Map<string, string>} names Each title and alias as it is written, by its key.
 */

/**
 * @typedef {object} Match
 * @property {number} rank One of `RANK`.
 * @property {string} [name] The name that was found, unless the title shows why the game fits.
 */

/**
 * Returns the words of a text in the form in which they are compared, with spaces between them.
 * As on the command line, `Mühle`, `muehle` and `MUHLE` are one.
 * @param {string} text
 * @returns {string}
 */
function searchKey(text) {
  const unaccented = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const plain = unaccented.replace(/[^\0-\x7f]/g, (letter) => PLAIN_SPELLINGS[letter] ?? letter);
  const withoutUmlauts = plain.replace(/([aou])e/g, "$1");
  return withoutUmlauts.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

/**
 * Returns the key of all that the elements say in one language, or in all.
 * @param {Element[]} elements
 * @param {number} language
 * @returns {string}
 */
function keyOfElements(elements, language) {
  const selector = `[data-in="${language}"], .prose > [lang]`;
  const inLanguage = elements.filter((element) => element.closest(selector));
  return searchKey(inLanguage.map((element) => element.textContent).join(" "));
}

/**
 * Reads what an article is found by.
 * @param {Element} article
 * @param {string[]} names Its titles in other languages, and its aliases.
 * @param {Element[]} chapterTitles
 * @returns {SearchEntry}
 */
function readSearchEntry(article, names, chapterTitles) {
  const titles = [...article.querySelectorAll("h2")].map((title) => title.textContent ?? "");
  const headings = [...article.querySelectorAll("h3, h3 span, .rules i"), ...chapterTitles];
  const rules = [...article.querySelectorAll(".rules :is(p, p > span, li, th, td), .tip p:not(.unseen), .prose [lang] > *")];

  // The id comes first, so that a title with the same key takes its place.
  const allNames = [article.id, ...names, ...titles];
  return {
    titles: titles.map(searchKey),
    headings: titles.map((_, language) => keyOfElements(headings, language)),
    rules: titles.map((_, language) => keyOfElements(rules, language)),
    names: new Map(allNames.map((name) => [searchKey(name), name])),
  };
}

/**
 * Returns a key without its spaces, so that `tictactoe` is the same name as `Tic-Tac-Toe`.
 * @param {string} key
 * @returns {string}
 */
function joined(key) {
  return key.replaceAll(" ", "");
}

/**
 * Returns whether each word of a query is part of a key.
 * @param {string} key
 * @param {string} query
 * @returns {boolean}
 */
function hasWords(key, query) {
  return query.split(" ").every((word) => key.includes(word));
}

/**
 * Returns how a game's title or another of its names fits a query, or null if none does.
 * @param {SearchEntry} entry
 * @param {string} query
 * @param {number} language
 * @returns {Match | null}
 */
function matchName(entry, query, language) {
  const title = joined(entry.titles[language]);
  if (title === joined(query)) return { rank: RANK.title };

  const keys = [...entry.names.keys()];
  const same = keys.find((key) => joined(key) === joined(query));
  const isInTitle = hasWords(entry.titles[language], query);
  if (same) return { rank: RANK.name, name: isInTitle ? undefined : entry.names.get(same) };

  if (title.startsWith(joined(query))) return { rank: RANK.startOfTitle };
  if (isInTitle) return { rank: RANK.partOfTitle };

  const similar = keys.find((key) => hasWords(key, query));
  if (similar) return { rank: RANK.partOfName, name: entry.names.get(similar) };
  return null;
}

/**
 * Returns how a game fits a query, or null if it does not. The language that is shown counts first.
 * @param {SearchEntry} entry
 * @param {string} query A search key.
 * @param {number} language
 * @returns {Match | null}
 */
function matchEntry(entry, query, language) {
  const byName = matchName(entry, query, language);
  if (byName) return byName;
  if (hasWords(entry.headings[language], query)) return { rank: RANK.heading };

  const names = [...entry.names.keys()].join(" ");
  const texts = entry.rules.map((rules, nth) => `${names} ${entry.headings[nth]} ${rules}`);
  if (hasWords(texts[language], query)) return { rank: RANK.rules };
  if (texts.some((text) => hasWords(text, query))) return { rank: RANK.otherLanguage };
  return null;
}
