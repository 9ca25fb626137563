// Has htmx's websocket extension send and swap over `site/connection.js`. With a socket of its own it would
// back off for a minute, never notice a dead line, and replay clicks that were made offline.

import { connect } from "../site/connection.js";

// `element` has `ws-connect`. `heard(wire, frame)` returns true if it takes the frame, and otherwise htmx
// swaps it in at once. The other options are those of `connect`.
export function keepConnected(element, { heard, ...options }) {
  let connection;

  // What htmx takes for its socket. It is always open, so htmx never queues or reconnects.
  const standIn = Object.assign(new EventTarget(), {
    OPEN: WebSocket.OPEN,
    readyState: WebSocket.OPEN,
    close() {},
    send: (text) => connection.sendAndCheck(JSON.parse(text)),
  });

  function passOn(wire, frame, data) {
    if (!heard(wire, frame)) standIn.dispatchEvent(new MessageEvent("message", { data }));
  }

  htmx.createWebSocket = (url) => {
    connection = connect(url, { ...options, heard: passOn });
    return standIn;
  };

  element.addEventListener("htmx:wsConfigSend", (event) => {
    if (!connection.isOpen()) return event.preventDefault();
    event.detail.messageBody = JSON.stringify(event.detail.parameters);
  });
  return { probe: () => connection.probe() };
}
