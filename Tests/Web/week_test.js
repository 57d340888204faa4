import { planReducers } from "../../Web/screens/plan/changes.js";
import { copiesFor } from "../../Web/screens/plan/copies.js";
import { addDays } from "../../Web/screens/plan/days.js";
import { readDraft } from "../../Web/screens/plan/draft.js";
import { mealsOn, nextMeal } from "../../Web/screens/plan/meals.js";
import { firstWeekday, firstWeekdayByTable, isDay, Week } from "../../Web/screens/plan/week.js";
import { replay, Rows } from "../../Web/sync/replica.js";
import { same, seeded } from "./support.js";

const apply = (rows, kind, each) =>
  replay(rows, each.map((args) => ({ id: "change", kind, args })), planReducers);
const planOf = (meals) => apply(new Rows(), "addMeal", meals);
const [past, coming] = [new Week("2027-02-08", 1), new Week("2027-02-15", 1)];
const newId = () => crypto.randomUUID();

Deno.test("a week starts on the locale's day, whether or not the browser knows it", () => {
  const days = { "en-US": 7, en: 7, "en-GB": 1, de: 1, "pt-BR": 7, "ar-EG": 6, "dv-MV": 5, he: 7 };
  for (const [language, day] of Object.entries({ ...days, "en-US-u-fw-mon": 1 })) {
    same(firstWeekday(language), day, language);
    same(firstWeekdayByTable(new Intl.Locale(language)), day, language);
  }
  same(firstWeekday("en_US@posix"), 1);
});

Deno.test("every day is in one week of seven, which starts on the first weekday", () => {
  const random = seeded(8);
  for (let run = 0; run < 500; run++) {
    const day = addDays("1900-01-08", Math.floor(random() * 100_000));
    const first = 1 + Math.floor(random() * 7);
    const week = new Week(day, first);
    same([week.has(day), new Set(week.days).size], [true, 7], day);
    same(new Date(week.start).getUTCDay(), first % 7, day);
    same(new Week(addDays(week.end, 1), first).start, addDays(week.start, 7), day);
  }
});

Deno.test("only days of the calendar can be planned", () => {
  same(["2028-02-29", "1900-01-01"].filter(isDay).length, 2);
  same(["2027-02-29", "2027-13-01", "0027-02-01", "12027-01-01", "2027-2-1", ""].filter(isDay), []);
});

Deno.test("the next meal follows the hour, and skips what is cooked", () => {
  const date = "2027-02-10";
  const rows = planOf([[null, "Soup"], ["lunch", "Salad"], ["breakfast", "Oats"]]
    .map(([slot, title]) => ({ id: title, date, slot, title })));
  const next = (from, hour) => nextMeal(mealsOn(from, date), hour)?.title;
  same([7, 12, 18].map((hour) => next(rows, hour)), ["Oats", "Salad", "Soup"]);
  const cooked = (...ids) => apply(rows, "editMeal", ids.map((id) => ({ id, cooked: true })));
  same([next(cooked("Oats"), 7), next(cooked("Soup"), 18)], ["Salad", "Salad"]);
  same(next(cooked("Oats", "Salad", "Soup"), 7), undefined);
});

Deno.test("a form's servings become an exact scale, and its mistakes are named", () => {
  const recipe = (servings) => ({ id: "r", text: "", reading: { servings } });
  const read = (fields, from) =>
    readDraft((name) => ({ title: "Soup", date: "2027-02-10", ...fields })[name] ?? "", from);
  same(read({ servings: "6" }, recipe(7)).scale, "6/7");
  same(read({ servings: "٦" }, recipe(4)).scale, "3/2");
  same(read({ factor: "1½" }, recipe(null)).scale, "3/2");
  same([read({ servings: "6" }).scale, read({}, recipe(4)).servings], ["1", null]);
  for (
    const [fields, word] of [
      [{ title: "" }, "Type what"],
      [{ title: "a".repeat(1001) }, "shorten"],
      [{ date: "2027-02-30" }, "Choose a day"],
      [{ factor: "lots" }, "how many times"],
      ...["0", "-2", "1.5", "1e3", "9".repeat(400)].map((servings) => [{ servings }, "whole"]),
    ]
  ) same(read(fields).includes(word), true, JSON.stringify(fields));
});

Deno.test("repeating a week adds what it lacks, once, wherever the copies are moved", () => {
  const random = seeded(3);
  const pick = (all) => all[Math.floor(random() * all.length)];
  const dishes = (rows, week) =>
    week.days.flatMap((day) => mealsOn(rows, day)).map(({ title }) => title).sort();
  for (let run = 0; run < 200; run++) {
    const before = planOf(Array.from({ length: 1 + run % 9 }, (_, index) => ({
      id: `meal${index}`,
      date: pick(past.days),
      title: pick(["Soup", "Tacos", "Leftovers"]),
    })));
    const copies = copiesFor(before, past, coming, newId);
    same(copiesFor(before, past, coming, newId), copies, "another phone makes the same");
    const repeated = apply(before, "addMeal", copies);
    for (const day of past.days) {
      same(dishes(repeated, { days: [addDays(day, 7)] }), dishes(before, { days: [day] }));
    }
    const edit = { id: pick(copies).id, date: pick(coming.days), title: "Renamed" };
    same(copiesFor(apply(repeated, "editMeal", [edit]), past, coming, newId), []);
    const movedOut = apply(repeated, "editMeal", [{ id: edit.id, date: "2027-03-01" }]);
    const again = apply(movedOut, "addMeal", copiesFor(movedOut, past, coming, newId));
    same(dishes(again, coming), dishes(before, past));
  }
});

Deno.test("a meal that was planned by hand is not repeated beside itself", () => {
  const rows = planOf([
    { id: "a", date: "2027-02-08", title: "Leftovers" },
    { id: "b", date: "2027-02-10", title: "Leftovers" },
    { id: "c", date: "2027-02-15", title: "leftovers" },
  ]);
  same(copiesFor(rows, past, coming, newId).map(({ date }) => date), ["2027-02-17"]);
});
