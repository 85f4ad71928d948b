// Turns taps and keys into actions: a name and its arguments, as pgref wrote them on a control.
import { ripple } from "./screen.js";
import { root } from "./shell.js";

const DOUBLE_TAP = { milliseconds: 450, pixels: 24 };
let last;

// The second tap would land on whatever has replaced the control, which nobody has yet read.
function isDoubleTap(event, control) {
  if (!event.detail) return false;
  const [before, action] = [last, control?.dataset.do ?? control?.dataset.city];
  last = { event, action };
  if (!before || event.timeStamp - before.event.timeStamp > DOUBLE_TAP.milliseconds) return false;
  if (Math.hypot(event.clientX - before.event.clientX, event.clientY - before.event.clientY) > DOUBLE_TAP.pixels) return false;
  return !(control?.hasAttribute("data-repeats") && action === before.action);
}

// Taps may be ahead of the screen, so a field counts only if the reader has changed it.
function typedIn(form) {
  const changed = [...(form?.elements ?? [])].filter((field) => field.name && field.value !== field.defaultValue);
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}

function actionOf(control) {
  const { do: written, city, a, b } = control.dataset;
  if (written) return { action: JSON.parse(written), fields: typedIn(control.form) };
  if (city) return { action: ["city", city] };
  return { action: a ? ["link", a, b] : ["miss"] };
}

export function listen(onAction) {
  const app = root.querySelector(".rf-app");
  const act = (control) => onAction(actionOf(control), control);

  app.addEventListener("click", (event) => {
    const control = event.target.closest("[data-do], [data-city], [data-a], pan-zoom");
    const isRepeat = isDoubleTap(event, control);
    if (!control) return;
    // Enter in a field clicks its form's first button, so this is also where forms are sent.
    event.preventDefault();
    if (isRepeat) return;
    if (control.matches("pan-zoom")) ripple(event);
    if (event.detail) app.querySelector(":is(input, textarea):focus")?.blur();
    act(control);
  });

  app.addEventListener("keydown", (event) => {
    const closer = event.key === "Escape" && app.querySelector("[role=dialog] .rf-close");
    const pressed = ["Enter", " "].includes(event.key) && event.target.matches("svg [tabindex]");
    if (!closer && !pressed) return;
    event.preventDefault();
    act(closer || event.target);
  });
}
