// Ultimate's small boards, drawn over the cells: which are won or drawn, and where the move is due.

import { cellsOf, contentOf } from "../../protocol/cells.js";
import { isDue } from "../../protocol/game.js";
import { element, showItems, stamp } from "../dom.js";

/** @import { Position } from "../../protocol/game.js" */

/**
 * @param {string[]} smalls
 * @param {Position | null} position
 */
export function showSmallBoards(smalls, position) {
  const looks = cellsOf(smalls).map((name) => ({
    name,
    content: contentOf(smalls, name),
    due: position !== null && isDue(position, name),
    wins: position?.line.includes(name) ?? false,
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
