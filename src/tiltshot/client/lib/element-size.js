/** Tells style sheets how large an element is. The oldest browsers that play have no container units. */

/** A `ref` that keeps the element's `--width` and `--height` up to date.
 * It returns no clean-up, because Preact keeps one for each function, and would run it when a second element is tracked.
 * @param {HTMLElement | null} element */
export function trackSize(element) {
  if (!element) return;
  let noted = "";
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!element.isConnected) return observer.disconnect();
    const { width, height } = contentRect;
    if (noted === `${width} ${height}`) return;
    noted = `${width} ${height}`;
    element.style.setProperty("--width", `${width}px`);
    element.style.setProperty("--height", `${height}px`);
    // If the height depends on --width, it changes again in this frame. An active observer would report that as an
    // error, so observing stops until the next task.
    observer.disconnect();
    setTimeout(() => observer.observe(element));
  });
  observer.observe(element);
}
