// A failed htmx request shows its cause, and leaves what was typed in place.
const alertBar = document.getElementById("alert");

// Trouble that a later answer from the server disproves. The refusal of a form stays until the next is sent.
let passing = false;
let unconfirmed = false;

function showAlert(text, mayPass = false) {
  passing = mayPass;
  alertBar.textContent = text;
  alertBar.hidden = !text;
}

document.addEventListener("htmx:responseError", ({ detail: { xhr, requestConfig } }) => {
  const isJson = xhr.getResponseHeader("Content-Type") === "application/json";
  const text = isJson ? JSON.parse(xhr.responseText).detail : `The server answered ${xhr.status}.`;
  showAlert(text, requestConfig.verb === "get" || xhr.status === 401);
});
document.addEventListener("htmx:sendError", ({ detail }) => {
  unconfirmed ||= detail.requestConfig.verb !== "get";
  showAlert("The server cannot be reached.", true);
});
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (!passing || xhr.status >= 300) return;
  showAlert(unconfirmed ? "The server is back. What you sent may not have arrived, and is safe to send again." : "");
});
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.requestConfig.verb === "get") return;
  unconfirmed = false;
  showAlert("");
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
  // A key that is held down must not act on the next page too.
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!target) return;
  event.preventDefault();
  if (target.matches(FIELDS)) target.focus();
  else target.click();
});
