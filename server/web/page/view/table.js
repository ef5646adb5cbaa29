// Shows the standings, with the cross table beside them. Cells are changed where they stand, so
// that a new result takes neither the focus nor a press that has begun.

import { historyPath } from "../app/address.js";
import { legendText, partialText, pointsText, standingTag } from "../wording/tournaments.js";
import { element, setChildCount, setLink, setText } from "./dom.js";

/** @import { Standing, Table } from "../protocol/tournaments.js" */

const cellsBeforeResults = 7;

/**
 * @param {Table} table
 * @param {Standing | null} own
 */
export function showTable(table, own) {
  const { standings, status } = table;
  const opponents = status === "open" ? [] : standings.filter(({ results }) => results.length > 0);
  const body = element("#table tbody");
  element("#table-area").hidden = standings.length === 0;
  element("#table-area").style.setProperty("--entrants", String(standings.length));
  const longest = Math.max(...standings.map(({ name }) => name.length));
  element("#table-area").style.setProperty("--name-length", String(Math.min(longest, 24)));
  setText(element("#legend"), legendText(table));
  setText(element("#partial"), partialText(table));
  element("#table").classList.toggle("timed", table.minutes > 0);
  showHeadings(opponents);
  setChildCount(body, standings.length, "#standing");
  standings.forEach((standing, index) => {
    const row = /** @type {HTMLElement} */ (body.children[index]);
    // With 64 entrants there are 4,096 cells, and few rows change at a time.
    const key = JSON.stringify([
      standing,
      standing === own,
      status,
      opponents.map(({ name, results }) => [name, results[index].points]),
    ]);
    if (row.dataset.key === key) return;
    row.dataset.key = key;
    showStanding(row, table, standing, standing === own);
    showResults(row, table, standing, opponents);
  });
}

/** @param {Standing[]} opponents */
function showHeadings(opponents) {
  const row = element("#table thead tr");
  setChildCount(row, cellsBeforeResults + opponents.length, "#opponent-heading");
  opponents.forEach(({ name }, index) => {
    const heading = row.children[cellsBeforeResults + index];
    setText(heading, letterOf(index));
    heading.setAttribute("title", name);
    heading.setAttribute("aria-label", `Against ${name}`);
  });
}

/**
 * @param {HTMLElement} row
 * @param {Table} table
 * @param {Standing} standing
 * @param {boolean} isOwn
 */
function showStanding(row, table, standing, isOwn) {
  const { name, won, drawn, lost, unplayed } = standing;
  const link = setLink(".entrant a", historyPath({ name, tournament: table.name }), row);
  setText(link, name);
  setText(element(".letter", row), letterOf(table.standings.indexOf(standing)));
  row.classList.toggle("own", isOwn);
  const tags = [isOwn && "you", standingTag(table, standing)];
  setText(element(".entrant .tag", row), tags.filter(Boolean).join(", "));
  setText(element(".total", row), pointsText(standing.points));
  setText(element(".free", row), unplayed > 0 ? `${unplayed} free` : "");
  setText(element(".played", row), String(won + drawn + lost));
  for (const key of /** @type {const} */ (["rank", "won", "drawn", "lost"])) {
    setText(element(`.${key}`, row), String(standing[key]));
  }
}

/**
 * @param {HTMLElement} row
 * @param {Table} table
 * @param {Standing} standing
 * @param {Standing[]} opponents
 */
function showResults(row, table, standing, opponents) {
  const { name, results } = standing;
  const place = table.standings.indexOf(standing);
  setChildCount(row, cellsBeforeResults + opponents.length, "#result");
  opponents.forEach((opponent, index) => {
    const cell = row.children[cellsBeforeResults + index];
    const { points, games } = results[index];
    const path = historyPath({ name, tournament: table.name, against: opponent.entrant });
    const link = setLink("a", path, cell);
    link.hidden = games === 0;
    link.setAttribute("aria-label", `${name} against ${opponent.name}: ${points} of ${games}`);
    setText(link, pointsText(points));
    cell.classList.toggle("self", opponent.name === name);
    // Both lose a double forfeit, so half of the points need not be a level score.
    const isAhead = points > opponent.results[place].points;
    cell.classList.toggle("ahead", isAhead);
    cell.classList.toggle("behind", !isAhead && points < games / 2);
  });
}

/**
 * Ranks can be shared, so a letter ties each row to its column, as in a spreadsheet.
 * @param {number} index
 * @returns {string}
 */
function letterOf(index) {
  const before = index < 26 ? "" : letterOf(Math.floor(index / 26) - 1);
  return before + String.fromCharCode("A".charCodeAt(0) + (index % 26));
}
