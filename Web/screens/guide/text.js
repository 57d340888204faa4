// The guide as the server has parsed it. Sources/Server/Assets/Guide.swift makes these shapes.

import { pageRelease } from "../../install/release.js";

/** Text, or a tag and its children. A link's address stands between the two.
 * @typedef {string | GuideElement} GuideNode */
/** @typedef {{0: string, 1: GuideNode, slice: (from: number) => GuideNode[]}} GuideElement */
/** A chapter's first has no id or title. @typedef {{id?: string, title?: string, body: GuideNode[]}} Section */
/** @typedef {{id: string, title: string, summary: string, sections: Section[]}} Chapter */
/** @typedef {{parts: {title: string, chapters: Chapter[]}[]}} Guide */

/** @type {Promise<Guide> | undefined} */
let fetching;

/** The file is part of the release, so the service worker has it without a signal. */
export const loadGuide = () =>
  fetching ??= download().catch((error) => {
    fetching = undefined;
    throw error;
  });

/** @returns {Promise<Guide>} */
async function download() {
  const response = await fetch(`/guide.json?release=${pageRelease()}`);
  // A captive portal also answers with a 200.
  if (!response.ok || !response.headers.has("Larder-Release")) throw new Error("Not the guide");
  return response.json();
}

// Without a service worker, the page itself must have it by the time that the signal goes.
if (!navigator.serviceWorker) loadGuide().catch(() => {});

/** @param {Guide} guide */
export const chaptersOf = (guide) => guide.parts.flatMap((part) => part.chapters);

/** @param {GuideElement} element */
export const childrenOf = (element) => element.slice(element[0] === "a" ? 2 : 1);

/** @param {Chapter} chapter @param {Section} [section] */
export const addressOf = ({ id }, section) =>
  `/guide/chapter?${new URLSearchParams(section?.id ? { id, section: section.id } : { id })}`;
