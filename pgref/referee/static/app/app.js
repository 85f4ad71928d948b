// Passes actions to pgref.referee.page and carries out its replies. No rule of the game is known here.
import { send, startEngine } from "./engine.js";
import { markWaiting, show, showOpening } from "./screen.js";
import { copy, share } from "./sharing.js";
import { root, showStatus, toast } from "./shell.js";
import { OWN_KEY, readAll, write } from "./store.js";
import { listen } from "./taps.js";

const IDLE_MILLISECONDS = 700;
let running = false;
let idleTimer;

// Tasks run one at a time, so that each tap starts from the outcome of the last.
let queue = Promise.resolve();
let waiting = 0;
function enqueue(task) {
  clearTimeout(idleTimer);
  waiting += 1;
  root.dataset.busy = true;
  queue = queue
    .then(task)
    .catch((error) => {
      console.error(error);
      showStatus("crashed");
    })
    .then(() => (root.dataset.busy = --waiting > 0));
}

// While nobody is tapping, the worker loads what later taps and later visits will need.
function prepare(holds) {
  if (waiting) return;
  queue = queue.then(() => send("prepare", holds)).then((more) => more && prepare(holds), console.warn);
}

async function request(message) {
  const reply = await send("request", message);
  show(reply.html);
  if (root.dataset.status === "crashed") showStatus("");
  if (!write(reply.keep)) showStatus("unsaved");
  if (reply.address !== location.search + location.hash) history.replaceState(null, "", location.pathname + reply.address);
  if (reply.share) share(reply.share);
  if (reply.copy) copy(reply.copy, "text");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(prepare, IDLE_MILLISECONDS, reply.holds);
}

const arrive = () => request({ action: ["arrive", readAll(), location.search, location.hash] });

function showOpeningIfEmpty() {
  const { chosen, view, ...games } = readAll();
  if (location.hash || Object.values(games).some(Boolean)) return;
  const asked = Object.fromEntries(new URLSearchParams(location.search));
  return showOpening(asked.map ? asked : { ...JSON.parse(chosen), ...asked });
}

enqueue(async () => {
  Promise.resolve().then(showOpeningIfEmpty).catch(console.warn);
  const { allKept, resumed } = await startEngine();
  showStatus("");
  await arrive();
  running = true;
  Object.assign(root.dataset, { kept: allKept, resumed });
  if (allKept && !resumed) navigator.serviceWorker?.ready.then(() => toast("offline"));
});

listen((message, control) => {
  toast();
  if (!running) markWaiting(control);
  enqueue(() => request(message));
});

addEventListener("hashchange", () => enqueue(arrive));
// Another tab may have moved the game on, even while this one was in the back-forward cache.
const catchUp = () => enqueue(() => request({ action: ["catch_up", readAll().own] }));
addEventListener("storage", ({ key }) => key === OWN_KEY && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

let controlled = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (controlled && running) showStatus("updated");
  // The files that the referee is still waiting for may be gone with the last build.
  else if (controlled) location.reload();
  controlled = true;
});
