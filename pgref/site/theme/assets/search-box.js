// Search as you type. search.js has the finder and all that it can show, and loads on first use.
(() => {
  let loading;

  const make = (name, properties, ...children) => {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children);
    return element;
  };

  const run = (src) =>
    new Promise((onload, onerror) => document.head.append(make("script", { src, onload, onerror })));

  function load() {
    loading ??= run("search.js").then(() => Promise.all(pgrefRules.needs.map(run)));
    return loading.catch((error) => {
      loading = undefined;
      throw error;
    });
  }

  // The HTML was written, and its text escaped, when the site was built.
  function htmlOf({ kind, id }) {
    const { rules, tables, plants, outside, calculation } = pgrefRules;
    return kind === "calculation" ? calculation : { rule: rules, table: tables, plant: plants, outside }[kind]?.[id];
  }

  // A table is cut down to the figure that was asked for.
  function narrow(element, { step, cities }) {
    for (const row of step ? element.querySelectorAll("tbody tr") : []) {
      row.hidden = row.parentElement.rows.length >= step && row.sectionRowIndex !== step - 1;
    }
    if (cities === undefined) return;
    const incomes = [...element.querySelectorAll("dd")];
    const income = incomes[Math.min(cities, incomes.length - 1)].textContent;
    const sentence = pgrefRules.income.replace("#", cities).replace("$", income);
    element.querySelector("dl").replaceWith(make("p", { className: "figure" }, sentence));
  }

  function render(result, game, question) {
    const { kind, id, title, href, text } = result;
    const element = make("div", { className: "result", innerHTML: htmlOf(result) ?? "" });
    if (href) element.append(make("h3", {}, make("a", { href }, title)));
    if (text) element.append(make("p", {}, text));
    element.dataset[kind] = id ?? href ?? "";
    pgrefGame.fill(element, game);
    narrow(element, result);
    // A question may name another game than the reader's, and its links then lead to that one.
    for (const link of game === pgrefGame.current() ? [] : element.querySelectorAll("a")) {
      link.search = new URLSearchParams(game);
    }
    const asking = element.querySelector("[data-asks]");
    if (asking) asking.search += `${asking.search && "&"}${new URLSearchParams({ q: question })}`;
    return element;
  }

  function connect(box) {
    const field = box.querySelector("input");
    const status = box.querySelector("[role=status]");
    const results = box.querySelector(".results");

    function show() {
      const question = field.value.trim();
      const { game, results: found } = pgrefFind(pgrefRules, question, pgrefGame);
      results.replaceChildren(...found.map((result) => render(result, game, question)));
      const count = `${status.dataset.found.replace("#", found.length)} · ${pgrefRules.games[pgrefGames.all.indexOf(game)]}`;
      status.textContent = found.length ? count : question && status.dataset.none;
    }

    const update = () => load().then(show, () => (status.textContent = status.dataset.failed));
    field.addEventListener("focus", update);
    field.addEventListener("input", update);
    field.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await update();
      results.querySelector("a")?.focus();
    });
    box.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step || event.isComposing) return;
      const stops = [field, ...results.querySelectorAll("h3 a")];
      stops[stops.indexOf(event.target) + step]?.focus();
      event.preventDefault();
    });
    // The browser restores the question when the reader comes back from a rule.
    addEventListener("pageshow", () => field.value && update());
    document.addEventListener("pgref-game", () => field.value && update());
  }

  document.querySelectorAll(".ask").forEach(connect);

  const dialog = document.getElementById("search-dialog");
  const open = () => {
    dialog.showModal();
    dialog.querySelector("input").select();
  };
  document.getElementById("open-search").addEventListener("click", open);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("a")) dialog.close();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") dialog.close();
    if (event.key !== "/" || event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    open();
  });
})();
