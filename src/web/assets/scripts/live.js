// @ts-check
// Keeps the address and the page in step with a form, so that the form is a link at every moment.

import { parsePage, showPreview, showRegions } from "./regions.js";
import { ask } from "./work.js";

/** An outdated request is stopped once it is this old. A younger one is cheaper to wait for. */
const PATIENCE_MILLISECONDS = 700;

/** @type {{request: AbortController, start: number} | null} */
let underWay = null;

/** Whether something has changed since the last request was sent. */
let isOutdated = false;

/** Asks for the page again, and shows what has changed. `main` is `aria-busy` meanwhile. */
export async function refresh() {
  isOutdated = true;
  if (underWay) {
    const { request, start } = underWay;
    setTimeout(() => request.abort(), start + PATIENCE_MILLISECONDS - performance.now());
    return;
  }

  const main = document.querySelector("main");
  main?.setAttribute("aria-busy", "true");
  try {
    while (isOutdated) {
      isOutdated = false;
      underWay = { request: new AbortController(), start: performance.now() };
      await showNewest(underWay.request);
    }
  } finally {
    underWay = null;
    main?.setAttribute("aria-busy", "false");
  }
}

/** @param {AbortController} request */
async function showNewest(request) {
  const address = new URL(location.href);
  address.searchParams.set("preview", "1");
  address.searchParams.delete("download");

  const answer = await ask(address, request);
  if (answer) {
    const newer = await parsePage(answer.body);
    showRegions(newer);
    await showPreview(newer);
  } else if (!isOutdated) {
    await showPreview(null);
  }
}

/**
 * Puts a form's fields into the address, and has the page follow.
 * @param {HTMLFormElement} form
 */
export function follow(form) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string" && value !== "") {
      fields.append(name, value);
    }
  }

  const address = new URL(location.href);
  address.search = fields.toString();
  history.replaceState(null, "", address);
  refresh();
}
