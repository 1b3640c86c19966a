// As a stored notebook opens, it is merged with the versions that were brought back and, if the site
// has been rebuilt, brought up to date. Python does both, in course/merging.py, as for a folder.

/** @import { Kernel } from "../jupyter.js" */
/** @import { Lesson } from "../lesson.js" */
import { ask } from "../python.js";
import { LITE } from "./storage.js";
import { editions } from "./unpacking.js";

/** @param {Lesson} lesson */
export function keepUpToDate(lesson) {
  const { context } = lesson.panel;
  const { model } = context;
  const path = context.path.replace(/(\.kept(-\d+)?)+\.ipynb$/, ".ipynb"); // A spare is updated too.
  const ours = () => model.getMetadata("puzzlelib") ?? {};
  let refused = false; // It is then left as it is.
  const isOld = () => path in editions && ours().course?.edition !== editions[path];
  lesson.isOutdated = () => !refused && (isOld() || Boolean(ours().brought));
  const words = lesson.words;
  if (ours().brought) lesson.words = { ...words, updating: words.merging };

  /** @param {Kernel} kernel */
  lesson.starter.prepare = async (kernel) => {
    if (!lesson.isOutdated()) return;
    const asked = path in editions && fetch(new URL(`files/${path}`, LITE), { cache: "no-cache" });
    const fresh = asked ? await asked.then((answer) => answer.json()).catch(() => false) : null;
    const mine = /** @type {any} */ (model.toJSON());
    mine.metadata.puzzlelib = { saved: context.contentsModel?.last_modified, ...ours() };
    const updated = fresh !== false && (await ask(kernel, "update", [mine, fresh]));
    if (updated) {
      model.fromJSON(updated);
      lesson.keeper.saved = ""; // To be saved, but not as new work of the pupil's.
      if (fresh) editions[path] = ours().course.edition; // It may have been rebuilt again since.
    } else if (ours().brought) {
      alert(words.notMerged);
    }
    refused = !updated;
    lesson.starter.reset();
  };
}
