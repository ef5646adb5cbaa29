// The panel by the board: the status, the invitation, and the buttons. Each button has a place of
// its own, which stays empty while it is of no use.

import { invitationLink } from "../app/address.js";
import { hasSeat, namesIn } from "../session/room.js";
import { lastMoveText, noteText, statusText, termsText, titleText } from "../wording/status.js";
import { element, setText, setTextWithNames } from "./dom.js";
import { SharedLink } from "./shared-link.js";

/** @import { App } from "../app/app.js" */

const shortStatusLength = 24;

export class PanelView {
  #invitation;

  /** @param {App} app */
  constructor(app) {
    element("#again").onclick = () => app.act(() => app.play());
    element("#undo").onclick = () => app.act(() => app.session?.undo());
    element("#hint").onclick = () => app.act(() => app.hint());
    element("#resign").onclick = () => app.act(() => app.giveUp("resign"));
    element("#leave").onclick = () => app.act(() => app.giveUp("leave"));
    element("#to-replay").onclick = () => app.act(() => app.openReplay());
    element("#to-table").onclick = () => app.act(() => app.tournament?.showTable());
    this.#invitation = new SharedLink(element("#invitation"), () => app.act(() => app.invite()));
  }

  /** @param {App} app */
  show(app) {
    document.title = titleText(app);
    showAnnouncements(app);
    showActions(app);
    element("#terms").hidden = app.screen === "start";
    setText(element("#terms"), termsText(app.room));
    element("#rule").hidden = !showsRule(app);
    this.#showInvitation(app);
  }

  /** @param {App} app */
  #showInvitation({ screen, room, server }) {
    const isOpen = screen === "waiting" && hasSeat(room);
    this.#invitation.show(isOpen ? invitationLink(server.sharedOrigin, room) : "", server);
  }
}

/** @param {App} app */
function showsRule({ screen, board, room }) {
  return (
    (screen === "waiting" || screen === "game") &&
    board === "ultimate" &&
    (room.game?.number ?? 1) === 1
  );
}

/** @param {App} app */
function showAnnouncements(app) {
  const names = [
    ...namesIn(app.room),
    ...app.list.rows.map((row) => row.names),
    ...Object.values(app.replay?.game?.names ?? {}),
    ...(app.tournament?.live.table?.standings.map(({ name }) => name) ?? []),
  ];
  const status = statusText(app);
  element("#status").classList.toggle("long", status.length > shortStatusLength);
  setTextWithNames(element("#status"), status, names);
  setTextWithNames(element("#note"), noteText(app), names);
  setText(element("#spoken-move"), lastMoveText(app.room));
}

/** @param {App} app */
function showActions({ screen, room, session, tournament, isPlaying, isForPractice }) {
  const cause = session?.ending?.cause;
  element("#actions").hidden = screen === "start";
  const isBetweenGames = screen === "game" && hasSeat(room) && !isPlaying;
  element("#again").hidden = !isBetweenGames || tournament !== null;
  element("#to-table").hidden = !isBetweenGames || tournament === null;
  element("#to-replay").hidden = !room.game?.id;
  element("#practice").hidden = !(isForPractice && isPlaying && !session?.isServerOld);
  element("#resign").hidden = !isPlaying;
  setText(element("#again"), !cause ? "Play again" : cause === "replaced" ? "Play here" : "Play!");
}
