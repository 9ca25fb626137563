// What is shown when no match is: the invitation, tables, brackets or the winners, each in its turn.

import { $, $$ } from "../matches/page.js";

export const SLIDE_MS = 10000;

let place = 0;
let shownAt = performance.now();
let opener = "";

// Goes on to the next slide if this one has had its time, so that short breaks between matches show them all in turn.
export function showSlides(wanted) {
  const slides = $$("#slides > .slide");
  const now = performance.now();
  const leaving = !wanted && !$("#slides").hidden;
  if ($("#slides").hidden) shownAt = now;
  if (leaving || now - shownAt >= SLIDE_MS) [place, shownAt] = [place + 1, now];
  // A new stage of the tournament starts from its first slide: the Cup, or the champions.
  if (opener !== slides[0].className) [opener, place, shownAt] = [slides[0].className, 0, now];
  place %= slides.length;
  slides.forEach((slide, index) => (slide.hidden = index !== place));
  $("#slides").hidden = !wanted;
}
