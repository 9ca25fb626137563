// Tells the server the reader's time zone, in which times are typed and a league's deadlines keep their hour.

for (const field of document.querySelectorAll("input[name=zone]")) {
  field.value = `${Intl.DateTimeFormat().resolvedOptions().timeZone}:${-new Date().getTimezoneOffset()}`;
}
