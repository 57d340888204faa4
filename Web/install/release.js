export const pageRelease = () =>
  /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=release]")).content;
