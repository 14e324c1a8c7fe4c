/** @param {string} text */
function folded(text) {
  // Composed again, so that a Korean syllable does not match the beginning of another.
  return text.normalize("NFKD").replace(/\p{M}/gu, "").normalize().toLowerCase();
}

/**
 * Whether a project's name has every word that was typed, whatever the order, spaces and accents, or its id begins so.
 * @type {(typed: string) => (projectId: string, name: string) => boolean}
 */
export function projectMatcher(typed) {
  const wanted = folded(typed).split(/\s+/).filter(Boolean);
  return (projectId, name) => {
    const whole = folded(name).replace(/\s+/g, "");
    return projectId.startsWith(wanted.join("")) || wanted.every((word) => whole.includes(word));
  };
}
