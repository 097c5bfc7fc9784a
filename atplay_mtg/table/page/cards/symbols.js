// Mana and other symbols, alone or inside rules text.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const SPOKEN = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  C: "colorless",
  S: "snow",
  P: "Phyrexian",
  T: "tap",
  Q: "untap",
  E: "energy",
};
const isColor = (part) => /^[WUBRG]$/.test(part);
const tint = (part) => `var(--mana-${isColor(part) ? part : "C"})`;
const isDrawn = (part) => Object.hasOwn(SPOKEN, part);
const glyph = (part) => (isDrawn(part) ? icon(part) : h("b", {}, part));

export const colorName = (color) => SPOKEN[color];

export function symbol(code) {
  const parts = code.split("/");
  const colors = parts.filter((part) => part !== "P");
  const glyphs = parts.includes("P") ? ["P"] : parts;
  return h(
    "span.symbol",
    {
      role: "img",
      "aria-label": parts.map((part) => (isDrawn(part) ? SPOKEN[part] : part)).join(" or "),
      class: { hybrid: glyphs.length > 1 },
      style: { "--first": tint(colors[0]), "--second": tint(colors.at(-1)) },
    },
    glyphs.map(glyph),
  );
}

export function withSymbols(text) {
  return text.split(/\{([0-9A-Z/]{1,7})\}/).map((part, i) => (i % 2 ? symbol(part) : part));
}
