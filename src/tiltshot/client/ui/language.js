/** The choice of language, for a browser whose own is not the one wanted. */

import { remember } from "../lib/memory.js";
import { LANGUAGES, language, t } from "../lib/text.js";
import { menuOf } from "./widgets.js";

export const languageMenu = () =>
  menuOf(t("menu.language"), Object.entries(LANGUAGES), language, (chosen) => {
    remember("language", chosen);
    location.reload();
  });
