// Dates in the reader's time zone. templates/parts/date.html writes one in UTC, and this writes it again.

const FORMATS = {
  day: { day: "numeric", month: "short" },
  month: { month: "long", year: "numeric" },
  time: { hour: "2-digit", minute: "2-digit" },
  moment: { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" },
};

// An element of our own is upgraded wherever it appears, in a list that a socket has just swapped in too.
customElements.define("local-date", class extends HTMLElement {
  connectedCallback() {
    const time = this.querySelector("time");
    time.textContent = new Date(time.dateTime).toLocaleString("en-GB", FORMATS[this.dataset.as]);
  }
});

// The server writes the admin's dates, so it is told the zone: by the admin, and by any page that links to it.
if (location.pathname.startsWith("/admin/") || document.querySelector("a[href='/admin/']")) {
  const zone = `${Intl.DateTimeFormat().resolvedOptions().timeZone}:${-new Date().getTimezoneOffset()}`;
  document.cookie = `time_zone=${zone}; path=/admin/; max-age=31536000; samesite=lax`;
}
