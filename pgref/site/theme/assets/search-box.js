// Search as you type. search.js has the scorer, its index and the answers, and loads on first use.
(() => {
  let loading;

  function load() {
    loading ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: "search.js" });
      script.onload = () => resolve(pgrefRules);
      script.onerror = () => {
        loading = undefined;
        reject();
      };
      document.head.append(script);
    });
    return loading;
  }

  // The HTML was written, and its text escaped, when the site was built.
  function result(html, data) {
    const element = Object.assign(document.createElement("div"), { className: "result", innerHTML: html });
    Object.assign(element.dataset, data);
    return element;
  }

  function connect(box) {
    const field = box.querySelector("input");
    const status = box.querySelector("[role=status]");
    const results = box.querySelector(".results");

    function show({ index, answers, tables }) {
      const question = field.value.trim();
      const { ids, table } = pgrefSearch(index, question);
      const rules = ids.map((id) => result(answers[id], { rule: id }));
      results.replaceChildren(...(table ? [result(tables[table], { table })] : []), ...rules);
      const { found, none } = status.dataset;
      status.textContent = ids.length ? found.replace("#", ids.length) : question && none;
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
