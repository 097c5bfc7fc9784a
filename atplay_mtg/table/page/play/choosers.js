// Questions answered by picking from a list: targets, cards, modes, colours, numbers and orders.

import { piece } from "../board/piece.js";
import { LOOKING } from "../board/scene.js";
import { colorName, withSymbols } from "../cards/symbols.js";
import { button, h, plural } from "../lib/dom.js";

const FEW_NUMBERS = 12; // These get a button each.
const LONG_LIST = 40; // Longer lists are searched, not shown whole.

function between(least, most) {
  if (least === most) return least === 1 ? "Click one." : `Choose ${least}.`;
  return least ? `Choose ${least} to ${most}.` : `Choose up to ${most}.`;
}

/** Toggling between `least` and `most` of `ids`. With `atOnce`, a single pick is the answer. */
function selection(draft, ids, least, most, submit, { atOnce = false } = {}) {
  const chosen = (draft.chosen ??= []);
  const offered = new Set(ids);
  const oneClick = atOnce && most === 1;
  return {
    hint: between(least, most),
    mark: (id) => offered.has(id) && (chosen.includes(id) ? "chosen" : "target"),
    pick(id) {
      if (chosen.includes(id)) chosen.splice(chosen.indexOf(id), 1);
      else if (oneClick) submit([id]);
      else if (most === 1) chosen.splice(0, 1, id);
      else if (chosen.length < most) chosen.push(id);
    },
    primary: !(oneClick && least) && {
      label: chosen.length || least ? "Confirm" : "None",
      disabled: chosen.length < least,
      run: () => submit(chosen),
    },
  };
}

const spread = (cards, controls) =>
  h(
    ".spread",
    {},
    cards.map((card) => piece(card, controls)),
  );

function cardSelection(draft, cards, least, most, submit) {
  const controls = selection(
    draft,
    cards.map((card) => card.id),
    least,
    most,
    submit,
  );
  return { ...controls, panel: spread(cards, controls) };
}

export function mulligan({ scene, input, answer }) {
  const decide = (keep) => () => answer({ type: "mulliganDecision", keep });
  const first =
    scene.view.activePlayerId === scene.me
      ? "You go"
      : `${scene.nameOf(scene.view.activePlayerId)} goes`;
  return {
    title: "Keep this hand?",
    hint: `${first} first.${input.mulliganCount ? ` ${plural(input.mulliganCount, "mulligan")} so far.` : ""}`,
    panel: spread(
      input.handCardIds.map((id) => scene.cards.get(id)),
      LOOKING,
    ),
    primary: { label: "Keep", run: decide(true) },
    others: [{ label: "Mulligan", key: "m", run: decide(false) }],
  };
}

export function mulliganPutBack({ input, draft, answer }) {
  const submit = (cardIds) => answer({ type: "mulliganPutBackDecision", cardIds });
  return {
    title: `Put ${plural(input.count, "card")} on the bottom`,
    ...cardSelection(draft, input.cards, input.count, input.count, submit),
  };
}

/** A library holds many copies of a card. No more are shown than could be chosen. */
function withoutSpares(cards, most) {
  const copies = Map.groupBy(cards, (card) => card.identity.name || card.id);
  return [...copies.keys()].sort().flatMap((name) => copies.get(name).slice(0, most));
}

export function chooseCards({ scene, input, draft, answer }) {
  const submit = (chosenCardIds) => answer({ type: "chooseCardsDecision", chosenCardIds });
  const inLibrary = input.cards.every((card) => !scene.cards.has(card.id));
  const cards =
    inLibrary && input.cards.length > 7 ? withoutSpares(input.cards, input.max) : input.cards;
  const decision = cardSelection(draft, cards, input.min, input.max, submit);
  const offered = new Set(input.cards.map((card) => card.id));
  const others = scene.details.looking.filter(
    (card) => !offered.has(card.id) && card.identity.name,
  );
  return {
    ...decision,
    hint: cards.length ? decision.hint : "No card qualifies.",
    panel: [
      decision.panel,
      others.length > 0 &&
        h(".aside", {}, h("p.quiet", {}, "You also see"), spread(others, LOOKING)),
    ],
  };
}

export function scry({ input, draft, answer }) {
  const ids = input.cards.map((card) => card.id);
  const submit = (moved) =>
    answer({ type: "scryDecision", zoneCardIds: [ids.filter((id) => !moved.includes(id)), moved] });
  const decision = cardSelection(draft, input.cards, 0, ids.length, submit);
  const where = input.zones[1] === "graveyard" ? "into your graveyard" : "on the bottom";
  decision.primary.label = draft.chosen.length
    ? `Put ${draft.chosen.length} ${where}`
    : "Keep on top";
  return { ...decision, hint: `Click any card to put it ${where}.` };
}

