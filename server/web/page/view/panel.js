// Shows the status, the invitation and the buttons. A button that is of no use for now stays in its
// place, so that no other one moves under a finger.

import { invitationLink, joinCommand } from "../app/address.js";
import { app } from "../browser.js";
import { levelNumber } from "../protocol/boards.js";
import { hasSeat, namesIn } from "../session/room.js";
import { boardText } from "../wording/boards.js";
import { lastMoveText, noteText, statusText } from "../wording/status.js";
import { element, onPress, setCommand, setText, setTextWithNames } from "./dom.js";
import { SharedLink } from "./shared-link.js";

onPress("#again", () => app.controls.playAgain());
onPress("#next-level", () => app.lobby.playLevel(app.ladder.nextLevel));
onPress("#another-board", () => app.controls.chooseBoard());
onPress("#to-table", () => app.tournament?.showTable());
onPress("#undo", () => app.session?.undo());
onPress("#hint", () => app.controls.hint());
onPress("#resign", () => app.controls.giveUp("resign"));
onPress("#leave", () => app.controls.giveUp("leave"));
const invitation = new SharedLink(element("#invitation"), () =>
  app.act(() => app.player.reserve()),
);

export function showPanel() {
  const names = [
    ...namesIn(app.room),
    ...app.lookup.rooms.rows.flatMap((row) => row.names),
    ...Object.values(app.shown.replay?.game?.names ?? {}),
    ...(app.tournament?.table?.standings.map(({ name }) => name) ?? []),
  ];
  setTextWithNames(element("#status"), statusText(app), names);
  setTextWithNames(element("#note"), noteText(app), names);
  setText(element("#spoken-move"), lastMoveText(app));
  element("#announcements").classList.toggle("trouble", app.session?.state.name === "reconnecting");
  showInvitation();
  showNext();
  showTools();
}

function showInvitation() {
  const { screen, room, sharedOrigin, gamePort } = app;
  const terms = { room: room.name, board: room.board, clock: room.clock, opening: room.opening };
  invitation.show(screen === "waiting" && hasSeat(room) ? invitationLink(sharedOrigin, terms) : "");
  setCommand("#join-command", joinCommand(sharedOrigin, gamePort, terms));
}

function showNext() {
  const { screen, room, session, tournament, isPlaying, ladder } = app;
  const { offer } = app.controls;
  const cause = session?.ending?.cause;
  element("#next").hidden = screen !== "game" || !hasSeat(room) || isPlaying;
  element("#next-level").hidden = !ladder.nextLevel;
  setText(element("#next-level"), `Play level ${levelNumber(ladder.nextLevel)}`);
  element("#again").classList.toggle("primary", !ladder.nextLevel);
  element("#again").hidden = tournament !== null;
  element("#another-board").hidden = tournament !== null || cause !== undefined;
  element("#to-table").hidden = tournament === null;
  const again = offer ? `Play ${boardText(offer.board)}` : "Play again";
  setText(element("#again"), !cause ? again : cause === "replaced" ? "Play here" : "New game");
}

function showTools() {
  const { screen, room, isPlaying, hasOpponent, shown } = app;
  const isSeated = screen === "game" && hasSeat(room);
  const isForPractice = !room.clock && !hasOpponent;
  element("#undo").hidden = element("#hint").hidden = !isSeated || !isForPractice;
  const canReview = Boolean(shown.id && shown.end?.moves);
  element("#resign").hidden = !isSeated || canReview;
  element("#open-review").hidden = !canReview;
  element("#leave").hidden = screen === "replay";
  for (const tool of ["#undo", "#hint", "#resign"]) {
    element(tool).toggleAttribute("disabled", !isPlaying);
  }
}
