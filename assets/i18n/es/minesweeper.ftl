# A model-made translation of ../en/minesweeper.ftl.

app-name = Buscaminas
default-name = Jugador
language-name = Español
sentence-gap = { " " }
list-comma = { ", " }

level-beginner = Principiante
level-small-beginner = Principiante 8 × 8
level-intermediate = Intermedio
level-expert = Experto
board-custom = { $rows } × { $cols }, { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    }
table-no-guess = { $board }, sin adivinar
table-fair = { $board }, justo
table-graded = { $board }, sin adivinar: { $grade }
table-strict = { $table }, estricto
technique-one-number = Un número
technique-two-numbers = Dos números
technique-three-or-more = Tres o más
technique-counting = Contar minas
exact-time = { $clock },{ $thousandths }
time-paused = { $time } (con pausa)
paused-mark = (con pausa)
paused-explained = El reloj se detuvo durante esta partida.
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
percent = { $whole },{ $tenth } %
percent-whole = { $whole } %
percent-tiny = menos de 0,1 %
percent-huge = más de 99,9 %
cell-name = Fila { $row }, columna { $col }: { $shows }
cell-covered = tapada
cell-flag = bandera
cell-question = interrogación
cell-empty = vacía
cell-mine = mina
cell-exploded = mina detonada
cell-wrong-flag = bandera errónea
start-at = Empieza en la fila { $row }, columna { $col }.
practice-known-board = No puntúa: el tablero podía conocerse de antemano.
practice-win-by-flags = No puntúa: está activado ganar con banderas.
practice-undo = No puntúa: se deshizo una jugada.
practice-autopilot = No puntúa: jugó el piloto automático.
practice-first-click = No puntúa: se ganó con el primer clic.

error = error: { $message }
spec-rows = Debe haber entre 1 y { $most } filas.
spec-cols = Debe haber entre 1 y { $most } columnas.
spec-single-cell = Un tablero necesita al menos 2 casillas: una mina y una casilla segura.
spec-mines = En un tablero de este tamaño debe haber entre 1 y { $most } minas.
name-length = Un nombre tiene de 1 a { $most } caracteres.
not-a-number = «{ $text }» no es un número entero.
futile-already-open = Esa casilla ya está abierta.
futile-protected = Esa casilla está marcada. Quita la marca para abrirla.
futile-not-open = Solo se puede despejar alrededor de una casilla abierta.
futile-flags-differ = Ese { $number } toca { $flags ->
        [one] 1 bandera
       *[other] { $flags } banderas
    }, así que no se puede despejar a su alrededor.
futile-nothing-to-open = No hay nada que abrir alrededor de esa casilla.
refusal-over = Esta partida ha terminado.
refusal-nothing-to-undo = No hay nada que deshacer.
refusal-nothing-to-redo = No hay nada que rehacer.
refusal-not-now = Ahora no se puede hacer eso.

in-file = { $file }: { $fault }
cannot-read = No se puede leer { $file }: { $cause }.
file-too-large = supera el límite de { $most } MiB
file-missing = el archivo no existe
disk-full = el disco está lleno
not-permitted = es de solo lectura o falta el permiso
not-a-folder = hay un archivo donde debería haber una carpeta
is-a-folder = es una carpeta, no un archivo
folder-missing = su carpeta no existe
bad-file-name = el nombre es demasiado largo o no está permitido
system-reports = el sistema indica «{ $words }»
terminal-failed = Falló la entrada o la salida: { $cause }.
text-at = línea { $line }, columna { $column }: { $fault }
text-empty = No contiene ninguna fila.
text-stray = «{ $found }» no es una casilla. Una posición lleva de 0 a 8, * para tapada y F para bandera; un tablero lleva X para mina y . para segura.
text-ragged = esta fila tiene { $cells ->
        [one] 1 casilla
       *[other] { $cells } casillas
    } en lugar de { $expected }.
text-second-start = hay una segunda S. Un archivo contiene un tablero, con una casilla inicial como máximo.
text-no-cells = No contiene ningún tablero, posición, código ni enlace. Una posición lleva una línea por fila, como 01**F.
text-too-long = Es más largo que el tablero más grande, de { $most } por { $most }.
text-blank = este hueco podría ser una casilla. Escribe 0 en cada cero abierto y * en cada casilla tapada.
text-two-signs = dos signos podrían significar tapada, y uno quizá un cero abierto. Escribe 0 en los ceros.
text-row-label = aquí se esperaba la fila { $expected }. Pega un solo tablero completo, con todas las filas numeradas.
text-column-labels = las etiquetas cuentan { $labels } columnas, pero las filas tienen { $cells }. Añade las casillas que faltan o quita las etiquetas.
text-size = este tamaño no es el de las casillas que siguen, que forman { $cols }x{ $rows }. Quizá falten algunas.
text-second-total = hay un segundo total de minas, distinto del primero. Deja solo uno.
text-wrong-number = el número es { $number }, pero las minas de alrededor suman { $mines }. En un tablero completo coinciden.
text-not-board = hay una casilla tapada, así que es una posición. Un tablero indica todas las minas.
text-not-position = Es un tablero completo, con sus minas, y no una posición que resolver.
text-no-total = Falta el total de minas. Indícalo con --mines o en una línea como «Mines: 10».
text-other-total = El texto da un total de { $stated } minas, pero --mines da { $given }, que es el que se usa.
read-titles = { $count ->
        [one] La línea { $lines } se tomó
       *[other] Las líneas { $lines } se tomaron
    } por título o comentario, no por casillas.
read-many-titles = { $count } líneas alrededor de las filas se tomaron por comentarios, no por casillas.
read-spaces = Los espacios de la línea { $line } no se leyeron como casillas. Si son ceros abiertos, escribe 0.
read-blanks-zeros = Los campos vacíos se leyeron como ceros abiertos.
read-blanks-covered = Los campos vacíos se leyeron como casillas tapadas.
read-dots-zeros = Los puntos se leyeron como ceros abiertos. Si están tapados, escribe *.
read-dots-covered = Los puntos se leyeron como casillas tapadas, pues los números las necesitan.
read-labels = Una primera fila o columna correlativa se tomó por etiquetas, no por casillas.
read-bullets = El signo delante de cada fila se tomó por una viñeta, no por una casilla.
read-stars = El asterisco delante de cada fila se leyó como una casilla. Si son viñetas, quítalas.
read-from-zero = Las etiquetas cuentan desde 0, pero aquí filas y columnas cuentan desde 1.
read-total = El total de { $total } minas se tomó de la frase de la línea { $line }.
read-joined = La línea { $line } se leyó como una fila de este tablero. Si es un comentario o empieza otro, quítala.
read-first-board = El texto contiene varios tableros, y se tomó el primero.
store-no-directory = No se puede guardar: no hay directorio de datos. Indica uno con --data-dir.
store-write = No se puede guardar en { $file }: { $cause }. Puedes seguir jugando; se volverá a intentar.
store-newer = { $file } es de una versión más reciente del Buscaminas. Se deja intacto, y esta versión no puede leerlo ni guardar en él.
store-busy = Los archivos guardados están en uso ahora mismo.
unknown-at = { $file }, línea { $line }: esta versión no conoce «{ $name }».
store-unknown = { $unknown } El archivo se deja como está.
notice-unknown = { $unknown } Se conserva en el archivo y se usa el resto.
store-replay = Esta repetición está demasiado dañada para mostrarse y se deja como está: { $file }
store-damaged-import = Pueden faltar partidas importadas porque { $file } está dañado. Importa de nuevo los originales para recuperarlas. Este aviso desaparece si antes deshaces esa importación.
notice-damaged = { $file } estaba dañado. Se usa lo que se pudo leer, y se conserva una copia intacta como { $copy }.
notice-unmended = { $file } está dañado y no se puede reparar porque allí no se puede guardar nada. Se usa lo que se pudo leer.
notice-vanished = Han desaparecido archivos de { $dir }. Los mejores tiempos, los ajustes y esta partida se guardarán allí de nuevo; pueden faltar partidas y repeticiones anteriores.
notice-saving-again = Ya se puede guardar de nuevo, y todo está guardado.

help-window = Buscaminas, en una ventana
help-cli = Buscaminas, en un terminal
help-play = Jugar una partida
help-scores = Mostrar los mejores tiempos
help-data-dir = Dónde se guardan los ajustes, los récords y las partidas
help-lang = El idioma: en, de, es, fr, ja o zh-CN
help-level = Un tablero estándar
help-rows = Las filas de un tablero personalizado, de 1 a 1000
help-cols = Las columnas de un tablero personalizado, de 1 a 1000
help-mines = Las minas de un tablero personalizado, al menos una menos que sus casillas
help-board = Un archivo de tablero: X una mina, . una casilla segura, S la casilla inicial
help-seed = Colocar las minas a partir de este número: la misma semilla y el mismo inicio dan el mismo tablero
help-first-click = Si el primer clic abre una zona o solo es seguro
help-name = El nombre con el que se guardan las victorias
help-resume = Continuar la última partida sin terminar
help-json = Imprimir JSON

