# A model-made translation of ../en/minesweeper.ftl.

app-name = Démineur
default-name = Joueur
language-name = Français
sentence-gap = { " " }
list-comma = { ", " }

level-beginner = Débutant
level-small-beginner = Débutant 8 × 8
level-intermediate = Intermédiaire
level-expert = Expert
board-custom = { $rows } × { $cols }, { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
table-no-guess = { $board }, sans hasard
table-fair = { $board }, équitable
table-graded = { $board }, sans hasard : { $grade }
table-strict = { $table }, strict
technique-one-number = Un chiffre
technique-two-numbers = Deux chiffres
technique-three-or-more = Trois ou plus
technique-counting = Compter les mines
exact-time = { $clock },{ $thousandths }
time-paused = { $time } (avec pause)
paused-mark = (avec pause)
paused-explained = Le chrono a été arrêté pendant cette partie.
date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
percent = { $whole },{ $tenth } %
percent-whole = { $whole } %
percent-tiny = moins de 0,1 %
percent-huge = plus de 99,9 %
cell-name = Ligne { $row }, colonne { $col } : { $shows }
cell-covered = couverte
cell-flag = drapeau
cell-question = point d’interrogation
cell-empty = vide
cell-mine = mine
cell-exploded = mine explosée
cell-wrong-flag = drapeau erroné
start-at = Commencez à la ligne { $row }, colonne { $col }.
practice-known-board = Non classée : la grille pouvait être connue d’avance.
practice-win-by-flags = Non classée : la victoire par drapeaux est activée.
practice-undo = Non classée : un coup a été annulé.
practice-autopilot = Non classée : le pilote automatique a joué.
practice-first-click = Non classée : gagnée dès le premier clic.

error = erreur : { $message }
spec-rows = Il faut entre 1 et { $most } lignes.
spec-cols = Il faut entre 1 et { $most } colonnes.
spec-single-cell = Une grille doit avoir au moins 2 cases : une mine et une case sûre.
spec-mines = Il faut entre 1 et { $most } mines sur une grille de cette taille.
name-length = Un nom compte de 1 à { $most } caractères.
not-a-number = « { $text } » n’est pas un nombre entier.
futile-already-open = Cette case est déjà ouverte.
futile-protected = Cette case est marquée. Retirez sa marque pour l’ouvrir.
futile-not-open = On ne peut dégager qu’autour d’une case ouverte.
futile-flags-differ = Ce { $number } touche { $flags ->
        [one] { $flags } drapeau
       *[other] { $flags } drapeaux
    }, on ne peut donc pas dégager autour.
futile-nothing-to-open = Il n’y a rien à ouvrir autour de cette case.
refusal-over = Cette partie est terminée.
refusal-nothing-to-undo = Il n’y a rien à annuler.
refusal-nothing-to-redo = Il n’y a rien à rétablir.
refusal-not-now = Ce n’est pas possible pour l’instant.

in-file = { $file } : { $fault }
cannot-read = Impossible de lire { $file } : { $cause }.
file-too-large = il dépasse la limite de { $most } Mio
file-missing = ce fichier n’existe pas
disk-full = le disque est plein
not-permitted = il est en lecture seule, ou l’autorisation manque
not-a-folder = un fichier se trouve à la place d’un dossier
is-a-folder = c’est un dossier, pas un fichier
folder-missing = son dossier n’existe pas
bad-file-name = le nom est trop long ou n’est pas permis
system-reports = le système indique « { $words } »
terminal-failed = L’entrée ou la sortie a échoué : { $cause }.
text-at = ligne { $line }, colonne { $column } : { $fault }
text-empty = Il ne contient aucune ligne.
text-stray = « { $found } » n’est pas une case. Une position a 0 à 8, * pour couverte et F pour un drapeau ; une grille a X pour une mine et . pour sûre.
text-ragged = cette ligne a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    } au lieu de { $expected }.
text-second-start = un deuxième S. Un fichier contient une seule grille, avec une case de départ au plus.
text-no-cells = Il ne contient ni grille, ni position, ni code, ni lien. Une position a une ligne par rangée, comme 01**F.
text-too-long = Il est plus long que la plus grande grille, de { $most } sur { $most }.
text-blank = ce blanc pourrait être une case. Écrivez 0 pour chaque zéro ouvert et * pour chaque case couverte.
text-two-signs = deux signes pourraient vouloir dire couverte, et l’un peut-être un zéro ouvert. Écrivez 0 pour les zéros.
text-row-label = la ligne { $expected } était attendue ici. Collez une seule grille entière, avec chaque ligne numérotée.
text-column-labels = les en-têtes comptent { $labels } colonnes, mais les lignes en ont { $cells }. Ajoutez les cases manquantes ou retirez les en-têtes.
text-size = cette taille n’est pas celle des cases qui suivent, qui font { $cols }x{ $rows }. Il en manque peut-être.
text-second-total = un deuxième total de mines, différent du premier. Gardez-en un seul.
text-wrong-number = le nombre est { $number }, mais les mines autour font { $mines }. Dans une grille entière, ils concordent.
text-not-board = une case couverte : c’est donc une position. Une grille donne toutes les mines.
text-not-position = C’est une grille entière, avec ses mines, et non une position à résoudre.
text-no-total = Le total des mines manque. Donnez-le avec --mines ou dans une ligne comme « Mines: 10 ».
text-other-total = Le texte donne un total de { $stated } mines, mais --mines donne { $given }, qui est retenu.
read-titles = { $count ->
        [one] La ligne { $lines } a été prise
       *[other] Les lignes { $lines } ont été prises
    } pour un titre ou une remarque, pas pour des cases.
read-many-titles = { $count } lignes autour de la grille ont été prises pour des remarques, pas pour des cases.
read-spaces = Les espaces de la ligne { $line } n’ont pas été lus comme des cases. Si ce sont des zéros ouverts, écrivez 0.
read-blanks-zeros = Les champs vides ont été lus comme des zéros ouverts.
read-blanks-covered = Les champs vides ont été lus comme des cases couvertes.
read-dots-zeros = Les points ont été lus comme des zéros ouverts. S’ils sont couverts, écrivez *.
read-dots-covered = Les points ont été lus comme des cases couvertes, car les nombres en demandent.
read-labels = Une première ligne ou colonne numérotée a été prise pour des en-têtes, pas pour des cases.
read-bullets = Le signe devant chaque ligne a été pris pour une puce, pas pour une case.
read-stars = L’astérisque devant chaque ligne a été lu comme une case. Si ce sont des puces, retirez-les.
read-from-zero = Les en-têtes comptent à partir de 0, mais ici lignes et colonnes comptent à partir de 1.
read-total = Le total de { $total } mines vient de la phrase de la ligne { $line }.
read-joined = La ligne { $line } a été lue comme une rangée de cette grille. Si c’est une remarque ou le début d’une autre, retirez-la.
read-first-board = Le texte contient plusieurs grilles, et la première a été prise.
store-no-directory = Impossible d’enregistrer : il n’y a pas de dossier de données. Indiquez-en un avec --data-dir.
store-write = Impossible d’enregistrer dans { $file } : { $cause }. Vous pouvez continuer à jouer, l’enregistrement sera retenté.
store-newer = { $file } provient d’une version plus récente du Démineur. Il reste intact, et cette version ne peut ni le lire ni y enregistrer.
store-busy = Les fichiers enregistrés sont en cours d’utilisation.
unknown-at = { $file }, ligne { $line } : cette version ne connaît pas « { $name } ».
store-unknown = { $unknown } Le fichier est laissé tel quel.
notice-unknown = { $unknown } L’entrée reste dans le fichier, et le reste est utilisé.
store-replay = Cet enregistrement est trop endommagé pour être affiché, et reste tel quel : { $file }
store-damaged-import = Des parties importées peuvent manquer, car { $file } est endommagé. Importez de nouveau les originaux pour les retrouver. Cet avis disparaît si vous annulez d’abord cet import.
notice-damaged = { $file } était endommagé. Ce qui a pu être lu est utilisé, et une copie intacte est conservée sous { $copy }.
notice-unmended = { $file } est endommagé et ne peut pas être réparé, car rien ne peut être enregistré à cet endroit. Ce qui a pu être lu est utilisé.
notice-vanished = Des fichiers ont disparu de { $dir }. Les meilleurs temps, les réglages et cette partie y seront de nouveau enregistrés ; des parties plus anciennes peuvent manquer.
notice-saving-again = L’enregistrement fonctionne de nouveau, et tout est sauvegardé.

help-window = Le Démineur, dans une fenêtre
help-cli = Le Démineur, dans un terminal
help-play = Jouer une partie
help-scores = Afficher les meilleurs temps
help-data-dir = L’emplacement des paramètres, des scores et des parties
help-lang = La langue : en, de, es, fr, ja ou zh-CN
help-level = Une grille standard
help-rows = Les lignes d’une grille personnalisée, de 1 à 1000
help-cols = Les colonnes d’une grille personnalisée, de 1 à 1000
help-mines = Les mines d’une grille personnalisée, au moins une de moins que ses cases
help-board = Un fichier de grille : X une mine, . une case sûre, S la case de départ
help-seed = Poser les mines d’après ce nombre : même graine et même départ donnent la même grille
help-first-click = Si le premier clic ouvre une zone ou est seulement sûr
help-name = Le nom sous lequel enregistrer les victoires
help-resume = Reprendre la dernière partie inachevée
help-json = Afficher du JSON

