# A model-made translation of ../en/minesweeper.ftl.

app-name = Buscaminas
default-name = Jugador
language-name = Español
sentence-gap = { " " }
list-comma = { ", " }

level-beginner = Principiante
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
text-stray = «{ $found }» no es una casilla. Las casillas son: { $allowed }
text-ragged = esta fila tiene { $cells ->
        [one] 1 casilla
       *[other] { $cells } casillas
    } en lugar de { $expected }.
text-row-number = aparece la fila { $found } donde se esperaba la fila { $expected }. Pega un solo tablero completo.
text-second-start = hay una segunda S. Un archivo contiene un tablero, con una casilla inicial como máximo.
store-no-directory = No se puede guardar: no hay directorio de datos. Indica uno con --data-dir.
store-write = No se puede guardar en { $file }: { $cause }. Puedes seguir jugando; se volverá a intentar.
store-newer = { $file } es de una versión más reciente del Buscaminas. Se deja intacto, y esta versión no puede leerlo ni guardar en él.
store-busy = Los archivos guardados están en uso ahora mismo.
unknown-at = { $file }, línea { $line }: esta versión no conoce «{ $name }».
store-unknown = { $unknown } El archivo se deja como está.
notice-unknown = { $unknown } Se conserva en el archivo y se usa el resto.
store-replay = Esta repetición está demasiado dañada para mostrarse y se deja como está: { $file }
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
console-unsaved = Hay una partida o un resultado sin guardar que puede perderse si sales. Libera espacio en el disco o escribe q otra vez para salir.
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
level = Nivel
level-custom = A medida
level-custom-ask = A medida…
presets = Predefinidos
scores = Récords
menu = Menú
new-game = Nueva partida
play-again = Otra partida
try-again = Reintentar este tablero
bring-back = Recuperar la última partida
unfinished = Partidas sin terminar
unfinished-ask = Partidas sin terminar…
unfinished-detail = Se guardan las últimas y las { $count } con más jugadas.
unfinished-none = No hay partidas sin terminar
unfinished-none-detail = Las partidas que dejes por otra te esperan aquí.
unfinished-daily = Reto diario: { $board }
unfinished-cleared = { $percent } despejado
unfinished-taken = Otra ventana o terminal ha tomado esta partida.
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
paused-detail = Haz clic o pulsa P para seguir

ready-newcomer = Haz clic en una casilla o usa las flechas. El clic derecho pone una bandera.
ready-no-guess = Empieza en cualquier casilla. Este tablero se resuelve solo con lógica, sin adivinar.
playing-newcomer = Un número cuenta las minas de las ocho casillas que lo rodean. Abre todas las casillas sin mina.
ready-start-cell = Empieza en la diana verde.
ready-no-start = Este tablero no tiene casilla de inicio: el primer clic puede dar en una mina.
won = Has ganado
won-first = Has ganado: primer récord
won-best = Nuevo récord, { $margin } menos
won-placed = Has ganado: puesto { $place }
won-unsaved = Este resultado aún no se ha podido guardar.
see-score = Ver récord
lost = Has pisado una mina
warn-damaged = Un archivo guardado estaba dañado
warn-damaged-detail = Se usa lo que se pudo leer y se conserva el original.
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
settings-you = Preferencias
first-click = Primer clic
first-click-area = Abre una zona
first-click-safe = Solo es seguro
question-marks = Interrogaciones
question-marks-detail = Al volver a marcar una bandera queda una interrogación.
win-by-flags = Ganar con banderas
win-by-flags-detail = También se gana marcando todas las minas. Esas partidas son de práctica.
rules-next-game = Estas reglas se aplican desde tu próxima partida.
player-name = Nombre
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-classic = Clásico
theme-high-contrast = Alto contraste
language = Idioma
language-system = Sistema
scale = Escala de la interfaz
settings-input = Ratón y pantalla táctil
swapped-buttons = Intercambiar los botones
swapped-buttons-detail = En el tablero, el botón derecho abre y el izquierdo pone banderas.
flag-toggle = Botón de abrir o marcar
flag-toggle-detail = Hace que un toque ponga una bandera. En pantallas táctiles siempre aparece.
left-click-chords = Despejar con clic izquierdo
left-click-chords-detail = Haz clic en un número con todas sus banderas para abrir a su alrededor.
reduced-motion = Reducir el movimiento
reduced-motion-system = Sistema
reduced-motion-on = Sí
reduced-motion-off = No

board = Tablero
scores-empty-detail = Aquí se guardarán los diez mejores tiempos de este tablero.
clear-ask = Vaciar tabla…
clear-question = ¿Borrar todos los tiempos de «{ $board }»? No se puede deshacer.
clear-keep = Conservarlos
clear-confirm = Borrarlos

