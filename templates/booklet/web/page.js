// @ts-check
/// <reference path="place.js" />
// Keeps the page and its address in step. Each control only changes the address, and all that is
// shown follows from that, so links, Back, Forward and reload cannot disagree with the controls.

/** The place is saved once scrolling has rested so long, since browsers limit how often it can be. */
const REST_IN_MILLISECONDS = 150;

/**
 * Returns the field or the menu of this name.
 * @param {string} name
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function control(name) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (element(`body [name="${name}"]`));
}

/**
 * Returns the booklet's language for the first of the wanted ones that it has, or else its first.
 * @param {string[]} tags The booklet's languages.
 * @param {string[]} wanted
 * @returns {string}
 */
function bestLanguage(tags, wanted) {
  for (const wish of wanted) {
    const same = tags.find((tag) => tag.toLowerCase() === wish.toLowerCase());
    const related = tags.find((tag) => tag.split("-")[0] === wish.toLowerCase().split("-")[0]);
    const best = same ?? related;
    if (best) return best;
  }
  return tags[0];
}

/**
 * Makes an article's figures from their markup. To make those of all games would slow the loading.
 * @param {HTMLElement} article
 */
function unpackFigures(article) {
  for (const packed of elements("noscript", article)) {
    packed.outerHTML = packed.textContent ?? "";
  }
}

/** The page, which shows either the list or one article. */
class BookletPage {
  constructor() {
    this.list = new GameList();
    this.tags = elements("option", control("lang")).map((option) => option.lang);
    /** @type {View} */
    this.view = readAddress("");
    this.isTyping = false;
    this.restTimer = 0;
  }

  /** Shows what the address says, and from then on follows the reader. */
  start() {
    history.scrollRestoration = "manual";
    this.followAddress();
    // The fonts may move the place a little.
    document.fonts.ready.then(() => history.state && returnTo(history.state));

    addEventListener("popstate", () => this.followAddress());
    addEventListener("scroll", () => this.savePlaceAtRest());
    addEventListener("click", (event) => this.followLink(event));

    control("lang").addEventListener("change", () => this.changeLanguage());
    control("q").addEventListener("input", () => this.search());
    control("q").addEventListener("change", () => (this.isTyping = false));
    element(".search").addEventListener("keydown", (event) => this.leaveSearchOnEnter(event));
    for (const name of MENUS) {
      control(name).addEventListener("change", () => this.go({ [name]: control(name).value }));
    }

    element(".clear").addEventListener("click", () => this.clear());
    for (const button of elements("button.print")) {
      button.addEventListener("click", () => print());
    }
  }

  /**
   * Returns a view without whatever the page does not have, and with a language that it has.
   * @param {View} asked
   * @returns {View}
   */
  possible(asked) {
    const view = { ...asked };
    view.lang = bestLanguage(this.tags, [asked.lang, this.view.lang, ...navigator.languages]);
    if (!document.getElementById(asked.article)?.matches("article")) view.article = "";
    for (const name of MENUS) {
      const values = elements("option", control(name)).map((option) => option.getAttribute("value"));
      if (!values.includes(asked[name])) view[name] = "";
    }
    return view;
  }

  /** Shows the address that the browser has gone to, at the place where the reader left it. */
  followAddress() {
    const left = this.view.article;
    clearTimeout(this.restTimer);
    this.isTyping = false;

    this.show(this.possible(readAddress(location.hash)));
    history.replaceState(history.state, "", addressOf(this.view));
    returnTo(history.state);
    this.moveFocus(left);
  }

  /**
   * Changes the view, as a step that Back undoes.
   * @param {Partial<View>} changes
   */
  go(changes) {
    this.savePlace();
    this.isTyping = false;
    this.show({ ...this.view, ...changes });
    history.pushState(currentPlace(), "", addressOf(this.view));
  }

