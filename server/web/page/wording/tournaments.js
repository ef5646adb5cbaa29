// Words a tournament and its table, for onlookers and for entrants.

import { findTieBreak, stillToMeet } from "../protocol/tournaments.js";
import { boardText } from "./boards.js";
import { clockText, endingText, failureText, texts } from "./sentences.js";

/** @import { App } from "../app/app.js" */
/** @import { Tournament } from "../app/tournament.js" */
/** @import { Standing, Summary, Table } from "../protocol/tournaments.js" */

/** @param {Summary} summary */
export function tournamentTermsText({ board, clock, games }) {
  return `${boardText(board)} · ${clockText(clock)} · ${games}\u00a0${games === 1 ? "game" : "games"} a pair`;
}

/** @param {Summary} summary */
export function stageText({ status, isCancelled, isPaused }) {
  if (isPaused) return texts.paused;
  if (status === "open") return "Open for entry";
  return status === "running" ? "Running" : isCancelled ? "Cancelled" : "Finished";
}

/** @param {Table | null} [table] */
export function pauseText(table) {
  if (!table?.isPaused) return "";
  if (table.status === "open") return "It goes on when its organiser is back.";
  return "It goes on when over half of the entrants are back, or its organiser starts it.";
}

/**
 * Gives the word beside an entrant's name, if there is one.
 * @param {Table} table
 * @param {Standing} standing
 */
export function standingTag({ status }, { isAnnulled, isWithdrawn, isAway, due }) {
  if (isAnnulled) return "annulled";
  if (isWithdrawn) return "withdrawn";
  if (status === "running" && due === 0) return "finished";
  return isAway && status !== "finished" ? "away" : "";
}

/**
 * Explains the marks that the table has.
 * @param {Table} table
 */
export function legendText(table) {
  const { standings } = table;
  const ties = new Set(standings.map((standing) => findTieBreak(table, standing)?.by));
  const tieBreaks = [ties.has("direct") && texts.direct, ties.has("opponents") && texts.opponents];
  const free = standings.some(({ unplayed }) => unplayed > 0) && texts.freePoints;
  const annulled = standings.some(({ isAnnulled }) => isAnnulled) && texts.annulled;
  return [...tieBreaks, free, annulled].filter(Boolean).join(" ");
}

/**
 * Says why an entrant is ahead of the next one with the same points.
 * @param {Table} table
 * @param {Standing} standing
 */
export function tieText(table, standing) {
  const tie = findTieBreak(table, standing);
  if (!tie) return "";
  const reason = tie.by === "direct" ? "head to head" : "strength";
  return `ahead on ${reason}, ${tie.scores.map(pointsText).join("–")}`;
}

/**
 * Writes 1½, as in chess, which is narrower than 1.5.
 * @param {number} points
 */
export function pointsText(points) {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return `${Math.floor(points) || (fraction ? "" : 0)}${fraction}`;
}

/** @param {Summary} summary */
export function entrantsText({ entrants }) {
  return entrants === 1 ? "1 entrant" : `${entrants} entrants`;
}

/** @param {Table} table */
export function progressText(table) {
  const { status, played, total } = table;
  return status === "open" ? entrantsText(table) : `${played} of ${total} games played`;
}

/**
 * @param {App} app
 * @param {Tournament} tournament
 */
export function tournamentStatus({ notices }, { name, table, failure }) {
  if (notices.refusal) return notices.refusal;
  if (failure?.cause === "bad-argument") return texts.badTournament;
  if (failure?.cause === "no-tournament") {
    return table
      ? "The server no longer has this tournament."
      : `There is no tournament ${name} yet. It will appear here when it opens.`;
  }
  if (!table) return failure ? failureText(failure) : "Fetching the table…";
  if (table.status === "finished") return winnersText(table) || stageText(table);
  return failure ? `${failureText(failure)} This is its last table.` : stageText(table);
}

/**
 * @param {App} app
 * @param {Tournament} tournament
 */
export function entryText({ session, player, ending }, tournament) {
  if (player.next) return "Connecting…";
  if (!session?.tournament) return "";
  if (ending?.cause === "seat-gone") return "Your entry was no longer held.";
  if (ending?.cause === "replaced") return "Your entry has moved to another tab.";
  if (ending && ending.cause !== "tournament-over") return endingText(ending);
  if (session.state.name === "reconnecting") return "Reconnecting… Your entry is held for a while.";
  const isBeforeStart = !ending && tournament.table?.status === "open";
  return isBeforeStart ? texts.entered : placeText(tournament, 12);
}

/**
 * @param {Tournament} tournament
 * @param {number} mostNames for which there is room
 */
export function placeText({ table, ownStanding: own }, mostNames) {
  if (!table || !own || table.status === "open" || table.isCancelled) return "";
  const place = `${ordinal(own.rank)} of ${table.entrants}`;
  if (table.status === "finished") return `You finished ${place}.`;
  const others = stillToMeet(table, own);
  const rest = others.length > 0 && `Still to meet: ${namesText(others, mostNames)}.`;
  return `You are ${place}. ${rest || "You have played all your games."}`;
}

/** @param {Table} table */
function winnersText({ isCancelled, standings }) {
  const first = standings.filter(({ rank, isAnnulled }) => rank === 1 && !isAnnulled);
  if (isCancelled || first.length === 0) return "";
  const words = first.length > 1 ? "First place is shared by" : "The winner is";
  return `Finished. ${words} ${namesText(first, 3)}.`;
}

/**
 * @param {Standing[]} standings
 * @param {number} most
 */
function namesText(standings, most) {
  const names = standings.slice(0, most).map(({ name }) => name);
  const more = standings.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** @param {number} rank */
function ordinal(rank) {
  const isTeen = Math.floor(rank / 10) === 1;
  return rank + ((!isTeen && ["", "st", "nd", "rd"][rank % 10]) || "th");
}
