// Lays out the blocks of a worded answer.
import { element } from "./dom.js";

const MARKS = { yes: "✓ ", no: "✗ " };

function line({ spans, style }, clausePages) {
  const parts = spans.map(({ text, rule }) =>
    clausePages[rule] ? element("a", { href: `${clausePages[rule]}#${rule}` }, text) : text,
  );
  return element("p", { className: `rf-${style}` }, MARKS[style] ?? "", ...parts);
}

function table({ headers, rows, align }) {
  const row = (tag, cells) =>
    element("tr", {}, ...cells.map((text, at) => element(tag, { className: `rf-${align[at]}` }, text)));
  const head = headers.length ? [row("th", headers)] : [];
  return element("table", { className: "rf-table" }, ...head, ...rows.map((cells) => row("td", cells)));
}

export function showVerdict(box, { blocks, total, error }, clausePages) {
  const parts = blocks.map((block) => (block.rows ? table(block) : line(block, clausePages)));
  if (total != null) {
    const figure = element("b", { className: "rf-total", ariaHidden: "true" }, String(total));
    parts[0] = element("div", { className: "rf-headline" }, figure, parts[0]);
  }
  box.classList.toggle("rf-error", Boolean(error));
  box.replaceChildren(...parts);
  box.scrollTop = 0;
  // It may scroll, which a keyboard can do only if it takes the focus.
  box.tabIndex = parts.length ? 0 : -1;
}
