// Shows the status, the invitation and the buttons. A button that is of no use for now stays in its
// place, so that no other one moves under a finger.

import { invitationLink, joinCommand } from "../app/address.js";
import { app } from "../browser.js";
import { hasSeat, namesIn } from "../session/room.js";
import { boardText } from "../wording/boards.js";
import { lastMoveText, noteText, statusText } from "../wording/status.js";
import { element, onPress, setCommand, setText, setTextWithNames } from "./dom.js";
import { SharedLink } from "./shared-link.js";

onPress("#again", () => app.playAgain());
onPress("#another-board", () => app.chooseBoard());
onPress("#to-table", () => app.tournament?.showTable());
onPress("#undo", () => app.session?.undo());
onPress("#hint", () => app.hint());
onPress("#resign", () => app.giveUp("resign"));
onPress("#leave", () => app.giveUp("leave"));
const invitation = new SharedLink(element("#invitation"), () =>
  app.act(() => app.player.reserve()),
);

export function showPanel() {
  const names = [
    ...namesIn(app.room),
    ...app.lookup.rooms.rows.flatMap((row) => row.names),
    ...Object.values(app.replay?.game?.names ?? {}),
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
  const terms = { room: room.name, board: room.board, clock: room.clock };
  invitation.show(screen === "waiting" && hasSeat(room) ? invitationLink(sharedOrigin, terms) : "");
  setCommand("#join-command", joinCommand(sharedOrigin, gamePort, terms));
}

function showNext() {
  const { screen, room, session, tournament, isPlaying, offeredBoard } = app;
  const cause = session?.ending?.cause;
  element("#next").hidden = screen !== "game" || !hasSeat(room) || isPlaying;
  element("#again").hidden = tournament !== null;
  element("#another-board").hidden = tournament !== null || cause !== undefined;
  element("#to-table").hidden = tournament === null;
  const again = offeredBoard ? `Play ${boardText(offeredBoard)}` : "Play again";
  setText(element("#again"), !cause ? again : cause === "replaced" ? "Play here" : "New game");
}

function showTools() {
  const { screen, room, isPlaying, isForPractice } = app;
  const isSeated = screen === "game" && hasSeat(room);
  element("#undo").hidden = element("#hint").hidden = !isSeated || !isForPractice;
  element("#resign").hidden = !isSeated;
  element("#leave").hidden = screen === "replay";
  for (const tool of ["#undo", "#hint", "#resign"]) {
    element(tool).toggleAttribute("disabled", !isPlaying);
  }
}
