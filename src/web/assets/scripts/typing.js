// @ts-check
// Keeps what a visitor has typed and not sent yet, when the region around it is replaced.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/**
 * Replaces regions, and carries edits and the caret over to the new controls of the same ids.
 * @param {() => void} replaceRegions
 */
export function keepTyping(replaceRegions) {
  const found = document.querySelectorAll("[data-region] :is(input, textarea, select)[id]");
  const controls = /** @type {Control[]} */ ([...found]);

  replaceRegions();

  for (const old of controls) {
    const successor = /** @type {Control | null} */ (document.getElementById(old.id));
    if (!successor || successor === old) {
      continue;
    }
    // A live form is in the address, so the server has sent it back as it should be.
    if (!successor.form?.matches("[data-live]")) {
      copyEdit(old, successor);
    }
    copyCaret(old, successor);
  }
}

/**
 * @param {Control} old
 * @param {Control} successor
 */
function copyEdit(old, successor) {
  if (old instanceof HTMLSelectElement) {
    const usual = old.querySelector("option[selected]") ?? old.options[0];
    if (old.selectedOptions[0] !== usual) {
      successor.value = old.value;
    }
  } else if (old instanceof HTMLInputElement && successor instanceof HTMLInputElement && old.type === "file") {
    successor.files = old.files;
  } else if ("checked" in old && "checked" in successor && old.checked !== old.defaultChecked) {
    successor.checked = old.checked;
  } else if (old.value !== old.defaultValue) {
    successor.value = old.value;
  }
}

/**
 * @param {Control} old
 * @param {Control} successor
 */
function copyCaret(old, successor) {
  if ("selectionStart" in old && "selectionStart" in successor && successor.selectionStart !== null) {
    successor.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}
