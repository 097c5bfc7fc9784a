// What a seat sees when no prompt is open: waiting, sideboarding and the result.

import { piece } from "../board/piece.js";
import { button, h, plural } from "../lib/dom.js";

const ACTIVITIES = { join: "to accept", sideboard: "to sideboard", audit: "to reveal their deck" };

const namesOf = (snapshot, ids) =>
  new Intl.ListFormat("en").format(
    snapshot.players.filter((p) => ids.includes(p.id)).map((p) => p.name),
  );

export function waiting(snapshot, command) {
  const { waitingFor, phase, uri, overdue, playerId } = snapshot;
  const others = waitingFor.filter((id) => id !== playerId);
  const label = snapshot.players.length > 2 ? "Vote to play on without them" : "Claim a timeout";
  const claim = overdue && { label, run: () => command("claimTimeout") };
  return {
    title: others.length
      ? `Waiting for ${namesOf(snapshot, others)} ${ACTIVITIES[phase] ?? ""}`
      : "Publishing…",
    field:
      phase === "join" &&
      h("input", {
        readonly: true,
        value: uri,
        "aria-label": "Link to this game",
        onfocus: (e) => e.target.select(),
      }),
    hint: phase === "join" && "Send them this link.",
    others: claim ? [claim] : [],
  };
}

export function result(snapshot, rematch) {
  const { winners, playerId, uri, phase, waitingFor } = snapshot;
  const won = winners.includes(playerId);
  const title = winners.length
    ? won
      ? "You win"
      : `${namesOf(snapshot, winners)} wins`
    : "A draw";
  const replay = () => (location.hash = `#/replay/${uri}`);
  return {
    title: phase === "abandoned" ? "Declined" : title,
    hint:
      waitingFor.length > 0 && `Waiting for ${namesOf(snapshot, waitingFor)} ${ACTIVITIES.audit}.`,
    banner: won ? "won" : "over",
    others: phase === "abandoned" ? [] : [{ label: "Replay", run: replay }],
    // It has no key: someone tapping through a game's last passes does not mean to start another.
    primary: playerId && { label: "Rematch", key: null, run: rematch },
  };
}

export function sideboarding({ sideboarding: { main, sideboard, cards } }, draft, command) {
  const piles = (draft.piles ??= { main: [...main], sideboard: [...sideboard] });
  const pile = (from, to, title) => {
    const move = (name) => piles[to].push(...piles[from].splice(piles[from].indexOf(name), 1));
    const copies = Map.groupBy(piles[from].toSorted(), (name) => name);
    const draw = ([name, { length }]) =>
      piece(
        { ...cards[name], id: name },
        { mark: () => "usable", pick: move },
        { extra: h("span.count", {}, `×${length}`) },
      );
    return h(
      `.${from}-pile`,
      { role: "group", "aria-label": title },
      h("h3", {}, `${title} · ${plural(piles[from].length, "card")}`),
      h(".spread", {}, [...copies].map(draw)),
    );
  };
  return {
    title: "Sideboard for the next game",
    hint: "Click a card to move one copy across.",
    panel: h(
      ".sideboarding",
      {},
      pile("main", "sideboard", "Deck"),
      pile("sideboard", "main", "Sideboard"),
    ),
    primary: { label: "Ready", run: () => command({ sideboard: { main: piles.main } }) },
  };
}

export function matchScore({ details, players }) {
  const match = details?.match;
  if (!match || match.bestOf === 1) return null;
  const score = players.map((player, seat) => `${player.name} ${match.wins[seat]}`).join(" – ");
  return h("p.hint.score", {}, `Game ${match.game}, best of ${match.bestOf}: ${score}`);
}

export function leaving({ details, prompt }, send, command) {
  const inMatch = details?.match?.bestOf > 1;
  return h(
    ".buttons",
    {},
    inMatch && button("Concede this game", () => command("concedeGame"), { disabled: !prompt }),
    button(
      inMatch ? "Resign the match" : "Resign the game",
      () => send({ kind: "directive", directive: { type: "concede" } }),
      { primary: true },
    ),
  );
}
