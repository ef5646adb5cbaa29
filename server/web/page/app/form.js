// Holds what stands in the page's fields, and finds what is wrong with it. Only the server says
// what makes a good name or message.

import {
  cellList,
  classic,
  hasEvenOpenings,
  isNamedBoard,
  levelNumber,
  levels,
  needLimits,
  sideLimits,
  usualName,
} from "../protocol/boards.js";
import { fitsInALine, isClock, isRoomName, oneLine } from "../protocol/messages.js";
import { texts } from "../wording/sentences.js";

/** @import { Plan } from "./plan.js" */

/**
 * `way` is "person", "computer" or "hotseat". `board` is a name, or "custom". `opening` is "even" and
 * `first` is a mark, unless they are empty. `computer` is the level that enters a new tournament.
 */
const blankFields = {
  way: "person",
  name: "",
  secondName: "",
  entrant: "",
  board: classic,
  columns: "7",
  rows: "6",
  need: "4",
  opening: "",
  from: "",
  level: "medium",
  first: "",
  room: "",
  clock: "",
  message: "",
  tournament: "",
  minutes: "",
  people: "",
  games: "",
  computer: "",
};

/** @typedef {typeof blankFields} Fields */
/** @typedef {{ field: keyof Fields, text: string, code?: string }} Problem with a refusal's code */

/** @type {Partial<Record<keyof Fields, string>>} These fields each belong to one way to play. */
const wayOfField = { room: "person", level: "computer", first: "computer", secondName: "hotseat" };

export class Form {
  /** @type {Fields} */
  fields;
  /** @type {Problem | null} */
  problem = null;
  /** These stand for names that were left out, so that a game is one tap away. */
  defaultNames;

  /**
   * @param {Partial<Fields>} given
   * @param {string} guestCode
   */
  constructor(given, guestCode) {
    this.fields = { ...blankFields, ...given };
    this.defaultNames = { name: `Guest ${guestCode}`, secondName: `Friend ${guestCode}` };
  }

  /** The name under which the player meets others. */
  get name() {
    return this.read("name") || this.defaultNames.name;
  }

  /** The board that is chosen, or the classic one while that choice is wrong. */
  get board() {
    return findProblemInBoard(this.fields) ? classic : boardInFields(this.fields);
  }

  /** The choice stays while a board that has no openings is chosen, and does not count there. */
  get opening() {
    return hasEvenOpenings(this.board) ? this.fields.opening : "";
  }

  /**
   * @param {keyof Fields} field
   * @param {string} value
   */
  type(field, value) {
    // Who begins against the computer says nothing about two at one screen.
    const isOtherWay = field === "way" && value !== this.fields.way;
    if (isOtherWay && value === "hotseat" && !this.fields.from) this.fields.first = "";
    this.fields[field] = value;
    this.fields.way = wayOfField[field] ?? this.fields.way;
    this.problem = null;
  }

  /** @param {keyof Fields} field */
  read(field) {
    return oneLine(this.fields[field]);
  }

  /** @returns {Plan} */
  toPlan() {
    const { way, level, first } = this.fields;
    const { name, opening } = this;
    const terms = { name, board: boardInFields(this.fields), clock: this.read("clock"), opening };
    const start = { from: cellList(this.fields.from) ?? "", first };
    if (way === "person") return { kind: "person", room: this.read("room"), ...terms };
    if (way === "computer") return { kind: "computer", level, ...terms, ...start };
    const secondName = this.read("secondName") || this.defaultNames.secondName;
    return { kind: "hotseat", ...terms, ...start, secondName };
  }

  /** @param {Plan} plan */
  fillFrom(plan) {
    const { clock, opening = "" } = plan;
    Object.assign(this.fields, { clock, opening }, fieldsForBoard(plan.board), whoPlaysIn(plan));
    for (const field of /** @type {const} */ (["name", "secondName"])) {
      if (this.isDefaultName(this.fields[field])) this.fields[field] = "";
    }
  }

