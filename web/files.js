// Downloading a file that Python has written.

const DOWNLOAD_SECONDS = 60;

export function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_SECONDS * 1000);
}
