// Not a module, so that it also runs where modules do not, and can say why the referee cannot.
(function () {
  function explain(name) {
    document.querySelector('#rf [data-alert="' + name + '"]').hidden = false;
  }
  document.querySelectorAll('#rf [data-do="reload"]').forEach(function (button) {
    button.onclick = function () {
      location.reload();
    };
  });
  if (location.protocol === "file:") return explain("file");
  if (!window.WebAssembly || !window.Worker || !Element.prototype.replaceChildren) {
    return explain("unsupported");
  }
  var app = document.createElement("script");
  app.type = "module";
  app.src = new URL("app.js", document.currentScript.src);
  app.onerror = function () {
    explain("failed");
  };
  document.head.append(app);
})();
