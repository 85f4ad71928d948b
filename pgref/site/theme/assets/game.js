// The reader's game: kept in the address and in storage, and shown by swapping ready-made parts.
var pgrefGame = (() => {
  const STORED = "pgref-game";
  // Where no game has all that is wanted, the earlier of these count for more.
  const KEYS = ["map", "edition", "players"];
  const { all, first } = pgrefGames;
  const chooser = document.getElementById("chooser");
  let current = all[first];
  let isChosen = false;

  // The game that has what is wanted, and otherwise is most like `from`.
  function closest(wanted, from = current) {
    const wishes = [wanted, from].flatMap((game) => KEYS.map((key) => [key, game[key]]));
    return wishes.reduce((games, [key, value]) => {
      const fitting = games.filter((game) => String(game[key]) === String(value));
      return fitting.length ? fitting : games;
    }, all)[0];
  }

  // The HTML was written, and its text escaped, when the site was built.
  function fill(root, game = current) {
    const place = all.indexOf(game);
    for (const element of root.querySelectorAll("[data-part]")) {
      const { forms, games } = pgrefParts[element.dataset.part];
      element.innerHTML = forms[games[place]];
    }
    for (const element of root.querySelectorAll("[data-games]")) {
      const holds = (BigInt(element.dataset.games) >> BigInt(place)) & 1n;
      element.toggleAttribute("data-other-game", !holds);
    }
  }

  function stored() {
    try {
      return JSON.parse(localStorage.getItem(STORED)) ?? {};
    } catch {
      return {}; // Storage may be switched off.
    }
  }

  // The address, with the reader's game wherever it names none of its own.
  function addressed(href, replacing = false) {
    const url = new URL(href);
    const game = replacing ? current : closest(Object.fromEntries(url.searchParams));
    url.searchParams.delete("board");
    for (const key of KEYS) url.searchParams.set(key, game[key]);
    return url.href;
  }

  function show() {
    for (const menu of chooser?.elements ?? []) {
      menu.value = current[menu.name];
      if (menu.name === "map") continue;
      for (const option of menu.options) {
        option.disabled = closest({ ...current, [menu.name]: option.value })[menu.name] != option.value;
      }
    }
    fill(document.querySelector("article"));
    document.dispatchEvent(new Event("pgref-game"));
  }

  function choose(wanted) {
    current = closest(wanted);
    isChosen = true;
    history.replaceState(history.state, "", addressed(location.href, true));
    try {
      localStorage.setItem(STORED, JSON.stringify(current));
    } catch {
      // As above.
    }
  }

  function resume(...sources) {
    for (const wanted of sources) if (KEYS.some((key) => wanted[key])) choose(wanted);
    show();
  }

  function carry({ target }) {
    const link = target.closest?.("a[href]");
    if (!isChosen || !link?.pathname.endsWith(".html") || link.host !== location.host) return;
    link.dataset.href ??= link.getAttribute("href");
    link.href = addressed(new URL(link.dataset.href, location.href.split("?")[0]));
  }

  // The referee keeps its own game, which may be one that these pages do not offer.
  if (document.querySelector(".page-referee")) {
    current = closest(stored());
  } else {
    const query = Object.fromEntries(new URLSearchParams(location.search));
    const wentBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    // A link is a choice. Going back is not, so a later choice stands. `board` is `map` in old links.
    const sources = [stored(), { map: query.board, ...query }];
    resume(...(wentBack ? sources.reverse() : sources));
    addEventListener("pageshow", ({ persisted }) => persisted && resume(stored()));
    chooser?.addEventListener("change", ({ target }) => resume({ [target.name]: target.value }));
    for (const type of ["pointerdown", "focusin", "click"]) document.addEventListener(type, carry, true);
  }
  return { closest, fill, current: () => current, isChosen: () => isChosen };
})();
