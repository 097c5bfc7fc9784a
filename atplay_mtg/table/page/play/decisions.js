// Turns a prompt into a decision, and draws it.
//
// Each prompt type has a function of {scene, input, draft, answer}, the prompt's `source` card and
// the cards `shown` with it. It keeps half-made choices in `draft`, calls `answer(output)` when
// done, and returns any of: a `title` and `hint`; `mark`, `pick` and `arrows` for the board; a
// `panel` over it; a `field`, `options`, a `primary` action and `others` for the dock; and an
// `automatic` action. The page is redrawn after every event.

import { LOOKING } from "../board/scene.js";
import { withSymbols } from "../cards/symbols.js";
import { button, h } from "../lib/dom.js";
import * as choosers from "./choosers.js";
import * as combat from "./combat.js";
import * as priority from "./priority.js";

const DECIDERS = { ...choosers, ...combat, ...priority };

export function decide(context) {
  const { input, shown = [] } = context;
  const decision = {
    ...LOOKING,
    title: input.presentation?.title,
    ...DECIDERS[input.type](context),
  };
  const seen = shown.length > 0 && choosers.spread(shown, LOOKING);
  if (input.type === "chooseFromSelection") decision.panel = [seen, decision.panel];
  if (input.type === "chooseBoolean") decision.panel = seen;
  return { ...decision, others: decision.others?.filter(Boolean) };
}

function actionButton({ label, run, disabled, key }, props) {
  return button([withSymbols(label), key && h("kbd", { "aria-hidden": true }, key)], run, {
    key: label,
    disabled,
    ...props,
  });
}

export function dock({ title, hint, field, options = [], others = [], primary }, problem) {
  return [
    h("p.prompt", { role: "status" }, withSymbols(title)),
    hint && h("p.hint", {}, withSymbols(hint)),
    problem && h("p.problem", { role: "alert" }, withSymbols(problem)),
    field,
    options.length > 0 &&
      h(
        ".options",
        {},
        options.map((option, i) => actionButton(option, { key: i })),
      ),
    others.length > 0 &&
      h(
        ".buttons",
        {},
        others.map((other) => actionButton(other)),
      ),
    primary && actionButton({ key: "space", ...primary }, { primary: true, key: "primary" }),
  ];
}

export function panel({ title, panel: content }, draft) {
  if (!content) return null;
  const toggle = button(
    draft.peeking ? "Show choices" : "See board",
    () => (draft.peeking = !draft.peeking),
  );
  return h(
    "section.chooser",
    { "aria-label": title, class: { peeking: draft.peeking } },
    h("header", {}, h("h2", {}, withSymbols(title)), toggle),
    !draft.peeking && content,
  );
}
