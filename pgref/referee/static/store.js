// What survives a reload. The phone's own position is in localStorage. One opened from a link is
// a guest: it lives in this tab's sessionStorage until the reader chooses to keep it.
export const KEY = `pgref referee ${new URL("..", import.meta.url).pathname}`;
const UNDO_STEPS = 200;
const UNDO_CHARACTERS = 500_000;

const blank = () => ({ text: null, past: [], player: null, tab: "map", mode: "place", drafts: {} });

function read(storage) {
  try {
    const kept = JSON.parse(window[storage].getItem(KEY));
    return typeof kept?.text === "string" ? { ...blank(), ...kept } : null;
  } catch {
    return null;
  }
}

export class Store {
  constructor(onUnsaved) {
    this.onUnsaved = onUnsaved;
    this.load();
  }

  load() {
    this.state = read("sessionStorage") ?? read("localStorage") ?? blank();
  }

  get isGuest() {
    return Boolean(this.state.link);
  }

  get hasOwn() {
    return read("localStorage") !== null;
  }

  update(changes) {
    Object.assign(this.state, changes);
    try {
      (this.isGuest ? sessionStorage : localStorage).setItem(KEY, JSON.stringify(this.state));
    } catch {
      this.onUnsaved();
    }
  }

  // `before` is what undo goes back to.
  change(text, before) {
    const past = [...this.state.past, before].slice(-UNDO_STEPS);
    let size = past.join("").length;
    while (past.length > 1 && size > UNDO_CHARACTERS) size -= past.shift().length;
    this.update({ text, past });
    if (this.isGuest && !this.hasOwn) this.keepGuest();
  }

  undo() {
    if (this.state.past.length) this.update({ text: this.state.past.pop() });
  }

  welcomeGuest(link, text) {
    if (text === read("localStorage")?.text) return this.dismissGuest();
    this.state = blank();
    this.update({ link, text, mode: "price" });
  }

  // The position that it replaces is one undo away.
  keepGuest() {
    const guest = this.state;
    const own = read("localStorage");
    this.dismissGuest();
    this.update({ ...guest, link: null, past: own ? [...own.past, own.text] : guest.past });
  }

  dismissGuest() {
    try {
      sessionStorage.removeItem(KEY);
    } catch {
      this.onUnsaved();
    }
    history.replaceState(null, "", location.pathname + location.search);
    this.load();
  }
}
