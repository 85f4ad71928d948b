// Turns taps into requests for pgref.referee.bridge. No rule of the game is known here.
import { all, one, panel, root } from "./dom.js";
import { startEngine } from "./engine.js";
import { copy, report, share } from "./sharing.js";
import { KEY, Store } from "./store.js";
import { showVerdict } from "./verdict.js";
import { selectLine, showText, showView, uncover } from "./view.js";

const LINK = /^v\d+\./;
const NO_VERDICT = { blocks: [], cities: [] };

const alertThat = (name) => (one(`[data-alert="${name}"]`).hidden = false);
const store = new Store(() => alertThat("unsaved"));
let send, clausePages, view;
let verdict = NO_VERDICT;
// The stored text does not read under this build, so `view` is of an empty board.
let unreadable = false;
let selected = [];

// Tasks run one at a time, so that each tap starts from the outcome of the last.
let queue = Promise.resolve();
let waiting = 0;
function enqueue(task) {
  waiting += 1;
  root.dataset.busy = true;
  queue = queue
    .then(task)
    .catch((error) => {
      console.error(error);
      alertThat(view ? "crashed" : error.message === "unsupported" ? "unsupported" : "failed");
      one(".rf-loading").hidden = true;
    })
    .then(() => (root.dataset.busy = --waiting > 0));
}

function render() {
  const { state } = store;
  showView(view, state, selected);
  showText(unreadable ? state.text : view.text);
  one(".rf-guest").hidden = !(store.isGuest && store.hasOwn);
  for (const box of all(".rf-verdict")) {
    showVerdict(box, panel(state.tab).contains(box) ? verdict : NO_VERDICT, clausePages);
  }
  for (const button of all('[data-do="play"]')) button.hidden = !verdict.move;
  one(".rf-offer").hidden = !selected.length;
  report(null);
}

// Changes nothing that is stored. `text` is null for a fresh position.
async function consult(action, parameters = {}, text = store.state.text) {
  const reply = await send({ action, text, player: store.state.player, arguments: parameters });
  ({ view, verdict, unreadable } = reply);
  store.state.player = reply.player;
  selected = verdict.cities;
}

async function refresh() {
  await consult("show");
  if (unreadable) store.state.tab = "text";
  render();
}

async function act(action, parameters) {
  const before = { shown: view.text, unreadable };
  await consult(action, parameters, unreadable ? null : store.state.text);
  if (view.text !== before.shown) store.change(view.text, store.state.text ?? before.shown);
  else unreadable = before.unreadable;
  render();
}

async function price(cities) {
  const before = selected;
  await act("price", { cities });
  // A city that is refused does not join the selection, nor empty it.
  if (cities.length > before.length && !selected.length) {
    selected = before;
    render();
  }
}

async function tapCity(city) {
  if (store.state.mode === "place") return act("mark", { city });
  await price(selected.includes(city) ? selected.filter((other) => other !== city) : [...selected, city]);
  uncover(city);
}

async function openLink() {
  const fragment = location.hash.slice(1);
  if (!LINK.test(fragment) || fragment === store.state.link) return refresh();
  await consult("open", { fragment }, null);
  const refusal = verdict;
  if (!refusal.error) store.welcomeGuest(fragment, view.text);
  await refresh();
  if (refusal.error && !unreadable) {
    verdict = refusal;
    render();
  }
}

function choose(changes) {
  store.update(changes);
  return refresh();
}

function showAnswer() {
  one(".rf-verdict", panel(store.state.tab)).scrollIntoView({ block: "nearest" });
}

async function answer(action, parameters) {
  await act(action, parameters);
  showAnswer();
}

async function restart(board) {
  await act("restart", { board });
  if (!verdict.error) await choose({ drafts: {}, mode: "place" });
}

// Each handler reads its control at once, and returns the task to run when its turn comes.
const nameOf = (control) => control.closest("[data-name]").dataset.name;
const later = (task, ...values) => () => task(...values);

