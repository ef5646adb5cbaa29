// Chooses what the page tells the player now: a status, a note under it, and the tab's title.

import { classic } from "../protocol/boards.js";
import { lastMover } from "../protocol/game.js";
import { marks } from "../protocol/messages.js";
import { hasSeat, isYourTurn, opponentIn } from "../session/room.js";
import { boardText, smallBoardsText } from "./boards.js";
import { causeText, replayStatus } from "./past-games.js";
import { clockText, endingText, texts } from "./sentences.js";
import { pauseText, placeText } from "./tournaments.js";

/** @import { App } from "../app/app.js" */
/** @import { Room } from "../session/room.js" */

/** @param {App} app */
export function statusText(app) {
  const { room, player } = app;
  if (app.replay) return replayStatus(app.replay);
  if (player.next) return player.next.name === "stepped-out" ? "Paused" : "Connecting…";
  if (app.session?.isAwaitingRestart) return "The server is restarting…";
  if (app.session?.state.name === "reconnecting") {
    return room.game ? "Reconnecting…" : "Connecting…";
  }
  if (app.notices.refusal) return app.notices.refusal;
  if (app.ending && !hasResult(room)) return whyItEnded(app);
  if (app.isPaused) return texts.paused;
  if (room.game) return thinkingText(room) || room.game.text;
  if (app.screen === "waiting") return "Waiting for an opponent…";
  return app.form.hotseat ? "Two players, one screen." : "Ready for a game?";
}

/** @param {App} app */
export function noteText(app) {
  const { session, player, lobby, replay } = app;
  if (replay) return (replay.game && causeText(replay.game)) || seatsNote(app);
  if (player.next?.name === "stepped-out") return "No clock starts while you look elsewhere.";
  if (lobby.chosen) return `Give your name to ${lobby.chosen.kind} that room.`;
  if (app.aim) return `Tap ${app.aim} again to play it.`;
  if (app.ending) return hasResult(app.room) ? `${whyItEnded(app)} ${placeNote(app)}`.trim() : "";
  if (!session) return player.isLeaving ? "Telling the server that you have left…" : "";
  if (session.unanswered.RESIGN) return "Your resignation is on its way.";
  if (session.state.name === "reconnecting") return reconnectingNote(app);
  if (app.isPaused) return pauseText(app.tournament?.table);
  return app.room.game ? gameNote(app) : app.notices.notice || waitingNote(app);
}

/** @param {App} app */
export function titleText(app) {
  return [titleNews(app), "Tic-tac-toe"].filter(Boolean).join(" – ");
}

/** @param {Room} room */
export function termsText({ name, board, clock, tournament }) {
  const place = tournament ? `Tournament ${tournament}` : `Room ${name}`;
  return [board !== classic && boardText(board), place, clock && clockText(clock)]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{ board: string, clock: string }} listing */
export function listedTermsText({ board, clock }) {
  return `${boardText(board)}, ${clockText(clock)}`;
}

/**
 * Tells those who cannot see the board of the opponent's move.
 * @param {Room} room
 */
export function lastMoveText({ game, seats, you, isAfterUndo }) {
  if (game && isAfterUndo) {
    const last = game.last ? `The last move is now ${game.last}.` : "The board is empty.";
    return `${last} ${smallBoardsText(game)}`.trim();
  }
  const mark = game && lastMover(game);
  if (!mark || mark === you) return "";
  return `${seats[mark]?.name} played ${game.last}. ${smallBoardsText(game)}`.trim();
}

/** @param {App} app */
function titleNews({ player, room, isPlaying, isPaused, history, replay, tournament }) {
  if (player.next?.name === "stepped-out" || isPaused) return "Paused";
  if (isPlaying && isYourTurn(room)) return "Your turn!";
  if (isPlaying && tournament) return `Playing ${opponentIn(room)?.name}!`;
  if (replay?.game) return `Game ${replay.id}`;
  return history ? "Past games" : tournament?.name;
}

/** @param {Room} room */
function thinkingText({ game, seats }) {
  const seat = game?.turn && seats[game.turn];
  return seat?.level ? `${seat.name} is thinking…` : "";
}

/** @param {Room} room */
function hasResult({ game }) {
  return game?.turn === null;
}

/** @param {App} app */
function whyItEnded({ ending, isServerBack }) {
  if (!ending) return "";
  return isServerBack ? "The server is back. Ready for a game?" : endingText(ending);
}

/** @param {App} app */
function reconnectingNote({ session, notices, isPlaying }) {
  const move = session?.unanswered.MOVE;
  if (notices.refusal || notices.notice) return notices.refusal || notices.notice;
  if (move) return `Your move at ${move.cell} will be sent.`;
  if (session?.unanswered.UNDO) return "Your undo will be sent.";
  return isPlaying ? "The server holds your seat for a while." : "";
}

/** @param {App} app */
function gameNote(app) {
  const { you, name, game } = app.room;
  const news = [app.notices.notice, otherClockNote(app)].filter(Boolean).join(" ");
  const rule = game?.number === 1 && game.turn && game.smalls ? texts.ultimateRule : "";
  const standing = you === "watcher" ? `Watching room ${name}.` : rule;
  return placeNote(app) || seatsNote(app) || practiceNote(app) || news || standing;
}

/** @param {App} app */
function placeNote({ tournament, room }) {
  return tournament && hasResult(room) ? placeText(tournament, 2) : "";
}

/** @param {App} app */
function practiceNote({ room: { game, hint, isAfterUndo }, session }) {
  if (session?.unanswered.UNDO) return "Taking the move back…";
  if (session?.unanswered.HINT) return "Looking for a hint…";
  if (hint) return `Hint: try ${hint}.`;
  return isAfterUndo && game?.turn ? "The move was taken back." : "";
}

/** @param {App} app */
function seatsNote({ room: { seats, you }, session }) {
  for (const mark of marks) {
    const seat = seats[mark];
    if (seat?.heldUntil) return `${seat.name} has lost the connection. The seat is held.`;
    if (seat?.wantsAgain && mark !== you) return `${seat.name} wants to play again.`;
  }
  if (marks.some((mark) => seats[mark]?.wantsAgain)) return "Waiting for your opponent to agree.";
  return session?.unanswered.AGAIN ? "Asking for another game…" : "";
}

/** @param {App} app */
function otherClockNote({ room, player, isPlaying }) {
  const { game, clock } = room;
  const hasJustBegun = isPlaying && game?.number === 1 && game.moves < 2;
  if (!hasJustBegun || clock === (player.current?.askedClock ?? clock)) return "";
  return clock ? `The clock gives ${clockText(clock)}.` : "There is no clock here.";
}

/** @param {App} app */
function waitingNote({ room, player, lookup }) {
  if (!hasSeat(room)) return `Watching room ${room.name}.`;
  const other = lookup.rooms.rows.find(({ status }) => status === "waiting");
  if (other) return `${other.names[0]} waits too (${listedTermsText(other)}). Join below.`;
  const plan = player.current?.plan;
  const isForAnyone = plan?.kind === "person" && !plan.room;
  return isForAnyone ? "Anyone may come, until you copy the link." : "The link leads to this room.";
}
