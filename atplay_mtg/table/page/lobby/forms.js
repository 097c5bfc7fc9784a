// Form controls bound to the fields of a plain object.

import { h } from "../lib/dom.js";

const labelled = (label, control) =>
  h("label.field-label", { key: label }, h("span", {}, label), control);

export function textField(label, state, name, props) {
  const oninput = (event) => (state[name] = event.target.value);
  return labelled(
    label,
    h("input", {
      value: state[name],
      autocapitalize: "none",
      spellcheck: "false",
      oninput,
      ...props,
    }),
  );
}

/** `choices` are [value, label] pairs. */
export function menu(label, state, name, choices) {
  const onchange = (event) => (state[name] = choices[event.target.selectedIndex][0]);
  const options = choices.map(([value, text]) => h("option", { value: String(value) }, text));
  return labelled(
    label,
    h("select", { value: String(state[name]), "aria-label": label, onchange }, options),
  );
}

export function checkbox(label, state, name, note) {
  const onchange = (event) => (state[name] = event.target.checked);
  return h(
    "label.check",
    {},
    h("input", { type: "checkbox", checked: state[name], onchange }),
    label,
    h("small", {}, note),
  );
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit }, children);
}

export const submitButton = (label, props) =>
  h("button.button", { type: "submit", ...props }, label);
export const capitalized = (word) => word.charAt(0).toUpperCase() + word.slice(1);