console-title = { $board }. Escribe h para una pista, ? para la ayuda.
console-status = Minas restantes: { $left }   Banderas: { $flags }/{ $mines }   Tiempo: { $time }
console-prompt = fila columna acción (0 abrir, 1 marcar, 2 despejar), u deshacer, n nueva, q salir
console-help =
    Abre todas las casillas sin mina. Un número cuenta las minas que tocan su casilla.
      3 5     abrir la casilla de la fila 3, columna 5
      3 5 1   marcarla: bandera, interrogación, nada
      3 5 2   despejar: abrir las vecinas de un número con todas sus banderas
      h       pista: dónde, luego qué casilla, luego por qué
      u, r    deshacer, rehacer
      n       nueva partida
      c       nueva partida en la que quizá tengas que adivinar
      m fair  nueva partida en otro modo; m sola los enumera
      s       activar o desactivar el juego estricto, en una partida nueva
      t       reintentar este tablero
      b       recuperar la partida que una nueva sustituyó
      l de    cambiar de idioma; l sola los enumera
      q       salir; play --resume continúa desde aquí
console-won = Has ganado en { $time }.
console-won-placed = Has ganado en { $time }. { $place ->
        [1] Es el mejor tiempo en este tablero.
       *[other] Es el puesto { $place } de la clasificación.
    }
console-won-practice = Has ganado en { $time }. { $reason }
console-lost = Has perdido tras { $time }.
console-unsaved = Hay una partida o un resultado sin guardar que puede perderse si sales. Se guardará cuando se pueda escribir en el disco. Escribe q otra vez para salir de todos modos.
console-unsaved-lost = No se pudo guardar una partida o un resultado antes de salir.
line-unknown = «{ $text }» no es un comando. Escribe ? para ver la ayuda.
line-too-short = Escribe una fila y una columna, como 1 2.
line-too-long = Es demasiado. Escribe una fila, una columna y como mucho una acción.
line-row = La fila debe estar entre 1 y { $most }.
line-col = La columna debe estar entre 1 y { $most }.
line-action = La acción debe ser 0 (abrir), 1 (marcar) o 2 (despejar).
line-language = Escribe l y uno de estos: { $languages }
line-mode = Escribe m y uno de estos: classic, fair, no-guess, easy, medium, hard, evil
nothing-to-resume = No hay ninguna partida pendiente que continuar.
nothing-to-bring-back = No hay ninguna partida que recuperar.
scores-empty = Aún no hay victorias

no-window = No se pudo abrir una ventana. El juego necesita una pantalla con OpenGL ({ $cause }). Para jugar en una terminal, ejecuta: minesweeper-cli play
no-display = no hay ninguna pantalla disponible, o rechazó la ventana
crash = Lo sentimos, el juego ha fallado
crash-saved = Ábrelo de nuevo para continuar tu partida.
crash-log = Si informas del problema, adjunta este registro del fallo: { $file }
crash-no-log = No se pudo guardar el registro del fallo.
level = Nivel
level-custom = A medida
level-custom-ask = A medida…
saved-boards = Tableros guardados
saved-boards-add = Guardar este
saved-boards-remove = Quitar { $board }
saved-boards-full = Quita uno para guardar otro.
scores = Récords
menu = Menú
menu-this-game = Esta partida
menu-boards = Tableros y archivos
menu-submenu = Submenú
expanded = Expandido
collapsed = Contraído
new-game = Nueva partida
play-again = Otra partida
try-again = Reintentar este tablero
bring-back = Restaurar la partida anterior
unfinished = Partidas sin terminar
unfinished-ask = Partidas sin terminar…
unfinished-detail = Las partidas se quedan aquí hasta que las termines o las borres.
unfinished-none = No hay partidas sin terminar
unfinished-none-detail = Las partidas que dejes por otra te esperan aquí.
unfinished-cleared = { $percent } despejado
unfinished-taken = Otra ventana o terminal ha tomado esta partida.
unfinished-delete = Borrar
unfinished-question = ¿Borrar esta partida para siempre?
unfinished-deleted = Se borró la partida.
undo = Deshacer
redo = Rehacer
pause = Pausa
resume = Continuar
settings = Ajustes
how-to-play = Cómo jugar
quit = Salir
close = Cerrar
details = Detalles
ok = Aceptar
minefield = Campo de minas
mines-left = Minas restantes: { $count }
time-is = Tiempo: { $time }
practice = Práctica
paused = En pausa
paused-detail = Haz clic o pulsa { $key } para seguir

ready-newcomer = Haz clic en una casilla o usa las flechas. El clic derecho pone una bandera.
ready-no-guess = Empieza en cualquier casilla. Este tablero se resuelve solo con lógica, sin adivinar.
playing-newcomer = Un número cuenta las minas de las ocho casillas que lo rodean. Abre todas las casillas sin mina.
ready-start-cell = Empieza en la diana verde.
ready-no-start = Este tablero no tiene casilla de inicio: el primer clic puede dar en una mina.
card-daily = Reto de hoy
card-daily-waiting = Nuevo cada día
card-daily-played = Jugado hoy
card-next-lesson = Sigue: { $lesson }
card-first-lesson = En un minuto
card-puzzles = Haz ejercicios
card-games = { $count ->
        [0] Nada aún hoy
        [one] 1 partida hoy
       *[other] { $count } partidas hoy
    }
won = Has ganado
won-first = Tu primer récord
won-best = Nuevo récord
won-in = Despejado en { $time }.
won-first-detail = Has ganado en { $time }.
won-faster = Has ganado en { $time }, { $margin } menos que tu récord.
won-placed = Puesto { $place }, a { $margin } de tu récord.
won-forced = Jugadas forzosas: { $count }.
won-unsaved = Este resultado aún no se ha podido guardar.
see-score = Ver récord
lost = Has pisado una mina
lost-title = Has perdido: { $percent } despejado
warn-damaged = Un archivo guardado estaba dañado
warn-damaged-detail = Se usa lo que se pudo leer y se conserva el original.
warn-damaged-import = Importa de nuevo tus grabaciones para recuperar lo que falta.
warn-vanished = Faltan archivos guardados
warn-vanished-detail = Los mejores tiempos y los ajustes se guardarán de nuevo.
warn-newer = Un archivo es de una versión más reciente
warn-unknown = Un archivo guardado contiene algo desconocido
warn-unknown-detail = Se conserva tal cual y se usa el resto.
warn-read = No se puede leer un archivo guardado
warn-left-alone = Se deja intacto y no se puede guardar nada en él.
warn-save = No se puede guardar
warn-save-detail = Puedes seguir jugando. Se vuelve a intentar en cada jugada.
saved-data = Datos guardados
unsaved = Aún sin guardar
unsaved-detail = Hay una partida o un resultado sin guardar que puede perderse si sales ahora. Si el disco está lleno o es de solo lectura, corrígelo: el juego sigue intentándolo y se cerrará cuando todo esté guardado.
unsaved-stay = Quedarse
unsaved-quit = Salir sin guardar

custom-board = Tablero a medida
rows = Filas
columns = Columnas
mines = Minas
density = Casillas con mina: { $percent }.
start-game = Empezar
settings-rules = Reglas
competition-rules = Reglas de competición
competition-badge = Competición
competition-detail = El primer clic no siempre abre una zona, el reloj nunca se para y no hay pistas ni ayudas.
competition-no-pause = El reloj nunca se para
competition-no-help = Sin ayuda en esta partida
competition-why = Rigen las reglas de competición. Se quitan en los ajustes.
settings-game = Juego
settings-assists = Ayudas
settings-controls = Controles
settings-display = Vista
settings-sound = Sonido
first-click = Primer clic
first-click-area = Abre una zona
first-click-safe = Solo evita minas
first-click-detail = Nunca da con una mina. Una zona facilita el comienzo.
question-marks = Interrogaciones
question-marks-detail = Al volver a marcar una bandera queda una interrogación.
win-by-flags = Ganar con banderas
win-by-flags-detail = También se gana marcando todas las minas. Esas partidas son de práctica.
rules-next-game = Estas reglas se aplican desde tu próxima partida.
player-name = Nombre
player-name-detail = Aparece junto a tus mejores tiempos.
theme = Tema
theme-detail = Los colores y las formas del tablero y la ventana.
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-classic = Clásico
theme-high-contrast = Alto contraste
language = Idioma
language-detail = Para la ventana y el juego de terminal.
language-system = Sistema
scale = Escala de la interfaz
scale-detail = Agranda o reduce el texto y los botones.
cell-size = Tamaño de casilla
cell-size-detail = Con un tamaño fijo, la ventana se ajusta al tablero.
cell-size-fill = Llenar la ventana
cell-size-pixels = { $count } píxeles
settings-input = Ratón y pantalla táctil
swapped-buttons = Intercambiar los botones
swapped-buttons-detail = En el tablero, el botón derecho abre y el izquierdo pone banderas.
flag-toggle = Botón de abrir o marcar
flag-toggle-detail = Hace que un toque ponga una bandera. En pantallas táctiles siempre aparece.
left-click-chords = Despejar con clic izquierdo
left-click-chords-detail = Haz clic en un número con todas sus banderas para abrir a su alrededor.
reduced-motion = Reducir el movimiento
reduced-motion-detail = Muestra cada cambio al instante, sin animación.
reduced-motion-system = Sistema
reduced-motion-on = Sí
reduced-motion-off = No
sound = Reproducir sonidos
sound-detail = Sonidos breves y suaves al jugar, ganar y perder.
volume = Volumen
volume-detail = Elige un nivel para oírlo.
long-press = Pulsación larga
long-press-detail = Cuánto hay que mantener el dedo para poner una bandera.
long-press-time = { $seconds } s
assist-neighbours = Resaltar las vecinas
assist-neighbours-detail = Señala un número para ver las casillas que cuenta.
assist-flag-warning = Avisar si sobran banderas
assist-flag-warning-detail = Marca un número que tiene más banderas que minas.
assist-flag-chord = Banderas alrededor de un número
assist-flag-chord-detail = Si a un número solo le quedan minas, púlsalo para marcarlas.
autopilot = Piloto automático
autopilot-detail = Hace por ti las jugadas obvias. Esas partidas son de práctica.
autopilot-next-game = El piloto automático empieza en la próxima partida, para que esta aún cuente.
assists-competition = En las partidas con reglas de competición no hay ayudas.

