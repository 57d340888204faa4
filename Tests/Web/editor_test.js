import { compareLines, folded } from "../../Web/screens/editor/difference.js";
import { pastedRows, TYPED_KINDS, withKind } from "../../Web/screens/editor/kinds.js";
import { withLineEndsOf } from "../../Web/screens/editor/line-ends.js";
import { edited, newEntry, readOutline, writeOutline } from "../../Web/screens/editor/outline.js";
import { problemWith } from "../../Web/screens/editor/problems.js";
import { same, seeded } from "./support.js";

const PIECES = [
  ...["\n", "\n", "\n\n", "\r\n", "\r\n\r\n", "\r", " ", "\t", "\uFEFF", "\u2028", "\u00A0"],
  ...["# ", "## ", "#", "- ", "-", "* ", "• ", "> ", " | ", "|", "---", "1. ", "\\", "![", "]("],
  ...["![Crumb](a.jpeg)", ")", "Flour", "2 cups", "Stir.", "#tag", "é", "🥚", "لحم"],
];

/** Runs a check on made-up texts, and names the seed of one that fails. */
function forAnyText(check) {
  for (let seed = 0; seed < 1500; seed++) {
    const random = seeded(seed);
    const below = (count) => Math.floor(random() * count);
    const piece = () => PIECES[below(PIECES.length)];
    const text = (most = 40) => Array.from({ length: below(most) }, piece).join("");
    check({ text, below, context: `seed ${seed}` });
  }
}

const rewritten = (text, change) => {
  const outline = readOutline(text);
  return writeOutline({ ...outline, rows: change(outline.rows) });
};
const kinds = (rows) => rows.map(({ fields }) => fields.kind);
const sources = (rows) => rows.map(({ origin }) => origin.line.source);

Deno.test("rows give back any text, byte for byte", () => {
  forAnyText(({ text, context }) => {
    const original = text();
    same(writeOutline(readOutline(original)), original, context);
  });
});

Deno.test("whatever is typed in a new row keeps its kind, and changes no other row", () => {
  forAnyText(({ text, below, context }) => {
    const original = text();
    const { rows } = readOutline(original);
    const [index, kind] = [below(rows.length + 1), TYPED_KINDS[below(4)]];
    const typed = () => `${text(4)}x${text(4)}`.replace(/[\r\n]/g, "");
    const entry = newEntry(kind, { text: typed(), name: typed(), amount: typed() });
    const after = readOutline(rewritten(original, (all) => all.toSpliced(index, 0, entry))).rows;
    same(kinds(after), kinds(rows).toSpliced(index, 0, kind), context);
    same(sources(after).toSpliced(index, 1), sources(rows), context);
  });
});

Deno.test("moving a row changes no row's bytes or kind", () => {
  forAnyText(({ text, below, context }) => {
    const original = text();
    const { rows } = readOutline(original);
    const [from, to] = [below(rows.length), below(rows.length)];
    const move = (all) => all.toSpliced(from, 1).toSpliced(to, 0, ...all.slice(from, from + 1));
    const after = readOutline(rewritten(original, move)).rows;
    same([sources(after), kinds(after)], [sources(move(rows)), kinds(move(rows))], context);
  });
});

Deno.test("new rows are spaced as Grocery spaces them, and empty ones are left out", () => {
  const outline = readOutline("");
  const rows = [
    newEntry("ingredient", { name: "Eggs", amount: "2" }),
    newEntry("step"),
    newEntry("ingredient", { name: "Kale" }),
    newEntry("header", { text: "Then" }),
    newEntry("step", { text: "Fry." }),
    newEntry("photo", { text: "Done", file: "a.jpeg" }),
  ];
  same(
    writeOutline({ ...outline, title: edited(outline.title, { text: "Eggs" }), rows }),
    "# Eggs\n\n- Eggs | 2 | \n- Kale |  | \n\n## Then\n\nFry.\n\n![Done](a.jpeg)\n",
  );
});

