# A model-made translation of ../en/minesweeper.ftl.

app-name = Minesweeper
default-name = Spieler
language-name = Deutsch
sentence-gap = { " " }
list-comma = { ", " }

level-beginner = Anfänger
level-small-beginner = Anfänger 8 × 8
level-intermediate = Fortgeschritten
level-expert = Profi
board-custom = { $rows } × { $cols }, { $mines ->
        [one] 1 Mine
       *[other] { $mines } Minen
    }
table-no-guess = { $board }, ratefrei
table-fair = { $board }, fair
table-graded = { $board }, ratefrei: { $grade }
table-strict = { $table }, streng
technique-one-number = Eine Zahl
technique-two-numbers = Zwei Zahlen
technique-three-or-more = Drei oder mehr
technique-counting = Minen zählen
exact-time = { $clock },{ $thousandths }
time-paused = { $time } (mit Pause)
paused-mark = (mit Pause)
paused-explained = In diesem Spiel wurde die Uhr angehalten.
date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
percent = { $whole },{ $tenth } %
percent-whole = { $whole } %
percent-tiny = unter 0,1 %
percent-huge = über 99,9 %
cell-name = Zeile { $row }, Spalte { $col }: { $shows }
cell-covered = verdeckt
cell-flag = Flagge
cell-question = Fragezeichen
cell-empty = leer
cell-mine = Mine
cell-exploded = explodierte Mine
cell-wrong-flag = falsche Flagge
start-at = Beginne in Zeile { $row }, Spalte { $col }.
practice-known-board = Nicht gewertet: Das Spielfeld konnte vorher bekannt sein.
practice-win-by-flags = Nicht gewertet: „Sieg durch Flaggen“ ist an.
practice-undo = Nicht gewertet: Ein Zug wurde zurückgenommen.
practice-autopilot = Nicht gewertet: Der Autopilot hat mitgespielt.
practice-first-click = Nicht gewertet: Schon der erste Klick hat gewonnen.

error = Fehler: { $message }
spec-rows = Die Zeilenzahl muss zwischen 1 und { $most } liegen.
spec-cols = Die Spaltenzahl muss zwischen 1 und { $most } liegen.
spec-single-cell = Ein Spielfeld braucht mindestens 2 Felder: eine Mine und ein sicheres Feld.
spec-mines = Die Minenzahl muss bei dieser Größe zwischen 1 und { $most } liegen.
name-length = Ein Name hat 1 bis { $most } Zeichen.
not-a-number = „{ $text }“ ist keine ganze Zahl.
futile-already-open = Dieses Feld ist schon aufgedeckt.
futile-protected = Dieses Feld ist markiert. Entferne die Markierung, um es aufzudecken.
futile-not-open = Ringsum aufdecken geht nur bei einem offenen Feld.
futile-flags-differ = Diese { $number } berührt { $flags ->
        [one] 1 Flagge
       *[other] { $flags } Flaggen
    }, daher lässt sich nicht ringsum aufdecken.
futile-nothing-to-open = Um dieses Feld gibt es nichts aufzudecken.
refusal-over = Dieses Spiel ist vorbei.
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen.
refusal-nothing-to-redo = Es gibt nichts zu wiederholen.
refusal-not-now = Das geht gerade nicht.

in-file = { $file }: { $fault }
cannot-read = { $file } lässt sich nicht lesen: { $cause }.
file-too-large = Die Datei ist größer als die erlaubten { $most } MiB
file-missing = die Datei gibt es nicht
disk-full = der Datenträger ist voll
not-permitted = nur lesbar, oder die Berechtigung fehlt
not-a-folder = anstelle eines Ordners liegt dort eine Datei
is-a-folder = das ist ein Ordner, keine Datei
folder-missing = den Ordner gibt es nicht
bad-file-name = der Name ist zu lang oder nicht erlaubt
system-reports = das System meldet „{ $words }“
terminal-failed = Die Ein- oder Ausgabe ist fehlgeschlagen: { $cause }.
text-at = Zeile { $line }, Spalte { $column }: { $fault }
text-empty = Es sind keine Zeilen enthalten.
text-stray = „{ $found }“ ist kein Feld. Eine Stellung hat 0 bis 8, * für verdeckt und F für eine Flagge; ein Spielfeld hat X für eine Mine und . für sicher.
text-ragged = Diese Zeile hat { $cells ->
        [one] 1 Feld
       *[other] { $cells } Felder
    } statt { $expected }.
text-second-start = Ein zweites S. Eine Datei enthält ein Spielfeld mit höchstens einem Startfeld.
text-no-cells = Darin ist kein Spielfeld, keine Stellung, kein Code und kein Link. Eine Stellung hat je Reihe eine Zeile, etwa 01**F.
text-too-long = Der Text ist länger als das größte Spielfeld mit { $most } mal { $most } Feldern.
text-blank = Diese Lücke könnte ein Feld sein. Schreibe 0 für jede offene Null und * für jedes verdeckte Feld.
text-two-signs = Zwei Zeichen könnten „verdeckt“ bedeuten, und eines vielleicht eine offene Null. Schreibe 0 für die Nullen.
text-row-label = Hier wurde Zeile { $expected } erwartet. Füge genau ein ganzes Spielfeld ein, mit einer Nummer vor jeder Zeile.
text-column-labels = Die Beschriftung zählt { $labels } Spalten, die Zeilen haben aber { $cells }. Ergänze die fehlenden Felder oder entferne die Beschriftung.
text-size = Diese Größe passt nicht zu den Feldern darunter, die { $cols }x{ $rows } ergeben. Vielleicht fehlen welche.
text-second-total = Eine zweite Minenzahl, die von der ersten abweicht. Behalte eine.
text-wrong-number = Die Zahl ist { $number }, die Minen ringsum ergeben aber { $mines }. In einem ganzen Spielfeld stimmt beides überein.
text-not-board = Ein verdecktes Feld, also ist dies eine Stellung. Ein Spielfeld nennt jede Mine.
text-not-position = Das ist ein ganzes Spielfeld mit allen Minen und keine Stellung zum Lösen.
text-no-total = Die Minenzahl fehlt. Gib sie mit --mines an oder in einer Zeile wie „Mines: 10“.
text-other-total = Der Text nennt { $stated } als Minenzahl, --mines aber { $given }; letztere gilt.
read-titles = { $count ->
        [one] Zeile { $lines } wurde
       *[other] Die Zeilen { $lines } wurden
    } als Titel oder Bemerkung gelesen, nicht als Felder.
read-many-titles = { $count } Zeilen um die Felder herum wurden als Bemerkungen gelesen, nicht als Felder.
read-spaces = Die Leerzeichen in Zeile { $line } wurden nicht als Felder gelesen. Sind es offene Nullen, schreibe 0.
read-blanks-zeros = Leere Zellen wurden als offene Nullen gelesen.
read-blanks-covered = Leere Zellen wurden als verdeckte Felder gelesen.
read-dots-zeros = Punkte wurden als offene Nullen gelesen. Sind sie verdeckt, schreibe *.
read-dots-covered = Punkte wurden als verdeckte Felder gelesen, da die Zahlen welche brauchen.
read-labels = Eine hochzählende erste Zeile oder Spalte wurde als Beschriftung gelesen, nicht als Felder.
read-bullets = Das Zeichen vor jeder Zeile wurde als Aufzählungszeichen gelesen, nicht als Feld.
read-stars = Der Stern vor jeder Zeile wurde als Feld gelesen. Falls es Aufzählungszeichen sind, entferne sie.
read-from-zero = Die Beschriftung zählt ab 0, hier zählen Zeilen und Spalten aber ab 1.
read-total = Die Minenzahl { $total } stammt aus dem Satz in Zeile { $line }.
read-joined = Zeile { $line } wurde als Reihe dieses Spielfelds gelesen. Ist sie eine Bemerkung oder beginnt sie ein zweites, lass sie weg.
read-first-board = Der Text enthält mehrere Spielfelder; das erste wurde genommen.
store-no-directory = Speichern nicht möglich: Es gibt kein Datenverzeichnis. Gib eines mit --data-dir an.
store-write = Speichern in { $file } nicht möglich: { $cause }. Du kannst weiterspielen; das Speichern wird erneut versucht.
store-newer = { $file } stammt aus einer neueren Version von Minesweeper. Die Datei bleibt unverändert; diese Version kann sie weder lesen noch darin speichern.
store-busy = Die gespeicherten Dateien werden gerade verwendet.
unknown-at = { $file }, Zeile { $line }: Diese Version kennt „{ $name }“ nicht.
store-unknown = { $unknown } Die Datei bleibt unverändert.
notice-unknown = { $unknown } Der Eintrag bleibt in der Datei, der Rest wird verwendet.
store-replay = Diese Aufzeichnung ist zu stark beschädigt und bleibt unverändert: { $file }
store-damaged-import = Importierte Partien können fehlen, weil { $file } beschädigt ist. Ein erneuter Import der Originale bringt sie zurück. Dieser Hinweis endet, wenn der alte Import vorher zurückgenommen wird.
notice-damaged = { $file } war beschädigt. Was lesbar war, wird verwendet; eine unveränderte Kopie liegt unter { $copy }.
notice-unmended = { $file } ist beschädigt und lässt sich nicht reparieren, weil dort nichts gespeichert werden kann. Was lesbar war, wird verwendet.
notice-vanished = Aus { $dir } sind Dateien verschwunden. Bestzeiten, Einstellungen und dieses Spiel werden dort neu gespeichert; frühere Spiele und Aufzeichnungen können fehlen.
notice-saving-again = Das Speichern klappt wieder, und alles ist gesichert.

help-window = Minesweeper im Fenster
help-cli = Minesweeper im Terminal
help-play = Eine Partie spielen
help-scores = Die Bestzeiten anzeigen
help-data-dir = Wo Einstellungen, Bestzeiten und Spiele liegen
help-lang = Die Sprache: en, de, es, fr, ja oder zh-CN
help-level = Ein Standardspielfeld
help-rows = Die Zeilen eines eigenen Spielfelds, 1 bis 1000
help-cols = Die Spalten eines eigenen Spielfelds, 1 bis 1000
help-mines = Die Minen eines eigenen Spielfelds, mindestens eine weniger als Felder
help-board = Eine Spielfelddatei: X eine Mine, . ein sicheres Feld, S das Startfeld
help-seed = Die Minen nach dieser Zahl legen: Gleiche Zahl und gleicher Start ergeben dasselbe Spielfeld
help-first-click = Ob der erste Klick eine Fläche öffnet oder nur sicher ist
help-name = Der Name, unter dem Siege gespeichert werden
help-resume = Das letzte unbeendete Spiel fortsetzen
help-json = JSON ausgeben

