// Words a tournament and its table for onlookers, entrants and its organiser, and its set-up.

import { awaitedBy, parseEstimate, slowestFirst, stillToMeet } from "../protocol/tournaments.js";
import { boardText } from "./boards.js";
import { clockText, countText, endingText, failureText, texts } from "./sentences.js";

/** @import { App } from "../app/app.js" */
/** @import { Tournament } from "../app/tournament.js" */
/** @import { Standing, Summary, Table } from "../protocol/tournaments.js" */

/** @param {Summary} summary */
export function tournamentTermsText({ board, opening, clock, games, minutes }) {
  const terms = [
    boardText(board),
    opening && "even openings",
    clockText(clock),
    `${countText(games, "game")} a pair`,
    minutes > 0 && `${countText(minutes, "minute")} in all`,
  ];
  return terms.filter(Boolean).join(" · ");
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
  const { status, organiser, standings } = table;
  if (status === "open")
    return `It goes on when its organiser${organiser && `, ${organiser},`} is back.`;
  const missing = standings.filter(({ isAway, due }) => isAway && due > 0);
  const names = missing.length > 0 ? ` Still missing: ${namesText(missing, 8)}.` : "";
  return `It goes on when over half of the entrants are back, or its organiser starts it.${names}`;
}

/**
 * Gives the word beside an entrant's name, if there is one.
 * @param {Table} table
 * @param {Standing} standing
 */
export function standingTag({ status }, { isRemoved, isAnnulled, isWithdrawn, isAway, due }) {
  if (isRemoved) return isAnnulled ? "removed, annulled" : "removed";
  if (isAnnulled) return "annulled";
  if (isWithdrawn) return "withdrawn";
  if (status === "running" && due === 0) return "finished";
  return isAway && status !== "finished" ? "away" : "";
}

/**
 * Explains the marks that the table has.
 * @param {Table} table
 */
export function legendText({ standings }) {
  const ranked = standings.filter(({ isAnnulled }) => !isAnnulled);
  const hasTieBreak = ranked.some(({ points, rank }) =>
    ranked.some((other) => other.points === points && other.rank !== rank),
  );
  const notes = [
    hasTieBreak && texts.tieBreaks,
    standings.some(({ unplayed }) => unplayed > 0) && texts.freePoints,
    ranked.length < standings.length && texts.annulled,
  ];
  return notes.filter(Boolean).join(" ");
}

/**
 * Writes 1½, as in chess, which is narrower than 1.5.
 * @param {number} points
 */
export function pointsText(points) {
  return points % 1 ? `${Math.floor(points) || ""}½` : String(points);
}

/**
 * @param {Table} table
 * @param {number} secondsLeft
 */
export function progressText(table, secondsLeft) {
  const { status, entrants, played, total, minutes, due, estimatedMinutes } = table;
  if (status === "open")
    return countText(entrants, "entrant") + (entrants > 1 ? `: ${lengthText(table)}` : "");
  const past = `${minutes ? countText(played, "game") : `${played} of ${total} games`} played`;
  if (status === "finished") return past;
  if (minutes) return `${past} · ${timeLeftText(secondsLeft)}`;
  return `${past} · ${due} left, about ${countText(estimatedMinutes, "minute")}`;
}

/** @param {number} seconds */
export function timeLeftText(seconds) {
  if (seconds === 0) return "no time left for another game";
  return `${countText(Math.ceil(seconds / 60), "minute")} left`;
}

/** @param {{ gamesEach: number, estimatedMinutes: number }} estimate */
function lengthText({ gamesEach, estimatedMinutes }) {
  const minutes = countText(estimatedMinutes, "minute");
  return `${countText(gamesEach, "game")} for each player, in about ${minutes}`;
}

