// @ts-check
// Makes Enter save the table that is being typed in, and keeps what is typed from being replaced.

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) {
    return;
  }
  const button = field.closest(".table")?.querySelector("button[name=save]");
  if (button instanceof HTMLButtonElement) {
    event.preventDefault();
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

if (location.hash.startsWith("#table-")) {
  // The browser moves the focus itself while it loads an address with a fragment.
  window.addEventListener("load", () => goToTable(location.hash));
}
document.querySelector("input[autofocus]")?.closest(".table")?.scrollIntoView({ block: "nearest" });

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
