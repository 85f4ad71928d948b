// Narrows the quick reference to the chosen game. games.js has every game's tables, ready made.
(() => {
  const KEY = "pgref-game";
  const chooser = document.getElementById("chooser");
  const menus = [...chooser.elements];

  function choose(wanted) {
    for (const menu of menus) {
      const value = wanted.get(menu.name);
      if ([...menu.options].some((option) => option.value === value)) menu.value = value;
    }
  }

  function show() {
    const game = pgrefGames[menus.map((menu) => menu.value).join("/")];
    for (const part of document.querySelectorAll("[data-part]")) part.innerHTML = game[part.dataset.part];
  }

  function remember() {
    try {
      localStorage.setItem(KEY, new URLSearchParams(new FormData(chooser)));
    } catch {
      // Storage may be switched off.
    }
  }

  try {
    choose(new URLSearchParams(localStorage.getItem(KEY) ?? ""));
  } catch {
    // As above.
  }
  if (location.search) {
    // A link such as ?board=china counts as a choice, and must not outlast the next one.
    choose(new URLSearchParams(location.search));
    remember();
    history.replaceState(null, "", location.pathname + location.hash);
  }
  show();
  chooser.addEventListener("change", () => {
    show();
    remember();
  });
  const button = document.getElementById("print");
  button.addEventListener("click", () => print());
  chooser.hidden = button.hidden = false;
})();
