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
  notChecked: "Your answer is kept, and has not been checked yet.",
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
  home: "Home",
  practice: "Practice",
  cannotShow: "That could not be shown. Your work is kept.",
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
  handedIn: (/** @type {string} */ name) =>
    `“${name}” is among your downloads. Give it to your teacher.`,
  handedInEarly:
    "This file is now among your downloads, but Python is busy or has stopped, so it may lack your last change. Hand in again once the page answers.",
  yourName: "Your name",
  download: "Download",
  cancel: "Cancel",
  more: "More",
  jupyter: "Show or hide Jupyter's menus and files",
  whereWorkIs: "Your work is saved as you go, in this browser only.",
  takeAway: "Download all my work",
  bringBack: "Bring my work back",
  clear: "Clear it for the next pupil",
  noWork: "There is no work in this browser yet.",
  nameFirst: "Type your name first.",
  /** @param {string} file */
  downloaded: (file) => `Your work is in ${file}, among your downloads.`,
  /** @param {number} n */
  brought: (n) => `Files brought back: ${n}.`,
  alreadyHere: "All of that work is already here: nothing has changed.",
  /** @param {string} files */
  numbered: (files) => `Where two files had one name, both are kept: see ${files}.`,
  /** @param {string} files */
  damaged: (files) => `Damaged, and not brought back: ${files}.`,
  /** @param {string} file */
  severalPupils: (file) => `${file} holds the work of several pupils. Choose your own file alone.`,
  /** @param {string} here @param {string} brought */
  whose: (here, brought) =>
    `This browser already holds work, ${here ? `under the name ${here}` : "with no name"}. ` +
    `Your file ${brought ? `bears the name ${brought}` : "bears no name"}. ` +
    "If the work here is another pupil's, download it for them, then clear it.",
  downloadTheirs: "1. Download the work that is here",
  clearAndBring: "2. Clear it, and bring my file",
  allMine: "It is all mine: put it together",
  nameless: "work",
  merging: "The work that you brought back is being added to this notebook.",
  notMerged:
    "The work that you brought back could not be added to this notebook yet. It is kept: reload the page to try again.",
  /** @param {string} error */
  failed: (error) => `That did not work. (${error})`,
  keepCopy: "Keep a copy",
  later: "Later",
  mayBeErased:
    "This browser may erase your work, for instance after a week with no visit. Download a copy before you leave.",
  keptSite: "The whole course is now in this browser: it opens with no network.",
  keptPage: "If the server goes, this page still works, as long as you do not close or reload it.",
  serverGone:
    "The site's server does not answer. You can go on working in this page: do not close or reload it.",
  noServer:
    "The site's server does not answer, so that page cannot open. Your work is kept, and you can still download it.",
  /** @param {string} file */
  notWork: (file) => `${file} could not be brought back. Choose a .zip or .ipynb of the course.`,
  reallyClear: "Erase all the work in this browser? What was not downloaded will be lost.",
  cleared: "This browser is ready for the next pupil.",
  inClass:
    "Your work is sent to your teacher as you go, and follows you to any computer. On a shared one, press Leave at the end.",
  yourCode: "Your personal code",
  sent: "Your work is sent",
  notSent: "Not sent yet. Go on working, and keep this page open: it will catch up.",
  cutOff: "The teacher's computer does not answer. Go on working, and keep this page open.",
  /** @param {string} why */
  refused: (why) => `Not sent: ${why}`,
  teacherHasIt: "Your teacher has this notebook, as it is now.",
  notHandedIn:
    "This could not be handed in yet. Keep this page open, and try again. If you must go, download your work under ⋯, and give it to your teacher.",
  reallyHandIn: "Hand in your test? You will not be able to change it.",
  leave: "Leave",
  cannotLeave:
    "The teacher's computer does not answer, so you are still signed in. Try again. If you must go, download your work and close the browser.",
  leaveAnyway: "Leave all the same? That will be erased from this browser.",
  /** @param {string} names */
  reallyMine: (names) =>
    `This file ${names ? `bears the name ${names}` : "bears no name"}. Add it to your own work?`,
  /** @param {string} name */
  testStarted: (name) => `The test “${name}” has started.`,
  openTest: "Open the test",
  /** @param {number} n */
  minutesLeft: (n) => `${n} min left`,
  testClosed: "This test is over for you.",
  lessonClosed: "Your teacher has closed this for now. Your work is kept.",
};

/** @typedef {typeof en} Words */

