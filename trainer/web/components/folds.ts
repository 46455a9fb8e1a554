// Opens the `details` element that the address's anchor points into. A link to a heading in a
// closed one would otherwise show none of its text.

export function openLinkedFolds() {
  const open = () => {
    const fold = document.getElementById(location.hash.slice(1))?.closest("details");
    if (fold) fold.open = true;
  };
  open();
  addEventListener("hashchange", open);
}
