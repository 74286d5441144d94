// All that the player knows of the screen's layout and words, but for the cells' labels, which are
// in rules/. The first release has the same, so that the test can be run against it.

/** Buttons, by their whole label. */
export const BUTTON = {
  undo: /^Undo$/,
  redo: /^Redo$/,
  restart: /^(Restart|Try again|Play again)$/,
  hint: /^Hint$/,
  closeHint: /^Close the hint$/,
  solve: /^Solve$/,
  closeReplay: /^Back to the game$/,
  dismissAlert: /^Dismiss$/,
  close: /^Close$/,
  export: /^Export$/,
  showMore: /^Show more$/,
  openRow: /\d moves?/,
  delete: /^Delete$/,
  restore: /^Restore$/,
  /** Only the first release has it. */
  deleteForGood: /^Delete for good$/,
};

/** The buttons to press, one after another, to get to each. */
export const WAY_TO = {
  myGames: [/^My games$/],
  statistics: [/^Statistics$/],
  settings: [/^Settings$/],
  replay: [/^Replay$/],
};

/** Just wide enough for those ways to need no menu. */
export const VIEWPORT = { width: 740, height: 550 };

export const KEY = { undo: "Control+z", redo: "Control+y", newGame: "F2" };

/** Selectors. */
export const PART = {
  board: "[role=grid]",
  cell: "[role=gridcell]",
  /** The name above the board, which is also a heading in the statistics. */
  kind: "[title='Choose another kind of game'] span",
  busy: "[aria-busy=true]",
  alert: "[role=alert]",
  sheet: "dialog:modal",
  result: "dialog[open]:not(:modal)",

  myGames: "section[aria-label=Unfinished]",
  rows: {
    Unfinished: "[aria-label=Unfinished] li",
    Finished: "[aria-label=Finished] li",
    Deleted: "[aria-label=Deleted] li",
  },
  /** Within a row. It begins with the count of moves. */
  rowDetails: "small",

  importField: "[aria-label='Your data'] input[type=file]",
  importReport: "[aria-label='Your data'] [role=status]",

  statisticsSheet: "dialog:modal:has(a[href*=statistics])",
  statisticsPage: "main:has(dt)",
  /** Within either: a heading, and figures as terms and definitions. */
  figures: "section:not(:has(section))",
  figuresHeading: "h2, h3",

  homePage: "main a[href*=statistics]",
};

/** Headings and labels in the statistics. */
export const FIGURE = {
  unassisted: "Finished",
  assisted: "Assisted",
  allGames: "All games",
  daily: "Daily challenge",
  daysSolved: "Days solved",
};

export const WORDS = {
  continue: /^Continue/,
  storageFull: /storage is full/,
  copyMade: /another tab/,
  importing: /^One moment/,
  imported: /^(?!.*damaged).*imported/,
};
