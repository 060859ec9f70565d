// The conversation, and under each turn how it was handled.

import { box, byId, element, icon, textButton, toast, words } from "./dom.js";
import { send } from "./socket.js";

const MAX_TURNS = 100;
const log = byId("turns");

export function showTurns({ turns }) {
  log.replaceChildren(...(turns.length ? turns.map(turnOf) : [welcome()]));
  scrollToNewest();
}

export function showTurn(turn) {
  append(turnOf(turn));
  if (turn.route === "announcement" && !log.offsetParent) toast(turn.text);
}

export function showAnswer(turn) {
  const waiting = log.querySelector(".waiting");
  const shown = turnOf({ ...turn, heard: turn.heard || waiting?.dataset.decision });
  if (waiting) waiting.replaceWith(shown);
  append(waiting ? null : shown);
}

/** Send a request, and hold its place until the answer comes. */
export function ask(request, heard) {
  if (!send(request)) return false;
  log.querySelector(".answers")?.remove();
  const waiting = element("article", { className: "waiting" }, heard && box("heard", heard), box("said", "…"));
  if ("decision" in request) waiting.dataset.decision = heard;
  append(waiting);
  return true;
}

function append(turn) {
  log.querySelector(".welcome")?.remove();
  if (turn) log.append(turn);
  if (log.children.length > MAX_TURNS) log.firstChild.remove();
  scrollToNewest();
}

function scrollToNewest() {
  log.scrollTop = log.scrollHeight;
}

function welcome() {
  const examples = words.examples.map((text) => textButton(text, () => ask({ text }, text)));
  return box("welcome", element("h2", {}, words.welcome), ...examples);
}

function turnOf(turn) {
  return element(
    "article",
    { className: turn.route },
    turn.heard && box("heard", turn.heard),
    box("said", turn.text),
    turn.awaiting === "confirmation" && box("answers", answer(true, words.yes), answer(false, words.no)),
    trace(turn),
  );
}

function answer(decision, text) {
  const decide = () => ask({ decision }, text) && log.focus();
  return textButton(text, decide, decision ? "primary" : "");
}

function trace({ route, origin, calls, timings_ms: timings }) {
  const milliseconds = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value)} ms`;
  const facts = [words.routes[route], words.origins[origin], "total" in timings && milliseconds(timings.total)];
  const stages = Object.entries(timings).flatMap(([stage, value]) => [
    element("dt", {}, words.stages[stage] ?? stage),
    element("dd", {}, milliseconds(value)),
  ]);
  const called = calls.map(({ tool, arguments: values, ok }) => {
    const outcome = element("span", { role: "img", ariaLabel: ok ? words.done : words.failed }, icon(ok ? "check" : "cross"));
    const given = Object.entries(values).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    return box(ok ? "call" : "call failed", outcome, element("code", {}, `${tool}(${given.join(", ")})`));
  });
  const summary = element("summary", {}, facts.filter(Boolean).join(" · "));
  return element("details", {}, summary, ...called, element("dl", {}, ...stages));
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = byId("text").value.trim();
  if (text && ask({ text }, text)) byId("text").value = "";
};

new ResizeObserver(scrollToNewest).observe(log);
