// The connection to the daemon.

import { byId, toast, words } from "./dom.js";

const WRONG_TOKEN = 4401;
const RETRY_MILLISECONDS = 1500;
const waiting = new Map();
let socket;
let controls = 0;

function token() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) {
    localStorage.setItem("token", given);
    history.replaceState(null, "", location.pathname);
  }
  return localStorage.getItem("token") ?? "";
}

export function connect(handlers) {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
  socket.onopen = () => socket.send(token());
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    (message.control ? waiting.get(message.control) : handlers[message.type])(message);
  };
  socket.onclose = ({ code }) => {
    for (const settle of waiting.values()) settle({ text: words.lost, calls: [] });
    if (code === WRONG_TOKEN) return handlers.locked();
    handlers.lost();
    setTimeout(connect, RETRY_MILLISECONDS, handlers);
  };
}

/** Nothing is kept for later: a command that arrives late is not wanted. */
export function send(message) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(message instanceof Int16Array ? message : JSON.stringify(message));
  else toast(words.offline);
  return open;
}

async function exchange(message) {
  if (!send(message)) return { text: words.offline, calls: [] };
  const answer = await new Promise((settle) => waiting.set(message.control, settle));
  waiting.delete(message.control);
  return answer;
}

function agrees(question) {
  const dialog = byId("confirm");
  if (dialog.open) return false; // one yes must never answer two questions
  byId("question").textContent = question;
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((settle) => (dialog.onclose = () => settle(dialog.returnValue === "yes")));
}

/** Call a tool for a control, asking first where the daemon wants a yes. Says so if it fails. */
export async function call(tool, values) {
  const control = String(++controls);
  let answer = await exchange({ control, tool, arguments: values });
  if (answer.awaiting === "confirmation") {
    const decision = await agrees(answer.text);
    answer = await exchange({ control, decision });
    if (!decision) return false;
  }
  const ok = answer.calls.length > 0 && answer.calls.every((each) => each.ok);
  if (!ok) toast(answer.text);
  return ok;
}
