// What stands in the page's fields, and what is wrong with it. What makes a good name or message is
// the server's to say.

import { classic } from "../protocol/boards.js";
import { fitsInALine, isClock, isRoomName, oneLine } from "../protocol/commands.js";
import { isLevel, isStrongest, strongestOn } from "../protocol/levels.js";
import { says } from "../wording/sentences.js";
import { boardInFields, fieldsForBoard, findProblemInBoard } from "./board-fields.js";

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
      return { field: "room", text: says.badRoom };
    }
    if (plan.kind === "computer" && !isLevel(plan.level)) {
      return { field: "opponent", text: says.badLevel };
    }
    if (plan.clock && !isClock(plan.clock)) return { field: "clock", text: says.badClock };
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
  if (plan.kind === "enter") return checkName("entrant", plan.name, says.nameMissing);
  if (plan.kind !== "hotseat") return checkName("name", plan.name, says.nameMissing);
  const missing = says.namesMissing;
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
  return fitsInALine(name) ? null : { field, text: says.tooLong };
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