const BUTTONS = {
  tab: ({ value }) => later(choose, { tab: value }),
  done: () => later(choose, { tab: "map" }),
  undo: () => () => (store.undo(), refresh()),
  keep: () => () => (store.keepGuest(), refresh()),
  leave: () => () => (store.dismissGuest(), refresh()),
  add: () => later(act, "add_player"),
  remove: (button) => {
    const row = button.closest("[data-name]");
    // By then the row may have been renamed, or removed by a double tap.
    return () => row.isConnected && act("remove", { name: nameOf(row) });
  },
  restart: () => () => restart(view.board.id),
  clear: () => later(price, []),
  play: () => () => verdict.move && act("play", { move: verdict.move }),
  question: ({ value }) => later(answer, "ask", { line: value }),
  // A browser lets these run only in direct answer to a tap.
  share: () => void share(view.link),
  copy: () => void copy(view.text, "text"),
  zoom: (button) => {
    const map = one(".rf-map");
    button.setAttribute("aria-pressed", map.classList.toggle("rf-zoomed"));
    map.scrollTo((map.scrollWidth - map.clientWidth) / 2, (map.scrollHeight - map.clientHeight) / 2);
  },
};

const FIELDS = {
  board: ({ value }) => later(restart, value),
  edition: ({ value }) => later(act, "edition", { edition: value }),
  count: ({ value }) => later(act, "count", { count: Number(value) || null }),
  step: ({ value }) => async () => {
    const cities = selected;
    await act("step", { step: Number(value) });
    if (cities.length) await price(cities);
  },
  region: ({ value, checked }) => () => {
    const regions = view.regions.filter(({ id, chosen }) => (id === value ? checked : chosen));
    return act("regions", { regions: regions.map((region) => region.id) });
  },
  name: (input) => {
    const to = input.value;
    return () => act("rename", { name: nameOf(input), to });
  },
  mode: ({ value }) => later(choose, { mode: value }),
  player: ({ value }) => later(choose, { player: value }),
};

const FORMS = {
  spend: ({ elements }) => later(act, "spend", { cash: elements.cash.value }),
  ask: ({ elements }) => later(answer, "ask", { line: elements.line.value }),
  paste: ({ elements }) => {
    const text = elements.text.value;
    return async () => {
      await answer("paste", { text });
      if (verdict.line) selectLine(verdict.line);
      else if (!verdict.error) store.update({ mode: "price" });
    };
  },
  score: (form) => {
    const figures = (row) => Object.fromEntries(all("input", row).map(({ name, value }) => [name, value]));
    const rows = all("fieldset", form).map((row) => [nameOf(row), figures(row)]);
    return later(answer, "score", { form: Object.fromEntries(rows) });
  },
};

function handle(handler, control) {
  const task = handler?.(control);
  if (task) enqueue(task);
}

function moveAlongTabs(tab, key) {
  const tabs = all('[role="tab"]');
  const at = tabs.indexOf(tab);
  const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  if (index === undefined) return false;
  tabs.at(index).focus();
  tabs.at(index).click();
  return true;
}

function listen() {
  root.addEventListener("click", ({ target }) => {
    const city = target.closest("[data-city]")?.dataset.city;
    const button = target.closest("[data-do]");
    if (city) enqueue(later(tapCity, city));
    else if (button) handle(BUTTONS[button.dataset.do], button);
  });
  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target.matches("g[data-city]") && (key === "Enter" || key === " ")) {
      event.preventDefault();
      enqueue(later(tapCity, target.dataset.city));
    } else if (target.matches('[role="tab"]') && moveAlongTabs(target, key)) {
      event.preventDefault();
    }
  });
  root.addEventListener("change", ({ target }) => handle(FIELDS[target.name], target));
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(FORMS[event.target.name], event.target);
  });
  one(".rf-scores").addEventListener("input", ({ target }) => {
    const draft = { value: target.value, over: target.defaultValue };
    const drafts = { ...store.state.drafts, [`${target.name} ${nameOf(target)}`]: draft };
    store.update({ drafts, text: store.state.text ?? view.text });
  });
  addEventListener("hashchange", () => enqueue(openLink));
  // Another tab may have moved the game on, even while this one was in the back-forward cache.
  const catchUp = () => {
    const { text, tab, mode, player } = store.state;
    store.load();
    Object.assign(store.state, { tab, mode, player });
    if (store.state.text !== text) return refresh();
  };
  addEventListener("storage", ({ key }) => key === KEY && !store.isGuest && enqueue(catchUp));
  addEventListener("pageshow", ({ persisted }) => persisted && enqueue(catchUp));
}

if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => alertThat("updated"));
}

enqueue(async () => {
  const loading = one(".rf-loading");
  loading.hidden = false;
  const settings = await (await fetch(new URL("settings.json", import.meta.url))).json();
  clausePages = settings.clauses[root.lang];
  send = await startEngine(settings, root.lang, (share) => (one("progress").value = share));
  await openLink();
  listen();
  loading.hidden = true;
  one(".rf-app").hidden = false;
});