  /** @param {string} name */
  isDefaultName(name) {
    return Object.values(this.defaultNames).includes(name);
  }

  /** @returns {Problem | null} */
  findProblemInTerms() {
    const plan = this.toPlan();
    if (plan.kind === "person" && plan.room && !isRoomName(plan.room)) {
      return { field: "room", text: texts.badRoom };
    }
    if (plan.kind === "computer" && !levelNumber(plan.level)) {
      return { field: "level", text: texts.badLevel };
    }
    if (plan.clock && !isClock(plan.clock)) return { field: "clock", text: texts.badClock };
    return this.#findProblemInStart() ?? findProblemInBoard(this.fields);
  }

  /** @returns {Problem | null} */
  #findProblemInStart() {
    const field = "from";
    const cells = cellList(this.fields.from);
    if (cells === null) return { field, text: texts.badMoves };
    if (cells && this.fields.way === "person") return { field, text: texts.movesWithFriend };
    return fitsInALine(`${cells} ${this.read("secondName")}`) || !cells
      ? null
      : { field, text: texts.tooLong };
  }
}

/**
 * @param {Plan} plan
 * @returns {Problem | null}
 */
export function findProblemInNames(plan) {
  const field = plan.kind === "enter" ? "entrant" : "name";
  if (!plan.name) return { field, text: texts.nameMissing };
  if (!fitsInALine(plan.name)) return { field, text: texts.tooLong };
  const isSecondTooLong = plan.kind === "hotseat" && !fitsInALine(plan.secondName);
  return isSecondTooLong ? { field: "secondName", text: texts.tooLong } : null;
}

/**
 * @param {Plan} plan
 * @returns {Partial<Fields>}
 */
function whoPlaysIn(plan) {
  const { name } = plan;
  if (plan.kind === "hotseat") return { way: "hotseat", name, secondName: plan.secondName };
  if (plan.kind === "computer") return { name, ...fieldsForLevel(plan.level) };
  if (plan.kind === "enter") return { entrant: name };
  return { way: "person", name, room: plan.room };
}

/**
 * One option stands for the strongest level, whatever the board calls it.
 * @param {string} level as a link or the server names it, which may not exist
 * @returns {Partial<Fields>}
 */
export function fieldsForLevel(level) {
  return { way: "computer", level: levels[levelNumber(level) - 1] ?? level };
}

/**
 * @param {string} word a board as a link or the server names it, which may not exist
 * @returns {Partial<Fields>}
 */
export function fieldsForBoard(word) {
  const board = usualName(word.trim().toLowerCase());
  const [, columns, rows, need] = board.match(/^(\d+)x(\d+)x(\d+)$/) ?? [];
  return need ? { board: "custom", columns, rows, need } : { board };
}

/** @param {Fields} fields */
function boardInFields({ board, columns, rows, need }) {
  return board === "custom" ? usualName([columns, rows, need].map(wholeNumber).join("x")) : board;
}

/**
 * @param {Fields} fields
 * @returns {Problem | null}
 */
export function findProblemInBoard({ board, columns, rows, need }) {
  if (board !== "custom")
    return isNamedBoard(board) ? null : { field: "board", text: texts.badBoard };
  if (!isWithin(columns, sideLimits)) return { field: "columns", text: texts.badSide };
  if (!isWithin(rows, sideLimits)) return { field: "rows", text: texts.badSide };
  const most = Math.min(needLimits.most, Math.max(wholeNumber(columns), wholeNumber(rows)));
  return isWithin(need, { ...needLimits, most }) ? null : { field: "need", text: texts.badNeed };
}

/**
 * @param {string} typed
 * @param {{ least: number, most: number }} limits
 */
export function isWithin(typed, { least, most }) {
  return wholeNumber(typed) >= least && wholeNumber(typed) <= most;
}

/** @param {string} typed */
function wholeNumber(typed) {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
}
