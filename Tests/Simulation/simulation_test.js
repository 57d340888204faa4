import { same } from "../Web/support.js";
import { foundHousehold } from "./larder.js";
import { simulate } from "./world.js";

/** @import { Recipe } from "../../Web/screens/recipes/rows.js" */
/** @import { Phone } from "./phone.js" */

/** Add any seed that has ever failed. */
const SEEDS = [1, 2, 3, 4, 5, 6, 10, 33, 450, 897, 1050];
const SEEDS_TO_CATCH_A_FAULT = 20;

const household = await foundHousehold();

Deno.test("under faults every phone ends equal to the server, with nothing lost or doubled", async () => {
  for (const seed of SEEDS) await simulate(seed, household);
});

Deno.test("one seed gives one schedule", async () => {
  same(await simulate(3, household), await simulate(3, household));
});

/** @type {Record<string, (phone: Phone) => void>} */
const plantedFaults = {
  "clearing the outbox on any 200"(phone) {
    const { transport, storage } = phone;
    phone.transport = async (request, signal) => {
      const reply = await transport(request, signal);
      if (reply.status === 200 && !Object(reply.body).cursor) storage.outbox = [];
      return reply;
    };
  },
  "a new id for a change that is sent again"(phone) {
    const { transport, storage } = phone;
    phone.transport = (request, signal) =>
      transport(request, signal).catch((error) => {
        storage.outbox = storage.outbox.map((entry) => ({
          ...entry,
          change: { ...entry.change, id: `${entry.change.id}x` },
        }));
        throw error;
      });
  },
  "basing an edit on a revision that it has not seen"(phone) {
    const { transport } = phone;
    phone.transport = async (request, signal) => {
      const { body } = await transport({ cursor: null, changes: [] }, signal);
      /** @type {Recipe[]} */
      const rows = Object(body).rows ?? [];
      const changes = request.changes.map((change) => {
        const base = rows.find(({ id }) => id === change.args.id)?.revision;
        return base ? { ...change, args: { ...change.args, base } } : change;
      });
      return transport({ ...request, changes }, signal);
    };
  },
  "not resending the journal after a restore"({ storage }) {
    storage.readJournal = () => Promise.resolve([]);
  },
};

for (const [name, plant] of Object.entries(plantedFaults)) {
  Deno.test(`the simulation catches ${name}`, async () => {
    for (let seed = 1; seed <= SEEDS_TO_CATCH_A_FAULT; seed++) {
      const failure = await simulate(seed, household, plant).then(
        () => undefined,
        (error) => error,
      );
      if (!failure) continue;
      if (/nobody made|neither logged once nor parked|a saved line is lost/.test(failure.message)) {
        return;
      }
      throw failure;
    }
    throw new Error("the fault went unnoticed");
  });
}
