// @ts-check
// Takes over those parts of a newer copy of the page that the visitor does not type in.

/**
 * What the server last sent for each region. One that is sent again unchanged is left alone.
 * @type {Map<string, string>}
 */
const sentRegions = new Map();

for (const region of document.querySelectorAll("[data-region]")) {
  sentRegions.set(region.id, versionOf(region));
}

/**
 * Shows the regions of a newer page, and marks the fields that it finds fault with.
 * @param {Document} newer
 */
export function showRegions(newer) {
  const focusedId = document.activeElement?.id;

  for (const region of newer.querySelectorAll("[data-region]")) {
    if (sentRegions.get(region.id) !== versionOf(region)) {
      sentRegions.set(region.id, versionOf(region));
      showRegion(withTypedValues(document.importNode(region, true)));
    }
  }
  for (const control of newer.querySelectorAll("[aria-invalid]")) {
    const isInvalid = control.getAttribute("aria-invalid") ?? "false";
    document.getElementById(control.id)?.setAttribute("aria-invalid", isInvalid);
  }

  if (focusedId && document.activeElement === document.body) {
    document.getElementById(focusedId)?.focus({ preventScroll: true });
  }
}

/**
 * Shows a region in place of its older self, and unfolds what would hide an error in it.
 * @param {Element} region
 */
function showRegion(region) {
  const older = document.getElementById(region.id);
  if (region.querySelector(".problem.error")) {
    older?.closest("details")?.setAttribute("open", "");
  }

  // A screen reader tells of changes only in an element that stays.
  if (region.hasAttribute("aria-live")) {
    older?.replaceChildren(...region.childNodes);
  } else {
    older?.replaceWith(region);
  }
}

/**
 * Returns what tells one state of a region from another.
 * A region with fields has a key for that, so that typing in it does not replace it.
 * @param {Element} region
 */
function versionOf(region) {
  return region.getAttribute("data-region") || region.outerHTML;
}

/**
 * Gives the text fields of a region with a key what has been typed since it was asked for.
 * @param {Element} region
 */
function withTypedValues(region) {
  if (!region.getAttribute("data-region")) {
    return region;
  }
  for (const field of region.querySelectorAll("input")) {
    const shown = document.getElementById(field.id);
    if (field.type === "text" && shown instanceof HTMLInputElement) {
      field.value = shown.value;
    }
  }
  return region;
}

/**
 * @param {Blob} body
 * @returns {Promise<Document>}
 */
export async function parsePage(body) {
  return new DOMParser().parseFromString(await body.text(), "text/html");
}
