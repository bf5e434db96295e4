// @ts-check
// Fetches the small pictures of the paper that are near the screen, a few at a time.

/** A browser has six connections to the server. The pictures leave most of them to the visitor. */
const MAX_LOADING = 2;

/**
 * The picture of each address, or `null` while it loads and if there is none.
 * @type {Map<string, HTMLImageElement | null>}
 */
const pictures = new Map();

/**
 * The frames that are on the screen or near it.
 * @type {Set<Element>}
 */
const nearFrames = new Set();

let loadingCount = 0;

const nearness = new IntersectionObserver(noteNearFrames, { rootMargin: "400px" });

// This runs before new results are painted, so a game that stays in the list never loses its picture.
new MutationObserver(fillFrames).observe(document.body, { childList: true, subtree: true });
fillFrames();

/** Puts each picture that has come into its frame, and watches for the other frames to come near. */
function fillFrames() {
  nearness.disconnect();
  nearFrames.clear();
  for (const frame of emptyFrames()) {
    const picture = pictures.get(addressOf(frame));
    if (picture) {
      frame.replaceChildren(picture);
    } else {
      nearness.observe(frame);
    }
  }
}

/** @param {IntersectionObserverEntry[]} changes */
function noteNearFrames(changes) {
  for (const change of changes) {
    if (change.isIntersecting) {
      nearFrames.add(change.target);
    } else {
      nearFrames.delete(change.target);
    }
  }
  loadNext();
}

/** Starts on the first pictures that are near, as far as there is room. */
function loadNext() {
  for (const frame of emptyFrames()) {
    const address = addressOf(frame);
    if (loadingCount < MAX_LOADING && nearFrames.has(frame) && !pictures.has(address)) {
      load(address);
    }
  }
}

/** @param {string} address */
async function load(address) {
  pictures.set(address, null);
  loadingCount += 1;

  const picture = new Image();
  picture.alt = "";
  picture.src = address;
  try {
    await picture.decode();
    pictures.set(address, picture);
  } catch {
    // The frame keeps its pictogram, and the game's own pages tell what is wrong.
  }

  loadingCount -= 1;
  fillFrames();
}

/** @returns {NodeListOf<Element>} */
function emptyFrames() {
  return document.querySelectorAll("[data-picture]:not(:has(> img))");
}

/**
 * @param {Element} frame
 * @returns {string}
 */
function addressOf(frame) {
  return frame.getAttribute("data-picture") ?? "";
}