console-title = { $board }. Tapez h pour un indice, ? pour l’aide.
console-status = Mines restantes : { $left }   Drapeaux : { $flags }/{ $mines }   Temps : { $time }
console-prompt = ligne colonne action (0 ouvrir, 1 marquer, 2 dégager), u annuler, n nouvelle, q quitter
console-help =
    Ouvrez toutes les cases sans mine. Un chiffre compte les mines qui touchent sa case.
      3 5     ouvrir la case de la ligne 3, colonne 5
      3 5 1   la marquer : drapeau, point d’interrogation, rien
      3 5 2   dégager : ouvrir les voisines d’un chiffre qui a tous ses drapeaux
      h       indice : où, puis quelle case, puis pourquoi
      u, r    annuler, rétablir
      n       nouvelle partie
      c       nouvelle partie où il faudra peut-être deviner
      m fair  nouvelle partie dans un autre mode ; m seul en donne la liste
      s       jeu strict ou non, dans une nouvelle partie
      t       réessayer cette grille
      b       récupérer la partie qu’une nouvelle a remplacée
      l de    changer de langue ; l seul en donne la liste
      q       quitter ; play --resume reprend ici
console-won = Vous avez gagné en { $time }.
console-won-placed = Vous avez gagné en { $time }. { $place ->
        [1] C’est le meilleur temps sur cette grille.
       *[other] C’est la { $place }e place du classement.
    }
console-won-practice = Vous avez gagné en { $time }. { $reason }
console-lost = Vous avez perdu après { $time }.
console-unsaved = Une partie ou un résultat n’est pas encore enregistré et peut être perdu si vous quittez. Il le sera dès que le disque le permettra. Tapez encore q pour quitter quand même.
console-unsaved-lost = Une partie ou un résultat n’a pas pu être enregistré avant de quitter.
line-unknown = « { $text } » n’est pas une commande. Tapez ? pour l’aide.
line-too-short = Tapez une ligne et une colonne, par exemple 1 2.
line-too-long = C’est trop. Tapez une ligne, une colonne et au plus une action.
line-row = La ligne doit être entre 1 et { $most }.
line-col = La colonne doit être entre 1 et { $most }.
line-action = L’action doit être 0 (ouvrir), 1 (marquer) ou 2 (dégager).
line-language = Tapez l et l’une de ces langues : { $languages }
line-mode = Tapez m et l’un de ces mots : classic, fair, no-guess, easy, medium, hard, evil
nothing-to-resume = Il n’y a aucune partie inachevée à reprendre.
nothing-to-bring-back = Il n’y a aucune partie à récupérer.
scores-empty = Pas encore de victoire

no-window = Impossible d’ouvrir une fenêtre. Le jeu a besoin d’un écran avec OpenGL ({ $cause }). Pour jouer dans un terminal, lancez : minesweeper-cli play
no-display = aucun écran n’est disponible, ou il a refusé la fenêtre
crash = Désolé, le jeu a planté
crash-saved = Relancez-le pour reprendre votre partie.
crash-log = Si vous signalez le problème, joignez ce rapport de plantage : { $file }
crash-no-log = Le rapport de plantage n’a pas pu être enregistré.
level = Niveau
level-custom = Perso
level-custom-ask = Perso…
saved-boards = Grilles enregistrées
saved-boards-add = Enregistrer
saved-boards-remove = Retirer { $board }
saved-boards-full = Retirez-en une pour en enregistrer une autre.
scores = Scores
menu = Menu
menu-this-game = Cette partie
menu-boards = Grilles et fichiers
menu-submenu = Sous-menu
expanded = Développé
collapsed = Réduit
new-game = Nouvelle partie
play-again = Rejouer
try-again = Réessayer cette grille
bring-back = Rétablir la partie précédente
unfinished = Parties inachevées
unfinished-ask = Parties inachevées…
unfinished-detail = Les parties restent ici jusqu’à ce que vous les terminiez ou les supprimiez.
unfinished-none = Aucune partie inachevée
unfinished-none-detail = Une partie que vous quittez pour une autre vous attend ici.
unfinished-cleared = { $percent } dégagé
unfinished-taken = Une autre fenêtre ou un terminal a repris cette partie.
unfinished-delete = Supprimer
unfinished-question = Supprimer cette partie pour de bon ?
unfinished-deleted = La partie a été supprimée.
undo = Annuler
redo = Rétablir
pause = Pause
resume = Reprendre
settings = Paramètres
how-to-play = Comment jouer
quit = Quitter
close = Fermer
details = Détails
ok = OK
minefield = Champ de mines
mines-left = Mines restantes : { $count }
time-is = Temps : { $time }
practice = Amicale
paused = En pause
paused-detail = Cliquez ou appuyez sur { $key } pour reprendre

ready-newcomer = Cliquez sur une case ou utilisez les flèches. Le clic droit pose un drapeau.
ready-no-guess = Commencez où vous voulez. Cette grille se résout par la seule logique, sans deviner.
playing-newcomer = Un chiffre compte les mines des huit cases qui l’entourent. Ouvrez toutes les cases sans mine.
ready-start-cell = Commencez sur la cible verte.
ready-no-start = Cette grille n’a pas de case de départ : le premier clic peut toucher une mine.
card-daily = Défi du jour
card-daily-waiting = Un par jour
card-daily-played = Déjà joué
card-next-lesson = Suite : { $lesson }
card-first-lesson = En une minute
card-puzzles = Des exercices
card-games = { $count ->
        [0] Rien ce jour
        [one] 1 partie ce jour
       *[other] { $count } parties ce jour
    }
won = Gagné
won-first = Premier record
won-best = Nouveau record
won-in = Terminé en { $time }.
won-first-detail = Gagné en { $time }.
won-faster = Gagné en { $time }, record battu de { $margin }.
won-placed = { $place }e meilleur temps, à { $margin } du record.
won-forced = Paris forcés : { $count }.
won-unsaved = Ce résultat n’a pas encore pu être enregistré.
see-score = Voir le score
lost = Vous avez touché une mine
lost-title = Perdu : { $percent } déminé
warn-damaged = Un fichier enregistré était endommagé
warn-damaged-detail = Ce qui a pu être lu est utilisé, et l’original est conservé.
warn-damaged-import = Importez de nouveau vos parties pour retrouver ce qui manque.
warn-vanished = Des fichiers ont disparu
warn-vanished-detail = Les meilleurs temps et les réglages seront réenregistrés.
warn-newer = Un fichier vient d’une version plus récente
warn-unknown = Un fichier enregistré contient un élément inconnu
warn-unknown-detail = Il est conservé tel quel, et le reste est utilisé.
warn-read = Un fichier enregistré est illisible
warn-left-alone = Il reste intact, et rien ne peut y être enregistré.
warn-save = Impossible d’enregistrer
warn-save-detail = Vous pouvez continuer. L’enregistrement est retenté à chaque coup.
saved-data = Données enregistrées
unsaved = Pas encore enregistré
unsaved-detail = Une partie ou un résultat n’est pas encore enregistré et peut être perdu si vous quittez maintenant. Si le disque est plein ou en lecture seule, corrigez cela : le jeu réessaie, et se ferme dès que tout est enregistré.
unsaved-stay = Rester
unsaved-quit = Quitter sans enregistrer

custom-board = Grille personnalisée
rows = Lignes
columns = Colonnes
mines = Mines
density = Les mines occupent { $percent } des cases.
start-game = Commencer
settings-rules = Règles
competition-rules = Règles de compétition
competition-badge = Compétition
competition-detail = Le premier clic n’ouvre pas toujours une zone, le chrono ne s’arrête jamais, et les aides sont coupées.
competition-no-pause = Le chrono ne s’arrête jamais
competition-no-help = Pas d’aide dans cette partie
competition-why = Les règles de compétition s’appliquent. Elles se désactivent dans les réglages.
settings-game = Jeu
settings-assists = Aides
settings-controls = Commandes
settings-display = Affichage
settings-sound = Son
first-click = Premier clic
first-click-area = Ouvre une zone
first-click-safe = Évite les mines
first-click-detail = Il ne touche jamais de mine. Une zone facilite le début.
question-marks = Points d’interrogation
question-marks-detail = Marquer de nouveau un drapeau laisse un point d’interrogation.
win-by-flags = Victoire par drapeaux
win-by-flags-detail = Marquer toutes les mines fait aussi gagner. Ces parties sont amicales, donc non classées.
rules-next-game = Ces règles s’appliqueront à votre prochaine partie.
player-name = Nom du joueur
player-name-detail = Il figure à côté de vos meilleurs temps.
theme = Thème
theme-detail = Les couleurs et les formes de la grille et de la fenêtre.
theme-system = Système
theme-light = Clair
theme-dark = Sombre
theme-classic = Classique
theme-high-contrast = Contraste élevé
language = Langue
language-detail = Pour la fenêtre et le jeu dans le terminal.
language-system = Système
scale = Échelle de l’interface
scale-detail = Agrandit ou réduit le texte et les boutons.
cell-size = Taille des cases
cell-size-detail = Avec une taille fixe, la fenêtre s’ajuste à la grille.
cell-size-fill = Remplir la fenêtre
cell-size-pixels = { $count } pixels
settings-input = Souris et tactile
swapped-buttons = Inverser les boutons
swapped-buttons-detail = Sur la grille, le bouton droit ouvre et le gauche pose un drapeau.
flag-toggle = Bouton ouvrir/drapeau
flag-toggle-detail = Il permet de poser un drapeau d’un appui. Toujours présent sur écran tactile.
left-click-chords = Dégager au clic gauche
left-click-chords-detail = Cliquez sur un chiffre qui a tous ses drapeaux pour ouvrir autour.
reduced-motion = Animations réduites
reduced-motion-detail = Affiche chaque changement aussitôt, sans animation.
reduced-motion-system = Système
reduced-motion-on = Oui
reduced-motion-off = Non
sound = Jouer des sons
sound-detail = Des sons brefs et discrets pour les coups, victoires et défaites.
volume = Volume
volume-detail = Choisissez un niveau pour l’entendre.
long-press = Appui long
long-press-detail = Le temps d’appui du doigt pour poser un drapeau.
long-press-time = { $seconds } s
assist-neighbours = Éclairer les voisines
assist-neighbours-detail = Pointez un chiffre pour voir les cases qu’il compte.
assist-flag-warning = Signaler les drapeaux en trop
assist-flag-warning-detail = Marque un chiffre qui a plus de drapeaux que de mines.
assist-flag-chord = Drapeaux autour d’un chiffre
assist-flag-chord-detail = S’il ne reste que des mines autour d’un chiffre, cliquez dessus pour les marquer.
autopilot = Pilote automatique
autopilot-detail = Joue pour vous les coups évidents. Ces parties sont amicales.
autopilot-next-game = Le pilote automatique attend la prochaine partie, pour que celle-ci compte encore.
assists-competition = Les aides sont suspendues dans les parties sous les règles de compétition.

