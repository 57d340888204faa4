// Weeks, which start on the day that is usual where the device's language is spoken.

import { plan as text } from "../../words/plan.js";
import { addDays, daysBetween, showDay, today } from "./days.js";

/** @import { Day } from "./days.js" */

/** Those that the server holds, less the ends, so that their weeks are whole. */
export const [FIRST_DAY, LAST_DAY] = ["1900-01-01", "9998-12-31"];

/** Where weeks do not start on Monday, by CLDR. 5 is Friday. */
const REGIONS = {
  5: "MV",
  6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
  7: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT " +
    "MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
};
const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** @typedef {{firstDay: number}} WeekInfo */

/** From 1 for Monday to 7 for Sunday. @param {string} language */
export function firstWeekday(language) {
  try {
    /** @type {Intl.Locale & {getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo}} */
    const locale = new Intl.Locale(language);
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? firstWeekdayByTable(locale);
  } catch {
    return 1;
  }
}

/** For browsers that do not tell. @param {Intl.Locale} locale */
export function firstWeekdayByTable(locale) {
  const chosen = WEEKDAYS.findIndex((name) => locale.toString().includes(`-fw-${name}`));
  if (chosen >= 0) return chosen + 1;
  const { region = "" } = locale.maximize();
  const found = Object.entries(REGIONS).find(([, all]) => all.split(" ").includes(region));
  return Number(found?.[0] ?? 1);
}

/** Whether it is a day of the calendar that can be planned. @param {string} day */
export const isDay = (day) =>
  /^\d{4}-\d\d-\d\d$/.test(day) && day >= FIRST_DAY && day <= LAST_DAY &&
  !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day;

/** @param {Day} day @returns {"numeric" | undefined} */
const yearOf = (day) => day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";

/** As "Monday 8 February". @param {Day} day */
export const dayName = (day) =>
  showDay(day, { weekday: "long", day: "numeric", month: "long", year: yearOf(day) });

/** As "Tomorrow, Monday 8 February". @param {Day} day */
export const dayFromToday = (day) =>
  [text.days[daysBetween(today(), day)], dayName(day)].filter(Boolean).join(", ");

export class Week {
  /** @param {Day} day Any of its days. @param {number} [first] As `firstWeekday` gives it. */
  constructor(day, first = firstWeekday(navigator.language)) {
    this.start = addDays(day, -((new Date(day).getUTCDay() - first + 7) % 7));
    this.end = addDays(this.start, 6);
  }

  get days() {
    return Array.from({ length: 7 }, (_, index) => addDays(this.start, index));
  }

  /** @param {Day} day */
  has(day) {
    return day >= this.start && day <= this.end;
  }

  /** As "Next week". */
  get name() {
    const weeks = Math.ceil(daysBetween(today(), this.start) / 7);
    return text.weeks[weeks] ?? text.farWeek(weeks);
  }

  /** As "8 – 14 February". */
  get range() {
    const year = yearOf(this.start) ?? yearOf(this.end);
    const month = year ? "short" : "long";
    return new Intl.DateTimeFormat(undefined, {
      day: "numeric",
      month,
      year,
      timeZone: "UTC",
    })
      .formatRange(new Date(this.start), new Date(this.end));
  }
}