console-title = { $board }. Gib h für einen Tipp ein, ? für Hilfe.
console-status = Minen übrig: { $left }   Flaggen: { $flags }/{ $mines }   Zeit: { $time }
console-prompt = Zeile Spalte Aktion (0 aufdecken, 1 markieren, 2 ringsum), u zurück, n neu, q Ende
console-help =
    Decke alle Felder ohne Mine auf. Eine Zahl zählt die Minen, die ihr Feld berühren.
      3 5     das Feld in Zeile 3, Spalte 5 aufdecken
      3 5 1   es markieren: Flagge, Fragezeichen, nichts
      3 5 2   ringsum: die Nachbarn einer Zahl aufdecken, die alle Flaggen hat
      h       Tipp: erst wo, dann welches Feld, dann warum
      u, r    rückgängig, wiederholen
      n       neues Spiel
      c       neues Spiel, in dem du vielleicht raten musst
      m fair  neues Spiel in einem anderen Modus; m allein listet alle auf
      s       strenges Spiel an oder aus, in einem neuen Spiel
      t       dieses Spielfeld noch einmal versuchen
      b       das Spiel zurückholen, das durch ein neues ersetzt wurde
      l de    die Sprache wechseln; l allein listet alle auf
      q       beenden; play --resume macht hier weiter
console-won = Du hast in { $time } gewonnen.
console-won-placed = Du hast in { $time } gewonnen. { $place ->
        [1] Das ist die Bestzeit auf diesem Spielfeld.
       *[other] Das ist Platz { $place } der Bestenliste.
    }
console-won-practice = Du hast in { $time } gewonnen. { $reason }
console-lost = Du hast nach { $time } verloren.
console-unsaved = Ein Spiel oder Ergebnis ist noch nicht gespeichert und kann beim Beenden verloren gehen. Es wird gespeichert, sobald der Datenträger beschreibbar ist. Tippe noch einmal q, um trotzdem zu beenden.
console-unsaved-lost = Ein Spiel oder Ergebnis konnte vor dem Beenden nicht gespeichert werden.
line-unknown = „{ $text }“ ist kein Befehl. Gib ? für Hilfe ein.
line-too-short = Gib eine Zeile und eine Spalte ein, etwa 1 2.
line-too-long = Das ist zu viel. Gib eine Zeile, eine Spalte und höchstens eine Aktion ein.
line-row = Die Zeile muss zwischen 1 und { $most } liegen.
line-col = Die Spalte muss zwischen 1 und { $most } liegen.
line-action = Die Aktion muss 0 (aufdecken), 1 (markieren) oder 2 (ringsum aufdecken) sein.
line-language = Gib l und eine dieser Sprachen ein: { $languages }
line-mode = Tippe m und eines davon: classic, fair, no-guess, easy, medium, hard, evil
nothing-to-resume = Es gibt kein unbeendetes Spiel zum Fortsetzen.
nothing-to-bring-back = Es gibt kein Spiel zum Zurückholen.
scores-empty = Noch keine Siege

no-window = Es ließ sich kein Fenster öffnen. Das Spiel braucht einen Bildschirm mit OpenGL ({ $cause }). Im Terminal spielst du mit: minesweeper-cli play
no-display = kein Bildschirm ist verfügbar, oder er hat das Fenster abgelehnt
crash = Minesweeper ist leider abgestürzt
crash-saved = Starte es neu, um dein Spiel fortzusetzen.
crash-log = Wenn du das Problem meldest, füge bitte dieses Absturzprotokoll bei: { $file }
crash-no-log = Das Absturzprotokoll konnte nicht gespeichert werden.
level = Stufe
level-custom = Eigenes
level-custom-ask = Eigenes…
saved-boards = Gemerkte Spielfelder
saved-boards-add = Dieses merken
saved-boards-remove = { $board } entfernen
saved-boards-full = Entferne eines, um ein anderes zu merken.
scores = Zeiten
menu = Menü
menu-this-game = Dieses Spiel
menu-boards = Spielfelder und Dateien
menu-submenu = Untermenü
expanded = Ausgeklappt
collapsed = Eingeklappt
new-game = Neues Spiel
play-again = Noch mal
try-again = Spielfeld erneut versuchen
bring-back = Vorheriges Spiel wiederherstellen
unfinished = Offene Spiele
unfinished-ask = Offene Spiele…
unfinished-detail = Spiele bleiben hier, bis du sie beendest oder löschst.
unfinished-none = Keine offenen Spiele
unfinished-none-detail = Ein Spiel, das du für ein anderes verlässt, wartet hier.
unfinished-cleared = { $percent } aufgedeckt
unfinished-taken = Ein anderes Fenster oder Terminal hat dieses Spiel übernommen.
unfinished-delete = Löschen
unfinished-question = Dieses Spiel endgültig löschen?
unfinished-deleted = Das Spiel wurde gelöscht.
undo = Rückgängig
redo = Wiederholen
pause = Pause
resume = Fortsetzen
settings = Einstellungen
how-to-play = Anleitung
quit = Beenden
close = Schließen
details = Details
ok = OK
minefield = Minenfeld
mines-left = Minen übrig: { $count }
time-is = Zeit: { $time }
practice = Übung
paused = Pausiert
paused-detail = Weiter mit einem Klick oder { $key }

ready-newcomer = Klicke auf ein Feld oder nimm die Pfeiltasten. Rechtsklick setzt eine Flagge.
ready-no-guess = Beginne auf einem beliebigen Feld. Logik allein räumt dieses Spielfeld, du musst nie raten.
playing-newcomer = Eine Zahl zählt die Minen in den acht Feldern ringsum. Decke alle Felder ohne Mine auf.
ready-start-cell = Beginne auf der grünen Zielscheibe.
ready-no-start = Dieses Spielfeld hat kein Startfeld. Schon der erste Klick kann eine Mine treffen.
card-daily = Tagesrätsel
card-daily-waiting = Jeden Tag neu
card-daily-played = Heute gespielt
card-next-lesson = Weiter: { $lesson }
card-first-lesson = In einer Minute
card-puzzles = Aufgaben lösen
card-games = { $count ->
        [0] Heute kein Spiel
        [one] 1 Spiel heute
       *[other] { $count } Spiele heute
    }
won = Gewonnen
won-first = Die erste Bestzeit
won-best = Neue Bestzeit
won-in = Geschafft in { $time }.
won-first-detail = Gewonnen in { $time }.
won-faster = Gewonnen in { $time }, { $margin } schneller als bisher.
won-placed = Platz { $place }, um { $margin } hinter der Bestzeit.
won-forced = { $count }-mal war Raten nötig.
won-unsaved = Dieses Ergebnis konnte noch nicht gespeichert werden.
see-score = Bestzeiten
lost = Mine getroffen
lost-title = Verloren: { $percent } geschafft
warn-damaged = Eine gespeicherte Datei war beschädigt
warn-damaged-detail = Was lesbar war, wird verwendet; das Original bleibt erhalten.
warn-damaged-import = Ein erneuter Import bringt die fehlenden Partien zurück.
warn-vanished = Gespeicherte Dateien fehlen
warn-vanished-detail = Bestzeiten und Einstellungen werden neu gespeichert.
warn-newer = Eine Datei stammt aus einer neueren Version
warn-unknown = Eine gespeicherte Datei enthält Unbekanntes
warn-unknown-detail = Es bleibt erhalten, der Rest wird verwendet.
warn-read = Eine gespeicherte Datei ist nicht lesbar
warn-left-alone = Sie bleibt unverändert, und nichts lässt sich darin speichern.
warn-save = Speichern nicht möglich
warn-save-detail = Du kannst weiterspielen. Bei jedem Zug wird es erneut versucht.
saved-data = Gespeicherte Daten
unsaved = Noch nicht gespeichert
unsaved-detail = Ein Spiel oder Ergebnis ist noch nicht gespeichert und kann verloren gehen, wenn du jetzt beendest. Ist der Datenträger voll oder schreibgeschützt, behebe das: Das Spiel versucht es weiter und schließt sich, sobald alles gespeichert ist.
unsaved-stay = Bleiben
unsaved-quit = Ohne Speichern beenden

custom-board = Eigenes Spielfeld
rows = Zeilen
columns = Spalten
mines = Minen
density = Minen liegen auf { $percent } der Felder.
start-game = Spiel starten
settings-rules = Regeln
competition-rules = Wettkampfregeln
competition-badge = Wettkampf
competition-detail = Der erste Klick öffnet nicht immer eine Fläche, die Uhr steht nie, und Tipps und Hilfen sind aus.
competition-no-pause = Die Uhr steht nie
competition-no-help = Keine Hilfe in diesem Spiel
competition-why = Es gelten Wettkampfregeln. In den Einstellungen schaltest du sie aus.
settings-game = Spiel
settings-assists = Hilfen
settings-controls = Steuerung
settings-display = Anzeige
settings-sound = Ton
first-click = Erster Klick
first-click-area = Öffnet Fläche
first-click-safe = Nur minenfrei
first-click-detail = Er trifft nie eine Mine. Eine Fläche erleichtert den Anfang.
question-marks = Fragezeichen
question-marks-detail = Erneutes Markieren macht aus einer Flagge ein Fragezeichen.
win-by-flags = Sieg durch Flaggen
win-by-flags-detail = Auch Flaggen auf allen Minen gewinnen. Solche Spiele gelten als Übung.
rules-next-game = Diese Regeln gelten ab deinem nächsten Spiel.
player-name = Spielername
player-name-detail = Er steht neben deinen Bestzeiten.
theme = Design
theme-detail = Farben und Formen von Spielfeld und Fenster.
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-classic = Klassisch
theme-high-contrast = Hoher Kontrast
language = Sprache
language-detail = Für das Fenster und das Spiel im Terminal.
language-system = System
scale = Skalierung
scale-detail = Vergrößert oder verkleinert Text und Schaltflächen.
cell-size = Feldgröße
cell-size-detail = Bei fester Größe passt sich das Fenster dem Spielfeld an.
cell-size-fill = Fenster füllen
cell-size-pixels = { $count } Pixel
settings-input = Maus und Touch
swapped-buttons = Maustasten tauschen
swapped-buttons-detail = Auf dem Spielfeld deckt die rechte Taste auf, die linke setzt Flaggen.
flag-toggle = Flaggen-Umschalter
flag-toggle-detail = Ein Schalter, mit dem Tippen Flaggen setzt. Auf Touchscreens immer da.
left-click-chords = Linksklick deckt ringsum auf
left-click-chords-detail = Klicke auf eine Zahl, die alle Flaggen hat, um ringsum aufzudecken.
reduced-motion = Weniger Bewegung
reduced-motion-detail = Zeigt jede Änderung sofort, ohne Animation.
reduced-motion-system = System
reduced-motion-on = Ein
reduced-motion-off = Aus
sound = Töne abspielen
sound-detail = Kurze, leise Töne für Züge, Siege und Niederlagen.
volume = Lautstärke
volume-detail = Wähle eine Stufe, um sie zu hören.
long-press = Langes Drücken
long-press-detail = So lange ruht der Finger auf einem Feld, um eine Flagge zu setzen.
long-press-time = { $seconds } s
assist-neighbours = Nachbarn hervorheben
assist-neighbours-detail = Zeige auf eine Zahl, um die Felder zu sehen, die sie zählt.
assist-flag-warning = Vor zu vielen Flaggen warnen
assist-flag-warning-detail = Markiert eine Zahl mit mehr Flaggen als Minen.
assist-flag-chord = Flaggen ringsum setzen
assist-flag-chord-detail = Bleiben um eine Zahl nur Minen, setzt ein Klick darauf die Flaggen.
autopilot = Autopilot
autopilot-detail = Macht die offensichtlichen Züge für dich. Solche Spiele gelten als Übung.
autopilot-next-game = Der Autopilot beginnt im nächsten Spiel, damit dieses noch zählt.
assists-competition = In Partien unter Wettkampfregeln sind alle Hilfen aus.

