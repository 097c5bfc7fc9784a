// Modal dialogs. Put `dialog(...)` in a tree, and call `openDialogs` after rendering it.

import { button, h } from "./dom.js";

export function dialog(title, close, ...children) {
  const props = {
    key: title,
    "aria-label": title,
    onclose: close,
    onclick: (event) => event.target === event.currentTarget && close(),
  };
  const heading = h("header", {}, h("h2", {}, title), button("Close", close));
  return h("dialog", props, h(".sheet", {}, heading, children));
}

export function openDialogs(root) {
  for (const element of root.querySelectorAll("dialog:not([open])")) element.showModal();
}
