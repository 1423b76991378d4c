const typedNumber = /^(?:about|around|roughly|approx\.?|[~≈=])?\s*(?:\+|([-−–]|minus))?\s*((?:us)?\$)?\s*([-−–])?([.,]?\d[\d.,_'’ ]*?)\.?\s*(?:[/⁄]\s*(\d+))?\s*(k|m|thousand|million)?\s*(cents?|c|¢|\$|usd|dollars?|tokens?|laps?|words?|times|x|×|%|percent|)\.?$/;
const thousands = /^[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+|([ _'’]\d{3})+)$/;
const mixedNumber = /\d\s*[¼-¾⅐-⅞]|\d\s+\d+\s*\//;
const noNumber = { problem: "type one number, such as 1200, 1.2k, 3/4 or $0.03" };

/**
 * A problem is a reason to ask again, never to mark an answer wrong.
 * @typedef {{value: number, problem?: undefined} | {problem: string}} Parsed
 */

/**
 * parseNumber is lessons.ParseNumber, and a test holds the two together.
 * @param {string} text
 * @param {{unit: string, near: number}} wanted
 * @returns {Parsed}
 */
function parseNumber(text, { unit, near }) {
  const match = typedNumber.exec(text.normalize("NFKC").trim().toLowerCase());
  if (!match || (match[1] && match[3]) || mixedNumber.test(text)) return noNumber;

  const [, minus, currency = "", laterMinus, digits, divisor, scale, word] = match;
  const other = [currency, word].map(unitNamed).find((given) => given && unit && given !== unit);
  if (other) return { problem: `that is in ${other}, and the question asks for ${unit}: type it again` };
  const parsed = parseDigits(digits, Boolean(scale), near);
  if (parsed.problem !== undefined) return parsed;
  if (divisor && Number(divisor) === 0) return noNumber;

  let value = parsed.value / Number(divisor ?? 1);
  if (scale) value *= scale.startsWith("m") ? 1e6 : 1e3;
  if (word.startsWith("c") || word === "¢") value /= 100;
  else if (unit === "percent" && divisor && !word) value *= 100;
  else if (!unit && unitNamed(word) === "percent" && Math.abs(near) < 1 && near !== 0) value /= 100;
  return { value: (minus || laterMinus) && value !== 0 ? -value : value };
}

/**
 * @param {string} word
 * @returns {string}
 */
function unitNamed(word) {
  const stem = word.replace(/s$/, "");
  if (!stem) return "";
  if (["token", "lap", "word"].includes(stem)) return `${stem}s`;
  if (["time", "x", "×"].includes(stem)) return "times";
  return ["%", "percent"].includes(stem) ? "percent" : "dollars";
}

/**
 * @param {string} digits
 * @param {boolean} scaled
 * @param {number} near
 * @returns {Parsed}
 */
function parseDigits(digits, scaled, near) {
  const mark = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  const [left, right] = [digits.slice(0, mark), digits.slice(mark + 1)];
  const [oneStop, oneComma] = [".", ","].map((sign) => digits.split(sign).length === 2);
  const asDecimal = Number(`${left}.${right}`);
  let [whole, part] = [digits, ""];
  if (!thousands.test(digits) && mark >= 0) {
    if (left.includes(digits[mark])) return noNumber;
    [whole, part] = [left, right];
  } else if (oneStop && (scaled || Math.abs(asDecimal - Math.abs(near)) < asDecimal / 2)) {
    [whole, part] = [left, right];
  } else if (oneStop || (oneComma && (scaled || (near !== 0 && Math.abs(near) < 30 * asDecimal)))) {
    return { problem: `${digits} could be two different numbers: type ${left}${right} or ${left}.${right}0` };
  }
  if (thousands.test(whole)) whole = whole.replace(/\D/g, "");

  const value = Number(`0${whole}.${part}`);
  return /^\d*$/.test(whole + part) && value <= 1e12 ? { value } : noNumber;
}