board = Spielfeld
scores-empty-detail = Hier erscheinen die zehn besten Zeiten für dieses Spielfeld.
scores-gist = Einträge: { $count }. Der erste dauerte { $time }.
rank = Platz { $place }
records-more = Mehr Rekorde
records-fewer = Nur Bestzeiten
records-measure = Art des Rekords
records-each-bbbv = Je 3BV
records-competition = Wettkampf
records-competition-detail = Spiele, die in diesem Fenster nach Wettkampfregeln gespielt wurden.
records-competition-floor = Spiele, die in diesem Fenster nach Wettkampfregeln gespielt wurden, mit einem 3BV von mindestens { $bbbv }.
records-empty = Noch kein solcher Sieg
records-empty-detail = Der erste stellt den Rekord auf.
records-new = Neuer Rekord: { $records }.
record-time = Zeit
record-efficiency = Effizienz
record-at-bbbv = Zeit bei 3BV { $bbbv }
record-no-flags = { $record } (ohne Flaggen)
record-competition = { $record } (Wettkampf)
flags-filter = Flaggen
flags-any = Mit/ohne Flaggen
flags-with = Mit Flaggen
flags-without = Ohne Flaggen
column-date = Datum
column-time = Zeit
column-bbbv = 3BV
column-speed = 3BV/s
column-efficiency = Effizienz
clear-ask = Liste leeren…
clear-question = Alle Rekorde für { $board } leeren? Die Spiele bleiben im Verlauf, und du kannst das rückgängig machen.
clear-confirm = Leeren

lesson-open = Decke alle Felder ohne Mine auf
lesson-open-detail = Ein Klick deckt ein Feld auf; das erste ist immer sicher. Eine Zahl zählt die Minen in den acht Feldern ringsum.
lesson-blank = Ein leeres Feld berührt keine Mine
lesson-blank-detail = Alle seine Nachbarn sind sicher und öffnen sich von selbst. So deckt ein Klick eine ganze Fläche auf.
lesson-flag = Setze Flaggen auf gefundene Minen
lesson-flag-detail = Jede dieser Einsen berührt nur ein verdecktes Feld, also ist es eine Mine. Rechtsklick setzt eine Flagge. Ein Feld mit Flagge lässt sich nicht aufdecken.
lesson-counter = Der Zähler zeigt die übrigen Minen
lesson-counter-detail = Jede Flagge zieht eine ab, ob richtig oder falsch. Zum Gewinnen brauchst du keine Flaggen.
lesson-chord = Ringsum aufdecken spart Zeit
lesson-chord-detail = Hat eine Zahl alle ihre Flaggen, deckt ein Klick darauf ihre übrigen Nachbarn auf. Das geht auch mit der mittleren Taste oder beiden Tasten zugleich.
lesson-question-detail = Unsicher? Markiere eine Flagge erneut für ein Fragezeichen und noch einmal, um es zu löschen. Es zählt nicht als Flagge, und das Feld bleibt zu. In den Einstellungen schaltest du das ein und aus.
lesson-speed = Wenn du auf Tempo spielst

first-lesson = Erste Lektion
first-take = Spielen lernen
first-skip = Überspringen
first-open = Decke das umrandete Feld auf
first-open-detail = Manche Felder verbergen Minen. Du gewinnst, wenn du alle anderen aufdeckst.
first-read = Eine Zahl zählt Minen
first-read-detail = Die eingekreiste 1 sagt: Eines der acht Felder ringsum ist eine Mine. Leere Felder berühren keine Mine, darum gingen ihre Nachbarn mit auf.
first-flag = Setze eine Flagge auf die Mine
first-flag-detail = Nur ein Feld um die eingekreiste 1 ist verdeckt, also ist es die Mine.
first-help-flag = Die eingekreiste Zahl braucht alle verdeckten Nachbarn, also ist das umrandete Feld eine Mine.
first-safe = Decke ein sicheres Feld auf
first-safe-detail = Alle Minen der eingekreisten Zahl haben Flaggen, also ist das umrandete Feld sicher.
first-chord = Mehrere zugleich: ringsum aufdecken
first-chord-detail = Auch die eingekreiste 1 hat ihre Flagge, also sind ihre übrigen Nachbarn sicher.
first-alone = Jetzt löse den Rest
first-alone-detail = Setze Flaggen auf die Minen und decke die sicheren Felder auf. Der Zähler zeigt die Minen ohne Flagge. Hier kannst du nicht verlieren.
first-not-asked = Nichts passiert. Erst dieser Schritt
first-opens-mine = Vorsicht: Mit dieser Mine wäre ein echtes Spiel verloren
first-flags-safe = Nicht ganz: Dort liegt keine Mine
first-touches-flag = Diese Flagge stimmt, lass sie stehen
first-number-at = Die Zahl steht auf { $cell }.
first-cell-at = Das Feld ist { $cell }.
first-won = Gewonnen!
first-won-detail = Alle sicheren Felder sind offen. Das ist das ganze Spiel: Zahlen lesen, Minen markieren, den Rest aufdecken.
first-more = Mehr Lektionen
first-play = Spielen
how-left-click = Klicke
how-right-click = Klicke rechts
how-open = { $click } oder tippe darauf, oder drücke die Leertaste.
how-flag = { $click } darauf, halte den Finger darauf oder drücke { $key }.
how-chord = { $click } oder tippe auf die Zahl, oder drücke dort die Leertaste.

course-basics = Grundlagen
course-patterns = Muster
course-deeper = Vertiefung
course-endgame = Das Endspiel
course-tile-next = Als Nächstes
course-tile-done = Geschafft
course-tile-begun = { $solved } von { $count }
course-example = Beispiel
course-exercise = Übung { $number } von { $count }
course-idea = Worauf du achtest
course-rule = Zum Merken
course-try = Jetzt du
course-show = Zeig es mir
course-ask-mine = Setze eine Flagge auf ein Feld, das bestimmt eine Mine ist
course-ask-safe = Decke ein Feld auf, das bestimmt sicher ist
course-ask-safe-detail = Du kannst vorher Flaggen setzen, wenn das hilft.
course-ask-chord = Decke sichere Felder ringsum auf
course-ask-chord-detail = Fehlen noch Flaggen, setze sie zuerst.
course-ask-fifty-fifty = Rate dort, wo es unvermeidlich ist
course-ask-fifty-fifty-detail = Decke eines von zwei Feldern auf, die keine Zahl je unterscheiden wird.
course-ask-safest = Decke das Feld mit dem kleinsten Risiko auf
course-ask-safest-detail = Hier ist kein Feld sicher.
course-other-move = Hier ist ein anderer Zug gefragt
course-given-flag = Diese Flagge stimmt und bleibt.
course-miss-safe = Nein, dieses Feld ist sicher
course-miss-mine = Nein, dieses Feld ist eine Mine
course-miss-unsure = Bei diesem Feld ist beides möglich
course-miss-chord = Das würde ein unsicheres Feld aufdecken
course-miss-pair = Dieses Feld gehört nicht zum Paar
course-miss-risk = Dort ist das Risiko { $risk }, anderswo kleiner
course-try-again = Versuch es noch einmal.
course-answer-shown = Das Brett zeigt die Lösung.
course-answer-at = Die Lösung: { $cells }.
course-comes-again = Diese Übung kommt noch einmal.
course-right = Richtig
course-right-mine = Dieses Feld muss eine Mine sein.
course-right-safe = Dieses Feld kann keine Mine sein.
course-right-chord = Alles, was dabei aufgeht, ist sicher.
course-right-guess = Es kann trotzdem eine Mine sein, aber so rät man richtig. Die Felder zeigen ihr Risiko.
course-done = Lektion geschafft
course-next-lesson = Nächste Lektion
course-all-lessons = Alle Lektionen

