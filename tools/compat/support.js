/** What browser-compat-data says of the oldest browsers that play. */

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** boot.js turns older browsers away, and docs/host/phones.md names these. */
const OLDEST = { chrome: 85, safari: 15, safari_ios: 15, firefox: 91 };

/** @param {string} feature a path such as `css.selectors.has` */
export const entryOf = (feature) => feature.split(".").reduce((entry, name) => entry?.[name], data)?.__compat;

/** The first of these paths that the data knows, as a list of one or none. @param {string[]} features */
export const firstKnown = (features) => features.filter(entryOf).slice(0, 1);

/** NaN for a version that does not exist. No browser here has a tenth minor version. @param {unknown} version */
const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** The oldest browsers that lack a feature, in words. Partial support counts as support.
 * @param {string} feature @param {string[]} [prefixes] */
export function lacking(feature, prefixes = [""]) {
  const { support } = entryOf(feature);
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const has = [support[browser]]
      .flat()
      .filter(({ flags, alternative_name, prefix = "" }) => !flags && !alternative_name && prefixes.includes(prefix))
      .some((range) => numberOf(range.version_added) <= oldest && !(numberOf(range.version_removed) <= oldest));
    return has ? [] : [`not in ${data.browsers[browser].name} ${oldest}`];
  });
}
