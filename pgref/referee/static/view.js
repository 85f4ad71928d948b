// Brings the controls and the map into line with the bridge's view of the position.
import { all, element, fill, one, root } from "./dom.js";

const copyOf = (name) => one(`template[data-for="${name}"]`).content.firstElementChild.cloneNode(true);
const seated = (view) => view.players.filter((player) => !player.is_trust);
const pieces = (players) => players.map(({ score, ...piece }) => piece);

function house({ letter, fill, ink }) {
  const icon = element("i", { className: "rf-house", ariaHidden: "true" }, letter);
  Object.assign(icon.style, { background: fill, color: ink });
  return icon;
}

function check(name, values) {
  for (const input of all(`input[name="${name}"]`)) input.checked = values.includes(input.value);
}

function showPlayers(view, player) {
  fill(one(".rf-players"), pieces(view.players), () =>
    view.players.map((each) => {
      const input = element("input", { type: "radio", name: "player", value: each.name, ariaLabel: each.label });
      const name = each.label === each.letter ? [] : [element("b", {}, each.label)];
      return element("label", {}, input, element("span", {}, house(each), ...name));
    }),
  );
  check("player", [player]);
}

function showSetup(view) {
  const boards = one('[name="board"]');
  // A pasted position may be on a board that this site does not list.
  if (![...boards.options].some((option) => option.value === view.board.id)) {
    boards.append(new Option(view.board.label, view.board.id));
  }
  boards.value = view.board.id;
  one('[name="edition"]').value = view.edition;
  one('[name="count"]').value = view.count ?? "";
  fill(one(".rf-regions"), view.regions.map(({ chosen, ...region }) => region), () =>
    view.regions.map(({ id, label, cities }) => {
      const input = element("input", { type: "checkbox", name: "region", value: id });
      return element("label", {}, input, element("span", {}, label, element("small", {}, cities)));
    }),
  );
  check("region", view.regions.filter((region) => region.chosen).map((region) => region.id));
  showNames(seated(view));
}

// Rows are reused, so that a name being typed in one outlives the renaming of another.
function showNames(players) {
  const list = one(".rf-names");
  while (list.children.length > players.length) list.lastChild.remove();
  players.forEach((player, seat) => {
    const row = list.children[seat] ?? list.appendChild(copyOf("name"));
    const input = one("input", row);
    if (row.dataset.name !== player.name || input !== document.activeElement) input.value = player.name;
    row.dataset.name = player.name;
    one("i", row).replaceWith(house(player));
  });
}

function showMap({ svg, cities }, selected) {
  fill(one(".rf-map"), svg ?? cities, () => {
    // pgref.drawing has escaped every name in it.
    if (svg) return [new DOMParser().parseFromString(svg, "image/svg+xml").documentElement];
    return cities.map(({ id, label, owners }) => {
      const button = element("button", { type: "button" }, label, element("small", {}, owners.join(", ")));
      button.dataset.city = id;
      return button;
    });
  });
  one('[data-do="zoom"]').hidden = !svg;
  for (const city of all("[data-city]")) {
    if (selected) city.setAttribute("aria-pressed", selected.includes(city.dataset.city));
    else city.removeAttribute("aria-pressed");
  }
}

// What was typed in a field stands until the position says something new about that field.
function showScores(view, drafts) {
  const players = seated(view);
  fill(one(".rf-scores"), pieces(players), () =>
    players.map((player) => {
      const row = copyOf("score");
      row.dataset.name = player.name;
      one("legend", row).append(house(player), player.label);
      return row;
    }),
  );
  all(".rf-scores fieldset").forEach((row, seat) => {
    for (const input of all("input", row)) {
      const draft = drafts[`${input.name} ${row.dataset.name}`];
      input.defaultValue = players[seat].score[input.name];
      const value = draft?.over === input.defaultValue ? draft.value : input.defaultValue;
      if (input.value !== value) input.value = value;
    }
  });
}

// On a phone, a verdict may have risen over the city that it is about.
export function uncover(city) {
  const place = one(`[data-city="${CSS.escape(city)}"]`)?.getBoundingClientRect();
  const sheet = one("#rf-map .rf-sheet").getBoundingClientRect();
  if (place && place.right > sheet.left && place.bottom > sheet.top) {
    scrollBy({ top: place.bottom - sheet.top + 8 });
  }
}

export function showText(text) {
  const editor = one("#rf-text");
  if (editor.defaultValue !== text) editor.value = editor.defaultValue = text;
}

export function selectLine(number) {
  const editor = one("#rf-text");
  const lines = editor.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  editor.focus({ preventScroll: true });
  editor.setSelectionRange(end - lines.pop().length, end);
}

export function showView(view, { tab, mode, player, past, drafts }, selected) {
  Object.assign(root.dataset, { tab, tap: mode });
  for (const button of all('[role="tab"]')) {
    button.setAttribute("aria-selected", button.value === tab);
    button.tabIndex = button.value === tab ? 0 : -1;
  }
  for (const section of all("[data-panel]")) section.hidden = section.dataset.panel !== tab;
  Object.assign(one('[data-do="undo"]'), { hidden: false, disabled: !past.length });
  check("mode", [mode]);
  check("step", [String(view.step)]);
  showPlayers(view, player);
  showSetup(view);
  showMap(view.map, mode === "price" ? selected : null);
  showScores(view, drafts);
}
