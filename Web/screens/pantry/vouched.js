import { addDays, today } from "../plan/days.js";

/** @import { Rows } from "../../sync/replica.js" */

/** For how many days someone's word that an item is at home keeps it from being suggested. */
const TRUSTED_DAYS = 3;

/** The items that someone has just seen at home. A guess is never among them. @param {Rows} rows */
export function vouchedFor(rows, now = today()) {
  const since = addDays(now, -TRUSTED_DAYS);
  return new Set(
    rows.all("batch").filter(({ confirmed, state, left, expires }) =>
      confirmed && confirmed >= since && state === "stocked" && left !== "0" &&
      (expires ?? now) >= now
    ).map(({ item }) => item),
  );
}
