// Making sure that the canvas has as many pixels as the screen.

/**
 * Where a browser imitates a phone, it counts an element's pixels as if the screen were not dense.
 * Without that count, winit multiplies by the density instead, as it does in Safari.
 * @param {HTMLElement} element
 */
export async function distrustWrongPixelCounts(element) {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => {
    const observer = new ResizeObserver(([first]) => {
      observer.disconnect();
      resolve(first);
    });
    observer.observe(element);
  });
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 1) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}