course-find-mine = Minen finden
course-find-mine-idea = Eine Zahl zählt die Minen ringsum, auch über Eck. Suche eine, die nicht mehr verdeckte Felder berührt, als sie zählt.
course-find-mine-rule = Berührt eine Zahl genau so viele verdeckte Felder, wie sie zählt, sind alle Minen.
course-find-safe = Sichere Felder
course-find-safe-idea = Eine bewiesene Mine zählt für jede Zahl, die sie berührt. Suche eine Zahl, die schon alle Flaggen hat.
course-find-safe-rule = Hat eine Zahl alle ihre Minen, sind ihre übrigen Nachbarn sicher.
course-chords = Ringsum öffnen
course-chords-idea = Suche eine Zahl mit allen Flaggen und mehreren verdeckten Nachbarn. Ein Zug deckt sie alle auf.
course-chords-rule = Hat eine Zahl alle Flaggen, deckst du den Rest ringsum auf. Eine falsche Flagge kostet dabei das Spiel.
course-take-off-flags = Flaggen abziehen
course-take-off-flags-idea = Ziehe die Flaggen um eine Zahl ab und lies den Rest. Neben einer Flagge ist eine 2 eigentlich eine 1.
course-take-off-flags-rule = Ziehe die Flaggen ab. Gleicht der Rest der Zahl der verdeckten Felder, sind sie Minen.
course-one-one = 1-1
course-one-one-idea = Keine Zahl hilft allein. Sieh dir zwei Einsen an einer Wand an, von denen die erste nur zwei verdeckte Felder berührt.
course-one-one-rule = Bei 1-1 vom Rand teilen sich beide eine Mine, also ist das dritte Feld sicher.
course-one-two = 1-2
course-one-two-idea = Suche eine 1 neben einer 2 an einer Wand. Ihre gemeinsamen Felder fassen nur eine Mine der 2.
course-one-two-rule = Bei 1-2 an einer Wand ist das Feld hinter der 2 eine Mine.
course-one-two-one = 1-2-1
course-one-two-one-idea = Suche eine 2 zwischen zwei Einsen an einer Wand. Das ist ein 1-2 von links und eines von rechts.
course-one-two-one-rule = Bei 1-2-1 liegen die Minen vor den Einsen, und das Feld vor der 2 ist sicher.
course-one-two-two-one = 1-2-2-1
course-one-two-two-one-idea = Suche zwei Zweien zwischen zwei Einsen an einer Wand. Jedes Ende ist ein 1-2 und findet eine Mine.
course-one-two-two-one-rule = Bei 1-2-2-1 liegen die Minen vor den Zweien, und die Felder vor den Einsen sind sicher.
course-holes = Löcher
course-holes-idea = Suche eine 1, die in einer Wand aufgedeckt wurde. Die Zahl dahinter legt eine Mine links oder rechts von ihr fest.
course-holes-rule = Hat die 1 im Loch ihre Mine auf einer der beiden Seiten, ist alles dahinter sicher.
course-two-numbers = Zwei Zahlen
course-two-numbers-idea = Zwei Zahlen mit gemeinsamen Feldern lassen sich immer vergleichen. Die kleinere begrenzt die Minen in diesen Feldern.
course-two-numbers-rule = Ist der Unterschied zweier Zahlen so groß wie die Zahl der Felder, die nur die größere berührt, sind diese Minen.
course-corners = Ecken
course-corners-idea = Sieh dir eine Zahl in einer Ecke mit je einer Zahl daneben an. Jede Seite sagt etwas über zwei ihrer Felder.
course-corners-rule = In einer Ecke 1-3-1 ist das Eckfeld eine Mine. In einer Ecke 2-2-2 ist es sicher.
course-chains = Ketten
course-chains-idea = Hier helfen keine zwei Zahlen. Beginne bei einer Zahl mit wenigen verdeckten Feldern und trage ihre Aussage zur nächsten.
course-chains-rule = Ziehe eine Gruppe mit bekannter Minenzahl von der nächsten Zahl ab. Der Rest ist eine neue Gruppe.
course-counting = Zählen
course-counting-idea = Die Zahlen geben nichts mehr her, aber auch der Minenzähler ist eine Zahl: Er gilt für alle verdeckten Felder.
course-counting-rule = Verbrauchen getrennte Gruppen alle übrigen Minen, ist jedes andere Feld sicher.
course-fifty-fifty = 50/50
course-fifty-fifty-idea = Suche zwei Felder mit einer Mine, bei denen jedes Feld, das eine Zahl zeigen könnte, beide berührt oder keines.
course-fifty-fifty-rule = Ein echtes 50/50 klärt sich nie, also rate sofort: Es kann dir mehr verraten, und Warten bringt nichts.
course-guessing = Wann man rät
course-guessing-idea = Rate erst, wenn Zahlen und Zählen versagen. Hier brauchen die Zahlen zwei Minen, also bleibt eine für sechs andere Felder.
course-guessing-rule = Zähle, wie die Minen liegen können, und decke ein Feld auf, das dabei am seltensten eine Mine ist.

keys = Tasten
key-move = Cursor bewegen
key-arrows = Pfeiltasten
key-open = Aufdecken
key-space = Leertaste oder Enter
key-mark = Flagge setzen
key-chord = Ringsum aufdecken
key-ctrl = Strg
key-shift = Umschalt
key-zoom = Zoomen
key-pan = Großes Spielfeld verschieben
key-neighbours = Nachbarn ansagen
key-status = Spielstand ansagen
key-hint-back = Voriger Schritt eines Tipps
key-space-bar = Leertaste
key-enter = Eingabe
key-none = Keine Taste
key-up = Cursor nach oben
key-down = Cursor nach unten
key-left = Cursor nach links
key-right = Cursor nach rechts
key-zoom-in = Vergrößern
key-zoom-out = Verkleinern
key-saved-board = Gemerktes Spielfeld { $number }
key-next-view = Nächste Ansicht
key-previous-view = Vorige Ansicht
key-previous-mistake = Voriger Fehler
keys-ask = Tasten ändern…
keys-detail = Gib jedem Befehl eine Taste deiner Wahl.
keys-how = Wähle einen Befehl und drücke dann seine neue Taste.
keys-press = Drücke die neue Taste für „{ $command }“. Esc bricht ab.
keys-taken = { $key } ist die Taste für „{ $command }“. Drücke sie noch einmal, um sie stattdessen hier zu verwenden.
keys-reserved = { $key } wird zum Bedienen des Fensters gebraucht. Drücke eine andere Taste.
keys-take = Hier verwenden
keys-chosen = { $command }: { $key }
keys-reset = Übliche Taste
keys-reset-all = Alle zurücksetzen
keys-were-reset = Jeder Befehl hat wieder seine übliche Taste.

the-ticked-cell = das Feld mit Haken
the-outlined-cell = das umrandete Feld
the-cell-at = das Feld in Zeile { $row }, Spalte { $col }
the-ringed = die umkreiste { $digit }
the-thickly-ringed = die dick umkreiste { $digit }
the-ticked-cells = { $count ->
        [one] das Feld mit Haken
       *[other] die Felder mit Haken
    }
the-outlined-cells = { $count ->
        [one] das umrandete Feld
       *[other] die umrandeten Felder
    }
the-questioned-cell = das Feld mit Fragezeichen
the-total = die Gesamtzahl der Minen
the-group = Gruppe { $letter }
located = { $name } bei { $places }
the-number-at = die { $digit } bei { $place }
the-ringed-numbers = die umkreisten Zahlen
the-numbers-at = die Zahlen bei { $places }
list-and = { $list } und { $last }
list-and-more = { $list } und { $count } weitere
title-and-body = { $title }. { $body }
hint-some-safe = Es gibt ein sicheres Feld
hint-some-wrong-flag = Eine deiner Flaggen ist falsch
hint-frame = Suche im Rahmen.
hint-region = Suche { $region ->
        [top-left] oben links
        [top] oben
        [top-right] oben rechts
        [left] links
        [right] rechts
        [bottom-left] unten links
        [bottom] unten
        [bottom-right] unten rechts
       *[middle] in der Mitte
    }.
hint-safe = { $cell } ist sicher
hint-unexplained = Die Begründung ist zu lang, um sie zu zeigen.
hint-wrong-flag = { $cell } ist trotz Flagge sicher
hint-pattern = { $title } (Muster { $name })
hint-guess = Kein Feld ist garantiert sicher
hint-guess-detail = Du musst raten. Am sichersten ist { $cell }, mit einem Risiko von { $risk }.
hint-coin = Dieses 50:50 klärt sich nie, also rate jetzt
hint-coin-detail = Decke { $cell } auf. Das Risiko ist unvermeidlich, und die Zahl dort kann helfen.
hint-endgame = Decke { $cell } auf (Risiko { $risk }). Bei bestem Spiel gewinnst du dann in { $chance } der Fälle; kein Feld ist besser.
hint-pocket = Decke { $cell } auf (Risiko { $risk }). Für diesen Bereich hilft nichts anderes, und bestes Spiel löst ihn in { $chance } der Fälle.
hint-prospects = { $cell } hat { $risk } Risiko. Es ist nicht das sicherste, bietet aber die besten Aussichten für die nächsten Züge.
hint-estimate = Kein sicheres Feld gefunden
hint-estimate-detail = Diese Stellung ist zu verzwickt für eine exakte Lösung. Am sichersten scheint { $cell }, mit einem geschätzten Risiko von { $risk }.
hint-first-click = Der erste Klick ist immer sicher.
console-hint-more = Gib h ein, um mehr zu erfahren.
hint-thinking = Denke nach…
mines-exactly = { $count ->
        [0] keine Mine
        [one] 1 Mine
       *[other] { $count } Minen
    }
mines-at-least = mindestens { $count ->
        [one] 1 Mine
       *[other] { $count } Minen
    }
mines-at-most = höchstens { $count ->
        [one] 1 Mine
       *[other] { $count } Minen
    }
mines-between = { $least } bis { $most } Minen
claim-holds = { $group } enthält { $mines }
claim-would-hold = { $group } hätte { $mines }
claim-safe = { $cells } { $count ->
        [one] ist
       *[other] sind
    } sicher
claim-would-be-safe = { $cells } { $count ->
        [one] wäre
       *[other] wären
    } sicher
claim-mines = { $cells } { $count ->
        [one] ist eine Mine
       *[other] sind Minen
    }
claim-would-be-mines = { $cells } { $count ->
        [one] wäre eine Mine
       *[other] wären Minen
    }
step-sum = { $sum }: { $claim }
step-left = Noch { $count ->
        [one] 1 Mine
       *[other] { $count } Minen
    } · { $title }
step-so = Also gilt: { $claim }
step-suppose = Angenommen, { $claim }
step-easy-mines = Zuerst { $count ->
        [one] eine Mine
       *[other] { $count } Minen
    } ohne Flagge
step-too-many = { $sum }: Das wären zu viele Minen
step-too-few = { $sum }: Das wären zu wenige Minen
share-whole = { $mines } in { $group }
share-part = { $mines } in ihrem Teil von { $group }
share-mines = { $count ->
        [one] 1 schon gefundene Mine
       *[other] { $count } schon gefundene Minen
    }
share-supposed-mines = { $count ->
        [one] 1 angenommene Mine
       *[other] { $count } angenommene Minen
    }
share-safe = { $count ->
        [one] 1 sicheres Feld
       *[other] { $count } sichere Felder
    }
share-supposed-safe = { $count ->
        [one] 1 als sicher angenommenes Feld
       *[other] { $count } als sicher angenommene Felder
    }
why-easy-mines = { $numbers } berühren jeweils nur so viele verdeckte Felder, wie sie anzeigen, also sind { $cells } Minen.
why-needs = { $number } braucht { $count ->
        [0] keine Mine
        [one] 1 Mine
       *[other] { $count } Minen
    }.
why-needs-more = { $number } berührt { $flags ->
        [one] 1 Flagge
       *[other] { $flags } Flaggen
    } und braucht also { $count ->
        [0] keine Mine mehr
        [one] noch 1 Mine
       *[other] noch { $count } Minen
    }.
why-total = Das Spielfeld hat { $total ->
        [one] 1 Mine
       *[other] { $total } Minen
    } und { $flags ->
        [one] 1 bewiesene Flagge
       *[other] { $flags } bewiesene Flaggen
    }, also { $count ->
        [0] fehlt keine Mine mehr
        [one] fehlt noch 1 Mine
       *[other] fehlen noch { $count } Minen
    }.
