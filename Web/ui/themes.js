// Applies this device's theme. It is a classic script in the head, because a module would run
// after the first paint, and the wrong colours would flash.

{
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  const followSystem = () => root.dataset.system = systemIsDark.matches ? "dark" : "light";
  const colourBrowserBars = () =>
    document.querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--page").trim());

  // Asking for a colour works out the styles, which a frame does anyway.
  new MutationObserver(() => requestAnimationFrame(colourBrowserBars))
    .observe(root, { attributeFilter: ["data-theme", "data-system"] });
  systemIsDark.addEventListener("change", followSystem);
  followSystem();
  try {
    // As screens/settings/appearance.js stores it.
    const theme = JSON.parse(localStorage.getItem("larder.theme") ?? "null");
    if (theme && theme !== "system") root.dataset.theme = theme;
  } catch (error) {
    console.warn(error);
  }
}
