// Push-to-talk: hold the button and let go, or press it once to start and again to send.

import { ask } from "./chat.js";
import { byId, toast, words } from "./dom.js";

const RATE = 16000;
const HOLD_MILLISECONDS = 500;
const MAX_MILLISECONDS = 30000;
const button = byId("talk");
let problem = null;
let recording = null;
let pressedAt = 0;

export function offerMicrophone(hears) {
  problem = !isSecureContext ? words.needs_https : !hears ? words.no_recogniser : null;
  button.ariaDisabled = Boolean(problem);
  button.title = problem ?? words.talk;
}

async function record() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise((settle) => (recorder.ondataavailable = ({ data }) => settle(data)));
  const limit = setTimeout(finish, MAX_MILLISECONDS);
  recorder.start();
  showRecording(true);
  return () => {
    clearTimeout(limit);
    recorder.stop();
    stream.getTracks().forEach((track) => track.stop());
    showRecording(false);
    return recorded;
  };
}

function showRecording(on) {
  button.ariaPressed = on;
  byId("text").placeholder = on ? words.listening : words.ask;
}

function start() {
  if (problem) return toast(problem);
  recording = record().catch(() => {
    recording = null;
    toast(words.no_microphone);
  });
}

async function finish() {
  const started = recording;
  recording = null;
  const stop = await started;
  if (!stop) return;
  try {
    const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await (await stop()).arrayBuffer());
    ask(Int16Array.from(sound.getChannelData(0), (sample) => Math.max(-1, Math.min(1, sample)) * 32767));
  } catch {
    toast(words.too_short);
  }
}

const startOrFinish = () => (recording ? finish() : start());

button.onpointerdown = (event) => {
  pressedAt = event.timeStamp;
  button.setPointerCapture(event.pointerId);
  startOrFinish();
};
button.onpointerup = (event) => event.timeStamp - pressedAt > HOLD_MILLISECONDS && finish();
button.onclick = (event) => event.detail === 0 && startOrFinish(); // the keyboard
button.oncontextmenu = (event) => event.preventDefault();