board = Grille
scores-empty-detail = Les dix meilleurs temps sur cette grille figureront ici.
scores-gist = Entrées : { $count }. La première a duré { $time }.
rank = rang { $place }
records-more = Plus de records
records-fewer = Temps seulement
records-measure = Type de record
records-each-bbbv = Par 3BV
records-competition = Compétition
records-competition-detail = Parties jouées dans cette fenêtre avec les règles de compétition.
records-competition-floor = Parties jouées dans cette fenêtre avec les règles de compétition et un 3BV d’au moins { $bbbv }.
records-empty = Pas encore de victoire de ce type
records-empty-detail = La première établira le record.
records-new = Nouveau record : { $records }.
record-time = temps
record-efficiency = efficacité
record-at-bbbv = temps à 3BV { $bbbv }
record-no-flags = { $record } (sans drapeaux)
record-competition = { $record } (compétition)
flags-filter = Drapeaux
flags-any = Avec/sans drapeaux
flags-with = Avec drapeaux
flags-without = Sans drapeaux
column-date = Date
column-time = Temps
column-bbbv = 3BV
column-speed = 3BV/s
column-efficiency = Efficacité
clear-ask = Tout effacer…
clear-question = Effacer tous vos records pour { $board } ? Les parties restent dans votre historique, et vous pourrez annuler.
clear-confirm = Effacer

lesson-open = Ouvrez toutes les cases sans mine
lesson-open-detail = Cliquez sur une case pour l’ouvrir ; la première est toujours sûre. Un chiffre compte les mines des huit cases qui l’entourent.
lesson-blank = Une case vide ne touche aucune mine
lesson-blank-detail = Toutes ses voisines sont sûres et s’ouvrent d’elles-mêmes. Un seul clic peut ainsi ouvrir toute une zone.
lesson-flag = Marquez les mines trouvées
lesson-flag-detail = Chacun de ces 1 ne touche qu’une case couverte : c’est donc une mine. Posez-y un drapeau d’un clic droit. Une case à drapeau ne peut pas être ouverte.
lesson-counter = Le compteur indique les mines restantes
lesson-counter-detail = Chaque drapeau en retire une, qu’il soit juste ou non. On peut gagner sans drapeau.
lesson-chord = Dégagez pour aller plus vite
lesson-chord-detail = Quand un chiffre a tous ses drapeaux, cliquez dessus pour ouvrir ses autres voisines. Le bouton du milieu, ou les deux boutons à la fois, font de même.
lesson-question-detail = Un doute ? Marquez à nouveau un drapeau pour mettre un point d’interrogation, puis encore pour l’effacer. Il ne compte pas comme drapeau, et la case reste fermée. Cela se règle dans les paramètres.
lesson-speed = Pour qui joue la vitesse

first-lesson = Première leçon
first-take = Apprendre à jouer
first-skip = Passer
first-open = Ouvrez la case encadrée
first-open-detail = Certaines cases cachent des mines. Pour gagner, ouvrez toutes les autres.
first-read = Un chiffre compte les mines
first-read-detail = Le 1 entouré dit qu’une des huit cases autour de lui est une mine. Les cases vides ne touchent aucune mine : leurs voisines se sont donc ouvertes.
first-flag = Posez un drapeau sur la mine
first-flag-detail = Une seule case est couverte autour du 1 entouré : c’est la mine.
first-help-flag = Le chiffre entouré a besoin de toutes ses voisines couvertes : la case encadrée est une mine.
first-safe = Ouvrez une case sûre
first-safe-detail = Le chiffre entouré a déjà toutes ses mines : la case encadrée est sûre.
first-chord = Plusieurs à la fois : dégagez
first-chord-detail = Le 1 entouré a lui aussi son drapeau : ses autres voisines sont sûres.
first-alone = À vous de finir la grille
first-alone-detail = Marquez les mines et ouvrez les cases sûres. Le compteur indique les mines sans drapeau. Ici, on ne peut pas perdre.
first-not-asked = Pas de souci. D’abord cette étape
first-opens-mine = Attention : cette mine ferait perdre une vraie partie
first-flags-safe = Pas tout à fait : il n’y a pas de mine ici
first-touches-flag = Ce drapeau est juste : laissez-le
first-number-at = Le chiffre est en { $cell }.
first-cell-at = La case est { $cell }.
first-won = Gagné !
first-won-detail = Toutes les cases sûres sont ouvertes. C’est tout le jeu : lire les chiffres, marquer les mines, ouvrir le reste.
first-more = Autres leçons
first-play = Jouer
how-left-click = Cliquez
how-right-click = Faites un clic droit
how-open = { $click }, touchez-la ou appuyez sur Espace.
how-flag = { $click }, un appui long, ou appuyez sur { $key }.
how-chord = { $click } sur le chiffre, touchez-le ou appuyez sur Espace.

course-basics = Les bases
course-patterns = Motifs
course-deeper = Plus loin
course-endgame = La fin de partie
course-tile-next = À suivre
course-tile-done = Terminée
course-tile-begun = { $solved } sur { $count }
course-example = Exemple
course-exercise = Exercice { $number } sur { $count }
course-idea = Ce qu’il faut chercher
course-rule = À retenir
course-try = À vous
course-show = Montrez-moi
course-ask-mine = Marquez une case qui est à coup sûr une mine
course-ask-safe = Ouvrez une case certainement sûre
course-ask-safe-detail = Vous pouvez d’abord poser des drapeaux.
course-ask-chord = Dégagez autour d’un chiffre
course-ask-chord-detail = S’il manque des drapeaux, posez-les d’abord.
course-ask-fifty-fifty = Tentez le pari inévitable
course-ask-fifty-fifty-detail = Ouvrez l’une des deux cases qu’aucun chiffre ne départagera.
course-ask-safest = Ouvrez la case la moins risquée
course-ask-safest-detail = Ici, aucune case n’est sûre.
course-other-move = Cet exercice demande un autre coup
course-given-flag = Ce drapeau est juste et reste en place.
course-miss-safe = Non, cette case est sûre
course-miss-mine = Non, cette case est une mine
course-miss-unsure = Cette case reste incertaine
course-miss-chord = Cela ouvrirait une case qui n’est pas sûre
course-miss-pair = Cette case n’est pas l’une des deux
course-miss-risk = Ce risque est de { $risk }, et il y a mieux
course-try-again = Essayez encore.
course-answer-shown = La grille montre la réponse.
course-answer-at = La réponse : { $cells }.
course-comes-again = Cet exercice reviendra.
course-right = Exact
course-right-mine = Cette case est forcément une mine.
course-right-safe = Cette case ne peut pas être une mine.
course-right-chord = Tout ce qui s’ouvre ainsi est sûr.
course-right-guess = Ce peut être une mine, mais c’est le bon pari. Les cases montrent leur risque.
course-done = Leçon terminée
course-next-lesson = Leçon suivante
course-all-lessons = Toutes les leçons

