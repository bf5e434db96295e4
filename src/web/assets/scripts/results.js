// @ts-check
// Makes Enter lead through a table and save it, and keeps what is typed from being replaced.

import { keepDrafts } from "./drafts.js";

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) {
    return;
  }
  event.preventDefault();

  const next = nextEmptyField(field);
  const button = field.closest(".table")?.querySelector("button[name=save]");
  if (next) {
    next.focus();
  } else if (button instanceof HTMLButtonElement) {
    button.click();
  }
});

document.addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  field.closest(".table")?.querySelector(".unsaved")?.removeAttribute("hidden");
  // A region is found by its id, so the form now stays as it is when the evening's file changes.
  field.form?.removeAttribute("id");
});

document.addEventListener("click", (event) => {
  const mark = /** @type {Element} */ (event.target).closest(".table-marks a");
  if (mark instanceof HTMLAnchorElement) {
    event.preventDefault();
    goToTable(mark.hash);
  }
});

keepDrafts();
if (location.hash.startsWith("#table-")) {
  // The browser moves the focus itself while it loads an address with a fragment.
  window.addEventListener("load", () => goToTable(location.hash));
}
document.querySelector("input[autofocus]")?.closest(".table")?.scrollIntoView({ block: "nearest" });

/**
 * Returns the first empty field below one in its table. Ticks, and places that are set by hand, may stay empty.
 * @param {HTMLInputElement} field
 * @returns {HTMLInputElement | undefined}
 */
function nextEmptyField(field) {
  const found = field.closest(".table")?.querySelectorAll(":scope > .side input[type=text]") ?? [];
  const column = /** @type {HTMLInputElement[]} */ ([...found]);
  if (!column.includes(field)) {
    return undefined;
  }
  const below = column.slice(column.indexOf(field) + 1);
  return below.find((other) => other.value === "");
}

/**
 * Shows a table, with its first field ready to be typed over.
 * @param {string} fragment Such as `#table-3`.
 */
function goToTable(fragment) {
  const table = document.getElementById(fragment.slice(1));
  const field = table?.querySelector("input");
  table?.scrollIntoView({ block: "nearest" });
  field?.focus();
  field?.select();
}
