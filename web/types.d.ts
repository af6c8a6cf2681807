/** What tools/buildweb writes to build/manifest.js, and what the other scripts there add. */
interface Build {
  /** The loader's messages, by language and key. */
  messages: Record<string, Record<string, string>>;
  /** The source of Go's wasm_exec.js, in a one-file page. Others load build/runtime.js, which a strict policy allows. */
  runtime?: string;
  /** The one-file page without its module, from build/template.js. */
  template?: string;
  /** Tells one build's parts from another's in a cache. */
  digest: string;
  /** The gzipped module in base64, in parts that are empty until their script has run. */
  parts: string[];
  /** A one-file page calls it after each part. The loader sets it. */
  arrived?(): void;
  /** From build/still.js. A page that was saved with a scene in it has none. */
  still?: Still;
}

/** The lab's first frame under each of the usual preferences. The numbers are indices into shared. */
interface Still {
  screens: { prefs: Record<string, unknown>; regions: Record<string, number>; plane: number }[];
  shared: any[];
}

type StillElement = [tag: string, attributes: Record<string, string>, text: string, value: string | null, children: number[]];

/** The size of what must be in sight, an SVG's opening tag and background, and the marks from each scale upwards. */
type StillPlane = { width: number; height: number; opening: string } & Record<"wide" | "tall", Record<"scale" | "grid" | "rulers" | "rest", number>[]>;

/** Grid, rulers and rest are each a list of these. */
type StillMark = [svg: number, across: StillPlace, down: StillPlace];

/** The plane's units from its middle, or a share of its side and some pixels. */
type StillPlace = number | [share: number, pixels: number];

/** Large content comes from Go as a Blob. */
type Content = Uint8Array<ArrayBuffer> | Blob;

type Bytes = Uint8Array<ArrayBuffer>;

/** The arguments of WorkStore.note or WorkStore.write. */
type StoreCall = { name: string; content: Bytes | null } | { key: string; entry: Bytes | null; scene: Bytes | Blob | null; remove: string[] };

/** library.Slot, with its time in milliseconds. */
type Slot = { scene: string; place: Bytes | null; time: number };

/** library.Listing. An entry is named SCENE/ENTRY. */
interface Listing {
  entries: [string, Bytes][];
  notes: [string, Bytes][];
  slots: Slot[];
  failure?: { reason: unknown };
}

type Reply = { text: string; error?: undefined } | { error: string };

/** What internal/host/browser gives the loader. */
interface Lab {
  state(): Reply;
  scene(): Reply;
  open(content: Uint8Array, name: string, done: (reply: Reply) => void): void;
  /** Each member changes when a click would come to mean something else. */
  view(): { scene: number; plane: string };
  flush(): void;
}

/** What the loader gives internal/host/browser. */
interface Shell {
  lab?: Lab;
  /** Aborted when this instance of the lab is replaced. */
  signal: AbortSignal;
  embedded: boolean;
  storage: WorkStore;
  /** What the store held as the module loaded, so that the first frame need not wait for it. The lab takes it away. */
  listing?: Listing;
  /** Returns, once, the link or scene file that the page was opened with, or "", and whether to play it. */
  takeScene(): { text: string; play: boolean };
  /** Adds a history entry for a page of a lesson, or with "" for none, unless that is the current entry. */
  notePage(lesson: string, page: number): void;
  /** Returns the whole lab as one HTML file. */
  onePage(): Promise<Uint8Array>;
  setAwake(awake: boolean): void;
  /** Calls changed whenever zooming, or a move to another display, changes the pixel ratio. */
  watchRatio(changed: () => void): void;
  drawn(): void;
  ready(): void;
  fail(reason: string): void;
  chooseFiles(multiple: boolean): Promise<File[]>;
  /** Returns the files of a drop, with those in its folders. */
  droppedFiles(transfer: DataTransfer): Promise<File[]>;
  download(name: string, content: Content): void;
  copy(text: string): Promise<void>;
}

interface GoRuntime {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  perceptronBuild?: Build;
  perceptronLab: {
    ready: Promise<void>;
    open(text: string, name?: string): Promise<void>;
    state(): object;
    scene(): string;
  };
  shell: Shell;
  Go: new () => GoRuntime;
  WebAssembly: typeof WebAssembly;
}
