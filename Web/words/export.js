export const exporting = {
  section: "Your data",
  title: "Export everything",
  hint: "Recipes, photos and lists, as open files",
  about:
    "One zip holds the whole household: recipes as Markdown with their photos, and the rest as JSON and CSV. Importing it into any Larder brings it all back.",
  confirm: "Export",
  started: "The export is on its way to your downloads",
  offline: "Exporting needs a connection. Check yours, and try again.",
  /** @param {string} name */
  downloaded: (name) => `Downloaded ${name}`,
  photosOffline: "Its photos need a connection",
  withoutPhotos: "Share without",
};
