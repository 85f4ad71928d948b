// Getting a game out of the page.
import { toast } from "./shell.js";

export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast("manual", text);
  }
}

export async function share(fragment) {
  const url = `${location.origin}${location.pathname}#${fragment}`;
  try {
    await navigator.share({ url });
  } catch (error) {
    if (error.name !== "AbortError") await copy(url, "link");
  }
}
