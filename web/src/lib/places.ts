/** A message about a file, or a place in one, begins with its name and a colon. All the rest may be in any language. */

/** Marks of direction and opening quotation marks may come first. */
const LEAD = /^[\p{Cf}\p{Pi}]*$/u;
/** As French and Chinese write it too. */
const COLON = /^[\s\p{Cf}]*[:：]\s*/u;

/** What a message says of that place. Undefined if it is about another. */
export function saidOf(place: string, message: string): string | undefined {
  const start = message.indexOf(place);
  const [lead, rest] = [message.slice(0, start), message.slice(start + place.length)];
  return start >= 0 && LEAD.test(lead) && COLON.test(rest) ? lead + rest.replace(COLON, "") : undefined;
}
