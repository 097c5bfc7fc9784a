// A finished or running game, with a scrubber. It needs no server.

import { Board } from "../board/board.js";
import { Scene } from "../board/scene.js";
import { button, h } from "../lib/dom.js";
import { applyPatch } from "../lib/patch.js";

const PLAY_MS = 800;

/**
 * `frames` are {gameView, details, log}, where `log` holds the lines new in that frame. A frame may
 * give {patch, log} instead, to change the one before. `status` is the game's verdict report.
 * Returns a function that takes the replay away.
 */
export function showReplay(element, { frames, status, menu }) {
  const board = new Board(element);
  const boards = [];
  for (const { patch, gameView, details } of frames) {
    boards.push(patch ? applyPatch(boards.at(-1), patch) : { gameView, details });
  }
  const last = frames.length - 1;
  const turnAt = (index) => {
    const {
      gameView,
      details: { match },
    } = boards[index];
    return match?.bestOf > 1
      ? `Game ${match.game}, turn ${gameView.turn}`
      : `Turn ${gameView.turn}`;
  };
  const turnStarts = [...boards.keys()].filter((i) => i === 0 || turnAt(i) !== turnAt(i - 1));
  let [at, seat, timer] = [0, 0, null];

  function go(index) {
    at = Math.max(0, Math.min(last, index));
    if (at === last) pause();
    const { players } = boards[at].gameView;
    board.show({
      scene: new Scene(boards[at], players[seat % players.length].id),
      log: frames.slice(0, at + 1).flatMap((frame) => frame.log),
      status,
      menu,
      dock: scrubber(),
    });
  }

  function pause() {
    clearInterval(timer);
    timer = null;
  }

  function togglePlay() {
    if (timer) pause();
    else timer = setInterval(() => go(at + 1), PLAY_MS);
    go(at === last ? 0 : at);
  }

  const nextTurn = () => go(turnStarts.find((start) => start > at) ?? last);
  const previousTurn = () => go(turnStarts.findLast((start) => start < at) ?? 0);

  function scrubber() {
    const slider = {
      type: "range",
      min: 0,
      max: last,
      value: String(at),
      "aria-label": "Position",
    };
    return [
      h("p.prompt", {}, turnAt(at)),
      h("input.scrubber", { ...slider, oninput: (event) => go(Number(event.target.value)) }),
      h(
        ".buttons.transport",
        {},
        button("«", previousTurn, { "aria-label": "Previous turn" }),
        button("‹", () => go(at - 1), { "aria-label": "Back" }),
        button(timer ? "Pause" : "Play", togglePlay, { primary: true }),
        button("›", () => go(at + 1), { "aria-label": "Forward" }),
        button("»", nextTurn, { "aria-label": "Next turn" }),
      ),
      button("Change seat", () => {
        seat += 1;
        go(at);
      }),
    ];
  }

  function onKey(event) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (move && !event.target.matches("input")) go(at + move);
  }

  document.addEventListener("keydown", onKey);
  go(0);
  return () => {
    pause();
    document.removeEventListener("keydown", onKey);
    board.close();
  };
}
