// Getting a position out of the page.
import { all, one } from "./dom.js";

export function report(name, text = "") {
  for (const line of all("[data-report]")) line.hidden = line.dataset.report !== name;
  const field = Object.assign(one('[name="copy"]'), { value: text, hidden: !text });
  if (text) field.select();
}

export async function copy(text, kind) {
  try {
    await navigator.clipboard.writeText(text);
    report(kind);
  } catch {
    report("manual", text);
  }
}

export async function share(fragment) {
  if (!fragment) return report("long");
  const url = `${location.origin}${location.pathname}#${fragment}`;
  try {
    await navigator.share({ url });
  } catch (error) {
    if (error.name !== "AbortError") await copy(url, "link");
  }
}
