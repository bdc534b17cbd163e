const KB = 1024;
const MB = 1024 * KB;

/** Every limit of the product. Lengths count characters as people do, so an emoji is one. */
export const limits = {
  seats: 50,
  characters: 500,
  skills: 300,
  conditions: 20,
  openChecks: 100,
  savedCalls: 200,
  handouts: 500,
  pictures: 2_000,
  clocks: 50,
  /** Kinds of item on a sheet, in the stash, or waiting in a scene. */
  items: 200,
  /** Clues that a seat can still share. */
  clues: 500,
  boundaries: 100,
  requestsPerSeat: 20,
  /** The seats that one browser's cookies bring back. */
  keptSeats: 40,

  score: 999,
  purse: 1_000_000,
  quantity: 1_000_000,

  nameLength: 80,
  reasonLength: 500,
  chatLength: 4_000,
  noteLength: 20_000,

  formulaLength: 200,
  formulaDice: 500,
  dieSides: 1_000,
  savedFormulas: 20,
  /** The dice of one attempt at a check. */
  checkDice: 30,

  commandBytes: 256 * KB,
  transportBytes: MB,
  fileBytes: MB,
  pictureBytes: 8 * MB,
  tablePictureBytes: 100 * MB,
  /** What one command may add to the log. */
  entryBytes: 30 * MB,
  backupBytes: 500 * MB,
  /** Room for all that a table can hold, with its pictures in base64. */
  adventureBytes: 200 * MB,
  /** Values in an adventure file. Each takes far more memory than its text. */
  adventureValues: 1_000_000,
  /** In all the texts of one import. Embeds count as links. */
  importedLinks: 50_000,
  importedLines: 300_000,
  zipBytes: 100 * MB,
  unpackedBytes: 200 * MB,
  zipFiles: 5_000,
  /** The default for all pictures and restores on a server; the host can change it. */
  serverBytes: 2048 * MB,

  commandsPerSecond: 20,
  commandBurst: 100,
  /** Searches, ledgers, recaps and exports, from one seat. */
  readsPerSecond: 2,
  readBurst: 60,
  tablesPerHour: 60,
  failedJoinsPerMinute: 60,

  /** Lines in a view's feed. */
  recentLines: 100,
  /** Ids of removed lines in a view. */
  removedLines: 50,
  /** Finished checks in a view. */
  recentChecks: 40,
  /** Checks, and other changes, that can still be undone or revealed. */
  undoable: 200,
  /** A clock that is behind the log by less than this is taken to be another server's, and not to be corrected. */
  clockSkewMs: 60 * 1000,
  /** Struck and removed lines that a table holds in memory, before it files them in its log. */
  marks: 200,
  /** Evenings that have a recap: twenty years of weekly play. */
  evenings: 1_000,
  /** The quiet after which play starts a new evening. */
  eveningQuietMs: 6 * 60 * 60 * 1000,
} as const;
