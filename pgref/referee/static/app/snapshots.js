// One snapshot of a running Python, made on the device. It is in IndexedDB, which browsers with
// no service worker also have. Without it the referee only starts more slowly, so nothing here fails.
import { SITE } from "./downloads.js";

const STORE = "snapshot";

function transact(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`pgref ${SITE}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

export const readSnapshot = (build) => transact("readonly", (store) => store.get(build));
export const forgetSnapshot = () => transact("readwrite", (store) => store.clear());

export function keepSnapshot(build, snapshot) {
  return transact("readwrite", (store) => {
    store.clear();
    return store.put(snapshot, build);
  });
}
