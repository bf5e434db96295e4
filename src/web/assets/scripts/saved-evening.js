// @ts-check
// Makes Back lead to the evening as it is now, and not to a change that has been made since.

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === "post" || event.submitter?.matches("[formmethod=post]")) {
    // The address holds who is to leave, or the key of what was refused before.
    history.replaceState(null, "", location.pathname);
  }
});

// A page that the browser has kept for Back would still have those ticks and numbers.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) {
    location.reload();
  }
});
