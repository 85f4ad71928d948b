// The page's end of worker.js, and the strip that says how its start is going.
import { root, settings, showStatus } from "./shell.js";

const STALL_MILLISECONDS = 8000;
const TOTAL = settings.files.reduce((sum, file) => sum + file.size, 0);
const EXPLAINED = ["failed", "outdated", "unsupported"];
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

let worker, stallTimer;

function showProgress(received) {
  clearTimeout(stallTimer);
  if (received === null) return showStatus("starting");
  stallTimer = setTimeout(showStatus, STALL_MILLISECONDS, "stalled");
  showStatus("downloading");
  root.querySelector("progress").value = received / TOTAL;
  root.querySelector(".rf-size").textContent = `${megabytes(received)} / ${megabytes(TOTAL)} MB`;
}

// One at a time.
export function send(task, input) {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("failed"));
    worker.onmessage = ({ data }) => {
      if ("received" in data) showProgress(data.received);
      else if ("prepared" in data) root.dataset.prepared = data.prepared;
      else if ("answer" in data) resolve(data.answer);
      else reject(new Error(data.failure));
    };
    worker.postMessage([task, input]);
  });
}

// Never fails: it says what is wrong, and waits to be tried again.
export function startEngine() {
  return new Promise((resolve) => {
    function attempt() {
      worker?.terminate();
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      showStatus("starting");
      send("start", settings).then(resolve, (error) => {
        console.error(error);
        worker.terminate();
        clearTimeout(stallTimer);
        showStatus(EXPLAINED.includes(error.message) ? error.message : "crashed");
      });
    }
    root.querySelector("[data-retry]").onclick = attempt;
    attempt();
  });
}
