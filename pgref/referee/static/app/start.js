// Not a module, so that it also runs where modules do not, and can say why the referee cannot.
(function () {
  var root = document.getElementById("rf");
  function explain(status) {
    root.setAttribute("data-status", status);
  }
  root.querySelectorAll("[data-reload]").forEach(function (button) {
    button.onclick = function () {
      location.reload();
    };
  });
  if (location.protocol === "file:") return explain("file");
  if (!window.WebAssembly || !window.Worker || !("inert" in root)) return explain("unsupported");
  explain("starting");
  var app = document.createElement("script");
  app.type = "module";
  app.src = new URL("app.js", document.currentScript.src);
  app.onerror = function () {
    explain("outdated");
  };
  document.head.append(app);
})();
