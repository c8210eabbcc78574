"""The stack and look that the staff console and the review workbench share. `static/htmx.min.js` is htmx 2.0.11."""
