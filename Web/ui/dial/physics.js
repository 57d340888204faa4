// How the dial turns. A position is in seconds, and one turn is an hour. Times are in milliseconds.

export const TURN = 3600;
export const MOST = 24 * TURN;

/** A press this near the knob takes hold of it, even across twelve o'clock. */
const REACH = TURN / 12;
/** A flick's speed is that of its last moments. */
const RECENT = 100;
/** In seconds of the dial per millisecond, so 3.6 is a turn a second. */
const SLOWEST_FLICK = 1.5;
const FASTEST_FLICK = 12;
/** How long it takes to cover all but 1/e of the way. */
const COASTING = 280;
const SETTLING = 45;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** Marks are closer where a few seconds matter. @param {number} position */
const gapAt = (position) => position < 120 ? 15 : position < 300 ? 30 : 60;

/** @param {number} position */
export const nearestMark = (position) =>
  clamp(Math.round(position / gapAt(position)) * gapAt(position), 0, MOST);

/** @param {number} mark @param {1 | -1} way */
export const nextMark = (mark, way) => nearestMark(mark + way * gapAt(mark + way));

/** Where in a turn a point lies, given from the centre with y downwards.
 * @param {number} x @param {number} y */
export const bearingOf = (x, y) => (Math.atan2(x, -y) / (2 * Math.PI) + 1) % 1 * TURN;

/** The shorter way round, clockwise being positive. @param {number} from @param {number} to */
const wayRound = (from, to) => to - from - Math.round((to - from) / TURN) * TURN;

/** A finger on the dial. `wound` follows it past either stop, and `trail` is where it lately was.
 * @typedef {{wound: number, trail: {wound: number, at: number}[]}} Grip */

/** The knob comes to the finger, within the hour that the dial is in.
 * @param {number} position @param {number} bearing @param {number} at @returns {Grip} */
export function grip(position, bearing, at) {
  const way = wayRound(position, bearing);
  const hours = Math.floor(Math.min(position, MOST - 1) / TURN);
  const wound = Math.abs(way) <= REACH ? position + way : hours * TURN + bearing;
  return { wound, trail: [{ wound, at }] };
}

/** Whole turns past a stop are forgotten, so the knob is picked up at the next twelve o'clock.
 * @param {Grip} held @param {number} bearing @param {number} at @returns {Grip} */
export function turn(held, bearing, at) {
  const free = held.wound + wayRound(held.wound, bearing);
  const wound = free < 0 ? free % TURN : free > MOST ? MOST + free % TURN : free;
  const trail = wound === free ? held.trail.filter((point) => at - point.at <= RECENT) : [];
  return { wound, trail: [...trail, { wound, at }] };
}

/** @param {Grip} held */
export const positionOf = (held) => clamp(held.wound, 0, MOST);

/** A finger that paused before lifting, or is beyond a stop, gives the dial no speed.
 * @param {Grip} held @param {number} at When it lifted. */
export function speedOf(held, at) {
  const first = held.trail.find((point) => at - point.at <= RECENT);
  if (!first || first.at >= at || held.wound !== positionOf(held)) return 0;
  return clamp((held.wound - first.wound) / (at - first.at), -FASTEST_FLICK, FASTEST_FLICK);
}

/** The dial on its way to a mark. @typedef {{from: number, to: number, pace: number}} Glide */

/** Friction is adjusted a little, so that the dial comes to rest on a mark.
 * @param {number} from @param {number} speed @returns {Glide} */
export function letGo(from, speed) {
  if (Math.abs(speed) < SLOWEST_FLICK) return { from, to: nearestMark(from), pace: SETTLING };
  const to = nearestMark(from + speed * COASTING);
  return { from, to, pace: Math.max(SETTLING, (to - from) / speed) };
}

/** Exactly `to`, once what is left would not show. @param {Glide} glide @param {number} elapsed */
export function positionAfter({ from, to, pace }, elapsed) {
  const left = (to - from) * Math.exp(-elapsed / pace);
  return Math.abs(left) < 3 ? to : to - left;
}

/** The mark that a slider's key leads to, if it is one. @param {number} mark @param {string} key */
export const markAfterKey = (mark, key) =>
  new Map([
    ["ArrowUp", nextMark(mark, 1)],
    ["ArrowRight", nextMark(mark, 1)],
    ["ArrowDown", nextMark(mark, -1)],
    ["ArrowLeft", nextMark(mark, -1)],
    ["PageUp", nearestMark(mark + 600)],
    ["PageDown", nearestMark(mark - 600)],
    ["Home", 0],
    ["End", MOST],
  ]).get(key);
