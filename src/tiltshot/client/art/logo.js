/** The logo. */

import { h } from "../lib/dom.js";

export const logo = () =>
  h(
    "span",
    { class: "logo", role: "img", "aria-label": "tiltshot" },
    h("span", { class: "logo-tilt" }, "tilt"),
    "sh",
    h("span", { class: "logo-ball" }),
    "t",
  );

export const homeLink = () => h("a", { class: "home-link", href: "./" }, logo());
