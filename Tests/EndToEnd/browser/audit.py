"""What every screen, sheet and menu must meet: call `audit` with it on show."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page

THEMES = ["light", "dark", "blueberry", "eggplant", "mustard", "broccoli"]
# Width in pixels, and text size in percent.
SIZES = [(320, 100), (320, 200), (1100, 100)]

# A theme changes only colours, so after the first one only the rules about colour are run.
VIOLATIONS = """async (themes) => {
  const { dataset } = document.documentElement;
  const chosen = dataset.theme;
  const found = [];
  for (const theme of themes) {
    dataset.theme = theme;
    // One that is under way keeps the colours of the theme that it began in.
    for (const each of document.getAnimations()) {
      if (each.timeline === document.timeline) each.finish();
    }
    const rules = theme === themes[0] ? {} : { runOnly: ["cat.color"] };
    rules.rules = { "color-contrast-enhanced": { enabled: false } };
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
    for (const { id, nodes } of violations) {
      found.push(`${theme}: ${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
    }
  }
  if (chosen) dataset.theme = chosen;
  else delete dataset.theme;
  return found;
}"""

MISFITS = """async (percent) => {
  document.documentElement.style.fontSize = `${percent}%`;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const found = [];
  const report = (what, element) => found.push(`${what}: ${element.outerHTML.slice(0, 120)}`);
  const scrollsSideways = (element) => element &&
    (getComputedStyle(element).overflowX === "auto" && !element.matches("dialog, main") ||
      scrollsSideways(element.parentElement));
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (const element of [front, ...front.querySelectorAll("*:not(svg *, option)")]) {
    const box = element.getBoundingClientRect();
    // What is for screen readers alone is one pixel large.
    if (box.width <= 1 || box.height <= 1 || !element.checkVisibility()) continue;
    if (element.closest(".spoken")) continue;
    const { overflowX, overflowY, display } = getComputedStyle(element);
    const isField = element.matches("input, textarea, select, progress");
    const cutAcross = element.scrollWidth > element.clientWidth + 1 && /hid|clip/.test(overflowX);
    const cutDown = element.scrollHeight > element.clientHeight + 1 && /hid|clip/.test(overflowY);
    if (!isField && (cutAcross || cutDown)) report("clipped", element);
    const sticksOut = box.left < -1 || box.right > innerWidth + 1;
    if (sticksOut && !scrollsSideways(element.parentElement)) report("off screen", element);
    if (element.matches("button, a, input, select, textarea") && display !== "inline") {
      const target = (element.closest("label") ?? element).getBoundingClientRect();
      if (Math.min(target.width, target.height) < 43.5) report("under 44 px", element);
    }
  }
  document.documentElement.style.fontSize = "";
  return found;
}"""


def audit(page: Page) -> None:
    """axe finds nothing in any theme, nothing is clipped at any size, and targets are 44 px."""
    if not page.evaluate("'axe' in globalThis"):
        page.evaluate(AXE_SCRIPT)
    problems = page.evaluate(VIOLATIONS, THEMES)
    usual = page.viewport_size
    assert usual
    for width, percent in SIZES:
        page.set_viewport_size({"width": width, "height": usual["height"]})
        problems += [f"{width} px, {percent}%: {each}" for each in page.evaluate(MISFITS, percent)]
    page.set_viewport_size(usual)
    assert not problems, "\n".join(problems[:12])