/** @param {Table} table */
export function partialText({ status, isCancelled }) {
  if (isCancelled) return "This table is partial: the tournament was cancelled.";
  return status === "running" ? "This table is partial: games are still being played." : "";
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
export function entryText({ player, organiser }, tournament) {
  const { session, table, ownStanding } = tournament;
  const isRunning = table?.status === "running";
  if (player.next) return "Connecting…";
  const isTimeUp = isRunning && table.minutes > 0 && tournament.secondsLeft === 0;
  if (!session?.tournament && isTimeUp) return "The time is up, so it takes no new entrants.";
  if (!session?.tournament && organiser.isInCharge) return "You can play too.";
  if (!session?.tournament) return isRunning ? "It has begun, but you can still ask to enter." : "";
  const { ending } = session;
  if (ending?.cause === "seat-gone") {
    const advice = isRunning ? " Enter under the same name to take your place again." : "";
    return `Your entry was no longer held.${advice}`;
  }
  if (ending?.message?.keys.reason === "removed") return endingText(ending);
  if (ending?.cause === "replaced") return "Your entry has moved to another tab.";
  if (ending && ending.cause !== "tournament-over") return endingText(ending);
  if (session.state.name === "reconnecting") return "Reconnecting… Your entry is held for a while.";
  if (!ending && table?.status === "open") return texts.entered;
  return `${placeText(tournament, 12)} ${table ? waitText(table, ownStanding) : ""}`.trim();
}

/**
 * @param {Table} table
 * @param {Standing | null} own
 */
function waitText(table, own) {
  const awaited = awaitedBy(table, own);
  if (!awaited) return "";
  const { name, room, isAway } = awaited;
  const other = room && table.standings.find((one) => one.room === room && one !== awaited);
  if (other) return `You wait for ${name}, who is playing ${other.name}.`;
  return `You wait for ${name}${isAway ? ", who is away" : ""}.`;
}

/**
 * @param {Tournament} tournament
 * @param {number} mostNames for which there is room
 */
export function placeText({ table, ownStanding: own, secondsLeft }, mostNames) {
  if (!table || !own || own.isRemoved || table.status === "open" || table.isCancelled) return "";
  const place = `${ordinal(own.rank)} of ${table.entrants}`;
  if (table.status === "finished") return `You finished ${place}.`;
  if (table.minutes && own.due > 0) return `You are ${place}, with ${timeLeftText(secondsLeft)}.`;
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

/**
 * @param {App} app
 * @returns {[string, string]} what follows from the answers, and what that rests on
 */
export function estimateTexts({ organiser: { estimate }, form }) {
  const { failure, messages: [message] = [] } = estimate.answer ?? {};
  if (failure) return [failureText(failure), ""];
  const isOpenEnded = !form.fields.minutes && !form.read("people");
  if (!message) return [isOpenEnded ? "Say how many will play, to see how long it takes." : "", ""];
  const figures = parseEstimate(message);
  const { seconds, measured } = figures;
  const game =
    seconds < 90 ? countText(seconds, "second") : countText(Math.round(seconds / 60), "minute");
  const source = measured
    ? `That rests on the last ${countText(measured, "game")} between people on this server and board: about ${game} each.`
    : `That rests on a default of ${game} a game, since this server has too few games between people on this board.`;
  return [`${form.read("people") ? "" : "Up to "}${lengthText(figures)}.`, source];
}

/**
 * @param {App} app
 * @param {Table} table
 */
export function organiserText({ organiser: { session } }, table) {
  const cause = session?.ending?.cause;
  if (cause === "replaced") return "You now organise this in another tab.";
  if (cause === "seat-gone") return "The server no longer holds your part as the organiser.";
  if (session?.ending) return endingText(session.ending);
  if (!session?.hasArrived) return "Reconnecting… You stay the organiser.";
  if (table.status === "open")
    return "You organise this. Share the link, and start when all are in.";
  const slowest = slowestFirst(table).find(({ pace, due }) => pace > 0 && due > 0);
  return `You organise this.${slowest ? ` The slowest is ${slowest.name}, at ${paceText(slowest)}.` : ""}`;
}

/** @param {Standing} standing */
export function paceText({ pace }) {
  return pace ? `${(pace / 1000).toFixed(1)}\u00a0s a move` : "";
}