/** @type {Words} */
const fr = {
  starting: "Python démarre…",
  waits: "Cette cellule attend que vous l'exécutiez.",
  blocked: "Cette cellule dépend d'une cellule qui a été modifiée.",
  showCode: "Voir le code",
  readOn: "J'ai cherché : voir l'explication",
  hideCode: "Masquer le code",
  run: "Exécuter",
  check: "Vérifier",
  lastResult: "Votre dernier résultat.",
  notChecked: "Votre réponse est conservée, mais n'a pas encore été vérifiée.",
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
    "Vos dernières modifications n'ont pas pu être enregistrées. Laissez cette page ouverte : un nouvel essai va suivre.",
  elsewhere: "Ce notebook a été ouvert dans une autre fenêtre, qui détient la copie à jour.",
  spare: (path) => `Ce que vous avez fait ici entre-temps est conservé dans ${path}.`,
  continueHere: "Continuer ici",
  close: "Fermer",
  home: "Accueil",
  practice: "Entraînement",
  cannotShow: "Cela n'a pas pu s'afficher. Votre travail est conservé.",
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
  handedIn: (/** @type {string} */ name) =>
    `«\u00a0${name}\u00a0» est dans vos téléchargements. Remettez ce fichier à votre professeur.`,
  handedInEarly:
    "Ce fichier est dans vos téléchargements, mais Python est occupé ou arrêté\u00a0: il y manque peut-être votre dernière modification. Rendez-le de nouveau quand la page répondra.",
  yourName: "Votre nom",
  download: "Télécharger",
  cancel: "Annuler",
  more: "Plus",
  jupyter: "Afficher ou masquer les menus et les fichiers de Jupyter",
  whereWorkIs: "Votre travail est enregistré au fur et à mesure, dans ce navigateur seulement.",
  takeAway: "Télécharger tout mon travail",
  bringBack: "Reprendre mon travail",
  clear: "Tout effacer pour l'élève suivant",
  noWork: "Il n'y a encore aucun travail dans ce navigateur.",
  nameFirst: "Tapez d'abord votre nom.",
  downloaded: (file) => `Votre travail est dans ${file}, parmi vos téléchargements.`,
  brought: (n) => `Fichiers repris\u00a0: ${n}.`,
  alreadyHere: "Tout ce travail est déjà ici : rien n'a changé.",
  numbered: (files) =>
    `Quand deux fichiers ont le même nom, les deux sont gardés\u00a0: voir ${files}.`,
  damaged: (files) => `Fichiers abîmés, donc non repris\u00a0: ${files}.`,
  severalPupils: (file) =>
    `${file} contient le travail de plusieurs élèves. Choisissez seulement votre fichier.`,
  whose: (here, brought) =>
    `Ce navigateur contient déjà du travail, ${here ? `au nom de ${here}` : "sans nom"}. ` +
    `Votre fichier ${brought ? `est au nom de ${brought}` : "ne porte aucun nom"}. ` +
    "Si le travail présent est celui d'un autre élève, téléchargez-le pour lui, puis effacez-le.",
  downloadTheirs: "1. Télécharger le travail présent",
  clearAndBring: "2. L'effacer, et reprendre mon fichier",
  allMine: "Tout est à moi : réunir les deux",
  nameless: "travail",
  merging: "Ajout du travail repris à ce notebook…",
  notMerged:
    "Le travail que vous avez repris n'a pas encore pu être ajouté à ce notebook. Il est conservé : rechargez la page pour réessayer.",
  failed: (error) => `Cela n'a pas fonctionné. (${error})`,
  keepCopy: "Garder une copie",
  later: "Plus tard",
  mayBeErased:
    "Ce navigateur peut effacer votre travail, par exemple après une semaine sans visite. Téléchargez-en une copie avant de partir.",
  keptSite: "Tout le cours est maintenant dans ce navigateur : il s'ouvre sans réseau.",
  keptPage:
    "Si le serveur disparaît, cette page fonctionne encore, tant que vous ne la fermez ni ne la rechargez.",
  serverGone:
    "Le serveur du site ne répond pas. Vous pouvez continuer à travailler dans cette page : ne la fermez pas, ne la rechargez pas.",
  noServer:
    "Le serveur du site ne répond pas : cette page ne peut donc pas s'ouvrir. Votre travail est conservé, et vous pouvez toujours le télécharger.",
  notWork: (file) => `${file} n'a pas pu être repris. Choisissez un .zip ou un .ipynb du cours.`,
  reallyClear:
    "Effacer tout le travail de ce navigateur ? Ce qui n'a pas été téléchargé sera perdu.",
  cleared: "Ce navigateur est prêt pour l'élève suivant.",
  inClass:
    "Votre travail est envoyé au professeur au fur et à mesure, et vous suit sur tout ordinateur. Sur un poste partagé, appuyez sur Quitter à la fin.",
  yourCode: "Votre code personnel",
  sent: "Votre travail est envoyé",
  notSent: "Pas encore envoyé. Continuez, et gardez cette page ouverte\u00a0: l'envoi reprendra.",
  cutOff: "L'ordinateur du professeur ne répond pas. Continuez, et gardez cette page ouverte.",
  refused: (why) => `Non envoyé\u00a0: ${why}`,
  teacherHasIt: "Votre professeur a ce notebook, tel qu'il est maintenant.",
  notHandedIn:
    "Impossible de rendre pour l'instant. Gardez cette page ouverte, et réessayez. Si vous devez partir, téléchargez votre travail sous ⋯, et donnez-le au professeur.",
  reallyHandIn: "Rendre votre devoir\u00a0? Vous ne pourrez plus le modifier.",
  leave: "Quitter",
  cannotLeave:
    "L'ordinateur du professeur ne répond pas\u00a0: votre session reste ouverte. Réessayez. Si vous devez partir, téléchargez votre travail et fermez le navigateur.",
  leaveAnyway: "Quitter quand même\u00a0? Cela sera effacé de ce navigateur.",
  reallyMine: (names) =>
    `Ce fichier ${names ? `porte le nom ${names}` : "ne porte pas de nom"}. L'ajouter à votre travail\u00a0?`,
  testStarted: (name) => `Le devoir «\u00a0${name}\u00a0» a commencé.`,
  openTest: "Ouvrir le devoir",
  minutesLeft: (n) => `encore ${n} min`,
  testClosed: "Ce devoir est terminé pour vous.",
  lessonClosed: "Votre professeur a fermé ceci pour le moment. Votre travail est gardé.",
};

export const WORDS = { en, fr };