lesson-open = Abre todas las casillas sin mina
lesson-open-detail = Haz clic en una casilla para abrirla; la primera siempre es segura. Un número cuenta las minas de las ocho casillas que lo rodean.
lesson-flag = Marca las minas que encuentres
lesson-flag-detail = Cada uno de estos 1 toca una sola casilla tapada, así que es una mina. Ponle una bandera con el clic derecho. Una casilla con bandera no se puede abrir.
lesson-chord = Despeja para ir más rápido
lesson-chord-detail = Cuando un número tenga todas sus banderas, haz clic en él para abrir sus demás vecinas. El botón central, o los dos a la vez, hacen lo mismo.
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

the-ticked-cell = la casilla con el tic
the-outlined-cell = la casilla recuadrada
the-cell-at = la casilla de la fila { $row }, columna { $col }
the-ringed = el { $digit } con círculo
one-ringed = un { $digit } con círculo
the-other-ringed = el otro { $digit } con círculo
the-twice-ringed = el { $digit } con doble círculo
the-number-at = el { $digit } de { $place }
the-ringed-numbers = los números con círculo
the-numbers-at = los números de { $places }
the-amber-cells = { $count ->
        [one] la casilla ámbar
        [2] las dos casillas ámbar
       *[other] las casillas ámbar
    }
the-dotted-cells = { $count ->
        [one] la casilla con punto
       *[other] las casillas con punto
    }
the-mine-cells = { $count ->
        [one] la casilla indicada
       *[other] las casillas indicadas
    }
list-and = { $list } y { $last }
if-mine = Si fuera una mina
if-safe = Si fuera segura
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
hint-wrong-flag = { $cell } tiene bandera, pero es segura
hint-mine = Por qué esa casilla era una mina
hint-pattern = { $title } (patrón { $name })
hint-first-mines = { $count ->
        [one] Primero, una mina
       *[other] Primero, { $count } minas
    }
hint-next-mines = { $count ->
        [one] Después, otra mina
       *[other] Después, { $count } minas más
    }
hint-guess = Ninguna casilla es del todo segura
hint-guess-detail = Tienes que adivinar. La más segura es { $cell }, con un riesgo de { $risk }.
hint-coin = Este 50/50 nunca se resolverá: juégalo ya
hint-coin-detail = Abre { $cell }. El riesgo es inevitable, y su número puede ayudar.
hint-owed = Abre ya { $cell }, con un riesgo de { $risk }. O es segura, o está en un 50/50 que nada puede resolver.
hint-endgame = Abre { $cell }, con un riesgo de { $risk }. Con el mejor juego, tu probabilidad de ganar es { $chance }, y ninguna casilla la supera.
hint-pocket = Abre { $cell }, con un riesgo de { $risk }. Nada más puede ayudar en esta zona, y con el mejor juego la probabilidad de resolverla es de { $chance }.
hint-prospects = Abre { $cell }, con un riesgo del { $risk }. No es la más segura, pero ofrece las mejores perspectivas para las jugadas siguientes.
hint-estimate = No se encontró ninguna casilla segura
hint-estimate-detail = Esta posición es demasiado compleja para resolverla con exactitud. La más segura parece { $cell }, con un riesgo estimado de { $risk }.
hint-first-click = El primer clic siempre es seguro.
console-hint-more = Escribe h para saber más.
hint-thinking = Pensando…
why-filled = { $number } solo toca { $count ->
        [one] una casilla tapada, así que hay una mina en { $mines }.
       *[other] { $count } casillas tapadas, así que hay minas en { $mines }.
    }
why-all-filled = { $numbers } solo tocan tantas casillas tapadas como indica cada uno, así que hay { $count ->
        [one] una mina
       *[other] minas
    } en { $mines }.
why-satisfied = { $number } { $count ->
        [0] no toca ninguna mina, así que todas sus
        [one] ya toca su mina, así que sus demás
       *[other] ya toca sus { $count } minas, así que sus demás
    } vecinas son seguras.
why-subset = { $number } aún necesita { $need ->
        [one] una mina, que solo puede
       *[other] { $need } minas, que solo pueden
    } estar en { $cells }.
why-subset-clears = { $number } también toca esas casillas, así que no puede tener más minas.
why-overflow = { $number } aún necesita { $need } minas y solo tiene { $outside ->
        [one] una casilla más
       *[other] { $outside } casillas más
    }, así que debe haber { $room ->
        [one] una mina
       *[other] { $room } minas
    } en { $cells }.
why-overflow-clears = Con eso { $number } queda completo, así que sus demás casillas son seguras.
why-limited = { $number } aún necesita { $need } minas, y { $other } solo permite { $room } en { $cells }.
why-limited-finds = Por tanto, hay { $count ->
        [one] una mina
       *[other] minas
    } en { $mines }.
