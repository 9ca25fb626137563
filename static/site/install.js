// Says whether the game is installed, and offers a button in a browser that can install it from a page.

const [how, status, install] = ["how-to-install", "install-status", "install"].map((id) => document.getElementById(id));

function say(text) {
  Object.assign(status, { textContent: text, hidden: false });
}

function showInstalled() {
  how.hidden = install.hidden = true;
  say("The game is installed on this device.");
}

if (matchMedia("(display-mode: standalone)").matches) showInstalled();
else if (!isSecureContext) say("This server is on plain HTTP, so your browser may make only a shortcut.");

addEventListener("appinstalled", showInstalled);
addEventListener("beforeinstallprompt", (offer) => {
  install.hidden = false;
  // The browser's offer can be used only once.
  install.firstElementChild.onclick = () => {
    install.hidden = true;
    offer.prompt();
  };
});
