import { reducers } from "../../Web/features.js";
import { replay, Rows } from "../../Web/sync/replica.js";
import cases from "../Cases/changes.json" with { type: "json" };
import { same, shop } from "./support.js";

const me = { type: "member", id: "ME", name: "Sam", state: "active", ownRoute: false };

// `items` are the rows that the server makes of a case's texts, and that a phone cannot predict.
for (const { name, items = [], changes, rows: expected } of cases) {
  Deno.test(name, () => {
    const confirmed = new Rows().with([shop, me, ...items]);
    const rows = replay(confirmed, changes, reducers);
    for (const row of expected) {
      const actual = Object(rows.get(/** @type {"need" | "store"} */ (row.type), row.id));
      same(Object.fromEntries(Object.keys(row).map((field) => [field, actual[field]])), row);
    }
    same([confirmed.all("store"), confirmed.all("need")], [[shop], []], "confirmed rows changed");
  });
}

Deno.test("every kind of change has a shared case", () => {
  const covered = new Set(cases.flatMap(({ changes }) => changes.map(({ kind }) => kind)));
  same(Object.keys(reducers).filter((kind) => !covered.has(kind)), []);
});
