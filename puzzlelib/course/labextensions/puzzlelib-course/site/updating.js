// When the site has been rebuilt, a stored notebook is brought up to date as it opens. Python does
// it, in course/updating.py, as it does for a folder.

/** @import { Kernel } from "../jupyter.js" */
/** @import { Lesson } from "../lesson.js" */
import { ask } from "../python.js";
import { LITE } from "./storage.js";

/** @param {string} name */
const json = async (name) => (await fetch(new URL(name, LITE), { cache: "no-cache" })).json();
/** @type {Record<string, string>} the edition of each of the course's notebooks */
const editions = await json("editions.json").catch(() => ({}));

/** @param {Lesson} lesson */
export function keepUpToDate(lesson) {
  const { path, model } = lesson.panel.context;
  const edition = () => model.getMetadata("puzzlelib")?.course?.edition;
  let refused = false; // It is then left as it is.
  lesson.isOutdated = () => !refused && path in editions && edition() !== editions[path];

  /** @param {Kernel} kernel */
  lesson.starter.prepare = async (kernel) => {
    if (!lesson.isOutdated()) return;
    const fresh = await json(`files/${path}`).catch(() => null);
    const updated = fresh && (await ask(kernel, "update", [model.toJSON(), fresh]));
    if (updated) {
      model.fromJSON(updated);
      editions[path] = edition(); // The site may have been rebuilt again meanwhile.
    }
    refused = !updated;
    lesson.starter.reset();
  };
}