why-touches = Sie berührt { $shares }.
why-includes = Die verdeckten Felder enthalten { $shares }.
why-beyond = { $group } hat { $mines } und nur { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    } außer Reichweite.
why-whole = Ganz { $group } hat nicht mehr als { $mines }.
why-spare = { $count ->
        [one] Ein weiteres Feld fasst höchstens 1
       *[other] { $count } weitere Felder fassen höchstens { $count }
    }.
why-only = Dafür bleibt nur: { $cells }.
why-within = Sie berührt ganz { $cells }, also liegen dort nicht mehr.
why-all-mines = { $count ->
        [one] Es bleibt nur 1 weiteres Feld, also ist es eine Mine
       *[other] Es bleiben nur { $count } weitere Felder, also sind alle Minen
    }.
why-leaves = Das lässt { $mines } für { $cells } übrig.
why-leaves-rest = Das lässt { $mines } für den Rest übrig: { $cells }.
why-suppose = Das ist nur ein Versuch. Führt er zu etwas Unmöglichem, gilt das Gegenteil.
why-supposing = Weiter angenommen, { $claim }.
why-too-many = Das ist mehr als erlaubt.
why-too-few = { $count ->
        [0] Für den Rest bleibt kein Feld
        [one] 1 weiteres Feld reicht für den Rest nicht
       *[other] { $count } weitere Felder reichen für den Rest nicht
    }.
why-not-mine = Mit einer Mine dort könnte { $broken } nicht stimmen.
why-not-safe = Ohne Mine dort könnte { $broken } nicht stimmen.
why-pattern = Ohne { $count ->
        [one] 1 bekannte Mine
       *[other] { $count } bekannte Minen
    } wird aus { $digits } das Muster { $name }.
why-pattern-at = Abgezogen: { $places }.
hint = Tipp
hint-which = Welches?
hint-why = Warum?
hint-next = Weiter
hint-back = Zurück
hint-step = Schritt { $number } von { $count }
hint-done = Alles klar
practice-hint = Nicht gewertet: Ein Tipp wurde genutzt.
practice-odds = Nicht gewertet: Das Risiko wurde angezeigt.
makes-practice = Das Spiel gilt dann als Übung und wird nicht gewertet.
ask-hint = Tipp nehmen?
ask-odds = Wahrscheinlichkeiten zeigen?
ask-analysis = Diese Stellung analysieren?
ask-undo = Zug zurücknehmen?
ask-retry = Dieses Spielfeld neu beginnen?
ask-cost = Das Spiel wird zur Übung und zählt nicht für deine Bestzeiten.
ask-cost-streak = Eine laufende Siegesserie endet damit.
ask-cost-daily = Dieses Feld zählt dann nicht für deine Tagesserie.
ask-show = Zeigen
ask-play-on = Weiterspielen

show-odds = Risiko anzeigen
hide-odds = Risiko aus
odds-exact = Das Minenrisiko in Prozent
odds-estimated = Geschätzt: zu verzwickt für exakte Werte
odds-elsewhere = Für jedes Feld ohne Angabe beträgt es { $risk }.
cell-odds = { $name }, Risiko { $risk }
cell-at-cut = { $name }, am Rand des Ausschnitts
cell-safe = { $name }, sicher
cell-conflict = { $name }, im Widerspruch
cell-best-click = { $name }, bester Klick
cell-too-many-flags = { $name }, zu viele Flaggen
no-layout-numbers = Keine Minenverteilung passt { $count ->
        [one] zur Zahl
       *[other] zu den Zahlen
    } bei (Zeile, Spalte) { $places }.
no-layout-total = Keine Verteilung passt zur Minenzahl { $mines }: Diese Stellung enthält { $fewest } bis { $most }.
no-layout-exactly = Keine Verteilung passt zur Minenzahl { $mines }: Diese Stellung enthält genau { $count }.
no-layout-gap = Keine Verteilung passt zur Minenzahl { $mines }. Die Zahlen erlauben { $fewest } oder { $most } Minen, aber nicht jede Anzahl dazwischen.
analysis = Analysebrett
analysis-from-review = Aufs Analysebrett
analysis-open = Datei öffnen…
analysis-copy = Als Text kopieren
analysis-copy-mine = Als .mine kopieren
analysis-clear = Alle Felder verdecken
analysis-set = Feld setzen auf: { $shows }
analysis-empty = Bring eine Stellung mit
analysis-empty-detail = Füge eine ein, oder wähle ein Feld und tippe seine Zahl. F ist eine Flagge, Entf verdeckt es wieder.
analysis-conflict = { $count ->
        [one] Diese Zahl kann nicht stimmen
       *[other] Diese { $count } Zahlen können nicht alle stimmen
    }
analysis-conflict-detail = Keine Verteilung der Minen passt zum Umrandeten. Korrigiere eine Zahl oder ein Feld daneben.
analysis-total = Wie viele Minen hat das ganze Spielfeld?
analysis-total-detail = Trage sie unter Minen ein, samt Flaggen. Die Zahlen erlauben { $fewest } bis { $most }.
analysis-total-exactly = Trage sie unter Minen ein, samt Flaggen. Die Zahlen erlauben nur { $count }.
analysis-wrong-total = Die Minenzahl passt nicht
analysis-safe = { $count ->
        [one] 1 Feld ist sicher
       *[other] { $count } Felder sind sicher
    }
analysis-safe-detail = Wähle einen Haken oder eine blasse Flagge und frage, warum.
analysis-safe-at = Bei { $places }.
analysis-elsewhere = Felder ohne Angabe haben ein Risiko von { $risk }.
analysis-estimated = Die Chancen sind geschätzt, da die Stellung für eine genaue Lösung zu verwickelt ist.
analysis-finished = Es sind nur Minen übrig
key-total = Minenzahl auf dem Analysebrett
paste = Einfügen
not-pasted = Nicht eingefügt
paste-nothing = Die Zwischenablage hat keinen Text geliefert. Kopiere eine Stellung, ein Spielfeld, einen Code oder einen Link als Text; ein Bild kann nicht gelesen werden.
offer = Dieses Spielfeld spielen?
offer-detail = Seine Minen standen vorher fest, daher ist das Spiel eine Übung.
solve-legend = Minenrisiko in Prozent: S ist sicher, X eine Mine und [n] ein offenes Feld.
solve-finished = Alle sicheren Felder sind aufgedeckt.

no-guess = Ratefrei
mode = Modus
mode-classic = Klassisch
mode-classic-detail = Manchmal musst du raten.
mode-fair = Fair
mode-fair-detail = Wenn du raten musst, triffst du nie eine Mine.
mode-no-guess-detail = Logik allein löst das Spielfeld.
mode-graded = Ratefrei · { $grade }
grade = Stufe
grade-any = Alle
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
grade-evil = Fies
grade-any-detail = Leicht oder schwer, wie es kommt.
grade-easy-detail = Eine Zahl nach der anderen genügt.
grade-medium-detail = Du brauchst zwei Zahlen zusammen.
grade-hard-detail = Ein- oder zweimal reichen zwei Zahlen nicht.
grade-evil-detail = Immer wieder reichen zwei Zahlen nicht.
ready-easy = Beginne irgendwo. Hier genügt immer eine einzelne Zahl.
ready-medium = Beginne irgendwo. Raten musst du nie, aber zwei Zahlen zusammen betrachten.
ready-hard = Beginne irgendwo. Raten musst du nie, aber ein- oder zweimal reichen zwei Zahlen nicht.
ready-evil = Beginne irgendwo. Raten musst du nie, aber immer wieder reichen zwei Zahlen nicht.
ready-fair = Beginne irgendwo. Wenn du raten musst, geht es immer gut.
ready-autopilot = Mit Autopilot gilt dieses Spiel als Übung.
ready-autopilot-daily = Beim Tagesrätsel bleibt der Autopilot aus.
strict = Streng
strict-detail = Unnötiges Raten verliert immer.
strict-not-classic = Streng gibt es für Fair und Ratefrei.
too-large-to-judge = Fair und streng geht es auf Spielfeldern bis { $most } Felder.
ruling-forced = Raten war nötig
ruling-forced-detail = Es konnte keine Mine sein. Bisher in diesem Spiel: { $count }.
ruling-unjudged = Dieser Zug war zu schwer zu beurteilen und blieb ungestraft.
ruling-needless = Streng: Unnötiges Raten verliert
ruling-unforgiven = Dieser Zug war nicht zu retten: Es fand sich keine Verteilung, in der er sicher ist.
forced-anywhere = Jetzt musst du raten
forced-anywhere-detail = Öffne ein Feld, das nicht sicher eine Mine ist: Es wird frei sein.
forced-unknown = Kein sicheres Feld gefunden
forced-unknown-detail = Diese Stellung ist zu schwer zu beurteilen; Raten wird verziehen, wenn es geht.
forced-only = Raten ist nur bei { $cells } nötig.
forced-nowhere = Jetzt musst du nicht raten.
dealing = Ratefreies Spielfeld wird erzeugt…
cancel = Abbrechen
no-board = Kein ratefreies Spielfeld gefunden
no-board-detail = Bei so vielen Minen gibt es vielleicht keines.
deal-again = Neuer Versuch
deal-classic = Klassisch
no-grade = Kein Spielfeld der Stufe { $grade } gefunden
no-grade-detail = Am nächsten kommt die Stufe { $nearest }.
deal-nearest = { $nearest } spielen
console-no-grade = Kein Spielfeld der Stufe { $grade } gefunden. Tippe m { $nearest } für die nächste Stufe, oder öffne ein Feld für einen neuen Versuch.
generate-no-grade = Kein Spielfeld der Stufe { $grade } gefunden. Am nächsten kommt --grade { $nearest }.
console-no-board = Kein ratefreies Spielfeld gefunden; bei so vielen Minen gibt es vielleicht keines. Decke ein Feld auf, um es erneut zu versuchen, oder gib c für ein klassisches Spiel ein.
generate-no-board = Kein ratefreies Spielfeld gefunden. Versuche es mit weniger Minen oder einem anderen Start.
lost-safe-move = Das Feld mit Haken wäre sicher gewesen.
console-safe-move = Es gab einen sicheren Zug.
start-off-board = Der Start muss ROW,COL (Zeile,Spalte) sein, von 1,1 bis { $rows },{ $cols }.
help-no-guess = Ein Spielfeld erzeugen, das sich allein mit Logik lösen lässt
help-grade = Ein ratefreies Spielfeld in dieser Stufe
help-fair = Wenn du raten musst, triffst du nie eine Mine
help-strict = Unnötiges Raten verliert immer; schließt --fair ein, außer bei ratefreien Spielfeldern
help-generate = Spielfelder ausgeben
help-solve = Für Stellungen das Risiko und den besten Zug nennen
help-start = Das Feld, das zuerst aufgedeckt wird; standardmäßig die Mitte
help-count = Wie viele Spielfelder ausgegeben werden
help-positions = Stellungen: * verdeckt, F Flagge, ? Fragezeichen, Ziffer oder . offen; - ist die Standardeingabe
help-total = Die Minen auf dem ganzen Spielfeld, falls die Datei sie nicht nennt

