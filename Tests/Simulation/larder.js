import { DatabaseSync } from "node:sqlite";
import { FIRST_TEXT } from "./kitchen.js";

const EXECUTABLE = Deno.env.get("LARDER") ?? ".build/debug/larder";
const STARTING_POLLS = 6000;

/** @typedef {Record<string, string>} Credential The headers that say who is calling. */

/** The real executable on a loopback port, with a folder of its own. */
export class Larder {
  folder = Deno.makeTempDirSync({ prefix: "larder-simulation-" });
  data = `${this.folder}/data`;
  /** @type {Deno.ChildProcess | undefined} */
  #process;
  #address = "";

  /** On a new port each time, so that no request meets a connection to the last process. */
  async start() {
    const probe = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    this.#address = `127.0.0.1:${probe.addr.port}`;
    probe.close();
    const args = ["serve", "--data", this.data, "--listen", this.#address];
    this.#process = new Deno.Command(EXECUTABLE, { args, stdout: "null", stderr: "null" }).spawn();
    for (let poll = 0; poll < STARTING_POLLS; poll++) {
      if (await this.call("GET", "/healthz", {}).catch(() => undefined)) return;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    throw new Error("the server did not start");
  }

  /** @param {"SIGTERM" | "SIGKILL"} signal */
  async stop(signal) {
    const process = this.#process;
    this.#process = undefined;
    process?.kill(signal);
    await process?.status;
  }

  async remove() {
    await this.stop("SIGKILL");
    Deno.removeSync(this.folder, { recursive: true });
  }

  /** Gives the first line of the output.
   * @param {...string} words */
  async command(...words) {
    const args = [...words, "--data", this.data];
    const { success, stdout, stderr } = await new Deno.Command(EXECUTABLE, { args }).output();
    if (!success) throw new Error(new TextDecoder().decode(stderr));
    return new TextDecoder().decode(stdout).split("\n")[0];
  }

  /** @param {string} method @param {string} path @param {Credential} credential
   * @param {unknown} [body] */
  async call(method, path, credential, body) {
    const response = await fetch(`http://${this.#address}${path}`, {
      method,
      headers: { ...credential, "Content-Type": "application/json" },
      body: body instanceof Uint8Array ? body.slice() : JSON.stringify(body),
    });
    const json = await response.json().catch(() => null);
    return { status: response.status, headers: response.headers, body: json };
  }

  /** @param {string} name @returns {Promise<Credential>} */
  async join(name) {
    const [, invite] = (await this.command("invite")).split("#");
    const { headers } = await this.call("POST", "/api/join", {}, { invite, name });
    return { Cookie: headers.getSetCookie()[0].split(";")[0] };
  }

  /** @param {string} sql */
  query(sql) {
    const database = new DatabaseSync(`${this.data}/larder.sqlite`, { readOnly: true });
    try {
      return database.prepare(sql).all();
    } finally {
      database.close();
    }
  }
}

/** A household for every seed to start from a copy of, as joining would take most of its time. */
export async function foundHousehold() {
  const larder = new Larder();
  try {
    await larder.start();
    const phones = [];
    for (const name of ["Ann", "Bo", "Cy", "Di"]) phones.push(await larder.join(name));
    const program = { Authorization: `Bearer ${await larder.command("token", "--name", "Bot")}` };
    await larder.call("POST", "/api/v1/recipes", program, { text: FIRST_TEXT });
    await larder.stop("SIGTERM");
    return { phones, program, database: Deno.readFileSync(`${larder.data}/larder.sqlite`) };
  } finally {
    await larder.remove();
  }
}
