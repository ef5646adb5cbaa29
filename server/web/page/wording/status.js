// Chooses what the page tells the player now: a status, a note under it, and the tab's title.

import { lastMover } from "../protocol/game.js";
import { marks, otherMark } from "../protocol/messages.js";
import { hasSeat, isUnplayed, isYourTurn, opponentIn, otherOffer } from "../session/room.js";
import { beatenText, boardText, offerText, smallBoardsText } from "./boards.js";
import { causeText, replayStatus, resultText, unplayedText } from "./past-games.js";
import { clockText, endingText, texts } from "./sentences.js";
import { pauseText, placeText } from "./tournaments.js";

/** @import { App } from "../app/app.js" */
/** @import { Room } from "../session/room.js" */

/** @param {App} app */
export function statusText(app) {
  const { room, player, session } = app;
  const { replay } = app.shown;
  if (replay && app.screen === "replay") return replayStatus(replay);
  if (player.next) return player.next.name === "stepped-out" ? "Paused" : "Connecting…";
  if (session?.isAwaitingRestart) return "The server has stopped.";
  if (session?.state.name === "reconnecting") {
    if (session.isCutOff) return "The server does not answer.";
    return room.game ? "Reconnecting…" : "Connecting…";
  }
  if (hasResult(room)) return gameText(room);
  if (replay?.game) return resultText(replay.game);
  if (app.notices.refusal) return app.notices.refusal;
  if (app.ending) return whyItEnded(app);
  if (app.isPaused) return texts.paused;
  if (room.game) return gameText(room);
  if (app.screen === "waiting") return "Waiting for an opponent…";
  const named = app.form.read("room").toLowerCase();
  const host = app.lookup.rooms.rows.find((row) => row.room === named && row.status === "waiting");
  return host ? `${host.names[0]} is waiting for you.` : "Ready for a game?";
}

/** @param {App} app */
export function noteText(app) {
  const { session, player, notices, room } = app;
  const { replay } = app.shown;
  if (app.screen === "replay") return replay?.game ? causeText(replay.game) : "";
  if (player.next?.name === "stepped-out") return "No clock starts while you look elsewhere.";
  if (app.controls.aim) return `Tap ${app.controls.aim} again to play it.`;
  if (notices.refusal && hasResult(room)) return notices.refusal;
  if (app.ending) return endingNote(app);
  if (!session) return player.isLeaving ? "Telling the server that you have left…" : "";
  if (session.unanswered.RESIGN) return "Your resignation is on its way.";
  if (session.state.name === "reconnecting") return reconnectingNote(app);
  if (app.isPaused) return pauseText(app.tournament?.table);
  if (app.isPlaying && app.shown.step !== null)
    return "This is an earlier move. Tap the board to return.";
  return room.game ? gameNote(app) : notices.notice || waitingNote(app);
}

/** @param {App} app */
export function titleText(app) {
  return [titleNews(app), "Tic-tac-toe"].filter(Boolean).join(" – ");
}

