// A failed htmx request shows its cause, and leaves what was typed in place.
const alertBar = document.getElementById("alert");

function showAlert(text) {
  alertBar.textContent = text;
  alertBar.hidden = !text;
}

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isJson = xhr.getResponseHeader("Content-Type") === "application/json";
  showAlert(isJson ? JSON.parse(xhr.responseText).detail : `The server answered ${xhr.status}.`);
});
document.addEventListener("htmx:sendError", () => showAlert("The server cannot be reached."));
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.requestConfig.verb !== "get") showAlert("");
});

// An element with data-key="x" is pressed, or focused if it is a field, by that key.
// In a field, Escape leaves it and Ctrl+Enter sends its form.
const FIELDS = "textarea, select, input:not([type=radio], [type=checkbox])";

document.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.target.matches(FIELDS)) {
    if (event.key === "Escape") event.target.blur();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!target) return;
  event.preventDefault();
  if (target.matches(FIELDS)) target.focus();
  else target.click();
});
