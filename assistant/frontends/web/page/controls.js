// A control for each ability. Each has a `node`, and an `update(state)` if it shows a value.

import { box, element, iconButton, language, textButton, toggle, words } from "./dom.js";

const KELVIN = [2200, 6500];

/** The one that stands beside the name. */
export function switchFor({ name, abilities }, set) {
  if (abilities.includes("press")) return { node: textButton(words.press, () => set({ press: true })) };
  if (!abilities.includes("on")) return null;
  const node = toggle(name, (on) => set({ on }));
  return { node, update: (state) => (node.ariaChecked = Boolean(state.on)) };
}

export function controlsFor(device, set) {
  const can = (ability) => device.abilities.includes(ability);
  const commands = (...pairs) => ({
    node: box("buttons", ...pairs.filter(Boolean).map(([text, values]) => textButton(text, () => set(values)))),
  });
  const skip = (playback) => iconButton(playback, words[playback], () => set({ playback }));
  return [
    can("open") &&
      commands([words.open, { open: true }], can("stop") && [words.stop, { stop: true }], [words.close, { open: false }]),
    can("locked") && commands([words.lock, { locked: true }], [words.unlock, { locked: false }]),
    can("activity") && commands(...["start", "pause", "dock"].map((activity) => [words[activity], { activity }])),
    can("playback") && { node: box("buttons", ...["previous", "play", "pause", "next"].map(skip)) },
    can("setpoint") && stepper(device, set),
    can("mode") && device.modes.length && modes(device, set),
    ...["brightness", "speed", "position", "volume"].filter(can).map((ability) => slider(ability, [0, 100], set)),
    can("kelvin") && slider("kelvin", device.ranges.kelvin ?? KELVIN, set),
    can("color") && color(set),
  ].filter(Boolean);
}

const labelled = (ability, input) => element("label", {}, element("span", {}, words[ability]), input);

function slider(ability, [min, max], set) {
  const input = element("input", { type: "range", min, max, step: "any", className: ability });
  input.onchange = () => set({ [ability]: Math.round(input.value) });
  const update = (state) => input.matches(":active") || (input.value = state[ability] ?? min);
  return { node: labelled(ability, input), update };
}

function color(set) {
  const input = element("input", { type: "color" });
  input.onchange = () => set({ color: input.value.match(/\w\w/g).map((pair) => parseInt(pair, 16)) });
  const hex = (channels) => channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("");
  return { node: labelled("color", input), update: (state) => (input.value = `#${hex(state.color ?? [255, 255, 255])}`) };
}

function stepper(device, set) {
  const input = element("input", { type: "number", step: "any", lang: language(), ariaLabel: words.setpoint });
  const step = device.unit?.includes("F") ? 1 : 0.5;
  input.onchange = () => input.value !== "" && set({ setpoint: input.valueAsNumber });
  const move = (by) => () => {
    if (input.value === "") return input.focus();
    input.valueAsNumber += by;
    input.onchange();
  };
  const node = box("buttons", iconButton("minus", words.lower, move(-step)), input, iconButton("plus", words.raise, move(step)));
  return { node, update: (state) => (input.value = state.setpoint ?? "") };
}

function modes(device, set) {
  const options = device.modes.map((value) => element("option", { value }, words.modes[value] ?? value));
  const select = element("select", { onchange: () => set({ mode: select.value }) }, ...options);
  return { node: labelled("mode", select), update: (state) => (select.value = state.mode) };
}
