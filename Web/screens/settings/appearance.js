import { h } from "../../ui/dom.js";
import { Preference } from "../../ui/preference.js";
import { row } from "../../ui/row.js";
import { words } from "../../words.js";

/** ui/themes.js reads it at the next launch. */
const chosen = new Preference("theme", "system");

/** @param {string} theme */
function choose(theme) {
  chosen.value = theme;
  const { dataset } = document.documentElement;
  if (theme === "system") delete dataset.theme;
  else dataset.theme = theme;
}

/** A tiny list in the theme's colours. The system's is half light, half dark.
 * @param {string} theme */
const swatch = (theme) =>
  h(
    "span",
    { class: "swatch" },
    (theme === "system" ? ["light", "dark"] : [theme])
      .map((each) => h("span", { "data-theme": each })),
  );

/** @param {() => void} redraw */
export const themeRows = (redraw) =>
  Object.entries(words.settings.themes).map(([theme, title]) =>
    row({
      key: `theme/${theme}`,
      title,
      action: {
        kind: "choice",
        group: "theme",
        chosen: theme === chosen.value,
        mark: swatch(theme),
        onChoose() {
          choose(theme);
          redraw();
        },
      },
    })
  );
