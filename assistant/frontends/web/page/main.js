import { showAnswer, showTurn, showTurns } from "./chat.js";
import { byId, words } from "./dom.js";
import { showHome, showStates } from "./home.js";
import { offerMicrophone } from "./microphone.js";
import { showPanels } from "./panels.js";
import { connect } from "./socket.js";

const all = (selector) => document.querySelectorAll(selector);
const wide = matchMedia("(min-width: 860px)");

function useWords(message) {
  Object.assign(words, message.words);
  document.documentElement.lang = message.language;
  for (const each of all("[data-text]")) each.textContent = words[each.dataset.text];
  for (const each of all("[data-label]")) each.ariaLabel = words[each.dataset.label];
  byId("text").placeholder = words.ask;
}

function setConnection(state) {
  document.body.dataset.connection = state;
  byId("status").textContent = state === "locked" ? "" : (words[state] ?? "");
  byId("locked").hidden = state !== "locked";
}

// A narrow screen shows one view. A wide one shows the chat beside the last panel that was chosen.
function show(view) {
  const chosen = Object.assign(document.body.dataset, { view }, view !== "chat" && { panel: view });
  for (const button of all("nav button")) {
    button.ariaCurrent = button.dataset.view === (wide.matches ? chosen.panel : view) ? "page" : null;
  }
}

for (const button of all("nav button")) button.onclick = () => show(button.dataset.view);
wide.onchange = () => show(document.body.dataset.view);
onhashchange = () => location.reload();
show("chat");

connect({
  words: useWords,
  welcome({ hears }) {
    setConnection("connected");
    offerMicrophone(hears);
  },
  lost: () => setConnection("offline"),
  locked: () => setConnection("locked"),
  home: showHome,
  states: showStates,
  panels: showPanels,
  turns: showTurns,
  turn: showTurn,
  answer: showAnswer,
});
