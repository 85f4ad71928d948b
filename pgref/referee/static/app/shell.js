// The parts of the page that are there before pgref runs: see publishing/shell.html.
export const root = document.getElementById("rf");
export const settings = JSON.parse(root.dataset.settings);

const TOAST_MILLISECONDS = 5000;
let toastTimer;

export function showStatus(status) {
  root.dataset.status = status;
}

// With `text`, it stays until it is closed, for the text to be copied by hand.
export function toast(name, text = "") {
  clearTimeout(toastTimer);
  for (const line of root.querySelectorAll("[data-toast]")) line.hidden = line.dataset.toast !== name;
  const field = Object.assign(root.querySelector(".rf-toasts textarea"), { value: text });
  if (text) field.select();
  else toastTimer = setTimeout(toast, TOAST_MILLISECONDS);
}

root.querySelector(".rf-toasts button").onclick = () => toast();
