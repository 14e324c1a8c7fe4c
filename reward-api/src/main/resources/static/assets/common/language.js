export const language =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "en" || code === "ko") ?? "en";

/**
 * Each message is [English, Korean], with {0}, {1} for its values.
 * @template {string} Key
 * @param {Record<Key, [string, string]>} messages
 * @returns {(key: Key, ...values: (string | number)[]) => string}
 */
export function translator(messages) {
  return (key, ...values) =>
    messages[key][language === "ko" ? 1 : 0].replace(/\{(\d)\}/g, (_, index) =>
      values[Number(index)].toLocaleString(language),
    );
}

/**
 * @param {number} amount in the currency's smallest unit
 * @param {{currency: string, currencyDigits: number}} money
 */
export function price(amount, { currency, currencyDigits }) {
  return new Intl.NumberFormat(language, { style: "currency", currency, minimumFractionDigits: currencyDigits }).format(
    amount / 10 ** currencyDigits,
  );
}

/**
 * @param {number | null} value null for unlimited
 */
export function count(value) {
  return value?.toLocaleString(language) ?? "∞";
}

/** @param {string} time */
export function localTime(time) {
  return new Date(time).toLocaleString(language, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: new Date(time).getSeconds() ? "2-digit" : undefined,
    timeZoneName: "short",
  });
}

/** @param {number} millis */
export function countdown(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  const pad = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  return `${days ? `${days}${language === "ko" ? "일" : "d"} ` : ""}${days || hours ? `${hours}:` : ""}${pad(Math.floor(seconds / 60))}:${pad(seconds)}`;
}

/**
 * In the largest unit that says it exactly.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, length] = Object.entries({ day: 86_400, hour: 3600, minute: 60 }).find(
    ([, each]) => seconds % each === 0,
  ) ?? ["second", 1];
  return (seconds / length).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