course-find-mine = Trouver une mine
course-find-mine-idea = Un chiffre compte les mines autour de lui, diagonales comprises. Cherchez-en un qui ne touche pas plus de cases couvertes que sa valeur.
course-find-mine-rule = Si un chiffre touche autant de cases couvertes que sa valeur, ce sont toutes des mines.
course-find-safe = Une case sûre
course-find-safe-idea = Une mine prouvée compte pour tous les chiffres qui la touchent. Cherchez un chiffre qui a déjà tous ses drapeaux.
course-find-safe-rule = Quand un chiffre a toutes ses mines, ses autres voisines sont sûres.
course-chords = Dégager
course-chords-idea = Cherchez un chiffre qui a tous ses drapeaux et plusieurs voisines couvertes. Un seul coup les ouvre toutes.
course-chords-rule = Dégager un chiffre qui a tous ses drapeaux ouvre le reste. Un drapeau faux fait alors perdre.
course-take-off-flags = Ôter les drapeaux
course-take-off-flags-idea = Soustrayez les drapeaux autour d’un chiffre et lisez le reste. Près d’un drapeau, un 2 est en fait un 1.
course-take-off-flags-rule = Ôtez les drapeaux. Si le reste égale le nombre de cases couvertes, ce sont des mines.
course-one-one = 1-1
course-one-one-idea = Aucun chiffre ne suffit seul. Regardez deux 1 le long d’un mur, dont le premier ne touche que deux cases couvertes.
course-one-one-rule = Dans un 1-1 depuis un bord, les deux partagent une mine : la troisième case est sûre.
course-one-two = 1-2
course-one-two-idea = Cherchez un 1 à côté d’un 2 le long d’un mur. Leurs cases communes ne peuvent contenir qu’une mine du 2.
course-one-two-rule = Dans un 1-2 le long d’un mur, la case au-delà du 2 est une mine.
course-one-two-one = 1-2-1
course-one-two-one-idea = Cherchez un 2 entre deux 1 le long d’un mur. C’est un 1-2 par la gauche et un autre par la droite.
course-one-two-one-rule = Dans un 1-2-1, les mines font face aux 1, et la case face au 2 est sûre.
course-one-two-two-one = 1-2-2-1
course-one-two-two-one-idea = Cherchez deux 2 entre deux 1 le long d’un mur. Chaque bout est un 1-2 et donne une mine.
course-one-two-two-one-rule = Dans un 1-2-2-1, les mines font face aux 2, et les cases face aux 1 sont sûres.
course-holes = Trous
course-holes-idea = Cherchez un 1 ouvert dans un mur. Le chiffre derrière lui place une mine à sa gauche ou à sa droite.
course-holes-rule = Si le 1 d’un trou a sa mine d’un côté ou de l’autre, tout ce qui est au-delà est sûr.
course-two-numbers = Deux chiffres
course-two-numbers-idea = Deux chiffres qui partagent des cases se comparent toujours. Le plus petit limite les mines de ces cases.
course-two-numbers-rule = Si l’écart entre deux chiffres égale le nombre de cases propres au plus grand, ce sont des mines.
course-corners = Coins
course-corners-idea = Regardez un chiffre dans un coin, avec un chiffre de chaque côté. Chacun renseigne sur deux de ses cases.
course-corners-rule = Dans un coin 1-3-1, la case du coin est une mine. Dans un coin 2-2-2, elle est sûre.
course-chains = Chaînes
course-chains-idea = Ici, deux chiffres ne suffisent pas. Partez d’un chiffre qui a peu de cases couvertes, et reportez ce qu’il dit au suivant.
course-chains-rule = Ôtez du chiffre suivant un groupe au compte connu. Le reste est un nouveau groupe, à reporter.
course-counting = Compter
course-counting-idea = Les chiffres n’en disent pas plus, mais le compteur en est un aussi : il porte sur toutes les cases couvertes.
course-counting-rule = Si des groupes distincts épuisent les mines restantes, toutes les autres cases sont sûres.
course-fifty-fifty = 50/50
course-fifty-fifty-idea = Cherchez deux cases qui partagent une mine, et que tout chiffre possible touche toutes deux ou pas du tout.
course-fifty-fifty-rule = Un vrai 50/50 ne se résout jamais : tentez-le tout de suite. Il peut renseigner, et attendre ne sert à rien.
course-guessing = Quand parier
course-guessing-idea = Ne pariez que si chiffres et compte échouent. Ici les chiffres prennent deux mines : il en reste une pour six autres cases.
course-guessing-rule = Comptez les dispositions possibles des mines, et ouvrez une case qui est le moins souvent une mine.

keys = Touches
key-move = Déplacer le curseur
key-arrows = Flèches
key-open = Ouvrir
key-space = Espace ou Entrée
key-mark = Poser un drapeau
key-chord = Dégager autour
key-ctrl = Ctrl
key-shift = Maj
key-zoom = Zoomer et dézoomer
key-pan = Déplacer une grande grille
key-neighbours = Énoncer les voisines
key-status = Énoncer l’état
key-hint-back = Étape précédente d’un indice
key-space-bar = Espace
key-enter = Entrée
key-none = Aucune touche
key-up = Curseur vers le haut
key-down = Curseur vers le bas
key-left = Curseur à gauche
key-right = Curseur à droite
key-zoom-in = Agrandir
key-zoom-out = Réduire
key-saved-board = Grille enregistrée { $number }
key-next-view = Vue suivante
key-previous-view = Vue précédente
key-previous-mistake = Erreur précédente
keys-ask = Changer les touches…
keys-detail = Donnez à chaque commande la touche de votre choix.
keys-how = Choisissez une commande, puis appuyez sur sa nouvelle touche.
keys-press = Appuyez sur la nouvelle touche de « { $command } ». Échap annule.
keys-taken = { $key } est la touche de « { $command } ». Appuyez de nouveau pour l’utiliser ici.
keys-reserved = { $key } sert à se déplacer dans la fenêtre. Appuyez sur une autre touche.
keys-take = Utiliser ici
keys-chosen = { $command } : { $key }
keys-reset = Touche habituelle
keys-reset-all = Tout rétablir
keys-were-reset = Chaque commande a retrouvé sa touche habituelle.

the-ticked-cell = la case cochée
the-outlined-cell = la case encadrée
the-cell-at = la case en ligne { $row }, colonne { $col }
the-ringed = le { $digit } entouré
the-thickly-ringed = le { $digit } au cercle épais
the-ticked-cells = { $count ->
        [one] la case cochée
       *[other] les cases cochées
    }
the-outlined-cells = { $count ->
        [one] la case encadrée
       *[other] les cases encadrées
    }
the-questioned-cell = la case au point d’interrogation
the-total = le total des mines
the-group = le groupe { $letter }
located = { $name } en { $places }
the-number-at = le { $digit } en { $place }
the-ringed-numbers = les chiffres entourés
the-numbers-at = les chiffres en { $places }
list-and = { $list } et { $last }
list-and-more = { $list } et { $count } autres
title-and-body = { $title }. { $body }
hint-some-safe = Il y a une case sûre
hint-some-wrong-flag = Un de vos drapeaux est mal placé
hint-frame = Regardez dans le cadre.
hint-region = Regardez { $region ->
        [top-left] en haut à gauche
        [top] en haut
        [top-right] en haut à droite
        [left] à gauche
        [right] à droite
        [bottom-left] en bas à gauche
        [bottom] en bas
        [bottom-right] en bas à droite
       *[middle] au centre
    }.
