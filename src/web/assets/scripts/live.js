// @ts-check
// Keeps the address and the page in step with a form, so that the form is a link at every moment.

import { showPreview } from "./preview.js";
import { parsePage, showRegions } from "./regions.js";
import { keepTyping } from "./typing.js";
import { STOPPED, ask } from "./work.js";

/**
 * An outdated request is replaced once it is this old. A younger one is cheaper to wait for.
 *
 * Each that is replaced doubles the patience with the next, so that one comes to its end however
 * fast the changes come.
 */
const FIRST_PATIENCE_MILLISECONDS = 700;

/** The value of the field `preview` that asks for the usual one. */
const USUAL_PREVIEW = "1";

/** @type {{request: AbortController, deadline: number} | null} */
let underWay = null;

/**
 * The kind of preview that is wanted and has not been asked for yet.
 * @type {string | null}
 */
let wanted = null;

/** Whether something has changed that the page does not show yet. */
let isOutdated = false;

/** Asks for the page again since something has changed, and shows what is new. */
export function refresh() {
  isOutdated = true;
  return askForPreview(USUAL_PREVIEW);
}

/**
 * Asks for the page again with a kind of preview. `main` is `aria-busy` meanwhile.
 * @param {string} kind
 */
export async function askForPreview(kind) {
  wanted = kind;
  if (underWay) {
    const { request, deadline } = underWay;
    setTimeout(() => request.abort(), deadline - performance.now());
    return;
  }

  const main = document.querySelector("main");
  main?.setAttribute("aria-busy", "true");
  try {
    await catchUp();
  } finally {
    underWay = null;
    main?.setAttribute("aria-busy", "false");
  }
}

/** Sends one request after another, until nothing more is wanted. */
async function catchUp() {
  let patience = FIRST_PATIENCE_MILLISECONDS;
  while (wanted !== null) {
    const kind = wanted;
    wanted = null;
    const request = new AbortController();
    underWay = { request, deadline: performance.now() + patience };

    const answer = await ask(addressOf(kind), request, () => askForPreview(kind));
    if (request.signal.reason === STOPPED) {
      wanted = null;
    }
    if (answer) {
      isOutdated = wanted !== null;
      patience = FIRST_PATIENCE_MILLISECONDS;
      await show(answer.body);
    } else if (wanted !== null) {
      patience *= 2;
    } else if (isOutdated) {
      await showPreview(null);
    }
  }
}

/**
 * @param {string} kind
 * @returns {URL} The address of this page with that kind of preview.
 */
function addressOf(kind) {
  const address = new URL(location.href);
  address.searchParams.set("preview", kind);
  address.searchParams.delete("download");
  return address;
}

/** @param {Blob} body */
async function show(body) {
  const newer = await parsePage(body);
  keepTyping(() => showRegions(newer));
  await showPreview(newer);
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
