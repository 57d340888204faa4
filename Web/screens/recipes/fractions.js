// Exact positive numbers, as text in lowest terms: "2", "6/7".

/** The server holds no larger term. */
const LARGEST_TERM = 1_000_000_000n;
const MOST_SCALE = 1000;

/** @param {string | number} value @returns {[bigint, bigint]} */
export function termsOf(value) {
  const [top, bottom = "1"] = (typeof value === "number" ? value.toFixed(6) : value).split("/");
  const [whole, decimals = ""] = top.split(".");
  return [BigInt(whole + decimals), BigInt(bottom) * 10n ** BigInt(decimals.length)];
}

/** @param {bigint} top @param {bigint} bottom @returns {string} */
export function fraction(top, bottom) {
  let [divisor, rest] = [top, bottom];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  [top, bottom] = [top / (divisor || 1n), bottom / (divisor || 1n)];
  return bottom === 1n ? `${top}` : `${top}/${bottom}`;
}

/** @param {string} exact */
export function valueOf(exact) {
  const [top, bottom = "1"] = exact.split("/");
  return Number(top) / Number(bottom);
}

/** A factor as someone types it: "2", "0,5", "6/7", "1 1/2", "1½", "×3". Null unless it is one from
 * 1/1000 to 1000.
 * @param {string} typed @returns {string | null} */
export function parseScale(typed) {
  if (typed.length > 40) return null;
  const text = typed.replace(/[¼-¾⅐-⅞]/, " $&").normalize("NFKC").replace("⁄", "/").trim()
    .replace(/^[x×]|[x×]$/i, "").trim();
  const [, whole = "0", over, under] = text.match(/^(?:(\d+) +)?(\d+) ?\/ ?(\d+)$/) ?? [];
  if (!over && !/^(\d+|\d*[.,]\d{1,6})$/.test(text)) return null;
  const [top, bottom] = over
    ? [BigInt(whole) * BigInt(under) + BigInt(over), BigInt(under)]
    : termsOf(text.replace(",", "."));
  const scale = fraction(top, bottom);
  const isHeld = termsOf(scale).every((term) => term <= LARGEST_TERM);
  return isHeld && valueOf(scale) >= 1 / MOST_SCALE && valueOf(scale) <= MOST_SCALE ? scale : null;
}

/** `a` over `b`, such as the servings wanted over the servings written.
 * @param {string | number} a @param {string | number} b */
export function ratio(a, b) {
  const [[top, bottom], [over, under]] = [termsOf(a), termsOf(b)];
  return fraction(top * under, bottom * over);
}

/** @param {string | number} a @param {string | number} b */
export function times(a, b) {
  const [[top, bottom], [over, under]] = [termsOf(a), termsOf(b)];
  return fraction(top * over, bottom * under);
}

/** "2", "6/7" or "1 1/2", which `parseScale` reads back.
 * @param {string} scale */
export function showScale(scale) {
  const [top, bottom] = termsOf(scale);
  if (top < bottom || bottom === 1n) return scale;
  return `${top / bottom} ${top % bottom}/${bottom}`;
}
