// Keeps htmx's websocket alive. Left alone it backs off for a minute, ignores the server's close codes,
// never notices a dead line, and replays clicks that were made offline.

const HEARTBEAT_MS = 5000;
const PATIENCE_MS = 4000;
// A page that has just woken up must be back within two seconds, new socket included.
const WAKING_PATIENCE_MS = 900;
const RETRY_MS = [100, 400, 800, 1500];
const CROWDED_RETRY_MS = 10000;
const NEVER_MS = 2 ** 31 - 1;
const SIGNED_OUT = 4401;
const NOT_FOUND = 4404;
const TOO_MANY = 4429;

// `heard(wire, frame)` returns true if it takes the frame, and otherwise htmx swaps it in at once.
export function keepConnected(element, { ping = () => ({}), heard, changed = () => {} }) {
  let socket, wrapper, watchdog, retry;
  let failures = 0;
  let stopped = false;

  const isOpen = () => socket?.readyState === WebSocket.OPEN;
  const send = (message) => isOpen() && socket.send(JSON.stringify(message));

  function expectAnswer(patience = PATIENCE_MS) {
    watchdog ??= setTimeout(() => lose(0), patience);
  }

  function answered() {
    clearTimeout(watchdog);
    watchdog = null;
  }

  function probe(patience) {
    if (!isOpen()) return;
    send({ do: "ping", ...ping() });
    expectAnswer(patience);
  }

  function lose(delay) {
    answered();
    clearTimeout(retry);
    if (!stopped) changed("offline");
    // htmx hands over its wrapper with a socket's first event, which closing it will bring.
    if (wrapper) socket.onopen = socket.onclose = socket.onerror = null;
    socket.close();
    if (wrapper && !stopped) retry = setTimeout(wrapper.reconnect, delay);
  }

  function wake() {
    if (document.hidden || stopped || !socket) return;
    answered();
    if (isOpen()) probe(WAKING_PATIENCE_MS);
    else lose(0);
  }

  htmx.config.wsReconnectDelay = () => NEVER_MS;
  htmx.createWebSocket = (url) => {
    socket = new WebSocket(url);
    // A busy server is given longer each time.
    expectAnswer(PATIENCE_MS * Math.min(++failures, 4));
    return socket;
  };

  element.addEventListener("htmx:wsOpen", ({ detail }) => {
    wrapper = detail.socketWrapper;
    probe();
  });

  element.addEventListener("htmx:wsClose", ({ detail }) => {
    wrapper = detail.socketWrapper;
    const { code } = detail.event;
    stopped ||= code === SIGNED_OUT || code === NOT_FOUND;
    if (code === SIGNED_OUT) location.reload();
    if (code === NOT_FOUND) changed("gone");
    const delay = code === TOO_MANY ? CROWDED_RETRY_MS : RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];
    lose(delay * (0.6 + 0.4 * Math.random()));
  });

  element.addEventListener("htmx:wsBeforeMessage", (event) => {
    answered();
    failures = 0;
    const template = document.createElement("template");
    template.innerHTML = event.detail.message;
    const wire = template.content.getElementById("wire").dataset;
    if (wire.kind === "receipt") send({ do: "ack", mark: wire.mark });
    if (heard(wire, template.content)) event.preventDefault();
    // Only the answer to a ping says that the page is up to date.
    if (wire.kind === "pong" || wire.kind === "state") changed("online");
  });

  element.addEventListener("htmx:wsConfigSend", (event) => {
    if (!isOpen()) return event.preventDefault();
    event.detail.messageBody = JSON.stringify(event.detail.parameters);
  });
  // Not every message is answered, but a ping is.
  element.addEventListener("htmx:wsAfterSend", () => setTimeout(() => probe(), 1000));

  setInterval(() => probe(), HEARTBEAT_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", () => lose(RETRY_MS.at(-1)));
  return { probe };
}
