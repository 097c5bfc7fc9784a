// A player's registered cards, in a game with open decklists.

import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

export function decklist(scene, playerId, close) {
  const { main, sideboard } =
    scene.details.decklists[scene.view.players.indexOf(scene.player(playerId))];
  const part = (title, copies) =>
    Object.keys(copies).length > 0 && [
      h("h3", {}, title),
      h(
        "ul.decklist",
        {},
        Object.entries(copies).map(([name, n]) => h("li", {}, `${n} ${name}`)),
      ),
    ];
  return dialog(
    `${scene.nameOf(playerId)}: decklist`,
    close,
    part("Deck", main),
    part("Sideboard", sideboard),
  );
}
