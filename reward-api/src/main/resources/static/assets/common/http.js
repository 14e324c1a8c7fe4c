/** An answer other than success. Status 0 means that none came. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, errors?: {field: string, message: string}[], columns?: string[], poolId?: string}} problem
   */
  constructor(status, { code = "UNAVAILABLE", detail = "", errors = [], columns, poolId }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.columns = columns;
    this.poolId = poolId;
  }

  /** Whether the call may have taken effect all the same. */
  get undecided() {
    return this.status === 0 || this.status >= 502;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, unless it is a file
 * @param {Record<string, string>} [headers]
 * @param {number} [patienceMillis]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, headers = {}, patienceMillis = 15_000) {
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": "application/json", ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patienceMillis),
  }).catch(() => {
    throw new Refused(0, {});
  });
  if (response.status === 202 || response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (!response.ok || answer === null) throw new Refused(response.ok ? 0 : response.status, answer ?? {});
  return answer;
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** crypto.randomUUID exists only on https and localhost. */
export function newId() {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}

/** A reason that a page knows without asking, worded for its reader. */
export class Declined extends Error {}
