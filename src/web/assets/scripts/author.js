// @ts-check
// Fetches the findings of `check`. A game's come after each preview, so that the preview never waits.

import { barState } from "./bar.js";
import { parsePage } from "./regions.js";
import { ask } from "./work.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const gameFindings = /** @type {HTMLElement} */ (document.getElementById("game-findings"));
const projectFindings = /** @type {HTMLElement} */ (document.getElementById("project-findings"));

/**
 * The newest request for each list of findings.
 * @type {Map<HTMLElement, AbortController>}
 */
const requests = new Map();

new MutationObserver(followPreview).observe(main, { attributeFilter: ["aria-busy"] });
followPreview();

document.getElementById("check-project")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const address = new URL("/author/findings", location.href);
  for (const tag of new URL(location.href).searchParams.getAll("lang")) {
    address.searchParams.append("lang", tag);
  }
  showFindings(projectFindings, address);
});

document.addEventListener("fileschange", () => {
  if (projectFindings.dataset.state !== "unchecked") {
    projectFindings.classList.add("outdated");
  }
});

function followPreview() {
  if (main.getAttribute("aria-busy") === "true") {
    stopCheck(gameFindings);
    gameFindings.dataset.state = "pending";
    return;
  }
  if (barState() === "stopped") {
    gameFindings.dataset.state = "stopped";
    return;
  }
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById("findings-link"));
  showFindings(gameFindings, new URL(link.href));
}

/** @param {HTMLElement} section */
function stopCheck(section) {
  requests.get(section)?.abort();
  requests.delete(section);
}

/**
 * Has a check run, and shows what it finds. The earlier findings stay until then.
 * @param {HTMLElement} section
 * @param {URL} address
 */
async function showFindings(section, address) {
  stopCheck(section);
  const request = new AbortController();
  requests.set(section, request);
  section.dataset.state = "pending";
  section.classList.remove("outdated");

  const answer = await ask(address, request, () => showFindings(section, address));
  const newer = answer && (await parsePage(answer.body));
  if (requests.get(section) !== request) {
    return;
  }
  const found = newer?.getElementById("findings");
  const list = /** @type {HTMLElement} */ (section.querySelector(".found"));
  // A screen reader would read the same findings out again.
  if (found && found.innerHTML !== list.innerHTML) {
    list.replaceChildren(...found.childNodes);
  }
  section.dataset.state = found ? "checked" : "stopped";
}
