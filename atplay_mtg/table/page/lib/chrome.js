// Pieces that every screen shares.

import { h } from "./dom.js";
import { icon } from "./icons.js";

export const brand = () =>
  h("a.brand", { href: "#/", title: "Lobby" }, icon("spark"), "atplay-mtg");

export function notice(text, ...children) {
  return h(".notice", {}, brand(), text && h("p", { role: "status" }, text), children);
}
