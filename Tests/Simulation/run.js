// Runs the seeds from FIRST to LAST, and prints those that fail and what happened in the others.

import { foundHousehold } from "./larder.js";
import { simulate } from "./world.js";

const [first = 1, last = first] = Deno.args.map(Number);
const household = await foundHousehold();
/** @type {Record<string, number>} */
const totals = { "seeds passed": 0, "seeds failed": 0 };
for (let seed = first; seed <= last; seed++) {
  try {
    const counts = { ...await simulate(seed, household), "seeds passed": 1 };
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
  } catch (error) {
    console.error(Object(error).message);
    totals["seeds failed"]++;
    Deno.exitCode = 1;
  }
  if (seed % 100 === 0) console.error(`up to seed ${seed}: ${totals["seeds failed"]} failed`);
}
console.log(totals);
