// A websocket that stays connected: it detects a dead connection, reconnects after an outage, and queues nothing.
// Every socket of the site is opened here. It needs no htmx; `matches/socket.js` joins the two.

const HEARTBEAT_MS = 5000;
// These frames prove that the connection works, so each postpones the next ping, for up to LONGEST_SILENCE_MS.
const NEWS = ["turn", "update"];
const LONGEST_SILENCE_MS = 30000;
const CHECK_AFTER_SENDING_MS = 1000;
const TIMEOUT_MS = 4000;
// A page that has just woken up must be back within two seconds, new socket included.
const WAKING_TIMEOUT_MS = 900;
const RETRY_MS = [100, 400, 800, 1500];
const CROWDED_RETRY_MS = 10000;
const SIGNED_OUT = 4401;
const NOT_FOUND = 4404;
const TOO_MANY = 4429;

// `heard(wire, frame, text)` is given each frame: the data of its `#wire`, its elements, and its markup.
// `changed(state)` is told "online" at each heartbeat, "offline", or "gone" when there is no such room.
// `ping()` gives the heartbeat's fields. `signedOut()` is called when the socket's sign-in has ended.
export function connect(path, { heard, changed = () => {}, ping = () => ({}), signedOut = () => location.reload(), heartbeatMs = HEARTBEAT_MS }) {
  const url = new URL(path, location.href.replace(/^http/, "ws"));
  let socket, watchdog, retry, poll, heartbeat, check;
  let pingedAt = 0;
  // Sockets opened since the server was last heard.
  let attempts = 0;
  let stopped = false;

  const isOpen = () => socket.readyState === WebSocket.OPEN;
  const send = (message) => isOpen() && socket.send(JSON.stringify(message));

  function open() {
    socket = new WebSocket(url);
    socket.onopen = () => probe();
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = ({ code }) => closed(code);
    // A busy server is given longer each time.
    expectAnswer(TIMEOUT_MS * Math.min(++attempts, 4));
  }

  function receive(text) {
    stopExpecting();
    attempts = 0;
    const template = document.createElement("template");
    template.innerHTML = text;
    const wire = template.content.getElementById("wire").dataset;
    if (wire.kind === "receipt") send({ do: "ack", mark: wire.mark });
    if (NEWS.includes(wire.kind)) putOffPings();
    heard(wire, template.content, text);
    // Only the answer to a ping says that the page is up to date.
    if (wire.kind === "pong" || wire.kind === "state") changed("online");
  }

  function closed(code) {
    stopped = code === SIGNED_OUT || code === NOT_FOUND;
    if (code === SIGNED_OUT) signedOut();
    if (code === NOT_FOUND) changed("gone");
    lose(code === TOO_MANY ? CROWDED_RETRY_MS : RETRY_MS[Math.min(attempts, RETRY_MS.length - 1)]);
  }

  function lose(delay) {
    stopExpecting();
    clearTimeout(retry);
    poll = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (stopped) return;
    changed("offline");
    // Spread out, so that a restarted server isn't met by every page at once.
    retry = setTimeout(reconnect, delay * (0.6 + 0.4 * Math.random()));
  }

  // Firefox holds back each handshake after a failed one, for up to a minute. So once one has failed,
  // the next waits until the server answers a plain request.
  async function reconnect() {
    if (!attempts) return open();
    const asked = (poll = serverAnswers());
    const answered = await asked;
    if (asked !== poll) return;
    if (answered) open();
    else lose(RETRY_MS.at(-1));
  }

  function expectAnswer(timeout) {
    watchdog ??= setTimeout(() => lose(0), timeout);
  }

  function stopExpecting() {
    clearTimeout(watchdog);
    watchdog = null;
  }

  function probe(timeout = TIMEOUT_MS) {
    if (!isOpen()) return;
    pingedAt = performance.now();
    send({ do: "ping", hidden: document.hidden, ...ping() });
    expectAnswer(timeout);
  }

  // Not every message is answered, but a ping is.
  function sendAndCheck(message) {
    send(message);
    clearTimeout(check);
    check = setTimeout(() => probe(), CHECK_AFTER_SENDING_MS);
  }

  function putOffPings() {
    clearTimeout(check);
    if (performance.now() - pingedAt < LONGEST_SILENCE_MS) startHeartbeat();
  }

  function startHeartbeat() {
    clearInterval(heartbeat);
    heartbeat = setInterval(() => probe(), heartbeatMs);
  }

  function wake() {
    if (document.hidden || stopped) return;
    stopExpecting();
    if (isOpen()) probe(WAKING_TIMEOUT_MS);
    else lose(0);
  }

  function close() {
    stopped = true;
    clearInterval(heartbeat);
    listening.abort();
    lose();
  }

  open();
  startHeartbeat();
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", () => lose(RETRY_MS.at(-1)), { signal });
  return { close, isOpen, probe, send, sendAndCheck };
}

// Asks for this very file, which costs the server nothing. A proxy answers 502 while the game is down,
// and after an upgrade the game may answer 404.
async function serverAnswers() {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) };
  return fetch(import.meta.url, options).then(({ status }) => status < 500, () => false);
}
