// Calls to the kernel's half of the extension, course/live.py.

/** @import { Kernel } from "./jupyter.js" */

/** The argument goes as a string of JSON, which Python reads as the same string.
 * @param {string} name @param {unknown} argument */
export const call = (name, argument) =>
  `__import__("puzzlelib.course.live").course.live.${name}(${JSON.stringify(JSON.stringify(argument))})`;

/** What a function prints, as JSON; null if it fails.
 * @param {Kernel} kernel @param {string} name @param {unknown} argument */
export async function ask(kernel, name, argument) {
  const future = kernel.requestExecute({ code: call(name, argument), store_history: false });
  let printed = "";
  future.onIOPub = ({ content }) => {
    if ("text" in content && content.name === "stdout") printed += content.text;
  };
  const { content } = await future.done;
  if (content.status !== "ok") console.warn(content);
  return content.status === "ok" ? JSON.parse(printed) : null;
}
