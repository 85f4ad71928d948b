// Shows the HTML that pgref has made, changing only what differs from what is shown.
import morphdom from "./morphdom.js";
import { root, settings } from "./shell.js";

const app = root.querySelector(".rf-app");
let opener;

function needsUpdate(shown, wanted) {
  // What is being typed stands until pgref has something new for that field.
  if (shown.matches("input, textarea")) return shown.name !== wanted.name || shown.defaultValue !== wanted.defaultValue;
  return !shown.isEqualNode(wanted);
}

function moveFocus(hadDialog, focused) {
  const dialog = app.querySelector("[role=dialog]");
  if (dialog && !hadDialog) opener = focused;
  if (dialog && !dialog.contains(document.activeElement)) (dialog.querySelector("[inputmode=none]") ?? dialog).focus();
  if (!dialog && hadDialog) opener?.focus({ preventScroll: true });
}

// The verdict lies over the foot of the map, and must not hide the city that it is about.
function clearTheDock() {
  const [map, dock] = [app.querySelector("pan-zoom"), app.querySelector(".rf-dock")];
  if (!map) return;
  const [frame, over] = [map.getBoundingClientRect(), dock.getBoundingClientRect()];
  map.cover(over.left < frame.right - 1 ? Math.max(0, frame.bottom - over.top) : 0);
  const city = map.dataset.about && map.querySelector(`[data-city="${CSS.escape(map.dataset.about)}"]`);
  if (city) map.reveal(city);
}

// Each turn starts with its moves in sight.
let turnShown;
function showNewTurn() {
  const panel = app.querySelector("[data-turn]");
  if (panel && panel.dataset.turn !== turnShown) panel.closest(".rf-stage").scrollTop = 0;
  turnShown = panel?.dataset.turn;
}

// An answer is to the words that were sent, and goes as soon as they are changed.
function markEdits() {
  for (const field of app.querySelectorAll("[name=line]")) field.form.toggleAttribute("data-edited", field.value !== field.defaultValue);
}
app.addEventListener("input", markEdits);

export function show(html) {
  const [hadDialog, focused] = [app.querySelector("[role=dialog]"), document.activeElement];
  morphdom(app, `<div>${html}</div>`, { childrenOnly: true, onBeforeElUpdated: needsUpdate });
  moveFocus(hadDialog, focused);
  markEdits();
  clearTheDock();
  showNewTurn();
}

// The empty table as it was drawn at build time, to be tapped while the runtime loads.
export async function showOpening({ map, edition }) {
  const board = settings.openings[map] ?? settings.openings[settings.usual.map];
  const path = board[edition] ?? board[settings.usual.edition] ?? Object.values(board)[0];
  const response = await fetch(new URL(`../../${path}`, import.meta.url));
  const html = await response.text();
  if (response.ok && !app.firstChild) show(html);
}

// Until pgref can answer, a tap at least shows that it was taken.
export function markWaiting(control) {
  if (!control.matches("[aria-pressed]:not([data-city])")) return control.toggleAttribute("data-waiting");
  for (const other of control.parentElement.querySelectorAll("[aria-pressed]")) other.setAttribute("aria-pressed", other === control);
}

export function ripple({ clientX, clientY }) {
  const ring = Object.assign(document.createElement("i"), { className: "rf-ripple", onanimationend: () => ring.remove() });
  Object.assign(ring.style, { left: `${clientX}px`, top: `${clientY}px` });
  root.append(ring);
}
