// <pan-zoom> shows the <svg viewBox> inside it, to be dragged, pinched and zoomed. Give it a height.
// - A child with slot="controls" stays put, and a button with data-zoom="in" or "out" zooms.
// - opening-scale="0.6" opens at no fewer pixels than that to a unit of the picture.
// - `alone` says that the page does not scroll, so every drag and turn of the wheel is the map's.
(() => {
  const DRAG_PIXELS = 8;
  const ZOOM_STEP = 1.5;
  const MOST_ZOOM = 8;
  const KEY_PIXELS = 60;
  const CONTROLS_PIXELS = 44;
  const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  const FRAME = `<style>
    :host { display: block; position: relative; overflow: hidden; overflow: clip; user-select: none; -webkit-user-select: none; }
    div { position: absolute; top: 0; left: 0; }
    ::slotted(svg) { display: block; width: 100% !important; max-width: none !important; height: 100% !important; }
  </style><style></style><div><slot></slot></div><slot name="controls"></slot>`;

  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  // The middle of the fingers, and how far they are spread about it.
  function grip(points) {
    const [x, y] = [mean(points.map((point) => point.x)), mean(points.map((point) => point.y))];
    return { x, y, spread: mean(points.map((point) => Math.hypot(point.x - x, point.y - y))) };
  }

  class PanZoom extends HTMLElement {
    #fingers = new Map();
    #dragged = false;
    #shown = "";
    #covered = 0;
    #view = { x: 0, y: 0, scale: 1 };

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).innerHTML = FRAME;
      new ResizeObserver(() => this.#refit()).observe(this);
      new MutationObserver(() => this.#refit()).observe(this, { subtree: true, childList: true, attributeFilter: ["viewBox"] });
      this.addEventListener("pointerdown", this.#press);
      this.addEventListener("pointermove", this.#move);
      for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
        this.addEventListener(end, ({ pointerId }) => this.#fingers.delete(pointerId));
      }
      this.addEventListener("click", this.#click, true);
      this.addEventListener("wheel", this.#wheel, { passive: false });
      this.addEventListener("keydown", this.#key);
      this.addEventListener("focusin", ({ target }) => target.matches("svg :focus-visible") && this.reveal(target));
    }

    // Something lies over this many pixels at the foot, so the picture may be pulled out from under it.
    cover(pixels) {
      this.#covered = pixels;
    }

    // Pans as little as will bring a part of the picture into sight.
    reveal(part) {
      const [box, frame] = [part.getBoundingClientRect(), this.getBoundingClientRect()];
      const across = clamp(0, frame.left - box.left, frame.right - box.right);
      const down = clamp(0, frame.top - box.top, frame.bottom - this.#covered - box.bottom);
      if (across || down) this.#pan(across, down);
    }

    get #picture() {
      return this.querySelector(":scope > svg")?.viewBox.baseVal;
    }

    get #wholeScale() {
      return Math.min(this.clientWidth / this.#picture.width, this.clientHeight / this.#picture.height);
    }

    // Another picture, or another width, opens afresh. Anything less leaves the view alone.
    #refit() {
      if (!this.#picture || !this.clientHeight) return;
      const { x, y, width, height } = this.#picture;
      const opening = Number(this.getAttribute("opening-scale"));
      const shown = [x, y, width, height, opening, this.clientWidth].join();
      if (shown === this.#shown) return;
      this.#shown = shown;
      const scale = Math.max(this.#wholeScale, opening);
      this.#show((this.clientWidth - width * scale) / 2, (this.clientHeight - height * scale) / 2, scale);
    }

    #show(x, y, scale) {
      const [width, height] = [this.#picture.width * scale, this.#picture.height * scale];
      const within = (offset, slack, before = 0, after = 0) =>
        clamp(offset, Math.min(slack, slack / 2) - after, Math.max(slack / 2, 0) + before);
      // What lies under the controls can be pulled clear of them.
      const controls = this.hasAttribute("alone") ? CONTROLS_PIXELS : 0;
      this.#view = { x: within(x, this.clientWidth - width), y: within(y, this.clientHeight - height, controls, this.#covered), scale };
      Object.assign(this.shadowRoot.querySelector("div").style, {
        width: `${width}px`,
        height: `${height}px`,
        transform: `translate(${this.#view.x}px, ${this.#view.y}px)`,
      });
      // While all of it is in sight, a drag up or down belongs to the page.
      const takesDrags = this.hasAttribute("alone") || height > this.clientHeight + 1;
      this.shadowRoot.children[1].textContent = `:host { touch-action: ${takesDrags ? "none" : "pan-y"}; }`;
    }

    #pan(across, down) {
      this.#show(this.#view.x + across, this.#view.y + down, this.#view.scale);
    }

    #zoom(factor, about = { x: this.clientWidth / 2, y: this.clientHeight / 2 }) {
      const { x, y, scale } = this.#view;
      const wanted = clamp(scale * factor, this.#wholeScale, this.#wholeScale * MOST_ZOOM);
      const growth = wanted / scale;
      this.#show(about.x - (about.x - x) * growth, about.y - (about.y - y) * growth, wanted);
    }

    #pointOf({ clientX, clientY }) {
      const { left, top } = this.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    }

    #press(event) {
      if (event.isPrimary) this.#fingers.clear();
      this.#dragged = this.#fingers.size > 0;
      this.#fingers.set(event.pointerId, this.#pointOf(event));
    }

    #move(event) {
      const [last, now] = [this.#fingers.get(event.pointerId), this.#pointOf(event)];
      if (!last || (!this.#dragged && Math.hypot(now.x - last.x, now.y - last.y) < DRAG_PIXELS)) return;
      this.#dragged = true;
      const before = grip([...this.#fingers.values()]);
      const after = grip([...this.#fingers.set(event.pointerId, now).values()]);
      if (before.spread) this.#zoom(after.spread / before.spread, before);
      this.#pan(after.x - before.x, after.y - before.y);
    }

    #click(event) {
      const zoom = event.target.closest("[data-zoom]")?.dataset.zoom;
      if (zoom) this.#zoom(zoom === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
      // The end of a drag is not a tap on whatever lies under it.
      if (zoom || (this.#dragged && event.detail)) event.stopPropagation();
    }

    #wheel(event) {
      if (!event.ctrlKey && !this.hasAttribute("alone")) return;
      event.preventDefault();
      this.#zoom(ZOOM_STEP ** clamp(-event.deltaY / 100, -1, 1), this.#pointOf(event));
    }

    #key(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) this.#pan(...ARROWS[event.key].map((way) => way * KEY_PIXELS));
      else if ("+=-".includes(event.key)) this.#zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
      else return;
      event.preventDefault();
    }
  }

  if (!customElements.get("pan-zoom")) customElements.define("pan-zoom", PanZoom);
})();
