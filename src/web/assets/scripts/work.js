// @ts-check
// Sends requests, shows the progress of those that take long, and ends them when they are stopped or left.

import { againButton, barState, finishBar, hideBar, showBar, showProgress, showTime, stopButton } from "./bar.js";

/** The bar stays away for this long, so that quick work never flickers. */
const QUIET_MILLISECONDS = 600;

/** The server is asked this often how far it has got. */
const POLL_MILLISECONDS = 300;

/** The reason for aborting a request that the visitor no longer wants. */
export const STOPPED = "stopped";

/**
 * The requests that are under way, with the oldest first. The bar shows that one.
 * @type {Map<AbortController, {ticket: string, start: number}>}
 */
const requests = new Map();

/**
 * What starts each request again that was stopped.
 * @type {Set<() => void>}
 */
const unfinished = new Set();

const serverGone = /** @type {HTMLElement} */ (document.getElementById("server-gone"));

stopButton.addEventListener("click", stopAll);
againButton.addEventListener("click", startAgain);

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) {
    return;
  }
  if (barState() === "busy") {
    stopAll();
  } else {
    hideBar();
  }
});

// A browser that keeps the page for Back might keep its requests too, and so their workers.
window.addEventListener("pagehide", () => {
  abortAll();
  hideBar();
});

/**
 * Returns the whole answer to a request, or `null` if it was aborted or the server is gone.
 * @param {URL} address
 * @param {AbortController} request Aborting this ends the server's work too.
 * @param {() => void} [again] What starts the same work again, if it is stopped.
 * @returns {Promise<{headers: Headers, body: Blob} | null>}
 */
export async function ask(address, request, again) {
  const ticket = crypto.randomUUID();
  requests.set(request, { ticket, start: performance.now() });
  unfinished.clear();
  if (barState() === "stopped") {
    hideBar();
  }
  const timer = setInterval(() => poll(request), POLL_MILLISECONDS);

  try {
    const response = await fetch(address, { signal: request.signal, headers: { "Spielheft-Ticket": ticket } });
    const body = await response.blob();
    serverGone.hidden = true;
    return { headers: response.headers, body };
  } catch {
    if (!request.signal.aborted) {
      hideBar();
      serverGone.hidden = false;
    } else if (again && barState() === "stopped") {
      unfinished.add(again);
    }
    return null;
  } finally {
    clearInterval(timer);
    requests.delete(request);
    // A request that replaces this one comes first, and takes over the bar.
    setTimeout(hideBarIfIdle);
  }
}

/**
 * Shows how far a request has got, if it is the oldest and has taken long.
 * @param {AbortController} request
 */
async function poll(request) {
  const [[oldest, { ticket, start }]] = requests;
  const elapsed = performance.now() - start;
  if (oldest !== request || (barState() !== "busy" && elapsed < QUIET_MILLISECONDS)) {
    return;
  }
  if (barState() !== "busy") {
    showBar("busy");
  }
  showTime(elapsed);

  try {
    const response = await fetch(`/progress/${ticket}`, { signal: request.signal });
    const progress = await response.json();
    if (requests.has(request)) {
      showProgress(progress);
    }
  } catch {
    // If the server is gone, the request itself says so.
  }
}

function hideBarIfIdle() {
  if (requests.size === 0 && barState() === "busy") {
    finishBar();
  }
}

function abortAll() {
  for (const request of requests.keys()) {
    request.abort(STOPPED);
  }
}

function stopAll() {
  abortAll();
  showBar("stopped");
}

function startAgain() {
  showBar("busy");
  showTime(0);
  for (const again of [...unfinished]) {
    again();
  }
  hideBarIfIdle();
}
