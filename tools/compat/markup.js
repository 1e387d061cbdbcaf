/** The features that HTML uses. */

import { readFileSync } from "node:fs";
import { parse } from "parse5";
import { firstKnown } from "./support.js";

/** @param {string} tag */
export const ofElement = (tag) => firstKnown([`html.elements.${tag}`, `svg.elements.${tag}`]);

/** @param {string} tag @param {string} attribute @param {string} [value] */
export function ofAttribute(tag, attribute, value = "") {
  const name = attribute.toLowerCase();
  const element = `html.elements.${tag}`;
  if (name.startsWith("on"))
    return firstKnown(["Element", "HTMLElement"].map((on) => `api.${on}.${name.slice(2)}_event`));
  return [
    ...firstKnown([`${element}.${name}`, `svg.elements.${tag}.${attribute}`, `html.global_attributes.${name}`]),
    ...firstKnown([`${element}.${name}.${value}`, `${element}.${name}_${value}`]),
  ];
}

/** @param {string} file @returns {import("./check.js").Use[]} */
export function usesInPage(file) {
  const usesIn = ({ tagName = "", attrs = [], childNodes = [], sourceCodeLocation }) => [
    ...[...ofElement(tagName), ...attrs.flatMap(({ name, value }) => ofAttribute(tagName, name, value))].map(
      (feature) => ({ file, line: sourceCodeLocation?.startLine ?? 1, feature }),
    ),
    ...childNodes.flatMap(usesIn),
  ];
  return usesIn(parse(readFileSync(file, "utf8"), { sourceCodeLocationInfo: true, scriptingEnabled: false }));
}
