// @ts-check
// Connects what a visitor does to the other scripts. Every page works without them, a step at a time.

import { download } from "./download.js";
import "./files.js";
import { askForPreview, follow, refresh } from "./live.js";

/** A button says for this long that it has copied its command. */
const COPIED_MILLISECONDS = 1500;

document.addEventListener("input", (event) => {
  const form = /** @type {HTMLInputElement} */ (event.target).form;
  if (form?.matches("[data-live]")) {
    follow(form);
  }
});

// A quick visitor types before the scripts have come. This event waits for all of them.
document.addEventListener("DOMContentLoaded", () => {
  for (const field of document.querySelectorAll("input")) {
    if (field.form?.matches("[data-live]") && isEdited(field)) {
      follow(field.form);
      return;
    }
  }
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // A button with a name or an address of its own does more than to apply the form.
  if (form.matches("[data-live]") && !event.submitter?.matches("[name], [formaction], [formmethod]")) {
    event.preventDefault();
    follow(form);
  }
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target).closest("a[data-download], button[data-copy]");
  if (target instanceof HTMLAnchorElement) {
    event.preventDefault();
    // The second click of a double click would save a quick download twice.
    if (event.detail < 2) {
      download(target);
    }
  } else if (target instanceof HTMLButtonElement) {
    copyCommand(target);
  }
});

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[data-preview]");
  if (link) {
    event.preventDefault();
    askForPreview(link.getAttribute("data-preview") ?? "");
  }
});

// Files may have changed while the browser kept the page for Back, and its work was ended.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) {
    refresh();
  }
});

if (document.querySelector("#preview:not([data-fresh])")) {
  refresh();
}

/**
 * @param {HTMLInputElement} field
 * @returns {boolean} Whether it is a text field that holds something else than the server sent.
 */
function isEdited(field) {
  return ["text", "search"].includes(field.type) && field.value !== field.defaultValue;
}

/** @param {HTMLButtonElement} button */
async function copyCommand(button) {
  await navigator.clipboard.writeText(button.previousElementSibling?.textContent ?? "");

  button.dataset.copy ||= button.textContent ?? "";
  button.textContent = button.dataset.copied ?? "";
  setTimeout(() => (button.textContent = button.dataset.copy ?? ""), COPIED_MILLISECONDS);
}