unsound = Das ist keine gültige { $format }-Datei ({ $place }): { $fault }.
unreadable-here = Diese { $format }-Datei lässt sich nicht lesen: { $place }: { $fault }.
place-byte = bei Byte { $number }
place-line = in Zeile { $number }
place-event = bei Ereignis { $number }
cause-cut-off = Sie ist abgeschnitten
cause-foreign = Sie ist beschädigt oder eine andere Art von Datei
cause-newer = Ihr Format ist zu neu für diese Version
cause-unknown = diese Version kennt „{ $name }“ nicht
cause-mine-off-board = Eine Mine liegt außerhalb des Spielfelds
cause-mine-twice = Eine Mine ist doppelt aufgeführt
cause-other-rules = Es wurde nach Regeln gespielt, die dieses Spiel nicht kennt
cause-too-many-events = Sie überschreitet die Grenze von { $most } Ereignissen
cause-too-many-games = Sie überschreitet die Grenze von { $most } Spielen
cause-too-many-opened = ihre zurückgenommenen und wiederholten Züge überschreiten die Grenze von { $most } geöffneten Feldern
no-board-in-it = Es ist kein Spielfeld enthalten.
unknown-format = Diese Art von Datei liest das Spiel nicht. Es liest: { $formats }
file-empty = Die Datei ist leer.
file-other-kind = Das ist weder ein Replay noch ein Spielfeld, sondern eine { $kind }-Datei.
file-other-ron = Das ist kein Replay dieses Spiels. Auch Einstellungen und Dateien anderer Programme enden auf .ron.
file-set = Diese Datei enthält eine Sammlung von Spielen. Importiere sie und wähle dann ein Spiel aus.
cannot-write = { $file } lässt sich nicht schreiben: { $cause }.
cannot-write-format = Die Zieldatei muss auf .ron, .msr, .evf, .mbf oder .txt enden.
convert-would-replace = Diese Datei existiert bereits und enthält nicht dasselbe Spiel oder Spielfeld. Mit --force wird sie ersetzt.
unwritable = Das lässt sich nicht als { $format } schreiben: { $reason }.
unwritable-no-moves = Es wurde kein Zug gemacht
unwritable-too-large = Das Format fasst höchstens 255 Zeilen und 255 Spalten
unwritable-too-long = Das Spiel ist zu lang für das Format
unwritable-undo = Im Spiel wurden Züge zurückgenommen
unwritable-autopilot = Der Autopilot hat im Spiel mitgespielt
unwritable-win-by-flags = Das Spiel wurde durch Flaggen gewonnen
unwritable-question-mark = Ein Fragezeichen hat das Öffnen einer Fläche aufgehalten
code-none = Darin ist kein Spielfeld-Code und kein Link zu einem Spielfeld. Ein Code beginnt mit MS-.
code-mistyped = Dieser Code ist vertippt oder unvollständig.
code-newer = Dieser Code stammt aus einer neueren Version von Minesweeper.
link-mistyped = Dieser Link zu einem Spielfeld ist abgeschnitten oder vertippt.
help-code = Code oder Link eines Spielfelds, oder eine Nachricht, die einen enthält
help-history = Die beendeten Spiele auflisten
help-review = Jeden Zug eines Replays bewerten
help-clicks = Die wenigsten Klicks finden, die ein Spielfeld räumen
help-review-clicks = Auch auflisten, was jeder Klick gegenüber dem besten Weg verlor
help-convert = Ein Replay oder Spielfeld in einem anderen Format schreiben
help-csv = CSV ausgeben
help-replay = Eine Aufzeichnung (.ron .msr .avf .rmv .evf .mvf .rawvf), ein Feld (.mbf .abf oder Text) oder ein Ordner oder eine Sicherung zum Importieren
help-to = Die Zieldatei: .ron, .msr, .evf, .mbf oder .txt
help-force = TO auch ersetzen, wenn die Datei ein anderes Spiel oder Spielfeld enthält
help-import = Aufzeichnungen in Verlauf und Rekorde übernehmen oder einen Import zurücknehmen
help-import-paths = Aufzeichnungen, Ordner mit Aufzeichnungen, eine Sicherung oder ein anderes Datenverzeichnis
help-not-me = Importierte Partien dieses Spielers aus Rekorden und Fortschritt heraushalten
help-me = Importierte Partien dieses Spielers wieder mitzählen
help-import-list = Bisherige Importe und ihre Spieler auflisten
help-take-back = Die Partien des Imports mit dieser Nummer entfernen
import-name-empty = ein Name darf nicht leer sein
import-no-such-player = Noch keine importierte Partie hat einen Spieler namens „{ $name }“.
import-no-such = Es gibt keinen Import { $number }. Alle zeigt --list.
import-games = { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
import-added = { $count ->
        [one] { $count } Partie wurde hinzugefügt.
       *[other] { $count } Partien wurden hinzugefügt.
    }
import-added-known = { $added } { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
import-none-found = Dort wurden keine Aufzeichnungen gefunden.
import-refused = { $count ->
        [one] { $count } Datei ließ sich nicht importieren.
       *[other] { $count } Dateien ließen sich nicht importieren.
    }
import-stopped = Der Import wurde angehalten. Ein erneuter Import holt den Rest.
import-taken-back = { $count ->
        [one] { $count } Partie wurde entfernt.
       *[other] { $count } Partien wurden entfernt.
    }
import-unreadable = Sie lässt sich nicht lesen: { $cause }.
import-no-recording = Das ist keine Aufzeichnung einer Partie.
import-unfinished = Die Aufzeichnung endet, bevor die Partie gewonnen oder verloren ist.
import-not-counted = nicht in den Rekorden
imports-none = Es wurde noch nichts importiert.
imports-past = Bisherige Importe
imports-players = Spieler
import = Aufzeichnungen importieren
import-ask = Aufzeichnungen importieren…
import-kinds = Aufzeichnungen
import-detail = Partien aus Arbiter, Metasweeper, Viennasweeper oder Minesweeper Clone kommen in Zeiten und Fortschritt. Dateien oder Ordner lassen sich auch auf dieses Fenster ziehen.
import-folder = Ordner wählen…
import-files = Dateien wählen…
import-running = Import läuft
import-looking = Aufzeichnungen werden gesucht…
import-progress = Datei { $done } von { $total }
import-meanwhile = Der Import läuft weiter, wenn dieser Dialog geschlossen wird.
import-stop = Anhalten
import-copy-refused = Ganze Liste kopieren
import-copied = Die Liste wurde kopiert.
imports-counted = Wessen Partien als eigene zählen
imports-more = Weitere Spieler
imports-count-none = Keine zählen
imports-count-all = Alle zählen
take-back = Zurücknehmen
take-back-question = { $count ->
        [one] Diese Partie entfernen?
       *[other] Diese { $count } Partien entfernen?
    } Die Originaldateien bleiben unberührt.
take-back-keep = Behalten
take-back-confirm = Entfernen

decimal-point = ,
thousands-gap = .
figure-bbbv = 3BV { $bbbv }
figure-speed = { $speed } 3BV/s
figure-efficiency = Effizienz { $percent }
figure-forced = { $count }× Raten nötig
figures-explained = 3BV ist die Größe eines Spielfelds in Klicks: so viele braucht es ohne Akkorde. 3BV/s ist dein Tempo. Die Effizienz ist das geschaffte 3BV pro Klick.
counters = Zähler
counters-show = Zähler zeigen
counters-hide = Zähler ausblenden
counters-hidden = Die Zähler sind ausgeblendet.
counters-detail = Tempo und Klicks in Zahlen, neben dem Spielfeld.
counters-choose = Werte wählen…
counters-figures = Werte
counters-withheld = Was von verdeckten Minen abhängt, erscheint erst nach dem Spiel.
counters-later = nach dem Spiel
counters-speed = Tempo
counters-clicks = Klicks
counters-board = Spielfeld
counter = { $name }: { $value }
counter-time = Zeit
counter-time-detail = Sekunden seit dem ersten Klick.
counter-pace = Auf Kurs für
counter-pace-detail = Die Zeit für das ganze Spielfeld bei diesem Tempo.
counter-bbbv = 3BV
counter-bbbv-detail = Die Klicks, die das Spielfeld einzeln aufdecken: erledigt und insgesamt.
counter-speed = 3BV/s
counter-speed-detail = Erledigte 3BV pro Sekunde.
counter-stnb = STNB
counter-stnb-detail = Eine Wertung, die 8 × 8, die mittlere und die höchste Stufe vergleicht. Andere Spielfelder haben keine.
counter-left = Links
counter-left-detail = Klicks zum Aufdecken.
counter-right = Rechts
counter-right-detail = Klicks zum Setzen oder Entfernen einer Flagge.
counter-chords = Ringsum
counter-chords-detail = Klicks auf eine Zahl, um ringsum aufzudecken.
counter-clicks = Alle Klicks
counter-clicks-detail = Links, rechts und ringsum zusammen.
counter-click-rate = Klicks/s
counter-click-rate-detail = Alle Klicks pro Sekunde.
counter-effective = Wirksam
counter-effective-detail = Klicks, die etwas aufgedeckt haben, und die erste Flagge auf jeder Mine.
counter-fewest = Minimum
counter-fewest-detail = Die wenigsten Klicks für dieses Spielfeld, wenn man seine Minen kennt.
counter-efficiency = Effizienz
counter-efficiency-detail = Erledigte 3BV pro Klick.
counter-correctness = Trefferquote
counter-correctness-detail = Der Anteil der wirksamen Klicks.
counter-throughput = Ausbeute
counter-throughput-detail = Erledigte 3BV pro wirksamem Klick.
counter-path = Weg
counter-path-detail = Der Weg des Zeigers, mit 16 Pixeln pro Feld.
counter-openings = Freiflächen
counter-openings-detail = Leere Flächen, die ein Klick aufdeckt.
counter-islands = Inseln
counter-islands-detail = Gruppen von Zahlen, die kein leeres Feld berühren.
counter-zini = ZiNi
counter-zini-detail = Die Klicks eines Wegs, der stets dort ringsum aufdeckt, wo es am meisten bringt.
counter-human-zini = Human ZiNi
counter-human-zini-detail = ZiNi mit den Freiflächen zuerst und nur von offenen Feldern aus.
lost-pace = Das Tempo hätte { $time } ergeben.
verdict-safe = Ein sicherer Zug
verdict-certain-mine = Die Zahlen verrieten diese Mine
verdict-wrong-flag = Eine falsche Flagge führte zur Mine
verdict-needless = Raten war hier nicht nötig
verdict-forced = Raten war nötig
verdict-forced-fatal = Raten war nötig: kein Feld sicher
verdict-coin = Erzwungenes 50:50: einfach Pech
verdict-unknown = Zu verzwickt für ein Urteil
result-won = gewonnen
result-lost = verloren
result-unfinished = unbeendet
result-forced = durch Ratezwang verloren
result-mistake = durch Fehler verloren
result-practice = { $result } (Übung)
result-daily = { $result } (Tagesrätsel)
review-safe-moves = Garantiert sichere Züge: { $safe } von { $moves }.
review-no-moves = Es gibt keinen Zug zu beurteilen.
review-autopilot = Die Züge des Autopiloten zählen nicht mit.
review-spared = Nicht gezählt, da ohne Gefahr: { $count }-mal Ratezwang.
review-line = Zeile { $row }, Spalte { $col }: { $verdict } (Risiko { $risk })
clicks-fewest = Wenigste Klicks: { $count }
clicks-at-most = Wenigste Klicks: höchstens { $count }
clicks-zinis = ZiNi { $zini } · Human ZiNi { $human }
clicks-lost-of = Klicks: { $count }, verloren: { $lost }
clicks-hindsight = Das ist ein Rückblick: Der beste Weg weiß, wo die Minen liegen.
clicks-bound = Das Spielfeld ist zu groß für eine volle Suche, es kann also einen kürzeren Weg geben.
clicks-no-board = Das Spiel endete, bevor seine Minen gelegt waren.
clicks-too-many = Bei dieser Spielfeldgröße werden Verluste für Spiele mit bis zu { $most } Klicks berechnet.
click-open = ({ $row }, { $col }) aufdecken
click-mark = ({ $row }, { $col }) markieren
click-chord = um ({ $row }, { $col }) aufdecken
click-best = Ein bester Klick
click-lost = { $count ->
        [one] 1 Klick verloren
       *[other] { $count } Klicks verloren
    }
click-fatal = Dieser Klick traf eine Mine
click-futile = Er änderte nichts.
click-undone = Er wurde zurückgenommen.
click-made = Gespielt: { $click }.
click-better = Besser: { $click }.
click-left = Wenigste Klicks ab hier: { $count }.
clicks-working = Die Verluste der Klicks werden berechnet…
clicks-figure-made = Klicks
clicks-figure-fewest = Minimum
clicks-figure-lost = Verloren
clicks-zinis-explained = ZiNi schätzt die wenigsten Klicks, indem es immer dort ringsum aufdeckt, wo das am meisten bringt. Human ZiNi deckt zuerst alle freien Flächen auf.
clicks-costly = Teure Klicks
lost-in-all = Insgesamt { $count } verloren: { $kinds }.
lost-opening = { $count } beim Aufdecken
lost-marking = { $count } beim Markieren
lost-chording = { $count } ringsum
lost-idle = { $count } ohne Wirkung
clicks-none-costly = Kein Klick hat etwas verloren.
clicks-next-costly = Nächster teurer Klick
click-of = Klick { $number } von { $count }
legend-no-loss = Kein Verlust
legend-lost = Verlust
route-from-here = Bester Weg
route-from-start = Ganzen besten Weg abspielen
route-finding = Der beste Weg wird gesucht…
route-title = Der beste Weg, im Rückblick
route-title-bound = Der beste gefundene Weg, im Rückblick
route-click = { $number }: { $click }
route-close = Zurück zur Analyse
history-empty = Noch keine beendeten Spiele
seconds = { $seconds } s
detail-risk = Dieser Zug hatte ein Risiko von { $risk }.
detail-strict = Im strengen Spiel verliert unnötiges Raten immer.
detail-safe-cells = { $count ->
        [one] Ein Feld war
       *[other] { $count } Felder waren
    } garantiert sicher.
detail-unavoidable = Dieses 50:50 hätte sich nie klären lassen.
detail-best = Besser konnte man nicht raten.
detail-as-safe = Der beste Rateversuch hatte dasselbe Risiko.
detail-better = Die beste Wahl ist gelb umrandet (Risiko { $risk }).
detail-better-at = Die beste Wahl war Zeile { $row }, Spalte { $col } (Risiko { $risk }).
detail-chances = Damit gewinnt man in { $best } der Fälle, mit deinem Zug in { $own }.
detail-owed = Dieses 50/50 war ohnehin fällig, und seine Zahl hätte helfen können.
detail-spared = Im fairen Spiel konnte das nicht schiefgehen.
needed-for-safe-cell = Ein sicheres Feld war { $means } zu finden.
needed-for-mine = Die Mine war { $means } zu erkennen.
needed-for-move = Weiter ging es { $means }.
needed-for-easiest = Das leichteste war { $means } zu finden.
means-one-number = mit einer Zahl
means-pattern = mit dem Muster { $pattern }
means-two-numbers = mit zwei Zahlen
means-three-or-more = mit drei oder mehr Zahlen
means-counting = durch Zählen der Minen

review = Analyse
review-title = Analyse · { $game }
back = Zurück
back-to-game = Zum Spiel
export = Export…
export-ron = Replay für dieses Programm
export-evf = Replay für andere Programme
export-mbf = Nur das Spielfeld
no-file-dialog = Kein Dateidialog
no-file-dialog-detail = Für die Dateiauswahl wird ein Desktop-Portal wie xdg-desktop-portal-gtk oder zenity gebraucht. Installiere eines davon und versuche es erneut.
exported = Exportiert
exported-to = Gespeichert unter { $path }
not-exported = Nicht exportiert
not-opened = Nicht geöffnet
open-file = Replay oder Spielfeld öffnen…
file-kinds = Replays und Spielfelder
star = Dieses Replay dauerhaft behalten
show-why = Warum?
try-from-here = Ab hier neu spielen
key-moments = Voriger oder nächster Moment
race = Gegen dieses Spiel antreten
race-none = Dieses Spiel endete mit dem ersten Klick, ein Rennen ist nicht möglich.
race-title = Rennen gegen den Geist
race-to-beat = Zu schlagen: { $time }
race-start = Öffne das markierte Feld, und der Geist startet mit dir.
race-level = Gleichauf mit dem Geist
race-ahead = { $gap } voraus
race-behind = { $gap } zurück
race-tied = Du lagst gleichauf mit dem Geist.
race-won = Geist um { $gap } geschlagen
race-lost = Der Geist war { $gap } schneller
race-over-pace = Der Geist kam nie an, und du warst { $gap } schneller als sein Tempo.
race-under-pace = Der Geist kam nie an, doch sein Tempo war { $gap } schneller.
race-was-ahead = Du lagst { $gap } vor dem Geist.
race-was-behind = Du lagst { $gap } hinter dem Geist.
race-again = Revanche
ghost-won = Der Geist war nach { $time } fertig.
ghost-lost = Der Geist traf bei { $time } eine Mine; danach zählt sein Tempo.
ghost-stopped = Der Geist hörte bei { $time } auf; danach zählt sein Tempo.
play = Abspielen
previous-move = Voriger Zug
next-move = Nächster Zug
next-mistake = Nächster Fehler
speed = Tempo
timeline = Zeitleiste
move-of = Zug { $number } von { $count }, nach { $time }
review-end = Das Ende des Spiels
review-judging = Züge werden bewertet…
legend-safe = Sicher
legend-forced = Ratezwang
legend-needless = Unnötig geraten
legend-mine = Mine
legend-odds = Auf Feldern: Risiko in %
summary = Übersicht
review-tabs = Ansicht
tab-logic = Logik
tab-clicks = Klicks
tab-time = Zeit
time-thinking = Denken
time-travel = Mausweg
time-hints = Tipps
time-method = Mausweg ist die Zeit, in der sich der Zeiger dem nächsten Klick nähert. Der Rest ist Denken.
time-no-pointer = Dieses Spiel lief per Tastatur, Touch oder im Terminal und hat daher keinen Mausweg.
time-whole-path = Ganzer Weg
time-whole-path-detail = Der Weg des Zeigers durch das ganze Spiel.
time-path-shown = Der ganze Weg wird gezeigt. Länge in Pixeln: { $pixels }.
time-path-hidden = Der ganze Weg ist ausgeblendet.
time-by-need = Denkzeit je Zug
time-slowest = Langsamste Züge
time-none = Kein Zug hat Zeit gekostet.
wait-thinking = { $time } Denken
wait-travel = { $time } Mausweg
wait-hint = { $time } für Tipps
need-guess = Geraten
need-unknown = Nicht beurteilt
summary-accuracy = Genauigkeit: { $percent }
summary-count = { $safe } von { $moves } Zügen
summary-safe = waren garantiert sicher.
summary-practise = { $count ->
        [one] Diese Stellung üben
       *[other] Diese { $count } üben
    }
moments = Momente
moments-none = Kein Raten, kein Zögern.
moment-pause = Längste Pause: { $time }
moment-nothing-safe = Kein Feld war sicher.
moment-coin = Ein unlösbares 50:50.
moment-best = Das war die beste Wahl.
moment-not-best = Ein anderes Feld war besser.

skills = Deine Fertigkeiten
skills-about = Wie oft gefunden, und wie schnell
skills-judging = Deine Spiele werden geprüft…
skills-unmet = noch nie
skills-too-few = zu selten
skills-found = { $found } von { $chances } gefunden.
skills-weakest = Am schwächsten: { $technique }
skills-slowest = Am langsamsten: { $technique }
cost-title = Kostet am meisten: { $technique }
cost-detail = Etwa { $time } je Spiel ({ $board }).
cost-method = So viel länger denkst du als bei Zügen mit einer Zahl, gemessen an { $moves } Zügen in { $games } Spielen.
cost-practise = Auf Zeit üben
skills-practise = Üben
skills-empty = Noch nichts zu messen
skills-empty-detail = Spiele eine Runde oder löse Aufgaben. Eine Fertigkeit erscheint nach { $count } Gelegenheiten.

puzzles = Aufgaben
puzzles-of = Aufgaben · { $technique }
puzzles-next = Nächste Aufgabe
puzzles-own = Das stammt aus einem deiner Spiele.
puzzles-flags = Die vorgegebenen Flaggen stimmen.
puzzles-cut = Hinter den gestrichelten Rändern geht das Spielfeld weiter.
puzzles-part = Du hast die Zeilen { $top } bis { $bottom } und die Spalten { $left } bis { $right } eines größeren Spielfelds.
puzzles-all-in-view = Alle übrigen Minen liegen im Ausschnitt.
puzzles-rating = Deine Wertung
puzzles-estimate = Aufgaben werden nach ihrem Beweis bewertet, daher sind Wertungen Schätzungen.
puzzles-rated = { $technique }, Wertung etwa { $rating }.
puzzles-unrated = Sie wird nicht gewertet, da du sie schon kennst.
puzzles-change = Deine Wertung ändert sich um { $change }.
puzzles-sentence = { $words }.
puzzles-week = { $change } diese Woche
puzzles-chart = Deine Wertung zuletzt: von { $first } auf { $last }
puzzles-own-count = { $count } aus deinen Spielen
puzzles-none = Noch keine Aufgaben aus deinen Spielen
puzzles-again = Weiter mit gewerteten Aufgaben
timed-again = Noch eine Runde
timed-pace = Im Schnitt hast du { $time } gebraucht.
timed-earlier = Zuvor waren es { $time }.
timed-too-few = Zu wenige für ein Tempo. Erst sicher werden, dann schnell.
puzzles-title = Training · { $number } von { $count }
puzzles-ask = Decke ein garantiert sicheres Feld auf
puzzles-right = Richtig, dieses Feld ist sicher
puzzles-mine = Nein, dieses Feld ist eine Mine
puzzles-risky = Nein, dieses Feld hat ein Risiko von { $risk }
puzzles-done = Du hast { $solved } von { $count } gefunden
puzzles-done-detail = Hier erscheinen die sicheren Züge, die du in deinen Spielen übersiehst. Was du erneut übersiehst, kommt früher wieder.

learn = Lernen
progress = Fortschritt
loading = Wird geladen…
progress-empty-detail = Beende ein Spiel auf diesem Spielfeld, um deinen Fortschritt zu sehen.
stat-games = Spiele
stat-win-rate = Siegquote
stat-streak = Siegesserie
stat-best-streak = Beste Serie
stat-best = Bestzeit
stat-median = Medianzeit
stat-dailies = Tagesrätsel: { $won } von { $count } im ersten Versuch gewonnen.
stat-practice = { $count ->
        [one] 1 Übungsspiel zählt
       *[other] { $count } Übungsspiele zählen
    } nur unter „Spiele“.
stat-forfeits = { $count ->
        [one] 1 Spiel wurde ersetzt oder mit Hilfe gespielt und zählt
       *[other] { $count } Spiele wurden ersetzt oder mit Hilfe gespielt und zählen
    } als nicht gewonnen.
losses = Niederlagen
losses-forced = Ratezwang: { $count }
losses-mistakes = Fehler: { $count }
plot-time = Sekunden pro Sieg, mit Trend
plot-speed = 3BV/s pro Sieg, mit Trend
plot-wins = Deine Siege, vom ersten zum letzten
plot-point = Sieg { $number }: { $value }
latest-games = Letzte Spiele
games = Alle Spiele
games-count = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
games-count-of = { $count } von { $all }
games-empty-detail = Hier erscheint jedes Spiel, das du beendest.
games-none = Kein passendes Spiel
games-none-detail = Versuche es mit weniger Filtern.
games-filter = Filter
games-reset = Zurücksetzen
games-sort = Sortieren nach
games-ascending = Aufsteigend
games-descending = Absteigend
games-any-board = Alle Spielfelder
games-any-mode = Alle Modi
games-result = Ergebnis
games-any-result = Jedes Ergebnis
games-won = Gewonnen
games-lost = Verloren
games-origin = Herkunft
games-any-origin = Jede Herkunft
games-played-here = Hier gespielt
games-imported = Importiert
games-starred = Mit Stern
games-no-replay = { $game }, kein Replay
watch = Analyse: { $game }

daily = Tagesrätsel
daily-ask = Tagesrätsel…
daily-detail = Alle bekommen dieselben ratefreien Spielfelder. Es zählt dein erster Versuch.
daily-unplayed = Noch nicht gespielt
daily-begun = Begonnen, nicht beendet
daily-won = Gewonnen in { $time }
daily-won-helped = Gewonnen in { $time }, mit Hilfe
daily-lost = Verloren nach { $time }
daily-streak = { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    } in Folge
daily-no-streak = Zurzeit keine Serie
daily-longest = Längste Serie: { $count }
daily-won-count = { $won } von { $count } gewonnen
daily-play = Spielen
daily-named = { $action }: { $level }
daily-past-detail = Vergangene Tage kannst du nachholen. Sie stehen im Kalender, retten aber keine Serie.
daily-today = Heute
daily-again = Nochmal
daily-late = { $result } (nachgeholt)
daily-level = { $level }: { $result }
daily-shared = { app-name }, Tagesrätsel vom { $date }
daily-of = Tagesrätsel vom { $date }
daily-copy = Ergebnis kopieren
daily-copy-short = Kopieren
daily-next = Nächste Stufe
daily-won-streak = { $count ->
        [one] Damit beginnt eine Serie.
       *[other] Das sind { $count } Tage in Folge.
    }
daily-won-late = Nachgeholte Tage zählen für keine Serie.
daily-won-no-streak = Ein Sieg mit Hilfe zählt für keine Serie.
daily-not-first = Nur dein erster Versuch zählt.
calendar = Kalender
calendar-month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
calendar-weekday = { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
calendar-first-weekday = 1
calendar-previous = Voriger Monat
calendar-next = Nächster Monat
share = Spielfeld kopieren/einfügen
share-ask = Spielfeld kopieren/einfügen…
share-this = Dieses Spielfeld
share-detail = Wer den Code einfügt, bekommt dieselben Minen und denselben Start.
share-unlaid = Die Minen werden beim ersten Klick gelegt. Bis dahin gibt es nichts zu kopieren.
share-discloses = Der Code verrät die Minen, daher wird dieses Spiel zur Übung.
copy-code = Code kopieren
copy-link = Llamasweeper-Link kopieren
code-copied = Kopiert
share-other = Ein anderes Spielfeld
share-other-detail = Füge einen Code, einen Link, ein Spielfeld oder eine Stellung ein, oder tippe einen Code.
code = Code

fit = An Fenster anpassen
minimap = Übersicht des Spielfelds
tap-flags = Tippen setzt Flaggen
said-mine = Eine Mine.
said-opened = { $count ->
        [one] 1 Feld aufgedeckt.
       *[other] { $count } Felder aufgedeckt.
    }
said-marked = Jetzt { $shows }. Minen übrig: { $left }.
said-flagged = Gesetzte Flaggen: { $count }. Übrige Minen: { $left }.
said-undone = Zug zurückgenommen.
said-neighbour = { $direction ->
        [up-left] Oben links
        [up] Oben
        [up-right] Oben rechts
        [left] Links
        [right] Rechts
        [down-left] Unten links
        [down] Unten
       *[down-right] Unten rechts
    }: { $shows }.
said-status = Minen übrig: { $left }. Sichere Felder aufgedeckt: { $opened } von { $safe }. Zeit: { $time }.

help-autoplay = Viele Partien nach den Tipps spielen und die Siegquote ausgeben
help-games = Wie viele Partien gespielt werden
help-autoplay-start = Das zuerst geöffnete Feld; sonst in oder nahe einer Ecke, was auf den drei Stufen am häufigsten gewinnt
help-threads = Wie viele Partien gleichzeitig laufen; standardmäßig eine pro Kern
autoplay-score = { $wins } von { $games } Partien gewonnen: { $rate } % (95-%-Intervall { $low } % bis { $high } %)

## Backups, merges and the history

help-backup = Alle Spiele und Fortschritte in einer ZIP-Datei sichern
help-backup-file = Die Zieldatei. Mit „import“ lässt sie sich wiederherstellen oder auf einem anderen Computer zusammenführen
help-import-restore = Die Rücknahme des Imports mit dieser Nummer rückgängig machen
backup-not-zip = der Name einer Sicherung muss auf .zip enden
backup-saved = Sicherung gespeichert unter { $file }
backup-foreign = Diese ZIP-Datei ist keine Minesweeper-Sicherung. Falls sie Aufzeichnungen enthält, entpacke sie und importiere den Ordner.
backup-damaged = Diese ZIP-Datei ist beschädigt oder verschlüsselt, daher wurde nichts daraus übernommen.
backup-oversized = Diese ZIP-Datei ergäbe entpackt über { $limit } GiB oder mehr als das 100-Fache ihrer Größe. Das ist für eine Sicherung zu groß.
merge-done = Auch Tagesfelder, Lektionen, Sterne und Rätsel wurden zusammengeführt.
merge-damaged = Diese Datei ist beschädigt. Der lesbare Teil wurde übernommen.
merge-newer = Diese Datei stammt aus einer neueren Minesweeper-Version. Aktualisiere das Spiel und importiere sie erneut.
import-corrected = { $count ->
        [one] Der Modus von { $count } Spiel wurde korrigiert.
       *[other] Der Modus von { $count } Spielen wurde korrigiert.
    }
import-cleared = { $count ->
        [one] { $count } Sieg fehlt in deinen Bestzeiten, weil du die Tabelle geleert hast. Das kannst du in der Bestenliste rückgängig machen.
       *[other] { $count } Siege fehlen in deinen Bestzeiten, weil du die Tabelle geleert hast. Das kannst du in der Bestenliste rückgängig machen.
    }
import-also-known = { $count } auch in einem früheren Import
imports-taken-back = Zurückgenommen
store-no-replay = Die Aufzeichnung dieses Spiels wurde nicht aufbewahrt.
notice-rebuilt = { $file } war beschädigt, daher wurden deine Bestzeiten aus deinen Spielen neu berechnet. Eine Kopie liegt unter { $copy }.
unfinished-more = Mehr anzeigen
clear-undo = Gelöschte Zeiten wiederherstellen
warn-rebuilt = Deine Bestzeiten wurden aus deinen Spielen neu berechnet.
help-only-me = Alle Namen außer den mit --me genannten aus deinen Rekorden heraushalten
merge-inner = Dies ist ein Minesweeper-Datenordner. Importiere ihn einzeln, um ihn zusammenzuführen.
backup = Sichern und zusammenführen
backup-ask = Sichern und zusammenführen…
backup-detail = Eine Sicherung ist eine ZIP-Datei mit all deinen Spielen, Aufzeichnungen und Fortschritten.
backup-save = Sicherung speichern…
backup-merge-detail = Beim Zusammenführen kommen die Spiele und Fortschritte einer Sicherung oder eines anderen Computers zu deinen hinzu. Kein Spiel geht verloren, und keines kommt doppelt vor.
backup-merge = Sicherung zusammenführen…
backup-merge-folder = Datenordner zusammenführen…
backup-saving = Sicherung wird gespeichert…
backup-merging = Wird zusammengeführt…
merge-question = Die Spiele und Fortschritte aus { $path } zu deinen hinzufügen? Sie zählen dann als deine eigenen, und das lässt sich nicht rückgängig machen.
merge-confirm = Zusammenführen
import-question = Die Aufzeichnungen in { $path } importieren?
import-confirm = Importieren
import-restore = Wiederherstellen
imports-counted-detail = Schalte jede Schreibweise deines Namens ein.
