// The currencies of ISO 4217 that are in use, and where.

/** Each starts with the code of its region. */
const NATIONAL = `AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BRL BSD BTN
  BWP BYN BZD CAD CDF CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB FJD FKP GBP GEL
  GHS GIP GMD GNF GTQ GYD HKD HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW
  KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN
  NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK
  SGD SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES
  VND VUV WST YER ZAR ZMW ZWG`.split(/\s+/);

/** The regions that use a currency which is not named after them. The rest use the US dollar. */
const SHARED = Object.entries({
  EUR: "AD AT AX BE BG BL CY DE EE ES FI FR GF GP GR HR IE IT LT LU LV MC ME MF MQ MT NL PM PT " +
    "RE SI SK SM VA XK YT",
  AUD: "CC CX KI NF NR TV",
  CHF: "LI",
  DKK: "FO GL",
  GBP: "GG IM JE",
  ILS: "PS",
  NZD: "CK NU TK",
  XAF: "CF CG CM GA GQ TD",
  XCD: "AG AI DM GD KN LC MS VC",
  XCG: "CW SX",
  XOF: "BF BJ CI GW ML NE SN TG",
  XPF: "NC PF WF",
});

export const currencies = [...new Set([...NATIONAL, ...SHARED.map(([code]) => code)])];

/** @param {string} region Two letters. */
export const currencyIn = (region) =>
  NATIONAL.find((code) => code.startsWith(region)) ??
    SHARED.find(([, regions]) => regions.includes(region))?.[0] ?? "USD";

/** How many decimals the minor unit stands for. Not asked of Intl, where browsers disagree, and
 * one phone would show a hundred times what another had typed.
 * @param {string} currency */
export function decimalsOf(currency) {
  if (/BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF/.test(currency)) return 0;
  return /BHD|IQD|JOD|KWD|LYD|OMR|TND/.test(currency) ? 3 : 2;
}
