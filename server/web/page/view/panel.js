// The panel by the board: the status, the invitation, and the buttons. Each button has a place of
// its own, which stays empty while it is of no use.

import { invitationLink } from "../app/address.js";
import { hasSeat, namesIn } from "../session/room.js";
import { says } from "../wording/sentences.js";
import { lastMoveText, noteText, statusText, termsText, titleText } from "../wording/status.js";
import { element, find, setText, setTextWithNames } from "./dom.js";

/** @import { App } from "../app/app.js" */

const shortStatusLength = 24;

export class PanelView {
  #link = find("#link", HTMLInputElement);

  /** @param {App} app */
  constructor(app) {
    element("#again").onclick = () => app.act(() => app.play());
    element("#undo").onclick = () => app.act(() => app.session?.undo());
    element("#hint").onclick = () => app.act(() => app.hint());
    element("#resign").onclick = () => app.act(() => app.giveUp("resign"));
    element("#leave").onclick = () => app.act(() => app.giveUp("leave"));
    element("#copy").onclick = () => this.#copyLink(app);
    this.#link.oncopy = () => app.act(() => app.invite());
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
    const link = isOpen ? invitationLink(server.sharedOrigin, room) : "";
    element("#invitation").hidden = !isOpen;
    setText(element("#link-label"), server.isReachableByOthers ? says.sendLink : says.noAddress);
    if (this.#link.value === link) return;
    this.#link.value = link;
    setText(element("#copy"), "Copy");
  }

  /** @param {App} app */
  #copyLink(app) {
    this.#link.select();
    // navigator.clipboard is missing at an http:// address. If this fails too, the link is selected.
    if (document.execCommand("copy")) setText(element("#copy"), "Copied");
    app.act(() => app.invite());
  }
}

/** @param {App} app */
function showsRule({ screen, board, room }) {
  return screen !== "start" && board === "ultimate" && (room.game?.number ?? 1) === 1;
}

/** @param {App} app */
function showAnnouncements(app) {
  const names = [...namesIn(app.room), ...app.list.rows.map((row) => row.names)];
  const status = statusText(app);
  element("#status").classList.toggle("long", status.length > shortStatusLength);
  setTextWithNames(element("#status"), status, names);
  setTextWithNames(element("#note"), noteText(app), names);
  setText(element("#spoken-move"), lastMoveText(app.room));
}

/** @param {App} app */
function showActions({ screen, room, session, isPlaying, isForPractice }) {
  const cause = session?.ending?.cause;
  element("#actions").hidden = screen === "start";
  element("#again").hidden = screen !== "game" || !hasSeat(room) || isPlaying;
  element("#practice").hidden = !(isForPractice && isPlaying && session?.serverHasBoards);
  element("#resign").hidden = !isPlaying;
  setText(element("#again"), !cause ? "Play again" : cause === "replaced" ? "Play here" : "Play!");
}
