import { estimateExpiry } from "../../Web/screens/pantry/expiry.js";
import cases from "../Cases/expiry.json" with { type: "json" };
import { same } from "./support.js";

Deno.test("a batch expires when the server says", () => {
  for (const { name, life, expires, ...batch } of cases) {
    same(estimateExpiry(life, batch), expires, name);
  }
});

Deno.test("an item that the server has not read has no estimate", () => {
  same(estimateExpiry(undefined, { place: "fridge", bought: "2027-03-01" }), null);
});