Deno.test("an edit keeps the file's own spacing, rules and line ends", () => {
  const text = "#Tea\r\n\r\n\r\n* Tea|1\r\n* Milk\r\n---\r\nSteep.";
  const step = newEntry("step", { text: "Pour." });
  const cases = [
    [(rows) => rows.with(1, edited(rows[1], { amount: "2" })), "* Milk", "- Milk | 2 | "],
    [(rows) => rows.with(0, edited(edited(rows[0], { name: "x" }), { name: "Tea" })), "", ""],
    [(rows) => rows.toSpliced(1, 0, step), "* Milk", "\r\nPour.\r\n\r\n* Milk"],
    [(rows) => rows.toSpliced(1, 1), "* Milk\r\n", ""],
    [(rows) => [...rows, step], "Steep.", "Steep.\r\n\r\nPour.\r\n"],
  ];
  for (const [change, from, to] of cases) same(rewritten(text, change), text.replace(from, to));
});

Deno.test("an ingredient reads as a sentence in another kind, and comes back whole", () => {
  const [onions] = readOutline("# T\n- Onions | 2 | diced").rows;
  const note = withKind(withKind(onions, "step"), "note");
  same(note.fields.text, "2 Onions, diced");
  const { name, amount, preparation } = withKind(note, "ingredient").fields;
  same([name, amount, preparation], ["Onions", "2", "diced"]);
  same(withKind(edited(note, { text: "Leeks | 3" }), "ingredient").fields.amount, "3");
});

Deno.test("pasted lines take the row's kind unless they are Markdown", () => {
  same(kinds(pastedRows("Eggs\n\nMilk | 1 l\n", "ingredient")), ["ingredient", "ingredient"]);
  same(kinds(pastedRows("Fry.\n- Eggs\n> Hot", "ingredient")), ["step", "ingredient", "note"]);
  same(kinds(pastedRows("Fry.\nServe.", "header")), ["step", "step"]);
});

Deno.test("a recipe pasted as plain text has its ingredients and its steps", () => {
  const plain = "\n2 cups flour\n1.5 l milk\n\n½ lemon\n\n1. Mix it well.\n10 minutes later, fry.";
  for (const into of ["title", "ingredient"]) {
    same(kinds(pastedRows(plain, into)), [...Array(3).fill("ingredient"), "step", "step"], into);
  }
  same(kinds(pastedRows("Eggs\nSalt, to taste.", "ingredient")), ["ingredient", "ingredient"]);
  same(kinds(pastedRows("12) Mix\nFry", "title")), ["step", "step"]);
});

Deno.test("typing in the Markdown keeps every line's end", () => {
  forAnyText(({ text, below, context }) => {
    const lines = Array.from({ length: 1 + below(8) }, () => `x${text(3).replace(/[\r\n]/g, "")}`);
    const ends = lines.map(() => ["\n", "\r\n", "\r"][below(3)]);
    const joined = (all) => all.map((line, index) => line + ends[index]).join("");
    const changed = lines.with(below(lines.length), "typed");
    same(withLineEndsOf(joined(lines), `${changed.join("\n")}\n`), joined(changed), context);
  });
  same(withLineEndsOf("a\r\nb", "a\nnew\n\nb\nc"), "a\r\nnew\r\n\r\nb\r\nc");
});

Deno.test("a comparison holds both texts in order", () => {
  forAnyText(({ text, context }) => {
    const [first, second] = [text(), text()];
    const lines = compareLines(first, second);
    const without = (other) => lines.filter(({ side }) => side !== other).map(({ line }) => line);
    const own = (whole) => compareLines(whole, whole).map(({ line }) => line);
    same([without("second"), without("first")], [own(first), own(second)], context);
  });
});

Deno.test("a comparison marks only what differs, and folds what is far from that", () => {
  const shown = folded(compareLines("a\nb\nc\nd\ne\nf\ng\nh", "a\r\n\r\nb\nc\nd\nE\nf\ng\nh\ni"));
  same(shown.map(({ side, line, count }) => side === "both" ? line : `${side} ${line ?? count}`), [
    ...["folded 2", "c", "d", "first e", "second E", "f", "g", "h", "second i"],
  ]);
  const many = (mark) => Array.from({ length: 50_000 }, (_, index) => mark + index).join("\n");
  same(compareLines(many("a"), many("b")).length, 100_000);
});

Deno.test("a recipe needs a title, and at most a million bytes", () => {
  const about = (text) => problemWith({ text, mode: "markdown" })?.about ?? "fine";
  const full = `# ${"é".repeat(499_999)}`;
  same(
    ["", "# \n\nStir.", "- Eggs", "\n# Eggs", full, `${full}x`].map(about),
    ["title", "title", "title", "fine", "fine", "recipe"],
  );
});
