// The link that a first `serve` prints has its secret after "#", which reaches no server and no proxy's log.
function signInFromLink() {
  const token = location.hash.slice(1);
  if (!token.startsWith("sp_")) return;
  history.replaceState(null, "", location.pathname);
  const field = document.getElementById("token");
  field.value = token;
  field.form.submit();
}

signInFromLink();
addEventListener("hashchange", signInFromLink);
