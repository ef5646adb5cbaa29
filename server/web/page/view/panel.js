// Shows the panel by the board: the status, the invitation and the buttons. Each button has a place
// of its own, which stays empty while it is of no use.

import { invitationLink } from "../app/address.js";
import { app } from "../browser.js";
import { hasSeat, namesIn } from "../session/room.js";
import { lastMoveText, noteText, statusText, termsText, titleText } from "../wording/status.js";
import { element, find, onPress, setText, setTextWithNames } from "./dom.js";
import { SharedLink } from "./shared-link.js";

const shortStatusLength = 24;

onPress("#again", () => app.play());
onPress("#undo", () => app.session?.undo());
onPress("#hint", () => app.hint());
onPress("#resign", () => app.giveUp("resign"));
onPress("#leave", () => app.giveUp("leave"));
onPress("#to-replay", () => app.openReplay());
onPress("#to-table", () => app.tournament?.showTable());
const invitation = new SharedLink(element("#invitation"), () => app.act(() => app.invite()));

export function showPanel() {
  document.title = titleText(app);
  showAnnouncements();
  showActions();
  element("#terms").hidden = app.screen === "start";
  setText(element("#terms"), termsText(app.room));
  element("#rule").hidden = !showsRule();
  showInvitation();
}

function showInvitation() {
  const { screen, room, sharedOrigin } = app;
  const isOpen = screen === "waiting" && hasSeat(room);
  invitation.show(isOpen ? invitationLink(sharedOrigin, room) : "");
}

function showsRule() {
  const { screen, board, room } = app;
  return (
    (screen === "waiting" || screen === "game") &&
    board === "ultimate" &&
    (room.game?.number ?? 1) === 1
  );
}

function showAnnouncements() {
  const names = [
    ...namesIn(app.room),
    ...app.lookup.rooms.rows.flatMap((row) => row.names),
    ...Object.values(app.replay?.game?.names ?? {}),
    ...(app.tournament?.table?.standings.map(({ name }) => name) ?? []),
  ];
  const status = statusText(app);
  element("#status").classList.toggle("long", status.length > shortStatusLength);
  setTextWithNames(element("#status"), status, names);
  setTextWithNames(element("#note"), noteText(app), names);
  setText(element("#spoken-move"), lastMoveText(app.room));
}

function showActions() {
  const { screen, room, session, tournament, isPlaying, isForPractice } = app;
  const cause = session?.ending?.cause;
  element("#actions").hidden = screen === "start";
  const isBetweenGames = screen === "game" && hasSeat(room) && !isPlaying;
  element("#again").hidden = !isBetweenGames || tournament !== null;
  element("#to-table").hidden = !isBetweenGames || tournament === null;
  element("#to-replay").hidden = !room.game?.id;
  element("#practice").hidden = !(isForPractice && isPlaying);
  element("#resign").hidden = !isPlaying;
  setText(element("#again"), !cause ? "Play again" : cause === "replaced" ? "Play here" : "Play!");
}

const questions = {
  resign: "Resign this game?",
  leave: "Leave, and give up this game?",
  withdraw: "Withdraw from the tournament, and give up the games that you have left?",
};

// The dialog asks before a game or a tournament is given up, away from the button for that.
const dialog = find("#question", HTMLDialogElement);

onPress("#yes", () => app.answer(true));
onPress("#no", () => app.answer(false));
dialog.oncancel = () => app.act(() => app.answer(false));

export function showQuestion() {
  const { question } = app;
  if (!question) {
    dialog.close();
  } else if (!dialog.open) {
    setText(element("#question-text"), questions[question.verb]);
    setText(element("#yes"), `Yes, ${question.verb}`);
    dialog.showModal();
  }
}
