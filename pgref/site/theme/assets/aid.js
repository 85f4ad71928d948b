// Before printing, gives each player aid the largest type with which it fills one sheet.
(() => {
  // A4's width and Letter's height, less the margins in aid.css.
  const PAPER_HEIGHT_PX = (258 / 25.4) * 96;
  const [LARGEST_PT, COMFORTABLE_PT, SMALLEST_PT, STEP_PT] = [14, 9.5, 6, 0.25];

  function fits(sheet, smallest) {
    for (let size = LARGEST_PT; size >= smallest; size -= STEP_PT) {
      sheet.style.setProperty("--paper-type", `${size}pt`);
      if (sheet.offsetHeight <= PAPER_HEIGHT_PX) return true;
    }
    return false;
  }

  // A crowded sheet leaves out what it says twice.
  function fit(sheet) {
    sheet.classList.add("on-paper");
    sheet.classList.remove("crowded");
    if (sheet.classList.toggle("crowded", !fits(sheet, COMFORTABLE_PT))) fits(sheet, SMALLEST_PT);
  }

  const sheets = document.querySelectorAll(".aid");
  addEventListener("beforeprint", () => sheets.forEach(fit));
  addEventListener("afterprint", () => sheets.forEach((sheet) => sheet.classList.remove("on-paper")));
  document.getElementById("print")?.addEventListener("click", () => print());
})();
