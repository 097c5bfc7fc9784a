// The settings dialog.

import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/settings.js";

const PAUSES = { None: 0, Brisk: 450, Normal: 900, Slow: 1800 };

function toggle(name, label, note) {
  const onchange = (event) => changeSettings({ [name]: event.target.checked });
  return h(
    "label.check",
    {},
    h("input", { type: "checkbox", checked: settings[name], onchange }),
    label,
    h("small", {}, note),
  );
}

export function preferences(close, ...more) {
  const onchange = (event) => changeSettings({ pauseMs: Number(event.target.value) });
  return dialog(
    "Settings",
    close,
    toggle(
      "autoPass",
      "Pass for me when I have nothing to play",
      "This tells your opponent something: a quick or far-reaching pass suggests that you hold no answer. Turn it off to bluff, or to respond to your own spells.",
    ),
    toggle(
      "autoPay",
      "Pay mana for me",
      "To pay by hand once, tap lands first, or hold Shift as you click a card.",
    ),
    toggle(
      "images",
      "Show card images from Scryfall",
      "Your browser asks Scryfall for each card it shows, your hand included.",
    ),
    h(
      "label.field-label",
      {},
      h("span", {}, "Pause before passing for me"),
      h(
        "select",
        { value: String(settings.pauseMs), onchange },
        Object.entries(PAUSES).map(([name, value]) => h("option", { value }, name)),
      ),
    ),
    h(
      "p.quiet",
      {},
      "The marks above and below each step are stops: above for others’ turns, below for yours. Space takes the gold button. Tab and Enter reach every card.",
    ),
    more,
  );
}
