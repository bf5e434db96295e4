// @ts-check
// Posts the form of a new evening where an address cannot carry it: with a file, or with a very long list.

const form = /** @type {HTMLFormElement} */ (document.getElementById("planning"));

// A refused form comes back at an address without its fields, which reloading and downloading need.
if (form.dataset.address) {
  history.replaceState(null, "", form.dataset.address);
  document.querySelector(".problem.error")?.scrollIntoView({ block: "center" });
}

// This hears of a change before the script does that puts the form into the address.
form.addEventListener("input", (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.name === "roster") {
    forgetCorrections();
  }
  if (control.type === "file" || addressLength() > Number(form.dataset.maxAddress)) {
    event.stopPropagation();
    form.submit();
  }
});

// After Back, a browser would hold the file still, and send it again with the next button.
window.addEventListener("pageshow", () => {
  /** @type {HTMLInputElement} */ (form.elements.namedItem("upload")).value = "";
});

/** Drops what was chosen for the columns of another roster. */
function forgetCorrections() {
  for (const choice of form.querySelectorAll(".corrections select")) {
    /** @type {HTMLSelectElement} */ (choice).value = "";
  }
}

/** @returns {number} How long the fields are in an address. */
function addressLength() {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    // A posted line break is two characters.
    if (typeof value === "string" && value !== "") {
      fields.append(name, value.replaceAll(/\r?\n/g, "\r\n"));
    }
  }
  return fields.toString().length;
}