/** @param {{ board: string, clock: string, opening?: string, tournament?: string }} terms */
export function termsText({ board, clock, opening, tournament }) {
  const parts = [
    boardText(board),
    opening && "even opening",
    clock && clockText(clock),
    tournament && `Tournament ${tournament}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {App} app */
export function questionText({ controls: { question }, room: { you, game, seats } }) {
  if (question?.verb === "withdraw") {
    return "Withdraw from the tournament, and give up the games that you have left?";
  }
  if (question?.verb === "cancel")
    return "Cancel the tournament for everybody? It cannot go on later.";
  if (question?.verb === "remove") return `Remove ${question.name}? That name cannot enter again.`;
  if (question?.verb === "leave") return "Leave, and give up this game?";
  if (you !== "both" || !game?.turn) return "Resign this game?";
  return `Does ${seats[game.turn]?.name} resign? ${seats[otherMark(game.turn)]?.name} then wins.`;
}

/**
 * Tells those who cannot see the board of the opponent's move, or of the one stepped to.
 * @param {App} app
 */
export function lastMoveText({
  room: { game, seats, you, isAfterUndo },
  shown: { position, end },
}) {
  if (position && position !== end) {
    const { moves, last } = position;
    return moves > 0 ? `Move ${moves}: ${lastMover(position)} at ${last}.` : "No move yet.";
  }
  if (game && isAfterUndo) {
    const last = game.last ? `The last move is now ${game.last}.` : "The board is empty.";
    return `${last} ${smallBoardsText(game)}`.trim();
  }
  const mark = game && lastMover(game);
  if (!mark || mark === you || game.moves === game.laid) return "";
  return `${seats[mark]?.name} played ${game.last}. ${smallBoardsText(game)}`.trim();
}

/** @param {App} app */
function titleNews({ screen, player, room, isPlaying, isPaused, shown, tournament }) {
  if (player.next?.name === "stepped-out" || isPaused) return "Paused";
  if (isPlaying) return isYourTurn(room) ? "Your turn!" : `Playing ${opponentIn(room)?.name}`;
  if (screen === "replay") return `Game ${shown.replay?.id}`;
  if (screen === "tournaments" || screen === "set-up") return "Tournaments";
  if (screen === "ratings") return "Ratings";
  return screen === "history" ? "History" : tournament?.name;
}

/** @param {Room} room */
function gameText(room) {
  const { game, seats } = room;
  const toMove = game?.turn && seats[game.turn];
  if (toMove?.level) return `${toMove.name} is thinking…`;
  if (!game?.winner || !isUnplayed(room)) return game?.text ?? "";
  return unplayedText(seats[otherMark(game.winner)]?.name, game.by);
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
function endingNote(app) {
  const { room, session } = app;
  const { replay } = app.shown;
  const result = replay?.game ?? room.game;
  const hasForfeited = result?.by === "forfeit" && hasSeat(room) && result.winner !== room.you;
  if (hasForfeited && app.ending?.message?.keys.reason !== "removed") {
    return `You were away for over ${session?.graceSeconds}\u00a0s, which counts as leaving the game.`;
  }
  if (hasResult(room)) return `${whyItEnded(app)} ${placeNote(app)}`.trim();
  if (app.ending?.message?.keys.reason === "shutdown" && !app.isServerBack) {
    return `${room.game ? "It does not keep this game. " : ""}This page will say when it is back.`;
  }
  return replay?.game ? `It ended while you were away. ${causeText(replay.game)}`.trim() : "";
}

/** @param {App} app */
function reconnectingNote({ session, notices, isPlaying }) {
  const { MOVE, UNDO } = session?.unanswered ?? {};
  if (notices.refusal) return notices.refusal;
  const unsent = MOVE
    ? `Your move at ${MOVE.cell} will be sent.`
    : UNDO && "Your undo will be sent.";
  const held = isPlaying && `Your seat is held for ${session?.graceSeconds}\u00a0s.`;
  const outlook = session?.isAwaitingRestart
    ? `${isPlaying ? "The game is saved, and" : "This page"} goes on when the server is back.`
    : session?.isCutOff && "It has stopped, or the network is down. This page keeps trying.";
  return [outlook, notices.notice || unsent].filter(Boolean).join(" ") || held || "";
}

/** @param {App} app */
function gameNote(app) {
  const { you, game, steps } = app.room;
  if (app.isWatchingMeanwhile) return "You still wait. Your own game will come to the front.";
  const news = [app.notices.notice, otherClockNote(app)].filter(Boolean).join(" ");
  const rule = game?.turn && game.smalls && steps.length < 7 ? texts.ultimateRule : "";
  const standing = you === "watcher" ? "You are watching." : laidNote(app.room) || rule;
  return placeNote(app) || seatsNote(app) || practiceNote(app) || news || standing;
}

/** @param {Room} room */
function laidNote({ game, opening }) {
  if (!game?.turn || !game.laid || game.moves > game.laid + 1) return "";
  const laid =
    game.laid === 1 ? "The shaded move was laid" : `The ${game.laid} shaded moves were laid`;
  return opening ? `${laid} as an even opening.` : `${laid} beforehand.`;
}

/** @param {App} app */
function placeNote({ tournament, room }) {
  if (!tournament || !hasResult(room)) return "";
  const points = isUnplayed(room) && tournament.table?.minutes ? "Nobody gets a point." : "";
  return `${points} ${placeText(tournament, 2)}`.trim();
}

/** @param {App} app */
function practiceNote({ room: { game, hint, isAfterUndo, board }, session, ladder }) {
  if (ladder.hasWon) return beatenText(ladder.highestOn(board));
  if (session?.unanswered.UNDO) return "Taking the move back…";
  if (session?.unanswered.HINT) return "Looking for a hint…";
  if (hint) return `Hint: try ${hint}.`;
  return isAfterUndo && game?.turn ? "The move was taken back." : "";
}

/** @param {App} app */
function seatsNote({ room, session }) {
  const { seats, you } = room;
  const away = marks.map((mark) => seats[mark]).find((seat) => seat?.heldUntil);
  if (away) return `${away.name} has lost the connection. The seat is held.`;
  const offers = marks.flatMap((mark) => {
    const { name, offer } = seats[mark] ?? {};
    const who = mark === you ? "You have asked" : `${name} wants`;
    const other = otherOffer(room, seats[mark]);
    return offer ? `${who} to play ${other ? offerText(other) : "again"}.` : [];
  });
  return offers.join(" ") || (session?.unanswered.AGAIN ? "Asking for another game…" : "");
}

/** @param {App} app */
function otherClockNote({ room, player, isPlaying }) {
  const { game, clock } = room;
  const asked = player.current?.askedClock ?? clock;
  const hasJustBegun = isPlaying && game?.number === 1 && game.moves < 2;
  if (!hasJustBegun || clock === asked) return "";
  if (!asked) return `The clock gives ${clockText(clock)}.`;
  return `Your opponent opened this game with ${clockText(clock)}, in place of your ${asked}\u00a0s.`;
}

/** @param {App} app */
function waitingNote({ room, player, lookup }) {
  if (!hasSeat(room)) return "You are watching.";
  const plan = player.current?.plan;
  if (plan?.kind === "person" && plan.room) return "The seat is kept for whoever has the link.";
  const other = lookup.rooms.rows.find((row) => row.status === "waiting" && row.isForAnyone);
  if (other) return `${other.names[0]} waits too, for ${termsText(other)}.`;
  return "Anyone may come, until you copy the link.";
}
