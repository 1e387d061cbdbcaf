/** Checks that the oldest browsers that play have all that the client uses, by MDN's browser-compat-data.
 *
 *     node tools/compat/check.js [FOLDER]
 *
 * Another folder is checked without the client's exceptions. */

import { readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { EXCEPTIONS } from "./exceptions.js";
import { usesInPage } from "./markup.js";
import { usesInScripts } from "./scripts.js";
import { usesInSheet } from "./styles.js";
import { lacking } from "./support.js";

/** One use of a feature.
 * @typedef {object} Use
 * @property {string} file
 * @property {number} line
 * @property {string} feature its path in browser-compat-data
 * @property {string[]} [prefixes] the vendor prefixes that it is written with, where "" stands for none
 * @property {string} [fault] why it fails, if it is too new or too broken to be looked up */

const CLIENT = fileURLToPath(new URL("../../src/tiltshot/client", import.meta.url));
const folder = resolve(process.argv[2] ?? CLIENT);
const exceptions = folder === CLIENT ? EXCEPTIONS : [];

/** @param {string} suffix */
const files = (suffix) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(suffix))
    .map((name) => join(folder, name));

const uses = [
  ...usesInScripts(files(".js")),
  ...files(".css").flatMap(usesInSheet),
  ...files(".html").flatMap(usesInPage),
];
const faults = new Set();
const needed = new Set();
for (const { file, line, feature, prefixes, fault } of uses) {
  const why = fault ?? lacking(feature, prefixes).join(", ");
  if (!why) continue;
  const name = relative(folder, file).replaceAll("\\", "/");
  const exception = exceptions.find((each) => each.feature.test(feature) && name.startsWith(each.where));
  if (exception) needed.add(exception);
  else faults.add(`${name}:${line} ${feature}: ${why}`);
}
for (const exception of exceptions) {
  if (!needed.has(exception)) faults.add(`exceptions.js: nothing in "${exception.where}" needs ${exception.feature}`);
}

const count = new Set(uses.map(({ feature }) => feature)).size;
console.log(faults.size ? [...faults].join("\n") : `Looked up ${count} features.`);
process.exitCode = faults.size ? 1 : 0;
