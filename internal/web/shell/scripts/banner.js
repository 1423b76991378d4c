// These tell the learner that their work is at risk, or that the engine is still busy.

/**
 * storageTrouble is why the browser is not keeping what it is given, if it is not.
 * @param {boolean} holdsResults whether results are kept there, and not only the place
 */
function storageTrouble(holdsResults) {
  if (lasting.refused.size === 0 && !lasting.forbidden) return "";
  const cause = lasting.forbidden ? "This browser will not let the page store anything" : "This browser's storage is full";
  if (!holdsResults) return `${cause}. Your results are saved, but your place and unsent typing last only until you reload.`;
  return `${cause}. Your work is safe while this tab stays open. Before you close or reload it, choose “My results” and save them.`;
}

/**
 * whileWaiting says so, if some work takes long enough to notice.
 * @template T
 * @param {Promise<T>} work
 * @param {string} words
 * @param {(() => void) | null} stop
 */
async function whileWaiting(work, words, stop) {
  const [waiting, button] = [one("#waiting"), one("#waiting button")];
  button.hidden = true;
  button.onclick = stop;
  const show = () => {
    waiting.hidden = false;
    say("#waiting span", words);
  };
  const offerStop = () => {
    button.hidden = stop === null;
  };
  const timers = [setTimeout(show, 350), setTimeout(offerStop, 2500)];
  try {
    return await work;
  } finally {
    timers.forEach(clearTimeout);
    waiting.hidden = true;
    say("#waiting span", "");
  }
}
