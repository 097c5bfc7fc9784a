// The player's preferences, kept in the browser.

const KEY = "atplay-mtg.settings.1";
const DEFAULTS = {
  autoPay: true,
  autoPass: true,
  images: false,
  pauseMs: 900,
  myStops: ["main1", "combatDeclareBlockers", "main2"],
  theirStops: ["combatDeclareAttackers", "combatDeclareBlockers", "endOfTurn"],
};

export const settings = { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY)) };

export function changeSettings(changes) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(settings, changes)));
}
