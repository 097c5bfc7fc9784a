// Playing cards, passing and paying. See decisions.js for what these functions take and return.

import { STEPS } from "../board/scene.js";
import { settings } from "../lib/settings.js";
import { autoPassDelay, isPlay, pass } from "./passing.js";

const labelOf = (action) => action.label ?? action.description ?? `Pay ${action.amount} life`;

/** Clicking a card takes its action, or lists them when it has several. */
function cardActions({ scene, input, draft, answer }) {
  const onShow = (action) => scene.cards.has(action.cardId);
  const byCard = Map.groupBy(input.actions.filter(onShow), (action) => action.cardId);
  const act = (action) => answer({ type: "act", actionId: action.id });
  const listed = draft.card ? byCard.get(draft.card) : input.actions.filter((a) => !onShow(a));
  return {
    byCard,
    options: listed.map((action) => ({ label: labelOf(action), run: () => act(action) })),
    pick(id) {
      const actions = byCard.get(id);
      // An ability may cost the permanent itself, so one stray click never activates it.
      const plain =
        actions.length === 1 && (actions[0].type !== "activateAbility" || actions[0].isManaAbility);
      if (plain) act(actions[0]);
      else draft.card = draft.card === id ? null : id;
    },
  };
}

export function chooseAction(context) {
  const { scene, input, draft, answer } = context;
  const { byCard, options, pick } = cardActions(context);
  const { stack, step, activePlayerId } = scene.view;
  const myTurn = activePlayerId === scene.me;
  const top = stack.at(-1);
  const passing = (how) => () => answer(pass(scene, input, how));
  const delay = draft.card ? null : autoPassDelay(scene, input);
  const mark = (id) => {
    if (id === draft.card) return "chosen";
    const actions = byCard.get(id);
    return actions && (actions.some((action) => isPlay(scene, action)) ? "playable" : "usable");
  };
  const onward = { main1: "To combat", main2: "End turn" }[myTurn && step] ?? "Pass";
  const resolveAll = () => answer({ type: "pass", exhaustStack: true });
  return {
    title: top
      ? `Respond to ${scene.nameOf(top.id)}?`
      : `${myTurn ? "Your" : "Their"} ${stepName(step)}`,
    hint: input.actions.some((action) => isPlay(scene, action))
      ? "Play a lit card, or move on."
      : "Nothing to play.",
    mark,
    pick,
    options,
    primary: { label: top ? "Resolve" : onward, run: passing() },
    others: [
      stack.length > 1 && { label: "Resolve all", run: resolveAll },
      !top &&
        onward !== "End turn" && {
          label: myTurn ? "End turn" : "Skip turn",
          key: "e",
          run: passing({ endTurn: true }),
        },
    ],
    automatic: delay !== null && { delay, run: passing() },
  };
}

function stepName(step) {
  if (step.startsWith("main")) return step === "main1" ? "main phase" : "second main phase";
  return `${STEPS[step].toLowerCase()} step`;
}

export function payManaCost(context) {
  const { input, draft, answer } = context;
  const { byCard, options, pick } = cardActions(context);
  const pay = () => answer({ type: "pay", auto: true });
  return {
    title: input.presentation.title,
    hint: "Tap sources yourself, or let the rest be paid for you.",
    mark: (id) => (id === draft.card ? "chosen" : byCard.has(id) && "playable"),
    pick,
    options,
    primary: { label: "Pay", run: pay },
    automatic: settings.autoPay && !context.payByHand && { delay: 0, run: pay },
  };
}
