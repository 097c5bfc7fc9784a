// A large copy of whichever card is under the pointer or has the keyboard's focus.

import { h, render } from "../lib/dom.js";
import { fullCard, isBlank, notesOn } from "./card.js";
import { isSplit, otherFaces } from "./faces.js";

const GAP = 14;
const zoom = Object.assign(document.createElement("div"), { className: "zoom", hidden: true });
let source = null;

function show(card, element) {
  const others = otherFaces(card);
  const faces = isBlank(card) || (isSplit(card) && others.length) ? others : [card, ...others];
  if (!faces.length) return;
  source = element;
  (element.closest("dialog") ?? document.body).append(zoom);
  render(
    zoom,
    h(".faces", { style: { "--count": faces.length } }, faces.map(fullCard)),
    h(
      "ul.notes",
      {},
      notesOn(card).map((note) => h("li", {}, note)),
    ),
  );
  zoom.hidden = false;
  const at = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = zoom;
  const beside = [at.right + GAP, at.left - GAP - width].find(
    (x) => x > 0 && x + width < innerWidth,
  );
  // Beside a card in hand, it would hide the rest of the hand.
  const [left, top] =
    element.closest(".hand") || beside === undefined
      ? [at.left + (at.width - width) / 2, at.top - height - 2 * GAP]
      : [beside, at.top + (at.height - height) / 2];
  const within = (value, room) => `${Math.max(GAP, Math.min(value, room - GAP))}px`;
  zoom.style.left = within(left, innerWidth - width);
  zoom.style.top = within(top, innerHeight - height);
}

function hide() {
  zoom.hidden = true;
}

/** Call after drawing: an element that has left the page sends no event. */
export function dropStaleZoom() {
  if (!source?.isConnected) hide();
}

export function zoomable(card) {
  return {
    onpointerenter: (event) => event.pointerType === "mouse" && show(card, event.currentTarget),
    onfocus: ({ currentTarget }) =>
      currentTarget.matches(":focus-visible") && show(card, currentTarget),
    onclick: (event) => show(card, event.currentTarget),
    oncontextmenu: (event) => {
      event.preventDefault(); // A long press, on a touch screen.
      show(card, event.currentTarget);
    },
    onpointerleave: (event) => event.pointerType === "mouse" && hide(),
    onblur: hide,
  };
}

document.addEventListener("pointerdown", hide);