hint-safe = { $cell } est sûre
hint-unexplained = Le raisonnement est trop long pour être montré.
hint-wrong-flag = { $cell } est sûre malgré son drapeau
hint-pattern = { $title } (motif { $name })
hint-guess = Aucune case n’est totalement sûre
hint-guess-detail = Il faut deviner. La plus sûre est { $cell }, avec un risque de { $risk }.
hint-coin = Ce 50/50 est insoluble, tentez-le maintenant
hint-coin-detail = Ouvrez { $cell }. Le risque est inévitable, et son chiffre peut aider.
hint-endgame = Ouvrez { $cell }, avec un risque de { $risk }. En jouant au mieux, vous gagnez alors dans { $chance } des cas, et aucune case ne fait mieux.
hint-pocket = Ouvrez { $cell }, avec un risque de { $risk }. Rien d’autre ne peut aider dans cette zone, et le meilleur jeu la résout dans { $chance } des cas.
hint-prospects = Ouvrez { $cell }, à { $risk } de risque. Ce n’est pas la plus sûre, mais elle offre les meilleures perspectives pour la suite.
hint-estimate = Aucune case sûre n’a été trouvée
hint-estimate-detail = Cette position est trop complexe pour un calcul exact. La plus sûre semble être { $cell }, avec un risque estimé à { $risk }.
hint-first-click = Le premier clic est toujours sûr.
console-hint-more = Tapez h pour en savoir plus.
hint-thinking = Réflexion…
mines-exactly = { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
mines-at-least = au moins { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
mines-at-most = au plus { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
mines-between = de { $least } à { $most } mines
claim-holds = { $group } contient { $mines }
claim-would-hold = { $group } contiendrait { $mines }
claim-safe = { $cells } { $count ->
        [one] est sûre
       *[other] sont sûres
    }
claim-would-be-safe = { $cells } { $count ->
        [one] serait sûre
       *[other] seraient sûres
    }
claim-mines = { $cells } { $count ->
        [one] est une mine
       *[other] sont des mines
    }
claim-would-be-mines = { $cells } { $count ->
        [one] serait une mine
       *[other] seraient des mines
    }
step-sum = { $sum }, donc { $claim }
step-left = Encore { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    } : { $title }
step-so = Donc { $claim }
step-suppose = Hypothèse : { $claim }
step-easy-mines = D’abord, { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    } encore sans drapeau
step-too-many = { $sum } : il y aurait trop de mines
step-too-few = { $sum } : il manquerait des mines
share-whole = { $mines } dans { $group }
share-part = { $mines } dans sa partie de { $group }
share-mines = { $count ->
        [one] { $count } mine déjà trouvée
       *[other] { $count } mines déjà trouvées
    }
share-supposed-mines = { $count ->
        [one] { $count } mine supposée
       *[other] { $count } mines supposées
    }
share-safe = { $count ->
        [one] { $count } case sûre
       *[other] { $count } cases sûres
    }
share-supposed-safe = { $count ->
        [one] { $count } case supposée sûre
       *[other] { $count } cases supposées sûres
    }
why-easy-mines = { $numbers } touchent chacun juste autant de cases couvertes qu’ils en indiquent, donc { $cells } sont des mines.
why-needs = { $number } demande { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }.
why-needs-more = { $number } touche { $flags ->
        [one] { $flags } drapeau
       *[other] { $flags } drapeaux
    }, donc il { $count ->
        [0] ne lui manque aucune mine
        [one] lui manque 1 mine
       *[other] lui manque { $count } mines
    }.
why-total = La grille a { $total ->
        [one] { $total } mine
       *[other] { $total } mines
    } et { $flags ->
        [one] { $flags } drapeau prouvé
       *[other] { $flags } drapeaux prouvés
    }, donc il reste { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }.
why-touches = Il touche { $shares }.
why-includes = Les cases couvertes comprennent { $shares }.
why-beyond = { $group } a { $mines } et seulement { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } hors de sa portée.
why-whole = { $group } en entier n’a pas plus de { $mines }.
why-spare = { $count ->
        [one] Une autre case en prend au plus 1
       *[other] { $count } autres cases en prennent au plus { $count }
    }.
why-only = { $count ->
        [one] Elle ne peut
       *[other] Elles ne peuvent
    } être que dans { $cells }.
why-within = Il touche tout { $cells }, qui ne peut pas en contenir plus.
why-all-mines = { $count ->
        [one] Il ne lui reste qu’une autre case, qui est donc une mine
       *[other] Il ne lui reste que { $count } autres cases, qui sont donc des mines
    }.
why-leaves = Cela laisse { $mines } pour { $cells }.
why-leaves-rest = Cela laisse { $mines } pour le reste : { $cells }.
why-suppose = Ce n’est qu’un essai. S’il mène à l’impossible, c’est le contraire qui est vrai.
why-supposing = Même hypothèse : { $claim }.
why-too-many = C’est plus qu’il n’en admet.
why-too-few = { $count ->
        [0] Il ne reste aucune case pour les autres
        [one] Son autre case ne suffit pas
       *[other] Ses { $count } autres cases ne suffisent pas
    }.
why-not-mine = Avec une mine à cet endroit, { $broken } serait faux.
why-not-safe = Sans mine à cet endroit, { $broken } serait faux.
why-pattern = En retirant { $count ->
        [one] { $count } mine connue
       *[other] { $count } mines connues
    }, { $digits } se lit { $name }.
why-pattern-at = Retirées : { $places }.
hint = Indice
hint-which = Laquelle ?
hint-why = Pourquoi ?
hint-next = Suite
hint-back = Retour
hint-step = Étape { $number } sur { $count }
hint-done = Compris
practice-hint = Non classée : un indice a été utilisé.
practice-odds = Non classée : les risques ont été affichés.
makes-practice = La partie devient alors amicale et n’est pas classée.
ask-hint = Prendre un indice ?
ask-odds = Afficher les probabilités ?
ask-analysis = Analyser cette position ?
ask-undo = Annuler le coup ?
ask-retry = Recommencer cette grille ?
ask-cost = La partie deviendra amicale et ne comptera pas pour vos meilleurs temps.
ask-cost-streak = Toute série de victoires en cours s’arrête.
ask-cost-daily = Cette grille ne comptera plus pour votre série.
ask-show = Afficher
ask-play-on = Continuer

show-odds = Afficher les risques
hide-odds = Masquer
odds-exact = Le risque de mine, en pourcentage
odds-estimated = Estimations : trop complexe pour un calcul exact
odds-elsewhere = Pour chaque case sans valeur, il est de { $risk }.
cell-odds = { $name }, risque de { $risk }
cell-at-cut = { $name }, au bord de la vue
cell-safe = { $name }, sûre
cell-conflict = { $name }, en conflit
cell-best-click = { $name }, clic optimal
cell-too-many-flags = { $name }, trop de drapeaux
no-layout-numbers = Aucune disposition ne satisfait { $count ->
        [one] le chiffre
       *[other] les chiffres
    } en (ligne, colonne) { $places }.
no-layout-total = Aucune disposition ne donne un total de { $mines } : cette position contient de { $fewest } à { $most } mines.
no-layout-exactly = Aucune disposition ne donne un total de { $mines } : cette position contient exactement { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }.
no-layout-gap = Aucune disposition ne donne un total de { $mines }. Les chiffres permettent { $fewest } ou { $most } mines, mais pas tous les totaux intermédiaires.
analysis = Grille d’analyse
analysis-from-review = Vers la grille d’analyse
analysis-open = Ouvrir un fichier…
analysis-copy = Copier en texte
analysis-copy-mine = Copier en .mine
analysis-clear = Couvrir toutes les cases
analysis-set = Mettre dans la case : { $shows }
analysis-empty = Apportez une position
analysis-empty-detail = Collez-en une, ou choisissez une case et tapez son nombre. F est un drapeau, et Suppr la recouvre.
analysis-conflict = { $count ->
        [one] Ce nombre ne peut pas être juste
       *[other] Ces { $count } nombres ne peuvent pas tous être justes
    }
analysis-conflict-detail = Aucune disposition des mines ne convient à ce qui est encadré. Corrigez un nombre ou une case voisine.
analysis-total = Combien de mines sur toute la grille ?
analysis-total-detail = Tapez-le sous Mines, drapeaux compris. Les nombres permettent de { $fewest } à { $most }.
analysis-total-exactly = Tapez-le sous Mines, drapeaux compris. Les nombres ne permettent que { $count }.
analysis-wrong-total = Le total des mines ne convient pas
analysis-safe = { $count ->
        [one] 1 case est sûre
       *[other] { $count } cases sont sûres
    }
analysis-safe-detail = Choisissez une coche ou un drapeau pâle, et demandez pourquoi.
analysis-safe-at = En { $places }.
analysis-elsewhere = Les cases sans chiffre ont un risque de { $risk }.
analysis-estimated = Les probabilités sont estimées, la position étant trop enchevêtrée pour un calcul exact.
analysis-finished = Il ne reste que des mines
key-total = Total des mines sur la grille d’analyse
paste = Coller
not-pasted = Non collé
paste-nothing = Le presse-papiers n’a fourni aucun texte. Copiez en texte une position, une grille, un code ou un lien ; une image ne peut pas être lue.
offer = Jouer cette grille ?
offer-detail = Ses mines étaient données d’avance, la partie est donc un entraînement.
solve-legend = Risque de mine en pourcentage : S est une case sûre, X une mine et [n] une case ouverte.
solve-finished = Toutes les cases sûres sont ouvertes.

no-guess = Sans hasard
mode = Mode
mode-classic = Classique
mode-classic-detail = Il faut parfois deviner.
mode-fair = Équitable
mode-fair-detail = Un pari forcé ne tombe jamais sur une mine.
mode-no-guess-detail = La logique suffit à finir la grille.
mode-graded = Sans hasard · { $grade }
grade = Difficulté
grade-any = Toutes
grade-easy = Facile
grade-medium = Moyenne
grade-hard = Difficile
grade-evil = Féroce
grade-any-detail = Facile ou difficile, comme elle vient.
grade-easy-detail = Un chiffre à la fois suffit.
grade-medium-detail = Il faudra combiner deux chiffres.
grade-hard-detail = Une ou deux fois, deux chiffres ne suffisent pas.
grade-evil-detail = Bien souvent, deux chiffres ne suffisent pas.
ready-easy = Commencez où vous voulez. Ici, un seul chiffre à la fois suffit.
ready-medium = Commencez où vous voulez. Jamais de pari, mais il faudra combiner deux chiffres.
ready-hard = Commencez où vous voulez. Jamais de pari, mais une ou deux fois deux chiffres ne suffiront pas.
ready-evil = Commencez où vous voulez. Jamais de pari, mais bien des fois deux chiffres ne suffiront pas.
ready-fair = Commencez où vous voulez. S’il faut deviner, le pari sera gagnant.
ready-autopilot = Avec le pilote automatique, cette partie est amicale.
ready-autopilot-daily = Le pilote automatique ne joue pas les défis du jour.
strict = Strict
strict-detail = Un pari inutile perd toujours.
strict-not-classic = Le jeu strict vaut pour Équitable et Sans hasard.
too-large-to-judge = Le jeu équitable et le jeu strict vont jusqu’à { $most } cases.
ruling-forced = Pari forcé
ruling-forced-detail = Ce ne pouvait pas être une mine. Dans cette partie : { $count }.
ruling-unjudged = Ce pari était trop difficile à juger : il n’a pas été puni.
ruling-needless = Strict : un pari inutile perd toujours
ruling-unforgiven = Ce pari n’a pas pu être pardonné : aucune disposition trouvée ne le rend sûr.
forced-anywhere = Il faut deviner maintenant
forced-anywhere-detail = Ouvrez une case qui n’est pas une mine à coup sûr : elle sera libre.
forced-unknown = Aucune case sûre trouvée
forced-unknown-detail = Cette position est trop difficile à juger : un pari sera pardonné si possible.
forced-only = Un pari n’est forcé qu’en { $cells }.
forced-nowhere = Aucun pari n’est forcé maintenant.
dealing = Création d’une grille sans hasard…
cancel = Annuler
no-board = Aucune grille sans hasard trouvée
no-board-detail = Avec autant de mines, il n’en existe peut-être pas.
deal-again = Réessayer
deal-classic = Mode classique
no-grade = Aucune grille de difficulté { $grade }
no-grade-detail = La plus proche trouvée est { $nearest }.
deal-nearest = Jouer en { $nearest }
console-no-grade = Aucune grille de difficulté { $grade } trouvée. Tapez m { $nearest } pour la plus proche, ou ouvrez une case pour réessayer.
generate-no-grade = Aucune grille de difficulté { $grade } trouvée. La plus proche est --grade { $nearest }.
console-no-board = Aucune grille sans hasard n’a été trouvée ; avec autant de mines, il n’en existe peut-être pas. Ouvrez une case pour réessayer, ou tapez c pour une partie classique.
generate-no-board = Aucune grille sans hasard n’a été trouvée. Essayez avec moins de mines ou un autre départ.
lost-safe-move = La case cochée, elle, était sûre.
console-safe-move = Il y avait un coup sûr.
start-off-board = Le départ doit être ROW,COL (ligne,colonne), de 1,1 à { $rows },{ $cols }.
help-no-guess = Créer une grille que la logique seule suffit à résoudre
help-grade = Une grille sans hasard de cette difficulté
help-fair = Un pari forcé ne tombe jamais sur une mine
help-strict = Un pari inutile perd toujours ; implique --fair sauf sur une grille sans hasard
help-generate = Afficher des grilles
help-solve = Donner les risques de positions, et le coup à jouer
help-start = La case ouverte en premier ; par défaut, le centre
help-count = Le nombre de grilles à afficher
help-positions = Positions : * couverte, F drapeau, ? point d’interrogation, un chiffre ou . ouverte ; - est l’entrée standard
help-total = Les mines de toute la grille, si le fichier ne le dit pas

unsound = Ce n’est pas un fichier { $format } valide : { $place }, { $fault }.
unreadable-here = Ce fichier { $format } ne peut pas être lu : { $place }, { $fault }.
place-byte = à l’octet { $number }
place-line = à la ligne { $number }
place-event = à l’événement { $number }
cause-cut-off = il est tronqué
cause-foreign = il est endommagé, ou c’est un autre type de fichier
cause-newer = son format est trop récent pour cette version
cause-unknown = cette version ne connaît pas « { $name } »
cause-mine-off-board = une mine est hors de la grille
cause-mine-twice = une mine figure deux fois
cause-other-rules = la partie suit des règles que ce jeu n’a pas
cause-too-many-events = il dépasse la limite de { $most } événements
cause-too-many-games = il dépasse la limite de { $most } parties
cause-too-many-opened = ses coups annulés et rejoués dépassent la limite de { $most } cases ouvertes
no-board-in-it = Il ne contient aucune grille.
unknown-format = Le jeu ne lit pas ce type de fichier. Il lit : { $formats }
file-empty = Le fichier est vide.
file-other-kind = Ce n’est ni un replay ni une grille, mais un fichier { $kind }.
file-other-ron = Ce n’est pas un replay de ce jeu. Les réglages et les fichiers d’autres programmes se terminent aussi par .ron.
file-set = Ce fichier contient une série de parties. Importez-le, puis choisissez une partie.
cannot-write = Impossible d’écrire { $file } : { $cause }.
cannot-write-format = Le fichier à écrire doit se terminer par .ron, .msr, .evf, .mbf ou .txt.
convert-would-replace = Ce fichier existe déjà et ne contient pas la même partie ou la même grille. Utilisez --force pour le remplacer.
unwritable = Impossible d’écrire ceci au format { $format } : { $reason }.
unwritable-no-moves = aucun coup n’a été joué
unwritable-too-large = le format est limité à 255 lignes et 255 colonnes
unwritable-too-long = la partie est trop longue pour ce format
unwritable-undo = la partie comporte des coups annulés
unwritable-autopilot = le pilote automatique a joué dans cette partie
unwritable-win-by-flags = la partie a été gagnée par drapeaux
unwritable-question-mark = un point d’interrogation a empêché une zone de s’ouvrir
code-none = Cela ne contient ni code de grille ni lien vers une grille. Un code commence par MS-.
code-mistyped = Ce code est mal saisi ou incomplet.
code-newer = Ce code provient d’une version plus récente du Démineur.
link-mistyped = Ce lien vers une grille est coupé ou mal saisi.
help-code = Le code ou le lien d’une grille, ou un message qui en contient un
help-history = Lister les parties terminées
help-review = Évaluer chaque coup d’un replay
help-clicks = Trouver le minimum de clics pour dégager une grille
help-review-clicks = Lister aussi ce que chaque clic a perdu face au meilleur parcours
help-convert = Écrire un replay ou une grille dans un autre format
help-csv = Afficher du CSV
help-replay = Un enregistrement (.ron .msr .avf .rmv .evf .mvf .rawvf), une grille (.mbf .abf ou texte), ou un dossier ou une sauvegarde à importer
help-to = Le fichier à écrire : .ron, .msr, .evf, .mbf ou .txt
help-force = Remplacer TO même s’il contient une autre partie ou une autre grille
help-import = Ajouter des enregistrements à l’historique et aux records, ou annuler un import
help-import-paths = Des enregistrements, des dossiers qui en contiennent, une sauvegarde ou un autre dossier de données
help-not-me = Exclure des records et de la progression les parties importées de ce joueur
help-me = Compter de nouveau les parties importées de ce joueur
help-import-list = Lister les imports passés et leurs joueurs
help-take-back = Retirer les parties de l’import qui porte ce numéro
import-name-empty = un nom ne peut pas être vide
import-no-such-player = Aucune partie importée n’a encore de joueur nommé « { $name } ».
import-no-such = Il n’y a pas d’import { $number }. Pour les voir tous, utilisez --list.
import-games = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
import-added = { $count ->
        [one] { $count } partie a été ajoutée.
       *[other] { $count } parties ont été ajoutées.
    }
import-added-known = { $added } { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
import-none-found = Aucun enregistrement n’y a été trouvé.
import-refused = { $count ->
        [one] { $count } fichier n’a pas pu être importé.
       *[other] { $count } fichiers n’ont pas pu être importés.
    }
import-stopped = L’import a été arrêté. Relancez-le pour ajouter le reste.
import-taken-back = { $count ->
        [one] { $count } partie a été retirée.
       *[other] { $count } parties ont été retirées.
    }
import-unreadable = Impossible de le lire : { $cause }.
import-no-recording = Ce n’est pas l’enregistrement d’une partie.
import-unfinished = L’enregistrement s’arrête avant que la partie soit gagnée ou perdue.
import-not-counted = hors des records
imports-none = Rien n’a été importé.
imports-past = Imports passés
imports-players = Joueurs
import = Importer des parties
import-ask = Importer des parties…
import-kinds = Enregistrements
import-detail = Ajoutez à vos scores et à votre progression vos parties d’Arbiter, de Metasweeper, de Viennasweeper ou de Minesweeper Clone. Vous pouvez aussi déposer des fichiers ou un dossier sur cette fenêtre.
import-folder = Choisir un dossier…
import-files = Choisir des fichiers…
import-running = Import en cours
import-looking = Recherche des enregistrements…
import-progress = Fichier { $done } sur { $total }
import-meanwhile = Vous pouvez fermer ceci et jouer en attendant.
import-stop = Arrêter
import-copy-refused = Copier toute la liste
import-copied = La liste a été copiée.
imports-counted = Joueurs comptés comme vous
imports-more = Autres joueurs
imports-count-none = N’en compter aucun
imports-count-all = Tous les compter
take-back = Annuler l’import
take-back-question = { $count ->
        [one] Retirer cette partie ?
       *[other] Retirer ces { $count } parties ?
    } Les fichiers d’origine restent intacts.
take-back-keep = Garder
take-back-confirm = Retirer

decimal-point = ,
thousands-gap = { "\u00A0" }
figure-bbbv = 3BV { $bbbv }
figure-speed = { $speed } 3BV/s
figure-efficiency = efficacité { $percent }
figure-forced = { $count ->
        [one] { $count } pari forcé
       *[other] { $count } paris forcés
    }
figures-explained = Le 3BV est la taille d’une grille en clics : ceux qu’il faut case par case. 3BV/s est votre vitesse. L’efficacité est le 3BV réalisé par clic.
counters = Compteurs
counters-show = Afficher les compteurs
counters-hide = Masquer les compteurs
counters-hidden = Les compteurs sont masqués.
counters-detail = Votre vitesse et vos clics en chiffres, à côté de la grille.
counters-choose = Choisir les valeurs…
counters-figures = Valeurs
counters-withheld = Ce qui dépend des mines cachées s’affiche une fois la partie finie.
counters-later = après la partie
counters-speed = Vitesse
counters-clicks = Clics
counters-board = Grille
counter = { $name } : { $value }
counter-time = Temps
counter-time-detail = Secondes depuis le premier clic.
counter-pace = Temps estimé
counter-pace-detail = Le temps que prend toute la grille à cette vitesse.
counter-bbbv = 3BV
counter-bbbv-detail = Les clics qui dégagent la grille case par case : faits, et au total.
counter-speed = 3BV/s
counter-speed-detail = 3BV faits par seconde.
counter-stnb = STNB
counter-stnb-detail = Un score qui compare 8 × 8, Intermédiaire et Expert. Les autres grilles n’en ont pas.
counter-left = Gauches
counter-left-detail = Clics pour ouvrir une case.
counter-right = Droits
counter-right-detail = Clics pour poser ou ôter un drapeau.
counter-chords = Doubles
counter-chords-detail = Clics sur un chiffre pour ouvrir les cases autour.
counter-clicks = Total
counter-clicks-detail = Gauches, droits et doubles ensemble.
counter-click-rate = Clics/s
counter-click-rate-detail = Clics par seconde.
counter-effective = Utiles
counter-effective-detail = Clics qui ont ouvert quelque chose, et le premier drapeau sur chaque mine.
counter-fewest = Minimum possible
counter-fewest-detail = Le moins de clics qui dégagent cette grille quand on connaît ses mines.
counter-efficiency = Efficacité
counter-efficiency-detail = 3BV faits par clic.
counter-correctness = Justesse
counter-correctness-detail = La part des clics qui ont été utiles.
counter-throughput = Rendement
counter-throughput-detail = 3BV faits par clic utile.
counter-path = Trajet
counter-path-detail = La distance parcourue par le pointeur, à 16 pixels par case.
counter-openings = Ouvertures
counter-openings-detail = Zones vides, qui s’ouvrent d’un clic.
counter-islands = Îles
counter-islands-detail = Groupes de chiffres qui ne touchent aucune case vide.
counter-zini = ZiNi
counter-zini-detail = Les clics d’un parcours qui fait toujours le double clic le plus payant.
counter-human-zini = ZiNi humain
counter-human-zini-detail = ZiNi avec les ouvertures d’abord, et des doubles sur les seules cases ouvertes.
lost-pace = Le rythme menait à { $time }.
verdict-safe = Un coup sûr
verdict-certain-mine = Les chiffres prouvaient cette mine
verdict-wrong-flag = Un drapeau erroné a ouvert une mine
verdict-needless = Inutile de deviner ici
verdict-forced = Un pari forcé
verdict-forced-fatal = Un pari forcé : aucune case sûre
verdict-coin = Un 50/50 forcé : rien à faire
verdict-unknown = Trop complexe à juger
result-won = gagnée
result-lost = perdue
result-unfinished = inachevée
result-forced = perdue sur un pari forcé
result-mistake = perdue sur une erreur
result-practice = { $result } (amicale)
result-daily = { $result } (défi du jour)
review-safe-moves = Coups totalement sûrs : { $safe } sur { $moves }.
review-no-moves = Il n’y a aucun coup à juger.
review-autopilot = Les coups du pilote automatique ne sont pas comptés.
review-spared = Paris forcés sans danger, non comptés : { $count }.
review-line = Ligne { $row }, colonne { $col } : { $verdict } (risque de { $risk })
clicks-fewest = Minimum de clics : { $count }
clicks-at-most = Minimum de clics : au plus { $count }
clicks-zinis = ZiNi { $zini } · ZiNi humain { $human }
clicks-lost-of = Clics : { $count }, perdus : { $lost }
clicks-hindsight = C’est un regard après coup : le meilleur parcours sait où sont les mines.
clicks-bound = La grille est trop grande pour une recherche complète : un parcours plus court peut exister.
clicks-no-board = La partie a pris fin avant la pose des mines.
clicks-too-many = Sur une grille de cette taille, les pertes sont calculées jusqu’à { $most } clics par partie.
click-open = ouvrir ({ $row }, { $col })
click-mark = marquer ({ $row }, { $col })
click-chord = dégager ({ $row }, { $col })
click-best = Un clic optimal
click-lost = { $count ->
        [one] { $count } clic perdu
       *[other] { $count } clics perdus
    }
click-fatal = Ce clic a touché une mine
click-futile = Il n’a rien changé.
click-undone = Il a été annulé.
click-made = Joué : { $click }.
click-better = Mieux : { $click }.
click-left = Minimum de clics d’ici : { $count }.
clicks-working = Calcul des pertes de chaque clic…
clicks-figure-made = Clics
clicks-figure-fewest = Minimum
clicks-figure-lost = Perdus
clicks-zinis-explained = Le ZiNi estime le minimum de clics en dégageant toujours là où le gain est le plus grand. Le ZiNi humain ouvre d’abord toutes les zones vides.
clicks-costly = Clics coûteux
lost-in-all = Perte totale de { $count } : { $kinds }.
lost-opening = { $count } en ouvrant
lost-marking = { $count } en marquant
lost-chording = { $count } en dégageant
lost-idle = { $count } sans effet
clicks-none-costly = Aucun clic n’a rien perdu.
clicks-next-costly = Clic coûteux suivant
click-of = Clic { $number } sur { $count }
legend-no-loss = Sans perte
legend-lost = Perte
route-from-here = Meilleure suite
route-from-start = Voir tout le meilleur parcours
route-finding = Recherche du meilleur parcours…
route-title = Le meilleur parcours, après coup
route-title-bound = Le meilleur parcours trouvé, après coup
route-click = { $number } : { $click }
route-close = Retour à l’analyse
history-empty = Pas encore de partie terminée
seconds = { $seconds } s
detail-risk = Ce coup avait un risque de { $risk }.
detail-strict = En jeu strict, un pari inutile perd toujours.
detail-safe-cells = { $count ->
        [one] { $count } case était totalement sûre.
       *[other] { $count } cases étaient totalement sûres.
    }
detail-unavoidable = Rien n’aurait jamais pu résoudre ce 50/50.
detail-best = C’était le meilleur pari.
detail-as-safe = Le meilleur choix présentait le même risque.
detail-better = Le meilleur pari est la case au cadre ambré, à { $risk }.
detail-better-at = Le meilleur pari était en ligne { $row }, colonne { $col }, à { $risk }.
detail-chances = Ce choix gagne dans { $best } des cas, le vôtre dans { $own }.
detail-owed = Ce 50/50 était inévitable, et son chiffre aurait pu aider.
detail-spared = En partie équitable, il ne pouvait pas perdre.
needed-for-safe-cell = Une case sûre se trouvait { $means }.
needed-for-mine = La mine se voyait { $means }.
needed-for-move = On avançait { $means }.
needed-for-easiest = La plus simple se trouvait { $means }.
means-one-number = avec un chiffre
means-pattern = avec le motif { $pattern }
means-two-numbers = avec deux chiffres
means-three-or-more = avec trois chiffres ou plus
means-counting = en comptant les mines

review = Analyse
review-title = Analyse · { $game }
back = Retour
back-to-game = Retour au jeu
export = Exporter…
export-ron = Replay pour ce jeu
export-evf = Replay pour d’autres logiciels
export-mbf = Grille seule
no-file-dialog = Aucun sélecteur de fichiers
no-file-dialog-detail = Pour choisir un fichier, il faut un portail de bureau, comme xdg-desktop-portal-gtk, ou zenity. Installez l’un des deux et réessayez.
exported = Export terminé
exported-to = Enregistré dans { $path }
not-exported = Export impossible
not-opened = Ouverture impossible
open-file = Ouvrir un replay ou une grille…
file-kinds = Replays et grilles
star = Garder ce replay pour toujours
show-why = Pourquoi ?
try-from-here = Reprendre d’ici
key-moments = Moment précédent ou suivant
race = Défier cette partie
race-none = Cette partie s’est arrêtée au premier clic : il n’y a rien à défier.
race-title = Défiez le fantôme
race-to-beat = Temps à battre : { $time }
race-start = Ouvrez la case marquée : le fantôme part avec vous.
race-level = À égalité avec le fantôme
race-ahead = { $gap } d’avance
race-behind = { $gap } de retard
race-tied = Vous étiez à égalité avec le fantôme.
race-won = Fantôme battu de { $gap }
race-lost = Le fantôme gagne de { $gap }
race-over-pace = Le fantôme n’a pas fini, et vous battez son rythme de { $gap }.
race-under-pace = Le fantôme n’a pas fini, mais son rythme était meilleur de { $gap }.
race-was-ahead = Vous aviez { $gap } d’avance sur le fantôme.
race-was-behind = Vous aviez { $gap } de retard sur le fantôme.
race-again = Revanche
ghost-won = Le fantôme a fini en { $time }.
ghost-lost = Le fantôme a sauté à { $time } ; ensuite, c’est son rythme qui compte.
ghost-stopped = Le fantôme s’est arrêté à { $time } ; ensuite, c’est son rythme qui compte.
play = Lecture
previous-move = Coup précédent
next-move = Coup suivant
next-mistake = Erreur suivante
speed = Vitesse
timeline = Chronologie
move-of = Coup { $number } sur { $count }, après { $time }
review-end = Fin de la partie
review-judging = Évaluation des coups…
legend-safe = Sûr
legend-forced = Pari forcé
legend-needless = Pari inutile
legend-mine = Mine
legend-odds = Sur les cases : risque en %
summary = Bilan
review-tabs = Vue
tab-logic = Logique
tab-clicks = Clics
tab-time = Temps
time-thinking = Réflexion
time-travel = Trajet
time-hints = Indices
time-method = Le trajet est le temps où le pointeur s’approche du clic suivant. Le reste est de la réflexion.
time-no-pointer = Cette partie a été jouée au clavier, au toucher ou dans un terminal : elle n’a pas de trajet.
time-whole-path = Tout le trajet
time-whole-path-detail = Le trajet du pointeur sur toute la partie.
time-path-shown = Tout le trajet est affiché. Longueur en pixels : { $pixels }.
time-path-hidden = Le trajet complet est masqué.
time-by-need = Réflexion par coup
time-slowest = Coups les plus lents
time-none = Aucun coup n’a pris de temps.
wait-thinking = { $time } de réflexion
wait-travel = { $time } de trajet
wait-hint = { $time } d’indices
need-guess = Pari
need-unknown = Non jugé
summary-accuracy = Précision : { $percent }
summary-count = { $safe } coups sur { $moves }
summary-safe = étaient totalement sûrs.
summary-practise = { $count ->
        [one] Travailler cette position
       *[other] Travailler ces { $count } positions
    }
moments = Moments
moments-none = Ni pari ni hésitation.
moment-pause = Pause max. : { $time }
moment-nothing-safe = Aucune case n’était sûre.
moment-coin = Un 50/50 insoluble.
moment-best = C’était la meilleure case.
moment-not-best = Une autre case valait mieux.

skills = Vos compétences
skills-about = Taux de réussite et temps nécessaire
skills-judging = Examen de vos parties…
skills-unmet = jamais vu
skills-too-few = trop peu de cas
skills-found = Trouvés : { $found } sur { $chances }.
skills-weakest = Votre point faible : { $technique }
skills-slowest = Le plus lent : { $technique }
cost-title = Ce qui vous coûte le plus : { $technique }
cost-detail = Environ { $time } par partie ({ $board }).
cost-method = C’est votre réflexion au-delà de celle d’un coup à un seul chiffre, sur { $moves } coups en { $games } parties.
cost-practise = S’entraîner au chrono
skills-practise = S’entraîner
skills-empty = Rien à mesurer pour l’instant
skills-empty-detail = Jouez une partie ou résolvez des exercices. Une compétence apparaît après { $count } occasions de l’utiliser.

puzzles = Exercices
puzzles-of = Exercices · { $technique }
puzzles-next = Exercice suivant
puzzles-own = Ceci vient d’une de vos parties.
puzzles-flags = Les drapeaux fournis sont justes.
puzzles-cut = La grille continue au-delà des pointillés.
puzzles-part = Vous avez les lignes { $top } à { $bottom } et les colonnes { $left } à { $right } d’une grille plus grande.
puzzles-all-in-view = Toutes les mines restantes sont dans la partie visible.
puzzles-rating = Votre cote
puzzles-estimate = Les exercices sont cotés d’après leur preuve, les cotes sont donc des estimations.
puzzles-rated = { $technique }, cote d’environ { $rating }.
puzzles-unrated = Il ne compte pas, car vous l’avez déjà vu.
puzzles-change = Votre cote varie de { $change }.
puzzles-sentence = { $words }.
puzzles-week = { $change } cette semaine
puzzles-chart = Votre cote récente, de { $first } à { $last }
puzzles-own-count = { $count } de vos parties
puzzles-none = Pas encore d’exercice tiré de vos parties
puzzles-again = Passer aux exercices cotés
timed-again = Encore une série
timed-pace = Il vous a fallu { $time } en moyenne.
timed-earlier = Avant, c’était { $time }.
timed-too-few = C’est trop peu pour un rythme. D’abord la justesse, la vitesse suivra.
puzzles-title = Exercice · { $number } sur { $count }
puzzles-ask = Ouvrez une case totalement sûre
puzzles-right = Oui, cette case est sûre
puzzles-mine = Non, cette case est une mine
puzzles-risky = Non, cette case a un risque de { $risk }
puzzles-done = Vous en avez trouvé { $solved } sur { $count }
puzzles-done-detail = Les coups sûrs manqués dans vos parties apparaissent ici, et ceux que vous manquez encore reviennent plus tôt.

learn = Apprendre
progress = Progression
loading = Chargement…
progress-empty-detail = Terminez une partie sur cette grille pour voir où vous en êtes.
stat-games = Parties
stat-win-rate = Victoires
stat-streak = Série
stat-best-streak = Série record
stat-best = Record
stat-median = Temps médian
stat-dailies = Défis du jour : { $won } sur { $count } gagnés au premier essai.
stat-practice = { $count ->
        [one] { $count } partie amicale ne compte
       *[other] { $count } parties amicales ne comptent
    } que dans « Parties ».
stat-forfeits = { $count ->
        [one] 1 partie a été remplacée ou aidée, et compte comme non gagnée.
       *[other] { $count } parties ont été remplacées ou aidées, et comptent comme non gagnées.
    }
losses = Défaites
losses-forced = Paris forcés : { $count }
losses-mistakes = Erreurs : { $count }
plot-time = Secondes par victoire, avec la tendance
plot-speed = 3BV/s par victoire, avec la tendance
plot-wins = Vos victoires, de la première à la dernière
plot-point = Victoire { $number } : { $value }
latest-games = Dernières parties
games = Toutes les parties
games-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
games-count-of = { $count } sur { $all }
games-empty-detail = Chaque partie que vous terminez figurera ici.
games-none = Aucune partie ne correspond
games-none-detail = Essayez avec moins de filtres.
games-filter = Filtrer
games-reset = Réinitialiser
games-sort = Trier par
games-ascending = Croissant
games-descending = Décroissant
games-any-board = Toute grille
games-any-mode = Tout mode
games-result = Résultat
games-any-result = Tout résultat
games-won = Gagnées
games-lost = Perdues
games-origin = Origine
games-any-origin = Toute origine
games-played-here = Jouée ici
games-imported = Importée
games-starred = Avec étoile
games-no-replay = { $game }, pas de replay
watch = Analyse : { $game }

daily = Défi du jour
daily-ask = Défi du jour…
daily-detail = Tout le monde reçoit les mêmes grilles, sans hasard. Seul votre premier essai compte.
daily-unplayed = Pas encore joué
daily-begun = Commencé, pas terminé
daily-won = Gagné en { $time }
daily-won-helped = Gagné en { $time }, avec aide
daily-lost = Perdu après { $time }
daily-streak = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    } de suite
daily-no-streak = Pas de série en cours
daily-longest = Meilleure série : { $count }
daily-won-count = Gagnés : { $won } sur { $count }
daily-play = Jouer
daily-named = { $action } : { $level }
daily-past-detail = Vous pouvez rattraper un jour passé. Il figure au calendrier, mais ne répare pas une série.
daily-today = Aujourd’hui
daily-again = Rejouer
daily-late = { $result } (en retard)
daily-level = { $level } : { $result }
daily-shared = { app-name }, défi du { $date }
daily-of = Défi du { $date }
daily-copy = Copier les résultats
daily-copy-short = Copier
daily-next = Niveau suivant
daily-won-streak = { $count ->
        [one] Une série commence.
       *[other] Cela fait { $count } jours de suite.
    }
daily-won-late = Un jour passé ne compte pas dans une série.
daily-won-no-streak = Une victoire avec aide ne compte pas dans une série.
daily-not-first = Seul votre premier essai compte.
calendar = Calendrier
calendar-month = { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
calendar-weekday = { $day ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
calendar-first-weekday = 1
calendar-previous = Mois précédent
calendar-next = Mois suivant
share = Copier ou coller une grille
share-ask = Copier ou coller une grille…
share-this = Cette grille
share-detail = Quiconque colle son code obtient les mêmes mines et le même départ.
share-unlaid = Les mines sont posées au premier clic. D’ici là, il n’y a rien à copier.
share-discloses = Le code révèle les mines : cette partie deviendra amicale, donc non classée.
copy-code = Copier le code
copy-link = Copier un lien Llamasweeper
code-copied = Copié
share-other = Une autre grille
share-other-detail = Collez un code, un lien, une grille ou une position, ou tapez un code.
code = Code

fit = Ajuster à la fenêtre
minimap = Carte de la grille
tap-flags = Toucher pose un drapeau
said-mine = Une mine.
said-opened = { $count ->
        [one] { $count } case ouverte.
       *[other] { $count } cases ouvertes.
    }
said-marked = Maintenant : { $shows }. Mines restantes : { $left }.
said-flagged = Drapeaux posés : { $count }. Mines restantes : { $left }.
said-undone = Coup annulé.
said-neighbour = { $direction ->
        [up-left] En haut à gauche
        [up] En haut
        [up-right] En haut à droite
        [left] À gauche
        [right] À droite
        [down-left] En bas à gauche
        [down] En bas
       *[down-right] En bas à droite
    } : { $shows }.
said-status = Mines restantes : { $left }. Cases sûres ouvertes : { $opened } sur { $safe }. Temps : { $time }.

help-autoplay = Jouer de nombreuses parties en suivant les indices, et afficher le taux de victoire
help-games = Le nombre de parties à jouer
help-autoplay-start = La case ouverte en premier ; par défaut dans un coin ou à proximité, ce qui gagne le plus aux trois niveaux
help-threads = Le nombre de parties jouées à la fois ; par défaut, une par cœur
autoplay-score = Parties gagnées : { $wins } sur { $games }, soit { $rate } % (intervalle à 95 % : de { $low } % à { $high } %)

## Backups, merges and the history

help-backup = Enregistrer toutes vos parties et votre progression dans un fichier zip
help-backup-file = Le fichier à écrire. Utilisez « import » pour le restaurer ou le fusionner sur un autre ordinateur
help-import-restore = Rétablir l’importation retirée qui porte ce numéro
backup-not-zip = le nom d’une sauvegarde doit se terminer par .zip
backup-saved = Sauvegarde enregistrée dans { $file }
backup-foreign = Ce fichier zip n’est pas une sauvegarde du Démineur. S’il contient des enregistrements, décompressez-le et importez le dossier.
backup-damaged = Ce fichier zip est endommagé ou chiffré, donc rien n’en a été importé.
backup-oversized = Décompressé, ce fichier zip dépasserait { $limit } Gio ou 100 fois sa taille, ce qui est trop pour une sauvegarde.
merge-done = Les grilles du jour, les leçons, les étoiles et les problèmes ont aussi été fusionnés.
merge-damaged = Ce fichier est endommagé. La partie lisible a été fusionnée.
merge-newer = Ce fichier provient d’une version plus récente du Démineur. Mettez le jeu à jour, puis importez-le à nouveau.
import-corrected = { $count ->
        [one] Le mode de { $count } partie a été corrigé.
       *[other] Le mode de { $count } parties a été corrigé.
    }
import-cleared = { $count ->
        [one] { $count } victoire ne figure pas dans vos meilleurs temps, car vous avez vidé son tableau. Vous pouvez l’annuler dans les scores.
       *[other] { $count } victoires ne figurent pas dans vos meilleurs temps, car vous avez vidé leur tableau. Vous pouvez l’annuler dans les scores.
    }
import-also-known = { $count } aussi dans une importation précédente
imports-taken-back = Retirées
store-no-replay = L’enregistrement de cette partie n’a pas été conservé.
notice-rebuilt = { $file } était endommagé, vos meilleurs temps ont donc été recalculés à partir de vos parties. Une copie est conservée sous { $copy }.
unfinished-more = Afficher plus
clear-undo = Rétablir les temps effacés
warn-rebuilt = Vos meilleurs temps ont été recalculés à partir de vos parties.
help-only-me = Exclure de vos records tous les noms sauf ceux donnés avec --me
merge-inner = Ceci est un dossier de données du Démineur. Pour le fusionner, importez-le seul.
backup = Sauvegarder et fusionner
backup-ask = Sauvegarder et fusionner…
backup-detail = Une sauvegarde est un fichier zip qui contient vos parties, vos enregistrements et votre progression.
backup-save = Enregistrer une sauvegarde…
backup-merge-detail = La fusion ajoute aux vôtres les parties et la progression d’une sauvegarde ou d’un autre ordinateur. Aucune partie n’est perdue ni ajoutée deux fois.
backup-merge = Fusionner une sauvegarde…
backup-merge-folder = Fusionner un dossier de données…
backup-saving = Enregistrement de la sauvegarde…
backup-merging = Fusion en cours…
merge-question = Ajouter aux vôtres les parties et la progression de { $path } ? Elles compteront comme les vôtres, sans retour possible.
merge-confirm = Fusionner
import-question = Importer les enregistrements de { $path } ?
import-confirm = Importer
import-restore = Rétablir
imports-counted-detail = Activez toutes les graphies de votre nom.
