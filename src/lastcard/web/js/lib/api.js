// Requests to the server that aren't made at a table.

/** @import { Info, Refusal } from "../types.js" */

/** What the server offers. It is filled in before any page is drawn. */
export const info = /** @type {Info} */ ({});

export class Refused extends Error {
  /** @param {Pick<Refusal, "text" | "details">} refusal */
  constructor({ text, details }) {
    super(text);
    this.text = text;
    this.details = details;
  }
}

/**
 * @param {string} path
 * @param {unknown} [body]
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export async function request(path, body, method = body ? "POST" : "GET") {
  let response;
  let answer;
  try {
    response = await fetch(path, { method, body: body ? JSON.stringify(body) : null });
    answer = await response.json();
  } catch {
    throw new Refused({ text: "error.offline", details: {} });
  }
  if (!response.ok) throw new Refused(answer);
  return answer;
}

/** This also gives the device its token, in a cookie. */
export async function loadInfo() {
  Object.assign(info, await request("/api/info"));
}
