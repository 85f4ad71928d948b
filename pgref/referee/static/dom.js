// Text only ever enters the page as a text node or an attribute's value, never as markup.
export const root = document.getElementById("rf");
export const one = (selector, within = root) => within.querySelector(selector);
export const all = (selector, within = root) => [...within.querySelectorAll(selector)];
export const panel = (name) => one(`[data-panel="${name}"]`);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Rebuilds a container only if its data has changed, and gives the focus back to the control
// that stands where the focused one stood.
const shown = new WeakMap();
export function fill(container, data, build) {
  const key = JSON.stringify(data);
  if (shown.get(container) === key) return;
  shown.set(container, key);
  const controls = () => all("input, button, [tabindex]", container);
  const focused = controls().indexOf(document.activeElement);
  container.replaceChildren(...build());
  if (focused >= 0) (controls()[focused] ?? controls().pop())?.focus({ preventScroll: true });
}
