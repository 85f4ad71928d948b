// The language chosen last time, else the browser's, else the club's.
(() => {
  const offered = [...document.querySelectorAll("a[hreflang]")].map((link) => link.hreflang);
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem("pgref-language"));
  } catch {
    // Storage may be switched off.
  }
  const matches = wanted.flatMap((tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return offered.filter((ours) => ours === language || ours === `${language}-${script}`);
    } catch {
      return [];
    }
  });
  location.replace(`${matches[0] ?? document.documentElement.lang}/index.html${location.search}`);
})();
