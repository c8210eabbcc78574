// The keys that the shared page.js cannot press by itself.
const note = document.getElementById("note");
const draftKey = note && `note-${note.dataset.trace}`;

// A held key must not label traces unseen, and nor must one pressed while the next trace loads.
let leaving = false;
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("keydown", (event) => {
  if (leaving || (event.repeat && event.key === "p")) event.stopPropagation();
}, true);
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, elt } }) => {
  leaving ||= Boolean(xhr.getResponseHeader("HX-Redirect"));
  if (leaving && note?.form.contains(elt)) sessionStorage.removeItem(draftKey);
});

if (note) {
  // An unsent note outlives a reload, or a look at another trace.
  note.value = sessionStorage.getItem(draftKey) ?? note.value;
  note.addEventListener("input", () => sessionStorage.setItem(draftKey, note.value));
  note.addEventListener("keydown", (event) => {
    // Enter also confirms a word in a Chinese input method, which Safari reports only by keyCode.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    event.stopPropagation();
    document.getElementById("fail").click();
  });
  note.addEventListener("focus", () => note.setSelectionRange(note.value.length, note.value.length));
  for (const button of document.querySelectorAll("[data-note]")) {
    button.addEventListener("click", () => {
      note.value = button.dataset.note;
      note.focus();
    });
  }
}

document.getElementById("unfold")?.addEventListener("click", () => {
  const all = [...document.querySelectorAll("details")];
  const open = all.some((each) => !each.open);
  all.forEach((each) => (each.open = open));
});

// In a list, j and k move, x ticks, and Enter on a note opens its trace.
document.addEventListener("keydown", (event) => {
  if (event.target.matches(FIELDS) || event.ctrlKey || event.metaKey || event.altKey) return;
  const items = [...document.querySelectorAll("[data-item]")];
  const place = items.indexOf(document.activeElement);
  const step = { j: 1, k: -1 }[event.key];
  if (step) items[Math.max(0, place + step)]?.focus();
  if (items[place]?.type !== "checkbox") return;
  if (event.key === "x") items[place].click();
  if (event.key === "Enter") {
    event.preventDefault();
    items[place].closest("li").querySelector("a").click();
  }
});
