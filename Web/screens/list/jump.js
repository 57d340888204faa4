import { words } from "../../words.js";
import { headingText } from "./sections.js";

/** @import { JumpKind } from "../../ui/jump.js" */
/** @import { Aisles } from "./aisles.js" */
/** @import { Line } from "./lines.js" */

const text = words.list.jumpKinds;

/** The first line of each aisle, also where the list leaves its headings out, and each line that is
 * still to get.
 * @param {Aisles} aisles @returns {JumpKind[]} */
export function jumpKinds(aisles) {
  /** @param {(line: Line, above?: Line) => boolean} isTarget
   * @param {(line: Line) => string | undefined} labelOf */
  const targets = (isTarget, labelOf) => () =>
    aisles.visible.flatMap((line, index, all) => {
      const element = isTarget(line, all[index - 1]) && aisles.elementOf(line);
      return element ? { label: labelOf(line) ?? "", element } : [];
    });
  const starts = targets(
    (line, above) => line.category !== above?.category,
    ({ category }) => headingText({ kind: "category", category }),
  );
  const unticked = targets(({ checked }) => !checked, ({ name }) => name);
  return [
    { label: text.aisle, key: "i", targets: starts },
    { label: text.unticked, key: "n", targets: unticked },
  ];
}
