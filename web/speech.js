// Says the deals aloud. A voice that is not the device's own would send the players' names away, so none is ever used.

let expected = false;
let woken = false;

const localVoices = () => window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** @param {SpeechSynthesisVoice} voice */
const languageOf = (voice) => voice.lang.split(/[-_]/)[0].toLowerCase();

/** The languages that the device can speak, with spaces between them. */
export const spokenLanguages = () => [...new Set(localVoices().map(languageOf))].join(" ");

/** @param {() => void} changed called when the browser has found its voices, which may be after the start */
export function watchVoices(changed) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", changed);
  // An iPad speaks only once it has been asked to during a touch, and the app's answer to a touch comes later.
  addEventListener("pointerup", () => {
    if (expected && !woken && localVoices().length > 0) utter("", localVoices()[0]);
    woken ||= expected && localVoices().length > 0;
  });
}

export function expectSpeech() {
  expected = true;
}

/**
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  const voices = localVoices().filter((voice) => languageOf(voice) === language);
  const voice = voices.find(({ lang }) => navigator.languages.includes(lang)) ?? voices.find((each) => each.default) ?? voices[0];
  if (!voice) return;
  speechSynthesis.cancel();
  utter(text, voice);
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function utter(text, voice) {
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
