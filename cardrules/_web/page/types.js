// What the server sends. The scene is described in _table/scene.py, and the rest in _web/telling.py and _web/lobby.py.

/**
 * @typedef {import("./preact.js").ComponentChildren} View
 * @typedef {{name: string, spoken: string, figure: string}} Face
 * @typedef {{seat: number, name: string, side: number, place: number, to_move: boolean, facts: string[]}} Seat
 * @typedef {{label: string, cards: string[]}} Group
 * @typedef {{name: string, label: string, figures: string[], is_scored: boolean, is_lost: boolean, note: string}} Progress
 * @typedef {{kind: "card" | "take" | "value", id: string}} Part
 * @typedef {{text: string, label: string, action: string, parts: Part[], words: string[]}} Choice
 * @typedef {[string, number | null]} Place
 * @typedef {{source: Place, target: Place, count: number, cards: string[]}} Movement
 * @typedef {{text: string, fanfare: boolean}} Sentence
 * @typedef {string[][]} Rows
 * @typedef {{svg: string, ids: Record<string, string>}} Faces
 * @typedef {{cards: string[], seats: (number | null)[], takers: number[]}} Trick
 */

/**
 * @typedef {object} Pile
 * @property {string} zone
 * @property {number | null} owner
 * @property {string} role
 * @property {string} label
 * @property {number[]} seats
 * @property {number} count
 * @property {string[]} cards
 * @property {string | null} top
 * @property {Record<string, number>} played_by
 * @property {Group[]} groups
 * @property {string} size
 * @property {string} text
 */

/**
 * @typedef {object} Happening
 * @property {number | null} seat
 * @property {string[]} cards
 * @property {string[]} takes
 * @property {string} call
 * @property {Sentence[]} sentences
 * @property {Movement[]} movements
 * @property {Rows | null} sheet
 */

/**
 * @typedef {object} Scene
 * @property {string} game
 * @property {number | null} viewer
 * @property {string} heading
 * @property {string[]} facts
 * @property {Seat[]} seats
 * @property {{name: string, score: number}[]} sides
 * @property {Pile[]} piles
 * @property {boolean} has_classes
 * @property {Record<string, Face>} faces
 * @property {Progress[]} scoring
 * @property {string[]} notes
 * @property {string} prompt
 * @property {number} choose
 * @property {Choice[]} moves
 * @property {{prompt: string, choose: number, cards: string[]} | null} ahead
 * @property {Trick | null} last_trick
 * @property {Happening[]} happened
 * @property {number} told
 * @property {string} result
 */

/**
 * @typedef {{name: string, side: number, is_bot: boolean, is_taken: boolean, is_present: boolean}} Chair
 * @typedef {object} State
 * @property {string} table
 * @property {string} game
 * @property {number | null} seat
 * @property {boolean} is_host
 * @property {Chair[]} chairs
 * @property {boolean} has_begun
 * @property {number} spectators
 * @property {boolean} hints
 * @property {string} pace
 * @property {string} turn
 * @property {string[]} ahead
 * @property {boolean} can_undo
 * @property {string} waiting
 * @property {{name: string, text: string, is_asked: boolean, is_own: boolean} | null} proposal
 * @property {{number: number, text: string}} news
 * @property {string} trouble
 * @property {{link: string, code: string[], is_private: boolean} | null} invitation
 * @property {{is_changed: boolean, version: string, problems: string[]} | null} file
 */

/**
 * @typedef {object} Game
 * @property {string} key
 * @property {string} name
 * @property {string} file
 * @property {string[]} problems
 * @property {string} [about]
 * @property {string} [players]
 * @property {Faces} [emblem]
 */

/**
 * @typedef {{table: string, when: number, problem?: string, key?: string, game?: string, people?: string, is_over?: boolean}} Kept
 * @typedef {{games: Game[], named: string[], tables: Kept[], is_private: boolean}} Contents
 * @typedef {{name: string, label: string, about: string, value: string, is_flag: boolean, choices: string[][], least: number, most: number}} Field
 * @typedef {{game: string, options: Field[], seats: {name: string, side: number}[], problem: string}} Form
 */

/**
 * @typedef {{is: "table", state: Partial<State>, scene?: Partial<Scene>, fresh?: boolean, faces?: Faces}} News
 * @typedef {{is: "review", scene: Scene, at: number, last: number, seed: string}} Review
 * @typedef {News | Review
 *   | {is: "lobby"} & Contents
 *   | {is: "form"} & Form
 *   | {is: "go", key: string}
 *   | {is: "book", html: string}
 *   | {is: "sheets", sheets: Rows[]}
 *   | {is: "why", card: string, text: string}
 *   | {is: "hint", turn: string, moves: string[], lines: string[]}
 *   | {is: "mistakes", lines: string[]}
 *   | {is: "refusal", text: string, final: boolean}
 *   | {is: "pong"}} Message
 */

export {};
