// Shows a board's ratings, or one player's graph and score against each opponent.

import { historyPath, ratingsPath } from "../app/address.js";
import { app } from "../browser.js";
import { classic } from "../protocol/boards.js";
import { firstRating } from "../protocol/ratings.js";
import { boardText } from "../wording/boards.js";
import { changeText, ratingsStatus } from "../wording/ratings.js";
import {
  clone,
  element,
  find,
  onSubmit,
  setLink,
  setPath,
  setText,
  setTextWithNames,
  showItems,
  textElement,
} from "./dom.js";

/** @import { Ratings } from "../protocol/ratings.js" */

const days = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

if (app.ratings) {
  const { board, player } = app.ratings;
  for (const other of new Set([classic, "ultimate", "gomoku", board])) {
    const link = textElement("a", boardText(other));
    link.setAttribute("href", ratingsPath(other, player));
    link.setAttribute("aria-current", String(other === board));
    element("#rated-boards").append(link);
  }
  setLink("#ratings-csv", `/ratings.csv?${new URLSearchParams({ board })}`).hidden = player !== "";
  setLink("#all-ratings", ratingsPath(board)).hidden = !player;
  setLink("#rated-games", historyPath({ name: player })).hidden = !player;
  element("#find-rating").hidden = player !== "";
  const field = find("#rated-player", HTMLInputElement);
  onSubmit("#find-rating", () => location.assign(ratingsPath(board, field.value.trim())));
}

export function showRatings() {
  if (!app.ratings) return;
  const { board, player, ratings } = app.ratings;
  const { players = [], opponents = [], progress = [] } = ratings ?? {};
  setText(element("#ratings h1"), player ? (players[0]?.name ?? player) : "Ratings");
  setTextWithNames(element("#ratings-status"), ratingsStatus(app.ratings), [player]);

  element("#rating-table").hidden = player !== "" || players.length === 0;
  showItems(element("#rating-table tbody"), players, ({ rank, name, rating, change, games }) => {
    const row = buildRow(board, name, [rating, changeText(change), games]);
    row.prepend(textElement("td", String(rank)));
    return row;
  });
  element("#opponents").hidden = opponents.length === 0;
  showItems(element("#opponents tbody"), opponents, ({ name, counts }) =>
    buildRow(board, name, counts),
  );
  element("#rating-graph").hidden = progress.length === 0;
  if (progress.length > 0) drawGraph(progress);
}

/**
 * @param {string} board
 * @param {string} name
 * @param {(string | number)[]} figures
 */
function buildRow(board, name, figures) {
  const row = clone("#rated");
  setText(setLink("a", ratingsPath(board, name), row), name);
  row.append(...figures.map((figure) => textElement("td", String(figure))));
  return row;
}

/**
 * The games are spaced evenly, since those of one lunch would otherwise fall on one spot.
 * @param {Ratings["progress"]} progress
 */
function drawGraph(progress) {
  const values = [firstRating, ...progress.map(({ rating }) => rating)];
  const [low, high] = [
    Math.floor(Math.min(...values) / 10 - 0.1),
    Math.ceil(Math.max(...values) / 10 + 0.1),
  ].map((tens) => tens * 10);
  const [since, until] = [progress[0], progress[progress.length - 1]].map(({ at }) =>
    days.format(at),
  );
  const graph = find("#rating-graph svg", SVGElement);
  graph.setAttribute("viewBox", `0 ${-high} ${progress.length} ${high - low}`);
  graph.setAttribute(
    "aria-label",
    `From ${firstRating} on ${since} to ${values.at(-1)} on ${until}`,
  );
  setPath("#rating-graph .first", `M0 ${-firstRating}H${progress.length}`);
  setPath(
    "#rating-graph .course",
    `M${values.map((value, game) => `${game} ${-value}`).join("L")}`,
  );
  for (const [label, text] of Object.entries({ high, low, since, until })) {
    setText(element(`#rating-graph .${label}`), String(text));
  }
}
