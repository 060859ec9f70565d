// The home by room. A card shows what its device reported, never what was only asked of it.

import { controlsFor, switchFor } from "./controls.js";
import { box, byId, element, icon, language, words } from "./dom.js";
import { call } from "./socket.js";

const cards = new Map();

export function showHome({ devices, room }) {
  cards.clear();
  const rooms = new Map([[room, []]]);
  for (const device of devices) {
    if (!rooms.has(device.room)) rooms.set(device.room, []);
    rooms.get(device.room).push(device);
  }
  const sections = [...rooms].filter(([, held]) => held.length).sort(([a], [b]) => !a - !b).map(roomOf);
  byId("home").replaceChildren(...(sections.length ? sections : [box("empty", words.no_devices)]));
}

export function showStates({ states }) {
  for (const [id, state] of Object.entries(states)) cards.get(id)?.(state);
}

function roomOf([name, devices]) {
  const tallFirst = devices.map(cardOf).sort((a, b) => b.children.length - a.children.length);
  return box("room", element("h2", {}, name ?? words.elsewhere), box("cards", ...tallFirst));
}

function cardOf(device) {
  const status = box("status");
  const [main, controls] = [switchFor(device, set), controlsFor(device, set)];
  const head = box("row", box("badge", icon(device.kind)), box("label", box("name", device.name), status), main?.node);
  const body = controls.length > 0 && box("controls", ...controls.map(({ node }) => node));
  const card = element("div", { className: `card ${device.kind}`, role: "group", ariaLabel: device.name }, head, body);

  function update(state) {
    device.state = state;
    status.textContent = summary(device, state);
    card.classList.toggle("active", state.available && isActive(state));
    card.classList.toggle("away", !state.available);
    for (const control of [main, ...controls]) control?.update?.(state);
  }

  async function set(values) {
    card.ariaBusy = true;
    const ok = await call("set_states", { states: { [device.id]: values } });
    card.ariaBusy = false;
    if (!ok) update(device.state);
  }

  update(device.state);
  cards.set(device.id, update);
  return card;
}

const isActive = (state) =>
  Boolean(state.on || state.open || state.locked === false || state.value === true || state.activity === "start");

function summary(device, state) {
  if (!state.available) return words.unavailable;
  const either = (value, yes, no) => value !== undefined && (value ? yes : no);
  const percent = (value) => value > 0 && state.on !== false && `${Math.round(value)}%`;
  const parts = [
    state.text,
    state.stale && words.stale,
    either(state.on, words.on, words.off),
    either(state.open, words.is_open, words.closed),
    either(state.locked, words.is_locked, words.unlocked),
    percent(state.brightness ?? state.speed ?? state.position),
    state.temperature !== undefined && `${state.temperature.toLocaleString(language())}°`,
    state.mode && (words.modes[state.mode] ?? state.mode),
    state.on !== false && words.playback[state.playback],
    words.activities[state.activity],
  ];
  return parts.filter(Boolean).join(" · ") || (device.kind === "button" ? "" : words.unknown);
}
