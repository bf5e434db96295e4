// @ts-check
// A page that only says what is missing or broken has nothing to keep, and may become quite another.

document.addEventListener("fileschange", () => location.reload());