board = Tablero
scores-empty-detail = Aquí se guardarán los diez mejores tiempos de este tablero.
scores-gist = Entradas: { $count }. La primera duró { $time }.
rank = puesto { $place }
records-more = Más récords
records-fewer = Solo tiempos
records-measure = Tipo de récord
records-each-bbbv = Por 3BV
records-competition = Competición
records-competition-detail = Partidas jugadas en esta ventana con reglas de competición.
records-competition-floor = Partidas jugadas en esta ventana con reglas de competición y un 3BV de al menos { $bbbv }.
records-empty = Aún no hay victorias así
records-empty-detail = La primera marcará el récord.
records-new = Nuevo récord: { $records }.
record-time = tiempo
record-efficiency = eficiencia
record-at-bbbv = tiempo con 3BV { $bbbv }
record-no-flags = { $record } (sin banderas)
record-competition = { $record } (competición)
flags-filter = Banderas
flags-any = Con o sin banderas
flags-with = Con banderas
flags-without = Sin banderas
column-date = Fecha
column-time = Tiempo
column-bbbv = 3BV
column-speed = 3BV/s
column-efficiency = Eficiencia
clear-ask = Vaciar tabla…
clear-question = ¿Vaciar todos tus récords de { $board }? Las partidas siguen en tu historial y puedes deshacerlo.
clear-confirm = Vaciar

lesson-open = Abre todas las casillas sin mina
lesson-open-detail = Haz clic en una casilla para abrirla; la primera siempre es segura. Un número cuenta las minas de las ocho casillas que lo rodean.
lesson-blank = Una casilla vacía no toca ninguna mina
lesson-blank-detail = Todas sus vecinas son seguras y se abren solas. Así un clic puede abrir toda una zona.
lesson-flag = Marca las minas que encuentres
lesson-flag-detail = Cada uno de estos 1 toca una sola casilla tapada, así que es una mina. Ponle una bandera con el clic derecho. Una casilla con bandera no se puede abrir.
lesson-counter = El contador muestra las minas que quedan
lesson-counter-detail = Cada bandera resta una, esté bien o mal puesta. No necesitas banderas para ganar.
lesson-chord = Despeja para ir más rápido
lesson-chord-detail = Cuando un número tenga todas sus banderas, haz clic en él para abrir sus demás vecinas. El botón central, o los dos a la vez, hacen lo mismo.
lesson-question-detail = ¿Tienes dudas? Marca otra vez una bandera para poner un interrogante, y otra más para quitarlo. No cuenta como bandera, y la casilla no se abre. Se activan y desactivan en los ajustes.
lesson-speed = Si juegas a ser rápido

first-lesson = Primera lección
first-take = Aprender a jugar
first-skip = Omitir
first-open = Abre la casilla resaltada
first-open-detail = Algunas casillas esconden minas. Ganas al abrir todas las demás.
first-read = Un número cuenta minas
first-read-detail = El 1 del círculo dice que una de las ocho casillas que lo rodean es una mina. Las casillas vacías no tocan minas, por eso se abrieron sus vecinas.
first-flag = Pon una bandera en la mina
first-flag-detail = Solo queda una casilla tapada junto al 1 del círculo: es la mina.
first-help-flag = El número del círculo necesita todas sus vecinas tapadas: la resaltada es una mina.
first-safe = Abre una casilla segura
first-safe-detail = El número del círculo ya tiene todas sus minas marcadas: la casilla resaltada es segura.
first-chord = Abre varias a la vez: despeja
first-chord-detail = El 1 del círculo también tiene su bandera: sus demás vecinas son seguras.
first-alone = Ahora termina el tablero
first-alone-detail = Marca las minas y abre las casillas seguras. El contador indica las minas sin bandera. Aquí no puedes perder.
first-not-asked = No pasa nada. Primero, este paso
first-opens-mine = Cuidado: con esa mina perderías una partida real
first-flags-safe = Casi: ahí no hay mina
first-touches-flag = Esa bandera está bien: déjala ahí
first-number-at = El número está en { $cell }.
first-cell-at = La casilla es { $cell }.
first-won = ¡Has ganado!
first-won-detail = Todas las casillas seguras están abiertas. Ese es el juego: lee los números, marca las minas y abre el resto.
first-more = Más lecciones
first-play = Jugar
how-left-click = Haz clic
how-right-click = Haz clic derecho
how-open = { $click }, tócala o pulsa Espacio.
how-flag = { $click }, mantenla pulsada o pulsa { $key }.
how-chord = { $click } en el número, tócalo o pulsa Espacio sobre él.

course-basics = Lo básico
course-patterns = Patrones
course-deeper = Más a fondo
course-endgame = El final
course-tile-next = Siguiente
course-tile-done = Hecha
course-tile-begun = { $solved } de { $count }
course-example = Ejemplo
course-exercise = Ejercicio { $number } de { $count }
course-idea = Qué buscar
course-rule = Qué recordar
course-try = Te toca
course-show = Muéstramelo
course-ask-mine = Marca una casilla que sin duda sea una mina
course-ask-safe = Abre una casilla que sin duda sea segura
course-ask-safe-detail = Puedes poner banderas antes, si te ayuda.
course-ask-chord = Despeja alrededor de un número
course-ask-chord-detail = Si faltan banderas, ponlas primero.
course-ask-fifty-fifty = Arriesga donde es inevitable
course-ask-fifty-fifty-detail = Abre una de las dos casillas que ningún número podrá distinguir.
course-ask-safest = Abre la casilla de menor riesgo
course-ask-safest-detail = Aquí ninguna casilla es segura.
course-other-move = Este ejercicio pide otra jugada
course-given-flag = Esa bandera es correcta y se queda.
course-miss-safe = No, esa casilla es segura
course-miss-mine = No, esa casilla es una mina
course-miss-unsure = Esa casilla podría ser mina o no
course-miss-chord = Eso abriría una casilla que no es segura
course-miss-pair = Esa casilla no es de la pareja
course-miss-risk = Ese riesgo es del { $risk }, y hay otro menor
course-try-again = Prueba otra vez.
course-answer-shown = El tablero muestra la respuesta.
course-answer-at = La respuesta: { $cells }.
course-comes-again = Este ejercicio volverá a salir.
course-right = Correcto
course-right-mine = Esa casilla tiene que ser una mina.
course-right-safe = Esa casilla no puede ser una mina.
course-right-chord = Todo lo que se abre así es seguro.
course-right-guess = Aún puede ser una mina, pero es la apuesta correcta. Las casillas muestran su riesgo.
course-done = Lección completada
course-next-lesson = Siguiente lección
course-all-lessons = Todas las lecciones

course-find-mine = Halla una mina
course-find-mine-idea = Un número cuenta las minas que lo rodean, también en diagonal. Busca uno que no toque más casillas tapadas de las que cuenta.
course-find-mine-rule = Si un número toca tantas casillas tapadas como indica, todas son minas.
course-find-safe = Casilla segura
course-find-safe-idea = Una mina probada cuenta para todos los números que la tocan. Busca un número que ya tenga todas sus banderas.
course-find-safe-rule = Si un número ya tiene todas sus minas, sus demás vecinas son seguras.
course-chords = Despejar
course-chords-idea = Busca un número con todas sus banderas y varias vecinas tapadas. Una sola jugada las abre todas.
course-chords-rule = Despejar un número con todas sus banderas abre el resto. Con una bandera equivocada, pierdes.
course-take-off-flags = Resta banderas
course-take-off-flags-idea = Resta las banderas que rodean un número y lee lo que queda. Junto a una bandera, un 2 es en realidad un 1.
course-take-off-flags-rule = Resta las banderas. Si lo que queda iguala a sus casillas tapadas, son minas.
course-one-one = 1-1
course-one-one-idea = Ningún número basta por sí solo. Mira dos 1 junto a una pared, el primero con solo dos casillas tapadas.
course-one-one-rule = En un 1-1 desde un borde, ambos comparten una mina: la tercera casilla es segura.
course-one-two = 1-2
course-one-two-idea = Busca un 1 junto a un 2 a lo largo de una pared. En sus casillas comunes solo cabe una mina del 2.
course-one-two-rule = En un 1-2 junto a una pared, la casilla más allá del 2 es una mina.
course-one-two-one = 1-2-1
course-one-two-one-idea = Busca un 2 entre dos 1 junto a una pared. Es un 1-2 por la izquierda y otro por la derecha.
course-one-two-one-rule = En un 1-2-1 las minas están frente a los 1, y la casilla frente al 2 es segura.
course-one-two-two-one = 1-2-2-1
course-one-two-two-one-idea = Busca dos 2 entre dos 1 junto a una pared. Cada extremo es un 1-2 y da una mina.
course-one-two-two-one-rule = En un 1-2-2-1 las minas están frente a los 2, y las casillas frente a los 1 son seguras.
course-holes = Huecos
course-holes-idea = Busca un 1 abierto dentro de una pared. El número de detrás sitúa una mina a su izquierda o a su derecha.
course-holes-rule = Si el 1 de un hueco tiene su mina a un lado u otro, todo lo que hay más allá es seguro.
course-two-numbers = Dos números
course-two-numbers-idea = Dos números con casillas comunes siempre se pueden comparar. El menor limita las minas que caben en ellas.
course-two-numbers-rule = Si la diferencia entre dos números iguala a las casillas que solo toca el mayor, esas son minas.
course-corners = Esquinas
course-corners-idea = Mira un número en una esquina con otro a cada lado. Cada lado informa de dos de sus casillas.
course-corners-rule = En una esquina 1-3-1, la casilla de la esquina es una mina. En una 2-2-2, es segura.
course-chains = Cadenas
course-chains-idea = Aquí no bastan dos números. Empieza por uno con pocas casillas tapadas y lleva lo que dice al siguiente.
course-chains-rule = Resta del siguiente número un grupo de minas conocidas. Lo que queda es otro grupo con el que seguir.
course-counting = Contar minas
course-counting-idea = Los números no dicen más, pero el contador también es un número: abarca todas las casillas tapadas.
course-counting-rule = Si grupos separados agotan las minas que quedan, todas las demás casillas son seguras.
course-fifty-fifty = 50/50
course-fifty-fifty-idea = Busca dos casillas con una mina entre ambas, donde todo posible número toque las dos o ninguna.
course-fifty-fifty-rule = Un 50/50 de verdad nunca se resuelve: arriesga ya. Puede darte pistas, y esperar no sirve.
course-guessing = Cuándo arriesgar
course-guessing-idea = Arriesga solo si fallan los números y el recuento. Aquí los números se llevan dos minas y queda una para otras seis casillas.
course-guessing-rule = Cuenta las formas en que pueden estar las minas y abre una casilla que sea mina en las menos posibles.

