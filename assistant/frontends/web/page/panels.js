// Timers and reminders, rules and routines, and lists.

import { box, byId, element, icon, iconButton, toggle, words } from "./dom.js";
import { call } from "./socket.js";

const SHOPPING = "shopping";
let clockAhead = 0; // seconds by which the daemon's clock leads this one

export function showPanels({ now, scheduled, all_scheduled: total, rules, lists }) {
  clockAhead = now - Date.now() / 1000;
  const [ownRules, routines] = ["rule", "routine"].map((kind) => rules.filter((rule) => rule.kind === kind));
  render("plans", [
    [[scheduled, total], () => group(words.scheduled, scheduled.map(scheduledRow), words.no_scheduled, total)],
    [ownRules, () => group(words.rules, ownRules.map(ruleRow), words.no_rules)],
    [routines, () => group(words.routines, routines.map(ruleRow), words.no_routines)],
  ]);
  const first = lists.some(({ name }) => name === SHOPPING) ? [] : [{ name: SHOPPING, title: words.shopping, items: [] }];
  render("lists", [...first, ...lists].map((list) => [list, () => listOf(list)]));
  tick();
}

/** Each group is its data and a function that draws it. Only those whose data changed are drawn afresh. */
function render(id, groups) {
  const panel = byId(id);
  keepingFocus(panel, () => {
    while (panel.children.length > groups.length) panel.lastChild.remove();
    groups.forEach(([data, draw], index) => {
      const [old, key] = [panel.children[index], JSON.stringify(data)];
      if (old?.key === key) return;
      const drawn = Object.assign(draw(), { key });
      if (old) old.replaceWith(drawn);
      else panel.append(drawn);
    });
  });
}

/** A control that is drawn afresh gets back the focus, and whatever was being typed in it. */
function keepingFocus(panel, redraw) {
  const controls = () => [...panel.querySelectorAll("button, input")];
  const focused = document.activeElement;
  const place = controls().indexOf(focused);
  redraw();
  if (place < 0 || focused.isConnected) return;
  const same = controls().find(({ name }) => name && name === focused.name);
  if (same) same.value = focused.value;
  (same ?? controls()[place] ?? controls().at(-1))?.focus();
}

function group(title, rows, hint, total = rows.length) {
  return box("group", element("h2", {}, title), box("card rows", ...(rows.length ? rows : [box("empty", hint)]), more(total - rows.length)));
}

const more = (count) => count > 0 && box("empty", `+${count}`);

const row = (symbol, name, status, ...controls) =>
  box("row", box("badge", icon(symbol)), box("label", box("name", name), status && box("status", status)), ...controls);

function scheduledRow({ id, kind, label, text, due, paused }) {
  const counting = kind === "timer" && !paused;
  const name = counting ? label || words.timer : text;
  const cancel = iconButton("cross", `${words.cancel}: ${name}`, () => call("cancel_scheduled", { id }));
  return row("clock", name, null, counting && Object.assign(box("countdown"), { due }), cancel);
}

function ruleRow({ key, kind, name, text, paused, in_yaml: inYaml, problem }) {
  const manage = (action) => call("manage_rules", { action, which: key });
  const label = name || text;
  const main =
    kind === "rule"
      ? toggle(label, (on) => manage(on ? "resume" : "pause"), !paused)
      : iconButton("play", `${words.run}: ${label}`, () => manage("run"));
  const status = [name && text, inYaml && "assistant.yaml", problem].filter(Boolean).join(" · ");
  const remove = !inYaml && iconButton("cross", `${words.delete}: ${label}`, () => manage("delete"));
  return row("rule", label, status, remove, main);
}

function listOf({ name, title, items, total }) {
  const edit = (action, item) => call("edit_list", { action, name, items: [item] });
  const rows = items.map((item) =>
    box("row", box("label", item), iconButton("check", `${words.tick_off}: ${item}`, () => edit("remove", item))),
  );
  const input = element("input", { name, placeholder: words.add, ariaLabel: `${words.add}: ${title}`, autocomplete: "off" });
  const form = element("form", { className: "row" }, input, iconButton("plus", words.add));
  form.onsubmit = async (event) => {
    event.preventDefault();
    const item = input.value.trim();
    input.value = "";
    if (item && !(await edit("add", item))) input.value = item;
  };
  return group(title, [more(total - items.length), ...rows, form]);
}

function tick() {
  for (const countdown of document.querySelectorAll(".countdown")) {
    const left = Math.max(0, Math.round(countdown.due - clockAhead - Date.now() / 1000));
    const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    countdown.textContent = parts.map((part) => String(part).padStart(2, "0")).join(":").replace(/^(00:)?0?/, "");
  }
}

setInterval(tick, 1000);
