/** The features that JavaScript uses. TypeScript says what each name is a member of, which a linter cannot know. */

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import ts from "typescript";
import { ofAttribute, ofElement } from "./markup.js";
import { usesInStyle } from "./styles.js";
import { firstKnown } from "./support.js";

const OPTIONS = {
  allowJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};
const TAKE_SELECTORS = ["querySelector", "querySelectorAll", "closest", "matches"];

/** The oldest browsers have all the syntax of 2021 but lookbehind, and of 2022 only the members of classes.
 * @param {ts.Node} node */
function ofSyntax(node) {
  if (ts.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
  if (ts.isPrivateIdentifier(node) && ts.isBinaryExpression(node.parent))
    return ["javascript.classes.private_class_fields_in"];
  if (node.kind === ts.SyntaxKind.AwaitKeyword || ts.isAwaitExpression(node))
    return ts.findAncestor(node, ts.isFunctionLike) ? [] : ["javascript.operators.await.top_level"];
  if (!ts.isRegularExpressionLiteral(node)) return [];
  return [
    /\(\?<[=!]/.test(node.text) && "javascript.regular_expressions.lookbehind_assertion",
    /\/\w*d\w*$/.test(node.text) && "javascript.builtins.RegExp.hasIndices",
  ].filter(Boolean);
}

/** A type's name, then those of the types that it extends. @param {ts.Type} type @returns {string[]} */
function lineageOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineageOf);
  return [type.symbol?.name ?? "", ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineageOf)];
}

/** @param {string} type @param {string} member */
function pathsOf(type, member) {
  const owner = type.replace(/^Readonly|Constructor$/g, "").replace(/^(Big)?(Int|Uint|Float)\d+Array$/, "TypedArray");
  return [
    `api.${owner}.${member}`,
    `api.${owner}.${member}_static`,
    `api.${owner}.${member.replace(/^on/, "")}_event`,
    `javascript.builtins.${owner}.${member}`,
    `javascript.builtins.Intl.${owner}.${member}`,
  ];
}

/** @param {string} name */
const pathsOfGlobal = (name) => [`javascript.builtins.${name}`, `api.Window.${name}`, `api.${name}`];

/** @param {ts.Node} node @param {ts.Program} program */
function ofName(node, program) {
  const checker = program.getTypeChecker();
  const { parent } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const isUnpacked =
    ts.isBindingElement(parent) &&
    ts.isObjectBindingPattern(parent.parent) &&
    (parent.propertyName ?? parent.name) === node;
  /** @param {ts.Symbol | undefined} symbol */
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  if (!isMember && !isUnpacked) {
    const isKey = ts.isPropertyAssignment(parent) && parent.name === node;
    return !isKey && isBuiltIn(checker.getSymbolAtLocation(node)) ? firstKnown(pathsOfGlobal(node.text)) : [];
  }
  const holder = isMember ? parent.expression : parent.parent;
  const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
  // What has no type may be anything, so it is taken for the most likely things.
  if (type.flags & ts.TypeFlags.Any)
    return firstKnown(["Array", "String", "Navigator"].flatMap((owner) => pathsOf(owner, node.text)));
  if (!isBuiltIn(type.getProperty(node.text))) return [];
  const owners = [holder.getText(), ...lineageOf(type), checker.isTupleType(type) ? "Array" : ""];
  const paths = owners.flatMap((owner) => pathsOf(owner, node.text));
  return firstKnown(owners.includes("Window") ? [...paths, ...pathsOfGlobal(node.text)] : paths);
}

/** The HTML that a call of Preact's `h` writes, and the events that a call listens for. @param {ts.CallExpression} call */
function ofCall({ expression, arguments: [first, props] }) {
  if (!first || !ts.isStringLiteralLike(first)) return [];
  if (expression.getText().endsWith("addEventListener"))
    return firstKnown(["Element", "Document", "Window"].map((target) => `api.${target}.${first.text}_event`));
  if (expression.getText() !== "h") return [];
  const attributes = (props?.properties ?? []).filter(({ name }) => name?.text);
  return [
    ...ofElement(first.text),
    ...attributes.flatMap(({ name, initializer }) => ofAttribute(first.text, name.text, initializer?.text)),
  ];
}

/** The CSS in a selector that is looked up, or in a `style` object. @param {ts.Node} node */
function cssIn(node) {
  if (ts.isCallExpression(node) && TAKE_SELECTORS.includes(node.expression.name?.text) && node.arguments[0])
    return ts.isStringLiteralLike(node.arguments[0]) ? `${node.arguments[0].text} {}` : "";
  if (!ts.isPropertyAssignment(node) || node.parent.parent.name?.text !== "style") return "";
  const property = node.name.text.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return `* { ${property}: ${ts.isStringLiteralLike(node.initializer) ? node.initializer.text : 0} }`;
}

/** @param {string} file @returns {import("./check.js").Use[]} */
function newerSyntaxIn(file) {
  const edition = file.endsWith("boot.js") ? { ecmaVersion: 5 } : { ecmaVersion: 2022, sourceType: "module" };
  try {
    parse(readFileSync(file, "utf8"), edition);
    return [];
  } catch (error) {
    return [{ file, line: error.loc.line, feature: "javascript", fault: `too new or broken: ${error.message}` }];
  }
}

/** @param {string[]} files @returns {import("./check.js").Use[]} */
export function usesInScripts(files) {
  const program = ts.createProgram(files, OPTIONS);
  program.getTypeChecker(); // This links each node to its parent.
  const uses = files.flatMap(newerSyntaxIn);
  for (const file of files) {
    const source = program.getSourceFile(file);
    source.forEachChild(function visit(node) {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const features = ts.isIdentifier(node)
        ? ofName(node, program)
        : ts.isCallExpression(node)
          ? ofCall(node)
          : ofSyntax(node);
      uses.push(...features.map((feature) => ({ file, line, feature })));
      if (cssIn(node)) uses.push(...usesInStyle(file, cssIn(node), line));
      node.forEachChild(visit);
    });
  }
  return uses;
}
