// The line that says when and on what a past game was played. Only the browser knows the time zone.

import { boardText } from "../../wording/boards.js";

/** @import { PastGame } from "../../protocol/past-games.js" */

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {PastGame} game */
export function whenAndWhere({ endedAt, board, moves, tournament }) {
  const length = moves === 1 ? "1 move" : `${moves} moves`;
  const parts = [dates.format(endedAt), boardText(board), length];
  return [...parts, ...(tournament ? [`Tournament ${tournament}`] : [])].join(" · ");
}
