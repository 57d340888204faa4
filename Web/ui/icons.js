import { h } from "./dom.js";

const paths = {
  tick: "M5 13l4 4 10-10",
  plus: "M12 5v14M5 12h14",
  more: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  chevron: "M6 10l6 6 6-6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  pencil: "M4 20l1-4.5L16.5 4a2.47 2.47 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  note: "M5 4h14v10l-6 6H5zM19 14h-6v6M9 9h6",
  basket: "M3 10h18l-2 10H5zM7.5 10L11 4M16.5 10L13 4M9.5 14v2.5M14.5 14v2.5",
  jar:
    "M8 3h8M8.5 6h7C17 7.2 18 8.3 18 10v8a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3v-8c0-1.7 1-2.8 2.5-4zM9.3 14l2 2 3.4-4.2",
  cloud: "M7 18a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-.5 8zM4 3l16 18",
  back: "M15 5l-7 7 7 7",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20.5c.8-7.3 14.2-7.3 15 0",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 18h2",
  house: "M3 11.5L12 4l9 7.5M5.5 10v10h13V10M10 20v-5.5h4V20",
  door: "M11 4H5v16h6M10 12h10M16 8l4 4-4 4",
  power: "M12 3v9M7 6.2a8 8 0 1 0 10 0",
  route:
    "M5 17a2 2 0 1 0 .01 0M19 3a2 2 0 1 0 .01 0M7 19h8.5a3.5 3.5 0 0 0 0-7h-7a3.5 3.5 0 0 1 0-7H17",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  clock: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2",
  cross: "M6 6l12 12M18 6L6 18",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  merge: "M6 20c0-5 6-4 6-9 0 5 6 4 6 9M12 11V4M8 8l4-4 4 4",
  split: "M12 20v-7L5 5M12 13l7-8M5 10V5h5M19 10V5h-5",
  sort: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  pin: "M12 21c-4.5-4.5-6.5-7.5-6.5-11a6.5 6.5 0 0 1 13 0c0 3.5-2 6.5-6.5 11zM12 8a2 2 0 1 0 .01 0",
  ring: "M12 9a3 3 0 1 0 .01 0",
  sparkle: "M11 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  key: "M7.5 12a4 4 0 1 0 .01 0M10.5 13L20 3.5M16.5 7l3 3",
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: paths[name] }),
  );
