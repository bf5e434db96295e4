// @ts-check
// Keeps results that are typed and not saved, through a reload or a look at another page.

/**
 * What is typed in a field, and what the evening's file held for it at that time.
 * @typedef {{typed: string, shown: string}} Draft
 */

/** A form that is sent takes its drafts along, and the server gives back those that are still due. */
let isSent = false;

/** Puts the drafts of an earlier visit back, and keeps the new ones when the page is left. */
export function keepDrafts() {
  restore(JSON.parse(sessionStorage.getItem(storageKey()) ?? "{}"));

  document.addEventListener("submit", () => (isSent = true));
  document.addEventListener("input", () => (isSent = false));
  window.addEventListener("pagehide", () => {
    sessionStorage.setItem(storageKey(), JSON.stringify(isSent ? {} : drafts()));
  });
}

/** @returns {Record<string, Draft>} The drafts in the form, by the names of their fields. */
function drafts() {
  /** @type {Record<string, Draft>} */
  const found = {};
  for (const field of fields()) {
    const typed = field.type === "checkbox" && !field.checked ? "" : field.value;
    const shown = valueOf(`shown-${field.name}`);
    if (typed !== shown) {
      found[field.name] = { typed, shown };
    }
  }
  return found;
}

/**
 * Types drafts in again, apart from those for which something else has been saved meanwhile.
 * @param {Record<string, Draft>} kept
 */
function restore(kept) {
  for (const field of fields()) {
    const draft = kept[field.name];
    if (draft?.shown !== valueOf(`shown-${field.name}`)) {
      continue;
    }
    if (field.type === "checkbox") {
      field.checked = draft.typed !== "";
    } else {
      field.value = draft.typed;
    }
    field.closest("details")?.setAttribute("open", "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** @returns {string} A key that differs for each round, and for each seating of it. */
function storageKey() {
  return `drafts ${location.pathname} ${valueOf("fingerprint")}`;
}

/** @returns {NodeListOf<HTMLInputElement>} The fields that results are typed in. */
function fields() {
  return document.querySelectorAll(".table input:not([type=hidden])");
}

/**
 * @param {string} name
 * @returns {string} The value of the hidden field of that name.
 */
function valueOf(name) {
  return document.querySelector(`input[name="${name}"]`)?.getAttribute("value") ?? "";
}
