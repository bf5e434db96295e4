// @ts-check
// Swaps the pictures of the paper.

/**
 * Shows the preview of a newer page. If that has none, the last good one stays, marked as stale.
 *
 * A browser takes about as long to read a picture as the server to make it, so the first page is
 * shown before the others are read. Until then their older pictures stay, and nothing jumps.
 * @param {Document | null} newer
 */
export async function showPreview(newer) {
  const fresh = newer?.querySelector("#preview[data-fresh]");
  if (!fresh) {
    document.getElementById("preview")?.classList.add("stale");
    return;
  }

  const older = picturesIn(document.getElementById("preview"));
  const sources = picturesIn(fresh).map(sourceOf);
  const deferred = picturesIn(fresh).slice(1, older.length);
  for (const picture of deferred) {
    picture.removeAttribute("src");
  }

  const preview = document.importNode(fresh, true);
  await decoded(picturesIn(preview));
  for (const [index, picture] of picturesIn(preview).entries()) {
    if (!picture.hasAttribute("src")) {
      picture.replaceWith(older[index]);
    }
  }
  document.getElementById("preview")?.replaceWith(preview);

  if (deferred.length > 0) {
    await painted();
    await bringUpToDate(picturesIn(preview), sources);
  }
}

/**
 * @param {HTMLImageElement[]} pictures
 * @param {string[]} sources What each of them is to show.
 */
async function bringUpToDate(pictures, sources) {
  for (const [index, picture] of pictures.entries()) {
    if (sourceOf(picture) !== sources[index]) {
      picture.src = sources[index];
    }
  }
  await decoded(pictures);
}

/**
 * Reads the attribute, since the property would parse the whole picture as an address.
 * @param {HTMLImageElement} picture
 */
function sourceOf(picture) {
  return picture.getAttribute("src") ?? "";
}

/** @param {Element | null} preview */
function picturesIn(preview) {
  return [...(preview?.querySelectorAll("img") ?? [])];
}

/**
 * Waits until pictures have their height, or have failed to load.
 * @param {HTMLImageElement[]} pictures
 */
function decoded(pictures) {
  return Promise.allSettled(pictures.map((picture) => picture.decode()));
}

/** Waits until the browser has painted the page. A hidden tab paints nothing, and does not wait. */
async function painted() {
  if (!document.hidden) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}
