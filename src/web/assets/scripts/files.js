// @ts-check
// Has the page follow the project's files, whose changes the server counts as its revision.
//
// A browser has only six connections to a server. So one visible tab waits for all, and tells the others.

import { refresh } from "./live.js";

/** A server that is gone is asked again after this long. */
const RETRY_MILLISECONDS = 1000;

/** The name of the lock that the waiting tab holds, and of the channel on which it tells the others. */
const SHARED_NAME = "revision";

const otherTabs = new BroadcastChannel(SHARED_NAME);
const serverGone = /** @type {HTMLElement} */ (document.getElementById("server-gone"));

/** The revision that the page shows, or `null` while the server is gone. */
let shown = /** @type {number | null} */ (Number(document.body.dataset.revision));

/** This is aborted when the tab is hidden. */
let visibility = new AbortController();

otherTabs.addEventListener("message", (event) => show(event.data));
document.addEventListener("visibilitychange", followWhileVisible);
followWhileVisible();

async function followWhileVisible() {
  visibility.abort();
  if (document.hidden) {
    return;
  }
  visibility = new AbortController();
  const signal = visibility.signal;

  try {
    show(await askRevision("/revision", signal));
    await navigator.locks.request(SHARED_NAME, { signal }, () => waitForAllTabs(signal));
  } catch (error) {
    if (!signal.aborted) {
      throw error;
    }
  }
}

/** @param {AbortSignal} signal */
async function waitForAllTabs(signal) {
  while (!signal.aborted) {
    const revision = await askRevision(shown === null ? "/revision" : `/revision/after/${shown}`, signal);
    otherTabs.postMessage(revision);
    show(revision);
    if (revision === null) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/**
 * Returns the server's revision, or `null` if the server is gone.
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<number | null>}
 */
async function askRevision(path, signal) {
  try {
    const response = await fetch(path, { signal });
    return await response.json();
  } catch {
    signal.throwIfAborted();
    return null;
  }
}

/**
 * Brings a visible page up to a revision. Other scripts hear of that by the event `fileschange`.
 * @param {number | null} revision
 */
function show(revision) {
  if (document.hidden || revision === shown) {
    return;
  }
  shown = revision;
  serverGone.hidden = revision !== null;
  if (revision !== null) {
    refresh();
    document.dispatchEvent(new Event("fileschange"));
    document.body.dataset.revision = String(revision);
  }
}
