// What survives a reload, as text that only pgref.referee.page.keeping reads.
const SITE = `pgref referee ${new URL("../..", import.meta.url).pathname}`;
// The phone's own game is shared by its tabs. One from a link belongs to the tab that opened it.
const SLOTS = {
  own: ["localStorage", `${SITE} game`],
  guest: ["sessionStorage", `${SITE} game`],
  view: ["sessionStorage", `${SITE} view`],
  format1_own: ["localStorage", SITE],
  format1_guest: ["sessionStorage", SITE],
  chosen: ["localStorage", "pgref-game"],
};
export const OWN_KEY = SLOTS.own[1];

export function readAll() {
  try {
    return Object.fromEntries(Object.entries(SLOTS).map(([slot, [area, key]]) => [slot, window[area].getItem(key)]));
  } catch {
    return {};
  }
}

let askedToPersist = false;

// Null empties a slot. Gives whether the browser took it all.
export function write(slots) {
  if (slots.own && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.();
  }
  try {
    for (const [slot, text] of Object.entries(slots)) {
      const [area, key] = SLOTS[slot];
      if (text === null) window[area].removeItem(key);
      else window[area].setItem(key, text);
    }
    return true;
  } catch {
    return false;
  }
}
