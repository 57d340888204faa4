import { ago, counted, DAY, HOUR } from "./grammar.js";

/** @param {Date} date */
const expires = (date) =>
  date.getTime() - Date.now() < DAY
    ? `at ${date.toLocaleTimeString(undefined, { timeStyle: "short" })}`
    : `on ${date.toLocaleDateString("en", { month: "long", day: "numeric" })}`;

export const household = {
  join: {
    title: "Welcome to Larder",
    intro: "One shopping list for the whole household, in the order that you walk the store.",
    name: "Your name",
    submit: "Join",
    deviceIntro: "This link signs this device in as you, with the same lists as your other one.",
    openList: "Already set up on this device? Open the list",
    stay: "Keep things as they are",
    enterCode: "Enter a code",
    code: "Code",
    whereCode:
      "On a device that is signed in, open Household. “Add another device” gives a code for yourself, and “Invite someone” one for a new member.",
    codeMissing: "Please type the code, or paste the link.",
    nameNeeded: "That code is good. What should the household call you?",
    joined: "You have joined the household",
    /** @param {string | undefined} name */
    signedInAs: (name) =>
      name ? `You are already signed in, as ${name}` : "You may be signed in already",
    merge:
      "If this invite is from another household, all your lists, stores, routes and history are merged into it, and its members will see them. That cannot be undone. Your other devices move with you. Anyone who stays behind keeps everything.",
  },

  household: {
    title: "Household",
    offline:
      "Invites and devices have to wait until it can. The list, your name and your route work as usual.",
    own: "About you",
    invitations: "Let others in",
    waysOut: "Moving on",
    name: "Name",
    rename: "Change your name",
    ownRoute: "A route of my own",
    ownRouteHint: "Your trips teach only your order",
    members: "Members",
    /** @param {string} name */
    you: (name) => `${name} (you)`,
    thisDevice: "this device",
    /** The server rounds down to the hour. @param {number} milliseconds */
    lastSeen: (milliseconds) =>
      `last seen ${milliseconds < HOUR ? "within the hour" : ago(milliseconds)}`,
    /** @param {string} device @param {string} owner */
    deviceOptions: (device, owner) =>
      `Options for ${owner}’s ${device === owner ? "device" : device}`,
    joinAnother: "Join another household",
    leave: "Leave this household",
    signOut: "Sign out",
    erase: "Erase this device’s copy",
  },

  invite: {
    member: {
      title: "Invite someone",
      intro:
        "One person can scan this, open the link or type the code, and then shares your lists.",
    },
    device: {
      title: "Add another device",
      intro:
        "Scan this, open the link or type the code on your other device. Whoever does is signed in as you.",
    },
    making: "Making an invite…",
    qr: "QR code of the link",
    link: "Link",
    /** @param {string} host */
    code: (host) => `Code to type at ${host}`,
    /** @param {Date} link @param {Date} code */
    expiry: (link, code) =>
      expires(link) === expires(code)
        ? `It works once, and expires ${expires(link)}.`
        : `It works once. The code expires ${expires(code)}, the link and QR code ${
          expires(link)
        }.`,
  },

  token: {
    title: "Make a token",
    intro: "A token lets a program read and change everything that you can, until it is revoked.",
    name: "Name of the program",
    confirm: "Make token",
    /** @param {string} name */
    madeTitle: (name) => `Token for ${name}`,
    shownOnce: "Copy it now. It will not be shown again.",
    label: "Token",
  },

  revoke: {
    menu: "Revoke…",
    /** @param {string} device @param {string} [owner] Unless it is the user. */
    title: (device, owner) => `Revoke ${owner ? `${owner}’s` : "your"} ${device}?`,
    browser:
      "It is signed out at once, and needs a new invite. It keeps the list as it last saw it.",
    program: "Its token stops working at once.",
    /** @param {string} name */
    lastDevice: (name) => `${name} has no other device, and so stops being a member.`,
    confirm: "Revoke",
    /** @param {string} device */
    done: (device) => `Revoked ${device}`,
  },

  leave: {
    title: "Leave this household?",
    effect:
      "You and your devices move to a household of your own, with a copy of everything: lists, stores, routes and history. The others keep it all too. Coming back takes a new invite.",
    confirm: "Leave",
    done: "You now have a household of your own",
  },

  signOut: {
    title: "Sign out and erase this copy?",
    effect:
      "The lists are erased from this device, and stay on the server. Signing in again takes a new invite.",
    /** @param {number} count */
    unsent: (count) => `${counted(count, "change")} that the server does not have will be lost`,
    confirm: "Sign out",
    confirmLoss: "Sign out anyway",
    notWiped:
      "This device is signed out, but its copy could not be erased. Clear this site’s data in the browser.",
  },
};
