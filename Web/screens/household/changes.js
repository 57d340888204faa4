// Predictions of the members' changes.

/** @import { Rows } from "../../sync/replica.js" */

/** @param {Rows} rows */
export const activeMembers = (rows) => rows.all("member").filter(({ state }) => state !== "former");

export const memberReducers = {
  /** @param {Rows} rows @param {{id: string, name?: string, ownRoute?: boolean}} args */
  editMember(rows, { id, name, ownRoute }) {
    const member = rows.get("member", id);
    if (!member) return;
    rows.put({ ...member, name: name ?? member.name, ownRoute: ownRoute ?? member.ownRoute });
  },
};
