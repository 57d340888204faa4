import { printed, readCode } from "../../Web/screens/barcodes/code.js";
import { Sightings } from "../../Web/screens/barcodes/sightings.js";
import cases from "../Cases/barcodes.json" with { type: "json" };
import { same } from "./support.js";

Deno.test("codes read as on the server, and again once printed", () => {
  for (const { typed, ...reading } of cases) {
    same(readCode(typed), reading);
    if (reading.code) same(readCode(printed(reading.code)), reading);
  }
});

Deno.test("a pack counts again only after it has been out of sight", () => {
  const sightings = new Sightings();
  const counted = (frames) => frames.flatMap(([at, ...codes]) => sightings.fresh(codes, at));
  same(counted([[0, "a", "a"], [300], [600, "a"], [9000, "a", "b"]]), ["a", "b"]);
  // One blurred frame on a slow connection is no absence.
  same(counted([[12_000], [15_000, "a", "b"]]), []);
  same(counted([[16_000, "b"], [17_000, "b"], [18_000, "b"], [18_300, "a"]]), ["a"]);
});