  /**
   * Opens the article or the list that a link leads to, unless it is to open in another window.
   * @param {MouseEvent} event
   */
  followLink(event) {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || !link.getAttribute("href")?.startsWith("#")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();

    const left = this.view.article;
    this.go({ article: readAddress(link.hash).article });
    scrollTo(0, 0);
    if (this.view.article === "") this.linkTo(left)?.scrollIntoView({ block: "center" });
    this.moveFocus(left);
    this.savePlace();
  }

  changeLanguage() {
    const place = currentPlace();
    this.go({ lang: this.tags[Number(control("lang").value)] });
    returnTo(place);
    this.savePlace();
  }

  /** Shows what the search finds, from its best result on. All that is typed at one go is one step. */
  search() {
    const q = control("q").value;
    if (this.isTyping) {
      this.show({ ...this.view, q });
    } else {
      this.go({ q });
    }
    this.isTyping = true;
    scrollTo(0, Math.min(scrollY, element(".cover").offsetHeight));
    this.savePlace();
  }

  /**
   * Moves the focus to the best result, which also puts a phone's keyboard away.
   * @param {KeyboardEvent} event
   */
  leaveSearchOnEnter(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    elements(".row:not([hidden]) a")[0]?.focus();
  }

  /** Lists every game again. The button goes away with that, so the count takes the focus. */
  clear() {
    this.go(UNFILTERED);
    element(".count").focus();
  }

  /**
   * Sets the controls, the list and the open article to a view.
   * @param {View} view
   */
  show(view) {
    this.view = view;
    const language = this.tags.indexOf(view.lang);
    const article = document.getElementById(view.article);
    if (article) unpackFigures(article);

    const html = document.documentElement;
    html.lang = view.lang;
    html.dataset.shown = String(language);
    html.dataset.view = article ? "article" : "list";
    for (const each of elements("article")) each.classList.toggle("open", each === article);

    const titles = [article?.querySelectorAll("h2")[language], elements("h1")[language]];
    document.title = titles.flatMap((title) => title?.textContent ?? []).join(" – ");

    this.showControls(language);
    this.list.show(view, language);
  }

  /**
   * Sets each control to the view, and has each link keep all of it but the article.
   * @param {number} language
   */
  showControls(language) {
    const view = this.view;
    control("lang").value = String(language);
    for (const name of MENUS) control(name).value = view[name];

    const search = control("q");
    search.setAttribute("placeholder", element(`.search [data-in="${language}"]`).textContent ?? "");
    // Setting the same words again would break off a letter that is being composed.
    if (search.value !== view.q) search.value = view.q;

    for (const link of elements(".list a")) {
      const { article } = readAddress(link.getAttribute("href") ?? "");
      link.setAttribute("href", addressOf({ ...view, article }));
    }
    element(".to-list").setAttribute("href", addressOf({ ...view, article: "" }));
  }

  /**
   * Returns the link in the list that leads to an article.
   * @param {string} article
   * @returns {HTMLElement | undefined}
   */
  linkTo(article) {
    const address = addressOf({ ...this.view, article });
    return elements(".list a").find((link) => link.getAttribute("href") === address);
  }

  /**
   * Gives the focus to an article that has opened, or else to the link of the one that was left.
   * @param {string} left
   */
  moveFocus(left) {
    if (left === this.view.article) return;
    const target = document.getElementById(this.view.article) ?? this.linkTo(left);
    target?.focus({ preventScroll: true });
  }

  /** Writes the view and the reader's place into the present step of the browser's history. */
  savePlace() {
    clearTimeout(this.restTimer);
    history.replaceState(currentPlace(), "", addressOf(this.view));
  }

  savePlaceAtRest() {
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.savePlace(), REST_IN_MILLISECONDS);
  }
}

// The articles are hidden at once, so that a phone does not lay them all out while the file loads.
document.documentElement.dataset.view = "list";
addEventListener("DOMContentLoaded", () => new BookletPage().start());
