// Requests that time out, so that the big screen can always try again.

const TIMEOUT_MS = 8000;

const request = (url, options = {}) => fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });

// Resolves to the answer's elements, or to null if there is no such thing. Rejects if the server is away.
export async function fetchParts(url) {
  const response = await request(url);
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const template = document.createElement("template");
  template.innerHTML = await response.text();
  return template.content;
}

// Sends only the CSRF token. With the form's id, the server would treat every post as a repeat of the first.
export function submit(form) {
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  return request(form.action, { method: "POST", headers, redirect: "manual" });
}
