/** What the scripts inlined in index.html offer to each other and to the app. */
interface Window {
  /** Loads and runs the app, or shows the rescue page. */
  tallowStart(
    loadBindings: () => Promise<{ default(options: object): Promise<unknown> }>,
    wasm: string | Uint8Array,
  ): Promise<void>;
  /** Whether this browser can run the app. If not, the rescue page says why. */
  tallowAdmitBrowser(): boolean;
  /** Whether `tallowSave` opens the share sheet, and does not download. */
  tallowSavesBySheet(): boolean;
  /** Saves a file. It fails with an AbortError if the player backs out of the share sheet. */
  tallowSave(file: File): Promise<void>;
  /** One of the site's files, if this page is tallow.html, which carries them. */
  tallowCarried(path: string): Uint8Array | undefined;
  /** Makes tallow.zip or tallow.html. */
  tallowPack(name: string): Promise<File>;
  /** The text of licences.txt. */
  tallowLicences(): Promise<string>;
  /** Reports the name and value of each welcome control that is used, starting with the last one used before now. */
  tallowHearWelcome(listener: (name: string, value: string, file?: File) => void): void;
  /** Fetches the book face and the emblems, and puts them in the page. */
  tallowAdorn(): void;
  /** Replaces the page with one from which the stored data can be downloaded. */
  tallowRescue(title: string, advice: string, cause: string): void;
  /** For the app's panic hook. */
  tallowCrashed(message: string): void;
  /**
   * Registers the worker. Sets `data-offline` or `data-update` to "ready" on the root element
   * as each becomes true, then fires `tallow-worker` on the window.
   */
  tallowKeepOffline(): Promise<void>;
  /** Whether the site's files come from the worker or from disk, and not from the network. */
  tallowIsOnDevice(): boolean;
  /** Lets a waiting build in, and reloads this tab alone. */
  tallowUpdate(): void;
}

interface Navigator {
  /** Only Safari has it: whether this is an installed app. */
  readonly standalone?: boolean;
}
