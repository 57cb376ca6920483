/** An Arabic or Persian digit's code ends in its value. */
const EASTERN_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** NaN unless it is a whole number. Its thousands may be marked, and its digits be full-width or Arabic. */
export function wholeNumber(typed: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(EASTERN_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .trim();
  return /^(\d*|\d{1,3}([ ,.]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : NaN;
}
