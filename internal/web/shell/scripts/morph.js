/**
 * morph makes one element's content like another's, and leaves alone whatever is
 * the same. So the focus, scrolling and typing survive, and only what is new animates.
 * @param {Element} shown
 * @param {ParentNode} wanted
 */
function morph(shown, wanted) {
  const have = [...shown.childNodes];
  const want = [...wanted.childNodes];
  want.forEach((next, i) => {
    const node = have[i];
    if (!node) shown.append(next);
    else if (identity(node) !== identity(next)) node.replaceWith(next);
    else if (node instanceof Element && next instanceof Element) morphElement(node, next);
    else if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
  });
  for (const extra of have.slice(want.length)) extra.remove();
}

/**
 * identity keeps a button from turning into another under the focus.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, ...["id", "data-key", "data-do", "data-pick"].map((name) => node.getAttribute(name))].join();
}

/**
 * @param {Element} element
 * @param {Element} next
 */
function morphElement(element, next) {
  const setInTheBrowser = ["style", "open"];
  for (const name of element.getAttributeNames()) {
    if (!next.hasAttribute(name) && !setInTheBrowser.includes(name)) element.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  morph(element, next);
}
