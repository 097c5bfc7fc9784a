// A small landscape for each card, painted from its name, colours and type. No card art ships.

import { ICONS } from "../lib/icons.js";

// Hues of the sky and the horizon, saturation, and how light the sky is.
const PALETTES = {
  W: [205, 44, 62, 66],
  U: [224, 186, 68, 36],
  B: [268, 305, 30, 17],
  R: [352, 32, 74, 30],
  G: [168, 82, 48, 33],
  C: [215, 36, 16, 40],
  M: [285, 42, 52, 32],
};
const GROUND_HUES = { W: 38, U: 212, B: 262, R: 8, G: 142, C: 220, M: 20 };
const EMBLEMS = {
  Planeswalker: "spark",
  Battle: "shield",
  Equipment: "sword",
  Instant: "E",
  Sorcery: "burst",
  Angel: "angel",
  Dragon: "bat",
  Drake: "bat",
  Vampire: "bat",
  Bat: "bat",
  Bird: "wing",
  Faerie: "wing",
  Goblin: "goblin",
  Zombie: "B",
  Skeleton: "B",
  Demon: "horns",
  Giant: "horns",
  Minotaur: "horns",
  Horror: "eye",
  Wall: "shield",
  Elemental: "spark",
  Merfolk: "U",
  Elf: "G",
  Knight: "helm",
  Soldier: "helm",
  Warrior: "sword",
  Beast: "paw",
  Cat: "paw",
  Wolf: "paw",
  Bear: "paw",
  Dog: "paw",
  Wizard: "hood",
  Cleric: "hood",
  Rogue: "hood",
  Shaman: "hood",
  Human: "hood",
  Artifact: "gear",
  Enchantment: "moon",
  Creature: "claws",
};
const painted = new Map();

/** A data URL of the picture. `color` is one of WUBRG, C for none or M for several. */
export function artFor(card, color) {
  const emblem = emblemOf(card);
  const key = `${card.identity.name}|${color}|${emblem}`;
  if (!painted.has(key)) {
    const svg = paint(randomFrom(card.identity.name), color, emblem);
    painted.set(key, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return painted.get(key);
}

function emblemOf(card) {
  const kinds = [...card.types, ...card.subtypes];
  return EMBLEMS[Object.keys(EMBLEMS).find((kind) => kinds.includes(kind))];
}

function randomFrom(name) {
  let state = 7;
  for (const letter of name) state = Math.imul(state, 31) + letter.codePointAt(0);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.round(low + (state / 2 ** 32) * (high - low));
  };
}

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join("");
const across = (step, make) => times(Math.ceil(200 / step) + 1, (i) => make(i * step, i));

const hills = (random, y) => across(70, (x) => `Q${x + 35} ${y + random(-16, 6)} ${x + 70} ${y}`);
const peaks = (random, y) =>
  across(20, (x, i) => `L${x} ${y - (i % 2 ? random(8, 38) : random(-4, 8))}`);
const SKYLINES = {
  W: hills,
  U: (random, y) => across(34, (x) => `Q${x + 22} ${y + 12} ${x + 34} ${y + random(-4, 6)}`),
  B: (random, y) =>
    across(
      17,
      (x) => `L${x} ${y + 6}l${random(-2, 6)} ${-random(0, 7) * random(0, 6)}L${x + 5} ${y + 6}`,
    ),
  R: peaks,
  G: (random, y) =>
    across(17, (x) => {
      const tall = random(7, 15);
      return `L${x} ${y + 6}l6 ${-tall}h-3l6 ${-tall - 4}l6 ${tall + 4}h-3l6 ${tall}`;
    }),
  C: (random, y) => across(16, (x) => `H${x}V${y - random(-8, 26)}`),
  M: peaks,
};

function paint(random, color, emblem) {
  const [sky, horizon, saturation, light] = PALETTES[color];
  const shift = random(-16, 16);
  const tone = (hue, lightness, more = 0) =>
    `hsl(${hue + shift},${saturation + more}%,${lightness}%)`;
  const [x, y] = emblem ? [random(88, 112), random(60, 66)] : [random(45, 155), random(48, 72)];
  const ridge = (i) => {
    const base = 100 + i * 17;
    const fill = tone(GROUND_HUES[color], light / 3 + 32 - i * 15);
    return `<path d="M0 150V${base}${SKYLINES[color](random, base)}V150z" fill="${fill}" opacity="${0.6 + i * 0.2}"/>`;
  };
  const mote = () => `<circle cx="${random(0, 200)}" cy="${random(0, 80)}" r=".${random(3, 9)}"/>`;
  const cloud = () =>
    `<rect x="${random(-30, 170)}" y="${random(18, 80)}" width="${random(40, 90)}" height="5" rx="3"/>`;
  const figure = emblem
    ? `<path d="${ICONS[emblem]}" fill-rule="evenodd" fill="${tone(GROUND_HUES[color], 13)}" transform="translate(${x} ${y})rotate(${random(-8, 8)})scale(2.4)translate(-12 -12)"/>`
    : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 150" width="200" height="150">
    <linearGradient id="s" x2="0" y2=".75"><stop stop-color="${tone(sky, light)}"/>
      <stop offset="1" stop-color="${tone(horizon, light / 2 + 48, 15)}"/></linearGradient>
    <radialGradient id="g"><stop stop-color="${tone(horizon, 88, 30)}"/>
      <stop offset="1" stop-color="${tone(horizon, 70, 20)}" stop-opacity="0"/></radialGradient>
    <path d="M0 0h200v150H0z" fill="url(#s)"/>
    <g fill="#fff" opacity=".6">${times(22, mote)}</g><g fill="#fff" opacity=".13">${times(4, cloud)}</g>
    <circle cx="${x}" cy="${y}" r="78" fill="url(#g)" opacity=".8"/>
    <circle cx="${x}" cy="${y}" r="${emblem ? 38 : 17}" fill="${tone(horizon, 88, 35)}" opacity=".85"/>
    ${ridge(0)}${figure}${ridge(1)}${ridge(2)}</svg>`;
}
