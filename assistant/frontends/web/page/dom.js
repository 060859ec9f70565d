// Elements and words. Text only ever enters the page as text nodes and attribute values.

export const words = {};
export const byId = (id) => document.getElementById(id);
export const language = () => document.documentElement.lang;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const box = (className, ...children) => element("div", { className }, ...children);

export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "use")).setAttribute("href", `icons.svg#${name}`);
  return svg;
}

export const textButton = (text, onclick, className = "") => element("button", { onclick, className }, text);

export const iconButton = (name, label, onclick) =>
  element("button", { className: "round", ariaLabel: label, title: label, onclick }, icon(name));

export function toggle(label, onchange, on = false) {
  const button = element("button", { className: "toggle", role: "switch", ariaLabel: label, ariaChecked: on });
  button.onclick = () => onchange(button.ariaChecked !== "true");
  return button;
}

const TOAST_MILLISECONDS = 6000;
let toastTimer;

export function toast(text) {
  Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST_MILLISECONDS);
}
