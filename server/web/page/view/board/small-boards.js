// Ultimate's small boards, drawn over the cells: which are won or drawn, and where the move is due.

import { cellsOf, contentOf } from "../../protocol/cells.js";
import { isDue } from "../../protocol/game.js";
import { element, showItems, stamp } from "../dom.js";

/** @import { Game } from "../../protocol/game.js" */

/**
 * @param {string[]} smalls
 * @param {Game | null} game
 */
export function showSmallBoards(smalls, game) {
  const looks = cellsOf(smalls).map((name) => ({
    name,
    content: contentOf(smalls, name),
    due: game !== null && isDue(game, name),
    wins: game?.line.includes(name) ?? false,
  }));
  showItems(element("#smalls"), looks, ({ content, due, wins }) => {
    const small = stamp("#small");
    small.classList.toggle("closed", content !== ".");
    small.classList.toggle("due", due);
    small.classList.toggle("winning", wins);
    element(".mark", small).dataset.mark = content;
    return small;
  });
}
