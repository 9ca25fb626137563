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

// The server is told the zone, because it writes the admin's dates and picks the day of the daily challenge.
const cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}:${-new Date().getTimezoneOffset()}`;
const isSet = () => document.cookie.split("; ").includes(cookie);
const wasSet = isSet();
document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;

// Whether this page was asked for without the zone, and the next will have it.
export const zoneIsNews = !wasSet && isSet();