export function chooseBoardTargets({ scene, input, draft, answer }) {
  const { candidates, minTargets, maxTargets } = input;
  const submit = (ids) =>
    answer({ type: "boardTargets", chosen: ids.map((id) => candidates.find((c) => c.id === id)) });
  const controls = selection(
    draft,
    candidates.map((c) => c.id),
    minTargets,
    maxTargets,
    submit,
    { atOnce: true },
  );
  const inSight = new Set([...scene.permanents, ...scene.view.stack].map((card) => card.id));
  const buried = candidates.filter(({ id }) => scene.cards.has(id) && !inSight.has(id));
  return {
    ...controls,
    panel:
      buried.length > 0 &&
      spread(
        buried.map(({ id }) => scene.cards.get(id)),
        controls,
      ),
  };
}

export function chooseBoolean({ input, answer }) {
  const decide = (value) => () => answer({ type: "decision", value });
  return {
    primary: { label: input.confirmLabel, run: decide(true) },
    others: [{ label: input.denyLabel, key: "n", run: decide(false) }],
  };
}

export function chooseColor({ input, answer }) {
  const option = (color) => ({
    label: `{${color}} ${colorName(color)}`,
    run: () => answer({ type: "colorDecision", chosenColors: { [color]: 1 } }),
  });
  return { options: input.validColors.map(option) };
}

export function chooseNumber({ input: { min, max }, draft, answer }) {
  if (max - min < FEW_NUMBERS) {
    const numbers = Array.from({ length: max - min + 1 }, (_, i) => min + i);
    const choose = (chosenNumber) => () => answer({ type: "numberDecision", chosenNumber });
    return {
      field: h(
        ".buttons.numbers",
        {},
        numbers.map((n) => button(n, choose(n))),
      ),
    };
  }
  draft.number ??= String(min);
  const chosenNumber = Number(draft.number);
  const valid =
    draft.number !== "" &&
    Number.isInteger(chosenNumber) &&
    min <= chosenNumber &&
    chosenNumber <= max;
  const oninput = (event) => (draft.number = event.target.value);
  return {
    hint: `From ${min} to ${max}.`,
    field: h("input", {
      type: "number",
      min,
      max,
      value: draft.number,
      "aria-label": "Number",
      oninput,
    }),
    primary: {
      label: "Confirm",
      disabled: !valid,
      run: () => answer({ type: "numberDecision", chosenNumber }),
    },
  };
}

export function amounts(labels, values, left) {
  const row = (label, i) =>
    h(
      "li",
      {},
      h("span", {}, withSymbols(label)),
      button("−", () => values[i]--, { disabled: !values[i], "aria-label": `Less for ${label}` }),
      h("b", {}, values[i]),
      button("+", () => values[i]++, { disabled: !left, "aria-label": `More for ${label}` }),
    );
  return h("ul.amounts", {}, labels.map(row));
}

export function chooseFromSelection({ input: { options, minTotal, maxTotal }, draft, answer }) {
  const submit = (chosenIndices) => answer({ type: "selectionDecision", chosenIndices });
  if (options.some((option) => option.canRepeat)) {
    const counts = (draft.amounts ??= options.map(() => 0));
    const indices = counts.flatMap((count, i) => Array(count).fill(i));
    return {
      hint: `${maxTotal - indices.length} left to place.`,
      panel: amounts(
        options.map((option) => option.label),
        counts,
        maxTotal - indices.length,
      ),
      primary: {
        label: "Confirm",
        disabled: indices.length < minTotal,
        run: () => submit(indices),
      },
    };
  }
  const { mark, pick, ...decision } = selection(draft, options.keys(), minTotal, maxTotal, submit, {
    atOnce: true,
  });
  const wanted = (draft.search ??= "").toLowerCase();
  const matches = [...options.keys()].filter((i) =>
    options[i].label.toLowerCase().includes(wanted),
  );
  const oninput = (event) => (draft.search = event.target.value);
  const row = (i) =>
    button(withSymbols(options[i].label), () => pick(i), {
      key: i,
      "aria-pressed": mark(i) === "chosen",
    });
  return {
    ...decision,
    panel: [
      options.length > LONG_LIST &&
        h("input", {
          type: "search",
          placeholder: "Search",
          "aria-label": "Search",
          value: draft.search,
          oninput,
        }),
      h(".options", {}, matches.slice(0, LONG_LIST).map(row)),
    ],
  };
}

export function reorder({ input, draft, answer }) {
  const items = (draft.items ??= [...input.items]);
  const swap = (i) => () => items.splice(i, 2, items[i + 1], items[i]);
  const column = (item, i) =>
    h(
      ".ordered",
      { key: item.id },
      item.card.identity.name && piece(item.card, LOOKING),
      item.oracle !== item.card.identity.name && h("small", {}, withSymbols(item.oracle)),
      h(
        ".buttons",
        {},
        button("‹", swap(i - 1), { disabled: i === 0, "aria-label": "Earlier" }),
        h("b", {}, i + 1),
        button("›", swap(i), { disabled: i === items.length - 1, "aria-label": "Later" }),
      ),
    );
  return {
    hint: "The first ends up on top.",
    panel: h(".spread", {}, items.map(column)),
    primary: {
      label: "Confirm",
      run: () => answer({ type: "reorderDecision", orderedIds: items.map((item) => item.id) }),
    },
  };
}
