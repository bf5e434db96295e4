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

  const olderSources = picturesIn(document.getElementById("preview")).map((picture) => picture.src);
  const sources = picturesIn(fresh).map((picture) => picture.src);
  for (const [index, picture] of picturesIn(fresh).entries()) {
    if (index > 0 && index < olderSources.length) {
      picture.src = olderSources[index];
    }
  }

  const preview = document.importNode(fresh, true);
  const pictures = picturesIn(preview);
  await decoded(pictures);
  document.getElementById("preview")?.replaceWith(preview);

  const outdated = pictures.filter((picture, index) => picture.src !== sources[index]);
  if (outdated.length > 0) {
    await painted();
    for (const picture of outdated) {
      picture.src = sources[pictures.indexOf(picture)];
    }
    await decoded(outdated);
  }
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
