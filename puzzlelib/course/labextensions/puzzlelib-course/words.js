// What the extension says. A notebook's own language decides.

const en = {
  starting: "Python is starting…",
  waits: "This one waits for you to run it.",
  blocked: "This needs a cell that was changed.",
  showCode: "Show the code",
  hideCode: "Hide the code",
  run: "Run",
  check: "Check",
  /** @param {number} n */
  unrun: (n) =>
    n === 1
      ? "One cell was written or changed in this copy, so it has not been run."
      : `${n} cells were written or changed in this copy, so they have not been run.`,
  runRest: "Run the changed cells",
  stopped: "Python has stopped. Your work is kept.",
  cannotStart: "Python could not load the course:",
  startAgain: "Start Python again",
  busy: "Python is still working. If it is stuck in a loop, you can stop it: your work is kept.",
  stopAndStart: "Stop, and start again",
  notSaved: "Your latest changes could not be saved. Leave this page open: it keeps trying.",
  elsewhere: "This notebook was opened in another window, which has the current copy.",
  /** @param {string} path */
  spare: (path) => `What you did here since is kept in ${path}.`,
  continueHere: "Continue here",
  close: "Close",
  course: "Course",
  previous: "‹ Previous",
  next: "Next ›",
  firstLesson: "Lesson 00",
  lesson: "Lesson",
  exercises: "Exercises",
  solutions: "Answers",
  handIn: "Hand in",
  handInExercises: "Hand in this notebook",
  handInLesson: "Hand in this lesson (its exercises are handed in from their own page)",
  yourName: "Your name",
  download: "Download",
  cancel: "Cancel",
};

/** @typedef {typeof en} Words */

/** @type {Words} */
const fr = {
  starting: "Python démarre…",
  waits: "Cette cellule attend que vous l'exécutiez.",
  blocked: "Il faut pour cela une cellule qui a été modifiée.",
  showCode: "Voir le code",
  hideCode: "Masquer le code",
  run: "Exécuter",
  check: "Vérifier",
  unrun: (n) =>
    n === 1
      ? "Une cellule a été écrite ou modifiée dans cette copie : elle n'a donc pas été exécutée."
      : `${n} cellules ont été écrites ou modifiées dans cette copie : elles n'ont donc pas été exécutées.`,
  runRest: "Exécuter les cellules modifiées",
  stopped: "Python s'est arrêté. Votre travail est conservé.",
  cannotStart: "Python n'a pas pu charger le cours :",
  startAgain: "Relancer Python",
  busy: "Python calcule toujours. S'il tourne en rond, vous pouvez l'arrêter : votre travail est conservé.",
  stopAndStart: "Arrêter et relancer",
  notSaved:
    "Vos dernières modifications n'ont pas pu être enregistrées. Laissez cette page ouverte : elle réessaie.",
  elsewhere: "Ce notebook a été ouvert dans une autre fenêtre, qui détient la copie à jour.",
  spare: (path) => `Ce que vous avez fait ici depuis est conservé dans ${path}.`,
  continueHere: "Continuer ici",
  close: "Fermer",
  course: "Cours",
  previous: "‹ Préc.",
  next: "Suiv. ›",
  firstLesson: "Leçon 00",
  lesson: "Leçon",
  exercises: "Exercices",
  solutions: "Corrigé",
  handIn: "Rendre",
  handInExercises: "Rendre ce notebook",
  handInLesson: "Rendre cette leçon (ses exercices se rendent depuis leur propre page)",
  yourName: "Votre nom",
  download: "Télécharger",
  cancel: "Annuler",
};

export const WORDS = { en, fr };
