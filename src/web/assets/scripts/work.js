// @ts-check
// Sends requests, and shows a bar with the progress of one that takes long.

/** The bar stays away for this long, so that quick work never flickers. */
const QUIET_MILLISECONDS = 600;

const bar = /** @type {HTMLElement} */ (document.getElementById("progress"));
const meter = /** @type {HTMLProgressElement} */ (bar.querySelector("progress"));
const seconds = /** @type {HTMLElement} */ (bar.querySelector(".seconds"));
const serverGone = /** @type {HTMLElement} */ (document.getElementById("server-gone"));

/**
 * The requests that have taken long enough for the bar. It shows the first.
 * @type {Set<AbortController>}
 */
const slowRequests = new Set();

bar.querySelector("button")?.addEventListener("click", () => {
  for (const request of slowRequests) {
    request.abort();
  }
});

/**
 * Returns the whole answer to a request, or `null` if it was stopped or the server is gone.
 * @param {URL} address
 * @param {AbortController} request Aborting this ends the server's work too.
 * @returns {Promise<{headers: Headers, body: Blob} | null>}
 */
export async function ask(address, request) {
  const ticket = crypto.randomUUID();
  const start = performance.now();
  const timer = setInterval(() => showProgress(request, ticket, start), QUIET_MILLISECONDS);

  try {
    const response = await fetch(address, { signal: request.signal, headers: { "Spielheft-Ticket": ticket } });
    serverGone.hidden = true;
    return { headers: response.headers, body: await response.blob() };
  } catch {
    serverGone.hidden = request.signal.aborted;
    return null;
  } finally {
    clearInterval(timer);
    slowRequests.delete(request);
    bar.hidden = slowRequests.size === 0;
  }
}

/**
 * @param {AbortController} request
 * @param {string} ticket
 * @param {number} start
 */
async function showProgress(request, ticket, start) {
  if (bar.hidden) {
    meter.removeAttribute("value");
  }
  slowRequests.add(request);
  bar.hidden = false;

  const [shown] = slowRequests;
  if (shown !== request) {
    return;
  }
  seconds.textContent = `${Math.round((performance.now() - start) / 1000)} s`;

  // If the server is gone, the request itself says so.
  const response = await fetch(`/progress/${ticket}`).catch(() => null);
  const progress = await response?.json();
  if (progress?.total) {
    meter.value = progress.done / progress.total;
  } else {
    meter.removeAttribute("value");
  }
}
