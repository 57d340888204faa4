import { incoming } from "../../Web/screens/sharing/incoming.js";
import { formatDistance, nearestOf } from "../../Web/screens/stores/distance.js";
import { same } from "./support.js";

Deno.test("a share becomes items and a note", () => {
  const link = "https://shop.example/oil";
  for (
    const [query, items, note] of [
      ["", [], ""],
      ["text=milk%0D%0A-%0Aeggs&text=100%", ["milk", "eggs", "100%"], ""],
      [`title=Oil&text=Oil%0A${link}&url=${link}`, ["Oil"], link],
      [`title=Oil&text=salt&url=${link}`, ["Oil", "salt"], link],
      [`url=${link}`, [link], ""],
    ]
  ) same(incoming(new URLSearchParams(query)), { items, note });
});

Deno.test("the nearest store may be across the date line", () => {
  const at = (longitude) => ({ location: { latitude: 60, longitude } });
  const { store, metres } = nearestOf([{}, at(178), at(-179.5)], at(179.5).location);
  same(store, at(-179.5));
  same([formatDistance(metres, "en-CA"), formatDistance(metres, "en-US")], ["55.6 km", "34.5 mi"]);
});
