// One event, from entering it to its final standings.

import { learnFaces } from "../cards/faces.js";
import { dropStaleZoom } from "../cards/zoom.js";
import { api } from "../lib/api.js";
import { button, h, plural } from "../lib/dom.js";
import { building } from "./building.js";
import { entering } from "./entering.js";
import { picking } from "./picking.js";
import { pickReplay } from "./picks.js";
import { rounds, scoreInWords, standings } from "./standings.js";
import { PHASES, termsInWords } from "./words.js";

const RETRY_SECONDS = 4;
const QUESTIONS = {
  drop: "Leave this event for good? Before your last pick, that ends the draft for everyone.",
  force: "Go on without those who are late? Whoever has not come loses, and is removed.",
  close: "End the event where it stands?",
  takeOver: "Play in this event here? First close it on your other device, if you still can.",
};

class EventPage {
  /** The latest reply of `POST /api/events/act`. */
  state = null;
  #trouble = null;
  #timer;
  #isOpen = true;
  #asked = 0; // Counts requests, so that an old reply never replaces a newer one.
  #wantsMatch = false;

  constructor(lobby, uri) {
    this.lobby = lobby;
    this.uri = uri;
    this.parts = {
      entering: entering(this),
      picking: picking(this),
      building: building(this),
      standings: standings(this),
      picks: pickReplay(this),
    };
    document.addEventListener("cardimage", lobby.draw);
    this.#poll();
  }

  close = () => {
    this.#isOpen = false;
    clearTimeout(this.#timer);
    document.removeEventListener("cardimage", this.lobby.draw);
  };

  name = (author) => this.state.names[author] ?? author;

  act(action, details = {}) {
    if (QUESTIONS[action] && !confirm(QUESTIONS[action])) return;
    return this.lobby.attempt(action, () => this.#ask({ action, ...details }));
  }

  async #ask(request) {
    const mine = ++this.#asked;
    clearTimeout(this.#timer);
    let pause = RETRY_SECONDS;
    try {
      const state = await api("events/act", { uri: this.uri, ...request });
      if (mine !== this.#asked || !this.#isOpen) return;
      [this.state, this.#trouble] = [state, null];
      pause = state.task === "pick" || state.task === "build" ? RETRY_SECONDS : state.pause;
      learnFaces(state.faces);
      if (request.action === "play") this.#wantsMatch = true;
      if (state.go) location.hash = `#/${request.action === "play" ? "play" : "event"}/${state.go}`;
      else if (this.#wantsMatch && state.seated) location.hash = `#/play/${this.#table().match}`;
    } finally {
      if (mine === this.#asked && this.#isOpen) this.#timer = setTimeout(this.#poll, pause * 1000);
    }
  }

  #poll = async () => {
    await this.#ask({}).catch((error) => (this.#trouble = error.message));
    this.lobby.draw();
  };

  #table() {
    return this.state.status.rounds.at(-1).find((each) => each.players.includes(this.state.me));
  }

  #waiting() {
    const { phase, waiting_for: awaited } = this.state.status;
    const who =
      awaited.length > 4 ? plural(awaited.length, "player") : awaited.map(this.name).join(", ");
    return h("p.quiet", { role: "status" }, `${PHASES[phase]}.`, who && ` Waiting for ${who}.`);
  }

  #pairing() {
    const { me, seated, status } = this.state;
    const table = this.#table();
    const opponent = this.name(table.players.find((player) => player !== me));
    return h(
      "section.panel.pairing",
      { key: "pairing" },
      h("h2", {}, `Round ${status.rounds.length}: you play ${opponent}`),
      table.ready.includes(me) && !seated && h("p.quiet", {}, `Waiting for ${opponent} to come.`),
      this.lobby.outcome("play"),
      button(seated ? "Go to your match" : "Play", () => this.act("play"), { primary: true }),
    );
  }

  #resultMenu = ({ number }) => {
    const { organises, pendingResults, terms } = this.state;
    if (!organises) return null;
    const wins = Math.ceil(terms.bestOf / 2);
    const close =
      wins > 1
        ? [
            [2, 1, 0],
            [1, 2, 0],
          ]
        : [];
    const scores = [[wins, 0, 0], [0, wins, 0], ...close, [0, 0, 1], [0, 0, 0]];
    const onchange = ({ target }) =>
      target.value && this.act("result", { table: number, games: JSON.parse(target.value) });
    const value = pendingResults[number] ? JSON.stringify(pendingResults[number]) : "";
    return h(
      "select",
      { "aria-label": `Result at table ${number}`, value, onchange },
      h("option", { value: "" }, "Enter a result"),
      scores.map((games) => h("option", { value: JSON.stringify(games) }, scoreInWords(games))),
    );
  };

  #verdict() {
    const { status, unchecked } = this.state;
    const checking = unchecked > 0 && status.verdict === "incomplete";
    return h(
      ".event-verdict",
      { key: "verdict", "data-verdict": checking ? "checking" : status.verdict },
      checking
        ? h("p.quiet", {}, `Checking ${unchecked} more of the matches…`)
        : h("p", {}, h("b", {}, status.verdict), `: ${status.reason}.`),
      status.faults.map(({ player, reason, uri }) =>
        h("p.problem", {}, `${this.name(player)} is at fault: ${reason}. `, h("code", {}, uri)),
      ),
    );
  }

