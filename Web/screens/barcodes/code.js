// The number under a barcode. Tests/Cases/barcodes.json holds this to Swift's `ProductCode`.

/** @typedef {{code: string} | {problem: "invalid_barcode" | "wrong_check_digit"}} Reading */

/** Gives every spelling of one product the same 13 digits.
 * @param {string} typed @returns {Reading} */
export function readCode(typed) {
  const digits = typed.replace(/[ -]/g, "").replace(/^0(?=\d{13}$)/, "");
  if (!/^(\d{8}|\d{12,13})$/.test(digits)) return { problem: "invalid_barcode" };
  const valid = readings(digits).find(addsUp);
  return valid ? { code: valid.padStart(13, "0") } : { problem: "wrong_check_digit" };
}

/** @param {string} typed */
export function codeIn(typed) {
  const reading = readCode(typed);
  return "code" in reading ? reading.code : undefined;
}

/** Without the zeros that fill up an EAN-8 or a UPC-A. @param {string} code */
export const printed = (code) => code.replace(/^(00000|0)/, "");

/** Eight digits can be valid as both kinds. The digits alone decide, so that typing and scanning
 * agree. @param {string} digits */
function readings(digits) {
  if (digits.length !== 8 || digits[0] > "1") return [digits];
  return digits[0] === "0" ? [expanded(digits), digits] : [digits, expanded(digits)];
}

/** UPC-E is UPC-A without a run of zeros. Its seventh digit says where they were.
 * @param {string} short */
function expanded(short) {
  const rule = Number(short[6]);
  const cut = Math.min(Math.max(rule, 2), 5) + 1;
  const head = short.slice(0, cut) + (rule <= 2 ? rule : "");
  const tail = rule <= 4 ? short.slice(cut, 6) : short[6];
  return head.padEnd(11 - tail.length, "0") + tail + short[7];
}

/** @param {string} digits */
const addsUp = (digits) =>
  [...digits].reverse().reduce((sum, digit, at) => sum + Number(digit) * (at % 2 ? 3 : 1), 0) %
      10 === 0;
