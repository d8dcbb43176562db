// This page's own language. It starts from the browser's, and the server reads a pick from a cookie.

const YEAR = 365 * 24 * 3600;

for (const list of document.querySelectorAll("select.language")) {
  list.addEventListener("change", () => {
    document.cookie = `voicemod.language=${list.value}; max-age=${YEAR}; path=/; samesite=lax`;
    // In the address too, for a browser that keeps no cookie.
    location.replace(`?language=${list.value}`);
  });
}
