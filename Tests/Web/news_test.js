import { happenings, report } from "../../Web/screens/list/news.js";
import { Rows } from "../../Web/sync/replica.js";
import { same } from "./support.js";

/** @param {string} name @param {object} fields */
const need = (name, fields = {}) => (
  {
    type: "need",
    id: name,
    name,
    list: "l1",
    state: "needed",
    stamp: "c1",
    author: "alex",
    ...fields,
  }
);

const alex = { type: "member", id: "alex", name: "Alex" };
const before = new Rows().with([alex, need("Milk"), need("Eggs", { state: "checked" })]);

/** @param {...ReturnType<typeof need>} needs */
const newsOf = (...needs) => report(happenings(before, before.with(needs), "l1", "me"));

Deno.test("news has a sentence for each kind of change, and counts many", () => {
  same(
    newsOf(need("Milk", { state: "checked" }), need("Tea"), need("Jam")),
    "Someone ticked Milk. Alex added Tea and Jam.",
  );
  same(newsOf(...["A", "B", "C", "D"].map((name) => need(name))), "Alex added 4 items.");
  same(newsOf(need("Eggs")), "Someone unticked Eggs.");
  same(newsOf(need("Milk", { stamp: "c2" })), "Someone changed Milk.");
  same(newsOf(need("Milk", { list: "l2" })), "Someone took Milk off the list.");
  same(newsOf(need("Eggs", { state: "cleared" })), "Someone finished shopping and cleared Eggs.");
});

Deno.test("one's own items, other lists and the server's reading are no news", () => {
  const read = need("Milk", { item: "milk", amount: "2 l" });
  same(newsOf(need("Tea", { author: "me" }), need("Soap", { list: "l2" }), read), "");
});
