// Runs pgref.referee.page off the main thread. Each message names one of TASKS, and gets one answer.
import { obtain } from "./downloads.js";
import { resume, snapshotOf, startAfresh } from "./python.js";
import { forgetSnapshot, keepSnapshot, readSnapshot } from "./snapshots.js";

let python, bridge, build;
// What the kept snapshot has loaded already: a language and a game's tables.
let snapshotHolds;
let snapshotKept = Promise.resolve();

async function startPython(blobs, extension, snapshot) {
  try {
    if (snapshot) python = await resume(blobs, extension, snapshot);
    snapshotHolds = snapshot?.holds;
  } catch (error) {
    console.warn(error);
    await forgetSnapshot();
  }
  python ??= await startAfresh(blobs, extension);
}

const TASKS = {
  async start(settings) {
    build = settings.build;
    const [{ blobs, allKept }, snapshot] = await Promise.all([
      obtain(settings.files, (received) => postMessage({ received })),
      readSnapshot(build),
    ]);
    postMessage({ received: null });
    await startPython(blobs, settings.extension, snapshot);
    bridge = python.pyimport("pgref.referee.page.bridge");
    bridge.start(JSON.stringify(settings.page));
    return { allKept, resumed: snapshotHolds !== undefined };
  },

  request: (request) => JSON.parse(bridge.reply(JSON.stringify(request))),

  // Gives whether there is more to do. One piece at a time, so that a tap does not wait for it all.
  prepare(holds) {
    if (holds !== snapshotHolds) {
      if (bridge.warm_up()) return true;
      snapshotHolds = holds;
      snapshotKept = keepSnapshot(build, { ...snapshotOf(python), holds });
    }
    snapshotKept.then(() => postMessage({ prepared: holds }));
    return false;
  },
};

onmessage = async ({ data: [task, input] }) => {
  try {
    postMessage({ answer: await TASKS[task](input) });
  } catch (error) {
    postMessage({ failure: String(error.message) });
  }
};
