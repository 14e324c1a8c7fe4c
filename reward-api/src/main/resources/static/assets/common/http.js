/** An answer other than success. Status 0 means that none came. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string}} problem
   */
  constructor(status, { code = "UNAVAILABLE", detail = "" }) {
    super(detail);
    this.status = status;
    this.code = code;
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
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (!response.ok || answer === null) throw new Refused(response.ok ? 0 : response.status, answer ?? {});
  return answer;
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}
