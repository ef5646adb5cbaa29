// Holds what stands in the page's fields, and finds what is wrong with it. Only the server says
// what makes a good name or message.

import {
  classic,
  isLevel,
  isNamedBoard,
  isStrongest,
  needLimits,
  sideLimits,
  strongestOn,
  usualName,
} from "../protocol/boards.js";
import { fitsInALine, isClock, isRoomName, oneLine } from "../protocol/messages.js";
import { texts } from "../wording/sentences.js";

/** @import { Plan } from "./plan.js" */

/** `opponent` is "person", or a level of the computer. `board` is a name, or "custom". */
const blankFields = {
  name: "",
  playerO: "",
  playerX: "",
  entrant: "",
  board: classic,
  columns: "7",
  rows: "6",
  need: "4",
  opponent: "person",
  room: "",
  clock: "",
  roomToWatch: "",
  message: "",
};

/** @typedef {typeof blankFields} Fields */
/** @typedef {{ field: keyof Fields, text: string }} Problem */

export class Form {
  /** @type {Fields} */
  fields;
  /** @type {Problem | null} */
  problem = null;
  hotseat;

  /**
   * @param {boolean} hotseat
   * @param {Partial<Fields>} given
   */
  constructor(hotseat, given) {
    this.hotseat = hotseat;
    this.fields = { ...blankFields, ...given };
    this.#keepStrongest();
  }

  /** The board that is chosen, or the classic one while that choice is wrong. */
  get board() {
    return findProblemInBoard(this.fields) ? classic : boardInFields(this.fields);
  }

  /**
   * @param {keyof Fields} field
   * @param {string} value
   */
  type(field, value) {
    this.fields[field] = value;
    this.#keepStrongest();
    if (this.problem?.field === field || field === "opponent" || field === "board")
      this.problem = null;
  }

  /** @param {keyof Fields} field */
  read(field) {
    return oneLine(this.fields[field]);
  }

  /** @returns {Plan} */
  toPlan() {
    const name = this.read(this.hotseat ? "playerO" : "name");
    const terms = { name, board: boardInFields(this.fields), clock: this.read("clock") };
    const { opponent } = this.fields;
    if (this.hotseat) return { kind: "hotseat", secondName: this.read("playerX"), ...terms };
    if (opponent === "person") return { kind: "person", room: this.read("room"), ...terms };
    return { kind: "computer", level: opponent, ...terms };
  }

  /** @param {Plan} plan */
  fillFrom(plan) {
    Object.assign(this.fields, { clock: plan.clock }, fieldsForBoard(plan.board), whoPlaysIn(plan));
  }

  /** @returns {Problem | null} */
  findProblemInTerms() {
    const plan = this.toPlan();
    if (plan.kind === "person" && plan.room && !isRoomName(plan.room)) {
      return { field: "room", text: texts.badRoom };
    }
    if (plan.kind === "computer" && !isLevel(plan.level)) {
      return { field: "opponent", text: texts.badLevel };
    }
    if (plan.clock && !isClock(plan.clock)) return { field: "clock", text: texts.badClock };
    return findProblemInBoard(this.fields);
  }

  #keepStrongest() {
    if (isStrongest(this.fields.opponent)) this.fields.opponent = strongestOn(this.board);
  }
}

/**
 * @param {Plan} plan
 * @returns {Problem | null}
 */
export function findProblemInNames(plan) {
  if (plan.kind === "enter") return checkName("entrant", plan.name, texts.nameMissing);
  if (plan.kind !== "hotseat") return checkName("name", plan.name, texts.nameMissing);
  const missing = texts.namesMissing;
  return checkName("playerO", plan.name, missing) ?? checkName("playerX", plan.secondName, missing);
}

/**
 * @param {keyof Fields} field
 * @param {string} name
 * @param {string} ifMissing
 * @returns {Problem | null}
 */
function checkName(field, name, ifMissing) {
  if (!name) return { field, text: ifMissing };
  return fitsInALine(name) ? null : { field, text: texts.tooLong };
}

/**
 * @param {Plan} plan
 * @returns {Partial<Fields>}
 */
function whoPlaysIn(plan) {
  const { name } = plan;
  if (plan.kind === "hotseat") return { playerO: name, playerX: plan.secondName };
  if (plan.kind === "computer") return { name, opponent: plan.level };
  if (plan.kind === "enter") return { entrant: name };
  return { name, opponent: "person", room: plan.room };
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
function findProblemInBoard({ board, columns, rows, need }) {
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
function isWithin(typed, { least, most }) {
  return wholeNumber(typed) >= least && wholeNumber(typed) <= most;
}

/** @param {string} typed */
function wholeNumber(typed) {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
}
