/** The dialogs for deleting and for downloading. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { button } from "../ui/widgets.js";
import { useRequest } from "./loading.js";
/** @import { Child } from "../lib/dom.js" */
import { download } from "./requests.js";

/** @param {{title: string, action: () => Promise<unknown>, onClose: () => void, children?: Child}} props */
export function DeleteDialog({ title, action, onClose, children }) {
  const request = useRequest();
  return h(
    Dialog,
    { title, onClose },
    children,
    request.status,
    h(
      "div",
      { class: "buttons" },
      button(t("host_page.delete_for_good"), () => request.run(action), { icon: "bin", look: "danger" }),
      button(t("host_page.keep"), onClose),
    ),
  );
}

/** @param {{title: string, files: {label: string, note: string, path: string}[], onClose: () => void}} props */
export function DownloadDialog({ title, files, onClose }) {
  const request = useRequest();
  return h(
    Dialog,
    { title, onClose },
    files.map(({ label, note, path }, index) =>
      h(
        "div",
        { class: "host-page-file" },
        button(label, () => request.run(() => download(path)), { icon: "download", look: index ? undefined : "gold" }),
        h("p", { class: "note" }, note),
      ),
    ),
    request.status,
  );
}
