// What the extension says. A notebook's own language decides.

const en = {
  starting: "Python is starting…",
  waits: "This one waits for you to run it.",
  blocked: "This needs a cell that was changed.",
  showCode: "Show the code",
  readOn: "I have tried: show the explanation",
  hideCode: "Hide the code",
  run: "Run",
  check: "Check",
  lastResult: "Your last result.",
  stays: "This cell is the course's, so it stays as it is. Your own cells can be moved or deleted.",
  putBack: "Put back the course's version",
  startAfresh: "Start afresh",
  /** @param {number} n */
  missing: (n) =>
    n === 1 ? "One of the course's cells is missing." : `${n} of the course's cells are missing.`,
  putBackAll: "Put back",
  runRest: "Run the changed cells",
  testWaits:
    "This is a copy of a test: its code runs only when you ask. Any moves already played are kept, and will then show again.",
  runTest: "Run the cells",
  updating:
    "The course has changed. This notebook is being brought up to date, with all your work.",
  takeOffer: "Use the course's version",
  keepMine: "Keep mine",
  yourVersion: "Your version of the cell above was:",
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
  more: "More",
  allLessons: "All the lessons",
  jupyter: "Show or hide Jupyter's menus and files",
  whereWorkIs: "Your work is saved as you go, in this browser only.",
  takeAway: "Download all my work",
  bringBack: "Bring my work back",
  clear: "Clear it for the next pupil",
  noWork: "There is no work in this browser yet.",
  nameFirst: "Type your name first.",
  /** @param {number} n @param {number} aside */
  brought: (n, aside) =>
    `Files brought back: ${n}.` +
    (aside ? ` Files that were in their place, kept with "kept" in their name: ${aside}.` : ""),
  /** @param {string} file */
  notWork: (file) => `${file} could not be brought back. Choose a .zip or .ipynb of the course.`,
  reallyClear: "Erase all the work in this browser? What was not downloaded will be lost.",
  cleared: "This browser is ready for the next pupil.",
};

/** @typedef {typeof en} Words */

/** @type {Words} */
const fr = {
  starting: "Python démarre…",
  waits: "Cette cellule attend que vous l'exécutiez.",
  blocked: "Il faut pour cela une cellule qui a été modifiée.",
  showCode: "Voir le code",
  readOn: "J'ai cherché : voir l'explication",
  hideCode: "Masquer le code",
  run: "Exécuter",
  check: "Vérifier",
  lastResult: "Votre dernier résultat.",
  stays:
    "Cette cellule fait partie du cours : elle reste telle quelle. Vous pouvez déplacer ou supprimer les vôtres.",
  putBack: "Rétablir la version du cours",
  startAfresh: "Repartir de zéro",
  missing: (n) =>
    n === 1 ? "Il manque une cellule du cours." : `Il manque ${n} cellules du cours.`,
  putBackAll: "Rétablir",
  runRest: "Exécuter les cellules modifiées",
  testWaits:
    "Ceci est une copie de devoir : son code ne s'exécute qu'à votre demande. Les coups déjà joués sont conservés, et réapparaîtront alors.",
  runTest: "Exécuter les cellules",
  updating: "Le cours a changé. Ce notebook se met à jour, en conservant tout votre travail.",
  takeOffer: "Prendre la version du cours",
  keepMine: "Garder la mienne",
  yourVersion: "Votre version de la cellule ci-dessus était :",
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
  more: "Plus",
  allLessons: "Toutes les leçons",
  jupyter: "Afficher ou masquer les menus et les fichiers de Jupyter",
  whereWorkIs: "Votre travail est enregistré au fur et à mesure, dans ce navigateur seulement.",
  takeAway: "Télécharger tout mon travail",
  bringBack: "Reprendre mon travail",
  clear: "Tout effacer pour l'élève suivant",
  noWork: "Il n'y a encore aucun travail dans ce navigateur.",
  nameFirst: "Tapez d'abord votre nom.",
  brought: (n, aside) =>
    `Fichiers repris : ${n}.` +
    (aside
      ? ` Fichiers qui étaient à leur place, gardés avec « kept » dans leur nom : ${aside}.`
      : ""),
  notWork: (file) => `${file} n'a pas pu être repris. Choisissez un .zip ou un .ipynb du cours.`,
  reallyClear:
    "Effacer tout le travail de ce navigateur ? Ce qui n'a pas été téléchargé sera perdu.",
  cleared: "Ce navigateur est prêt pour l'élève suivant.",
};

export const WORDS = { en, fr };