keys = Teclas
key-move = Mover el cursor
key-arrows = Flechas
key-open = Abrir
key-space = Espacio o Intro
key-mark = Poner bandera
key-chord = Despejar alrededor
key-ctrl = Ctrl
key-shift = Mayús
key-zoom = Acercar y alejar
key-pan = Mover un tablero grande
key-neighbours = Leer las vecinas
key-status = Leer el estado
key-hint-back = Paso anterior de una pista
key-space-bar = Espacio
key-enter = Intro
key-none = Sin tecla
key-up = Cursor arriba
key-down = Cursor abajo
key-left = Cursor a la izquierda
key-right = Cursor a la derecha
key-zoom-in = Acercar
key-zoom-out = Alejar
key-saved-board = Tablero guardado { $number }
key-next-view = Vista siguiente
key-previous-view = Vista anterior
key-previous-mistake = Error anterior
keys-ask = Cambiar teclas…
keys-detail = Asigna a cada orden la tecla que quieras.
keys-how = Elige una orden y pulsa su nueva tecla.
keys-press = Pulsa la nueva tecla para «{ $command }». Esc cancela.
keys-taken = { $key } es la tecla de «{ $command }». Púlsala otra vez para usarla aquí.
keys-reserved = { $key } hace falta para moverse por la ventana. Pulsa otra tecla.
keys-take = Usar aquí
keys-chosen = { $command }: { $key }
keys-reset = Tecla habitual
keys-reset-all = Restablecer
keys-were-reset = Cada orden vuelve a tener su tecla habitual.

the-ticked-cell = la casilla con el tic
the-outlined-cell = la casilla recuadrada
the-cell-at = la casilla de la fila { $row }, columna { $col }
the-ringed = el { $digit } con círculo
the-thickly-ringed = el { $digit } del círculo grueso
the-ticked-cells = { $count ->
        [one] la casilla con el tic
       *[other] las casillas con tic
    }
the-outlined-cells = { $count ->
        [one] la casilla recuadrada
       *[other] las casillas recuadradas
    }
the-questioned-cell = la casilla con interrogación
the-total = el total de minas
the-group = el grupo { $letter }
located = { $name } en { $places }
the-number-at = el { $digit } de { $place }
the-ringed-numbers = los números con círculo
the-numbers-at = los números de { $places }
list-and = { $list } y { $last }
list-and-more = { $list } y { $count } más
title-and-body = { $title }. { $body }
hint-some-safe = Hay una casilla segura
hint-some-wrong-flag = Una de tus banderas está mal
hint-frame = Mira dentro del marco.
hint-region = Mira { $region ->
        [top-left] arriba a la izquierda
        [top] arriba
        [top-right] arriba a la derecha
        [left] a la izquierda
        [right] a la derecha
        [bottom-left] abajo a la izquierda
        [bottom] abajo
        [bottom-right] abajo a la derecha
       *[middle] en el centro
    }.
hint-safe = { $cell } es segura
hint-unexplained = El razonamiento es demasiado largo para mostrarlo.
hint-wrong-flag = { $cell } tiene bandera, pero es segura
hint-pattern = { $title } (patrón { $name })
hint-guess = Ninguna casilla es del todo segura
hint-guess-detail = Tienes que adivinar. La más segura es { $cell }, con un riesgo de { $risk }.
hint-coin = Este 50/50 nunca se resolverá: juégalo ya
hint-coin-detail = Abre { $cell }. El riesgo es inevitable, y su número puede ayudar.
hint-endgame = Abre { $cell }, con un riesgo de { $risk }. Con el mejor juego, tu probabilidad de ganar es { $chance }, y ninguna casilla la supera.
hint-pocket = Abre { $cell }, con un riesgo de { $risk }. Nada más puede ayudar en esta zona, y con el mejor juego la probabilidad de resolverla es de { $chance }.
hint-prospects = Abre { $cell }, con un riesgo del { $risk }. No es la más segura, pero ofrece las mejores perspectivas para las jugadas siguientes.
hint-estimate = No se encontró ninguna casilla segura
hint-estimate-detail = Esta posición es demasiado compleja para resolverla con exactitud. La más segura parece { $cell }, con un riesgo estimado de { $risk }.
hint-first-click = El primer clic siempre es seguro.
console-hint-more = Escribe h para saber más.
hint-thinking = Pensando…
mines-exactly = { $count ->
        [one] 1 mina
       *[other] { $count } minas
    }
mines-at-least = al menos { $count ->
        [one] 1 mina
       *[other] { $count } minas
    }
mines-at-most = como mucho { $count ->
        [one] 1 mina
       *[other] { $count } minas
    }
mines-between = de { $least } a { $most } minas
claim-holds = { $group } tiene { $mines }
claim-would-hold = { $group } tendría { $mines }
claim-safe = { $cells } { $count ->
        [one] es segura
       *[other] son seguras
    }
claim-would-be-safe = { $cells } { $count ->
        [one] sería segura
       *[other] serían seguras
    }
claim-mines = { $cells } { $count ->
        [one] es una mina
       *[other] son minas
    }
claim-would-be-mines = { $cells } { $count ->
        [one] sería una mina
       *[other] serían minas
    }
step-sum = { $sum }, así que { $claim }
step-left = { $count ->
        [one] Queda 1 mina
       *[other] Quedan { $count } minas
    }: { $title }
step-so = Así que { $claim }
step-suppose = Supongamos que { $claim }
step-easy-mines = Primero, { $count ->
        [one] una mina
       *[other] { $count } minas
    } aún sin bandera
step-too-many = { $sum }: serían demasiadas minas
step-too-few = { $sum }: faltarían minas
share-whole = { $mines } en { $group }
share-part = { $mines } en su parte de { $group }
share-mines = { $count ->
        [one] 1 mina ya hallada
       *[other] { $count } minas ya halladas
    }
share-supposed-mines = { $count ->
        [one] 1 mina supuesta
       *[other] { $count } minas supuestas
    }
share-safe = { $count ->
        [one] 1 casilla segura
       *[other] { $count } casillas seguras
    }
share-supposed-safe = { $count ->
        [one] 1 casilla supuesta segura
       *[other] { $count } casillas supuestas seguras
    }
why-easy-mines = { $numbers } solo tocan tantas casillas tapadas como indica cada uno, así que { $cells } son minas.
why-needs = { $number } necesita { $count ->
        [one] 1 mina
       *[other] { $count } minas
    }.
why-needs-more = { $number } toca { $flags ->
        [one] 1 bandera
       *[other] { $flags } banderas
    }, así que { $count ->
        [0] no le falta ninguna mina
        [one] le falta 1 mina
       *[other] le faltan { $count } minas
    }.
why-total = El tablero tiene { $total ->
        [one] 1 mina
       *[other] { $total } minas
    } y { $flags ->
        [one] 1 bandera probada
       *[other] { $flags } banderas probadas
    }, así que { $count ->
        [one] queda 1 mina
       *[other] quedan { $count } minas
    }.
why-touches = Toca { $shares }.
why-includes = Las casillas tapadas incluyen { $shares }.
why-beyond = { $group } tiene { $mines } y solo { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    } fuera de su alcance.
why-whole = Todo { $group } no tiene más de { $mines }.
why-spare = { $count ->
        [one] En otra casilla cabe como mucho 1
       *[other] En otras { $count } casillas caben como mucho { $count }
    }.
why-only = Solo { $count ->
        [one] puede
       *[other] pueden
    } estar en { $cells }.
why-within = Toca todo { $cells }, que no puede tener más.
why-all-mines = { $count ->
        [one] Solo le queda 1 casilla más, que debe ser una mina
       *[other] Solo le quedan { $count } casillas más, que deben ser minas
    }.
