// The recovery key: keeping it, and entering it on another device.

import { api } from "../lib/api.js";
import { button, h, plural } from "../lib/dom.js";
import { form, submitButton, textField } from "./forms.js";

const FILE_NAME = "atplay-mtg-recovery-key.txt";

export function recoveryReminder({ account, recoveryKeyUnkept }) {
  const here = location.hash.startsWith("#/account");
  if (!account || account.embedded || !recoveryKeyUnkept || here) return null;
  return h(
    "p.panel.warning",
    { key: "recovery" },
    "If this device loses its storage, only your recovery key can bring your games back.",
    h("a", { href: "#/account" }, "Keep your key"),
  );
}

function saveFile(key) {
  const text = `Your recovery key for atplay-mtg. With it, anyone can read your hands.\n\n${key}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
}

function cameBack(found, noun, href) {
  const link = h("a", { href }, `See your ${noun}s`);
  return found.length > 0 && [`${plural(found.length, noun)} came back. `, link, " "];
}

/** Gives a function that draws the panel. */
export function recoveryPanel(lobby) {
  const typed = { key: "" };
  let [key, news] = [null, null];

  const show = () => lobby.attempt("key", async () => ({ key } = await api("recovery/key", {})));
  const keep = (how, done) => () =>
    lobby.attempt("key", async () => {
      await how(key);
      news = done;
      await api("recovery/kept", {});
      await lobby.refresh();
    });
  const copy = keep(
    (text) => navigator.clipboard.writeText(text),
    "Copied. Paste it somewhere safe.",
  );
  const enter = () =>
    lobby.attempt("recover", async () => {
      const { games, events } = await api("recovery", typed);
      [typed.key, key] = ["", null];
      news = [
        cameBack(games, "game", "#/"),
        cameBack(events, "event", "#/events"),
        games.length + events.length === 0 &&
          "This device now uses that key. It holds nothing unfinished that was not here already.",
      ];
      await lobby.refresh();
    });

  return () =>
    h(
      "section.panel.narrow",
      { key: "recovery" },
      h("h2", {}, "Recovery key"),
      h(
        "p.quiet",
        {},
        "Each game’s secrets go into your own repo, locked with this key. It brings your games to another device, or back after storage is cleared. Keep it to yourself: with it, anyone can read your hands.",
      ),
      key
        ? [
            h("p", {}, h("code.recovery-key", {}, key)),
            h(
              ".buttons",
              {},
              button("Copy", copy),
              button("Save as a file", keep(saveFile, `Saved as ${FILE_NAME}.`)),
            ),
          ]
        : h(".buttons", {}, button("Show my key", show)),
      lobby.outcome("key"),
      form(
        enter,
        textField("A key that you kept", typed, "key", {
          placeholder: "MTG1-…",
          autocomplete: "off",
          required: true,
        }),
        lobby.outcome("recover"),
        submitButton("Bring my games"),
      ),
      news && h("p", { role: "status" }, news),
    );
}
