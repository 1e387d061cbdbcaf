/** The features that CSS uses. */

import { readFileSync } from "node:fs";
import { keyword, parse, walk } from "css-tree";
import { firstKnown } from "./support.js";

/** browser-compat-data lists most units in families. */
const UNIT_FAMILIES = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};
const FUNCTION_FAMILIES = [
  "",
  "color.",
  "gradient.",
  "image.",
  "transform-function.",
  "easing-function.",
  "basic-shape.",
];

/** The paths that a node may have in the data, of which the first that exists counts. @returns {string[]} */
function pathsOf(node, { declaration, atrule, rule }) {
  const property = declaration && `css.properties.${keyword(declaration.property).basename}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector": {
      const selectors = node.children?.first?.children;
      const isCompound = selectors?.size > 1 || selectors?.first?.children?.size > 1;
      return [...(isCompound ? [`css.selectors.${node.name}.selector_list`] : []), `css.selectors.${node.name}`];
    }
    case "Declaration":
      return [`css.at-rules.${atrule?.name}.${node.property}`, `css.properties.${keyword(node.property).basename}`];
    case "Identifier":
      return [`${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Function":
      return [`${property}.${node.name}`, ...FUNCTION_FAMILIES.map((family) => `css.types.${family}${node.name}`)];
    case "Dimension": {
      const family = Object.keys(UNIT_FAMILIES).find((name) => UNIT_FAMILIES[name].test(node.unit));
      return [`css.types.length.${family ?? node.unit}`];
    }
    default:
      return [];
  }
}

/** Each vendor prefix that a block writes this property with. */
function prefixesOf(declaration, block) {
  const { basename } = keyword(declaration.property);
  return (block?.children.toArray() ?? [declaration])
    .map((each) => keyword(each.property ?? ""))
    .filter((each) => each.basename === basename)
    .map((each) => each.vendor);
}

/** @param {string} file @param {string} css @param {number} [line] where it starts
 * @returns {import("./check.js").Use[]} */
export function usesInStyle(file, css, line = 1) {
  const uses = [];
  const onParseError = (error) => uses.push({ file, line: error.line, feature: "css", fault: error.message });
  walk(parse(css, { positions: true, line, parseCustomProperty: true, onParseError }), function (node) {
    const at = { file, line: node.loc?.start.line };
    const prefixes = node.type === "Declaration" ? prefixesOf(node, this.block) : undefined;
    for (const feature of firstKnown(pathsOf(node, this))) uses.push({ ...at, feature, prefixes });
  });
  return uses;
}

/** @param {string} file */
export const usesInSheet = (file) => usesInStyle(file, readFileSync(file, "utf8"));