why-leaves = Eso deja { $mines } para { $cells }.
why-leaves-rest = Eso deja { $mines } para el resto: { $cells }.
why-suppose = Es solo una prueba. Si lleva a algo imposible, lo cierto es lo contrario.
why-supposing = Seguimos suponiendo que { $claim }.
why-too-many = Son más de las que admite.
why-too-few = { $count ->
        [0] No queda casilla para las demás
        [one] Su otra casilla no basta para las demás
       *[other] Sus otras { $count } casillas no bastan para las demás
    }.
why-not-mine = Con una mina ahí, { $broken } no podría cumplirse.
why-not-safe = Sin mina ahí, { $broken } no podría cumplirse.
why-pattern = Al restar { $count ->
        [one] 1 mina conocida
       *[other] { $count } minas conocidas
    }, { $digits } se lee como { $name }.
why-pattern-at = Se restan: { $places }.
hint = Pista
hint-which = ¿Cuál?
hint-why = ¿Por qué?
hint-next = Siguiente
hint-back = Atrás
hint-step = Paso { $number } de { $count }
hint-done = Entendido
practice-hint = No puntúa: se usó una pista.
practice-odds = No puntúa: se mostró el riesgo.
makes-practice = La partida pasa a ser de práctica y no puntúa.
ask-hint = ¿Pedir una pista?
ask-odds = ¿Mostrar las probabilidades?
ask-analysis = ¿Analizar esta posición?
ask-undo = ¿Deshacer la jugada?
ask-retry = ¿Empezar este tablero de nuevo?
ask-cost = La partida pasará a ser de práctica y no contará para tus mejores tiempos.
ask-cost-streak = Si llevas una racha de victorias, terminará.
ask-cost-daily = Este tablero ya no sumará a tu racha diaria.
ask-show = Mostrar
ask-play-on = Seguir jugando

show-odds = Mostrar el riesgo
hide-odds = Ocultar
odds-exact = Probabilidad de mina, en porcentaje
odds-estimated = Estimado: muy complejo para un cálculo exacto
odds-elsewhere = En cada casilla sin cifra es de { $risk }.
cell-odds = { $name }, riesgo de { $risk }
cell-at-cut = { $name }, en el borde de la vista
cell-safe = { $name }, segura
cell-conflict = { $name }, en conflicto
cell-best-click = { $name }, clic óptimo
cell-too-many-flags = { $name }, sobran banderas
no-layout-numbers = Ninguna distribución cuadra con { $count ->
        [one] el número
       *[other] los números
    } de (fila, columna) { $places }.
no-layout-total = Ninguna distribución cuadra con un total de { $mines }: esta posición admite de { $fewest } a { $most } minas.
no-layout-exactly = Ninguna distribución cuadra con un total de { $mines }: el número de minas de esta posición es exactamente { $count }.
no-layout-gap = Ninguna distribución cuadra con un total de { $mines }. Los números admiten { $fewest } o { $most } minas, pero no todos los totales intermedios.
analysis = Tablero de análisis
analysis-from-review = Al tablero de análisis
analysis-open = Abrir un archivo…
analysis-copy = Copiar como texto
analysis-copy-mine = Copiar como .mine
analysis-clear = Tapar todas las casillas
analysis-set = Poner en la casilla: { $shows }
analysis-empty = Trae cualquier posición
analysis-empty-detail = Pega una, o elige una casilla y escribe su número. F es una bandera y Supr la tapa de nuevo.
analysis-conflict = { $count ->
        [one] Este número no puede ser correcto
       *[other] Estos { $count } números no pueden ser todos correctos
    }
analysis-conflict-detail = Ninguna disposición de minas encaja con lo marcado. Corrige un número o una casilla vecina.
analysis-total = ¿Cuántas minas hay en todo el tablero?
analysis-total-detail = Escríbelo en Minas, banderas incluidas. Los números admiten de { $fewest } a { $most }.
analysis-total-exactly = Escríbelo en Minas, banderas incluidas. Los números solo admiten { $count }.
analysis-wrong-total = El total de minas no encaja
analysis-safe = { $count ->
        [one] 1 casilla es segura
       *[other] { $count } casillas son seguras
    }
analysis-safe-detail = Elige una marca o una bandera tenue y pregunta por qué.
analysis-safe-at = En { $places }.
analysis-elsewhere = Las casillas sin cifra tienen un riesgo del { $risk }.
analysis-estimated = Las probabilidades son estimadas: la posición es demasiado enredada para resolverla con exactitud.
analysis-finished = Solo quedan minas
key-total = Total de minas en el tablero de análisis
paste = Pegar
not-pasted = No se ha pegado
paste-nothing = El portapapeles no dio ningún texto. Copia como texto una posición, un tablero, un código o un enlace; una imagen no se puede leer.
offer = ¿Jugar este tablero?
offer-detail = Sus minas se dieron de antemano, así que la partida es de práctica.
solve-legend = Probabilidad de mina en porcentaje: S es segura, X una mina y [n] una casilla abierta.
solve-finished = Todas las casillas seguras están abiertas.

no-guess = Sin azar
mode = Modo
mode-classic = Clásico
mode-classic-detail = A veces hay que adivinar.
mode-fair = Justo
mode-fair-detail = Cuando tienes que adivinar, nunca hay mina.
mode-no-guess-detail = La lógica basta para despejar el tablero.
mode-graded = Sin azar · { $grade }
grade = Dificultad
grade-any = Todas
grade-easy = Fácil
grade-medium = Media
grade-hard = Difícil
grade-evil = Cruel
grade-any-detail = Fácil o difícil, según salga.
grade-easy-detail = Basta con un número cada vez.
grade-medium-detail = Tendrás que combinar dos números.
grade-hard-detail = Una o dos veces no bastan dos números.
grade-evil-detail = Una y otra vez no bastan dos números.
ready-easy = Empieza donde quieras. Aquí basta con mirar un número cada vez.
ready-medium = Empieza donde quieras. No hay que adivinar, pero sí combinar dos números.
ready-hard = Empieza donde quieras. No hay que adivinar, pero una o dos veces no bastarán dos números.
ready-evil = Empieza donde quieras. No hay que adivinar, pero una y otra vez no bastarán dos números.
ready-fair = Empieza donde quieras. Si tienes que adivinar, acertarás.
ready-autopilot = Con el piloto automático, esta partida es de práctica.
ready-autopilot-daily = El piloto automático no juega los retos diarios.
strict = Estricto
strict-detail = Adivinar sin necesidad siempre pierde.
strict-not-classic = El juego estricto es para Justo y Sin azar.
too-large-to-judge = El juego justo y el estricto admiten hasta { $most } casillas.
ruling-forced = Había que adivinar
ruling-forced-detail = No podía ser una mina. En esta partida: { $count }.
ruling-unjudged = Esa jugada era demasiado difícil de juzgar, así que no se castigó.
ruling-needless = Estricto: adivinar sin necesidad pierde
ruling-unforgiven = No se pudo perdonar esta jugada: no se halló una disposición en la que sea segura.
forced-anywhere = Ahora hay que adivinar
forced-anywhere-detail = Abre cualquier casilla que no sea mina con certeza: será segura.
forced-unknown = No se halló ninguna casilla segura
forced-unknown-detail = Esta posición es demasiado difícil de juzgar; si se puede, se perdona adivinar.
forced-only = Solo hay que adivinar en { $cells }.
forced-nowhere = Ahora no hace falta adivinar.
dealing = Creando un tablero que no exija adivinar…
cancel = Cancelar
no-board = No se encontró un tablero sin azar
no-board-detail = Con tantas minas puede que no exista.
deal-again = Reintentar
deal-classic = Jugar clásico
no-grade = No hay tablero de dificultad { $grade }
no-grade-detail = La más cercana que se halló es { $nearest }.
deal-nearest = Jugar en { $nearest }
console-no-grade = No se halló un tablero de dificultad { $grade }. Escribe m { $nearest } para la más cercana, o abre una casilla para reintentarlo.
generate-no-grade = No se halló un tablero de dificultad { $grade }. La más cercana es --grade { $nearest }.
console-no-board = No se encontró un tablero que no exija adivinar; con tantas minas puede que no exista. Abre una casilla para reintentarlo o escribe c para una partida clásica.
generate-no-board = No se encontró un tablero que no exija adivinar. Prueba con menos minas o con otro inicio.
lost-safe-move = La casilla con el tic sí era segura.
console-safe-move = Había una jugada segura.
start-off-board = El inicio debe ser ROW,COL (fila,columna), de 1,1 a { $rows },{ $cols }.
help-no-guess = Crear un tablero que se resuelva solo con lógica
help-grade = Un tablero sin azar de esta dificultad
help-fair = Cuando tienes que adivinar, nunca hay mina
help-strict = Adivinar sin necesidad siempre pierde; implica --fair salvo en tableros sin azar
help-generate = Imprimir tableros
help-solve = Dar las probabilidades de unas posiciones y la jugada que conviene
help-start = La casilla que se abre primero; por defecto, la central
help-count = Cuántos tableros imprimir
help-positions = Posiciones: * tapada, F bandera, ? interrogación, un dígito o . abierta; - es la entrada estándar
help-total = Las minas de todo el tablero, si el archivo no las indica

