// Requests that give up on a dead line, so that the big screen can always try again.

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

// With the token alone: a form's own id would have the server give its first answer every time.
export function submit(form) {
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  return request(form.action, { method: "POST", headers, redirect: "manual" });
}
