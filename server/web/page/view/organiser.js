// Shows the set-up of a tournament, and the organiser's card on its screen.

import { tournamentPath } from "../app/address.js";
import { app } from "../browser.js";
import { slowestFirst } from "../protocol/tournaments.js";
import { estimateTexts, organiserText, paceText, standingTag } from "../wording/tournaments.js";
import {
  element,
  onPress,
  onSubmit,
  setChildCount,
  setLink,
  setText,
  setTextWithNames,
} from "./dom.js";
import { showLevels } from "./fields.js";

/** @import { Tournament } from "../app/tournament.js" */
/** @import { Table } from "../protocol/tournaments.js" */

const { organiser } = app;

onSubmit("#set-up", () => organiser.open());
onPress("#start-tournament", () => organiser.start());
onPress("#cancel-tournament", () => (app.controls.question = { verb: "cancel" }));
onPress("#organise-here", () => organiser.resume(app.tournament?.name ?? ""));

export function showSetUp() {
  if (app.screen !== "set-up") return;
  showLevels("#computer", app.form.board);
  const [length, source] = estimateTexts(app);
  setText(element("#estimate b"), length);
  setText(element("#estimate .detail"), source);
  const isTaken = app.form.problem?.code === "tournament-exists";
  setLink("#to-namesake", tournamentPath(app.form.read("tournament"))).hidden = !isTaken;
  setText(element("#open-tournament"), organiser.session ? "Opening…" : "Open for entry");
}

/**
 * @param {Tournament} tournament
 * @param {string[]} names of all entrants
 */
export function showOrganiser({ table }, names) {
  const { session, isInCharge } = organiser;
  element("#organiser").hidden = !session || !table || table.status === "finished";
  if (!session || !table) return;
  setTextWithNames(element("#organiser-status"), organiserText(app, table), names);
  element("#organise-here").hidden = session.ending?.cause !== "replaced";
  element("#start-tournament").hidden = !isInCharge || (table.status !== "open" && !table.isPaused);
  setText(element("#start-tournament"), table.status === "open" ? "Start" : "Go on now");
  element("#cancel-tournament").hidden = !isInCharge;
  element("#removals").hidden = !isInCharge || names.length === 0;
  showEntrants(table);
}

/** @param {Table} table */
function showEntrants(table) {
  const list = element("#removals ul");
  const entrants = slowestFirst(table);
  setText(
    element("#removals summary"),
    table.played > 0 ? "Entrants, slowest first" : "Remove an entrant",
  );
  setChildCount(list, entrants.length, "#removal");
  entrants.forEach((standing, index) => {
    const { name } = standing;
    const row = list.children[index];
    const details = [paceText(standing), standingTag(table, standing)];
    setText(element("bdi", row), name);
    setText(element(".detail", row), details.filter(Boolean).join(" · "));
    element("button", row).setAttribute("aria-label", `Remove ${name}`);
    element("button", row).onclick = () =>
      app.act(() => (app.controls.question = { verb: "remove", name }));
  });
}