  #actions() {
    const { status, me, organises, entered, elsewhere } = this.state;
    const isOver = ["closed", "abandoned"].includes(status.phase);
    const isIn = [...status.players, ...entered].includes(me) && !status.left.includes(me);
    const actions = {
      force:
        organises &&
        ["building", "lists", "rounds"].includes(status.phase) &&
        "Go on without the late",
      close: organises && !isOver && status.phase !== "entry" && "End the event",
      restart: organises && status.phase === "abandoned" && "Start again without whoever left",
      takeOver: elsewhere && "Play here",
      drop: isIn && !isOver && !elsewhere && "Drop",
    };
    const offered = Object.entries(actions).filter(([, label]) => label);
    return [
      h(
        ".buttons",
        { key: "actions" },
        offered.map(([action, label]) => button(label, () => this.act(action))),
      ),
      [...Object.keys(actions), "result"].map((action) => this.lobby.outcome(action)),
    ];
  }

  #body() {
    const { status, task, pool, me, organises } = this.state;
    if (status.phase === "entry") return this.parts.entering();
    if (task === "build") return this.parts.building();
    const isDrafting = status.phase === "draft" && status.players.includes(me);
    if (isDrafting && (task === "pick" || pool.length)) return this.parts.picking(this.#waiting());
    return [
      me && !organises && !status.players.includes(me) && h("p", {}, "It started without you."),
      task === "play" ? this.#pairing() : this.#waiting(),
      status.rounds.length > 0 &&
        h(".results", { key: "results" }, this.parts.standings(), rounds(this, this.#resultMenu)),
      status.audited.length > 0 && this.parts.picks(),
    ];
  }

  draw = () => {
    queueMicrotask(dropStaleZoom);
    const trouble = this.#trouble ?? this.state?.trouble;
    const problem = trouble && h("p.problem", { role: "alert" }, trouble);
    if (!this.state) return problem || h("p.quiet", { role: "status" }, "Reading the event…");
    const { status, terms, task } = this.state;
    return h(
      ".event",
      { "data-phase": status.phase, "data-task": task },
      h(
        "details.terms",
        { open: status.phase === "entry" },
        h("summary", {}, h("h2", {}, status.name)),
        termsInWords(terms, this.name(status.organiser)).map((line) => h("p.quiet", {}, line)),
      ),
      problem,
      this.#body(),
      this.#verdict(),
      this.#actions(),
    );
  };
}

/** @type {import("../lobby/screens.js").Screen} */
export const eventScreen = {
  path: "event",
  collection: "event",
  open: (lobby, uri) => new EventPage(lobby, uri),
};
