import { h, render } from "../../ui/dom.js";
import { notice } from "../../ui/notice.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { openEnterCode } from "../join/code.js";
import { screenHeader } from "../shell/header.js";
import { installAdvice } from "../status/install.js";
import { parkedNotices } from "../status/parked.js";
import { plainHttpAdvice } from "../status/plain-http.js";
import { questionNotice } from "../status/question.js";
import { connectionNotice } from "../status/status.js";
import { activeMembers } from "./changes.js";
import { openInvite } from "./invite.js";
import { Roster } from "./roster.js";
import { explain, isSignedOut } from "./server.js";
import { openLeave, openNewToken, openRename, openRevoke } from "./sheets.js";
import { openSignOut } from "./sign-out.js";

/** @import { Session } from "../../session.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { RowOptions } from "../../ui/row.js" */
/** @import { Device, Person } from "./server.js" */

const text = words.household;

/** @param {string} title @param {IconName} icon @param {() => void} run
 * @param {"action" | "danger"} kind */
const command = (title, icon, run, kind = "action") =>
  row({ key: `command/${title}`, title, action: { kind, icon, run } });

export class HouseholdScreen {
  #session;
  #root;
  #roster;
  #refresh = () => this.#roster.refresh();

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#roster = new Roster(session.draw);
  }

  draw() {
    const session = this.#session;
    this.#roster.follow(session.view);
    document.title = words.pageTitle(text.title);
    render(
      this.#root,
      screenHeader(session, { title: text.title, back: true }),
      h(
        "main",
        { key: "household", class: "screen-body" },
        connectionNotice(session) || this.#rosterNotice(),
        questionNotice(session),
        parkedNotices(session),
        // Above the devices, whose arrival would move them under a finger.
        this.#ownSettings(),
        this.#invitations(),
        this.#members(),
        this.#waysOut(),
        plainHttpAdvice(),
        installAdvice(session),
      ),
      h("footer", { class: "dock bare" }, toasts),
    );
  }

  #rosterNotice() {
    const { state } = this.#roster;
    if (state.kind === "unreachable") {
      return notice({ tone: "advice", title: words.status.unreachableTitle, text: text.offline });
    }
    return state.kind === "refused" && !isSignedOut(state) && notice({ text: explain(state) });
  }

  #ownSettings() {
    const session = this.#session;
    const me = session.view.rows.get("member", session.view.member ?? "");
    if (!me) return;
    const onToggle = () =>
      session.submit([{ kind: "editMember", args: { id: me.id, ownRoute: !me.ownRoute } }]);
    const rows = [
      row({
        key: "name",
        title: text.name,
        detail: me.name,
        action: { kind: "action", icon: "pencil", run: () => openRename(session, me) },
      }),
      row({
        key: "ownRoute",
        title: text.ownRoute,
        note: text.ownRouteHint,
        action: { kind: "switch", icon: "route", checked: Boolean(me.ownRoute), onToggle },
      }),
    ];
    return section({ key: "you", title: text.own, rows });
  }

  #invitations() {
    if (this.#session.view.connection.kind === "signedOut") return;
    const rows = [
      command(words.invite.member.title, "person", () => openInvite("member", this.#refresh)),
      command(words.invite.device.title, "plus", () => openInvite("device", this.#refresh)),
      command(words.token.title, "key", () => openNewToken(this.#refresh)),
    ];
    return section({ key: "invitations", title: text.invitations, rows });
  }

  #members() {
    const { state } = this.#roster;
    if (state.kind === "done") {
      const { members } = state.body;
      return [...members.filter(({ you }) => you), ...members.filter(({ you }) => !you)].map((
        person,
      ) =>
        section({
          key: `member/${person.id}`,
          title: person.you ? text.you(person.name) : person.name,
          rows: person.devices.map((device) => this.#device(person, device)),
        })
      );
    }
    const rows = activeMembers(this.#session.view.rows).map(({ id, name }) =>
      row({ key: `member/${id}`, title: name, action: { kind: "none", icon: "person" } })
    );
    return rows.length > 0 && section({ key: "members", title: text.members, rows });
  }

  /** @param {Person} owner @param {Device} device */
  #device(owner, device) {
    const run = () => openRevoke(owner, device, this.#refresh);
    /** @type {RowOptions["menu"]} */
    const menu = {
      label: text.deviceOptions(device.name, owner.name),
      items: () => [[{ kind: "danger", icon: "bin", label: words.revoke.menu, run }]],
    };
    const unseenFor = Date.now() - Date.parse(device.lastSeenAt);
    return row({
      key: `device/${device.id}`,
      title: device.name,
      note: device.current ? text.thisDevice : text.lastSeen(unseenFor),
      action: { kind: "none", icon: device.kind === "program" ? "key" : "phone" },
      menu: device.current ? undefined : menu,
    });
  }

  #waysOut() {
    const session = this.#session;
    const signOut = () => openSignOut(session);
    if (session.view.connection.kind === "signedOut") {
      return section({
        key: "out",
        title: text.waysOut,
        rows: command(text.erase, "bin", signOut, "danger"),
      });
    }
    const rows = [
      command(text.joinAnother, "house", () => openEnterCode(session)),
      activeMembers(session.view.rows).length > 1 &&
      command(text.leave, "door", () => openLeave(session), "danger"),
      command(text.signOut, "power", signOut, "danger"),
    ];
    return section({ key: "out", title: text.waysOut, rows });
  }
}
