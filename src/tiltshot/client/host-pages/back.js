/** Makes the browser's Back button close what is open over a page, instead of leaving the page. Each open layer has an
 * entry in the browser's history. */

import { useLayoutEffect, useRef } from "../lib/dom.js";

/** What closes each open layer, lowest first. @type {{current: () => void}[]} */
const layers = [];
/** Whether the page itself is going back, because a layer was closed in some other way. */
let unwinding = false;

const depth = () => Number(history.state?.depth ?? 0);

function matchHistory() {
  if (unwinding) return;
  for (let at = depth(); at < layers.length; at++) history.pushState({ depth: at + 1 }, "");
  unwinding = depth() > layers.length;
  if (unwinding) history.go(layers.length - depth());
}

// Nothing is open after a reload, whatever this entry says.
if (depth()) history.replaceState(null, "");

addEventListener("popstate", () => {
  if (!unwinding) for (const close of layers.splice(depth()).reverse()) close.current();
  unwinding = false;
  matchHistory();
});

/** While `open`, Back calls `onBack`, which must close the layer. @param {boolean} open @param {() => void} onBack */
export function useBack(open, onBack) {
  const close = useRef(onBack);
  close.current = onBack;
  useLayoutEffect(() => {
    if (!open) return;
    layers.push(close);
    // The history is matched after the render, so a layer that replaces another takes over its entry.
    queueMicrotask(matchHistory);
    return () => {
      if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
      queueMicrotask(matchHistory);
    };
  }, [open]);
}