unsound = No es un archivo { $format } válido: { $place }, { $fault }.
unreadable-here = No se puede leer este archivo { $format }: { $place }, { $fault }.
place-byte = en el byte { $number }
place-line = en la línea { $number }
place-event = en el evento { $number }
cause-cut-off = está cortado
cause-foreign = está dañado o es otro tipo de archivo
cause-newer = es de una versión más reciente de las que lee este programa
cause-unknown = esta versión no conoce «{ $name }»
cause-mine-off-board = hay una mina fuera del tablero
cause-mine-twice = una mina aparece dos veces
cause-other-rules = se jugó con reglas que este juego no tiene
cause-too-many-events = supera el límite de { $most } eventos
cause-too-many-games = supera el límite de { $most } partidas
cause-too-many-opened = sus jugadas deshechas y rehechas superan el límite de { $most } casillas abiertas
no-board-in-it = No contiene ningún tablero.
unknown-format = El juego no lee este tipo de archivo. Lee: { $formats }
file-empty = El archivo está vacío.
file-other-kind = No es una repetición ni un tablero, sino un archivo { $kind }.
file-other-ron = No es una repetición de este juego. Los ajustes y los archivos de otros programas también terminan en .ron.
file-set = Este archivo contiene un conjunto de partidas. Impórtalo y elige después una partida.
cannot-write = No se puede escribir { $file }: { $cause }.
cannot-write-format = El archivo de destino debe terminar en .ron, .msr, .evf, .mbf o .txt.
convert-would-replace = Este archivo ya existe y no contiene la misma partida ni el mismo tablero. Usa --force para reemplazarlo.
unwritable = No se puede escribir como { $format }: { $reason }.
unwritable-no-moves = no se hizo ninguna jugada
unwritable-too-large = el formato admite como máximo 255 filas y 255 columnas
unwritable-too-long = la partida es demasiado larga para el formato
unwritable-undo = en la partida se deshicieron jugadas
unwritable-autopilot = el piloto automático jugó parte de la partida
unwritable-win-by-flags = la partida se ganó con banderas
unwritable-question-mark = una interrogación impidió que se abriera una zona
code-none = Eso no contiene un código de tablero ni un enlace a uno. Los códigos empiezan por MS-.
code-mistyped = Ese código está mal escrito o incompleto.
code-newer = Ese código es de una versión más reciente del Buscaminas.
link-mistyped = Ese enlace a un tablero está cortado o mal escrito.
help-code = El código o enlace de un tablero, o un mensaje que lo contenga
help-history = Enumerar las partidas terminadas
help-review = Evaluar cada jugada de una repetición
help-clicks = Hallar el mínimo de clics que despeja un tablero
help-review-clicks = Listar también lo que perdió cada clic frente a la mejor ruta
help-convert = Escribir una repetición o un tablero en otro formato
help-csv = Imprimir CSV
help-replay = Una repetición (.ron .msr .avf .rmv .evf .mvf .rawvf), un tablero (.mbf .abf o texto), o una carpeta o copia de seguridad para importar
help-to = El archivo de destino: .ron, .msr, .evf, .mbf o .txt
help-force = Reemplaza TO aunque contenga otra partida u otro tablero
help-import = Añadir grabaciones al historial y a los récords, o deshacer una importación
help-import-paths = Grabaciones, carpetas de grabaciones, una copia de seguridad u otro directorio de datos
help-not-me = Dejar las partidas importadas de este jugador fuera de los récords y del progreso
help-me = Volver a contar las partidas importadas de este jugador
help-import-list = Mostrar las importaciones anteriores y sus jugadores
help-take-back = Quitar las partidas de la importación con este número
import-name-empty = el nombre no puede estar vacío
import-no-such-player = Aún no hay partidas importadas de un jugador llamado «{ $name }».
import-no-such = No existe la importación { $number }. Para verlas todas, usa --list.
import-games = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
import-added = { $count ->
        [one] Se añadió { $count } partida.
       *[other] Se añadieron { $count } partidas.
    }
