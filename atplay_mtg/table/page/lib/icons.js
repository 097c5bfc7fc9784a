// Every icon is one path on a 24 by 24 grid, filled by the even-odd rule.

import { h } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const polar = (turns, r) =>
  [Math.sin, Math.cos].map((f) => (12 + r * f(turns * 2 * Math.PI)).toFixed(2)).join(" ");
const repeat = (count, part) => Array.from({ length: count }, (_, i) => part(i)).join("");
const rays = (count, inner, outer, width) =>
  repeat(count, (i) => {
    const at = i / count;
    return `M${polar(at - width, inner)}L${polar(at, outer)}L${polar(at + width, inner)}z`;
  });
const star = (points, inner, outer) =>
  `M${repeat(points, (i) => `${polar(i / points + 0.5, outer)} ${polar((i + 0.5) / points + 0.5, inner)} `)}z`;

export const ICONS = {
  W: ring(12, 12, 4.4) + rays(8, 6, 11.5, 0.05),
  U: "M12 1.5C10.5 6 5.5 10.5 5.5 15.5a6.5 6.5 0 0 0 13 0C18.5 10.5 13.5 6 12 1.5zM16.6 14.5c.5 3-1.2 5.2-3.6 5.6 1.9-1.3 3-3 3.6-5.6z",
  B: `M12 2.5c-5.2 0-9 3.3-9 8 0 2.8 1.4 4.7 4 5.8V21h2.4v-2.5h1.4V21h2.4v-2.5h1.4V21H17v-4.7c2.6-1.1 4-3 4-5.8 0-4.7-3.8-8-9-8zM12 13.3l1.4 2.6h-2.8z${ring(8.2, 11, 2.3)}${ring(15.8, 11, 2.3)}`,
  R: "M13 1c.8 4.5 7 7 7 13.5a8 7.5 0 0 1-16 0c0-3 1.5-5 3.3-6.8.2 1.8.8 2.8 1.7 3.3C9 7 10.3 3.5 13 1zM12.3 12.5c-1.8 1.8-3.3 3-3.3 5a3 3 0 0 0 6 0c0-2-1.8-3-2.7-5z",
  G: "M12 1.5a4.5 4.5 0 0 0-4.4 3.7A4 4 0 0 0 4 10a3.7 3.7 0 0 0 3.3 5.8l3.3-.6c0 3-.8 5.2-3.6 6.8h10c-2.8-1.6-3.6-3.8-3.6-6.8l3.3.6A3.7 3.7 0 0 0 20 10a4 4 0 0 0-3.6-4.8A4.5 4.5 0 0 0 12 1.5z",
  C: "M12 1.5Q15.5 8.5 22.5 12 15.5 15.5 12 22.5 8.5 15.5 1.5 12 8.5 8.5 12 1.5zM12 7.5 7.5 12 12 16.5 16.5 12z",
  S: star(6, 3, 11),
  P: `${ring(12, 12, 7)}${ring(12, 12, 4.8)}M11 1h2v4h-2zM11 7.2h2v9.6h-2zM11 19h2v4h-2z`,
  T: "M4 19C2.5 11 7 6 14 6.5V2.5l8 7-8 7v-4.2c-4-.5-6 2-4.8 6.7z",
  Q: "M20 5c1.5 8-3 13-10 12.5v4l-8-7 8-7v4.2c4 .5 6-2 4.8-6.7z",
  E: "M14.5 1 4.5 13.5H11L9 23l10.5-13H13z",
  sword: "M22 2l-1 5-9.5 9 2.5 2.5-1.5 1.5-3.3-3.2L5 21l.3 1.2H2V19l1.2.2 4.1-4.3L4 11.5 5.5 10 8 12.5 17 3z",
  shield: "M12 1.5 21 5v6.5c0 5.3-3.7 9.2-9 11-5.3-1.8-9-5.7-9-11V5z",
  claws: "M9 2C5 7 2.5 12 2 18c2-5 5-10 7-16zM16 1.5C10.5 8 7.5 15 6.5 22.5 10 16 13.5 9.5 16 1.5zM22 5c-4.5 5-7.5 10.5-8.5 17C17 17 20 11.5 22 5z",
  wing: "M22.5 2.5C14 3 5.5 8 1.5 21c2.5-3 4.5-4 8-4.2 2.3-.2 4-1 5.2-2.6l-3.4-.3c3.7-.7 6.2-2 7.5-4.2l-3.8.1c3.8-1.4 6.3-3.6 7.5-7.3z",
  spark: star(4, 3.5, 11.5),
  burst: star(8, 5, 11.5),
  gear: `M${repeat(8, (i) => [[-0.045, 8], [-0.028, 11], [0.028, 11], [0.045, 8]].map(([d, r]) => `${polar(i / 8 + d, r)} `).join(""))}z${ring(12, 12, 3.6)}`,
  moon: "M14 2a10 10 0 1 0 8 14.5A8.5 8.5 0 0 1 14 2z",
  crown: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 11H4zM4 18.5h16V21H4z",
  heart: "M12 21.5C5 16 2 12.5 2 8.3A5.2 5.2 0 0 1 12 6.2a5.2 5.2 0 0 1 10 2.1c0 4.2-3 7.7-10 13.2z",
  eye: `M1 12q11-15 22 0Q12 27 1 12z${ring(12, 12, 4.8)}${ring(12, 12, 2.3)}`,
  hand: "M1.5 7l6.5-2.5v14l-1.5 1zM9.5 3H21a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H9.5z",
  library: "M12 2l10 5-10 5L2 7zM2 12l2.5-1.2L12 14.5l7.5-3.7L22 12l-10 5zM2 17l2.5-1.2L12 19.5l7.5-3.7L22 17l-10 5z",
  graveyard: "M5 19.5V9a7 7 0 0 1 14 0v10.5h2.5V22h-19v-2.5zM11 6.5V9H8.5v2H11v5h2v-5h2.5V9H13V6.5z",
  exile: ring(12, 12, 10) + ring(13.5, 11, 7.5) + ring(13.5, 11, 3),
  sideboard: "M3 4h18v4H3zM4 9.5h16V21H4zM9 12v2h6v-2z",
  check: "M2.5 13 5 10.5l4.5 4.5L19 4.5 21.5 7l-12 13z",
  warning: "M12 2l11 19.5H1zM10.8 9v6.5h2.4V9zM10.8 17v2.3h2.4V17z",
  scales: "M11 2h2v2.5h8v2h-1.5L23 14a4 3.2 0 0 1-8 0l3.5-7.5H13V20h4.5v2h-11v-2H11V6.5H5.5L9 14a4 3.2 0 0 1-8 0l3.5-7.5H3v-2h8z",
  sleep: "M4 4h16v3.5L10 16.5h10V20H4v-3.5l10-9H4z",
};

export function icon(name) {
  const path = h("path", { d: ICONS[name] });
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
}
