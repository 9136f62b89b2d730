// The messages between the page and app/internal/host/web, and what the build and boot.js provide.

type Box = [x: number, y: number, width: number, height: number];

/** A host.Element. */
interface Control {
  role: "text" | "heading" | "button" | "field" | "slider";
  id: string; // absent from texts and headings
  name: string;
  shown: Box;
  selected?: boolean;
  leadsToTyping?: boolean;
  step?: number;
  last?: number;
  area?: Box;
  text?: string; // only if the input's own text must be replaced
  placeholder?: string;
  multiLine?: boolean;
  submits?: boolean;
}

/** A host.Description. */
interface ScreenMessage {
  kind: "screen";
  screen: number;
  depth: number;
  language: string;
  title: string;
  status: string;
  left: string;
  atRest: boolean;
  textSize: number;
  elements: Control[];
}

type FromApp =
  | ScreenMessage
  | { kind: "focus"; id: string }
  | { kind: "awake" | "fullScreen" | "hadHistory"; on: boolean }
  | { kind: "restart"; note: string }
  | { kind: "open" | "paste"; question: number }
  | { kind: "share"; question: number; name: string; content: Uint8Array<ArrayBuffer> }
  | { kind: "speak"; text: string; language: string }
  | { kind: "expectSpeech" | "stopped" };

/** A host.Window. */
interface WindowState {
  width: number;
  height: number;
  density: number;
  mobile: boolean;
  fullScreen: boolean;
  storage: "" | "erasable" | "tab";
  voices: string;
  mayLock: boolean;
}

type PointerKind = "pointerdown" | "pointermove" | "pointerup" | "pointercancel";

type ToApp =
  | { kind: "start"; canvas: OffscreenCanvas; window: WindowState; language: string; build: string; note: string; hadHistory: boolean }
  | { kind: "window"; window: WindowState }
  | { kind: "shown" }
  | { kind: PointerKind; pointer: number; x: number; y: number; time: number }
  | { kind: "wheel"; x: number; y: number; by: number }
  | { kind: "key"; key: string; text: string; repeat: boolean }
  | { kind: "click" | "focus" | "blur" | "submit"; screen: number; id: string }
  | { kind: "edit"; screen: number; id: string; text: string }
  | { kind: "slide"; screen: number; id: string; step: number }
  | { kind: "answer"; question: number; text?: string; name?: string; content?: Uint8Array; error?: string };

/** What the page says by itself. See app/internal/site. */
type WordKey = "loading" | "waking" | "failed" | "tooOld" | "insecure" | "retry" | "choose" | "share" | "cancel";

interface Language {
  Code: string;
  Words: Record<WordKey, string>;
}

interface Window {
  say(key: WordKey): string;
  /** Covers the app with a message. */
  showSlate(key: WordKey): void;
  /** Loads the page again, with a note for the app. */
  restart(note: string, looksForUpdate: boolean): void;
  startProgram(): Worker;
  earlyWorker?: Worker;
}

interface Worker {
  hasFailed?: boolean;
}

interface Navigator {
  standalone?: boolean;
}

interface SiteFile {
  name: string;
  type: string;
  size: number;
  sha256: string;
}

declare const site: { version: string; policy: string; files: SiteFile[] };

/** From Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