import-added-known = { $added } { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
import-none-found = No se encontró ninguna grabación.
import-refused = { $count ->
        [one] No se pudo importar { $count } archivo.
       *[other] No se pudieron importar { $count } archivos.
    }
import-stopped = La importación se detuvo. Repítela para añadir el resto.
import-taken-back = { $count ->
        [one] Se quitó { $count } partida.
       *[other] Se quitaron { $count } partidas.
    }
import-unreadable = No se puede leer: { $cause }.
import-no-recording = No es la grabación de una partida.
import-unfinished = La grabación termina antes de ganar o perder la partida.
import-not-counted = fuera de los récords
imports-none = No se ha importado nada.
imports-past = Importaciones anteriores
imports-players = Jugadores
import = Importar grabaciones
import-ask = Importar grabaciones…
import-kinds = Grabaciones
import-detail = Añade a tus récords y a tu progreso tus partidas de Arbiter, Metasweeper, Viennasweeper o Minesweeper Clone. También puedes soltar archivos o una carpeta en esta ventana.
import-folder = Elegir carpeta…
import-files = Elegir archivos…
import-running = Importando
import-looking = Buscando grabaciones…
import-progress = Archivo { $done } de { $total }
import-meanwhile = Puedes cerrar esto y jugar mientras tanto.
import-stop = Detener
import-copy-refused = Copiar la lista completa
import-copied = Lista copiada.
imports-counted = Qué partidas cuentan como tuyas
imports-more = Más jugadores
imports-count-none = No contar ninguno
imports-count-all = Contar todos
take-back = Deshacer
take-back-question = { $count ->
        [one] ¿Quitar esta partida?
       *[other] ¿Quitar estas { $count } partidas?
    } Los archivos originales no se tocan.
take-back-keep = Conservar
take-back-confirm = Quitar

decimal-point = ,
thousands-gap = { "\u00A0" }
figure-bbbv = 3BV { $bbbv }
figure-speed = { $speed } 3BV/s
figure-efficiency = eficiencia { $percent }
figure-forced = { $count ->
        [one] 1 jugada forzada
       *[other] { $count } jugadas forzadas
    }
figures-explained = El 3BV es el tamaño de un tablero en clics: los que hacen falta casilla a casilla. 3BV/s es tu velocidad. La eficiencia es el 3BV logrado por cada clic.
counters = Cifras
counters-show = Mostrar las cifras
counters-hide = Ocultar las cifras
counters-hidden = Las cifras están ocultas.
counters-detail = Tu velocidad y tus clics, junto al tablero.
counters-choose = Elegir cifras…
counters-figures = Cifras
counters-withheld = Lo que depende de minas ocultas aparece al acabar la partida.
counters-later = tras la partida
counters-speed = Velocidad
counters-clicks = Clics
counters-board = Tablero
counter = { $name }: { $value }
counter-time = Tiempo
counter-time-detail = Segundos desde el primer clic.
counter-pace = A ritmo de
counter-pace-detail = Lo que lleva todo el tablero a esta velocidad.
counter-bbbv = 3BV
counter-bbbv-detail = Los clics que despejan el tablero casilla a casilla: hechos y en total.
counter-speed = 3BV/s
counter-speed-detail = 3BV hechos por segundo.
counter-stnb = STNB
counter-stnb-detail = Una puntuación que compara 8 × 8, Intermedio y Experto. Otros tableros no la tienen.
counter-left = Izquierdos
counter-left-detail = Clics para abrir una casilla.
counter-right = Derechos
counter-right-detail = Clics para poner o quitar una bandera.
counter-chords = Dobles
counter-chords-detail = Clics en un número para abrir las casillas de alrededor.
counter-clicks = Total
counter-clicks-detail = Izquierdos, derechos y dobles juntos.
counter-click-rate = Clics/s
counter-click-rate-detail = Clics por segundo.
counter-effective = Útiles
counter-effective-detail = Clics que abrieron algo, y la primera bandera en cada mina.
counter-fewest = Mínimo posible
counter-fewest-detail = Los menos clics que despejan este tablero si se conocen sus minas.
counter-efficiency = Eficiencia
counter-efficiency-detail = 3BV hechos por clic.
counter-correctness = Acierto
counter-correctness-detail = La parte de los clics que fueron útiles.
counter-throughput = Rendimiento
counter-throughput-detail = 3BV hechos por clic útil.
counter-path = Recorrido
counter-path-detail = Lo que recorrió el puntero, a 16 píxeles por casilla.
counter-openings = Claros
counter-openings-detail = Zonas vacías, que se abren con un clic.
counter-islands = Islas
counter-islands-detail = Grupos de números que no tocan ninguna casilla vacía.
counter-zini = ZiNi
counter-zini-detail = Los clics de una ruta que siempre hace el doble clic que más gana.
counter-human-zini = ZiNi humano
counter-human-zini-detail = ZiNi con los claros primero y dobles solo en casillas abiertas.
lost-pace = Iba a ritmo de { $time }.
verdict-safe = Jugada segura
verdict-certain-mine = Los números delataban esa mina
verdict-wrong-flag = Una bandera errónea abrió una mina
verdict-needless = Aquí no hacía falta adivinar
verdict-forced = Había que adivinar
verdict-forced-fatal = Había que adivinar: nada era seguro
verdict-coin = Un 50/50 forzoso: pura mala suerte
verdict-unknown = Muy complejo para evaluar
result-won = ganada
result-lost = perdida
result-unfinished = sin terminar
result-forced = perdida por azar forzoso
result-mistake = perdida por un error
result-practice = { $result } (práctica)
result-daily = { $result } (reto diario)
review-safe-moves = Jugadas del todo seguras: { $safe } de { $moves }.
review-no-moves = No hay ninguna jugada que juzgar.
review-autopilot = Las jugadas del piloto automático no se cuentan.
review-spared = Jugadas forzosas sin peligro, que no cuentan: { $count }.
review-line = Fila { $row }, columna { $col }: { $verdict } (riesgo de { $risk })
clicks-fewest = Mínimo de clics: { $count }
clicks-at-most = Mínimo de clics: { $count } como mucho
clicks-zinis = ZiNi { $zini } · ZiNi humano { $human }
clicks-lost-of = Clics: { $count }, perdidos: { $lost }
clicks-hindsight = Es un análisis a posteriori: la mejor ruta sabe dónde están las minas.
clicks-bound = El tablero es demasiado grande para explorarlo entero, así que puede haber una ruta más corta.
clicks-no-board = La partida terminó antes de colocar las minas.
clicks-too-many = En un tablero de este tamaño, las pérdidas se calculan para partidas de hasta { $most } clics.
click-open = abrir ({ $row }, { $col })
click-mark = marcar ({ $row }, { $col })
click-chord = despejar ({ $row }, { $col })
click-best = Un clic óptimo
click-lost = { $count ->
        [one] 1 clic perdido
       *[other] { $count } clics perdidos
    }
click-fatal = Este clic dio con una mina
click-futile = No cambió nada.
click-undone = Se deshizo.
click-made = Jugado: { $click }.
click-better = Mejor: { $click }.
click-left = Mínimo de clics desde aquí: { $count }.
clicks-working = Calculando lo que perdió cada clic…
clicks-figure-made = Clics
clicks-figure-fewest = Mínimo
clicks-figure-lost = Perdidos
clicks-zinis-explained = ZiNi estima el mínimo de clics despejando siempre donde más se gana. El ZiNi humano abre antes todas las zonas vacías.
clicks-costly = Clics costosos
lost-in-all = Pérdida total de { $count }: { $kinds }.
lost-opening = { $count } al abrir
lost-marking = { $count } al marcar
lost-chording = { $count } al despejar
lost-idle = { $count } sin efecto
clicks-none-costly = Ningún clic perdió nada.
clicks-next-costly = Siguiente clic costoso
click-of = Clic { $number } de { $count }
legend-no-loss = Sin pérdida
legend-lost = Pérdida
route-from-here = Mejor ruta
route-from-start = Ver toda la mejor ruta
route-finding = Buscando la mejor ruta…
route-title = La mejor ruta, a posteriori
route-title-bound = La mejor ruta hallada, a posteriori
route-click = { $number }: { $click }
route-close = Volver al análisis
history-empty = Aún no hay partidas terminadas
seconds = { $seconds } s
detail-risk = Esa jugada tenía un riesgo de { $risk }.
detail-strict = En juego estricto, adivinar sin necesidad siempre pierde.
detail-safe-cells = { $count ->
        [one] Había una casilla del todo segura.
       *[other] Había { $count } casillas del todo seguras.
    }
detail-unavoidable = Nada habría podido resolver este 50/50.
detail-best = Era la mejor opción.
detail-as-safe = La mejor apuesta tenía el mismo riesgo.
detail-better = La mejor opción está recuadrada en ámbar, con { $risk }.
detail-better-at = La mejor opción era la fila { $row }, columna { $col }, con { $risk }.
detail-chances = Con ella se gana el { $best } de las veces, y con la tuya el { $own }.
detail-owed = Ese 50/50 era inevitable, y su número podía ayudar.
detail-spared = En una partida justa no podía perder.
needed-for-safe-cell = Se veía una casilla segura { $means }.
needed-for-mine = La mina se veía { $means }.
needed-for-move = Se resolvía { $means }.
needed-for-easiest = La más fácil se veía { $means }.
means-one-number = con un número
means-pattern = con el patrón { $pattern }
means-two-numbers = con dos números
means-three-or-more = con tres números o más
means-counting = contando las minas

review = Análisis
review-title = Análisis · { $game }
back = Volver
back-to-game = Volver al juego
export = Exportar…
export-ron = Repetición para este juego
export-evf = Repetición para otros programas
export-mbf = Solo el tablero
no-file-dialog = No hay diálogo de archivos
no-file-dialog-detail = Para elegir un archivo hace falta un portal de escritorio, como xdg-desktop-portal-gtk, o zenity. Instala uno de los dos y vuelve a intentarlo.
exported = Exportado
exported-to = Guardado en { $path }
not-exported = No se exportó
not-opened = No se abrió
open-file = Abrir repetición o tablero…
file-kinds = Repeticiones y tableros
star = Conservar siempre esta repetición
show-why = Ver por qué
try-from-here = Probar desde aquí
key-moments = Momento anterior o siguiente
race = Competir con esta partida
race-none = Esta partida acabó con el primer clic, así que no hay con qué competir.
race-title = Compite con el fantasma
race-to-beat = Tiempo a batir: { $time }
race-start = Abre la casilla marcada y el fantasma saldrá contigo.
race-level = A la par del fantasma
race-ahead = { $gap } por delante
race-behind = { $gap } por detrás
race-tied = Ibas a la par del fantasma.
race-won = Ganas al fantasma por { $gap }
race-lost = El fantasma gana por { $gap }
race-over-pace = El fantasma no terminó, y superaste su ritmo por { $gap }.
race-under-pace = El fantasma no terminó, aunque su ritmo era { $gap } mejor.
race-was-ahead = Ibas { $gap } por delante del fantasma.
race-was-behind = Ibas { $gap } por detrás del fantasma.
race-again = Revancha
ghost-won = El fantasma terminó en { $time }.
ghost-lost = El fantasma pisó una mina en { $time }; después cuenta su ritmo.
ghost-stopped = El fantasma se detuvo en { $time }; después cuenta su ritmo.
play = Reproducir
previous-move = Jugada anterior
next-move = Jugada siguiente
next-mistake = Siguiente error
speed = Velocidad
timeline = Línea de tiempo
move-of = Jugada { $number } de { $count }, tras { $time }
review-end = Fin de la partida
review-judging = Evaluando las jugadas…
legend-safe = Segura
legend-forced = Azar forzoso
legend-needless = Azar evitable
legend-mine = Mina
legend-odds = En las casillas: % de riesgo
summary = Resumen
review-tabs = Vista
tab-logic = Lógica
tab-clicks = Clics
tab-time = Tiempo
time-thinking = Pensar
time-travel = Trayecto
time-hints = Pistas
time-method = El trayecto es el tiempo en que el puntero se acerca al siguiente clic. El resto es pensar.
time-no-pointer = Esta partida se jugó con teclado, pantalla táctil o terminal, así que no tiene trayecto.
time-whole-path = Todo el trayecto
time-whole-path-detail = El recorrido del puntero en toda la partida.
time-path-shown = Se muestra todo el trayecto. Longitud en píxeles: { $pixels }.
time-path-hidden = El trayecto completo está oculto.
time-by-need = Pensar, por jugada
time-slowest = Jugadas más lentas
time-none = Ninguna jugada llevó tiempo.
wait-thinking = { $time } pensando
wait-travel = { $time } de trayecto
wait-hint = { $time } con pistas
need-guess = Azar
need-unknown = Sin evaluar
summary-accuracy = Precisión: { $percent }
summary-count = { $safe } de { $moves } jugadas
summary-safe = eran del todo seguras.
summary-practise = { $count ->
        [one] Practicar esta
       *[other] Practicar estas { $count }
    }
moments = Momentos
moments-none = Ni azar ni pausas.
moment-pause = Mayor pausa: { $time }
moment-nothing-safe = Nada era seguro.
moment-coin = Un 50/50 sin solución.
moment-best = Era la mejor casilla.
moment-not-best = Había una casilla mejor.

skills = Tus habilidades
skills-about = Aciertos, y el tiempo que te lleva
skills-judging = Repasando tus partidas…
skills-unmet = aún sin casos
skills-too-few = pocos casos
skills-found = Aciertos: { $found } de { $chances }.
skills-weakest = Tu punto débil: { $technique }
skills-slowest = Lo más lento: { $technique }
cost-title = Lo que más te cuesta: { $technique }
cost-detail = Unos { $time } por partida ({ $board }).
cost-method = Es lo que piensas de más frente a una jugada de un número, en { $moves } jugadas de { $games } partidas.
cost-practise = Practicar con reloj
skills-practise = Practicarlo
skills-empty = Aún no hay nada que medir
skills-empty-detail = Juega una partida o resuelve ejercicios. Cada habilidad aparece tras { $count } ocasiones de usarla.

puzzles = Ejercicios
puzzles-of = Ejercicios · { $technique }
puzzles-next = Otro ejercicio
puzzles-own = Es de una de tus partidas.
puzzles-flags = Las banderas que trae están bien.
puzzles-cut = El tablero sigue tras los bordes discontinuos.
puzzles-part = Tienes las filas { $top } a { $bottom } y las columnas { $left } a { $right } de un tablero mayor.
puzzles-all-in-view = Todas las minas que quedan están en la parte visible.
puzzles-rating = Tu nivel
puzzles-estimate = Los ejercicios se valoran por su demostración, así que el nivel es una estimación.
puzzles-rated = { $technique }, nivel aproximado { $rating }.
puzzles-unrated = No puntúa, porque ya lo has visto.
puzzles-change = Tu nivel cambia en { $change }.
puzzles-sentence = { $words }.
puzzles-week = { $change } esta semana
puzzles-chart = Tu nivel reciente: de { $first } a { $last }
puzzles-own-count = { $count } de tus partidas
puzzles-none = Aún no hay ejercicios de tus partidas
puzzles-again = Seguir con ejercicios puntuados
timed-again = Otra ronda
timed-pace = Tardaste { $time } de media.
timed-earlier = Antes eran { $time }.
timed-too-few = Son pocos para medir el ritmo. Primero acierta; la rapidez vendrá.
puzzles-title = Ejercicio · { $number } de { $count }
puzzles-ask = Abre una casilla del todo segura
puzzles-right = Bien, esa casilla es segura
puzzles-mine = No, esa casilla es una mina
puzzles-risky = No, esa casilla tiene un riesgo de { $risk }
puzzles-done = Has encontrado { $solved } de { $count }
puzzles-done-detail = Aquí aparecen las jugadas seguras que se te escapan en tus partidas, y las que vuelves a fallar regresan antes.

learn = Aprender
progress = Progreso
loading = Cargando…
progress-empty-detail = Termina una partida en este tablero para ver cómo vas.
stat-games = Partidas
stat-win-rate = Victorias
stat-streak = Racha
stat-best-streak = Mejor racha
stat-best = Récord
stat-median = Mediana
stat-dailies = Retos diarios: { $won } de { $count } ganados al primer intento.
stat-practice = { $count ->
        [one] 1 partida de práctica solo cuenta
       *[other] { $count } partidas de práctica solo cuentan
    } en «Partidas».
stat-forfeits = { $count ->
        [one] 1 partida se reemplazó o usó ayuda, y cuenta como no ganada.
       *[other] { $count } partidas se reemplazaron o usaron ayuda, y cuentan como no ganadas.
    }
losses = Derrotas
losses-forced = Azar forzoso: { $count }
losses-mistakes = Errores: { $count }
plot-time = Segundos de cada victoria, con la tendencia
plot-speed = 3BV/s de cada victoria, con la tendencia
plot-wins = Tus victorias, de la primera a la última
plot-point = Victoria { $number }: { $value }
latest-games = Últimas partidas
games = Todas las partidas
games-count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
games-count-of = { $count } de { $all }
games-empty-detail = Aquí aparecerá cada partida que termines.
games-none = Ninguna partida coincide
games-none-detail = Prueba con menos filtros.
games-filter = Filtrar
games-reset = Restablecer
games-sort = Ordenar por
games-ascending = Ascendente
games-descending = Descendente
games-any-board = Todo tablero
games-any-mode = Todo modo
games-result = Resultado
games-any-result = Todo resultado
games-won = Ganadas
games-lost = Perdidas
games-origin = Origen
games-any-origin = Todo origen
games-played-here = Jugada aquí
games-imported = Importada
games-starred = Con estrella
games-no-replay = { $game }, sin repetición
watch = Análisis: { $game }

daily = Reto diario
daily-ask = Reto diario…
daily-detail = Todos reciben los mismos tableros, y no hace falta adivinar. Solo cuenta tu primer intento.
daily-unplayed = Aún sin jugar
daily-begun = Empezado, sin terminar
daily-won = Ganado en { $time }
daily-won-helped = Ganado en { $time }, con ayuda
daily-lost = Perdido tras { $time }
daily-streak = { $count ->
        [one] 1 día de racha
       *[other] { $count } días seguidos
    }
daily-no-streak = Ahora sin racha
daily-longest = Mejor racha: { $count }
daily-won-count = { $won } de { $count } ganados
daily-play = Jugar
daily-named = { $action }: { $level }
daily-past-detail = Aún puedes jugar un día pasado. Aparece en el calendario, pero no repara una racha.
daily-today = Hoy
daily-again = Repetir
daily-late = { $result } (con retraso)
daily-level = { $level }: { $result }
daily-shared = { app-name }, reto diario del { $date }
daily-of = Reto del { $date }
daily-copy = Copiar resultados
daily-copy-short = Copiar
daily-next = Otro nivel
daily-won-streak = { $count ->
        [one] Empieza una racha.
       *[other] Ya van { $count } días seguidos.
    }
daily-won-late = Un día pasado no suma a la racha.
daily-won-no-streak = Ganar con ayuda no suma a la racha.
daily-not-first = Solo cuenta tu primer intento.
calendar = Calendario
calendar-month = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
calendar-weekday = { $day ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
calendar-first-weekday = 1
calendar-previous = Mes anterior
calendar-next = Mes siguiente
share = Copiar o pegar un tablero
share-ask = Copiar o pegar un tablero…
share-this = Este tablero
share-detail = Quien pegue su código tendrá las mismas minas y el mismo inicio.
share-unlaid = Las minas se colocan con el primer clic. Hasta entonces no hay nada que copiar.
share-discloses = El código revela las minas, así que esta partida pasará a ser de práctica.
copy-code = Copiar el código
copy-link = Copiar enlace de Llamasweeper
code-copied = Copiado
share-other = Otro tablero
share-other-detail = Pega un código, un enlace, un tablero o una posición, o escribe un código.
code = Código

fit = Ajustar a la ventana
minimap = Mapa del tablero
tap-flags = Tocar pone bandera
said-mine = Una mina.
said-opened = { $count ->
        [one] 1 casilla abierta.
       *[other] { $count } casillas abiertas.
    }
said-marked = Ahora: { $shows }. Minas restantes: { $left }.
said-flagged = Banderas puestas: { $count }. Minas restantes: { $left }.
said-undone = Jugada deshecha.
said-neighbour = { $direction ->
        [up-left] Arriba a la izquierda
        [up] Arriba
        [up-right] Arriba a la derecha
        [left] Izquierda
        [right] Derecha
        [down-left] Abajo a la izquierda
        [down] Abajo
       *[down-right] Abajo a la derecha
    }: { $shows }.
said-status = Minas restantes: { $left }. Casillas seguras abiertas: { $opened } de { $safe }. Tiempo: { $time }.

help-autoplay = Jugar muchas partidas siguiendo las pistas e imprimir el porcentaje de victorias
help-games = Cuántas partidas jugar
help-autoplay-start = La casilla que se abre primero; por defecto, en una esquina o cerca, que es lo que más gana en los tres niveles
help-threads = Cuántas partidas jugar a la vez; por defecto, una por núcleo
autoplay-score = Partidas ganadas: { $wins } de { $games }, { $rate } % (intervalo del 95 %: de { $low } % a { $high } %)

## Backups, merges and the history

help-backup = Guardar todas tus partidas y tu progreso en un archivo zip
help-backup-file = El archivo que se escribe. Usa «import» para restaurarlo o combinarlo en otro ordenador
help-import-restore = Restaurar la importación retirada con este número
backup-not-zip = el nombre de una copia de seguridad debe terminar en .zip
backup-saved = Copia de seguridad guardada en { $file }
backup-foreign = Este archivo zip no es una copia de seguridad del Buscaminas. Si contiene grabaciones, descomprímelo e importa la carpeta.
backup-damaged = Este archivo zip está dañado o cifrado, así que no se ha importado nada.
backup-oversized = Este archivo zip ocuparía más de { $limit } GiB o más de 100 veces su tamaño, demasiado para una copia de seguridad.
merge-done = También se han combinado los tableros diarios, las lecciones, las estrellas y los problemas.
merge-damaged = Este archivo está dañado. Se ha combinado la parte legible.
merge-newer = Este archivo es de una versión más reciente del Buscaminas. Actualiza el juego y vuelve a importarlo.
import-corrected = { $count ->
        [one] Se ha corregido el modo de { $count } partida.
       *[other] Se ha corregido el modo de { $count } partidas.
    }
import-cleared = { $count ->
        [one] { $count } victoria no está en tus mejores tiempos porque vaciaste su tabla. Puedes deshacerlo en los récords.
       *[other] { $count } victorias no están en tus mejores tiempos porque vaciaste su tabla. Puedes deshacerlo en los récords.
    }
import-also-known = { $count } también en una importación anterior
imports-taken-back = Retiradas
store-no-replay = No se conservó la repetición de esta partida.
notice-rebuilt = { $file } estaba dañado, así que tus mejores tiempos se han reconstruido a partir de tus partidas. Se conserva una copia en { $copy }.
unfinished-more = Mostrar más
clear-undo = Restaurar los tiempos borrados
warn-rebuilt = Tus mejores tiempos se han reconstruido a partir de tus partidas.
help-only-me = Excluir de tus récords todos los nombres salvo los indicados con --me
merge-inner = Esta es una carpeta de datos del Buscaminas. Para combinarla, impórtala por separado.
backup = Copia de seguridad
backup-ask = Copia de seguridad…
backup-detail = Una copia de seguridad es un archivo zip con todas tus partidas, repeticiones y progreso.
backup-save = Guardar una copia…
backup-merge-detail = Al combinar, las partidas y el progreso de una copia o de otro ordenador se añaden a los tuyos. No se pierde ni se duplica ninguna partida.
backup-merge = Combinar una copia…
backup-merge-folder = Combinar una carpeta de datos…
backup-saving = Guardando la copia…
backup-merging = Combinando…
merge-question = ¿Añadir las partidas y el progreso de { $path } a los tuyos? Contarán como tuyos y no podrás deshacerlo.
merge-confirm = Combinar
import-question = ¿Importar las grabaciones de { $path }?
import-confirm = Importar
import-restore = Restaurar
imports-counted-detail = Activa todas las formas de tu nombre.
