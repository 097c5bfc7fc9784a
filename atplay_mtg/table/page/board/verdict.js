// How far a game is verified, in plain words. `status` is the report of `atplay-mtg verify`.

import { h, plural } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const MEANINGS = {
  "in-progress": ["Checked so far", "Every move so far is signed by its player and follows the rules. Decklists are audited when the game ends."],
  unaudited: ["Awaiting audit", "Every move was legal, but the result counts only once the decks behind it are revealed and match their seals."],
  verified: ["Verified", "Every move was signed and legal, every draw was fair, and the revealed decks match their seals."],
  cheated: ["Rule broken", "A player published a record that breaks the rules. Their own signature proves it."],
  incomplete: ["Cannot be checked", "A record or a signing key is missing, so nothing is proven either way."],
};

export function verdictPanel(status) {
  const [title, meaning] = MEANINGS[status.verdict];
  const { fault, records, notes = [] } = status;
  const troubled = Boolean(fault) || status.verdict === "incomplete";
  return h(
    "details.verdict",
    { "data-verdict": status.verdict, open: troubled },
    h("summary", {}, icon(troubled ? "warning" : "shield"), h("b", {}, title), h("span", {}, plural(records, "record"))),
    h("p", {}, meaning),
    fault && h("p.fault", {}, h("b", {}, fault.name ?? fault.player), ` is at fault: ${fault.reason}`, h("code", {}, fault.uri)),
    notes.map((note) => h("p", {}, note)),
  );
}
