// The browser's local storage, or `null` where it is forbidden.

export const storage = (() => {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
})();