why-chain = { $supposing }, según { $numbers } habría mina en { $mines } y no podría haberla en { $clear }.
why-chain-clear = { $supposing }, según { $numbers } no podría haber mina en { $clear }.
why-chain-mines = { $supposing }, según { $numbers } tendría que haber mina en { $mines }.
why-chain-too-many = Entonces { $number } tocaría demasiadas minas.
why-chain-too-few = Entonces { $number } no tocaría suficientes minas.
why-cases = { $supposing }, ninguna forma de colocar minas en { $cells } cuadraría del todo con { $numbers }.
why-all-found = { $count ->
        [one] Ya se ha encontrado la única mina
       *[other] Ya se han encontrado las { $count } minas
    }, así que las demás casillas son seguras.
why-left = { $left ->
        [one] Solo queda 1 mina
       *[other] Quedan { $left } minas
    } por encontrar.
why-count-used-up = Para cuadrar con { $numbers }, { $left ->
        [one] debe
       *[other] todas deben
    } estar en { $cells }, y no queda ninguna para las demás casillas.
why-count-fails = Si fuera una mina, ninguna forma de llenar { $cells } cuadraría a la vez con { $numbers } y con un total de { $left }.
why-count-mine = Si fuera segura, ninguna forma de llenar las demás casillas cuadraría a la vez con los números y con un total de { $left }.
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
ask-undo = ¿Deshacer la jugada?
ask-retry = ¿Empezar este tablero de nuevo?
ask-cost = La partida pasa a ser de práctica y tu racha termina. La misma tecla confirma.
ask-cost-daily = Este tablero ya no sumará a tu racha diaria. La misma tecla confirma.
ask-show = Mostrar
ask-play-on = Seguir sin ayuda

show-odds = Mostrar el riesgo
hide-odds = Ocultar
odds-exact = Probabilidad de mina, en porcentaje
odds-estimated = Estimado: muy complejo para un cálculo exacto
odds-elsewhere = En cada casilla sin cifra es de { $risk }.
cell-odds = { $name }, riesgo de { $risk }
cell-safe = { $name }, segura
no-layout-numbers = Ninguna distribución cuadra con { $count ->
        [one] el número
       *[other] los números
    } de (fila, columna) { $places }.
no-layout-total = Ninguna distribución cuadra con un total de { $mines }: esta posición admite de { $fewest } a { $most } minas.
no-layout-exactly = Ninguna distribución cuadra con un total de { $mines }: el número de minas de esta posición es exactamente { $count }.
no-layout-gap = Ninguna distribución cuadra con un total de { $mines }. Los números admiten { $fewest } o { $most } minas, pero no todos los totales intermedios.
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
ready-easy = Empieza donde quieras. Aquí basta con mirar un número cada vez.
ready-medium = Empieza donde quieras. No hay que adivinar, pero sí combinar dos números.
ready-hard = Empieza donde quieras. No hay que adivinar, pero una o dos veces no bastarán dos números.
ready-evil = Empieza donde quieras. No hay que adivinar, pero una y otra vez no bastarán dos números.
ready-fair = Empieza donde quieras. Si tienes que adivinar, acertarás.
strict = Estricto
strict-detail = Adivinar sin necesidad siempre pierde.
strict-not-classic = El juego estricto es para Justo y Sin azar.
too-large-to-judge = El juego justo y el estricto admiten hasta { $most } casillas.
ruling-forced = Había que adivinar
ruling-forced-detail = No podía ser una mina. En esta partida: { $count }.
ruling-unjudged = Esa jugada era demasiado difícil de juzgar, así que no se castigó.
ruling-needless = En el juego estricto, adivinar sin necesidad siempre pierde.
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
help-total = Las minas de todo el tablero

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
cause-too-many-opened = sus jugadas deshechas y rehechas superan el límite de { $most } casillas abiertas
no-board-in-it = No contiene ningún tablero.
unknown-format = El juego no lee este tipo de archivo. Lee: { $formats }
file-empty = El archivo está vacío.
file-other-kind = No es una repetición ni un tablero, sino un archivo { $kind }.
file-other-ron = No es una repetición de este juego. Los ajustes y los archivos de otros programas también terminan en .ron.
cannot-write = No se puede escribir { $file }: { $cause }.
cannot-write-format = El archivo de destino debe terminar en .ron, .evf, .mbf o .txt.
unwritable = No se puede escribir como { $format }: { $reason }.
unwritable-no-moves = no se hizo ninguna jugada
unwritable-too-large = el formato admite como máximo 255 filas y 255 columnas
unwritable-too-long = la partida es demasiado larga para el formato
unwritable-undo = en la partida se deshicieron jugadas
unwritable-win-by-flags = la partida se ganó con banderas
unwritable-question-mark = una interrogación impidió que se abriera una zona
code-none = Eso no es un código de tablero. Los códigos empiezan por MS-.
code-mistyped = Ese código está mal escrito o incompleto.
code-newer = Ese código es de una versión más reciente del Buscaminas.
help-code = El código de un tablero, tal como se copia en la ventana
help-history = Enumerar las partidas terminadas
help-review = Evaluar cada jugada de una repetición
help-convert = Escribir una repetición o un tablero en otro formato
help-csv = Imprimir CSV
help-replay = Una repetición (.ron .avf .rmv .evf .mvf .rawvf) o un tablero (.mbf .abf o texto)
help-to = El archivo de destino: .ron, .evf, .mbf o .txt

