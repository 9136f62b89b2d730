// The messages between the page and app/internal/host/web, and what the build and boot.js provide.

type Box = [x: number, y: number, width: number, height: number];

/** A host.Element. */
interface Control {
  role: "text" | "heading" | "button" | "field" | "slider" | "code" | "camera";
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
  link?: string;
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
  | { kind: "shareLink"; question: number; link: string }
  | { kind: "speak"; text: string; language: string }
  | { kind: "openWindow"; title: string; port: MessagePort }
  | { kind: "expectSpeech" | "expectRing" | "ring" | "view" | "raiseWindow" | "closeWindow" | "elsewhere" | "stopped" };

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
  camera: boolean;
  shareSheet: boolean;
}

type PointerKind = "pointerdown" | "pointermove" | "pointerup" | "pointercancel";

type ToApp =
  | { kind: "start"; canvas: OffscreenCanvas; window: WindowState; language: string; build: string; note: string; address: string; link: string; hadHistory: boolean }
  | { kind: "window"; window: WindowState }
  | { kind: "shown" }
  | { kind: "link"; text: string }
  | { kind: PointerKind; pointer: number; x: number; y: number; time: number }
  | { kind: "wheel"; x: number; y: number; by: number }
  | { kind: "key"; key: string; text: string; repeat: boolean }
  | { kind: "click" | "focus" | "blur" | "submit" | "noCamera"; screen: number; id: string }
  | { kind: "edit" | "scan"; screen: number; id: string; text: string }
  | { kind: "slide"; screen: number; id: string; step: number }
  | { kind: "answer"; question: number; text?: string; name?: string; content?: Uint8Array; error?: string };

/** What the page says by itself. See app/internal/dev/site. */
type WordKey = "loading" | "waking" | "sendLink" | "failed" | "tooOld" | "insecure" | "retry" | "choose" | "share" | "cancel" | "elsewhere" | "view" | "projector";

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
  /** Whether the browser has all that the app needs. */
  canStart?: boolean;
  isSecondWindow: boolean;
  /** What the window that this one has just opened will take from it. */
  forSecondWindow?: { port: MessagePort; title: string };
  isApple: boolean;
  /** The link in the address, unless it has been opened already. */
  newLink(): string;
  /** Notes that the link has been opened, and reports whether it must stay in the address. */
  keepGameLink(): boolean;
}

declare const Temporal: { Now: { timeZoneId(): string } } | undefined;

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

/** From zxing.js, once camera.js has loaded it. */
declare const ZXingWASM: {
  prepareZXingModule(options: { overrides: { locateFile(): string }; fireImmediately: true }): Promise<unknown>;
  readBarcodes(image: ImageData, options: { formats: string[]; maxNumberOfSymbols: number }): Promise<{ text: string }[]>;
};

/** From Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
