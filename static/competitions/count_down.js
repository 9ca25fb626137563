// <count-down data-until="…"> shows the seconds that are left, by the server's clock: a phone's may be wrong.

let serverAhead = 0;

export function setServerTime(now) {
  serverAhead = Date.parse(now) - Date.now();
}

customElements.define("count-down", class extends HTMLElement {
  connectedCallback() {
    const show = () => {
      const left = Date.parse(this.dataset.until) - Date.now() - serverAhead;
      const text = `${Math.max(Math.floor(left / 1000), 0)} s`;
      if (text !== this.textContent) this.textContent = text;
    };
    show();
    this.timer = setInterval(show, 250);
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }
});
