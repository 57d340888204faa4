import { clockFace, shortDuration, spokenDuration } from "./durations.js";
import { ago, listed } from "./grammar.js";

export const timerWords = {
  title: "Timers",
  all: "All timers",
  allowSound: "Tap for sound",
  notify: "Notify me when one ends",
  notifyHint: "Also when the phone is locked",

  newTimer: "New timer",
  name: "Name",
  duration: "Duration",
  shorter: "Shorter",
  longer: "Longer",
  start: "Start",
  noTime: "Turn the dial to set a time first.",
  kind: "Kind of timer",
  kinds: { once: "Once", rounds: "Repeat", folds: "Bread folds", pomodoro: "Pomodoro" },
  periods: { work: "Work", rest: "Rest" },
  rounds: "Rounds",
  /** @param {string} duration */
  inAll: (duration) => `${duration} in all`,
  /** @param {number} seconds */
  unnamed: (seconds) => `${shortDuration(seconds)} timer`,
  /** @param {string} title @param {string} verb */
  namedByVerb: (title, verb) => `${verb} · ${title}`,
  /** @param {string} title @param {number} step */
  namedByStep: (title, step) => `Step ${step} · ${title}`,
  /** @param {string | null} name */
  startNamed: (name) => name ? `start timer ${name}` : "start timer",
  /** @param {string} name */
  started: (name) => `${name} started`,

  pause: "Pause",
  resume: "Resume",
  addMinute: "Add a minute",
  /** @param {number} seconds */
  more: (seconds) => `${shortDuration(seconds)} more`,
  skip: "Skip ahead",
  again: "Start again",
  rename: "Rename",
  renameTitle: "Rename timer",
  recipe: "Go to the recipe",
  stop: "Stop",
  /** @param {string} name */
  stopNamed: (name) => `Stop ${name}`,
  /** @param {string} name */
  stopped: (name) => `Stopped ${name}`,
  /** @param {string} name */
  options: (name) => `Options for ${name}`,

  /** @param {number} round @param {number} rounds @param {string} period */
  round: (round, rounds, period) => `Round ${round} of ${rounds} · ${period}`,
  /** @param {number} seconds */
  left: (seconds) => `${clockFace(seconds)} left`,
  /** @param {number} seconds */
  pausedAt: (seconds) => `${clockFace(seconds)} paused`,
  /** It changes seldom, since a screen reader reads out each change. @param {number} seconds */
  spokenLeft: (seconds) =>
    seconds <= 60 ? "under a minute left" : `${spokenDuration(Math.ceil(seconds / 60) * 60)} left`,
  paused: "Paused",
  timeIsUp: "Time’s up",
  /** @param {number} milliseconds */
  ended: (milliseconds) => `ended ${ago(milliseconds)}`,
  /** @param {number} at By the device's clock. */
  endsAt: (at) => `ends ${new Date(at).toLocaleTimeString([], { timeStyle: "short" })}`,
  /** @param {string[]} names */
  ringing: (names) => `Time’s up: ${listed(names)}`,
};
