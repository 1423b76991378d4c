// The dialog for saving results, adding them, and sharing a computer.

/** @param {Visit} visit */
function offerResults(visit) {
  const dialog = one("dialog");
  const [name, newcomer, file] = [input("#name"), input("#newcomer"), input("#import")];
  if (!(dialog instanceof HTMLDialogElement && file instanceof HTMLInputElement && name && newcomer)) return;

  /** @param {Person} person */
  const become = (person) => {
    dialog.close();
    visit.places.profile = person.Profile;
    history.pushState(newID(), "", "#");
    visit.open();
  };

  addEventListener("popstate", () => dialog.close());
  one("#me").onclick = async () => {
    const { People = [] } = await visit.ask({ Kind: "people" });
    one("#people").replaceChildren(...People.map((person) => personButton(person, become)));
    name.value = visit.person?.Name ?? "";
    newcomer.value = "";
    say("#outcome", "");
    dialog.showModal();
  };
  one("#export").onsubmit = async (event) => {
    event.preventDefault();
    const { Download } = await request(visit, { Kind: "export", Name: name.value });
    if (Download) download(Download);
  };
  one("#join").onsubmit = async (event) => {
    event.preventDefault();
    const { Joined } = await request(visit, { Kind: "join", Name: newcomer.value });
    if (Joined) become(Joined);
  };
  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    // A little more than the limit is enough for the engine to refuse.
    if (chosen) await request(visit, { Kind: "import", File: await base64(chosen.slice(0, setup.MaxRequest * 0.7)) });
    name.value ||= visit.person?.Name ?? "";
    file.value = "";
  };
}

/**
 * @param {Person} person
 * @param {(person: Person) => void} become
 */
function personButton(person, become) {
  const button = document.createElement("button");
  button.textContent = `Go on as ${person.Name || person.Profile || "the one who gave no name"}`;
  button.onclick = () => become(person);
  return button;
}

/**
 * request puts any question that the engine has to the learner, and says how things turned out.
 * @param {Visit} visit
 * @param {Extract<Message, {Sure?: boolean}>} message
 */
async function request(visit, message) {
  say("#outcome", "");
  let reply = await visit.ask(message);
  if (reply.Question && confirm(reply.Question)) reply = await visit.ask({ ...message, Sure: true });
  one("#outcome").className = reply.Error ? "bad" : "good";
  say("#outcome", reply.Error ?? reply.Done ?? "");
  return reply;
}

/** @param {{Name: string, Text: string}} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.Text], { type: "application/json" }));
  link.download = file.Name;
  link.click();
}

/**
 * The engine is sent bytes, since it knows how editors and shells save text.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
