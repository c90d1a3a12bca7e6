for (const button of document.querySelectorAll("th button")) {
  button.addEventListener("click", () => {
    const heading = button.closest("th"), body = heading.closest("table").tBodies[0];
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    const key = (row) => row.cells[heading.cellIndex].dataset.value;
    const order = (a, b) => (heading.classList.contains("number") ? a - b : a.localeCompare(b));
    body.append(...[...body.rows].sort((a, b) => sign * order(key(a), key(b))));
    for (const other of heading.parentElement.cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
  });
}
