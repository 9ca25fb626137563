// What this browser remembers. Where storage is blocked or full, it lasts until the page is left.

const fallback = new Map();

export function recall(key, otherwise) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return JSON.parse(localStorage.getItem(`rugby.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`rugby.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}
