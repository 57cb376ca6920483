/** From a host, the page can be installed and works offline. From a file it needs neither, and may do neither. */
export function offerOffline(): void {
  if (location.protocol === "file:") return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}
