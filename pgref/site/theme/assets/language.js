// Changing language keeps the page and the clause, and is remembered for the root page.
(() => {
  const menu = document.querySelector(".languages");

  function place() {
    const top = document.querySelector(".md-header").offsetHeight;
    const clauses = [...document.querySelectorAll(".clause[id]")];
    const visible = clauses.filter((clause) => {
      const box = clause.getBoundingClientRect();
      return box.bottom > top + 40 && box.top < innerHeight;
    });
    const linked = visible.find((clause) => clause.matches(":target"));
    return visible.length && scrollY > 0 ? `#${(linked ?? visible[0]).id}` : location.hash;
  }

  document.addEventListener("click", ({ target }) => {
    if (!menu.contains(target)) menu.open = false;
    const link = target.closest("a[data-keeps-place]");
    if (!link) return;
    link.hash = place();
    try {
      if (link.hreflang) localStorage.setItem("pgref-language", link.hreflang);
    } catch {
      // Storage may be switched off.
    }
  });

  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") menu.open = false;
  });
})();
