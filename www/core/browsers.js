// The oldest browsers that the page supports, for the build's targets and for messages.

export const OLDEST_BROWSERS = ["Safari 16.4", "Firefox 115", "Chrome 109"];

export const BROWSER_ADVICE = `It needs ${OLDEST_BROWSERS.join(", ")} or a later version of one of them.`;

/** @type {(page: string) => string} Fills in the message that index.html shows if its script cannot run. */
export const withBrowserAdvice = (page) => page.replace("<!-- browsers -->", BROWSER_ADVICE);
