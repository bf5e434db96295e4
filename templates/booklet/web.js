const root = document.documentElement;
const all = (selector) => [...document.querySelectorAll(selector)];
const field = (id) => document.querySelector(`form #${id}`);
const buttons = all("nav button");

function speak(button) {
  root.dataset.shown = button.value;
  root.lang = button.lang;
  document.title = all("h1")[button.value].textContent;
  for (const other of buttons) other.setAttribute("aria-pressed", other === button);
}

const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/ß/g, "ss").replace(/’/g, "'");

// Titles are found in any language, and rules in the one that is shown.
function matches(game, wanted) {
  const parts = game.querySelectorAll(`h3, .rules[data-in="${root.dataset.shown}"] :is(p, li, th, td)`);
  const text = plain([game.id, ...[...parts].map((part) => part.textContent)].join(" "));
  return wanted.every((word) => text.includes(word));
}

function filter() {
  const wanted = plain(field("search").value).split(/\s+/).filter(Boolean);
  const allows = (id, test) => field(id).value === "" || test(Number(field(id).value));
  for (const game of all(".game")) {
    const facts = game.dataset;
    game.hidden = !(
      allows("players", (players) => facts.min <= players && players <= facts.max) &&
      ["dice", "minutes", "age"].every((id) => allows(id, (most) => facts[id] <= most)) &&
      matches(game, wanted)
    );
  }
  for (const chapter of all("main section")) chapter.hidden = !chapter.querySelector(".game:not([hidden])");
  document.querySelector("p#nothing").hidden = all(".game:not([hidden])").length > 0;
}

function follow() {
  const game = all(".game").find((game) => `#${encodeURI(game.id)}` === location.hash);
  if (game) game.open = true;
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    speak(button);
    filter();
  });
}
const base = (tag) => tag.split("-")[0];
const known = navigator.languages.flatMap((tag) => buttons.filter((button) => base(button.lang) === base(tag)));
if (buttons.length > 0) speak(known[0] ?? buttons[0]);
document.forms[0].addEventListener("input", filter);
document.forms[0].addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", follow);
follow();