decimal-point = ,
figure-bbbv = 3BV { $bbbv }
figure-speed = { $speed } 3BV/s
figure-efficiency = eficiencia { $percent }
figure-forced = { $count ->
        [one] 1 jugada forzada
       *[other] { $count } jugadas forzadas
    }
figures-explained = 3BV es el mínimo de clics que despeja un tablero casilla a casilla. 3BV/s indica cuántos lograste por segundo, y la eficiencia, cuántos por clic.
verdict-safe = Jugada segura
verdict-certain-mine = Eso era una mina sin duda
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
review-safe-moves = Jugadas del todo seguras: { $safe } de { $moves }.
review-spared = Jugadas forzosas sin peligro, que no cuentan: { $count }.
review-line = Fila { $row }, columna { $col }: { $verdict } (riesgo de { $risk })
history-empty = Aún no hay partidas terminadas
seconds = { $seconds } s
detail-risk = Esa jugada tenía un riesgo de { $risk }.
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
not-exported = No se exportó
not-opened = No se abrió
open-file = Abrir repetición o tablero…
file-kinds = Repeticiones y tableros
star = Conservar siempre esta repetición
show-why = Ver por qué
try-from-here = Probar desde aquí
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
skills-practise = Practicarlo
skills-empty = Aún no hay nada que medir
skills-empty-detail = Juega una partida o resuelve ejercicios. Cada habilidad aparece tras { $count } ocasiones de usarla.

puzzles = Ejercicios
puzzles-title = Ejercicio · { $number } de { $count }
puzzles-lesson = Lección { $number } de { $count }
puzzles-course = Hacer el curso
puzzles-ask = Abre una casilla del todo segura
puzzles-own = Es de una de tus partidas. Las banderas están bien, y el tablero tiene { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    } en total.
puzzles-one-number = Busca un número que ya tenga todas sus minas.
puzzles-two-numbers = Compara dos números que compartan casillas tapadas.
puzzles-chain = Supón que una casilla es una mina y mira si los números siguen cuadrando.
puzzles-counting = Cuenta: el tablero tiene { $mines } minas en total, { $flags } con bandera.
puzzles-show = Muéstramela
puzzles-right = Bien, esa casilla es segura
puzzles-mine = No, esa casilla es una mina
puzzles-risky = No, esa casilla tiene un riesgo de { $risk }
puzzles-done = Has encontrado { $solved } de { $count }
puzzles-done-detail = Aquí aparecen las jugadas seguras que se te escapan en tus partidas, y las que vuelves a fallar regresan antes.
puzzles-again = Practicar más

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
plot-point = Victoria { $number }: { $value }
latest-games = Partidas, las últimas primero
more-games = Mostrar más
replays-kept = Se conservan las repeticiones de las últimas { $count } partidas, de los mejores tiempos y de las partidas que marques con estrella.
watch = Análisis: { $game }

daily = Reto diario
daily-ask = Reto diario…
daily-detail = { $date }. Todos reciben los mismos tableros, y no hace falta adivinar. Solo cuenta tu primer intento.
daily-unplayed = Aún sin jugar
daily-begun = Empezado, sin terminar
daily-won = Ganado en { $time }
daily-won-helped = Ganado en { $time }, con ayuda
daily-lost = Perdido tras { $time }
daily-streak = { $count ->
        [one] 1 día de racha
       *[other] { $count } días seguidos
    }
daily-play = Jugar
daily-named = { $action }: { $level }
share = Copiar o pegar un tablero
share-ask = Copiar o pegar un tablero…
share-this = Este tablero
share-detail = Quien pegue su código tendrá las mismas minas y el mismo inicio.
share-unlaid = Las minas se colocan con el primer clic. Hasta entonces no hay nada que copiar.
share-discloses = El código revela las minas, así que esta partida pasará a ser de práctica.
copy-code = Copiar el código
code-copied = Copiado
share-other = Jugar con un código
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
