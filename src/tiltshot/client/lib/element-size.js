/** Tells style sheets how large an element is. The oldest browsers that play have no container units. */

/** A `ref` that keeps the element's `--width` and `--height` up to date. @param {HTMLElement | null} element */
export function trackSize(element) {
  if (!element) return;
  let timer = 0;
  let noted = "";
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (noted === `${width} ${height}`) return;
    noted = `${width} ${height}`;
    element.style.setProperty("--width", `${width}px`);
    element.style.setProperty("--height", `${height}px`);
    // A height that follows from --width changes again in this frame, which an active observer reports as an error.
    observer.disconnect();
    timer = setTimeout(() => observer.observe(element));
  });
  observer.observe(element);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
  };
}
