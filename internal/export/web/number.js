const typedNumber = /^(?:about|around|roughly|approx\.?|[~≈=])?\s*(?:us)?\$?\s*([.,]?\d[\d.,_'’ ]*?)\.?\s*(k|m|thousand|million)?\s*(cents?|c|¢|\$|usd|dollars?|tokens?|laps?|words?|times|x|×|%|percent|)\.?$/;
const thousands = /^[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+|([ _'’]\d{3})+)$/;

// parseNumber is lessons.ParseNumber, and a test holds the two together. It gives
// a value, or a problem: a reason to ask again, never to mark an answer wrong.
function parseNumber(text) {
  const noNumber = { problem: "type one number, such as 1200, 1.2k or $0.03" };
  const match = typedNumber.exec(text.normalize("NFKC").trim().toLowerCase());
  if (!match) return noNumber;

  const [, digits, scale, unit] = match;
  const mark = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  const [left, right] = [digits.slice(0, mark), digits.slice(mark + 1)];
  const single = (sign) => digits.split(sign).length === 2;
  let [whole, part] = [digits, ""];
  if (!thousands.test(digits) && mark >= 0) {
    if (left.includes(digits[mark])) return noNumber;
    [whole, part] = [left, right];
  } else if (single(".") && scale) {
    [whole, part] = [left, right];
  } else if (single(".") || (single(",") && scale)) {
    return { problem: `${digits} could be two different numbers: type ${left}${right} or ${left}.${right}0` };
  }
  if (thousands.test(whole)) whole = whole.replace(/\D/g, "");

  let value = Number(`0${whole}.${part}`);
  if (!/^\d*$/.test(whole + part) || value > 1e12) return noNumber;
  if (scale) value *= scale.startsWith("m") ? 1e6 : 1e3;
  if (unit.startsWith("c") || unit === "¢") value /= 100;
  return { value };
}
