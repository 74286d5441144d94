// Runs before the first paint, so that a chosen theme never flashes the system's.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["quadrille:theme"]);
} catch {
  // Nothing is chosen, or storage is blocked: the system's theme stands.
}
