/** Getting a seat: the name form, and what stands in its way. */

/** @import { Session } from "../lib/session.js" */
/** @import { Table } from "./table.js" */
import { h, submitting, useEffect, useState } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t, why } from "../lib/text.js";
import { SecureOffer } from "../secure/offer.js";
import { Dialog } from "../ui/dialog.js";
import { door } from "../ui/door.js";
import { button, field, problem } from "../ui/widgets.js";

const NAME_FIELD = {
  autocomplete: "nickname",
  autocapitalize: "words",
  enterkeyhint: "go",
  spellcheck: false,
  maxLength: 200,
};

/** @param {{session: Session, code: string}} props */
export function Arrival({ session, code }) {
  const [name, setName] = useState(recall("name") ?? "");
  const { view, refusal, trouble, joining } = session;
  const gone = view?.you.gone;
  if (gone === "banned") return door(problem(t("refused.banned")));

  /** @param {boolean} spectator */
  const join = (spectator) => {
    if (name.trim().length <= 64) remember("name", name.trim());
    session.join({ type: "join", name, spectator });
  };
  const refused = refusal?.command === "join" || refusal?.command === "knock" ? refusal : trouble;
  const waiting = view?.you.knocking ? t("join.knocking") : joining && !session.online && t("join.trying");
  return door(
    h("p", { class: "door-room" }, t("join.room"), " ", h("strong", {}, code)),
    gone === "kicked" && h("p", { role: "status" }, t("join.kicked")),
    h(
      "form",
      { class: "stack", onSubmit: submitting(() => join(false)) },
      view?.room.generated_names && !gone
        ? h("p", {}, t("join.generated"))
        : field(t("join.name"), name, setName, { ...NAME_FIELD, autofocus: true }),
      problem(refused && why(refused)),
      refused?.code === "name_away" &&
        button(t("join.knock"), () => session.join({ type: "knock", name }), { look: "mint" }),
      h("p", { class: "waiting", role: "status" }, waiting),
      button(t("join.join"), null, { look: "gold large" }),
      button(t("join.watch"), () => join(true), { look: "quiet", icon: "eye" }),
    ),
    h(SecureOffer, { session }),
    view?.room.generated_names && h(ReturningPlayer, { session }),
  );
}

/** With made-up names there is no name to type, so a player on a new device picks theirs. @param {{session: Session}} props */
function ReturningPlayer({ session }) {
  const away = session.view?.room.seats.filter((seat) => seat.away && !seat.gone) ?? [];
  return away.length
    ? h(
        "details",
        {},
        h("summary", {}, t("join.returning")),
        h(
          "div",
          { class: "buttons" },
          away.map(({ name }) => button(name, () => session.join({ type: "knock", name }))),
        ),
      )
    : null;
}

/** Seats one more person at this device. @param {{table: Table, onClose: () => void}} props */
export function AddPlayer({ table, onClose }) {
  const [name, setName] = useState("");
  const [before] = useState({ seats: table.mine.length, refusal: table.session.refusal });
  const { refusal } = table.session;
  useEffect(() => {
    if (table.mine.length > before.seats) onClose();
  });
  return h(
    Dialog,
    { title: t("lobby.add_local"), onClose },
    h(
      "form",
      { class: "stack", onSubmit: submitting(() => table.send({ type: "join", name, another: true })) },
      h("p", { class: "note" }, t("lobby.add_local.note")),
      field(t("seat.name"), name, setName, { ...NAME_FIELD, autocomplete: "off", autofocus: true }),
      problem(refusal && refusal !== before.refusal && why(refusal)),
      button(t("lobby.add"), null, { look: "gold" }),
    ),
  );
}
