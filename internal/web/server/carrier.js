// The carrier for `nohands web`, which posts each message to the program.
{
  const url = `tab/${newID()}`;
  const kept = "Your results so far are saved, and so is what you type here.";
  let inHand = new AbortController();

  /** @param {Message} message */
  const send = async (message) => {
    inHand = new AbortController();
    let response;
    try {
      response = await fetch(url, { method: "POST", body: JSON.stringify(message), signal: inHand.signal });
      if (response.status !== 403) return await response.json();
    } catch (error) {
      if (inHand.signal.aborted) throw error;
      throw new Error(`The nohands program has stopped. ${kept} To go on, run “nohands web” again.`);
    }
    throw new Error(`The nohands program was started again, at a new address. ${kept} Go on in the tab that it opened.`);
  };

  start({ send, stop: () => inHand.abort() }, false);
}
