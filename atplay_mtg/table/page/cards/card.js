// Cards, drawn from their data: in full, or as a tile for the battlefield.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { artFor } from "./art.js";
import { disputeOver, isSplit, otherFaces, printedFace } from "./faces.js";
import { imagesOf } from "./images.js";
import { symbol, withSymbols } from "./symbols.js";

const LAND_COLORS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };
const KEYWORD_ICONS = {
  Flying: "wing",
  Deathtouch: "B",
  Lifelink: "heart",
  Vigilance: "eye",
  Trample: "claws",
  "First strike": "sword",
  "Double strike": "sword",
  Haste: "E",
  Reach: "G",
  Menace: "R",
  Defender: "shield",
  Hexproof: "C",
  Indestructible: "gear",
};

export const isA = (card, type) => card.types.includes(type);
export const isBlank = (card) => !card.identity?.name;
export const byAgreement = (card) => card.keywords?.includes("By agreement");
/** The line of a merged or melded permanent's text that names its cards. */
const madeOf = (card) => card.text?.match(/^Made of .+(?=\.$)/m)?.[0];

/** A land takes the colours of the mana it makes. */
function colorsOf(card) {
  if (!isA(card, "Land") || card.color) return [...card.color];
  const adds = card.text.match(/Add [^.]*/g)?.join() ?? "";
  return Object.entries(LAND_COLORS)
    .filter(([type, color]) => card.subtypes.includes(type) || adds.includes(`{${color}}`))
    .map(([, color]) => color);
}

function frame(selector, card, ...children) {
  const colors = colorsOf(card);
  const tone = colors.length > 1 ? "M" : (colors[0] ?? "C");
  const [left, right] = colors.length === 2 ? colors : [tone, tone];
  const style = {
    "--left": `var(--frame-${left})`,
    "--right": `var(--frame-${right})`,
    "--paper": `var(--paper-${tone})`,
    "--art": `url("${artFor(card, colors.length === 2 ? left : tone)}")`,
  };
  return h(selector, { style }, children);
}

export function typeLine({ identity, supertypes, types, subtypes }) {
  const kinds = [...(identity.isToken ? ["Token"] : []), ...supertypes, ...types].join(" ");
  return subtypes.length ? `${kinds} — ${subtypes.join(" ")}` : kinds;
}

export function counterName(key) {
  const change = key.match(/^([PM])(\d+)([PM])(\d+)$/);
  if (!change) return key.toLowerCase();
  const sign = (letter) => (letter === "P" ? "+" : "−");
  return `${sign(change[1])}${change[2]}/${sign(change[3])}${change[4]}`;
}

function stat(value, base, hurt) {
  const up = Number(value) > base;
  return h("span", { class: { up: up && !hurt, down: hurt || Number(value) < base } }, value);
}

function stats(card, counters = card.counters) {
  if (card.power != null) {
    const { power, basePower, toughness, baseToughness, damage } = card;
    return h(
      "span.stats",
      {},
      stat(power, basePower),
      "/",
      stat(toughness, baseToughness, damage > 0),
    );
  }
  const loyalty = counters.Loyalty ?? counters.DEFENSE;
  return loyalty != null && h("span.stats.loyalty", {}, loyalty);
}

function rules(card) {
  const colors = colorsOf(card);
  if (card.supertypes.includes("Basic") && colors.length === 1) {
    return h("span.rules.watermark", {}, symbol(colors[0]));
  }
  const paragraph = (line) =>
    h(
      "span.paragraph",
      {},
      line.split(/(\(.*?\))/).map((part, i) => h(i % 2 ? "i" : "span", {}, withSymbols(part))),
    );
  const lines = card.text.split("\n");
  const size = Math.min(1, Math.sqrt(125 / (card.text.length + 22 * lines.length)));
  return h("span.rules", { style: { "--size": size.toFixed(2) } }, lines.map(paragraph));
}

const ruler = document.createElement("canvas").getContext("2d");
const widestWords = new Map();

/** With the width in ems of its widest word, so that a small card can shrink it and break no word. */
function nameOf({ identity: { name } }) {
  if (!widestWords.has(name)) {
    const serif = getComputedStyle(document.documentElement).getPropertyValue("--serif");
    ruler.font = `700 100px ${serif}`;
    const widths = name.split(/ |(?<=-)/).map((word) => ruler.measureText(word).width / 100);
    widestWords.set(name, Math.max(...widths).toFixed(2));
  }
  return h("span.name", { style: { "--word": widestWords.get(name) } }, name);
}

const cardBack = (selector, ...children) => h(`${selector}.back`, {}, icon("spark"), children);

function otherSide(face) {
  const cost = face.manaCost ? withSymbols(face.manaCost) : face.types.at(-1);
  return h("span.other-side", {}, h("span", {}, `⇄ ${face.identity.name}`), h("span", {}, cost));
}

