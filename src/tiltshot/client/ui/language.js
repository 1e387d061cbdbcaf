/** The menu that overrides the browser's language. */

import { writeStored } from "../lib/storage.js";
import { LANGUAGES, language, t } from "../lib/text.js";
import { selectField } from "./widgets.js";

export const languageMenu = () =>
  selectField(t("menu.language"), Object.entries(LANGUAGES), language, (chosen) => {
    writeStored("language", chosen);
    location.reload();
  });
