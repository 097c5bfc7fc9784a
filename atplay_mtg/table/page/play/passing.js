// When to pass priority without asking, and how far ahead.

import { STEPS } from "../board/scene.js";
import { byAgreement } from "../cards/card.js";
import { changeSettings, settings } from "../lib/settings.js";

const ORDER = Object.keys(STEPS);
// These matter only in a real attack, which interrupts a standing pass anyway.
const COMBAT = ORDER.slice(ORDER.indexOf("combatDeclareAttackers"), ORDER.indexOf("combatEnd"));

export const stops = {
  has: (side, step) => settings[side].includes(step),
  toggle(side, step) {
    const others = settings[side].filter((other) => other !== step);
    changeSettings({ [side]: stops.has(side, step) ? others : [...others, step] });
  },
};

const sideOf = (scene, playerId) => (playerId === scene.me ? "myStops" : "theirStops");
const isAttack = (scene) => scene.permanents.some((card) => card.isAttacking);
const isIdle = (scene, { actions }) => settings.autoPass && !actions.some((a) => isPlay(scene, a));

/**
 * Whether an action is worth stopping for. Tapping for mana is always possible, and so is a proposal
 * for a card played by agreement: those count only for a permanent, at rest on my own turn.
 */
export function isPlay(scene, { type, cardId, isManaAbility }) {
  const card = scene.cards.get(cardId);
  if (type === "cast" || !card || !byAgreement(card)) return !isManaAbility;
  const { activePlayerId, stack } = scene.view;
  return activePlayerId === scene.me && !stack.length && scene.permanents.includes(card);
}

function stopsAt(scene, playerId, step, attack) {
  return stops.has(sideOf(scene, playerId), step) && (attack || !COMBAT.includes(step));
}

/** The answer that passes to my next stop. With `endTurn`, that is in a later turn. */
export function pass(scene, input, { endTurn = false } = {}) {
  const { activePlayerId, step } = scene.view;
  const turns = scene.playersFrom(activePlayerId).filter((player) => player.status === "playing");
  const ahead = turns.flatMap(({ id }) => {
    const now = id === activePlayerId;
    const steps = now ? ORDER.slice(endTurn ? ORDER.length : ORDER.indexOf(step) + 1) : ORDER;
    // With nothing to play now, there will be nothing before I untap or something happens.
    if (id !== scene.me && isIdle(scene, input)) return [];
    return steps.filter((s) => stopsAt(scene, id, s, now && isAttack(scene))).map((s) => [id, s]);
  });
  // A pass cannot name the active player's next turn, so it ends just short of it.
  const lastTurn = turns.at(-1).id;
  const [playerId, phase] = ahead[0] ?? [lastTurn, "cleanup"];
  return { type: "pass", exhaustStack: false, until: { playerId, phase, throughCombat: false } };
}

/** How long to show this priority before passing it, or null if it is the player's to decide. */
export function autoPassDelay(scene, input) {
  const { stack, activePlayerId, step } = scene.view;
  if (stack.length) {
    const mine = stack.at(-1).controllerId === scene.me;
    if (mine && settings.autoPass) return settings.pauseMs;
    return isIdle(scene, input) ? settings.pauseMs * 1.5 : null;
  }
  if (!stopsAt(scene, activePlayerId, step, isAttack(scene))) return 0;
  return isIdle(scene, input) ? settings.pauseMs : null;
}
