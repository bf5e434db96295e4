// @ts-check
// Fetches a download, so that it shows progress, can be stopped, and fails without leaving the page.

import { parsePage, showRegions } from "./regions.js";
import { ask } from "./work.js";

/** The browser gets this long to save a file from memory. */
const KEEP_MILLISECONDS = 60_000;

/**
 * The addresses of the downloads that are under way.
 * @type {Set<string>}
 */
const underWay = new Set();

/**
 * Saves the file that a link of this page leads to, unless that is under way, or shows why there is none.
 * @param {HTMLAnchorElement} link
 */
export async function download(link) {
  // The link may be a keystroke behind the form, but the address never is.
  const address = new URL(location.href);
  address.searchParams.delete("preview");
  address.searchParams.set("download", new URL(link.href).searchParams.get("download") ?? "");

  if (underWay.has(address.href)) {
    return;
  }
  underWay.add(address.href);
  const answer = await ask(address, new AbortController(), () => download(link));
  underWay.delete(address.href);
  if (!answer) {
    return;
  }
  const name = answer.headers.get("Content-Disposition")?.split("''")[1];
  if (name) {
    save(answer.body, decodeURIComponent(name));
    return;
  }
  showRegions(await parsePage(answer.body));
  document.querySelector(".problem.error")?.scrollIntoView({ block: "center" });
}

/**
 * @param {Blob} content
 * @param {string} name
 */
function save(content, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
