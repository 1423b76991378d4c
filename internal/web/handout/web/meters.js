// A fill has a pattern as well as a colour, so that it reads in black and white.
function fill(swatches, i, side, percent) {
  const part = make("i", `fill fill-${i} ${swatches[i].tone}`);
  if (side) part.style[side] = `${percent}%`;
  return part;
}

const legend = (swatches, i, text) => make("span", "", fill(swatches, i), text);

function meter(name, picture, figures, ...under) {
  return make("div", "meter", make("b", "", name), picture, make("span", "figures", ...figures), make("small", "legend", ...under));
}

function deskMeter(desk, index) {
  const bar = make("div", "desk", ...desk.widths.map((width, i) => fill(data.piles, i, "width", width)), make("small", "", desk.end ?? ""));
  const figures = [make("small", "warn", desk.change ?? ""), " ", make("b", "", desk.total), make("small", "faint", ` / ${desk.window}`)];
  return meter(desk.aside ? "Side" : index ? "Sub" : "Desk", bar, figures, ...data.piles.map(({ name }, i) => legend(data.piles, i, `${name} ${desk.sizes[i]}`)));
}

// drawCalls draws a column for each call, in a chart with room for so many.
function drawCalls(chart, calls, room) {
  chart.style.setProperty("--calls", Math.max(room, 1));
  chart.replaceChildren(...calls.map((call) => make("span", "", ...call.map((height, i) => fill(data.costs, i, "height", height)))));
  return chart;
}

function billMeter(bill, calls) {
  const chart = drawCalls(make("div", "calls"), calls.slice(0, bill.calls), calls.length);
  const used = data.costs.flatMap(({ name }, i) => (calls.some((call) => call[i]) ? [legend(data.costs, i, name)] : []));
  return meter("Bill", chart, [make("b", "", bill.total)], ...used, make("span", "counts", bill.counts));
}