const picture = (card) => imagesOf(card) && h("img.picture", { src: imagesOf(card).art, alt: "" });

/** The printed card, where its image is loaded. Small ones are drawn, to keep their names legible. */
export const largeCard = (card) => fullCard(card, false);

export function fullCard(card, drawn = true) {
  if (isBlank(card)) return cardBack("span.card");
  const image = imagesOf(card)?.card;
  if (image && !drawn && !disputeOver(card) && !madeOf(card))
    return h("img.card.printed", { src: image, alt: card.identity.name });
  const halves = isSplit(card) ? otherFaces(card) : [];
  const cost = halves.map((half) => half.manaCost).join("/") || card.manaCost;
  const squeeze = Math.min(1, 19 / (card.identity.name.length + 0.65 * cost.length));
  return frame(
    "span.card",
    card,
    h(
      "span.title",
      { style: { "--size": squeeze.toFixed(2) } },
      nameOf(card),
      h("span.cost", {}, withSymbols(cost)),
    ),
    h(
      "span.art",
      {},
      picture(card),
      !isSplit(card) && otherFaces(card).slice(0, 1).map(otherSide),
      disputeOver(card) && h("span.ribbon.disputed", {}, icon("warning"), "Host’s version"),
      byAgreement(card) && h("span.ribbon", {}, icon("scales"), "By agreement"),
    ),
    h(
      "span.type",
      { style: { "--size": Math.min(1, 27 / typeLine(card).length).toFixed(2) } },
      typeLine(card),
    ),
    rules(card),
    stats(card, { ...printedFace(card)?.counters, ...card.counters }),
  );
}

export function tile(card) {
  if (isBlank(card)) return cardBack("span.tile", card.counters && [badges(card), stats(card)]);
  const shown = card.keywords.filter((word) => Object.hasOwn(KEYWORD_ICONS, word)).slice(0, 3);
  const marks =
    isA(card, "Land") && !isA(card, "Creature")
      ? colorsOf(card).slice(0, 3).map(symbol)
      : shown.map((word) => h("span.keyword", {}, icon(KEYWORD_ICONS[word])));
  return frame(
    "span.tile",
    card,
    nameOf(card),
    h(
      "span.art",
      {},
      picture(card),
      card.tapped && !card.isAttacking && icon("T"),
      badges(card),
      h("span.marks", {}, marks),
    ),
    stats(card),
  );
}

function counterBadge(key, count) {
  if (key === "LORE") return `chapter ${count}`;
  return `${count > 1 ? `${count}× ` : ""}${counterName(key)}`;
}

/** More than two kinds do not fit. The enlarged card lists them. */
function counterBadges(counters) {
  if (counters.length <= 2) return counters.map(([key, n]) => counterBadge(key, n));
  return [`${counters.reduce((sum, [, n]) => sum + n, 0)} counters`];
}

function badges(card) {
  const counters = Object.entries(card.counters).filter(
    ([key]) => !/^(Loyalty|DEFENSE)$/.test(key),
  );
  return h(
    "span.badges",
    {},
    card.commanderTax != null && h("span.badge.gold", {}, icon("crown")),
    disputeOver(card) && h("span.badge.disputed", {}, icon("warning")),
    byAgreement(card) && h("span.badge.agreed", {}, icon("scales")),
    card.summoningSick && isA(card, "Creature") && h("span.badge", {}, icon("sleep")),
    madeOf(card) && h("span.badge.merged", {}, "merged"),
    counterBadges(counters).map((words) => h("span.badge.counter", {}, words)),
    card.damage > 0 && h("span.badge.damage", {}, icon("burst"), card.damage),
  );
}

/** What is true of a card beyond its print, in words. */
export function notesOn(card) {
  if (!card.counters) return [];
  const gained = card.keywords.filter(
    (word) => !card.text.toLowerCase().includes(word.toLowerCase()),
  );
  return [
    ...(card.announced ?? []),
    card.isAbility && card.text,
    disputeOver(card),
    madeOf(card),
    card.tapped && "Tapped",
    card.isAttacking && "Attacking",
    card.isFaceDown && "Face down",
    card.phasedOut && "Phased out",
    card.summoningSick && isA(card, "Creature") && "Summoning sick",
    card.damage > 0 && `${card.damage} damage`,
    card.commanderTax != null && `Commander, tax ${card.commanderTax}`,
    ...Object.entries(card.counters).map(([key, n]) => `${counterName(key)} counters: ${n}`),
    ...card.choices.map((choice) => `Chosen: ${choice.value}`),
    ...gained,
  ].filter(Boolean);
}

export function spoken(card) {
  const size = card.power != null && `${card.power}/${card.toughness}`;
  return [card.identity?.name || "Hidden card", size, ...notesOn(card)].filter(Boolean).join(", ");
}
